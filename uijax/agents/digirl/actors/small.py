"""The small actor and critics, which read the screenshot and the view tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Batch
from uijax.agents.digirl.networks import Arrays, Critic, draw_seed
from uijax.environments import Action, Episode, Observation, TimeStep
from uijax.environments.phone import actions
from uijax.features import padding
from uijax.features import phone as features
from uijax.networks import phone

_BATCH = 4  # Screens in one call of the actor.


class Networks:
    """Taps a view, types a run of the instruction's words, swipes, or presses a button."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._torso = phone.Torso(features.TABLE_ROWS, features.KINDS, config.width, config.layers)
        self._actor = phone.Actor(self._torso, actions.MAX_SPAN_WORDS)
        self._logits = jax.jit(self._actor.apply)

    def initial_params(self) -> Any:
        return self._init(self._actor, 0)

    def critics(self) -> tuple[Critic, Critic]:
        step: Any = phone.StepCritic(self._torso)
        instruction: Any = phone.InstructionCritic(features.TABLE_ROWS, self._config.width)
        return (
            Critic(step.apply, self._init(step, 1)),
            Critic(instruction.apply, self._init(instruction, 2)),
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
        rows: list[Any] = []
        for start in range(0, len(states), _BATCH):
            batch = padding.stack((list(states[start : start + _BATCH]) * _BATCH)[:_BATCH])
            rows += zip(*jax.device_get(self._logits(params, batch)), strict=True)
        drawn = []
        for episode, state, temperature, row in zip(
            episodes, states, temperatures, rows, strict=False
        ):
            kind, view, span = row
            rng, words = np.random.default_rng(draw_seed(episode)), len(state["words"])
            heads = kind, view[: len(state["views"])], span[:words, :words].ravel()
            best = [int((h + temperature * rng.gumbel(size=len(h))).argmax()) for h in heads]
            choice = (*best[:2], *divmod(best[2], words))
            drawn.append((self.action(episode, choice), {"choice": np.array(choice, np.int32)}))
        return drawn

    def action(self, episode: Episode, choice: tuple[int, ...]) -> Action:
        """The action for a kind, a view, and a first and a last word."""
        return features.action(episode.observation, *choice)

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        choice = features.choice(episode.observation, action)
        return {"choice": np.array(choice, np.int32)} if choice else None

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        def thinned(bags: jax.Array) -> jax.Array:
            """Each row hides its own words, by a hash. The first feature marks a real place."""
            draws = (bags.astype("u4") ^ batch["seed"][:, None, None]) * np.uint32(0x9E3779B1)
            return bags * (draws / 2.0**32 >= self._config.word_dropout).at[..., 0].set(True)

        bags = {name: thinned(batch[name]) for name in ("views", "words")}
        # Each screen is also moved, and half lose their colours, so neither is learnt by heart.
        draws = jnp.stack([batch["seed"] >> bits & 255 for bits in (0, 8, 16)], -1)[:, None] / 255
        numbers = jnp.asarray(batch["view_numbers"], jnp.float32)
        numbers = numbers.at[..., features.CORNER].add(draws[..., :2] - 0.5)
        numbers = numbers.at[..., features.COLOURS].multiply(draws[..., 2:] > 0.5)
        logits: Any = self._actor.apply(params, {**batch, **bags, "view_numbers": numbers})
        kind, view, first, last = batch["choice"].T
        rows = jnp.arange(len(kind))
        tapped = jax.nn.log_softmax(logits.view)[rows, view]
        typed = jax.nn.log_softmax(logits.span, axis=(1, 2))[rows, first, last]
        arguments = jnp.select([kind == features.TAP, kind == features.TYPE], [tapped, typed], 0)
        return jax.nn.log_softmax(logits.kind)[rows, kind] + arguments

    def _init(self, network: Any, stream: int) -> Any:
        blank = features.read(Episode("", 0, [TimeStep(Observation("", (), ()))]))
        # This generator compiles several times as fast as the default one.
        key = jax.random.key((3 * self._config.seed + stream) % 2**32, impl="unsafe_rbg")
        return jax.jit(network.init)(key, padding.stack([blank]))
