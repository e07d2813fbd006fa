"""The network of our coverage model for grounding, and an ensemble of them.

Shapes are written with N candidates and C commands. Each command is padded to W words, and all of
them have T words together. A text's meaning is given as its cosines with A fixed anchor phrases.
"""

from __future__ import annotations

from typing import Any, TypedDict

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED

_KINDS, _COLOURS = 32, 16  # Rows of their tables, with some to spare.
_HEADS, _HEAD_WIDTH = 4, 16  # Of the bilinear forms between a word and a candidate.
_INPUT_SCALE = 3  # Cosines and matches are multiplied by this.


class CoverageBatch(TypedDict):
    """What the network reads."""

    valid: jax.Array  # bool [N]: which candidates are no padding.
    kind: jax.Array  # int32 [N]
    colour: jax.Array  # int32 [N]
    bag: jax.Array  # int32 [N, 4]: the first words of the name.
    name: jax.Array  # float32 [N, A]: the meaning of the name and the alias.
    numbers: jax.Array  # float32 [N, 46]: place, prominence, region, rank and row.
    words: jax.Array  # int32 [C, W]
    word_mask: jax.Array  # float32 [C, W, 1]: 1 for a word, and 0 for padding.
    meanings: jax.Array  # float32 [C, W, A]: the meaning of each word.
    signs: jax.Array  # float32 [C, W, 3]: is a word, has a digit, and is an ordinal.
    command: jax.Array  # float32 [C, A]: the meaning of the whole command.
    word_at: jax.Array  # int [T]: each word's index in the flattened `words`. Padding has C * W.
    matches: jax.Array  # float32 [T, N, 32]: word matches, cosines and positions, by field.
    wholes: jax.Array  # float32 [C, N, 10]: the whole command's cosines and overlaps, by field.


