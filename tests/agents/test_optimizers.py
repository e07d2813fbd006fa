import jax
import numpy as np
import optax
import pytest

from uijax.agents.common import optimizers
from uijax.agents.common.config import OptimizerConfig


@pytest.mark.parametrize("seed", range(2))
def test_muon_on_stacked_matrices_has_the_updates_and_the_state_of_optax(seed):
    rng = np.random.default_rng(seed)
    shapes = {"wide": (6, 20), "also_wide": (6, 20), "tall": (20, 6), "square": (8, 8)}

    def draw():
        drawn = {name: rng.normal(size=shape).astype("float32") for name, shape in shapes.items()}
        return {"transformer": drawn}

    config = OptimizerConfig(muon=True, max_gradient_norm=0, learning_rate=0.1)
    rate = optimizers.warmup_then_decay(config)
    ours, theirs = optimizers.for_network(config), optimizers.muon(rate, config.weight_decay)
    params = draw()
    our_state, their_state = ours.init(params), theirs.init(params)
    for _ in range(3):
        gradients = draw()
        found, our_state = ours.update(gradients, our_state, params)
        expected, their_state = theirs.update(gradients, their_state, params)
        for name in shapes:
            np.testing.assert_allclose(
                found["transformer"][name], expected["transformer"][name], atol=1e-5
            )
        params = optax.apply_updates(params, expected)

    def paths(state):
        return [jax.tree_util.keystr(path) for path, _ in jax.tree.leaves_with_path(state)]

    # Stored runs hold the state under these names.
    assert paths(our_state.inner_states[True].inner_state) == paths(their_state)
