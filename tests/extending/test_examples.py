"""The example packages, installed apart from uijax, learn."""

from pathlib import Path

import jax
import pytest

import uijax
from tests.agents.test_learning import CCNET, success_before_and_after
from tests.extending.conftest import PACKAGES
from tests.test_public_api import private_names
from uijax.agents import registry
from uijax.errors import UserError


@pytest.fixture(autouse=True)
def quick_to_compile(one_device):
    jax.config.update("jax_disable_most_optimizations", True)


@pytest.mark.parametrize("package", PACKAGES, ids=lambda folder: folder.name)
def test_an_example_is_short_and_uses_only_the_public_api(package):
    source = "".join(file.read_text("utf-8") for file in package.glob("*.py"))
    assert private_names(source) == set()
    assert 0 < source.count("\n") < (40 if package.name == "ccnet_mixer" else 200)


@pytest.mark.slow
def test_ppo_learns_and_its_checkpoints_open_as_a_plug_ins_do():
    uijax.train("run", "uijax_ppo", total_steps=1_100, validation_episodes=10)
    registry._named.clear()
    summary = uijax.evaluate("run", "out", episodes=30, baseline=False)
    assert min(task["success_rate"] for task in summary["tasks"].values()) > 0.8


@pytest.mark.slow
def test_ccnet_clones_with_another_torso():
    settings = CCNET | {"training": "cloning", "total_steps": 1920, "oracle_episodes": 12}
    before, after = success_before_and_after(
        Path("run"), "uijax_ccnet_mixer", "click-test-2", **settings
    )
    assert before < 0.6 and after >= 0.9
    torso = uijax.load_checkpoint("run").params["params"]["transformer"]
    assert "Dense_3" in torso and "block_0" not in torso
    registry._named.clear()
    with pytest.raises(UserError, match="'ccnet_mixer', which is not built in"):
        uijax.load_checkpoint("run")


@pytest.mark.slow
def test_qweb_learns_in_an_environment_with_no_browser(monkeypatch):
    monkeypatch.delattr("uijax.environments.VectorEnv.__init__")
    toy = {"env": "uijax_toy:kiosks", "tasks": "uijax_toy:TASKS"}
    uijax.train("run", "qweb", total_steps=4_000, validate_every=1_000, stop_at=1.0, **toy)
    summary = uijax.evaluate("run", "out", **toy)
    assert summary["success_rate"] > 0.9 and summary["random"]["success_rate"] < 0.2
