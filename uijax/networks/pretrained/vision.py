"""Three vision transformers, each as far as its pooled feature: DINOv2, SigLIP and BLIP-2's."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np

from uijax.networks.pretrained import layers, weights

_DINOV2_SIDE = 224  # The size that it is used at. Its positions are stored for 518.
_DEFAULT_HEADS = {"dinov2": 12, "siglip": 12, "blip-2": 16}  # Where a config leaves them out.
_RULES = (
    (r"^vision_model\.", ""),
    (r"^embeddings\.(cls_token|class_embedding)", "first"),
    (r"^embeddings\.position_embeddings?(\.weight)?", "positions"),
    (r"^embeddings\.patch_embedding(s\.projection)?", "patches"),
    (r"^encoder\.layers?\.(\d+)\.(self_attn|attention(\.attention)?)", r"attention_\1"),
    (r"^encoder\.layers?\.(\d+)\.(layer_)?norm1", r"attention_norm_\1"),
    (r"^encoder\.layers?\.(\d+)\.(layer_)?norm2", r"mlp_norm_\1"),
    (r"^encoder\.layers?\.(\d+)\.mlp", r"mlp_\1"),
    (r"^encoder\.layer\.(\d+)\.layer_scale1\.lambda1", r"attention_gain_\1"),
    (r"^encoder\.layer\.(\d+)\.layer_scale2\.lambda1", r"mlp_gain_\1"),
    (r"^(post_)?layernorm", "norm"),
    (r"^head\.", "head_"),
    (r"\.(output\.dense|out_proj|projection)\.", ".out."),
    (r"\.in_proj_", ".qkv."),
    (r"\.q_proj", ".query"),
    (r"\.k_proj", ".key"),
    (r"\.v_proj", ".value"),
)


class VisionEncoder(nn.Module):
    """Maps normalised images [B, side, side, 3] to features [B, width]."""

    family: str
    side: int
    patch: int
    width: int
    depth: int
    heads: int
    hidden: int
    epsilon: float

    @nn.compact
    def __call__(self, images: jax.Array) -> jax.Array:
        zeros, siglip = nn.initializers.zeros, self.family == "siglip"
        patch, batch = (self.patch, self.patch), len(images)
        x = nn.Conv(self.width, patch, patch, "VALID", name="patches")(images)
        x = x.reshape(batch, -1, self.width)
        if not siglip:
            first = self.param("first", zeros, (self.width,))
            x = jnp.concatenate([jnp.tile(first, (batch, 1, 1)), x], axis=1)
        x += self.param("positions", zeros, x.shape[1:])

        def gain(name: str) -> Any:
            return self.param(name, zeros, (self.width,)) if self.family == "dinov2" else 1

        for i in range(self.depth):
            y = layers.norm(self.epsilon, f"attention_norm_{i}")(x)
            y = layers.Attention(self.heads, name=f"attention_{i}")(y, y, None)
            x += gain(f"attention_gain_{i}") * y
            y = layers.norm(self.epsilon, f"mlp_norm_{i}")(x)
            x += gain(f"mlp_gain_{i}") * layers.MLP(self.hidden, siglip, name=f"mlp_{i}")(y)
        last_norm = layers.norm(self.epsilon, "norm")
        x = last_norm(x)
        if not siglip:
            return last_norm(x[:, 0]) if self.family == "blip-2" else x[:, 0]  # As the original.
        probe = jnp.tile(self.param("head_probe", zeros, (self.width,)), (batch, 1, 1))
        x = layers.Attention(self.heads, name="head_attention")(probe, x, None)[:, 0]
        normed = layers.norm(self.epsilon, "head_layernorm")(x)
        return x + layers.MLP(self.hidden, True, name="head_mlp")(normed)


def convert(config: Mapping[str, Any], tensors: weights.Tensors) -> tuple[VisionEncoder, Any]:
    """The network of a `config.json`, and its parameters."""
    if (family := config["model_type"]) not in _DEFAULT_HEADS:
        raise ValueError(f"it is a {family}, and not one of {', '.join(_DEFAULT_HEADS)}")
    own, named = config.get("vision_config", config), weights.renamed(tensors, _RULES)
    weights.split_attention(named)
    width, _, patch, _ = named["patches.weight"].shape
    positions = named["positions"].reshape(-1, width)
    side = _DINOV2_SIDE if family == "dinov2" else patch * math.isqrt(len(positions))
    if family == "dinov2":
        named["positions"] = np.concatenate([positions[:1], _resized(positions[1:], side // patch)])
    network = VisionEncoder(
        family,
        side,
        patch,
        width,
        sum(name.startswith("mlp_") and name.endswith(".fc1.weight") for name in named),
        own.get("num_attention_heads", _DEFAULT_HEADS[family]),
        len(named["mlp_0.fc1.weight"]),
        own.get("layer_norm_eps", 1e-6),
    )
    like = jax.eval_shape(network.init, jax.random.key(0), jnp.zeros((1, side, side, 3)))
    return network, weights.filled(like, named)


def _resized(positions: np.ndarray, side: int) -> np.ndarray:
    """A square grid at another size, by PyTorch's cubic kernel. JAX's has -0.5 for its -0.75."""
    old = math.isqrt(len(positions))
    centres = (np.arange(side) + 0.5) * old / side - 0.5
    taps = np.floor(centres).astype(int)[:, None] + np.arange(-1, 3)
    d = np.abs(centres[:, None] - taps)
    kernel = np.where(d <= 1, (1.25 * d - 2.25) * d * d + 1, -0.75 * (((d - 5) * d + 8) * d - 4))
    matrix = np.einsum("st,sto->so", kernel, np.eye(old)[taps.clip(0, old - 1)])
    grid = np.einsum(
        "ay,bx,yxw->abw", matrix, matrix, positions.reshape(old, old, -1), optimize=True
    )
    return grid.reshape(side * side, -1)
