"""The QWeb and INET networks (Gur et al., ICLR 2019, arXiv:1812.09195).

Shapes: B pages, N leaves, F fields, word width d, hidden width h. The paper gives no sizes, and
does not give the shapes of the two dense heads. `docs/qweb.md` lists what was decided here.
"""

from typing import NamedTuple, Protocol

import flax.linen as nn
import jax
import jax.numpy as jnp
from jax.typing import ArrayLike


class Inputs(Protocol):
    """The arrays of a batch of pages. Word 0 is padding."""

    @property
    def element_words(self) -> ArrayLike: ...  # [B, N, T]
    @property
    def element_weights(self) -> ArrayLike: ...  # [B, N, T]
    @property
    def key_words(self) -> ArrayLike: ...  # [B, F, K]
    @property
    def value_words(self) -> ArrayLike: ...  # [B, F, V]
    @property
    def overlap(self) -> ArrayLike: ...  # [B, N, F, K + V]
    @property
    def shallow(self) -> ArrayLike: ...  # [B, N, F, S], from 0 to 255
    @property
    def element_mask(self) -> ArrayLike: ...  # [B, N]
    @property
    def field_mask(self) -> ArrayLike: ...  # [B, F]


class QValues(NamedTuple):
    """The three heads."""

    element: jax.Array  # Q_D: [B, N]
    mode: jax.Array  # Q_C: [B, N, 2], for click and type
    field: jax.Array  # Q_T: [B, N, F]

    def table(self) -> jax.Array:
        """Q(s, a) = Q_D(e) + Q_C(e, mode) + [mode = type] Q_T(e, f), as [B, N, 1 + F].

        Column 0 is the click, and column 1 + f types field f.
        """
        modes = jnp.concatenate([self.mode[..., :1], self.mode[..., 1:] + self.field], axis=-1)
        return self.element[..., None] + modes


def legal_actions(pages: Inputs) -> jax.Array:
    """Which entries of the Q table are actions and not padding, as bool [B, N, 1 + F]."""
    columns = jnp.pad(jnp.asarray(pages.field_mask), ((0, 0), (1, 0)), constant_values=True)
    return jnp.asarray(pages.element_mask)[:, :, None] & columns[:, None, :]


class BiLSTM(nn.Module):
    """Maps [B, N, _] to [B, N, 2 * features]. Padding, which must come last, changes nothing.

    Both directions run in one scan, with the input's projection taken out of it.
    """

    features: int

    @nn.compact
    def __call__(self, inputs: jax.Array, mask: jax.Array) -> jax.Array:
        batch, size = inputs.shape[0], self.features
        recurrent = self.param("recurrent", nn.initializers.orthogonal(), (2, size, 4 * size))
        steps, valid = inputs.swapaxes(0, 1), mask.T[..., None]
        forward = nn.Dense(4 * size, name="forward")(steps)
        backward = nn.Dense(4 * size, name="backward")(steps[::-1])

        def step(
            carry: tuple[jax.Array, jax.Array], given: tuple[jax.Array, jax.Array]
        ) -> tuple[tuple[jax.Array, jax.Array], jax.Array]:
            (cell, hidden), (projected, keep) = carry, given
            write, forget, new, read = jnp.split(projected + hidden @ recurrent, 4, axis=-1)
            cell = keep * (nn.sigmoid(forget) * cell + nn.sigmoid(write) * jnp.tanh(new))
            hidden = nn.sigmoid(read) * jnp.tanh(cell)
            return (cell, hidden), hidden

        zeros = jnp.zeros((2, batch, size))
        given = jnp.stack([forward, backward], 1), jnp.stack([valid, valid[::-1]], 1)
        _, hidden = jax.lax.scan(step, (zeros, zeros), given)
        return jnp.concatenate([hidden[:, 0], hidden[::-1, 1]], axis=-1).swapaxes(0, 1)


