"""T5 with AutoUI's gated fusion of an image feature (Zhang and Zhang, arXiv:2309.11436).

Shapes: B sequences, S source tokens, T target tokens. Token 0 is padding and starts the decoder.
Token 1 ends a sequence. There is no dropout.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np

from uijax.networks.pretrained import weights
from uijax.networks.transformer import MASKED

END = 1
Cache = dict[str, tuple[jax.Array, jax.Array]]  # Keys and values, by attention layer.

_RULES = (
    (r"block\.0\.layer\.0\.SelfAttention\.relative_attention_bias", "distances"),
    (r"block\.(\d+)\.layer\.0\.SelfAttention", r"self_\1"),
    (r"block\.(\d+)\.layer\.1\.EncDecAttention", r"cross_\1"),
    (r"block\.(\d+)\.layer\.\d\.DenseReluDense\.(\w+)", r"\2_\1"),
    (r"block\.(\d+)\.layer\.(\d)\.layer_norm", r"norm_\1_\2"),
    (r"^mha_layer\.in_proj_", "image.qkv."),
    (r"^mha_layer\.out_proj", "image_out"),
)


class Sizes(NamedTuple):
    """What a `config.json` says."""

    vocabulary: int
    width: int
    heads: int
    head_width: int
    hidden: int
    encoder_depth: int
    decoder_depth: int
    buckets: int
    max_distance: int
    epsilon: float
    gated: bool  # GELU with a gate, as in T5 1.1 and Flan. Otherwise ReLU.
    tied: bool  # Whether the output layer is the embedding.


def distance_buckets(queries: int, keys: int, sizes: Sizes, causal: bool) -> np.ndarray:
    """[queries, keys]: exact for near tokens, and then in growing steps."""
    offset = np.arange(keys) - np.arange(queries)[:, None]
    count = sizes.buckets if causal else sizes.buckets // 2
    distance, exact = np.maximum(-offset, 0) if causal else np.abs(offset), count // 2
    ratio = np.log(np.maximum(distance, 1).astype(np.float32) / exact)
    share = ratio / np.float32(np.log(sizes.max_distance / exact))
    far = exact + (share * (count - exact)).astype(int)
    bucket = np.where(distance < exact, distance, np.minimum(far, count - 1))
    return bucket if causal else bucket + count * (offset > 0)


class _Attention(nn.Module):
    sizes: Sizes

    @nn.compact
    def __call__(
        self, x: jax.Array, source: jax.Array | None, bias: jax.Array, cache: Cache | None, at: Any
    ) -> jax.Array:
        """Over `source`, or over x itself. With a cache, x is one token at position `at`."""
        sizes, name = self.sizes, str(self.name)

        def heads(part: str, given: jax.Array) -> jax.Array:
            wide = nn.Dense(sizes.heads * sizes.head_width, use_bias=False, name=part)(given)
            return wide.reshape(*given.shape[:2], sizes.heads, -1)

        if source is not None and cache and name in cache:
            k, v = cache[name]
        else:
            k, v = (heads(part, x if source is None else source) for part in "kv")
        if cache is not None:
            if source is None:
                blank = jnp.zeros((len(x), bias.shape[-1], *k.shape[2:]))
                old_k, old_v = cache.get(name, (blank, blank))
                k, v = old_k.at[:, at].set(k[:, 0]), old_v.at[:, at].set(v[:, 0])
            cache[name] = k, v
        mixed = jax.nn.dot_product_attention(heads("q", x), k, v, bias, scale=1.0)
        return nn.Dense(sizes.width, use_bias=False, name="o")(mixed.reshape(*x.shape[:2], -1))


class _Stack(nn.Module):
    """The encoder, or given a memory the decoder."""

    sizes: Sizes
    depth: int

    @nn.compact
    def __call__(
        self,
        x: jax.Array,
        mask: jax.Array,
        memory: jax.Array | None = None,
        cache: Cache | None = None,
        at: Any = 0,
        length: int = 0,
    ) -> jax.Array:
        sizes, causal, length = self.sizes, memory is not None, length or x.shape[1]
        padding = jnp.where(mask, 0.0, MASKED)[:, None, None]
        table = nn.Embed(sizes.buckets, sizes.heads, name="distances")
        bias = table(jnp.asarray(distance_buckets(length, length, sizes, causal))).transpose(
            2, 0, 1
        )
        bias = bias[None] + (jnp.where(np.tri(length), 0.0, MASKED) if causal else padding)
        if cache is not None:
            bias = jax.lax.dynamic_slice_in_dim(bias, at, 1, axis=2)

        def dense(width: int, name: str) -> nn.Dense:
            return nn.Dense(width, use_bias=False, name=name)

        for i in range(self.depth):
            norms = [nn.RMSNorm(sizes.epsilon, name=f"norm_{i}_{j}") for j in range(2 + causal)]
            x += _Attention(sizes, name=f"self_{i}")(norms[0](x), None, bias, cache, at)
            if causal:
                x += _Attention(sizes, name=f"cross_{i}")(norms[1](x), memory, padding, cache, at)
            y = norms[-1](x)
            if sizes.gated:
                gate, y = (dense(sizes.hidden, f"wi_{j}_{i}")(y) for j in range(2))
                y *= nn.gelu(gate)
            else:
                y = nn.relu(dense(sizes.hidden, f"wi_{i}")(y))
            x += dense(sizes.width, f"wo_{i}")(y)
        return nn.RMSNorm(sizes.epsilon, name="final_layer_norm")(x)


class T5(nn.Module):
    """Logits of target tokens, given source tokens and perhaps an image feature v.

        U = W v + b,    g = sigmoid(W_g [X; U] + b_g),    X' = (1 - g) X + g U

    AutoUI gets U by attention with one key, which is its value and output layers on the image.
    """

    sizes: Sizes

    def setup(self) -> None:
        sizes = self.sizes
        self.shared = nn.Embed(sizes.vocabulary, sizes.width)
        self.encoder = _Stack(sizes, sizes.encoder_depth)
        self.decoder = _Stack(sizes, sizes.decoder_depth)
        self.lm_head = nn.Dense(sizes.vocabulary, use_bias=False)
        self.image_dense, self.image_value, self.image_out, self.gate_dense = (
            nn.Dense(sizes.width) for _ in range(4)
        )

    def encode(self, source: jax.Array, image: jax.Array | None) -> jax.Array:
        """X', as [B, S, width]."""
        x = self.encoder(self.shared(source), source > 0)
        if image is None:
            return x
        u = self.image_out(self.image_value(self.image_dense(image)))
        u = jnp.broadcast_to(u[:, None], x.shape)
        gate = nn.sigmoid(self.gate_dense(jnp.concatenate([x, u], axis=-1)))
        return (1 - gate) * x + gate * u

    def __call__(self, source: jax.Array, image: jax.Array | None, target: jax.Array) -> jax.Array:
        """The logits [B, T, vocabulary] of each target token, after those before it."""
        shifted = jnp.pad(target[:, :-1], ((0, 0), (1, 0)))
        return self._logits(
            self.decoder(self.shared(shifted), source > 0, self.encode(source, image))
        )

    def step(
        self,
        token: jax.Array,
        mask: jax.Array,
        memory: jax.Array,
        cache: Cache,
        at: Any,
        length: int,
    ) -> tuple[jax.Array, Cache]:
        """The logits [B, vocabulary] at one position, and the cache after it. It begins empty."""
        cache = dict(cache)
        x = self.decoder(self.shared(token[:, None]), mask, memory, cache, at, length)
        return self._logits(x)[:, 0], cache

    def _logits(self, x: jax.Array) -> jax.Array:
        tied = self.sizes.tied
        return self.shared.attend(x * self.sizes.width**-0.5) if tied else self.lm_head(x)


