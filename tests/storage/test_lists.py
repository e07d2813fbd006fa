"""Lists and their paths, as people save and name them."""

import random
import unicodedata

import pytest

import uijax
from tests.helpers import task_page
from uijax.agents.qweb.meta import knowledge
from uijax.environments import Element, resolve_tasks
from uijax.environments.tasks import task_spec
from uijax.errors import UserError
from uijax.storage import files

CLEAN = ['Open "Notes"', "Call Zoë, now"]


def decomposed(text):
    return unicodedata.normalize("NFD", text)


@pytest.mark.parametrize(
    "saved",
    [
        '\ufeffOpen "Notes"\r\n\ufeffCall Zoë, now\r\n',
        '\ufeff\ufeffOpen "Notes"\u200b \n\u200b\nCall Zoë, now\t',
        'Open \ufeff"Notes"\nCall Zoë,\ufeff\ufeff now',
        '"Open ""Notes"""\r\n"Call Zoë, now"\r\n',
        decomposed("\n".join(CLEAN)),
    ],
    ids=["joined", "pasted", "pasted inside", "spreadsheet", "decomposed"],
)
def test_task_and_knowledge_lists_give_the_clean_entries(tmp_path, saved):
    (file := tmp_path / "list.txt").write_bytes(saved.encode())
    assert [task.instruction for task in resolve_tasks(file)] == CLEAN
    assert knowledge.load(tmp_path) == {"list": CLEAN}


def test_quotes_that_no_spreadsheet_wrote_stay(tmp_path):
    (tmp_path / "a.txt").write_text('"Heroes"\n"a", "b"\n')
    assert knowledge.load(tmp_path) == {"a": ['"Heroes"', '"a", "b"']}


@pytest.mark.parametrize("saved", [b"Open Notes\x1a", "Open Notes".encode("utf-16-le")])
def test_a_list_with_control_characters_is_refused(tmp_path, saved):
    (file := tmp_path / "list.txt").write_bytes(saved)
    with pytest.raises(UserError, match="Save it as UTF-8"):
        files.read_lines(file, 100)


@pytest.mark.parametrize(
    ("box", "entries"),
    [
        ({"id": "company_name"}, {"Acme"}),
        ({"name": "companyName"}, {"Acme"}),
        ({"id": "last-name"}, {"Bo"}),
        ({"hint": "Prénom"}, {"Zoé"}),
        ({"hint": decomposed("Prénom")}, {"Zoé"}),
        ({"id": "prenom"}, {"Zoé"}),
        ({"id": "city"}, {"Oslo", "York"}),
        ({"id": "zipCode"}, {"123"}),
        ({"id": "other"}, {"Acme", "Bo", "Zoé", "Oslo", "York", "123", "?"}),
    ],
)
def test_a_box_draws_from_the_list_that_names_it_best(tmp_path, box, entries):
    saved = {
        "company_name.txt": "Acme", "name.txt": "Bo", decomposed("prénom.txt"): "Zoé",
        "city.txt": "Oslo", "city.txt.txt": "York", "zipcode.txt": "123", "_.txt": "?",
    }  # fmt: skip
    for name, entry in saved.items():
        (tmp_path / name).write_text(entry, "utf-8")
    lists, rng = knowledge.load(tmp_path), random.Random(0)
    element = Element(1, 0, "input_text", 0, 0, 9, 9, **box)
    assert {knowledge.entry_for(element, lists, rng) for _ in range(200)} == entries


def test_what_is_not_read_is_named(tmp_path):
    (tmp_path / "city.csv").write_text("Oslo")
    with pytest.raises(UserError, match=r"holds no list, only city\.csv"):
        knowledge.load(tmp_path)
    with pytest.raises(UserError, match=r"\.txt file with one instruction a line"):
        resolve_tasks(str(tmp_path / "city.csv"))
    (tmp_path / "name.txt").write_text("Bo")
    with pytest.warns(UserWarning, match=r"Not read in .*: city\.csv\."):
        knowledge.load(tmp_path)
    (tmp_path / "name.txt").write_text("Bo\tOslo")
    with pytest.raises(UserError, match=r"Line 1 .* has a tab"):
        knowledge.load(tmp_path)
    task_page(tmp_path, "")
    (tmp_path / "other.htm").touch()
    with pytest.warns(UserWarning, match=r"other\.htm is no task"):
        resolve_tasks(tmp_path)


def test_a_comma_in_a_path_does_not_split_it(tmp_path, monkeypatch):
    for name in ("forms, old,2", "forms", "click-test,enter-text"):
        (tmp_path / name).mkdir()
    task_page(tmp_path / "forms, old,2", "", name="a,b")
    task_page(tmp_path / "forms", "", name="plain")
    (tmp_path / "forms, old,2/x,y.txt").write_text("Open Notes")
    monkeypatch.chdir(tmp_path)
    spec = "click-test,enter-text, forms, old,2,forms,forms, old,2/x,y.txt:steps=3,"
    tasks = resolve_tasks(spec)
    assert [task.name for task in tasks] == ["click-test", "enter-text", "a,b", "plain", "x,y.0001"]
    assert tasks[-1].step_limit == 3
    monkeypatch.chdir("/")
    assert resolve_tasks(task_spec(tasks)) == tasks


@pytest.mark.slow
def test_a_run_on_a_folder_with_a_comma_resumes_and_is_evaluated(tmp_path, one_device):
    (folder := tmp_path / "forms, old").mkdir()
    task_page(folder, "<button>Go</button>")
    small = {"num_envs": 1, "validation_episodes": 1}
    uijax.train(tmp_path / "run", "qweb", tasks=str(folder), total_steps=5, **small)
    assert uijax.train(tmp_path / "run", total_steps=60).steps >= 60
    summary = uijax.evaluate(tmp_path / "run", tmp_path / "scores", episodes=1, baseline=False)
    assert list(summary["tasks"]) == ["page"]
