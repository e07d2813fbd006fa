"""DigiRL's equations by hand, and its stages on the simulated phone."""

import functools

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest

import uijax
from tests.agents.digirl.playing import training_actor
from uijax.agents import TrainState
from uijax.agents.digirl import actor_critic, method, networks
from uijax.agents.digirl.config import PRESETS, Config
from uijax.environments import Reset, VectorEnv, resolve_tasks, runner
from uijax.errors import UserError
from uijax.features import padding
from uijax.training import checkpoints, mesh

CODE, PAPER = Config(), Config(step_filter="paper")


@pytest.mark.parametrize(
    ("outcome", "left", "before", "after", "paper", "kept_at_10_and_20", "code", "kept"),
    [
        (1, 0, 0.7, 0.9, 1.0, [1, 1], 2.15, 1),
        (1, 2, 0.6, 0.35, 0.0625, [0, 1], -0.05, 0),
        (1, 6, 0.4, 0.4, 0.015625, [0, 0], -0.034375, 0),
        (0, 3, 0.2, 0.28, 0.08, [0, 1], 0.03, 1),
    ],
)
def test_the_step_advantage(outcome, left, before, after, paper, kept_at_10_and_20, code, kept):
    values = np.array([before, after, *[0.5] * left])
    by_paper, by_code = (method.step_advantages(outcome, values, c)[:1] for c in (PAPER, CODE))
    assert (*by_paper, *by_code) == pytest.approx((paper, code))
    assert [method.step_weights(by_paper, h, PAPER)[0] for h in (10, 20)] == kept_at_10_and_20
    assert method.step_weights(by_code, 10, CODE) == kept


def test_plain_awrs_weights():
    config = Config(step_filter="monte_carlo", awr_temperature=0.1)
    advantages = method.step_advantages(1, np.array([0.9, 0.0, 0.3]), config)
    assert method.step_weights(advantages, 10, config) == pytest.approx([np.e, 20])


def test_the_instruction_filter():
    def kept(outcomes, values, **settings):
        config = Config(top_share=0.3).override(settings)
        return method.keep_episodes(np.array(outcomes), np.array(values), config).tolist()

    assert kept([1, 1, 0], [0.8, 0.1, 0.01]) == [False, True, False]  # The paper's illustration.
    assert kept([1, 1, 1, 0], [0.1, 0.1, 0.1, 0.1]) == [True, True, True, False]
    assert kept([0, 0, 0], [0.8, 0.1, 0.5]) == [False] * 3
    assert kept([0, 0, 0], [0.8, 0.1, 0.5], only_successes=False) == [False, True, False]


def test_the_losses_by_hand():
    def given(outputs, _):
        return outputs

    logits = jnp.log(jnp.array([[3.0, 1.0], [1 / 3, 1 / 4]]))  # 3/4 and 1/2, 1/4 and 1/5.
    batch = {"outcome": jnp.array([1.0, 0.0]), "weight": jnp.array([2.0, 0.0])}
    expected = -np.log([3 / 4, 1 / 2, 3 / 4, 4 / 5]).mean()
    assert method.critic_loss(logits, batch, given, "cross_entropy") == pytest.approx(expected)
    np.testing.assert_allclose(
        method.value(logits, batch, given, "cross_entropy"), [0.5, 0.2], 1e-6
    )
    outputs = jnp.array([[0.5, 1.0], [-0.5, 1.0]])
    assert method.critic_loss(outputs, batch, given, "squared_error") == pytest.approx(1.5 / 4)
    assert method.value(outputs, batch, given, "squared_error").tolist() == [0.5, 0]
    assert method.actor_loss(jnp.array([-0.3, -9.0]), batch, given) == pytest.approx(0.3)


def test_four_devices_and_two_accumulated_batches_equal_one_batch():
    loss = functools.partial(method.actor_loss, log_prob=lambda w, b: -jnp.square(b["x"] @ w))
    batch = {"x": np.random.default_rng(0).normal(size=(8, 3)), "weight": np.arange(8.0)}

    def trained(halves, compile_):
        optimizer = method.make_optimizer(0.1, Config(accumulate=len(halves)))
        state = TrainState.create(jnp.ones(3), optimizer)
        update = compile_(functools.partial(method.update, loss=loss, optimizer=optimizer))
        for half in halves * 3:
            state, _ = update(state, {name: array[half] for name, array in batch.items()})
        return np.asarray(state.params)

    split = trained([slice(4), slice(4, 8)], lambda update: mesh.shard_update(update, 4))
    np.testing.assert_allclose(split, trained([slice(8)], jax.jit), 1e-5)


class Bandit:
    """Networks whose state is a number, with a table for each of the three."""

    def initial_params(self):
        return jnp.zeros((4, 2))

    def critics(self):
        return (networks.Critic(lambda table, batch: table[batch["s"]], jnp.zeros((4, 1))),) * 2

    def log_prob(self, table, batch):
        return jax.nn.log_softmax(table)[batch["s"], batch["a"]]


