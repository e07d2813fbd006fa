"""The adb path, against a server of our own on loopback."""

import shutil
import socket
import subprocess
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

import uijax
from tests.environments.phone.adb_server import AdbServer, Phone
from tests.environments.phone.conftest import KEY, shared
from tests.helpers import skip_or_fail
from uijax.agents.digirl import experience
from uijax.environments import (
    Action,
    ActionType,
    Episode,
    Observation,
    PhoneTask,
    Reset,
    TimeStep,
    open_env,
    runner,
)
from uijax.environments.phone import actions
from uijax.environments.phone.android import adb, check, device, emulator, tree
from uijax.environments.phone.device import DeviceLost, Untypable
from uijax.errors import UserError
from uijax.features import phone as features
from uijax.training import checkpoints

TASK = PhoneTask("task", "Do it", 2)


@pytest.fixture(scope="module")
def server():
    phones = {"asleep": Phone("offline"), "new": Phone("unauthorized"), "slow": Phone(booted=False)}
    with AdbServer(good=Phone(), **phones) as running:
        yield running


def android(server, serial="good", reset="home"):
    return device.AndroidDevice(adb.links(f"{serial}@{server.address}")[0], reset, quiet_ms=0)


def in_a_box(phone):
    box = next(e for e in phone.reset(TASK, 0).elements if e.typable)
    return phone.act(Action(ActionType.CLICK, *box.center))


def test_the_real_adb_client_accepts_our_server(server):
    if not shutil.which("adb"):
        skip_or_fail("Debian's adb is not installed.")

    def client(*words):
        command = ["adb", "-H", "127.0.0.1", "-P", str(server.port), *words]
        return subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, timeout=30)

    assert b"good\tdevice\nasleep\toffline\nnew\tunauthorized\n" in client("devices").stdout
    assert client("-s", "good", "shell", "getprop", "sys.boot_completed").stdout == b"1\n"
    assert (
        client("-s", "good", "exec-out", "screencap", "-p").stdout == server.phones["good"].seen.png
    )
    assert b"device offline" in client("-s", "asleep", "shell", "getprop").stderr


def test_a_device_shows_what_the_simulated_phone_does(server):
    phone, behind = android(server), server.phones["good"]
    home = phone.reset(TASK, 0)
    assert (home.instruction, home.size, home.png) == ("Do it", (270, 570), behind.seen.png)
    assert tuple(e._replace(states=0) for e in home.elements) == behind.seen.elements
    assert [e.editable for e in home.elements] == [e.typable for e in behind.seen.elements]
    assert len(phone.act(actions.swipe((0, -1), home.size)).elements) > len(home.elements)
    assert phone.act(Action(ActionType.BACK)).png == home.png


@pytest.mark.parametrize("text", [check.AWKWARD_TEXT, "`x` $(y) | > z # \\ % %%s s", "ab " * 150])
def test_typed_text_arrives_unchanged_and_is_never_run(server, text):
    in_a_box(phone := android(server))
    seen = phone.act(Action(ActionType.TYPE_TEXT, text=text))
    assert [e.text for e in seen.elements if e.focused] == [text]
    assert not server.phones["good"].shell_errors


@given(st.text("%s a'", max_size=12))
def test_any_text_survives_the_input_commands_escape(text):
    assert "".join(piece.replace("%s", " ") for piece in device.typed_pieces(text)) == text


@pytest.mark.parametrize("text", ["café", "a\nb", "a\tb"])
def test_text_that_adb_cannot_type_is_refused_whole(server, text):
    phone, sent = android(server), len(server.phones["good"].commands)
    with pytest.raises(Untypable, match="only printable ASCII"):
        phone.act(Action(ActionType.TYPE_TEXT, text=text))
    assert len(server.phones["good"].commands) == sent


