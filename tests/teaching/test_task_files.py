import dataclasses
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import uijax
from tests.helpers import A, Player, descendants
from tests.teaching.conftest import PEOPLE, mover
from uijax.environments import Reset, VectorEnv, resolve_tasks, runner, seeds
from uijax.environments.tasks import stored_tasks, templates
from uijax.errors import UserError
from uijax.storage import tables

PAGE = "url: page.html\nvirtual_time: true\n"
AWKWARD = "a\"b'c $(touch hacked) </x>\\"


def write(folder, text, name="site.yaml"):
    (folder / "page.html").write_text(
        "<input id=box oninput='out.textContent = out.title = location.hash = value'><p id=out>"
    )
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return str(folder / name)


def test_a_file_as_people_save_it_keeps_every_value_as_text(tmp_path):
    text = "\ufeff\r\nURL:\xa0page.html\r\n\r\nInstruction: Go {Zip Code}.\r\n"
    text += "Values:\r\n  zip_code: [007, no]"
    (job,) = resolve_tasks(write(tmp_path, text, "Mine.YML"))
    assert (job.name, job.sources) == ("Mine", [[{"zip_code": "007"}, {"zip_code": "no"}]])
    assert job.values_in("Go 1 2.") == {"zip_code": "1 2"}


def test_tasks_share_what_stands_above_them_and_can_be_chosen(tmp_path):
    (tmp_path / "rows.csv").write_text(
        "sep=;\r\nName;Town\r\n\r\nAda; Oslo\r\n;\r\nAda;Oslo\r\n'x';\r\n"
    )
    tasks = "tasks:\n  a:\n    instruction: A {name}\n  b:\n    instruction: B\n    size: 30x40\n"
    file = write(tmp_path, f"{PAGE}size: 10x20\nvalues: rows.csv\n{tasks}")
    a, b = resolve_tasks(file)
    assert (a.size, b.size) == ((10, 20), (30, 40))
    assert a.sources == [[{"name": "Ada", "town": "Oslo"}, {"name": "'x'", "town": ""}]]
    assert resolve_tasks(f"click-test,{file}:task=B")[1] == b
    with pytest.raises(UserError, match=r"has no task 'c'. It has a, b"):
        resolve_tasks(f"{file}:task=c")
    with pytest.raises(UserError, match="are in a task file, give them again"):
        stored_tasks(file)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("instructions: Go", "Line 3 .*Did you mean instruction"),
        ("instruction: {name} goes", "Line 3 .*put quotes"),
        ("instruction: {name}", "Line 3 .*Put quotes"),
        ('instruction: "Go\nsize: 1x1', "Line 3 .*not valid YAML"),
        ("instruction: Go\n\tsize: 1x1", "Line 4 .*Indent with spaces"),
        ("instruction: Go {nme}\nvalues:\n  name: [a]", "Line 3 .*has no nme. It has name"),
        ("instruction: Go\ninstruction: Stay", "Line 4 .*given twice"),
        ("instruction: Go\nsize: wide", "Line 4 .*1280x800"),
        ("instruction: Go\nsize: 9999x1", "Line 4 .*viewport"),
        ("instruction: Go\nstep_limit: 0", "Line 4 .*whole number"),
        ("instruction: Go\nvalues: gone.csv", "Line 4 .*Cannot read"),
        ("instruction: Go\nvalues:\n- {a: 1}\n- {b: 1}", "Line 6 .*same names: a"),
        ("instruction: Go\nvalues:\n  a: []", "Line 5 .*empty"),
        ("instruction: Go\nsuccess: Saved", "Line 4 .*names among url, text"),
        ("instruction: Go\nsuccess:\n  text: Hi {who}", "Line 5 .*has no who"),
        ("instruction: Go\nreset:\n  url: http://127.0.0.1:9/", "Line 5 .*allowed_origins"),
        ("instruction: Go\nstorage_state: gone.json", "Line 4 .*cannot be read"),
        ("instruction: Go\nends: never", "Line 4 .*success or finish"),
        ("tasks:\n  a:\n    size: 1x1", "Line 5 .*a has no `instruction`"),
        ("instruction: " + "[" * 5000, "not valid YAML"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named_with_its_line(tmp_path, lines, message):
    with pytest.raises(UserError, match=message):
        resolve_tasks(write(tmp_path, PAGE + lines))


@given(st.integers(1, 40), st.integers(0, 5))
def test_training_goes_through_its_values_and_never_gets_those_of_tests(count, run):
    source = [{"n": str(i)} for i in range(count)]

    def drawn(split, episodes):
        page_seeds = (seeds.page_seed(split, run, i) for i in range(episodes))
        return {int(templates.draw([source], s, split == "test")["n"]) for s in page_seeds}

    kept = count - count // 5
    assert drawn("train", kept) == drawn("train", 99) == set(range(kept))
    assert drawn("test", count) == set(range(kept if count > 4 else 0, count))


@given(st.lists(st.lists(st.text("a,;\"\n=' é", max_size=5), min_size=2, max_size=2), max_size=4))
def test_a_table_is_read_back_and_holds_no_formula(tmp_path_factory, rows):
    file = tmp_path_factory.getbasetemp() / "table.csv"
    file.write_text(tables.as_text([["x", "y"], *rows]), "utf-8")
    wanted = [[("'" * cell.startswith("=") + cell).strip() for cell in row] for row in rows]
    assert [[*row.values()] for row in tables.read(file).values()] == list(filter(any, wanted))


@pytest.mark.parametrize(
    "check",
    [
        'text: "{v}"',
        "url: '#a%22b'",
        """selector: 'p[title="{v}"]'""",
        "script: out.firstChild.data === values.v;",
        f"command: {sys.executable} check.py",
    ],
    ids=lambda check: check.partition(":")[0],
)
def test_each_check_holds_only_once_the_value_is_there(tmp_path, browser, check):
    (tmp_path / "v.csv").write_text(tables.as_text([["v"], [AWKWARD]]))
    (tmp_path / "said").touch()
    (tmp_path / "check.py").write_text(
        "import os\nexit(open('said').read() != os.environ['VALUE_V'])"
    )
    file = write(tmp_path, f"{PAGE}instruction: Type {{v}}\nvalues: v.csv\nsuccess:\n  {check}")
    player = Player(browser, *resolve_tasks(file))
    assert (player.observation.instruction, player.fields) == (f"Type {AWKWARD}", {"v": AWKWARD})
    assert not player.do(A.FILL, ref=player.find(id="box").ref, text="other").done
    (tmp_path / "said").write_text(AWKWARD)
    assert player.do(A.FILL, ref=player.find(id="box").ref, text=AWKWARD).outcome == "success"
    assert not (tmp_path / "hacked").exists()


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("success:\n  selector: a[", "selector check of site in .* not valid CSS"),
        ("success:\n  script: nothing.x", "script check of site .*ReferenceError"),
        ("success:\n  command: echo no table; exit 3", "success command .* 3: no table"),
        (f"success:\n  command: {sys.executable} -c 1/0", "exited with 1: ZeroDivisionError"),
        ("reset:\n  command: exit 1", "reset command .* exited with 1"),
    ],
)
def test_a_broken_check_or_reset_is_an_error_and_no_failure(tmp_path, browser, lines, message):
    with pytest.raises(UserError, match=message):
        Player(browser, *resolve_tasks(write(tmp_path, f"{PAGE}instruction: Go\n{lines}")))


