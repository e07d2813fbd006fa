"""Whole runs in a real browser: learning, stopping, being killed and resuming."""

import json
import shutil
import signal
import subprocess
import threading
import time

import chex
import jax
import numpy as np
import orbax.checkpoint as ocp
import psutil
import pytest

import uijax
from tests.helpers import run_uijax, survivors, uijax_command
from uijax.errors import UserError
from uijax.storage import files
from uijax.training import checkpoints

SMALL = {"num_envs": 4, "validate_every": 400, "validation_episodes": 20, "min_replay": 64}
SHORT = SMALL | {"validate_every": 160, "validation_episodes": 2}
FLAGS = ["--agent=qweb", "--tasks=click-tab", *(f"--{k}={v}" for k, v in SHORT.items())]


def latest(workdir):
    return list(checkpoints.saved(workdir).values())[-1]


def arrays(checkpoint, item):
    with ocp.StandardCheckpointer() as checkpointer:
        return jax.device_get(checkpointer.restore(checkpoint / item))


def adam_count(checkpoint):
    counts = [x for x in jax.tree.leaves(arrays(checkpoint, "learner")) if x.dtype == np.int32]
    assert len(counts) == 2  # The optimiser's and the update's.
    assert counts[0] == counts[1]
    return counts[0]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """A run on this process's four devices."""
    workdir = tmp_path_factory.mktemp("run")
    uijax.train(workdir, "qweb", tasks="click-tab", total_steps=1200, **SMALL)
    return workdir


def test_it_learns_and_its_checkpoint_stands_alone_on_one_device(trained, tmp_path):
    history = checkpoints.read_info(latest(trained)).history
    assert history[0]["success"]["click-tab"] < 0.7
    assert list(trained.glob("events/events.out.tfevents.*"))
    shutil.copytree(checkpoints.choose(trained)[0], tmp_path / "alone")
    done = run_uijax(
        "evaluate", f"--policy={tmp_path}/alone", f"--output={tmp_path}", "--episodes=50"
    )
    assert done.stdout.endswith(f"Report: {tmp_path}/report.html\n"), done.stderr
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert summary["success_rate"] >= 0.9 > 0.6 > summary["random"]["success_rate"]
    assert 'id="curves"' in (tmp_path / "report.html").read_text()


@pytest.mark.slow
def test_a_seed_fixes_the_whole_run_even_if_it_is_stopped(trained, tmp_path):
    uijax.train(tmp_path, "qweb", tasks="click-tab", total_steps=400, **SMALL)
    uijax.train(tmp_path, total_steps=1200)
    chex.assert_trees_all_equal(*(arrays(latest(run), "params") for run in (trained, tmp_path)))


def test_other_settings_never_overwrite_a_run(trained):
    before = (trained / "config.json").read_bytes()
    with pytest.raises(UserError, match=r"learning_rate is 0\.002 there and 0\.5 here"):
        uijax.train(trained, learning_rate=0.5)
    with pytest.raises(UserError, match="tasks is 'click-tab' there and 'click-link' here"):
        uijax.train(trained, tasks="click-link")
    with pytest.raises(UserError, match="other settings"):
        uijax.train(trained, preset="paper")
    with files.locked(trained), pytest.raises(UserError, match="Another run is using"):
        uijax.train(trained)
    assert (trained / "config.json").read_bytes() == before


def test_damage_and_newer_formats_are_named(trained, tmp_path):
    copy = shutil.copytree(latest(trained), tmp_path / "copy")
    for file in (copy / "params").rglob("d/*"):
        file.write_bytes(file.read_bytes()[:100])
    with pytest.raises(UserError, match="is damaged"):
        uijax.load_policy(copy)
    (copy / "info.json").write_text('{"format_version": 4}')
    with pytest.raises(UserError, match="newer format"):
        uijax.load_policy(copy)