def test_each_kind_of_unready_device_has_its_message(server, monkeypatch, provider):
    monkeypatch.setattr(device, "BOOT_S", 0.1)
    causes = {
        "asleep": "offline",
        "new": "unauthorised",
        "slow": "still booting",
        "x": "not connected",
    }
    named = ",".join(f"{serial}@{server.address}" for serial in causes)
    with open_env(1, named, provider.judges["openai"]) as env, pytest.raises(UserError) as error:
        list(runner.play(env, None, [Reset(TASK, 0)]))
    assert all(f"{serial} is {cause}" in str(error.value) for serial, cause in causes.items())
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(DeviceLost, match="no adb server answers"):
            adb.links(f"all@127.0.0.1:{closed.getsockname()[1]}")
    with pytest.raises(UserError, match="Name a --judge"):
        open_env(1, named)


def test_resets_by_app_state(server):
    android(server, reset="stop:com.a+com.b").reset(TASK, 0)
    android(server, reset="clear:com.example").reset(TASK, 0)
    for words in ("am force-stop com.a", "am force-stop com.b", "pm clear com.example"):
        assert words.split() in server.phones["good"].commands
    for reset, message in (("clear:com.other", "could not clear"), ("stop:a;b", "A reset is")):
        with pytest.raises(UserError, match=message):
            android(server, reset=reset).reset(TASK, 0)


def test_a_snapshot_is_loaded_through_the_console(server, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".emulator_console_auth_token").write_text("token\n")
    heard = []

    def console():
        for _ in range(2):
            with listener.accept()[0] as connection, connection.makefile("rb") as lines:
                connection.sendall(b"Android Console: Authentication required\r\nOK\r\n")
                for line in lines:
                    heard.append(line.decode().strip())
                    connection.sendall(
                        b"KO: no such snapshot\r\n" if b"gone" in line else b"OK\r\n"
                    )

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=console, daemon=True).start()
        (link,) = adb.links(f"emulator-{listener.getsockname()[1]}@{server.address}")
        emulator.load_snapshot(link, "clean")
        assert heard == ["auth token", "avd snapshot load clean"]
        with pytest.raises(UserError, match="refused to load the snapshot 'gone'"):
            emulator.load_snapshot(link, "gone")


def test_the_device_check_passes_and_names_what_fails(server, tmp_path):
    in_a_box(android(server))
    found = list(check.check(f"good@{server.address},new@{server.address}", "home", tmp_path))
    assert [passed for _, passed, _ in found] == [True] * 5 + [False]
    assert "the box holds" in found[1][2]
    assert len(list(tmp_path.glob("*.png"))) == 5


@pytest.mark.slow
def test_training_goes_on_when_one_of_two_devices_drops_out(provider, tmp_path, one_device):
    (tasks := tmp_path / "tasks.txt").write_text("Open the Clock app\nOpen the Maps app\nunclear\n")
    provider.decide = lambda task, _: "?" if task == "unclear" else "Status: success"
    with AdbServer(steady=Phone(tree=False), frail=Phone(lifetime=9)) as two:
        uijax.train(
            run := tmp_path / "run",
            "digirl",
            tasks=f"{tasks}:steps=2",
            devices=f"all@{two.address}",
            judge=provider.judges["openai"],
            device_quiet_ms=0,
            method="filtered_bc",
            **{"offline_episodes": 0, "total_episodes": 12, "round_episodes": 12},
            **{"validation_tasks": 1, "actor_updates": 1, "batch_size": 2},
        )
        assert two.phones["frail"].state == "offline"
    _, info = checkpoints.choose(run)
    kept = experience.load(run / "episodes/000000.safetensors")
    assert (info.episodes, info.updates) == (12, 1)
    assert 4 < len(kept) < 12
    assert not any(KEY.encode() in f.read_bytes() for f in run.rglob("*") if f.is_file())


def test_real_dumps_are_parsed():
    for file in (dumps := sorted(shared("android/uiautomator").glob("*/*.xml"))):
        views = tree.parse(data := file.read_bytes())
        assert len(views) == data.count(b"<node ")
        assert sum(view.clickable for view in views) == data.count(b' clickable="true"')
        assert all(view.parent < view.ref and view.width >= 0 for view in views)
        seen = Observation("Open the menu", (), views, (1080, 2400))
        assert features.views(seen)[0][0].tag != "cell"
        assert features.read(Episode("", 0, [TimeStep(seen)]))["views"].any()
        assert tree.parse(data[: len(data) // 2]) == ()
    assert len(dumps) == 9
