"""A task's digest changes with all that defines it, and with nothing else."""

import functools
import os
import subprocess
import sys

import pytest

from uijax.environments import WebTask, resolve_tasks
from uijax.evaluation import definitions

FILES = {
    "site.yaml": """\
url: site/page.html
instruction: ["Add {name}.", "Enter {name}."]
values: names.csv
reset: {command: rm -f saved.txt}
success: {text: Added, command: python check.py saved.txt expected.txt}
""",
    "names.csv": "name\nAda\n",
    "check.py": "import helper",
    "helper.py": "LIMIT = 1",
    "expected.txt": "Ada",
    "site/page.html": "<p>Page",
    "site/js/app.js": "let a",
}
MODULE = """\
import helper
from uijax.environments import WebTask
WORDS = {"red", "green", "blue"}
class Judge:
    def __init__(self, score): self.score = score
    def __call__(self, page): return self.score if is_done(page) else None
def is_done(page, end="/done"):
    return page.url in {"a", "b", end} | WORDS or helper.LIMIT > len(open("expected.txt").read())
TASK = WebTask("http://127.0.0.1:1/", "Go.", Judge(1.0))
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    return tmp_path


def digest(spec):
    return next(iter(definitions.digests(resolve_tasks(spec)).values()))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("site.yaml", "Added", "Saved"),
        ("site.yaml", "Enter", "Type"),
        ("site.yaml", "rm -f", "rm -rf"),
        ("names.csv", "Ada", "Ben"),
        ("check.py", "import", "import os,"),
        ("helper.py", "1", "2"),
        ("expected.txt", "Ada", "Ben"),
        ("site/page.html", "Page", "Form"),
        ("site/js/app.js", "a", "b"),
    ],
)
def test_a_task_file_changes_with_what_it_uses(folder, name, old, new):
    before = digest("site.yaml")
    for written_by_play in ("saved.txt", "site/run.log", "site/0123456789abcdef-7.json"):
        (folder / written_by_play).write_text("new")
    assert digest("site.yaml") == before
    (folder / name).write_text(FILES[name].replace(old, new))
    assert digest("site.yaml") != before


def test_callbacks_change_with_their_code_and_values(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)

    def of(source):
        exec(source, names := {"__name__": "cell"})
        return digest(names["TASK"])

    edits = [("1.0", "0.5"), ("/done", "/end"), ("red", "pink"), ("> len", "< len")]
    found = [of(MODULE), *(of(MODULE.replace(*edit)) for edit in edits)]
    assert of(f"# A remark.\n{MODULE}") == found[0]
    for name in ("expected.txt", "helper.py"):
        (folder / name).write_text("LIMIT = 20")
        found.append(of(MODULE))
    del sys.modules["helper"]

    def paying(reward):
        return lambda page: reward

    for reward in (paying(1), paying(2), functools.partial(max, 1), functools.partial(max, 2)):
        found.append(digest(WebTask("http://127.0.0.1:1/", "Go.", reward)))
    assert len(set(found)) == len(found)


def test_a_digest_is_the_same_in_any_process_but_only_with_the_users_key(folder, monkeypatch):
    (folder / "mine.py").write_text(MODULE)
    code = "from tests.evaluation.test_definitions import *; print(digest('mine:TASK'))"
    root = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    given = (os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": root} for seed in "12")
    assert len({subprocess.check_output([sys.executable, "-c", code], env=e) for e in given}) == 1
    assert (folder / ".cache/uijax/digest.key").stat().st_mode & 0o077 == 0
    before = digest("site.yaml")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder / ".other"))
    assert digest("site.yaml") != before
