"""What an earlier release wrote still opens. Never write these files again: add a new version.

Version 1 was made with:

    uijax collect --policy=oracle --tasks=click-test-2,login-user --episodes=2 --pixels \
      --output=dataset
    uijax train --agent=qweb --tasks=click-dialog --workdir=run --vocabulary_size=64 \
      --word_width=4 --hidden_width=8 --lstm_width=4 --total_steps=800 --min_replay=64 \
      --num_envs=2 --validation_episodes=20 --keep_checkpoints=1
    uijax evaluate --policy=random --tasks=click-test --episodes=1 --output=evaluation
"""

import io
import shutil
from pathlib import Path

import pytest
from PIL import Image

import uijax
from uijax.data import episodes, loading
from uijax.data.datasets import Dataset
from uijax.training import checkpoints, workdir

STORED = Path(__file__).with_name("stored")


@pytest.fixture(params=sorted(STORED.glob("v*")), ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def test_the_present_versions_are_stored():
    for format_ in (episodes, checkpoints, workdir):
        assert (STORED / f"v{format_.FORMAT_VERSION}").is_dir()


@pytest.mark.usefixtures("unoptimised")
def test_a_stored_run_resumes_and_still_plays_well(stored):
    result = uijax.train(stored / "run", total_steps=810)
    assert result.steps >= 810 and result.success == {"click-dialog": 1.0}  # Chance is 1 in 20.


def test_a_stored_dataset_opens_whole(stored):
    played = [each.episode for each in Dataset(stored / "dataset")]
    assert sorted(each.task for each in played) == ["click-test-2"] * 2 + ["login-user"] * 2
    for episode in played:
        first = episode.steps[0].observation
        assert episode.reward == 1 and len(episode.steps) == len(episode.actions) + 1
        assert all(value in first.instruction for _, value in first.fields)
        assert any(element.tag == "button" for element in first.elements)
        assert Image.open(io.BytesIO(first.png)).size == (160, 210)
    batch = next(iter(loading.load(stored / "dataset", 4)))
    assert {len(array) for array in batch.values()} == {4}
