"""What an earlier release wrote still opens. Never write these files again: add a new version.

Version 1 was made with:

    uijax collect --policy=oracle --tasks=click-test-2,login-user --episodes=2 --pixels \
      --output=dataset
    uijax train --agent=qweb --tasks=click-dialog --workdir=run --vocabulary_size=64 \
      --word_width=4 --hidden_width=8 --lstm_width=4 --total_steps=800 --min_replay=64 \
      --num_envs=2 --validation_episodes=20 --keep_checkpoints=1
    uijax evaluate --policy=random --tasks=click-test --episodes=1 --output=evaluation

`v1/agents` has a very short run of each other agent, with the settings in its `config.json`.
Version 2 changed checkpoints and datasets. It has a run from the same `uijax train` command, with
its replay buffer, and a dataset of one episode on a `WebTask`, whose test lists its actions.
It too has the first dataset, and a short run of each agent with its replay buffer. `v2/taught` came
from `uijax teach --nopractice` on `v2/taught-demonstrations`, starting from `v2/agents/generalist`.
Version 3 named the layers in checkpoints. `v3/agents` has one run, as in `v2/agents`. It also
added tabs, toasts and more members of elements to datasets, and `v3/tabs-dataset` has them.
"""

import io
import json
import shutil
from pathlib import Path

import jax
import numpy as np
import orbax.checkpoint as ocp
import pytest
import safetensors.numpy
from PIL import Image

import uijax
from uijax.agents import registry
from uijax.agents.digirl import experience
from uijax.data import episodes, loading
from uijax.data.datasets import Dataset
from uijax.environments import Action, ActionType, WebTask
from uijax.evaluation import results
from uijax.training import checkpoints, info, resuming, upgrades, workdir

STORED = Path(__file__).with_name("stored")


def each(pattern):
    folders = sorted(STORED.glob(pattern))
    names = [folder.relative_to(STORED).as_posix() for folder in folders]
    return pytest.mark.parametrize("stored", folders, ids=names, indirect=True)


@pytest.fixture
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def test_the_present_versions_are_stored():
    for format_ in (episodes, checkpoints, workdir, experience, results):
        assert (STORED / f"v{format_.FORMAT_VERSION}").is_dir()


@each("v*/run")
@pytest.mark.usefixtures("unoptimised")
def test_a_stored_run_resumes_and_still_plays_well(stored):
    result = uijax.train(stored, total_steps=810)
    assert result.steps >= 810 and result.success == {"click-dialog": 1.0}  # Chance is 1 in 20.


@pytest.mark.slow
@each("v1/run")
@pytest.mark.usefixtures("unoptimised")
@pytest.mark.filterwarnings("ignore:seed-0 is untrained")
def test_a_run_keeps_the_settings_that_its_preset_has_since_dropped(stored, tmp_path):
    def dropped(folder):
        config = workdir.stored_settings(folder)[1]
        return config["dueling"], config["last_try"]

    same = workdir.stored_settings(stored)[1] | {"total_steps": 2, "validation_episodes": 20}
    del same["dueling"], same["last_try"], same["seed"], same["double_q"]
    uijax.train(stored, preset="default", **same)
    assert dropped(stored) == (True, True)

    started = uijax.train(tmp_path / "next", "qweb", **same | {"initial": str(stored)})
    assert dropped(started.workdir) == (True, True) and started.success == {"click-dialog": 1.0}
    with pytest.raises(uijax.UserError, match="dueling is True there and False here"):
        uijax.train(stored, dueling=False)

    shutil.copytree(stored, tmp_path / "grid/old/seed-0")
    grid = uijax.Grid("qweb", "", same, {"old": uijax.Cell({}), "new": uijax.Cell({})})
    for _ in range(2):
        assert uijax.run_grid(grid, tmp_path / "grid", [0], 2)["cells"]["old"]["scores"] == {"0": 1}
    assert dropped(tmp_path / "grid/old/seed-0") == (True, True)
    assert dropped(tmp_path / "grid/new/seed-0") == (False, False)