class Coverage(nn.Module):
    """Gives logits [C, N + 1], of which the last is that nothing fits.

        u(w, e) = MLP(x(w), g(e), matches(w, e))
        s(c, e) = MLP(Σ_w u(w, e), how far that falls short of the page's best, c, g(e))

    Here x(w) is a word in its command, and g(e) a candidate. Each word is judged apart, so "delete"
    can be found in a button's name and "the lamp" in its row, and a word that is found nowhere
    counts against all. In training, words are dropped from the network's own table at random, so
    that it also leans on the frozen encoder, which is all that it has for words that it never saw.
    """

    rows: int  # Of the table of words.
    width: int = 32
    dropout: float = 0.3

    @nn.compact
    def __call__(self, batch: CoverageBatch, training: bool = False) -> jax.Array:
        table = nn.Embed(self.rows, self.width, name="words")
        g = self._encode_candidates(batch, table, training)
        x, command = self._encode_words(batch, table, training)
        covered = self._cover(batch, x, g)
        return self._logits(batch, covered, command, g)

    @nn.nowrap
    def _encode_candidates(
        self, batch: CoverageBatch, table: nn.Embed, training: bool
    ) -> jax.Array:
        """g(e), as [N, 2 * width]."""
        inputs = [
            nn.Embed(_KINDS, self.width, name="kinds")(batch["kind"]),
            nn.Embed(_COLOURS, self.width // 4, name="colours")(batch["colour"]),
            self._embed(table, batch["bag"], training).sum(1) / 2,
            self._meaning(batch["name"], training),
            batch["numbers"],
        ]
        g = nn.gelu(nn.Dense(3 * self.width, name="element")(jnp.concatenate(inputs, -1)))
        g = nn.Dense(2 * self.width, name="element_out")(g)
        return nn.LayerNorm(name="element_norm")(g)

    @nn.nowrap
    def _encode_words(
        self, batch: CoverageBatch, table: nn.Embed, training: bool
    ) -> tuple[jax.Array, jax.Array]:
        """x(w), as [T, 2 * width], and each command as a whole, as [C, 2 * width]."""
        hidden, word_mask, word_at = 2 * self.width, batch["word_mask"], batch["word_at"]
        commands, length = batch["words"].shape

        # A word knows how well it matches anything on the page.
        best_matches = _best(_INPUT_SCALE * batch["matches"], batch["valid"])
        on_page = jnp.zeros((commands * length, best_matches.shape[-1]))
        on_page = on_page.at[word_at].set(best_matches, mode="drop")
        inputs = [
            self._embed(table, batch["words"], training),
            self._meaning(batch["meanings"], training),
            batch["signs"],
            on_page.reshape(commands, length, -1),
        ]
        x = nn.Dense(hidden, name="word")(jnp.concatenate(inputs, -1)) * word_mask

        # Two residual convolutions over the words, written as dense layers on shifted copies.
        for name, window in (("local", 3), ("wide", 5)):
            shifted = [jnp.roll(x, shift - window // 2, axis=1) for shift in range(window)]
            x += nn.gelu(nn.Dense(hidden, name=name)(jnp.concatenate(shifted, -1))) * word_mask
        x = nn.LayerNorm(name="word_norm")(x)

        pooled = jnp.where(word_mask > 0, x, -3).max(1)
        command = jnp.concatenate([pooled, self._meaning(batch["command"], training)], -1)
        command = nn.gelu(nn.Dense(hidden, name="asked")(command))
        from_word = nn.Dense(hidden, name="again")(x)
        from_command = nn.Dense(hidden, name="command_to_word")(command)
        x += nn.gelu(from_word + from_command[:, None])
        return x.reshape(commands * length, -1).at[word_at].get(mode="fill", fill_value=0), command

    @nn.nowrap
    def _cover(self, batch: CoverageBatch, x: jax.Array, g: jax.Array) -> jax.Array:
        """Σ_w u(w, e), joined with the whole command's matches, as [C, N, ...]."""
        queries = nn.Dense(_HEADS * _HEAD_WIDTH, name="word_queries")(x)
        keys = nn.Dense(_HEADS * _HEAD_WIDTH, name="element_keys")(g)
        heads = -1, _HEADS, _HEAD_WIDTH
        products = jnp.einsum("tkd,nkd->tnk", queries.reshape(heads), keys.reshape(heads))
        pairs = jnp.concatenate([_INPUT_SCALE * batch["matches"], products / _HEAD_WIDTH], -1)

        hidden = self.width * 3 // 2
        from_pair = nn.Dense(hidden, name="pair")(pairs)
        from_word = nn.Dense(hidden, name="word_to_pair")(x)
        from_element = nn.Dense(hidden, use_bias=False, name="element_to_pair")(g)
        u = nn.relu(from_pair + (from_word[:, None] + from_element / 2))
        u = nn.relu(nn.Dense(self.width, name="pair_out")(u))

        commands, length = batch["words"].shape
        is_in_command = jax.nn.one_hot(batch["word_at"] // length, commands, axis=0)  # [C, T]
        summed = (is_in_command @ u.reshape(len(u), -1)).reshape(commands, len(g), -1) / 4
        return jnp.concatenate([summed, _INPUT_SCALE * batch["wholes"]], -1)

    @nn.nowrap
    def _logits(
        self, batch: CoverageBatch, covered: jax.Array, command: jax.Array, g: jax.Array
    ) -> jax.Array:
        """s(c, e), and then the logit that nothing fits, as [C, N + 1]."""
        hidden = 2 * self.width
        shortfall = covered - _best(covered, batch["valid"])[:, None]
        wanted = nn.Dense(hidden, name="wanted")(command)[:, None]
        joined = jnp.concatenate([shortfall, covered, wanted * g / 2], -1)
        h = nn.Dense(hidden, name="joined")(joined)
        h = nn.gelu(h + nn.Dense(hidden, name="command_to_joined")(command)[:, None])
        h = nn.gelu(nn.Dense(hidden, name="hidden")(h))
        scores = nn.Dense(1, name="score")(jnp.concatenate([h, covered], -1)).squeeze(-1)
        scores = jnp.where(batch["valid"], scores, MASKED)

        # The log-odds of nothing against anything are judged from the likeliest candidates.
        likeliest = jnp.einsum("cn,cnd->cd", jax.nn.softmax(jax.lax.stop_gradient(scores)), h)
        doubt = nn.Dense(self.width, name="doubt")(jnp.concatenate([likeliest, command], -1))
        log_odds = nn.Dense(1, name="nothing")(nn.gelu(doubt))
        nothing = log_odds + jax.nn.logsumexp(scores, 1, keepdims=True) - 2  # It starts unlikely.
        return jnp.concatenate([scores, nothing], -1)

    @nn.nowrap
    def _embed(self, table: nn.Embed, rows: jax.Array, training: bool) -> jax.Array:
        """Embeddings that are zero for padding, and in training for random words."""
        is_kept = nn.Dropout(self.dropout, deterministic=not training)(jnp.ones(rows.shape)) > 0
        return table(rows) * (is_kept & (rows > 0))[..., None]

    @nn.nowrap
    def _meaning(self, cosines: jax.Array, training: bool) -> jax.Array:
        return nn.Dropout(self.dropout / 3, deterministic=not training)(_INPUT_SCALE * cosines)


def _best(x: jax.Array, valid: jax.Array) -> jax.Array:
    """The maximum of each feature of x [B, N, F] over the valid candidates, as [B, F]."""
    return jnp.where(valid[:, None], x, -1).max(1)


class Ensemble(nn.Module):
    """M `Coverage` networks, each with its own initial weights and its own dropout.

    In training it gives each one's logits, [M, C, N + 1], so that each learns alone. Otherwise it
    gives the logarithm of their mean probability, [C, N + 1]. They disagree on pages that are
    unlike those of training, and so the mean is less sure there.
    """

    members: int
    rows: int
    width: int = 32
    dropout: float = 0.3

    @nn.compact
    def __call__(self, batch: CoverageBatch, training: bool = False) -> jax.Array:
        stacked: Any = nn.vmap(
            Coverage,
            variable_axes={"params": 0},
            split_rngs={"params": True, "dropout": True},
            in_axes=None,
            axis_size=self.members,
        )
        members = stacked(self.rows, self.width, self.dropout, name="members")
        logits: jax.Array = members(batch, training)
        if training:
            return logits
        return jax.nn.logsumexp(jax.nn.log_softmax(logits), 0, b=1 / self.members)
