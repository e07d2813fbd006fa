"""Browsers that cannot start, played by scripts that say what the real ones say."""

import os
import types

import psutil
import pytest

from tests.helpers import descendants, survivors
from uijax.environments import VectorEnv, get_browser
from uijax.environments.browser import locate, sandbox
from uijax.environments.browser.chromium import _explain
from uijax.environments.runtime import pool
from uijax.errors import UserError

SNAP_STUB = "\nCommand '/usr/bin/chromium-browser' requires the chromium snap to be installed."
NO_LIBRARY = "chrome: error while loading shared libraries: libnss3.so: cannot open shared object"
NO_SANDBOX = "[1:1:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox! If you are running on"


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o700)
    return str(path)


def failing(path, complaint):
    return script(path, f'echo "{complaint}" >&2; exit 1')


@pytest.fixture
def working(tmp_path, monkeypatch):
    """Leaves only `tmp_path` on PATH, and gives a script that starts the real browser."""
    body = f'PATH="{os.environ["PATH"]}" exec "{locate.find_browser()}" "$@"'
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(locate.SETTING, raising=False)
    monkeypatch.setattr(locate, "_playwright_path", lambda: tmp_path / "none")
    return body


@pytest.mark.slow
@pytest.mark.parametrize(
    ("complaint", "advice"),
    [(SNAP_STUB, "stub for a snap.*playwright install"), (NO_LIBRARY, "libnss3.so.*install-deps")],
    ids=["snap", "library"],
)
def test_a_named_browser_that_cannot_start_is_explained(tmp_path, monkeypatch, complaint, advice):
    monkeypatch.setenv(locate.SETTING, failing(tmp_path / "chromium", complaint))
    with pytest.raises(UserError, match=advice):
        get_browser.ensure_browser()


def test_a_browser_that_cannot_start_is_passed_over(tmp_path, working, caplog):
    failing(tmp_path / "chromium-headless-shell", NO_LIBRARY)
    assert script(tmp_path / "headless_shell", working) == get_browser.ensure_browser()
    assert "libnss3.so" in caplog.text
    with VectorEnv(1) as env:
        assert env.reset("click-test", 0)[0].observation.instruction == "Click the button."


def test_a_downloaded_browser_gets_its_libraries(tmp_path, working, monkeypatch):
    """Ubuntu has a stub on PATH and no package, and a bare image lacks the libraries."""
    failing(tmp_path / "chromium-browser", SNAP_STUB)
    commands, shell = [], tmp_path / "headless_shell"

    def run(command, **_):
        commands.append(command[command.index("playwright") + 1])
        if "install" in command:
            failing(shell, NO_LIBRARY)
        else:
            script(shell, working)

    monkeypatch.setattr(get_browser, "apt_install", lambda *_: False)
    monkeypatch.setattr(get_browser, "_as_root", lambda: ["sudo"])
    monkeypatch.setattr(get_browser, "subprocess", types.SimpleNamespace(run=run))
    assert get_browser.ensure_browser() == str(shell)
    assert commands == ["install", "install-deps"]


@pytest.mark.parametrize(("restricted", "fix"), [("1", "AppArmor profile"), ("0", "seccomp")])
def test_a_sandbox_that_cannot_run_is_explained(tmp_path, monkeypatch, restricted, fix):
    (switch := tmp_path / "switch").write_text(f"{restricted}\n")
    monkeypatch.setattr(sandbox, "_APPARMOR", switch)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.delenv(sandbox.OPT_OUT, raising=False)
    message = _explain("chrome", f"[pid=1][err] A harmless line\n[pid=1][err] {NO_SANDBOX}")
    assert all(part in message for part in ("user namespaces", fix, "UIJAX_NO_SANDBOX=1"))


@pytest.mark.parametrize(
    ("user", "choice", "reason"),
    [(1000, "", None), (1000, "0", None), (1000, "1", "UIJAX_NO_SANDBOX is 1"), (0, "", "root")],
)
def test_the_sandbox_is_never_off_in_silence(monkeypatch, caplog, user, choice, reason):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setenv(sandbox.OPT_OUT, choice)
    sandbox.warn_off.cache_clear()
    for _ in range(2):
        VectorEnv(1).close()
    assert caplog.text.count(reason or "sandbox") == bool(reason) == bool(sandbox.why_off())


def test_an_unclear_opt_out_is_refused(monkeypatch):
    monkeypatch.setenv(sandbox.OPT_OUT, "false")
    with pytest.raises(UserError, match="must be 1"):
        VectorEnv(1)


def test_a_browser_that_started_early_is_used_or_else_ended():
    before = set(descendants())
    with pool.head_start(8):
        early = {each.pid for each in psutil.Process().children() if each not in before}
        with VectorEnv(1, accessibility=True) as env:
            (step,) = env.reset("click-test", 0)
            assert set(env._pool.worker_pids) <= early
            assert "button" in {element.role for element in step.observation.elements}
    assert not survivors(set(descendants()) - before)
