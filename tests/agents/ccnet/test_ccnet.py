"""CC-Net's network and update, on real episodes and by hand."""

import dataclasses
import functools
import math
import re

import chex
import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import pytest

import uijax
from tests.helpers import A
from uijax.agents import registry
from uijax.agents.ccnet import acting, agent, demonstrations, speedups, staging
from uijax.agents.ccnet.experience import cut_unrolls, with_rewards
from uijax.agents.ccnet.likelihood import Likelihood
from uijax.agents.common import learning, vmpo
from uijax.benchmark import flops
from uijax.environments import Action, Reset, VectorEnv, runner
from uijax.environments.oracles import OraclePolicy
from uijax.features import ccnet as ccnet_features
from uijax.features import padding
from uijax.networks import ccnet
from uijax.networks.action_heads import Heads
from uijax.networks.ccnet.paper import PaperCCNet, ResidualLSTM
from uijax.training import checkpoints, mesh

pytestmark = pytest.mark.usefixtures("unoptimised")
TINY = registry.preset("ccnet").override(
    {"width": 16, "word_width": 8, "layers": 1, "feed_forward": 16, "channels": "2,2,2,4"}
)
PAPER = agent.make_objective(registry.preset("ccnet", "paper")).rl


@pytest.fixture(scope="module")
def episodes():
    """Two of each task, by task."""
    tasks = ["login-user", "click-checkboxes", "click-test"]
    with VectorEnv(2, oracle=True, pixels=True) as env:
        played = list(
            runner.play(env, OraclePolicy(), [Reset(t, s) for t in tasks for s in (1, 2)])
        )
    return {
        task: sorted((e for e in played if e.task == task), key=lambda e: e.seed) for task in tasks
    }


def shown(config, episodes, rows, length):
    """Unrolls that run through these episodes again and again."""
    parts = [acting.make_featurizer(config)(episode) for episode in episodes]
    joined = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    places = np.arange(rows * length).reshape(rows, length) % len(joined["valid"])
    unrolls = {name: array[places] for name, array in joined.items()}
    return unrolls | {"memory": acting.blank_memory(config, rows)}


def played(config, params, episodes, rows, length):
    actor, steps = acting.Actor(config, params, keep_steps=True), []
    for episode in episodes:
        growing = type(episode)(episode.task, episode.seed, episode.steps[:1])
        for action, step in zip(episode.actions, episode.steps[1:], strict=True):
            actor([growing])
            growing.actions.append(action)
            growing.steps.append(step)
        steps += with_rewards(growing, actor.trajectories[growing])
    return cut_unrolls(steps * (rows * length), rows, length)


def start(config):
    objective = agent.make_objective(config)
    return objective, jax.jit(
        lambda: learning.initial_state(acting.initial_params(config), objective)
    )()


@pytest.fixture(scope="module")
def tiny():
    return start(TINY)


def test_the_specifications_vmpo_vector():
    loss, parts = vmpo.policy_loss(
        jnp.log(jnp.array([[0.5, 0.25, 0.2, 0.1]])),
        jnp.array([[1.0, 0, -1, 2]]),
        jnp.full((1, 4), 0.05),
        vmpo.initial_duals(PAPER),
        PAPER,
    )
    np.testing.assert_allclose(parts.normalized_weights, [[0.26894, 0, 0, 0.73106]], atol=1e-5)
    assert parts.policy_loss.mean() == pytest.approx(1.86974, abs=1e-5)
    assert parts.temperature_loss.mean() == pytest.approx(1.82011, abs=1e-5)
    assert loss == pytest.approx(4.18986, abs=1e-5)


def test_returns_stop_at_an_episodes_end_and_only_the_value_loss_trains_the_value():
    settings = dataclasses.replace(PAPER, kl=lambda p, q: jnp.zeros((1, 4)))
    unrolls = {"is_first": np.array([[1, 0, 1, 0]]), "reward": np.array([[0, 1.0, 0, 9]])}

    def loss(value):
        output = ccnet.Output(None, None, jnp.zeros((1, 4)), value, None)
        return vmpo.loss(output, unrolls | {"target_logits": None}, vmpo.Duals(1.0, 5.0), settings)

    gradient, metrics = jax.grad(loss, has_aux=True)(jnp.array([[0.5, 0.5, 0, 2]]))
    errors = np.array([0.5 - 0.9, 0.5 - 1, 0 - 0.9 * 2])
    assert metrics["loss/value"] == pytest.approx((errors**2).mean() / 2)
    np.testing.assert_allclose(gradient, [[*errors / 3, 0]], atol=1e-6)


