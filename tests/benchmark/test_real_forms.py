from pathlib import Path

import pytest

from tests.helpers import A, Player, run_uijax
from uijax.agents.text.word_match import WordMatch
from uijax.benchmark import transfer
from uijax.environments import Reset, runner
from uijax.environments.suites import real_forms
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
    tasks = [*real_forms.logins(folder), *real_forms.records(folder)]
    resets = [Reset(task, seed) for task in tasks for seed in (0, 1)]
    result = transfer.figures(runner.play(described, WordMatch(), resets))
    assert [row["success_rate"] for row in result.values()] == [1, 1]
    assert result["real-records"]["boxes_right"]["of"] == 6
    assert "boxes right" in transfer.table({"word-match": result})


def test_a_login_shows_no_answer_and_fails_on_a_wrong_value(described, folder):
    player = Player(described, real_forms.logins(folder)[0])
    assert not player.fields and not player.find(id="go").disabled
    assert "data-manual" not in player.js("document.documentElement.outerHTML")
    assert not player.do(A.CLICK_ON, ref=player.find(id="show").ref).done
    player.do(A.FILL, ref=player.find(id="user").ref, text="nobody")
    assert player.do(A.KEY, key="<Enter>").outcome == "failure"
    assert player.last.reason == "0 of 2 boxes right, submitted. Wrong: username, password"


def test_a_record_is_complete_only_once_it_is_submitted(described, folder):
    player = Player(described, real_forms.records(folder)[0])
    assert player.fields.keys() == {"first name", "zip code", "state"}
    player.do(A.FILL, ref=player.find(id="first").ref, text=player.fields["first name"])
    assert not player.do(A.CLICK_ON, ref=player.find(id="on").ref).done
    player.do(A.FILL, ref=player.find(id="zip").ref, text=player.fields["zip code"])
    player.do(A.SELECT, ref=player.find(tag="select").ref, text=player.fields["state"])
    assert player.do(A.FINISH).outcome == "failure"
    assert real_forms.boxes_right(player.episode) == (3, 3)


def test_a_folder_or_a_page_without_answers_is_refused(described, folder):
    with pytest.raises(UserError, match="has no page"):
        real_forms.logins(folder / "logins")
    (folder / "logins" / "a.html").write_text("<input>")
    with pytest.raises(UserError, match="shows no box"):
        Player(described, real_forms.logins(folder)[0])


@pytest.mark.slow
def test_the_command_puts_word_match_beside_every_figure(folder):
    flags = "--policy=random", "--episodes=1", f"--forms={folder}"
    done = run_uijax("benchmark", "--part=transfer", *flags)
    assert done.stdout.count("random ") == done.stdout.count("word-match ") > 2
    assert "only for --part=transfer" in run_uijax("benchmark", "--part=size", *flags).stderr


@pytest.mark.slow
@pytest.mark.skipif(not SHARED.is_dir(), reason=f"The real sites' forms are not in {SHARED}.")
def test_word_match_logs_in_to_most_real_sites():
    result = transfer.figures(transfer.play("word-match", real_forms.logins(SHARED), 2))
    assert result["real-logins"]["success_rate"] > 0.5
