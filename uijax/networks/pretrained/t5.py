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

# From the names of PyTorch's weights to those of our layers.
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
    """The bucket of each relative position, as [queries, keys].

    Near tokens have a bucket each, and far ones share buckets that grow on a log scale. Without
    `causal`, the second half of the buckets is for keys after the query.
    """
    offset = np.arange(keys) - np.arange(queries)[:, None]
    count = sizes.buckets if causal else sizes.buckets // 2
    distance = np.maximum(-offset, 0) if causal else np.abs(offset)
    exact = count // 2
    ratio = np.log(np.maximum(distance, 1).astype(np.float32) / exact)
    share = ratio / np.float32(np.log(sizes.max_distance / exact))
    far = exact + (share * (count - exact)).astype(int)
    bucket = np.where(distance < exact, distance, np.minimum(far, count - 1))
    return bucket if causal else bucket + count * (offset > 0)


class _Decoding(NamedTuple):
    """What the decoder needs when it is given one token, and not a whole sequence."""

    cache: Cache  # The attention layers write to it.
    position: Any  # Of that token, as a scalar.
    length: int  # The most tokens that will be decoded.


class _Attention(nn.Module):
    """Attention over the encoder's `memory`, or without one over x itself."""

    sizes: Sizes

    @nn.compact
    def __call__(
        self, x: jax.Array, memory: jax.Array | None, bias: jax.Array, decoding: _Decoding | None
    ) -> jax.Array:
        sizes, name = self.sizes, str(self.name)

        def project(inputs: jax.Array, layer: str) -> jax.Array:
            wide = nn.Dense(sizes.heads * sizes.head_width, use_bias=False, name=layer)(inputs)
            return wide.reshape(*inputs.shape[:2], sizes.heads, -1)

        if decoding is None:
            attended = x if memory is None else memory
            keys, values = project(attended, "k"), project(attended, "v")
        elif memory is not None:  # Its keys and values are the same for every token.
            if name not in decoding.cache:
                decoding.cache[name] = project(memory, "k"), project(memory, "v")
            keys, values = decoding.cache[name]
        else:
            blank = jnp.zeros((len(x), decoding.length, sizes.heads, sizes.head_width))
            keys, values = decoding.cache.get(name, (blank, blank))
            keys = keys.at[:, decoding.position].set(project(x, "k")[:, 0])
            values = values.at[:, decoding.position].set(project(x, "v")[:, 0])
            decoding.cache[name] = keys, values
        mixed = jax.nn.dot_product_attention(project(x, "q"), keys, values, bias, scale=1.0)
        return nn.Dense(sizes.width, use_bias=False, name="o")(mixed.reshape(*x.shape[:2], -1))


class _Stack(nn.Module):
    """The encoder, or given the encoder's `memory` the decoder."""

    sizes: Sizes
    depth: int

    @nn.compact
    def __call__(
        self,
        x: jax.Array,
        source_mask: jax.Array,
        memory: jax.Array | None = None,
        decoding: _Decoding | None = None,
    ) -> jax.Array:
        sizes = self.sizes
        is_decoder = memory is not None
        length = decoding.length if decoding else x.shape[1]
        source_bias = jnp.where(source_mask, 0.0, MASKED)[:, None, None]
        buckets = jnp.asarray(distance_buckets(length, length, sizes, causal=is_decoder))
        bias = nn.Embed(sizes.buckets, sizes.heads, name="distances")(buckets)
        bias = bias.transpose(2, 0, 1)[None]  # [1, heads, queries, keys]
        bias += jnp.where(np.tri(length), 0.0, MASKED) if is_decoder else source_bias
        if decoding:
            bias = jax.lax.dynamic_slice_in_dim(bias, decoding.position, 1, axis=2)

        def dense(width: int, name: str) -> nn.Dense:
            return nn.Dense(width, use_bias=False, name=name)

        for i in range(self.depth):
            y = nn.RMSNorm(sizes.epsilon, name=f"norm_{i}_0")(x)
            x += _Attention(sizes, name=f"self_{i}")(y, None, bias, decoding)
            if is_decoder:
                y = nn.RMSNorm(sizes.epsilon, name=f"norm_{i}_1")(x)
                x += _Attention(sizes, name=f"cross_{i}")(y, memory, source_bias, decoding)
            y = nn.RMSNorm(sizes.epsilon, name=f"norm_{i}_{2 if is_decoder else 1}")(x)
            if sizes.gated:
                gate = nn.gelu(dense(sizes.hidden, f"wi_0_{i}")(y))
                y = gate * dense(sizes.hidden, f"wi_1_{i}")(y)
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
        self.image_dense = nn.Dense(sizes.width)
        self.image_value = nn.Dense(sizes.width)
        self.image_out = nn.Dense(sizes.width)
        self.gate_dense = nn.Dense(sizes.width)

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
        memory = self.encode(source, image)
        return self._logits(self.decoder(self.shared(shifted), source > 0, memory))

    def step(
        self,
        token: jax.Array,
        source_mask: jax.Array,
        memory: jax.Array,
        cache: Cache,
        position: Any,
        length: int,
    ) -> tuple[jax.Array, Cache]:
        """The logits [B, vocabulary] at one position, and the cache after it. It begins empty."""
        decoding = _Decoding(dict(cache), position, length)
        x = self.decoder(self.shared(token[:, None]), source_mask, memory, decoding)
        return self._logits(x)[:, 0], decoding.cache

    def _logits(self, x: jax.Array) -> jax.Array:
        if self.sizes.tied:
            return self.shared.attend(x * self.sizes.width**-0.5)
        return self.lm_head(x)