def test_a_check_that_holds_at_once_is_pointed_out_and_finish_can_be_awaited(tmp_path, browser):
    file = write(tmp_path, f"{PAGE}instruction: Go\nends: finish\nsuccess:\n  selector: input")
    with pytest.warns(UserWarning, match="a success before any action"):
        player = Player(browser, *resolve_tasks(file))
    assert not player.do().done and player.do(A.FINISH).outcome == "success"


def test_episodes_that_reset_one_site_take_turns(site):
    (job,), together = resolve_tasks(site.file), []

    def watched(episodes):
        together.append(len(episodes))
        assert len(episodes[0].actions) or not site.moves
        return mover(episodes)

    resets = [Reset(dataclasses.replace(job, must_finish=True), i, "test") for i in range(4)]
    with VectorEnv(3, accessibility=True) as env:
        played = list(runner.play(env, watched, resets))
    assert [e.outcome for e in played] == ["success"] * 4 and set(together) == {1}
    assert {dict(e.observation.fields)["email"] for e in played} == set([*PEOPLE][-2:])


@pytest.mark.parametrize("agent", ["pointer", "generalist", "ccnet", "inet"])
def test_an_agent_that_needs_an_oracle_is_refused_before_a_browser_starts(site, tmp_path, agent):
    before = descendants()
    with pytest.raises(UserError, match=r"move has no oracle.*uijax teach"):
        uijax.train(tmp_path / "run", agent, tasks=site.file)
    with pytest.raises(UserError, match="move has no oracle"):
        uijax.evaluate("oracle", tmp_path / "run", site.file)
    with pytest.raises(UserError, match="click-test is neither"):
        uijax.teach("click-test", tmp_path / "run")
    with pytest.raises(UserError, match="Only digirl plays a phone"):
        uijax.train(tmp_path / "run", agent, tasks="phone_test")
    assert descendants() <= before and not (tmp_path / "run").exists()
