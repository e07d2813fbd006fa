"""Picks the episodes that a report shows, and plays them again for their screenshots."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import tqdm

from uijax.environments import Action, Episode, Outcome, Reset, VectorEnv, runner
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.base import is_repeatable
from uijax.environments.types import UNSCORED

_FAILURES, _SUCCESSES = 3, 2  # Of each task.
_FEWER_ABOVE = 20  # With more tasks than this, one of each.


class Examples:
    """Keeps each task's failures and successes with the lowest seeds."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, bool], list[Episode]] = {}

    def offer(self, episode: Episode) -> None:
        """Considers an ended episode."""
        if episode.outcome not in UNSCORED:
            won = episode.outcome == Outcome.SUCCESS
            kept = [*self._kept.get((episode.task, won), []), episode]
            kept.sort(key=lambda each: each.seed)
            self._kept[episode.task, won] = kept[: _SUCCESSES if won else _FAILURES]

    def chosen(self) -> list[Episode]:
        """The episodes by task, failures first."""
        count = 1 if len({task for task, _ in self._kept}) > _FEWER_ABOVE else None
        return [episode for key in sorted(self._kept) for episode in self._kept[key][:count]]


def with_screenshots(
    episodes: Sequence[Episode], tasks: Sequence[AnyTask], settings: Mapping[str, Any]
) -> list[Episode]:
    """Episodes of these settings again, with screenshots. Scoring is faster without them."""
    by_name = {task.name: task for task in tasks}
    recorded = {(episode.task, episode.seed): episode for episode in episodes}
    # A page in real time may not repeat itself, and its actions may have real effects.
    resets = [
        Reset(by_name[task], seed, "test")
        for (task, seed), episode in recorded.items()
        if is_repeatable(by_name[task]) and not episode.observation.png
    ]

    def repeat(running: Sequence[Episode], /) -> list[Action]:
        scripts = [(recorded[e.task, e.seed].actions, len(e.actions)) for e in running]
        return [script[t] if t < len(script) else Action() for script, t in scripts]

    if resets:
        shown = {**settings, "pixels": True, "final_observation": True}
        with VectorEnv(min(len(resets), 4), **shown) as env:
            played = runner.play(env, repeat, resets)
            for again in tqdm.tqdm(played, "Screenshots", len(resets), unit="episode"):
                scored = recorded[again.task, again.seed]
                if (again.reward, again.actions) == (scored.reward, scored.actions):
                    recorded[again.task, again.seed] = again
    return list(recorded.values())