class _Sampling(NamedTuple):
    """The state of the loop in `sample`."""

    position: Any
    tokens: jax.Array  # [B, length]
    cache: Cache
    has_ended: jax.Array  # [B]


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

    def advance(state: _Sampling) -> _Sampling:
        position = state.position
        previous = jnp.where(position > 0, state.tokens[:, position - 1], 0)
        stepped: Any = network.apply(
            params, previous, source > 0, memory, state.cache, position, length, method=T5.step
        )
        logits, cache = stepped

        def noise(key: jax.Array) -> jax.Array:
            return jax.random.gumbel(jax.random.fold_in(key, position), logits.shape[1:])

        noisy = logits + temperatures[:, None] * jax.vmap(noise)(keys)
        drawn = noisy[:, 1:].argmax(-1) + 1  # Never padding.
        tokens = state.tokens.at[:, position].set(jnp.where(state.has_ended, 0, drawn))
        return _Sampling(position + 1, tokens, cache, state.has_ended | (drawn == END))

    def is_running(state: _Sampling) -> jax.Array:
        return (state.position < length) & ~state.has_ended.all()

    rows = len(source)
    start = _Sampling(0, jnp.zeros((rows, length), int), {}, jnp.zeros(rows, bool))
    # The first step is outside the loop, because it gives the cache its shape.
    return jax.lax.while_loop(is_running, advance, advance(start)).tokens


def convert(
    config: Mapping[str, Any], tensors: weights.Tensors, image_width: int = 0
) -> tuple[T5, Any]:
    """The network of a `config.json`, and its parameters.

    AutoUI's weights have a fusion. For a plain T5 it begins with its gate nearly shut.
    """
    if config["model_type"] != "t5":
        raise ValueError(f"it is a {config['model_type']}, and not a T5")
    sizes = Sizes(
        vocabulary=config["vocab_size"],
        width=config["d_model"],
        heads=config["num_heads"],
        head_width=config["d_kv"],
        hidden=config["d_ff"],
        encoder_depth=config["num_layers"],
        decoder_depth=config.get("num_decoder_layers") or config["num_layers"],
        buckets=config["relative_attention_num_buckets"],
        max_distance=config.get("relative_attention_max_distance", 128),
        epsilon=config["layer_norm_epsilon"],
        gated="gated" in config.get("feed_forward_proj", ""),
        tied=config.get("tie_word_embeddings", True),
    )
    named = weights.renamed(tensors, _RULES)
    if "image_dense.weight" in named:
        weights.split_attention(named)
        named = weights.renamed(named, [(r"^image\.value", "image_value")])
        stored = named["image_dense.weight"].shape[1]
        if image_width != stored:
            raise ValueError(f"it takes image features of {stored} numbers, and not {image_width}")
    elif image_width:
        named |= _new_fusion(sizes.width, image_width)
    tokens = jnp.zeros((1, 1), int)
    image = jnp.zeros((1, image_width)) if image_width else None
    network = T5(sizes)
    like = jax.eval_shape(network.init, jax.random.key(0), tokens, image, tokens)
    return network, weights.filled(like, named)


def _new_fusion(width: int, image_width: int) -> dict[str, np.ndarray]:
    """The fusion's first weights, in PyTorch's layout. The gate lets 5% of the image through."""
    rng = np.random.default_rng(0)
    return {
        "image_dense.weight": rng.normal(0, 0.1 * image_width**-0.5, (width, image_width)),
        "image_dense.bias": np.zeros(width),
        "image_value.weight": np.eye(width),
        "image_value.bias": np.zeros(width),
        "image_out.weight": np.eye(width),
        "image_out.bias": np.zeros(width),
        "gate_dense.weight": np.zeros((width, 2 * width)),
        "gate_dense.bias": np.full(width, -3.0),
    }
