"""What an application's server is given: npm's packages, their build, and a lasting folder."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from uijax.environments.suites.applications import installing, serving
from uijax.errors import UserError

# It reports as cookies what it has found.
SERVER = """
import os, pathlib, time, uuid
DATABASES, application = [], None
kept = pathlib.Path(os.environ["CACHE"], "kept")
if not kept.exists():
    kept.write_text("half")
    if os.environ.get("CUT_SHORT"):
        os._exit(1)
    time.sleep(0.3)
    kept.write_text(uuid.uuid4().hex)
COOKIES = {"kept": kept.read_text(), "packages": os.environ["PACKAGES"]}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (folder := tmp_path / "toy").mkdir()
    (folder / "server.py").write_text(SERVER)
    return folder


def found(folder):
    python = installing.python_for("toy", folder / "requirements.txt")
    assert python == Path(sys.executable)
    with serving.running("toy", python, folder / "server.py") as server:
        return server.cookies


def write_package(folder, build):
    (folder / "package.json").write_text(json.dumps({"scripts": {"build": build}}))
    lock = {"lockfileVersion": 3, "packages": {"": {}}}
    (folder / "package-lock.json").write_text(json.dumps(lock))


def test_a_slow_set_up_is_done_once_and_never_found_half_done(folder, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(UserError, match="did not start"):
        patch.setenv("CUT_SHORT", "1")
        found(folder)
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(found, [folder, folder])
    assert first == second
    assert (len(first["kept"]), first["packages"]) == (32, "")

    (folder / "goals.py").write_text("# The server does not read this.")
    assert found(folder) == first
    (folder / "rows.csv").write_text("It may read this.")
    assert found(folder) != first


def test_sources_are_built_again_only_when_they_change(folder, capsys):
    write_package(folder, "cp src/page.html built.html")
    (folder / "src").mkdir()
    for text in ("one", "one", "two"):
        (folder / "src/page.html").write_text(text)
        assert Path(found(folder)["packages"], "built.html").read_text() == text
    said = [line.split()[0] for line in capsys.readouterr().err.splitlines()]
    assert said == ["Installing", "Building", "Building"]


def test_a_failed_build_and_a_missing_node_are_reported(folder, monkeypatch):
    write_package(folder, "echo No such page >&2; exit 1")
    with pytest.raises(UserError, match=r"Cannot install toy.*No such page"):
        found(folder)
    monkeypatch.setenv("PATH", str(folder))
    with pytest.raises(UserError, match=r"toy needs Node\.js 20 or later"):
        found(folder)
