import functools

import jax
import numpy as np
import pytest

from uijax.agents import registry
from uijax.agents.common import learning
from uijax.agents.digirl.config import PRESETS
from uijax.agents.generalist import acting, actions, examples, features, labels, losses
from uijax.agents.generalist.teaching import cloning
from uijax.agents.generalist.teaching.reinforcing import Critic, Filters, Vmpo
from uijax.features import padding

# With a width of 8, whether V-MPO tells two buttons apart depends on the seed.
SMALL = registry.preset("generalist").override(
    {"width": 32, "feed_forward": 32, "layers": 1, "heads": 1}
)


def step(state, clicked=1):
    """A page of three buttons that differs for each `state`, and a click on one of them."""
    page, rng = features.blank(), np.random.default_rng(state)
    page["tags"][:4], page["segments"][:3] = 2, 1
    for name in ("node_features", "context"):
        page[name][:] = rng.random(page[name].shape) < 0.3
    label = labels.Label(actions.CLICK, [clicked])
    clause = page["segments"] > 0
    return page | examples.targets([label], clause, np.arange(4), examples.sizes_of(page))


def test_the_critic_learns_each_states_mean_return():
    critic, steps = Critic(PRESETS["default"], 0), [step(0), step(1), step(2)]
    for episode in range(20):
        critic.learn(steps, np.array([0, episode % 2, 1.0]))
    np.testing.assert_allclose(critic.values(steps), [0, 0.5, 1], atol=0.15)


def test_the_filters_keep_the_steps_that_mattered_of_a_rare_success():
    filters, (easy, hard, lost, found) = Filters(0), map(step, range(4))
    for _ in range(6):
        assert not filters.kept([hard, lost], False).any()
        filters.kept([easy], True)
        filters.kept([hard, found], True)
    assert not filters.kept([easy], True).any()
    # Its first step leads to where it has always failed.
    assert filters.kept([hard, lost, hard, found, found], True).tolist()[:3] == [False, True, True]


@pytest.mark.slow
@pytest.mark.usefixtures("unoptimised")
def test_vmpo_moves_the_policy_to_the_click_that_won():
    params, vmpo = acting.initial_params(SMALL), Vmpo(SMALL, 0)
    assert vmpo.gradients(params) == []
    won, lost = step(0, clicked=1), step(0, clicked=2)
    for _ in range(4):
        vmpo.add([won], True, params)
        vmpo.add([lost], False, params)
    network = acting.make_network(SMALL)
    for _ in range(60):
        (gradients,) = vmpo.gradients(params)
        params = jax.tree.map(lambda p, g: np.asarray(p) - 0.03 * np.asarray(g), params, gradients)
    assert vmpo.metrics["vmpo/kl"] > 0
    evaluate = jax.jit(functools.partial(losses.evaluate, network))
    winning, losing = evaluate(params, padding.stack([won, lost])).probability
    assert winning > 3 * losing


@pytest.mark.slow
@pytest.mark.usefixtures("unoptimised")
def test_the_divergence_from_a_teacher_is_its_kl_on_moves_and_zero_from_itself():
    network, params = acting.make_network(SMALL), acting.initial_params(SMALL)
    other, batch = jax.tree.map(np.array, params), padding.stack([step(0), step(1)])
    head = other["params"]["move_head"]
    head["bias"][actions.CLICK] += 1  # Clicks become e times as likely as other moves.

    @jax.jit
    def measured(params, teacher, batch):
        moves = losses.evaluate(network, teacher, batch).move_log_probs.reshape(
            2, -1, len(actions.KINDS)
        )
        return losses.kl_divergence(network, params, teacher, batch), moves[..., actions.CLICK]

    assert not measured(params, params, batch)[0].any()
    found, clicks = measured(other, params, batch)
    share = np.exp(clicks).sum(1)
    np.testing.assert_allclose(found, np.log(1 + (np.e - 1) * share) - share, atol=1e-5)


def test_cloning_sums_the_gradients_decays_to_the_start_and_moves_a_share_of_the_way():
    settings = {"learning_rate": 0.1, "warmup_updates": 0, "weight_decay": 0.0, "muon": False}
    objective = learning.Objective(None, SMALL.override(settings))
    state = learning.initial_state({"w": np.ones(1, np.float32)}, objective)
    gradients = [{"w": np.float32([-1.0])}, {"w": np.float32([1.5])}]
    start = {"w": np.zeros(1, np.float32)}
    state, metrics = cloning.update(
        state, gradients, start, l2_sp_rate=0.5, rate_share=0.2, objective=objective
    )
    # Adam's first step has the size of its rate: from 1 to 0.9, which then decays to 0.45.
    assert state.params["w"][0] == pytest.approx(1 + 0.2 * (0.45 - 1), rel=1e-4)
    assert metrics["gradient_norm"] == pytest.approx(0.5) and state.updates == 1
