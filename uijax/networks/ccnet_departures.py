"""Parts that the paper's network lacks. They let a small one learn from far fewer steps."""

from __future__ import annotations

from typing import NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED, attention_logits

_SHARPNESS, _UNSAID = 16.0, 0.7  # At the start. A word is unsaid if no cosine is above the second.
_CONTEXT = 5  # Words.
_REACH = 4.0  # Bins that a proposal moves for each unit of the network's output.


class TiedAttention(nn.Module):
    """Each word of an element attends to the instruction's words, or to none of them.

    Queries and keys are both the word table's rows, so a word finds itself before any training.
    The values are the instruction's words in their context.
    """

    width: int

    @nn.compact
    def __call__(
        self, words: jax.Array, has_word: jax.Array, said: jax.Array, is_said: jax.Array
    ) -> jax.Array:
        """From words [B, N, W, D], the instruction [B, I, D] and their masks, to [B, N, width]."""
        depth, small = said.shape[-1], nn.initializers.normal(0.3)
        words, said = (x * jax.lax.rsqrt((x * x).sum(-1, keepdims=True)) for x in (words, said))
        said *= is_said[..., None]
        values = nn.Conv(depth, (_CONTEXT,))(said) * depth**0.5
        values += self.param("said_places", small, values.shape[1:]) + 1
        sharpness = _SHARPNESS * jnp.exp(self.param("sharpness", nn.initializers.zeros, ()))
        flat = jax.lax.collapse(words, 1, 3)
        # Cosines are bounded, so this softmax needs no pass for its maximum.
        shares = jnp.exp(jnp.minimum(sharpness * (flat @ said.mT - _UNSAID), 30))
        mixed = shares @ jnp.concatenate([values, is_said[..., None]], -1)
        mixed = (mixed / (1 + mixed[..., -1:])).reshape(*words.shape[:-1], -1)
        dense = nn.Dense(depth)
        if self.is_initializing():
            dense(jnp.concatenate([mixed, words], -1))
        # The layer's own equation, without joining its large inputs.
        kernel, bias = (dense.variables["params"][name] for name in ("kernel", "bias"))
        hidden = mixed @ kernel[:-depth] + words @ kernel[-depth:]
        hidden += self.param("places", small, hidden.shape[2:]) + bias
        return nn.Dense(self.width)((nn.relu(hidden) * has_word[..., None]).sum(-2) / 2)


class Places(NamedTuple):
    """The transformer's outputs for what lies on the screen: elements and the frame's cells."""

    tokens: jax.Array  # [..., M, width]
    boxes: jax.Array  # [..., M, 4]: left, top, width and height, in bins.
    mask: jax.Array  # [..., M]


class Proposals(NamedTuple):
    """A mixture over places of distributions over bins, as log-probabilities."""

    weights: jax.Array  # [..., M]
    xs: jax.Array  # [..., M, bins]
    ys: jax.Array

    def x(self) -> jax.Array:
        """log p(x), as [..., bins]."""
        return _mixed(self.weights, self.xs)

    def y(self, x: jax.Array) -> jax.Array:
        """log p(y | x) for the bins x [...], as [..., bins]."""
        chosen = (self.xs * jax.nn.one_hot(x, self.xs.shape[-1])[..., None, :]).sum(-1)
        return _mixed(jax.nn.log_softmax(self.weights + chosen), self.ys)


class CursorAttention(nn.Module):
    """The LSTM's output attends to places, and each proposes bins in or near its own box."""

    bins: int

    @nn.compact
    def __call__(self, h: jax.Array, places: Places) -> Proposals:
        """For h [..., width]."""
        tokens, boxes, mask = places
        width = h.shape[-1]
        hidden = nn.relu(nn.Dense(width)(tokens) + nn.Dense(width)(h)[..., None, :])
        own = nn.Dense(7, kernel_init=nn.initializers.zeros)(hidden)
        weights = attention_logits(nn.Dense(width)(h), tokens, mask) + own[..., 6]
        middle = boxes[..., :2] + boxes[..., 2:] * (1 + own[..., :2]) / 2 + _REACH * own[..., 2:4]
        spread = 0.2 + jnp.exp(jnp.clip(own[..., 4:6], -6, 4))
        apart = (jnp.arange(self.bins) + 0.5 - middle[..., None]) / spread[..., None]
        # Student's t with five degrees of freedom, whose tails forgive a proposal that is far off.
        bins = jax.nn.log_softmax(-3 * jnp.log1p(apart * apart / 5))
        return Proposals(jax.nn.log_softmax(weights), bins[..., 0, :], bins[..., 1, :])


