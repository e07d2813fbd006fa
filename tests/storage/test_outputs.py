"""No command harms a file of the user's, and a full disk or a signal gets a clean ending."""

import contextlib
import json
import os
import resource
import shutil
import signal
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import uijax
from tests.data.test_datasets import demonstration, read_all
from uijax.data import datasets
from uijax.environments import Action, ActionType
from uijax.errors import UserError
from uijax.evaluation import results
from uijax.evaluation.statistics import Row
from uijax.storage import outputs
from uijax.training import checkpoints, workdir
from uijax.training.config import RunConfig
from uijax.training.events import EventLog

KINDS = {name: kind for name, kind in vars(outputs).items() if isinstance(kind, outputs.Kind)}
STORED = Path(__file__).parents[1] / "stored/v1"
SUMMARY = {"format_version": 1, "success_rate": 0, "settings": {}, "versions": {}}
WEIGHTS = {"w": np.random.default_rng(0).random(50_000, np.float32)}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextlib.contextmanager
def room_for(size):
    """No file can grow past this size, much as on a full disk."""
    was = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, was[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, was)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_users_file_is_kept_whatever_it_looks_like(kind, tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "picture.png")
    (tmp_path / "notes.json").write_text(json.dumps({"format_version": 1, "a": 1}, indent=2))
    (tmp_path / "page.html").write_text("<!doctype html>\n<title>uijax: my notes</title>")
    (tmp_path / "table.csv").write_text("task,seed,raw_reward,success,steps,outcome,remark\n")
    (tmp_path / "link").symlink_to("page.html")
    before = contents(tmp_path)
    for path in [*before, os.devnull]:
        with pytest.raises(UserError, match="will not replace it"):
            outputs.Output(path, kind)
    assert contents(tmp_path) == before


def test_a_file_that_appears_during_the_work_is_kept_and_an_empty_one_is_filled(tmp_path):
    (tmp_path / "a.png").touch()
    output = outputs.Output(tmp_path / "a.png", outputs.PICTURE)
    for side in (3, 5):
        output.write_picture(Image.new("RGB", (side, side)))
    assert Image.open(output.path).size == (5, 5)
    output.path.write_text("mine")
    with pytest.raises(UserError, match="no picture that uijax wrote"):
        output.write_picture(Image.new("RGB", (1, 1)))
    output.remove()
    assert contents(tmp_path) == {output.path: b"mine"}


@pytest.mark.parametrize("name", ["episodes.csv", "summary.json", "report.html"])
def test_an_evaluation_is_refused_before_it_plays(name, tmp_path):
    (tmp_path / name).write_text("mine")
    with pytest.raises(UserError, match=name):
        uijax.evaluate(lambda _: pytest.fail("It played."), tmp_path, "click-test")
    assert contents(tmp_path) == {tmp_path / name: b"mine"}


def test_an_evaluation_replaces_stored_results_but_not_while_another_writes(tmp_path):
    folder = shutil.copytree(STORED / "evaluation", tmp_path / "results")
    with results.claim(folder), pytest.raises(UserError, match="Another run is using"):
        uijax.evaluate("random", folder, "click-link", 1)
    uijax.evaluate("random", folder, "click-link", 1)
    assert sorted(os.listdir(folder)) == ["episodes.csv", "report.html", "summary.json"]
    assert all(b"click-link" in content for content in contents(folder).values())
    with results.claim(folder) as written:
        assert written.report.path == folder / "report.html"
    with pytest.raises(UserError, match="no judge's result"):
        outputs.Output(folder / "summary.json", outputs.VERDICTS)


def test_an_evaluation_that_fails_late_keeps_both_results(tmp_path, monkeypatch):
    folder = shutil.copytree(STORED / "evaluation", tmp_path / "results")
    before = contents(folder)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("uijax.evaluation.replays.Shown.packed", lambda *_: 1 / 0)
        uijax.evaluate("random", folder, "click-link", 1)
    assert contents(folder).items() > before.items()
    assert "click-link" in (folder / "unfinished/summary.json").read_text()
    with results.claim(folder) as written, written.finishing(results.COLUMNS, [], SUMMARY):
        pass
    assert contents(folder) == before


def test_results_are_replaced_all_together_or_not_at_all(tmp_path):
    folder = shutil.copytree(STORED / "evaluation", tmp_path / "results")
    before = contents(folder)
    with (
        results.claim(folder) as written,
        pytest.raises(UserError, match=r"report\.html.*Free some space"),
        room_for(20_000),
    ):
        written.replace_scores(Row._fields, [], SUMMARY, "x" * 50_000)
    assert contents(folder) == before


