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
# From the names of PyTorch's weights to those of our layers.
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
    """Maps normalised images [B, side, side, 3] to features [B, width].

    The `family` is `dinov2`, `siglip` or `blip-2`. SigLIP pools its patches by attention, and the
    others give the state of a class token. DINOv2 also scales each residual branch (LayerScale).
    """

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
        zeros = nn.initializers.zeros  # Every weight is replaced by a pretrained one.
        is_siglip = self.family == "siglip"
        batch = len(images)
        patch = (self.patch, self.patch)
        x = nn.Conv(self.width, patch, strides=patch, padding="VALID", name="patches")(images)
        x = x.reshape(batch, -1, self.width)
        if not is_siglip:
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
            y = layers.MLP(self.hidden, tanh_gelu=is_siglip, name=f"mlp_{i}")(y)
            x += gain(f"mlp_gain_{i}") * y
        last_norm = layers.norm(self.epsilon, "norm")
        x = last_norm(x)
        if self.family == "dinov2":
            return x[:, 0]
        if self.family == "blip-2":
            return last_norm(x[:, 0])  # The original normalises it twice too.
        probe = jnp.tile(self.param("head_probe", zeros, (self.width,)), (batch, 1, 1))
        x = layers.Attention(self.heads, name="head_attention")(probe, x, None)[:, 0]
        normed = layers.norm(self.epsilon, "head_layernorm")(x)
        return x + layers.MLP(self.hidden, tanh_gelu=True, name="head_mlp")(normed)


def convert(config: Mapping[str, Any], tensors: weights.Tensors) -> tuple[VisionEncoder, Any]:
    """The network of a `config.json`, and its parameters."""
    family = config["model_type"]
    if family not in _DEFAULT_HEADS:
        raise ValueError(f"it is a {family}, and not one of {', '.join(_DEFAULT_HEADS)}")
    vision_config = config.get("vision_config", config)
    named = weights.renamed(tensors, _RULES)
    weights.split_attention(named)
    width, _, patch, _ = named["patches.weight"].shape
    positions = named["positions"].reshape(-1, width)
    if family == "dinov2":
        side = _DINOV2_SIDE
        named["positions"] = np.concatenate([positions[:1], _resized(positions[1:], side // patch)])
    else:
        side = patch * math.isqrt(len(positions))
    network = VisionEncoder(
        family=family,
        side=side,
        patch=patch,
        width=width,
        depth=sum(name.startswith("mlp_") and name.endswith(".fc1.weight") for name in named),
        heads=vision_config.get("num_attention_heads", _DEFAULT_HEADS[family]),
        hidden=len(named["mlp_0.fc1.weight"]),
        epsilon=vision_config.get("layer_norm_eps", 1e-6),
    )
    like = jax.eval_shape(network.init, jax.random.key(0), jnp.zeros((1, side, side, 3)))
    return network, weights.filled(like, named)


def _resized(positions: np.ndarray, side: int) -> np.ndarray:
    """A square grid of embeddings [old², width], interpolated to [side², width].

    This is PyTorch's bicubic kernel, with a = -0.75. That of `jax.image.resize` has a = -0.5.
    """
    old = math.isqrt(len(positions))
    centres = (np.arange(side) + 0.5) * old / side - 0.5
    taps = np.floor(centres).astype(int)[:, None] + np.arange(-1, 3)  # [side, 4]
    distance = np.abs(centres[:, None] - taps)
    near = (1.25 * distance - 2.25) * distance * distance + 1
    far = -0.75 * (((distance - 5) * distance + 8) * distance - 4)
    kernel = np.where(distance <= 1, near, far)
    # [side, old]: the weight of each old row or column in each new one.
    matrix = np.einsum("st,sto->so", kernel, np.eye(old)[taps.clip(0, old - 1)])
    old_grid = positions.reshape(old, old, -1)
    grid = np.einsum("ay,bx,yxw->abw", matrix, matrix, old_grid, optimize=True)
    return grid.reshape(side * side, -1)