class KeyAttention(nn.Module):
    """The LSTM's output attends to texts, and each proposes the key of one of its letters.

    A text is an element's, or the instruction from one of its words on.

    Attributes:
        spellings: For each letter case and each letter's code, its key or -1.
    """

    spellings: tuple[tuple[int, ...], ...]

    @nn.compact
    def __call__(
        self,
        h: jax.Array,
        key_logits: jax.Array,
        said: jax.Array,
        elements: jax.Array,
        letters: jax.Array,
        mask: jax.Array,
    ) -> tuple[jax.Array, jax.Array]:
        """Mixes the proposals with the key head's own distribution.

        Args:
            h: [..., width]
            key_logits: [..., keys]
            said: The instruction's words [..., I, word_width], with zeros for padding.
            elements: The transformer's outputs [..., N, width].
            letters: The codes [..., I + N, 2] that these offer.
            mask: [..., I + N]

        Returns:
            The keys' log-probabilities, and the mixture of letters [..., codes], which shows where
            a text ends.
        """
        depth, codes = said.shape[-1], len(self.spellings[0])
        said = nn.relu(nn.Conv(depth, (_CONTEXT,))(said * depth**0.5))
        said = nn.Conv(depth, (_CONTEXT,))(said)
        texts = jnp.concatenate([said, nn.Dense(depth)(elements)], -2)
        scores = nn.Dense(2)(nn.relu(texts + nn.Dense(depth)(h)[..., None, :]))
        shares = jax.nn.softmax(jnp.where(mask[..., None], 2 * scores, MASKED), axis=(-2, -1))
        mixture = (shares[..., None] * (letters[..., None] == jnp.arange(codes))).sum((-3, -2))
        by_case = jax.nn.one_hot(jnp.array(self.spellings), key_logits.shape[-1])
        proposed = jnp.einsum("...c,sck->...sk", mixture, by_case)
        every = jnp.concatenate([proposed, jax.nn.softmax(key_logits)[..., None, :]], -2)
        gates = jax.nn.softmax(nn.Dense(every.shape[-2])(h))
        return jnp.log((gates[..., None] * every).sum(-2) + 1e-20), mixture


def layout(boxes: jax.Array) -> jax.Array:
    """How each pair of tokens lies, from their boxes [B, M, 4] in bins: [B, M, M, 6]."""
    middles = boxes[..., :2] + boxes[..., 2:] / 2
    dx, dy = (middles[:, :, None, i] - middles[:, None, :, i] for i in range(2))
    order = jnp.arange(boxes.shape[1]) - jnp.arange(boxes.shape[1])[:, None]
    near = [1 / (1 + each) for each in (abs(dx), abs(dy), (abs(dx) + abs(dy)) / 6)]
    sequence = [jnp.broadcast_to(each, dx.shape) for each in (order < 0, order == 1, order == -1)]
    return jnp.stack([*near, *sequence], axis=-1, dtype=jnp.float32)


def aimed_at(logits: jax.Array, places: Places, bins: jax.Array) -> jax.Array:
    """The log-probability [...] that logits [..., M] give the least place that holds bins [..., 2].

    It is 0 if no place does.
    """
    corner, size = places.boxes[..., :2], places.boxes[..., 2:]
    point = bins[..., None, :] + 0.5
    holds = places.mask & ((corner <= point) & (point <= corner + size)).all(-1)
    least = jnp.where(holds, size.prod(-1), jnp.inf).argmin(-1, keepdims=True)
    log_probs = jax.nn.log_softmax(jnp.where(places.mask, logits, MASKED))
    return jnp.where(holds.any(-1), jnp.take_along_axis(log_probs, least, -1)[..., 0], 0)


def _mixed(weights: jax.Array, each: jax.Array) -> jax.Array:
    return jnp.log(jnp.einsum("...m,...mb->...b", jnp.exp(weights), jnp.exp(each)) + 1e-20)