def test_a_heads_kl_counts_as_often_as_the_target_uses_it():
    even, leaning = jnp.zeros((1, 1, 2)), jnp.log(jnp.array([[[0.25, 0.75]]]))
    uses = (True, True, False, False, False), (False, False, True, False, False)
    p = Heads(leaning, *[even] * 5)
    each = 0.5 * math.log(0.5 / 0.25) + 0.5 * math.log(0.5 / 0.75)
    kl = ccnet.kl_divergence(uses, p, Heads(*[leaning] * 6))
    assert kl[0, 0] == pytest.approx(0.25 * 2 * each + 0.75 * each, abs=1e-6)


def test_stepping_equals_unrolling_across_episode_ends(episodes, tiny):
    objective, state = tiny
    unrolls = played(TINY, state.params, episodes["login-user"] + episodes["click-test"], 3, 4)
    assert unrolls["is_first"][:, 1:].any()
    assert unrolls["memory"][1].any()
    logits = jax.jit(objective.evaluate)(state.params, unrolls).logits
    chex.assert_trees_all_close(logits, unrolls["target_logits"], atol=1e-5)


@pytest.mark.slow
def test_padding_changes_neither_loss_nor_gradient_and_unused_heads_get_none(episodes, tiny):
    objective, state = tiny
    tight = shown(TINY, episodes["click-checkboxes"], 2, 3)
    padded, rng = dict(tight), np.random.default_rng(0)
    for name in ("element_words", "element_boxes", "element_flags", "fields"):
        shape = list(tight[name].shape)
        shape[2] += 5
        padded[name] = padding.stack_padded(list(tight[name]), tuple(shape))
    padded["element_boxes"][:, :, -5:] = rng.random((2, 3, 5, 4))
    for name in padded.keys() - {"memory"}:
        padded[name] = np.concatenate([padded[name], padded[name][::-1]], axis=1)
    padded["valid"][:, 3:] = False

    measure = jax.jit(
        jax.value_and_grad(lambda *each: learning.loss(*each, objective=objective)[0])
    )
    first, second = (measure((state.params, None), learning.Batch(b)) for b in (tight, padded))
    chex.assert_trees_all_close(first, second, atol=1e-5)
    gradients = first[1][0]["params"]
    moved = {name for name in gradients if any(x.any() for x in jax.tree.leaves(gradients[name]))}
    assert gradients.keys() - moved == {"key", "field", "field_keys", "value"}


@pytest.mark.slow
def test_four_devices_equal_one_and_another_task_compiles_nothing(episodes, tiny):
    objective, state = tiny
    batches = [
        learning.Batch(shown(TINY, some, 4, 3), played(TINY, state.params, some, 4, 3))
        for some in episodes.values()
    ]
    assert jax.device_count() == 4

    def update(state, batch):
        return learning.update(state, batch, objective=objective)

    chex.clear_trace_counter()
    sharded = mesh.shard_update(chex.assert_max_traces(update, n=1), 4)
    now = jax.device_put(state, mesh.replicated())
    four, one = sharded(now, batches[0]), jax.jit(update)(state, batches[0])
    chex.assert_trees_all_close(four[1], one[1], atol=1e-5)
    chex.assert_trees_all_close(four[0].opt_state, one[0].opt_state, atol=1e-5)

    for batch in (batches * 2)[: TINY.target_period]:
        chex.assert_trees_all_equal(now.target_params, state.params)
        now, _ = sharded(now, batch)
    chex.assert_trees_all_equal(now.target_params, now.params)
    assert now.extra.eta != state.extra.eta
    assert now.extra.alpha < state.extra.alpha


