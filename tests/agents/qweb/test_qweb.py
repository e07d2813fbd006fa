import functools
import itertools

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from tests.features.test_qweb import FORM, leaf
from uijax.agents.qweb import acting, learning
from uijax.agents.qweb.config import PRESETS, Config
from uijax.environments import Observation
from uijax.features.qweb import Features
from uijax.networks.qweb import QValues, legal_actions
from uijax.training import mesh

pytestmark = pytest.mark.usefixtures("unoptimised")
CONFIG = Config(vocabulary_size=64, word_width=8, hidden_width=8, lstm_width=4, target_period=2)
FEATURIZER = acting.make_featurizer(CONFIG)
NO_FIELDS = Observation("", (), (leaf(1, 0, "button", text="ok"), leaf(2, 0, "a", text="no")))
LARGE = Observation("", (("a", "b"),) * 3, tuple(leaf(i + 1, 0, "p") for i in range(20)))


def pages(*observations):
    return FEATURIZER.batch([FEATURIZER(each) for each in observations])


@pytest.fixture(scope="module")
def state():
    """With no weight at zero, so that every path matters."""
    start = jax.jit(functools.partial(learning.initial_state, CONFIG))()
    rng = np.random.default_rng(0)
    noisy = jax.tree.map(lambda x: x + rng.normal(0, 0.2, x.shape).astype("f4"), start.params)
    return start._replace(params=noisy)


def batch_of(before, after, size=4):
    take = functools.partial(jax.tree.map, lambda x: x[:size])
    rest = np.zeros(size, int), np.arange(size) % 2, np.linspace(-1, 1, size), np.full(size, 0.9)
    return learning.Transition(take(before), *rest, take(after))


def bound_update(config):
    network, optimizer = acting.make_network(config), learning.make_optimizer(config)
    return functools.partial(learning.update, network=network, optimizer=optimizer, config=config)


class Fixed:
    """A network whose weights are its Q-values."""

    def apply(self, q, _):
        return q


def test_the_table_is_the_sum_of_the_heads():
    rng = np.random.default_rng(0)
    q = QValues(*(rng.normal(size=s) for s in [(1, 3), (1, 3, 2), (1, 3, 2)]))
    table = np.asarray(q.table())
    for e, f in itertools.product(range(3), range(2)):
        assert table[0, e, 0] == pytest.approx(q.element[0, e] + q.mode[0, e, 0], abs=1e-6)
        typed = q.element[0, e] + q.mode[0, e, 1] + q.field[0, e, f]
        assert table[0, e, 1 + f] == pytest.approx(typed, abs=1e-6)


def test_the_greedy_action_is_the_best_by_brute_force():
    rng, count = np.random.default_rng(1), 50
    q = QValues(*(rng.normal(size=(count, 4, *shape)) for shape in [(), (2,), (3,)]))
    elements, fields = rng.integers(1, 5, count), rng.integers(0, 4, count)
    masks = np.arange(4) < elements[:, None], np.arange(3) < fields[:, None]
    chosen = acting.choose(q, Features(*[None] * 6, *masks), jax.random.key(0), 0.0, top_down=False)
    values = np.asarray(q.table())[np.arange(count), *chosen]
    for b in range(count):
        best = max(
            q.element[b, e]
            + max([q.mode[b, e, 0], *(q.mode[b, e, 1] + q.field[b, e, : fields[b]])])
            for e in range(elements[b])
        )
        assert values[b] == pytest.approx(best, abs=1e-5)


def test_the_loss_by_hand():
    def q(element, mode, field):
        return QValues(*(jnp.array([each] * 2, float) for each in (element, mode, field)))

    # Two elements, of which the second is padding in the next state, and one field.
    masks = np.array([[True, False]] * 2), np.ones((2, 1), bool)
    s = Features(*[None] * 6, *masks)
    online = q([0.1, 0.2], [[0.0, 0.3], [0.5, 0.0]], [[0.4], [0.0]])
    target = q([0.5, 9.0], [[0.2, 0.1], [0.0, 0.0]], [[-0.3], [0.0]])
    batch = learning.Transition(s, *map(np.array, ([0, 1], [1, 0], [-0.1, 0.9], [0.5, 0.0])), s)

    # Q(s, a) = 0.8 and 0.7. The target's best legal action is the click, worth 0.7.
    value, _ = learning.loss(online, target, batch, Fixed(), CONFIG)
    assert value == pytest.approx(((-0.1 + 0.5 * 0.7 - 0.8) ** 2 + (0.9 - 0.7) ** 2) / 2)
    # A next page without leaves has no legal action, and must not make the target huge.
    no_leaves = batch._replace(s_t=s._replace(element_mask=np.zeros((2, 2), bool)))
    _, metrics = learning.loss(online, target, no_leaves, Fixed(), CONFIG)
    np.testing.assert_allclose(metrics["per_example/td_error"], [-0.55, 0.2], atol=1e-6)


