"""The coverage model's network."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED

_FORMS = 4  # Bilinear forms between a word and a candidate.


class Coverage(nn.Module):
    """Ours. Gives logits [C, N + 1] for `features.batch`. The last is that nothing fits.

        u(w, e) = MLP(x(w), g(e), matches(w, e))
        s(c, e) = MLP(Σ_w u(w, e), how far that falls short of the page's best, c, g(e))

    Here x(w) is a word in its command, and g(e) a candidate. Each word is judged apart, so "delete"
    can be found in a button's name and "the lamp" in its row, and a word that is found nowhere
    counts against all. In training, words are hidden from the network's own table at random, so
    that it also leans on the frozen encoder, which is all that it has for words that it never saw.
    """

    rows: int
    width: int = 32
    dropout: float = 0.3

    @nn.compact
    def __call__(self, batch: Mapping[str, jax.Array], training: bool = False) -> jax.Array:
        width, valid, at = self.width, batch["valid"], batch["word_at"]
        table = nn.Embed(self.rows, width, name="words")

        def embedded(rows: jax.Array) -> jax.Array:
            is_kept = nn.Dropout(self.dropout)(jnp.ones(rows.shape), not training) * rows > 0
            return table(rows) * is_kept[..., None]

        def meant(cosines: jax.Array) -> jax.Array:
            return nn.Dropout(self.dropout / 3)(3 * cosines, not training)

        def best(x: jax.Array) -> jax.Array:
            return jnp.where(valid[:, None], x, -1).max(1)

        parts = [
            nn.Embed(32, width, name="kinds")(batch["kind"]),
            nn.Embed(16, width // 4, name="colours")(batch["colour"]),
            embedded(batch["bag"]).sum(1) / 2,
            meant(batch["name"]),
            batch["numbers"],
        ]
        g = nn.gelu(nn.Dense(3 * width, name="element")(jnp.concatenate(parts, -1)))
        g = nn.LayerNorm()(nn.Dense(2 * width, name="element_out")(g))

        matches, real = 3 * batch["matches"], batch["signs"][..., :1]
        (commands, length), most = real.shape[:2], best(matches)
        on_page = jnp.zeros((commands * length, most.shape[-1])).at[at].set(most, mode="drop")
        parts = [embedded(batch["words"]), meant(batch["meanings"]), batch["signs"]]
        parts.append(on_page.reshape(commands, length, -1))
        x = nn.Dense(2 * width, name="word")(jnp.concatenate(parts, -1)) * real
        for name, reach in (("local", 3), ("wide", 5)):
            near = jnp.concatenate([jnp.roll(x, k - reach // 2, 1) for k in range(reach)], -1)
            x += nn.gelu(nn.Dense(2 * width, name=name)(near)) * real
        x = nn.LayerNorm()(x)
        asked = jnp.concatenate([jnp.where(real > 0, x, -3).max(1), meant(batch["command"])], -1)
        asked = nn.gelu(nn.Dense(2 * width, name="asked")(asked))
        x += nn.gelu(nn.Dense(2 * width, name="again")(x) + nn.Dense(2 * width)(asked)[:, None])
        x = x.reshape(commands * length, -1).at[at].get(mode="fill", fill_value=0)

        ours, theirs = (nn.Dense(_FORMS * 16)(y).reshape(len(y), _FORMS, 16) for y in (x, g))
        pairs = jnp.concatenate([matches, jnp.einsum("tkd,nkd->tnk", ours, theirs) / 16], -1)
        u = nn.Dense(width * 3 // 2, name="pair")(pairs)
        u += nn.Dense(u.shape[-1])(x)[:, None] + nn.Dense(u.shape[-1], use_bias=False)(g) / 2
        u = nn.relu(nn.Dense(width, name="pair_out")(nn.relu(u)))
        owners = jax.nn.one_hot(at // length, commands, axis=0)
        summed = (owners @ u.reshape(len(u), -1)).reshape(commands, len(g), -1) / 4

        summed = jnp.concatenate([summed, 3 * batch["wholes"]], -1)
        wanted = nn.Dense(2 * width, name="wanted")(asked)[:, None]
        parts = [summed - best(summed)[:, None], summed, wanted * g / 2]
        h = nn.Dense(2 * width, name="joined")(jnp.concatenate(parts, -1))
        h = nn.gelu(h + nn.Dense(2 * width)(asked)[:, None])
        h = nn.gelu(nn.Dense(2 * width, name="hidden")(h))
        scores = nn.Dense(1, name="score")(jnp.concatenate([h, summed], -1))[..., 0]
        scores = jnp.where(valid, scores, MASKED)
        # The odds of nothing against anything are judged from the likeliest candidates.
        likeliest = jnp.einsum("cn,cnd->cd", jax.nn.softmax(jax.lax.stop_gradient(scores)), h)
        nothing = nn.gelu(nn.Dense(width, name="doubt")(jnp.concatenate([likeliest, asked], -1)))
        nothing = nn.Dense(1, name="nothing")(nothing) + jax.nn.logsumexp(scores, 1, keepdims=True)
        return jnp.concatenate([scores, nothing - 2], -1)


class Committee(nn.Module):
    """Several `Coverage` networks, each with its own first weights and dropout.

    In training it gives each one's logits, [M, C, N + 1], so that each learns alone. Otherwise it
    gives the logarithm of their mean probability, [C, N + 1]. They disagree on pages that are
    unlike those of training, and so the mean is less sure there.
    """

    members: int
    rows: int
    width: int = 32
    dropout: float = 0.3

    @nn.compact
    def __call__(self, batch: Mapping[str, jax.Array], training: bool = False) -> jax.Array:
        each: Any = nn.vmap(
            Coverage,
            variable_axes={"params": 0},
            split_rngs={"params": True, "dropout": True},
            in_axes=None,
            axis_size=self.members,
        )
        logits: jax.Array = each(self.rows, self.width, self.dropout, name="members")(
            batch, training
        )
        if training:
            return logits
        return jax.nn.logsumexp(jax.nn.log_softmax(logits), 0, b=1 / self.members)
