"""What we add to the paper's exploration and replay. The `paper` preset turns all of it off."""

from __future__ import annotations

import dataclasses
import random
from typing import Any

from uijax.agents.common.exploration import temperature_factor
from uijax.agents.qweb.acting import Entry
from uijax.agents.qweb.config import Config
from uijax.environments import Episode
from uijax.features.qweb import Features

_MIN_ERROR = 0.01  # Gives every transition some chance of being replayed.


def priority(config: Config, td_error: Any) -> Any:
    """The priority in replay of one transition, or of an array of them (Schaul et al., 2016)."""
    return (abs(td_error) + _MIN_ERROR) ** config.priority_exponent


def episode_temperature(config: Config, temperature: float, episode: Episode) -> float:
    """The temperature, divided by a factor of this episode's own.

    Episodes at a high temperature find new actions, and those at a low one finish a long task.
    """
    return temperature / temperature_factor(episode, config.temperature_spread)


@dataclasses.dataclass(frozen=True)
class LastTry:
    """Spends the step on which an episode would time out on a leaf that has ended one before.

    Submitting a form too early never pays, so the agent might otherwise stop submitting before it
    has learnt to fill the form. Leaves are recognised by their words.
    """

    final_leaves: frozenset[bytes] = frozenset()

    def with_ending(self, page: Features, row: int) -> LastTry:
        """One that also knows that acting on this leaf has ended an episode."""
        return LastTry(self.final_leaves | {page.element_words[row].tobytes()})

    def choose(self, page: Features, seed: int) -> Entry | None:
        """A click on such a leaf, or None if the page has none."""
        rows = [
            row
            for row, words in enumerate(page.element_words)
            if words.tobytes() in self.final_leaves
        ]
        return Entry(random.Random(seed).choice(rows), column=0) if rows else None

    def to_json(self) -> list[str]:
        """What it remembers, for a run that stops."""
        return sorted(words.hex() for words in self.final_leaves)

    @classmethod
    def from_json(cls, stored: list[str]) -> LastTry:
        """Takes back what `to_json` gave."""
        return cls(frozenset(map(bytes.fromhex, stored)))