@pytest.mark.slow
def test_the_paper_preset_has_the_published_shapes_and_takes_real_steps(episodes, one_device):
    config = registry.preset("ccnet", "paper").override({"warmup_updates": 20})
    objective, state = start(config)
    params = state.params["params"]
    assert params["language"]["words"]["embedding"].shape == (1370, 64)
    assert params["cells"].shape == (14 * 11, 512)
    assert len([name for name in params["transformer"] if name.startswith("block")]) == 8
    assert (1536 + 64, 512) in [leaf.shape for leaf in jax.tree.leaves(params)]

    some = episodes["login-user"][:1]
    batch = learning.Batch(shown(config, some, 1, 2), played(config, state.params, some, 1, 2))
    assert batch.demonstrations["frame"].shape == (1, 2, 220, 165, 3)
    assert batch.experience["memory"].shape == (1, 2, 2, 512)
    assert [x.shape[-1] for x in batch.experience["target_logits"][:5]] == [10, 51, 51, 104, 20]
    update, losses = (
        jax.jit(functools.partial(learning.update, objective=objective), donate_argnums=0),
        [],
    )
    for _ in range(3):
        state, metrics = update(state, batch)
        losses.append(metrics["loss/cloning"])
    assert losses[0] > losses[1] > losses[2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "blind_to"),
    [({"dom": False, "pixels": True}, "element_boxes"), ({"lstm_layers": 0}, "memory")],
)
def test_an_ablated_input_changes_nothing(episodes, tiny, setting, blind_to):
    for config, blind in ((TINY.override(setting), True), (TINY, False)):
        objective, state = start(config) if blind else tiny
        unrolls = shown(config, episodes["login-user"], 2, 2)
        other = unrolls | {blind_to: unrolls[blind_to] + 0.3}
        evaluate = jax.jit(objective.evaluate)
        first, second = (evaluate(state.params, each).log_prob for each in (unrolls, other))
        assert np.array_equal(first, second) == blind


def test_each_action_set_keeps_the_labels_that_it_can_express(episodes):
    episode = episodes["login-user"][0]

    def labels(**settings):
        featurizer = ccnet_features.DomArrays(**settings)
        made = featurizer(episode)
        rows = zip(made["action"].tolist(), made["valid"], episode.steps, strict=False)
        return [featurizer.action(row, step.observation) for row, valid, step in rows if valid]

    assert labels() == labels(actions="both") == [a._replace(ref=0) for a in episode.actions]
    name, password = (value[0] for _, value in episode.observation.fields)
    assert [action.key for action in labels(task_fields=False)] == ["", name, "", password, ""]
    assert labels(actions="element") == [
        Action(A.CLICK_ELEMENT, ref=a.ref) if a.type == A.CLICK else a for a in episode.actions
    ]


@pytest.mark.slow
def test_the_departures_step_as_they_unroll_and_aim_only_with_the_mouse(episodes):
    departures = {"tied_words": True, "cursor_attention": True, "aim_weight": 1.0}
    departures |= {"layout_bias": True, "key_attention": True, "element_colors": True}
    config = TINY.override(departures | {"pixels": True, "frame_shrink": 3, "lstm_layers": 0})
    params, evaluate = acting.initial_params(config), jax.jit(agent.make_objective(config).evaluate)
    unrolls = played(config, params, episodes["login-user"], 2, 3)
    output = evaluate(params, unrolls)
    chex.assert_trees_all_close(output.logits, unrolls["target_logits"], atol=1e-4)
    chosen = Heads(*np.moveaxis(output.action, -1, 0))
    uses = np.array(acting.make_featurizer(config).uses)[chosen.type]
    np.testing.assert_array_equal(output.auxiliary < -1e-3, uses[..., 0])

    # The auxiliary term is no part of the action's log-probability.
    of_heads = [
        np.take_along_axis(jax.nn.log_softmax(logits), choice[..., None], -1)
        for logits, choice in zip(output.logits, chosen, strict=True)
    ]
    expected = of_heads[0][..., 0] + np.where(uses, np.concatenate(of_heads[1:], -1), 0).sum(-1)
    np.testing.assert_allclose(output.log_prob, expected, atol=1e-4)


def test_with_every_switch_off_it_is_the_papers_network(episodes, tiny):
    objective, state = tiny
    usual = acting.make_network(TINY)
    fields = {field.name for field in dataclasses.fields(PaperCCNet)} - {"parent", "name"}
    paper = PaperCCNet(**{name: getattr(usual, name) for name in fields})
    unrolls = shown(TINY, episodes["login-user"], 2, 2)
    chex.assert_trees_all_equal(
        jax.jit(functools.partial(acting.evaluate, paper))(state.params, unrolls),
        jax.jit(objective.evaluate)(state.params, unrolls),
    )


def test_a_subclass_takes_the_usual_networks_attributes_and_weights():
    class Mine(ccnet.CCNet):
        def __call__(self, inputs, memory, keys=None):
            output = super().__call__(inputs, memory, keys)
            return output._replace(value=-output.value)

    def network(config, usual):
        return Mine(
            **{field.name: getattr(usual, field.name) for field in dataclasses.fields(usual)}
        )

    usual = uijax.agents.get("ccnet")
    configs = [each.preset("miniwob") for each in (usual, usual.variant("mine", network=network))]
    shapes = [jax.eval_shape(functools.partial(acting.initial_params, c)) for c in configs]
    assert isinstance(acting.make_network(configs[1]), Mine)
    assert shapes[0] == shapes[1]
    assert not re.search(r"[A-Z]\w+_\d", str(jax.tree.structure(shapes[0])))  # Such as Dense_0.