class QWeb(nn.Module):
    """Q-values of every click and every typed field.

    Attributes:
        shallow: Whether to blend in the shallow encoding's Q-values.
        shallow_pairs: Whether the shallow Q_T depends on the element. In the paper it does not,
            so it cannot say which field belongs in which box.
        shallow_inputs: Whether the encoders also read the shallow encoding: an element's summed
            over the fields, and a field's largest over the elements. In the paper they do not.
        dueling: Whether Q(s, a) = V(s) + Q̂(s, a) - mean_a Q̂(s, a) (Wang et al., 2016). What one
            action teaches of a page then reaches the hundreds not tried. The paper has no V.
        torso: Takes the place of the biLSTM: from leaves [B, N, d] and their mask to [B, N, any].
    """

    vocabulary_size: int
    word_width: int
    hidden_width: int
    lstm_width: int
    shallow: bool
    shallow_pairs: bool
    shallow_inputs: bool
    dueling: bool
    torso: nn.Module | None = None

    @nn.compact
    def __call__(self, page: Inputs) -> QValues:
        element_mask, field_mask = jnp.asarray(page.element_mask), jnp.asarray(page.field_mask)
        init = nn.initializers.normal(1.0)
        embed = nn.Embed(self.vocabulary_size, self.word_width, embedding_init=init, name="words")

        # Fields: φ_f = ReLU(W [mean E(key); mean E(value)] + b).
        key_words, value_words = jnp.asarray(page.key_words), jnp.asarray(page.value_words)
        keys, values = embed(key_words), embed(value_words)
        means = jnp.concatenate([_mean(keys, key_words > 0), _mean(values, value_words > 0)], -1)
        matches = jnp.asarray(page.shallow) / 255.0
        reads_matches = self.shallow and self.shallow_inputs
        if reads_matches:
            means = jnp.concatenate([means, matches.max(axis=1)], axis=-1)
        fields = nn.relu(nn.Dense(self.hidden_width, name="fields")(means))  # [B, F, h]

        # Overlap: c_i = Σ_f softmax_f(u · φ_f) o_{f,i}, where o averages the shared words.
        scores = nn.Dense(1, use_bias=False, name="field_attention")(fields)[..., 0]
        attention = nn.softmax(jnp.where(field_mask, scores, -1e9))
        field_words = jnp.concatenate([keys, values], axis=2) * attention[..., None, None]
        overlap = jnp.einsum("bnfw,bfwd->bnd", page.overlap, field_words)

        # Page: z_i = tanh(W biLSTM([x_i; c_i]) + b), where x averages the attributes' words.
        attributes = _attributes(embed, page)
        if reads_matches:
            overlap += nn.Dense(self.word_width, name="matches")(matches.sum(axis=2))
        tokens = jnp.concatenate([attributes, overlap], axis=-1)
        context = (self.torso or BiLSTM(self.lstm_width, name="lstm"))(tokens, element_mask)
        elements = jnp.tanh(nn.Dense(self.hidden_width, name="elements")(context))  # [B, N, h]

        # Heads: Q_T = φ_f · z_i. Q_D and Q_C are dense layers on Σ_f φ_f ⊙ z_i. That sum has one
        # learned extra field, or a task without fields would give every element the same value.
        extra = self.param("extra_field", nn.initializers.ones, (self.hidden_width,))
        summed = extra + jnp.sum(fields * field_mask[..., None], axis=1)
        products = summed[:, None] * elements
        zeros = nn.initializers.zeros
        deep = QValues(
            element=nn.Dense(1, kernel_init=zeros, name="element_head")(products)[..., 0],
            mode=nn.Dense(2, kernel_init=zeros, name="mode_head")(products),
            field=jnp.einsum("bfh,bnh->bnf", fields, elements) / self.hidden_width**0.5,
        )
        q = self._blend(deep, matches) if self.shallow else deep
        if not self.dueling:
            return q
        legal = legal_actions(page)
        level = jnp.sum(q.table() * legal, axis=(1, 2)) / jnp.maximum(legal.sum(axis=(1, 2)), 1)
        pooled = jnp.concatenate([summed, _mean(elements, element_mask)], axis=-1)
        value = nn.Dense(1, kernel_init=zeros, name="value_head")(pooled)
        return q._replace(element=q.element + value - level[:, None])

    def _blend(self, deep: QValues, matches: jax.Array) -> QValues:
        """Q̂ = (1 - sigmoid(g)) Q + sigmoid(g) s tanh(w · ΣS + b), for Q_D and for Q_T."""

        def gated(name: str, q: jax.Array, summed: jax.Array) -> jax.Array:
            gate = nn.sigmoid(self.param(f"{name}_gate", nn.initializers.zeros, ()))
            scale = self.param(f"{name}_scale", nn.initializers.ones, ())
            layer = nn.Dense(1, kernel_init=nn.initializers.zeros, name=f"{name}_shallow")
            return (1 - gate) * q + gate * scale * jnp.tanh(layer(summed)[..., 0])

        by_field = matches if self.shallow_pairs else matches.sum(axis=1, keepdims=True)
        return deep._replace(
            element=gated("element", deep.element, matches.sum(axis=2)),
            field=gated("field", deep.field, by_field),
        )


class INET(nn.Module):
    """Q-values of reading each key's value from each attribute of each leaf: [B, F, N, attributes].

        κ = ReLU(W mean E(key) + b),   Q_D(i) = κ · z_i,   z̄ = Σ_i softmax(Q_D)_i z_i
        Q(i, attribute) = Q_D(i) + dense([z̄; κ])(attribute)

    The keys are the page's fields, whose values are not read. A step of the paper's environment
    has one key. No step affects the next, so all keys share one pass over the page.
    """

    vocabulary_size: int
    word_width: int
    hidden_width: int
    lstm_width: int
    attributes: int
    torso: nn.Module | None = None  # As for `QWeb`.

    @nn.compact
    def __call__(self, page: Inputs) -> jax.Array:
        mask, key_words = jnp.asarray(page.element_mask), jnp.asarray(page.key_words)
        init = nn.initializers.normal(1.0)
        embed = nn.Embed(self.vocabulary_size, self.word_width, embedding_init=init, name="words")
        keys = _mean(embed(key_words), key_words > 0)
        keys = nn.relu(nn.Dense(self.hidden_width, name="keys")(keys))  # [B, F, h]
        torso = self.torso or BiLSTM(self.lstm_width, name="lstm")
        context = torso(_attributes(embed, page), mask)
        elements = jnp.tanh(nn.Dense(self.hidden_width, name="elements")(context))  # [B, N, h]
        by_element = jnp.einsum("bfh,bnh->bfn", keys, elements)
        pooled = nn.softmax(jnp.where(mask[:, None], by_element, -1e9)) @ elements
        head = nn.Dense(self.attributes, name="attribute_head")
        return by_element[..., None] + head(jnp.concatenate([pooled, keys], -1))[:, :, None]


def _attributes(embed: nn.Embed, page: Inputs) -> jax.Array:
    """x_i, the mean over attributes of the mean of their words, as [B, N, d]."""
    weights = jnp.asarray(page.element_weights)[..., None]
    return jnp.sum(embed(jnp.asarray(page.element_words)) * weights, axis=2)


def _mean(embeddings: jax.Array, mask: jax.Array) -> jax.Array:
    """The mean over words of [..., W, d]. The mean of nothing is zero."""
    total = jnp.sum(embeddings * mask[..., None], axis=-2)
    return total / jnp.maximum(mask.sum(axis=-1, keepdims=True), 1)
