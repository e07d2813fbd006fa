"""BERT and RoBERTa, which differ in the first position that they count from."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.pretrained import layers, weights

# From the names of Hugging Face's tensors to the paths of our layers.
_RULES = (
    (r"^(ro)?berta?\.", ""),
    (r"\.gamma$", ".weight"),
    (r"\.beta$", ".bias"),
    (r"^embeddings\.(\w+)_embeddings", r"\1"),
    (r"^embeddings\.LayerNorm", "norm"),
    (r"^encoder\.layer\.(\d+)\.attention\.self", r"attention_\1"),
    (r"^encoder\.layer\.(\d+)\.attention\.output\.dense", r"attention_\1.out"),
    (r"^encoder\.layer\.(\d+)\.attention\.output\.LayerNorm", r"attention_norm_\1"),
    (r"^encoder\.layer\.(\d+)\.intermediate\.dense", r"mlp_\1.fc1"),
    (r"^encoder\.layer\.(\d+)\.output\.dense", r"mlp_\1.fc2"),
    (r"^encoder\.layer\.(\d+)\.output\.LayerNorm", r"mlp_norm_\1"),
)


class Bert(nn.Module):
    """Maps tokens [B, T] and their mask to the last states [B, T, width]. Padding comes last.

    Several texts can share a row, with a mask [B, T, T] and `positions` [B, T] within each text.
    """

    vocabulary: int
    max_positions: int
    token_types: int
    first_position: int
    width: int
    depth: int
    heads: int
    hidden: int
    epsilon: float

    @nn.compact
    def __call__(
        self, tokens: jax.Array, mask: jax.Array, positions: jax.Array | None = None
    ) -> jax.Array:
        if positions is None:
            positions = jnp.arange(tokens.shape[1])
        positions = self.first_position + positions
        x = nn.Embed(self.vocabulary, self.width, name="word")(tokens)
        x += nn.Embed(self.max_positions, self.width, name="position")(positions)
        x += nn.Embed(self.token_types, self.width, name="token_type")(jnp.zeros(1, int))
        x = layers.norm(self.epsilon, "norm")(x)
        for i in range(self.depth):
            x += layers.Attention(self.heads, name=f"attention_{i}")(x, x, mask)
            x = layers.norm(self.epsilon, f"attention_norm_{i}")(x)
            x += layers.MLP(self.hidden, tanh_gelu=False, name=f"mlp_{i}")(x)
            x = layers.norm(self.epsilon, f"mlp_norm_{i}")(x)
        return x


def convert(config: Mapping[str, Any], tensors: weights.Tensors) -> tuple[Bert, Any]:
    """The network of a `config.json`, and its parameters."""
    kind = config["model_type"]
    if kind not in ("bert", "roberta", "xlm-roberta") or config["hidden_act"] != "gelu":
        raise ValueError(f"it is a {kind}, and not a BERT or a RoBERTa with GELU")
    network = Bert(
        vocabulary=config["vocab_size"],
        max_positions=config["max_position_embeddings"],
        token_types=config["type_vocab_size"],
        first_position=0 if kind == "bert" else config["pad_token_id"] + 1,
        width=config["hidden_size"],
        depth=config["num_hidden_layers"],
        heads=config["num_attention_heads"],
        hidden=config["intermediate_size"],
        epsilon=config.get("layer_norm_eps", 1e-12),
    )
    blank = jnp.zeros((1, 1), int)
    shapes = jax.eval_shape(network.init, jax.random.key(0), blank, blank)
    return network, weights.filled(shapes, weights.renamed(tensors, _RULES))