def trajectory(states, actions, outcome):
    arrays = [{"s": np.array(s)} for s in states], [{"a": np.array(a)} for a in actions]
    return method.Trajectory(*arrays, outcome, 10)


@pytest.mark.parametrize(("steps", "lengths"), [(4, [4]), (5, [3, 4]), (99, [2, 3, 4])])
def test_the_buffer_holds_the_fewest_last_episodes_that_fill_it(steps, lengths):
    episodes = [trajectory([0] * (n + 1), [0] * n, 1.0) for n in (2, 3, 4)]
    assert [len(episode.labels) for episode in method.latest(episodes, steps)] == lengths


@pytest.mark.parametrize(("name", "idles"), [("digirl", False), ("filtered_bc", True)])
def test_the_step_filter_drops_the_idling_that_filtered_bc_clones(name, idles, one_device):
    # In state 0, action 0 changes nothing. Action 1 leads to state 1, where success is likelier.
    won = trajectory([0] * 9 + [1] * 6 + [2], [0] * 8 + [1] * 7, 1.0)
    lost = trajectory([0] * 16, [0] * 15, 0.0)
    config = Config(method=name, learning_rate=0.05, critic_learning_rate=0.1, batch_size=8)
    made, rng = actor_critic.ActorCritic(config, Bandit()), np.random.default_rng(0)
    updates, metrics = method.learn_round(made, [lost, lost], config, rng, offline=False)
    assert (updates, metrics["kept/episodes"], metrics["kept/steps"]) == (0, 0, 0)
    assert not np.any(made.actor.state.params)
    _, metrics = method.learn_round(made, [won, lost], config, rng, offline=True)
    assert metrics["kept/episodes"] == 0.5
    assert metrics["kept/steps"] == pytest.approx(1 if idles else 6 / 15)
    assert (made.actor.state.params[0].argmax() == 0) == idles


@pytest.mark.slow
def test_a_resumed_run_equals_an_unbroken_one(tmp_path, one_device):
    settings = {"tasks": "phone.train.open.01,phone.train.shop1.01", "num_envs": 1}
    settings |= {"offline_episodes": 4, "round_episodes": 4, "batch_size": 4, "buffer_steps": 30}
    settings |= {"offline_actor_updates": 2, "offline_critic_updates": 2, "actor_updates": 2}
    uijax.train(tmp_path / "whole", "digirl", total_episodes=12, **settings)
    uijax.train(tmp_path / "parts", "digirl", total_episodes=8, **settings)
    uijax.train(tmp_path / "parts", total_episodes=12)
    like = networks.make(CODE).initial_params()
    whole, parts = (max(checkpoints.saved(tmp_path / n).items())[1] for n in ("whole", "parts"))
    chex.assert_trees_all_equal(*(checkpoints.restore(c / "params", like) for c in (whole, parts)))
    assert checkpoints.read_info(parts).updates == 6
    (tmp_path / "parts/episodes/000001.safetensors").unlink()
    with pytest.raises(UserError, match="cannot resume without its episodes"):
        uijax.train(tmp_path / "parts", total_episodes=16)


@pytest.mark.slow
def test_the_pointer_agent_gives_log_probabilities_of_what_it_draws(one_device):
    from uijax.agents import trained

    config = PRESETS["miniwob"].override({"batch_size": 2, "learning_rate": 1e-4})
    made, params = networks.make(config), trained.load("pointer-miniwob").params
    actor = training_actor(config, made, params, 1.0)
    with VectorEnv(1, **config.env_settings) as env:
        (episode,) = runner.play(env, actor.act, [Reset("enter-text", 0)])
    kept = actor.experience(episode).trajectory
    rows = method.weighted_steps([kept])
    log_probs = jax.jit(made.log_prob)(params, padding.stack(rows))
    assert kept.outcome == 1
    assert np.all((log_probs > -3) & (log_probs <= 1e-5))


@pytest.mark.parametrize(
    ("preset", "actions", "reads"),
    [
        ("default", "phone", (True, False, False)),
        ("pixels", "phone", (True, False, False)),
        ("miniwob", "mouse", (False, True, False)),
        ("sites", "web", (False, True, True)),
    ],
)
def test_an_actor_tells_evaluation_its_actions_and_what_it_reads(preset, actions, reads):
    actor = networks.Actor(PRESETS[preset], None, networks=object())
    assert actor.action_set == actions
    assert (actor.pixels, actor.complete_dom, actor.accessibility) == reads


def test_the_shipped_policy_does_most_unseen_instructions(tmp_path, one_device):
    tasks = resolve_tasks("phone_test")[::4]
    summary = uijax.evaluate("digirl-phone", tmp_path, tasks, 1, num_envs=4, baseline=False)
    assert summary["success_rate"] > 0.7


@pytest.mark.slow
def test_it_learns_on_the_phone(tmp_path, one_device):
    uijax.train(tmp_path, "digirl", total_episodes=1024, validation_tasks=50)
    first, *_, last = (at["success"].values() for at in checkpoints.choose(tmp_path)[1].history)
    assert sum(last) > sum(first) + 10