@pytest.mark.parametrize("resumed", [False, True])
def test_a_run_keeps_files_that_have_its_names(resumed, tmp_path):
    (tmp_path / ".lock").write_text("mine")
    if resumed:
        with workdir.claim(tmp_path, "qweb", RunConfig()):
            assert workdir.is_going(tmp_path)
    (tmp_path / "running").write_text("mine")
    with pytest.raises(UserError, match="running"), workdir.claim(tmp_path, "qweb", RunConfig()):
        pass
    assert (tmp_path / "running").read_text() == (tmp_path / ".lock").read_text() == "mine"


def test_pruning_checkpoints_deletes_nothing_of_the_users(tmp_path):
    mine = [tmp_path / f"checkpoints/{name}/notes" for name in ("1", "10", "unfinished-thoughts")]
    info = checkpoints.Info("qweb", {}, {})
    for info.steps in (10, 20, 30):
        checkpoints.save(tmp_path, info, {"w": np.ones(1)}, {"m": np.ones(1)}, keep=1)
        for file in mine * (info.steps == 10):
            file.parent.mkdir(exist_ok=True)
            file.write_text("mine")
    assert list(checkpoints.saved(tmp_path)) == [10, 30]
    assert all(file.exists() for file in mine)


@pytest.mark.parametrize(("number", "ending"), [(2, KeyboardInterrupt), (15, SystemExit)])
def test_an_interrupted_export_leaves_nothing(number, ending, tmp_path, monkeypatch):
    (tmp_path / ".new.unfinished-a1b2c3d4/checkpoint").mkdir(parents=True)  # As a kill leaves.
    monkeypatch.setattr("jax.device_get", lambda tree: signal.raise_signal(number) or tree)
    with pytest.raises(ending):
        checkpoints.export(tmp_path / "new", checkpoints.Info("qweb", {}, {}), WEIGHTS)
    assert not os.listdir(tmp_path)


def test_sigterm_keeps_every_episode_that_had_ended(tmp_path):
    seen = {}

    def policy(episodes):
        seen.update({episode.seed: episode for episode in episodes})
        if len(seen) == 6:
            signal.raise_signal(signal.SIGTERM)
        button = next(e for e in episodes[0].observation.elements if e.tag == "button")
        return [Action(ActionType.CLICK_ELEMENT, ref=button.ref)]

    with pytest.raises(SystemExit, match="143"):
        uijax.collect(policy, tmp_path, "click-test", 8, num_envs=1)
    assert sum(episode.outcome == "success" for episode in seen.values()) == 5
    assert uijax.collect(policy, tmp_path, "click-test", 5, num_envs=1)["recorded"] == 0
    assert len(read_all(tmp_path)) == 5


def cut(shard):
    os.truncate(shard, 100)


def scramble(shard):
    content = bytearray(shard.read_bytes())
    content[200:220] = bytes(20)
    shard.write_bytes(content)


def lose_with_index(shard):
    shard.unlink()
    (shard.parent / f"index/{shard.name}.json").unlink()


@pytest.mark.parametrize("harm", [cut, scramble, Path.unlink, lose_with_index])
@pytest.mark.parametrize("number", [0, 1])
def test_a_damaged_dataset_is_not_extended(harm, number, tmp_path):
    with datasets.Writer(tmp_path, {}) as writer:
        for each in range(6):
            writer.add(demonstration(each))
            if each in (2, 5):
                writer.finish()
    harm(shard := tmp_path / f"uijax_episodes-train.array_record-0000{number}")
    before = contents(tmp_path)
    with pytest.raises(UserError, match=f"{shard.name} is (damaged|missing)"):
        datasets.Writer(tmp_path, {})
    assert contents(tmp_path) == before


def write_checkpoint(folder):
    checkpoints.save(folder, checkpoints.Info("qweb", {}, {}), WEIGHTS, WEIGHTS, keep=1)


def write_dataset(folder):
    with datasets.Writer(folder, {}) as writer:
        writer.add(demonstration(1, text=os.urandom(50_000).hex()))


def write_events(folder):
    with EventLog(folder, 0) as log:
        for step in range(1000):
            log.add({"loss": step}, step)


def write_page(folder):
    outputs.Output(folder / "report.html", outputs.PAGE).write_text("x" * 50_000)


@pytest.mark.parametrize("write", [write_checkpoint, write_dataset, write_events, write_page])
def test_a_full_disk_is_named_and_leaves_no_partial_file(write, tmp_path):
    with (
        pytest.raises(UserError, match=f"Cannot write {tmp_path}.*Free some space"),
        room_for(20_000),
    ):
        write(tmp_path)
    assert not [*tmp_path.rglob("*partial"), *tmp_path.rglob("unfinished-*")]


@pytest.mark.usefixtures("unoptimised")
def test_a_run_whose_time_ends_before_its_first_update_says_so(tmp_path):
    run = shutil.copytree(STORED / "run", tmp_path / "run")
    with pytest.warns(UserWarning, match="ran out before the first update"):
        assert uijax.train(run, total_steps=10**6, max_minutes=1e-6).out_of_time
