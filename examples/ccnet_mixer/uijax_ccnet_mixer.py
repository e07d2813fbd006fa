"""CC-Net with another torso: its tokens meet through a pooled vector, and not by attention."""

import flax.linen as nn
import jax

from uijax import agents


class Mixer(nn.Module):
    """Maps tokens [B, N, width] with their mask [B, N] to tokens of the same shape."""

    layers: int
    hidden: int

    @nn.compact
    def __call__(self, x: jax.Array, mask: jax.Array) -> jax.Array:
        for _ in range(self.layers):
            own = nn.Dense(self.hidden)(nn.LayerNorm()(x))
            weights = nn.softmax(nn.Dense(1)(own), axis=1, where=mask[..., None])
            pooled = nn.Dense(self.hidden)((weights * own).sum(1, keepdims=True))
            x += nn.Dense(x.shape[-1])(nn.relu(own + pooled))
        return nn.LayerNorm()(x)


AGENT = agents.get("ccnet").variant(
    "ccnet_mixer", torso=lambda config, usual: Mixer(config.layers, config.feed_forward)
)
