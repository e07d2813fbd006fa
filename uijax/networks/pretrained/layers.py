"""The transformer layer that BERT and the vision encoders share."""

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED


class Attention(nn.Module):
    """Queries [B, Q, width] over keys [B, K, width], where `mask` [B, K] or [B, Q, K] allows."""

    heads: int

    @nn.compact
    def __call__(self, queries: jax.Array, keys: jax.Array, mask: jax.Array | None) -> jax.Array:
        width = queries.shape[-1]

        def project(x: jax.Array, name: str) -> jax.Array:
            return nn.Dense(width, name=name)(x).reshape(*x.shape[:2], self.heads, -1)

        q, k, v = project(queries, "query"), project(keys, "key"), project(keys, "value")
        bias = None
        if mask is not None:
            bias = jnp.where(mask, 0.0, MASKED).reshape(len(mask), 1, -1, keys.shape[1])
        mixed = jax.nn.dot_product_attention(q, k, v, bias)
        return nn.Dense(width, name="out")(mixed.reshape(queries.shape))


class MLP(nn.Module):
    """Two layers with GELU between, exact or by its tanh form."""

    hidden: int
    tanh_gelu: bool

    @nn.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        hidden = nn.gelu(nn.Dense(self.hidden, name="fc1")(x), approximate=self.tanh_gelu)
        return nn.Dense(x.shape[-1], name="fc2")(hidden)


def norm(epsilon: float, name: str) -> nn.LayerNorm:
    """Layer normalisation with the variance in two passes, to match PyTorch on large inputs."""
    return nn.LayerNorm(epsilon, use_fast_variance=False, name=name)
