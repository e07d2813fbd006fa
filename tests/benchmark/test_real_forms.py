from pathlib import Path

import pytest

import uijax
from tests.helpers import A, Player, run_uijax
from uijax.agents.text.word_match import WordMatch
from uijax.api import policies
from uijax.benchmark import transfer
from uijax.environments import Reset, get_task, resolve_tasks, runner
from uijax.environments.suites import real_forms
from uijax.environments.tasks import stored_tasks, task_spec
from uijax.errors import UserError

SHARED = Path(__file__).parents[3] / "shared" / "data" / "real-forms"
LOGIN = """<form><label>User <input id=user data-manual-scoring=username></label>
<label>Password <input id=secret type=password data-manual-scoring=password.current></label>
<button id=show>Show</button><button id=go disabled data-manual-submit>Log in</button></form>"""
RECORD = """<form><label>Given name <input id=first data-manual-scoring=firstName></label>
<button id=on data-manual-submit>Next</button>
<label>Postcode <input id=zip data-manual-scoring="addressPostalCode unknown"></label>
<label>State <select data-manual-scoring=addressProvince><option><option value=OR>Oregon
<option value=TX>Texas<option value=WI>Wisconsin</select></label>
<input hidden data-manual-scoring=phone><input data-manual-scoring=unknown>
<button id=go data-manual-submit>Submit</button></form>"""


@pytest.fixture
def folder(tmp_path):
    for part, page in (("logins", LOGIN), ("records", RECORD)):
        (tmp_path / part).mkdir()
        (tmp_path / part / "a.html").write_text(f"<!DOCTYPE html>{page}")
    return tmp_path


def test_word_match_fills_in_both_kinds_of_form(described, folder):
    tasks = real_forms.all_in(folder)
    resets = [Reset(task, seed) for task in tasks for seed in (0, 1)]
    result = transfer.figures(runner.play(described, WordMatch(), resets))
    assert [row["success_rate"] for row in result.values()] == [1, 1]
    assert result["real-records"]["boxes_right"]["of"] == 6
    assert "boxes right" in transfer.table({"word-match": result})


def test_a_login_shows_no_answer_and_fails_on_a_wrong_value(described, folder):
    player = Player(described, f"real-logins:{folder}")
    assert not player.fields and not player.find(id="go").disabled
    assert "data-manual" not in player.js("document.documentElement.outerHTML")
    assert not player.do(A.CLICK_ON, ref=player.find(id="show").ref).done
    player.do(A.FILL, ref=player.find(id="user").ref, text="nobody")
    assert player.do(A.KEY, key="<Enter>").outcome == "failure"
    assert player.last.reason == "0 of 2 boxes right, submitted. Wrong: username, password"


def test_a_record_is_complete_only_once_it_is_submitted(described, folder):
    player = Player(described, f"real-records:{folder}")
    assert player.fields.keys() == {"first name", "zip code", "state"}
    player.do(A.FILL, ref=player.find(id="first").ref, text=player.fields["first name"])
    assert not player.do(A.CLICK_ON, ref=player.find(id="on").ref).done
    player.do(A.FILL, ref=player.find(id="zip").ref, text=player.fields["zip code"])
    player.do(A.SELECT, ref=player.find(tag="select").ref, text=player.fields["state"])
    assert player.do(A.FINISH).outcome == "failure"
    assert real_forms.boxes_right(player.episode) == (3, 3)


def test_a_folder_or_a_page_without_answers_is_refused(described, folder):
    with pytest.raises(UserError, match="has no page"):
        real_forms.all_in(folder / "logins")
    with pytest.raises(UserError, match="There is no page"):
        resolve_tasks(f"real-records:{folder}/missing")
    with pytest.raises(UserError, match="Name the folder"):
        resolve_tasks("real-logins")
    (folder / "logins" / "a.html").write_text("<input>")
    with pytest.raises(UserError, match="shows no box"):
        Player(described, f"real-logins:{folder}")


def test_forms_are_found_again_by_their_stored_names_from_any_folder(folder, monkeypatch):
    moved = folder / "a, b"
    moved.mkdir()
    for part in ("logins", "records"):
        (folder / part).rename(moved / part)
    monkeypatch.chdir(folder)
    tasks = resolve_tasks("real-logins:a, b,click-test,real-records:a, b")
    assert [task.name for task in tasks] == ["real-logins:a", "click-test", "real-records:a"]
    monkeypatch.chdir("/")
    assert stored_tasks(task_spec(tasks)) == tasks
    assert get_task(f"real-records:{moved}/records/a.html") == tasks[2]


def test_evaluate_takes_forms_by_their_folder(folder):
    tasks = f"real-logins:{folder},real-records:{folder}"
    summary = uijax.evaluate("word-match", folder / "out", tasks, episodes=1, num_envs=1)
    rates = {name: row["success_rate"] for name, row in summary["tasks"].items()}
    assert rates == {"real-logins:a": 1, "real-records:a": 1}
    with pytest.raises(UserError, match="has no oracle"):
        uijax.evaluate("oracle", folder / "out", tasks)


@pytest.mark.slow
def test_the_command_puts_word_match_beside_every_figure(folder):
    flags = "--policy=random", "--episodes=1", f"--forms={folder}"
    done = run_uijax("benchmark", "--part=transfer", *flags)
    assert done.stdout.count("random ") == done.stdout.count("word-match ") > 2
    assert "only for --part=transfer" in run_uijax("benchmark", "--part=size", *flags).stderr


@pytest.mark.slow
@pytest.mark.skipif(not SHARED.is_dir(), reason=f"The real sites' forms are not in {SHARED}.")
def test_word_match_logs_in_to_most_real_sites():
    logins = resolve_tasks(f"real-logins:{SHARED}")
    result = transfer.figures(transfer.play(policies.resolve("word-match"), logins, num_envs=2))
    assert result["real-logins"]["success_rate"] > 0.5