@each("v2/run")
@pytest.mark.usefixtures("unoptimised")
def test_a_stored_replay_buffer_is_resumed_whole(stored):
    assert replay_size(stored / "replay-0-of-1.npz") == 798
    uijax.train(stored, total_steps=810)
    assert replay_size(stored / "replay-0-of-1.npz") > 798


@each("v*/agents/*")
@pytest.mark.usefixtures("unoptimised")
def test_every_agent_resumes_with_every_stored_array(stored, monkeypatch):
    def contents(tree):
        return {np.asarray(leaf).tobytes() for leaf in jax.tree.leaves(tree)}

    def restore_and_stop(trainer, checkpoint, about, restore=resuming.restore):
        restore(trainer, checkpoint, about)
        raise InterruptedError(resuming.learner_tree(trainer))

    learner = info.latest(stored) / "learner"
    with ocp.StandardCheckpointer() as reader:
        shapes = reader.metadata(learner).item_metadata.tree
        arrays = reader.restore(learner, jax.tree.map(lambda x: np.zeros(x.shape, x.dtype), shapes))
    monkeypatch.setattr(resuming, "restore", restore_and_stop)
    monkeypatch.setattr("uijax.agents.grounding.data.datasets.load", lambda *_: [])
    with pytest.raises(InterruptedError) as stopped:
        uijax.train(stored)
    assert len(contents(arrays)) > 10 and contents(arrays) <= contents(stopped.value.args[0])


@pytest.mark.slow
@each("v[23]/agents/*")
@pytest.mark.usefixtures("unoptimised")
def test_every_agent_goes_on_learning_from_a_stored_run(stored):
    before = info.read_info(info.latest(stored))
    more = {"total_steps": before.steps + 40}
    if before.agent == "digirl":
        more = {"total_episodes": before.config["total_episodes"] + 2}
    replays = {file: replay_size(file) for file in stored.glob("replay-*.npz")}
    uijax.train(stored, **more)
    after = info.read_info(info.latest(stored))
    assert after.updates > before.updates > 0
    assert after.format_version == info.FORMAT_VERSION
    assert all(replay_size(file) > size for file, size in replays.items())


def replay_size(file):
    with np.load(file) as replay:
        return len(replay["priorities"])


@each("v*/taught")
@pytest.mark.usefixtures("unoptimised")
def test_a_stored_taught_policy_is_taught_further(stored):
    def weights():
        return jax.tree.leaves(uijax.load_checkpoint(stored).params)

    first, before = weights(), info.read_info(info.latest(stored))
    job = WebTask("http://127.0.0.1/", "Move.", name="move")  # Without practice it is not opened.
    demonstrations = STORED / "v2/taught-demonstrations"
    result = uijax.teach(job, stored, demonstrations, 0.01, practice=False, episodes=0)
    after = info.read_info(info.latest(stored))
    assert result["demonstrations"] == 2 and after.updates > before.updates
    changes = [np.abs(old - new).max() for old, new in zip(first, weights(), strict=True)]
    assert 0 < max(changes) < 0.05


def test_a_dropped_setting_is_left_out_and_named_if_it_mattered():
    config = registry.preset("qweb")
    assert upgrades.settings({"seed": 1, "double_q": False}, config) == {"seed": 1}
    with pytest.warns(UserWarning, match="trained with double_q=True"):
        assert upgrades.settings({"double_q": True}, config) == {}


def test_numbered_layers_are_read_into_their_names(tmp_path):
    numbered = {
        "LayerNorm_0": np.float32([0]),
        "Dense_0": np.float32([1]),
        "Dense_1": np.float32([2]),
    }
    checkpoints.export(tmp_path / "old", info.Info("mine", {}, {}), {"mine": [numbered]})
    like = {"mine": [dict.fromkeys(("contract", "expand", "norm"), np.float32([9]))]}
    read = checkpoints.restore(tmp_path / "old/params", like)
    assert read == {"mine": [{"norm": 0, "expand": 1, "contract": 2}]}

    subclass = {**numbered, "Dense_2": np.float32([3])}  # A user's, with one more layer.
    checkpoints.export(tmp_path / "more", info.Info("mine", {}, {}), subclass)
    like = dict.fromkeys(("contract", "expand", "norm", "Dense_0"), np.float32([9]))
    read = checkpoints.restore(tmp_path / "more/params", like)
    assert read == {"norm": 0, "expand": 1, "contract": 2, "Dense_0": 3}


