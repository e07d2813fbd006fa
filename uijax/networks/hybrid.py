"""The network of our hybrid grounding model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.grounding import embedding_table, mean_embedding
from uijax.networks.transformer import MASKED

_KINDS, _COLOURS = 32, 16  # Rows of their tables, with some to spare.


class HybridBatch(TypedDict):
    """What it reads of N candidates and of C commands, which are padded to W words."""

    valid: jax.Array  # bool [N]: which candidates are no padding.
    kind: jax.Array  # int32 [N]
    colour: jax.Array  # int32 [N]
    bag: jax.Array  # int32 [N, 8]: the first words and pairs of words of the name.
    numbers: jax.Array  # float32 [N, 41]: place, prominence, region and rank.
    words: jax.Array  # int32 [C, W, 2]: each word, and the pair that it begins.
    word_mask: jax.Array  # float32 [C, W, 1]: 1 for a word, and 0 for padding.
    signs: jax.Array  # float32 [C, W, 3]: is a word, is in some name, and its rarity among names.
    matches: jax.Array  # float32 [C, W, N, 13]: word matches, pair matches and cosines, by field.
    wholes: jax.Array  # float32 [C, N, 8]: the whole command's cosines and overlaps, by field.


class Hybrid(nn.Module):
    """Learns which of a command's words matter, and pools their matches by that. Gives [C, N].

    The pooled word matches and cosines go to an MLP, with how far each falls short of the page's
    best, and with the element's kind and prominence as the command asks for them. In training,
    words are dropped from its own table at random, so that it must also learn to lean on the frozen
    encoder, which is all that it has for words that it never saw.
    """

    rows: Mapping[str, int]  # Of the table of words.
    width: int = 32
    dropout: float = 0.3
    heads: int = 3

    @nn.compact
    def __call__(self, batch: HybridBatch, training: bool = False) -> jax.Array:
        width, hidden, word_mask = self.width, 2 * self.width, batch["word_mask"]
        table = embedding_table(self.rows["words"], width, "words")

        def drop_words(rows: jax.Array, rate: float) -> jax.Array:
            is_kept = nn.Dropout(rate, deterministic=not training)(jnp.ones(rows.shape)) > 0
            return jnp.where(is_kept, rows, 0)

        # Each word of a command in its context, as [C, W, hidden].
        rows = drop_words(batch["words"], self.dropout / 2)
        embedded = (table(rows) * (rows[..., None] > 0)).sum(-2)
        words = jnp.concatenate([embedded, batch["signs"]], -1)
        words = nn.gelu(nn.Conv(hidden, (3,), name="local")(words)) * word_mask
        words += nn.gelu(nn.Conv(hidden, (5,), name="wide")(words)) * word_mask

        # Attention over a command's words pools their matches with each candidate.
        attention_logits = nn.Dense(self.heads, name="gates")(words)
        attention = nn.softmax(jnp.where(word_mask > 0, attention_logits, MASKED), axis=1)
        pooled = jnp.einsum("cwnf,cwh->cnfh", batch["matches"], attention)
        matches = jnp.concatenate([pooled.reshape(*pooled.shape[:2], -1), batch["wholes"]], -1)
        best_matches = jnp.where(batch["valid"][:, None], matches, -1).max(1, keepdims=True)

        # Each candidate's appearance [N, hidden], and each command as a whole [C, 1, hidden].
        kinds = embedding_table(_KINDS, width, "kinds")(batch["kind"])
        colours = embedding_table(_COLOURS, width, "colours")(batch["colour"])
        element = jnp.concatenate([kinds + colours, batch["numbers"]], -1)
        element = nn.gelu(nn.Dense(hidden, name="looks")(element))
        command = jnp.where(word_mask > 0, words, -1).max(1)
        command = nn.Dense(hidden, name="asked")(command)[:, None]

        # The similarity of a command and a name by the learned table, as [C, N, width].
        query = (embedded * attention[..., :1]).sum(1)  # By the first head.
        query = nn.Dense(width, use_bias=False, name="meant")(query)
        name = mean_embedding(table, drop_words(batch["bag"], self.dropout / 3))
        drop_commands = nn.Dropout(self.dropout, broadcast_dims=(1, 2), deterministic=not training)
        similarity = drop_commands(query[:, None] * name)

        joined = [matches, matches - best_matches, command * element, similarity]
        h = nn.Dense(hidden, name="joined")(jnp.concatenate(joined, -1))
        h += nn.Dense(hidden, name="element")(element)
        h += nn.Dense(hidden, name="command")(command)
        h = nn.gelu(nn.Dense(hidden, name="hidden")(nn.gelu(h)))
        scores = nn.Dense(1, name="score")(jnp.concatenate([h, matches], -1)).squeeze(-1)
        return scores + similarity.sum(-1)