def sample(
    network: T5,
    params: Any,
    source: jax.Array,
    image: jax.Array | None,
    keys: jax.Array,
    temperatures: jax.Array,
    length: int,
) -> jax.Array:
    """Draws tokens [B, length] until every row has ended, each by its own key and temperature."""
    memory = network.apply(params, source, image, method=T5.encode)

    def advance(state: Any) -> Any:
        at, tokens, cache, ended = state
        last = jnp.where(at > 0, tokens[:, at - 1], 0)
        stepped: Any = network.apply(
            params, last, source > 0, memory, cache, at, length, method=T5.step
        )
        logits, cache = stepped
        noise = jax.vmap(
            lambda key: jax.random.gumbel(jax.random.fold_in(key, at), logits.shape[1:])
        )
        noisy = logits + temperatures[:, None] * noise(keys)
        drawn = noisy[:, 1:].argmax(-1) + 1  # Never padding.
        return at + 1, tokens.at[:, at].set(drawn * ~ended), cache, ended | (drawn == END)

    first = advance((0, jnp.zeros((len(source), length), int), {}, jnp.zeros(len(source), bool)))
    return jax.lax.while_loop(lambda s: (s[0] < length) & ~s[3].all(), advance, first)[1]


def convert(
    config: Mapping[str, Any], tensors: weights.Tensors, image_width: int = 0
) -> tuple[T5, Any]:
    """The network of a `config.json`, and its parameters.

    AutoUI's weights have a fusion. For a plain T5 it begins with its gate nearly shut.
    """
    if config["model_type"] != "t5":
        raise ValueError(f"it is a {config['model_type']}, and not a T5")
    sizes = Sizes(
        config["vocab_size"],
        config["d_model"],
        config["num_heads"],
        config["d_kv"],
        config["d_ff"],
        config["num_layers"],
        config.get("num_decoder_layers") or config["num_layers"],
        config["relative_attention_num_buckets"],
        config.get("relative_attention_max_distance", 128),
        config["layer_norm_epsilon"],
        "gated" in config.get("feed_forward_proj", ""),
        config.get("tie_word_embeddings", True),
    )
    named, width = weights.renamed(tensors, _RULES), sizes.width
    if "image_dense.weight" in named:
        weights.split_attention(named)
        named = weights.renamed(named, [(r"^image\.value", "image_value")])
        if image_width != (stored := named["image_dense.weight"].shape[1]):
            raise ValueError(f"it takes image features of {stored} numbers, and not {image_width}")
    elif image_width:
        spread = 0.1 * image_width**-0.5
        fresh = {
            "image_dense": np.random.default_rng(0).normal(0, spread, (width, image_width)),
            "image_value": np.eye(width),
            "image_out": np.eye(width),
            "gate_dense": np.zeros((width, 2 * width)),
        }
        for name, matrix in fresh.items():
            bias = np.full(width, -3.0 if name == "gate_dense" else 0.0)
            named |= {f"{name}.weight": matrix, f"{name}.bias": bias}
    blank, image = jnp.zeros((1, 1), int), jnp.zeros((1, image_width)) if image_width else None
    network = T5(sizes)
    like = jax.eval_shape(network.init, jax.random.key(0), blank, image, blank)
    return network, weights.filled(like, named)