def test_inputs_that_disagree_on_their_shape_are_refused(episodes, tiny):
    objective, state = tiny
    unrolls = shown(TINY, episodes["login-user"], 2, 2)
    unrolls["element_flags"] = unrolls["element_flags"][..., :1]  # It would broadcast.
    with pytest.raises(AssertionError, match="assert_shape"):
        jax.eval_shape(objective.evaluate, state.params, unrolls)


@pytest.mark.slow
def test_tied_words_learn_to_find_a_link(tmp_path, one_device):
    settings = {"training": "cloning", "oracle_episodes": 1000, "num_envs": 4}
    settings |= {"tied_words": True, "cursor_attention": True, "total_steps": 20_000}
    result = uijax.train(tmp_path, "ccnet", tasks="click-link", **settings)
    assert result.success["click-link"] >= 0.85


@pytest.mark.slow
def test_the_likelihood_in_batches_is_that_of_one_long_unroll(episodes, tiny, one_device):
    objective, state = tiny
    whole = shown(TINY, episodes["login-user"], 2, 6)
    whole["valid"][0, 1:3] = False
    expected = np.asarray(jax.jit(objective.evaluate)(state.params, whole).log_prob)[whole["valid"]]
    halves = [{name: x[:, at : at + 3] for name, x in whole.items()} for at in (0, 3, 0)]
    config = TINY.override({"batch_size": 2, "likelihood_batches": 2})
    found = Likelihood(config, {"shown": halves})(state.params)
    assert found == {"shown": pytest.approx(expected.mean(), abs=1e-5)}


@pytest.mark.slow
def test_a_grid_shows_that_few_demonstrations_are_overfitted(tmp_path, one_device):
    settings = {"tasks": "click-button", "oracle_episodes": 200, "total_steps": 6400}
    settings |= {"lstm_layers": 0, "layers": 1, "likelihood_batches": 2, "num_envs": 4}
    grid = uijax.run_grid("ccnet-data", tmp_path, [0], 2, ["cloning-0.1"], **settings)
    measures = grid["cells"]["cloning-0.1"]["measures"]
    assert measures["log_prob/training"]["0"] > -1 > -4 > measures["log_prob/held_out"]["0"]


def test_without_fields_the_oracle_types_each_key():
    with VectorEnv(1, oracle=True) as env:
        (episode,) = runner.play(env, demonstrations._typing_by_keys, [Reset("enter-text", 0)])
    assert episode.outcome == "success"
    assert [action.key for action in episode.actions] == ["", *"Agustina", ""]


@pytest.mark.slow
def test_cloning_alone_learns_a_task(tmp_path, one_device):
    settings = {"training": "cloning", "oracle_episodes": 30, "lstm_layers": 0, "layers": 1}
    result = uijax.train(tmp_path, "ccnet", tasks="click-collapsible", total_steps=4800, **settings)
    _, info = checkpoints.choose(tmp_path)
    assert result.success["click-collapsible"] >= 0.9
    assert info.history[0]["success"]["click-collapsible"] < 0.5


@pytest.mark.slow
def test_a_deduplicated_batch_has_the_same_loss_and_gradient(episodes, one_device):
    config = TINY.override({"training": "cloning", "actions": "both"})
    params, objective = acting.initial_params(config), agent.make_objective(config)
    both = episodes["login-user"] + episodes["click-checkboxes"]
    batch = learning.Batch(shown(config, both, 4, 5))
    deduplicated = speedups.deduplicate(batch)
    assert len(deduplicated.demonstrations["distinct_strings"]) == 4 * 5 * (16 + 4) // 3

    def gradient(objective):
        return jax.jit(
            jax.value_and_grad(lambda *given: learning.loss(*given, objective=objective)[0])
        )

    def work(objective):
        return lambda *given: flops.count(gradient(objective).trace(*given).jaxpr.jaxpr)

    given = (params, None), batch
    chex.assert_trees_all_close(
        speedups.with_deduplication(config, objective, gradient)(*given),
        gradient(objective)(*given),
        atol=2e-5,
    )
    less_work = speedups.with_deduplication(config, objective, work)(*given)
    assert less_work < 0.8 * work(objective)(*given)
    crowded = config.override({"max_elements": 2})
    assert speedups.deduplicate(learning.Batch(shown(crowded, both, 4, 5))) is None