@each("v*/agents/digirl/episodes")
def test_a_stored_round_of_digirl_opens_whole(stored, tmp_path):
    played = experience.load(file := stored / "000000.safetensors")
    facts = [(len(e.states), len(e.labels), e.outcome, e.horizon) for e in played]
    assert facts == [(4, 3, 0, 10), (7, 6, 1, 10)]
    experience.save(again := tmp_path / "again.safetensors", played)
    np.testing.assert_equal(*map(safetensors.numpy.load_file, (again, file)))


@each("v*/evaluation")
def test_an_evaluation_replaces_a_stored_one_and_keeps_its_keys_and_columns(stored):
    old = json.loads((stored / "summary.json").read_bytes())
    table = (stored / "episodes.csv").read_text()
    new = uijax.evaluate("random", stored, "click-test", episodes=1)
    assert (stored / "episodes.csv").read_text() == table
    assert old["versions"].keys() <= new["versions"].keys() and "evaluation_seconds" in new
    del old["versions"], old["evaluation_seconds"]
    assert {key: new[key] for key in old} == old


@each("v1/run")
def test_a_checkpoint_keeps_its_version_when_only_its_info_changes(stored):
    about = info.read_info(latest := info.latest(stored))
    about.format_version, about.seconds = info.FORMAT_VERSION, 99.0
    checkpoints.save(stored, about, None, None, keep=1)
    assert (info.read_info(latest).format_version, info.read_info(latest).seconds) == (1, 99)


@each("v*/web-dataset")
def test_a_stored_episode_on_a_web_page_opens_whole(stored):
    (episode,) = [entry.episode for entry in Dataset(stored)]
    assert episode.actions == [
        Action(ActionType.FILL, ref=3, text="Oslo"),
        Action(ActionType.DRAG, ref=3, to=4),
        Action(ActionType.CLICK_ON, ref=9),
        Action(ActionType.FINISH, text="Done"),
    ]
    seen = episode.steps[3].observation
    assert (seen.title, seen.error) == ("Trip", "Element 9 is not on the page.")
    box = next(element for element in seen.elements if element.editable)
    assert (box.role, box.accessible_name, box.value) == ("textbox", "Town", "Oslo")


@each("v*/tabs-dataset")
def test_a_stored_episode_with_tabs_opens_whole(stored):
    (episode,) = [entry.episode for entry in Dataset(stored)]
    assert episode.actions[1:3] == [Action(ActionType.NEW_TAB), Action(ActionType.FOCUS_TAB)]
    assert episode.steps[1].observation.notices == ("Saved",)
    seen = episode.steps[3].observation
    assert [tab.is_active for tab in seen.tabs] == [True, False] and seen.tabs[0].title == "Trips"
    cell = next(element for element in seen.elements if element.test_id == "fare")
    assert (cell.row_header, cell.column_header) == ("Oslo", "Fare")


@each("v*/web-dataset")
def test_a_stored_episode_keeps_its_digest(stored):
    dataset = Dataset(stored)
    digests = [episodes.digest(entry.episode) for entry in dataset]
    assert digests == [entry.digest for entry in dataset.entries()]


@each("v*/dataset")
def test_a_stored_dataset_opens_whole(stored):
    played = [entry.episode for entry in Dataset(stored)]
    assert sorted(episode.task for episode in played) == ["click-test-2"] * 2 + ["login-user"] * 2
    for episode in played:
        first = episode.steps[0].observation
        assert episode.reward == 1 and len(episode.steps) == len(episode.actions) + 1
        assert all(value in first.instruction for _, value in first.fields)
        assert any(element.tag == "button" for element in first.elements)
        assert Image.open(io.BytesIO(first.png)).size == (160, 210)
    batch = next(iter(loading.load(stored, 4)))
    assert {len(array) for array in batch.values()} == {4}
