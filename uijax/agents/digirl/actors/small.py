"""The small actor and critics, which read the screenshot and the view tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Arrays, Batch
from uijax.agents.digirl.networks import Critic, draw_seed, stack_to_size
from uijax.environments import Action, Episode, Observation, TimeStep
from uijax.environments.phone import actions
from uijax.features import padding
from uijax.features import phone as features
from uijax.networks import phone

_ACTING_BATCH = 4  # Screens in one call of the actor.
_HASH_MULTIPLIER = np.uint32(0x9E3779B1)  # A prime near 2**32 over the golden ratio.


class Networks:
    """Taps a view, types a run of the instruction's words, swipes, or presses a button."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._torso = phone.Torso(features.TABLE_ROWS, features.KINDS, config.width, config.layers)
        self.actor = phone.Actor(self._torso, actions.MAX_SPAN_WORDS)
        self._logits = jax.jit(self.actor.apply)

    def initial_params(self) -> Any:
        return self._init(self.actor, stream=0)

    def critics(self) -> tuple[Critic, Critic]:
        step: Any = phone.StepCritic(self._torso)
        instruction: Any = phone.InstructionCritic(features.TABLE_ROWS, self._config.width)
        return (
            Critic(step.apply, self._init(step, stream=1)),
            Critic(instruction.apply, self._init(instruction, stream=2)),
        )

    def read(self, episode: Episode) -> Arrays:
        return features.read(episode)

    def sample(
        self,
        params: Any,
        episodes: Sequence[Episode],
        states: Sequence[Arrays],
        temperatures: np.ndarray,
    ) -> list[tuple[Action, Arrays]]:
        logits: list[phone.Logits] = []
        for start in range(0, len(states), _ACTING_BATCH):
            batch = stack_to_size(states[start : start + _ACTING_BATCH], _ACTING_BATCH)
            batch_logits = jax.device_get(self._logits(params, batch))
            logits += [phone.Logits(*row) for row in zip(*batch_logits, strict=True)]
        drawn = []
        for i, episode in enumerate(episodes):
            rng = np.random.default_rng(draw_seed(episode))
            choice = _sample_choice(logits[i], states[i], temperatures[i], rng)
            drawn.append((self.action(episode, choice), {"choice": np.array(choice, np.int32)}))
        return drawn

    def action(self, episode: Episode, choice: tuple[int, ...]) -> Action:
        """The action of a `features.Choice`."""
        return features.action(episode.observation, *choice)

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        choice = features.choice(episode.observation, action)
        return None if choice is None else {"choice": np.array(choice, np.int32)}

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        logits: Any = self.actor.apply(params, _augmented(batch, self._config.word_dropout))
        choice = features.Choice(*batch["choice"].T)  # Each field is [B].
        rows = jnp.arange(len(batch["choice"]))
        kind = jax.nn.log_softmax(logits.kind)[rows, choice.kind]
        view = jax.nn.log_softmax(logits.view)[rows, choice.view]
        span = jax.nn.log_softmax(logits.span, axis=(1, 2))[rows, choice.first, choice.last]
        is_tap, is_typing = choice.kind == features.TAP, choice.kind == features.TYPE
        return kind + jnp.where(is_tap, view, 0) + jnp.where(is_typing, span, 0)

    def _init(self, network: Any, stream: int) -> Any:
        """Random weights. Each of the three networks has its own stream of the config's seed."""
        blank = features.read(Episode("", 0, [TimeStep(Observation("", (), ()))]))
        # This generator compiles several times as fast as the default one.
        key = jax.random.key((3 * self._config.seed + stream) % 2**32, impl="unsafe_rbg")
        return jax.jit(network.init)(key, padding.stack([blank]))


def _sample_choice(
    logits: phone.Logits, state: Arrays, temperature: float, rng: np.random.Generator
) -> features.Choice:
    """Draws from each head of one screen, without the padding that its batch has added."""

    def sample(head: Any) -> int:
        return int((head + temperature * rng.gumbel(size=len(head))).argmax())

    views, words = len(state["views"]), len(state["words"])
    kind = sample(logits.kind)
    view = sample(logits.view[:views])
    first, last = divmod(sample(logits.span[:words, :words].ravel()), words)
    return features.Choice(kind, view, first, last)


def _augmented(batch: Batch, word_dropout: float) -> Batch:
    """Each screen with some words hidden, shifted, and half the time without its colours.

    This keeps the actor from learning screens by heart. Each row's `seed` fixes its changes.
    """
    seeds = batch["seed"]

    def with_words_hidden(bags: jax.Array) -> jax.Array:
        # By a hash, so that a word is hidden everywhere in its row or nowhere.
        hashes = (bags.astype(np.uint32) ^ seeds[:, None, None]) * _HASH_MULTIPLIER
        is_kept = hashes / 2.0**32 >= word_dropout
        return bags * is_kept.at[..., 0].set(True)  # The first feature tells a bag from padding.

    seed_bytes = jnp.stack([(seeds >> bits) & 255 for bits in (0, 8, 16)], axis=-1)
    uniform = seed_bytes[:, None] / 255  # [B, 1, 3]
    shift = uniform[..., :2] - 0.5
    keeps_colours = uniform[..., 2:] > 0.5
    numbers = jnp.asarray(batch["view_numbers"], jnp.float32)
    numbers = numbers.at[..., features.CORNER].add(shift)
    numbers = numbers.at[..., features.COLOURS].multiply(keeps_colours)
    return {
        **batch,
        "views": with_words_hidden(batch["views"]),
        "words": with_words_hidden(batch["words"]),
        "view_numbers": numbers,
    }
