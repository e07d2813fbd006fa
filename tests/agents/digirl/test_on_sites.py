"""DigiRL with the generalist as its actor."""

import jax
import numpy as np
import pytest

import uijax
from tests.agents.digirl.playing import training_actor
from tests.helpers import skip_or_fail
from uijax.agents import trained
from uijax.agents.digirl import experience, method, networks
from uijax.agents.digirl.config import PRESETS
from uijax.agents.generalist import actions
from uijax.agents.generalist.actions import Choice
from uijax.agents.generalist.labels import Label
from uijax.environments import (
    Action,
    ActionType,
    Element,
    Episode,
    Observation,
    Reset,
    TimeStep,
    VectorEnv,
    runner,
)
from uijax.environments.oracles import OraclePolicy
from uijax.errors import UserError
from uijax.features import padding

CONFIG = PRESETS["sites"]
RESETS = [Reset("sites-login-375", 0), Reset("sites-login-375", 1)]


@pytest.fixture(scope="module")
def made():
    try:
        return networks.make(CONFIG)
    except UserError as error:
        skip_or_fail(str(error))


@pytest.fixture(scope="module")
def env():
    with VectorEnv(1, oracle=True, **CONFIG.env_settings) as env:
        yield env


def log_probs(made, trajectories):
    rows = method.weighted_steps(trajectories)
    assert len(rows) == sum(len(each.labels) for each in trajectories)
    return jax.jit(made.log_prob)(trained.load("generalist").params, padding.stack(rows))


@pytest.mark.parametrize(
    ("choice", "spans", "sources"),
    [
        (Choice(actions.CLICK, 3, first=1, last=2, source=5), [], []),
        (Choice(actions.FILL, 3, first=1, last=2), [(1, 2)], []),
        (Choice(actions.FILL, 3, first=1, last=2, source=5), [], [5]),
        (Choice(actions.DRAG, 3, first=1, last=2, source=5), [], [5]),
    ],
)
def test_a_choice_is_labelled_by_the_heads_that_its_action_uses(choice, spans, sources):
    assert Label.of(choice) == Label(choice.kind, [3], spans, sources)


@pytest.mark.slow
def test_at_no_temperature_it_acts_as_the_generalist_and_knows_its_own_actions(made, env):
    start = trained.load("generalist")
    actor = training_actor(CONFIG, made, start.params, 0.0)
    played = list(runner.play(env, actor.act, RESETS))
    assert [e.actions for e in played] == [
        e.actions for e in runner.play(env, start.policy(), RESETS)
    ]
    own = log_probs(made, [actor.experience(episode).trajectory for episode in played])
    assert np.all((own > -3) & (own <= 1e-5))

    begun = [Episode("", seed, played[0].steps[:1]) for seed in range(8)]
    assert len(set(training_actor(CONFIG, made, start.params, 30.0).act(begun))) > 3


@pytest.mark.slow
def test_it_labels_every_step_of_a_demonstration(made, env):
    shown = [experience.recorded(made, e, 40) for e in runner.play(env, OraclePolicy(), RESETS)]
    assert np.median(log_probs(made, shown)) > -1


@pytest.mark.slow
def test_a_text_that_is_copied_from_a_node_stays_there_beside_a_longer_instruction(made):
    box, code = Element(1, 0, "input_text", 0, 0, 90, 20, 1), Element(2, 0, "p", 0, 30, 90, 20, 1)
    page = box, code._replace(text="X7Q")
    fill = Action(ActionType.FILL, ref=1, text="X7Q")
    rows = [
        made.label(Episode("", 0, [TimeStep(Observation(said, (), page))]), fill)
        for said in ("Type the code.", "Type the code. " * 16)
    ]
    assert len(rows[0]["words"]) < len(rows[1]["words"])
    params, log_prob = trained.load("generalist").params, jax.jit(made.log_prob)
    alone, together = (log_prob(params, padding.stack(each))[0] for each in (rows[:1], rows))
    assert abs(together - alone) < 1e-3


@pytest.mark.slow
def test_a_run_on_sites_changes_the_generalist_and_gives_a_policy(made, tmp_path, one_device):
    brief = dict.fromkeys(("offline_critic_updates", "offline_actor_updates", "batch_size"), 2)
    brief |= {"offline_episodes": 2, "total_episodes": 4, "validation_episodes": 1}
    uijax.train(tmp_path / "run", "digirl", preset="sites", tasks="sites-login-375", **brief)
    first, last = (trained.load(each).params for each in ("generalist", tmp_path / "run"))
    assert jax.tree.structure(first) == jax.tree.structure(last)
    assert not jax.tree.all(jax.tree.map(np.array_equal, first, last))
    summary = uijax.evaluate(tmp_path / "run", tmp_path / "scores", "sites-login-375", 8)
    assert summary["success_rate"] > 0.6