@pytest.mark.slow
def test_stages_give_the_gradient_of_the_whole_batch(episodes, monkeypatch):
    few = {"_FIELDS": 3, "_INSTRUCTIONS": 2, "_TEXTS": 3, "_FRAMES": 4, "_TOKENS": 90}
    for name, count in few.items():
        monkeypatch.setattr(staging, name, count)
    settings = {"tied_words": True, "cursor_attention": True, "aim_weight": 1.0, "pixels": True}
    settings |= {"layout_bias": True, "key_attention": True, "element_colors": True}
    settings |= {"frame_shrink": 4, "page_sizes": "4", "lstm_layers": 1, "batch_size": 3}
    config = TINY.override(settings)
    objective, state = start(config)
    every = [episode for of_task in episodes.values() for episode in of_task]
    unframed = shown(config, every[::-1], 3, 4)
    del unframed["frame"], unframed["has_frame"]
    experience = played(config, state.params, every, 3, 8)
    lengths = (experience["element_words"][..., 0] > 0).sum(-1)
    assert lengths.min() <= 4 < lengths.max()
    batch = learning.Batch(ccnet_features.cut_elements(unframed, 14, axis=2), experience)

    # At the first weights some layers are 0, and so is the KL from the target policy.
    rng, params = np.random.default_rng(0), jax.device_get(state.params)
    moved = jax.tree.map(lambda x: x + np.float32(rng.normal(0, 0.05, x.shape)), params)
    given = (moved, state.extra), batch
    whole = jax.jit(functools.partial(learning.gradients, objective=objective))(*given)
    staged = staging.StagedGradients(config, objective)(*given)
    chex.assert_trees_all_close(staged, whole, rtol=1e-3, atol=1e-5)


def test_operations_are_counted_through_loops_and_convolutions():
    def work(x, image):
        x, _ = jax.lax.scan(lambda c, _: (c @ jnp.ones((3, 3)), None), x, length=5)
        return x, jax.lax.conv(image, jnp.ones((7, 2, 3, 3)), (2, 2), "SAME")

    traced = jax.make_jaxpr(work)(jnp.ones((4, 3)), jnp.ones((1, 2, 8, 8)))
    assert flops.count(traced.jaxpr) == 5 * 2 * 4 * 3 * 3 + 2 * (7 * 4 * 4) * (2 * 3 * 3)


@pytest.mark.slow
def test_it_clones_then_goes_on_by_rl_across_a_resume(tmp_path, one_device):
    settings = {"training": "cloning_then_rl", "cloning_steps": 6400, "prior_weight": 0.1}
    settings |= {"oracle_episodes": 30, "num_envs": 4, "lstm_layers": 1, "layers": 1}
    uijax.train(tmp_path, "ccnet", tasks="click-collapsible", total_steps=3200, **settings)
    uijax.train(tmp_path, total_steps=7000)
    info = checkpoints.read_info(checkpoints.saved(tmp_path).popitem()[1])
    assert info.updates > 100
    assert info.episodes > 50
    summary = uijax.evaluate(tmp_path, tmp_path / "evaluation", episodes=30)
    assert summary["success_rate"] >= 0.9 > 0.5 > summary["random"]["success_rate"]
    assert summary["settings"]["privileged_help"] == "30 scripted demonstrations of each task"


def test_the_lstm_equals_flaxs_cell_step_by_step():
    x, memory = (jax.random.normal(jax.random.key(i), (2, n, 4)) for i, n in enumerate((3, 2)))
    is_first = np.array([[False, False, True], [False, False, False]])
    params = ResidualLSTM().init(jax.random.key(2), memory, x, is_first)
    params = jax.tree.map(lambda leaf: leaf + 0.1, params)  # The biases start at 0.
    last, outputs = ResidualLSTM().apply(params, memory, x, is_first)
    weights, state = {"params": params["params"]["lstm_gates"]}, memory.swapaxes(0, 1)
    for t in range(3):
        carry = tuple(each * ~is_first[:, t, None] for each in state)
        state, h = nn.OptimizedLSTMCell(4).apply(weights, carry, x[:, t])
        np.testing.assert_allclose(outputs[:, t], x[:, t] + h, atol=1e-6)
    np.testing.assert_allclose(last, np.stack(state, 1), atol=1e-6)


@pytest.mark.slow
def test_the_shipped_weights_click_type_and_drag(tmp_path):
    tasks = "click-link,login-user,drag-box"
    summary = uijax.evaluate("ccnet-miniwob", tmp_path, tasks, 4, num_envs=2, baseline=False)
    assert summary["success_rate"] >= 0.8
    assert summary["training"]["config"]["tasks"].count(",") == 103
