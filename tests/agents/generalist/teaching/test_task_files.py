import dataclasses
import sys
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import uijax
from tests.agents.generalist.teaching.conftest import PEOPLE, mover
from tests.helpers import A, Player, descendants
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
    assert templates.read(job.instruction, "Go 1 2.") == {"zip_code": "1 2"}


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
        ("instruction: Go to Room # 4", "Line 3 .*could be text or start a comment"),
        ("instruction: Post in #general", "Line 3 .*could be text"),
        ("instruction: Press # to go on.", "Line 3 .*could be text"),
        ("instruction: Cancel order\n  #1001 now", "Line 3 .*next line could be text"),
        ("instruction: Go\nvalues:\n  a:\n  - Unit # B", "Line 6 .*could be text"),
        ("instruction: Go\nvalues:\n  a: [Room #4, Room #5]", "Line 5 .*holds a colon or ` #`"),
        ("instruction: Go\nvalues:\n  a: [b, #4,\n    c]", "Line 5 .*could be text"),
        ("instruction: Go\nsuccess:\n  command: has #$VALUE_N", "Line 5 .*shell would cut"),
        ("instruction: Go\nsuccess:\n  script: !busy && done", "Line 5 .*quotes"),
        ("instruction: !Urgent call", "Line 3 .*starts with !"),
        ("instruction: Go\nvalues:\n  a: [b, '\u200b ']", "Line 5 .*empty"),
        ("instruction: Go\nvalues:\n- a:\n  b: c", "Line 5 .*empty"),
        ("instruction: Go\nvalues:\n  a: *hunter2", "Line 5 .*undefined alias. Indent"),
        ("instruction: Go\n<<: defaults", "Line 4 .*name: value"),
        ("instruction: Go\nsucess: &a {text: b}\nreset: *a", "Line 4 .*Did you mean success"),
        ("instruction: Go\ndefaults: &unused {size: 1x1}", "Line 4 .*means nothing"),
        ("instruction: Go\x07", "Line 3 .*control character"),
        ("instruction: " + "[" * 5000, "not valid YAML"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named_with_its_line(tmp_path, lines, message):
    with pytest.raises(UserError, match=message):
        resolve_tasks(write(tmp_path, PAGE + lines))


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("text", "Order #{n} was cancelled"),
        ("text", "#1001 and #1002 are Ada's"),
        ("selector", "div #id"),
        ("selector", "#id > [title='Room # 4']"),
        ("url", "#/orders"),
        ("script", "document.querySelector('div #id').title == `Room # 4`"),
        ("command", 'grep -q "Order #$VALUE_N" log'),
    ],
)
@pytest.mark.parametrize("comment", ["", "  # 2 of Ada's {checks}."])
def test_a_hash_cuts_no_text_and_starts_a_real_comment(tmp_path, kind, text, comment):
    lines = [
        *("# A site", "url: page.html # local", "step_limit: 9 #5 was too few", "values: #1 list"),
        *("  n:", "  - Flat #4", "  #- Flat 5", "  - 'a # b' #c", "success:", f"  {kind}: {text}"),
        *("instruction:", "- Cancel #{n} now.", "- Stop {n}. # Shorter", "- |\n  Room # 4\n"),
    ]
    with warnings.catch_warnings(action="error"):
        (job,) = resolve_tasks(write(tmp_path, f"{comment}\n".join(lines)))
    assert job.templates == ["Cancel #{n} now.", "Stop {n}.", "Room # 4"]
    assert job.sources == [[{"n": "Flat #4"}, {"n": "a # b"}]]
    assert (job.checks, job.step_limit) == ({kind: text}, 9)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["Room", "#", "#4", "4", "#id", "B", "it's"]), max_size=5))
def test_a_value_is_never_cut_in_silence(tmp_path_factory, words):
    value = " ".join(["Go", *words])
    file = write(tmp_path_factory.getbasetemp(), f"{PAGE}instruction: Go\nvalues:\n  a: {value}")
    with warnings.catch_warnings(action="error"):
        try:
            assert resolve_tasks(file)[0].sources == [[{"a": value}]]
        except (UserError, UserWarning) as error:
            assert "Line 5" in str(error) and "` #`" in str(error) and "Go" not in str(error)


def test_merged_entries_yield_to_own_ones_and_to_earlier_ones(tmp_path):
    text = """
small: &small {size: 1x1, step_limit: 1}
shared:
  long: &long {<<: *small, Step Limit: 9, size: 2x2}
tasks:
  a: &a
    <<: [*long, *small, *a]
    instruction: A
    values: [&ada {name: Ada, town: Oslo}, {<<: *ada, name: Bo}]
  b:
    Size: 3x3
    <<: *a
"""
    a, b = resolve_tasks(write(tmp_path, PAGE + text))
    assert (a.size, a.step_limit, b.size, b.step_limit) == ((2, 2), 9, (3, 3), 9)
    assert b.sources == [[{"name": "Ada", "town": "Oslo"}, {"name": "Bo", "town": "Oslo"}]]


def test_values_arrive_whole(tmp_path):
    values = ["10\xa0000\xa0€", "Prix\xa0:\xa05", "word " * 4000 + "end"]
    text = f"{PAGE}instruction: Go\xa0to \ufeff{{a}}\nvalues:\n\xa0\xa0a:\n"
    text += f"  -\xa0{values[0]}\xa0\n  - '{values[1]}'\n  - {values[2]}"
    (job,) = resolve_tasks(write(tmp_path, text))
    assert (job.templates, job.sources) == (["Go to {a}"], [[{"a": each} for each in values]])


@pytest.mark.parametrize(
    "check", ["text: '{town}'", "script: text.includes(values.town)", 'command: has "$VALUE_TOWN"']
)
def test_a_row_that_lacks_a_value_of_its_task_is_no_episode(tmp_path, check):
    file = write(tmp_path, f"{PAGE}instruction: Add {{name}}\nvalues: v.csv\nsuccess:\n  {check}")
    (tmp_path / "v.csv").write_text("People\nname,town,note\nAda,Oslo,\nBo,\u200b,x\n,Rome,x")
    with pytest.warns(UserWarning, match=r"Line 4 of .*v.csv has no town.* 2 of 3"):
        assert resolve_tasks(file)[0].sources == [[{"name": "Ada", "town": "Oslo", "note": ""}]]
    (tmp_path / "v.csv").write_text("name,town\nBo,")
    with pytest.raises(UserError, match=r"Line 2 of .*v.csv has no town, and no row"):
        resolve_tasks(file)
    (tmp_path / "v.csv").write_text("Ada,hunter2\nBo,x")
    with pytest.raises(UserError, match=r"no header with a column name.$"):
        resolve_tasks(file)


@given(st.integers(1, 40), st.integers(0, 5))
def test_training_goes_through_its_values_and_never_gets_those_of_tests(count, run):
    source = [{"n": str(i)} for i in range(count)]

    def drawn(split, episodes):
        page_seeds = (seeds.page_seed(split, run, i) for i in range(episodes))
        return {int(templates.draw([source], s, split == "test")["n"]) for s in page_seeds}

    kept = count - count // 5
    assert drawn("train", kept) == drawn("train", 99) == set(range(kept))
    assert drawn("test", count) == set(range(kept if count > 4 else 0, count))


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