def test_the_best_checkpoint_is_kept_and_chosen(tmp_path):
    info = checkpoints.Info("qweb", {}, {})
    for info.steps, success in [(0, 0.1), (10, 0.9), (20, 0.5), (30, 0.6), (40, 0.7)]:
        info.history.append({"steps": info.steps, "seconds": 0, "success": {"task": success}})
        checkpoints.save(tmp_path, info, {"w": np.ones(1)}, {"m": np.ones(1)}, keep=2)
    assert list(checkpoints.saved(tmp_path)) == [10, 30, 40]
    assert checkpoints.choose(tmp_path)[0].name == "10"


def interrupt(workdir, number, when):
    """Runs the trainer, signals it once `when()` holds, and checks that nothing outlives it."""
    command = uijax_command("train", f"--workdir={workdir}", *FLAGS)
    with open(workdir.parent / "log", "w") as log, subprocess.Popen(command, stderr=log) as process:
        try:
            deadline = time.monotonic() + 200
            while not when():
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.002)
            process.send_signal(signal.SIGSTOP)
            family = psutil.Process(process.pid).children(recursive=True)
            process.send_signal(number)
            process.send_signal(signal.SIGCONT)
            status = process.wait(100)
        finally:
            process.kill()
    assert family
    assert not survivors(family)
    return status


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_run_resumes_after_a_kill_in_mid_save_and_saves_on_a_signal(tmp_path, number):
    workdir = tmp_path / "run"

    def saving():
        return len(checkpoints.saved(workdir)) >= 2 and any(
            workdir.glob("*/unfinished-*/*/params*")
        )

    interrupt(workdir, signal.SIGKILL, saving)
    assert any(workdir.glob("checkpoints/unfinished-*"))
    previous = checkpoints.read_info(latest(workdir))
    assert adam_count(latest(workdir)) == previous.updates > 0

    seen = []

    def training_again():
        if max(checkpoints.saved(workdir)) > previous.steps:
            seen.append(time.monotonic())
        return seen and seen[-1] > seen[0] + 0.3

    assert interrupt(workdir, number, training_again) == 128 + number
    info = checkpoints.read_info(latest(workdir))
    assert info.steps > info.history[-1]["steps"] or len(info.history) > len(previous.history)
    assert info.history[: len(previous.history)] == previous.history
    assert info.episodes > previous.episodes
    assert adam_count(latest(workdir)) == info.updates > previous.updates
    assert not any(workdir.glob("checkpoints/unfinished-*"))
    with np.load(workdir / "replay-0-of-1.npz") as replay:
        assert 64 <= len(replay["places"]) <= info.steps - previous.steps


@pytest.mark.slow
def test_runs_are_compared_at_every_checkpoint_and_a_going_one_is_followed(trained, tmp_path):
    going, sources = tmp_path / "going", checkpoints.saved(trained)
    first, last = min(sources), max(sources)
    shutil.copytree(trained, going)
    shutil.rmtree(going / "checkpoints")
    shutil.copytree(sources[first], going / f"checkpoints/{first}")
    (going / "running").touch()

    def finish_once_it_is_scored():
        while not (tmp_path / "out/report.html").exists():
            time.sleep(0.1)
        shutil.copytree(sources[last], tmp_path / "next")
        (tmp_path / "next").rename(going / f"checkpoints/{last}")
        (going / "running").unlink()

    threading.Thread(target=finish_once_it_is_scored, daemon=True).start()
    result = uijax.compare(going, tmp_path / "out", episodes=4, follow=True, patience_minutes=1)
    assert result == json.loads((tmp_path / "out/comparison.json").read_text())
    points = result["runs"]["going"]["points"]
    assert [point["steps"] for point in points] == [first, last] and points[1]["mean_score"] > 0.7

    shutil.rmtree(tmp_path / "out/going")  # Had it scored these again, they would be back.
    both = uijax.compare([going, sources[last]], tmp_path / "out", episodes=4)["runs"]
    assert both["going"]["points"] == points and not (tmp_path / "out/going").exists()
    assert both[str(last)]["points"][0]["mean_score"] == points[1]["mean_score"]
    assert (tmp_path / "out/report.html").read_text().count(">Open report<") == 5
    with pytest.raises(UserError, match="Choose a new folder"):
        uijax.compare(going, tmp_path / "out", episodes=5)