def test_choices_are_legal_and_follow_the_softmax():
    count = 4000
    s = Features(*[None] * 6, np.tile([True, True, False], (count, 1)), np.zeros((count, 1), bool))
    element = jnp.tile(jnp.array([0.0, 0.5 * np.log(3), 9.0]), (count, 1))
    q = QValues(
        element, jnp.zeros((count, 3, 2)).at[:, 0, 0].set(1e-3), jnp.full((count, 3, 1), 9.0)
    )
    for top_down in (False, True):
        rows, columns = acting.choose(q, s, jax.random.key(0), 0.5, top_down=top_down)
        assert not columns.any()
        np.testing.assert_allclose(np.bincount(rows) / count, [0.25, 0.75], atol=0.03)
        assert (acting.choose(q, s, jax.random.key(0), 0.0, top_down=top_down)[0] == 1).all()


def test_each_page_has_its_own_temperature():
    count = 2000
    s = Features(*[None] * 6, np.ones((count, 2), bool), np.zeros((count, 1), bool))
    element = jnp.tile(jnp.array([0.0, np.log(3)]), (count, 1))
    q = QValues(element, jnp.zeros((count, 2, 2)), jnp.zeros((count, 2, 1)))
    rows, _ = acting.choose(q, s, jax.random.key(0), np.arange(count) % 2.0, top_down=False)
    assert rows[::2].all()
    assert rows[1::2].mean() == pytest.approx(0.75, abs=0.04)


def test_the_dueling_value_is_the_mean_of_the_legal_actions(state):
    weights = dict(state.params["params"])
    weights["value_head"] = {"kernel": 0 * weights["value_head"]["kernel"], "bias": np.array([0.7])}
    batch = pages(FORM, NO_FIELDS)
    table = jax.jit(acting.make_network(CONFIG).apply)({"params": weights}, batch).table()
    np.testing.assert_allclose(table.mean((1, 2), where=legal_actions(batch)), 0.7, atol=1e-5)


@pytest.mark.slow
def test_padding_changes_neither_loss_nor_gradient(state):
    gradient = jax.jit(
        lambda batch: jax.value_and_grad(learning.loss, has_aux=True)(
            state.params, state.target_params, batch, acting.make_network(CONFIG), CONFIG
        )
    )
    before, after = [FORM] * 4, [FORM, NO_FIELDS] * 2
    tight = batch_of(pages(*before), pages(*after))
    padded = batch_of(pages(*before, LARGE), pages(*after, LARGE))
    assert padded.s_t.shallow.shape[1:3] == (32, 4)
    chex.assert_trees_all_close(gradient(tight), gradient(padded), atol=1e-5)
    assert all(np.any(each) for each in jax.tree.leaves(gradient(tight)[1]))


@pytest.mark.slow
def test_four_devices_equal_one_and_the_target_follows_its_period(state):
    assert jax.device_count() == 4
    update = bound_update(CONFIG)
    batch = batch_of(pages(*[FORM] * 4), pages(*[FORM, NO_FIELDS] * 2))
    sharded = mesh.shard_update(update, 4)
    once, metrics = sharded(state, batch)
    alone, expected = jax.jit(update)(state, batch)
    # Adam's moments hold the gradients. Its step would magnify the rounding of those that are 0.
    chex.assert_trees_all_close(
        jax.device_get((once.opt_state, metrics)), (alone.opt_state, expected), atol=1e-5
    )
    chex.assert_trees_all_equal(jax.device_get(once.target_params), state.target_params)
    twice, _ = sharded(once, batch)
    chex.assert_trees_all_equal(twice.target_params, twice.params)


def test_the_papers_shallow_field_value_is_the_same_for_every_element():
    config = PRESETS["paper"].override({"vocabulary_size": 64})
    featurizer, network = acting.make_featurizer(config), acting.make_network(config)
    params = jax.jit(lambda: acting.initial_params(config))()["params"]
    assert params["field_gate"] == params["element_gate"] == 0
    params["field_gate"], params["field_shallow"]["kernel"] = 50.0, jnp.full((72, 1), 0.1)
    params["element_head"]["kernel"] += 1  # It begins at zero.
    batch = featurizer.batch([featurizer(FORM), featurizer(NO_FIELDS)])
    q = jax.jit(network.apply)({"params": params}, batch)
    expected = np.tanh(0.1 * batch.shallow[0].sum(axis=(0, 2)) / 255)
    np.testing.assert_allclose(q.field[0, :3], [expected] * 3, atol=1e-5)
    assert q.element[1, 0] != q.element[1, 1]  # Also without fields.
