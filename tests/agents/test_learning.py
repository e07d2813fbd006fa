"""Each trainer, with a tiny network and a fixed seed, learns a task that it fails at first."""

import jax
import pytest

import uijax
from uijax.training import checkpoints

TINY = {"seed": 0, "num_envs": 4, "validation_episodes": 30, "learning_rate": 1e-2}
TINY |= {"width": 16, "layers": 1, "heads": 2, "feed_forward": 16}
# One network for both of CC-Net's tests, so that they share its compiled programs.
CCNET = TINY | {"word_width": 8, "lstm_layers": 0, "max_elements": 6, "actions": "element"}


@pytest.fixture(autouse=True)
def quick_to_compile(one_device):
    """Networks this small spend their time compiling. `one_device` restores the setting."""
    jax.config.update("jax_disable_most_optimizations", True)


def success_before_and_after(folder, agent, task, **settings):
    """On validation seeds, which training never plays."""
    result = uijax.train(folder, agent, tasks=task, **settings)
    _, info = checkpoints.choose(folder)
    return info.history[0]["success"][task], result.success[task]


@pytest.mark.slow
def test_vmpo_learns_from_rewards_alone(tmp_path):
    """The page has two buttons, so a guess wins half of the time."""
    settings = CCNET | {"training": "rl", "total_steps": 400, "batch_size": 4, "episode_steps": 2}
    before, after = success_before_and_after(tmp_path, "ccnet", "click-test-2", **settings)
    assert before < 0.6
    assert after >= 0.9


def test_ccnet_learns_from_demonstrations_alone(tmp_path):
    settings = CCNET | {"training": "cloning", "total_steps": 1920, "oracle_episodes": 12}
    before, after = success_before_and_after(tmp_path, "ccnet", "click-test-2", **settings)
    assert before < 0.6
    assert after >= 0.9


@pytest.mark.slow
def test_the_pointer_agent_learns_to_click_the_button_that_is_named(tmp_path):
    settings = TINY | {"total_steps": 240, "steps_per_update": 2, "batch_tokens": 256}
    settings |= {"table_width": 8, "warmup_updates": 0, "muon": False}
    before, after = success_before_and_after(tmp_path, "pointer", "click-button", **settings)
    assert before < 0.6
    assert after >= 0.85
