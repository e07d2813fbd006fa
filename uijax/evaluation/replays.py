"""Picks the episodes that a report shows, and plays a few again for their screenshots."""

from __future__ import annotations

import collections
from collections.abc import Mapping, Sequence
from typing import Any

import tqdm

from uijax.environments import Action, Episode, Outcome, Reset, VectorEnv, runner
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.base import is_repeatable
from uijax.environments.types import UNSCORED
from uijax.evaluation import statistics, viewer

SHOWN = 1_000  # By default, about this many episodes are in a report.
_FAILURES, _SUCCESSES = 3, 2  # Of each task, with screenshots.
_FEWER_ABOVE = 20  # With more tasks than this, one of each.


class Examples:
    """Keeps each task's failures and successes with the lowest seeds.

    Those with unwanted changes are kept apart, so that some of them are always shown.
    """

    def __init__(self) -> None:
        self._kept: dict[tuple[str, bool, bool], list[Episode]] = {}

    def offer(self, episode: Episode) -> None:
        """Considers an ended episode."""
        if episode.outcome not in UNSCORED:
            won = episode.outcome == Outcome.SUCCESS
            key = episode.task, won, not episode.steps[-1].unwanted
            kept = [*self._kept.get(key, []), episode]
            kept.sort(key=lambda each: each.seed)
            self._kept[key] = kept[: _SUCCESSES if won else _FAILURES]

    def chosen(self) -> list[Episode]:
        """The episodes by task, failures first."""
        count = 1 if len({task for task, *_ in self._kept}) > _FEWER_ABOVE else None
        return [episode for key in sorted(self._kept) for episode in self._kept[key][:count]]


class Shown:
    """The replays of one evaluation: a task's first episodes and its last, and its `Examples`.

    Args:
        seeds: Those of every task, in order.
        count: How many of the first are kept.
    """

    def __init__(self, seeds: Sequence[int], count: int) -> None:
        self._numbers = {seed: number for number, seed in enumerate(seeds, 1)}
        self._count = count
        self._examples = Examples()
        self._replays: dict[tuple[str, int], viewer.Replay] = {}
        self._failed: dict[tuple[str, int], str] = {}  # Why, for every episode that did.
        self._unwanted: dict[tuple[str, int], Sequence[str]] = {}

    def offer(self, episode: Episode, made: viewer.Replay | None = None) -> None:
        """Considers an ended episode, whose replay may have been `made` already."""
        self._examples.offer(episode)
        if self._is_wanted(episode.seed):
            self.keep(made or viewer.replay(episode, screenshots=False))
            return
        if why := viewer.why(episode):
            self._failed[episode.task, episode.seed] = why
        if changes := statistics.unwanted_changes(episode):
            self._unwanted[episode.task, episode.seed] = changes

    def keep(self, replay: viewer.Replay) -> None:
        """Considers the replay of an episode."""
        seed = int(replay["seed"])
        if self._is_wanted(seed):
            self._replays[replay["task"], seed] = replay
        if why := replay.get("why"):
            self._failed[replay["task"], seed] = why
        if changes := replay.get("unwanted"):
            self._unwanted[replay["task"], seed] = changes

    def packed(
        self, tasks: Sequence[AnyTask], settings: Mapping[str, Any] | None
    ) -> dict[str, Any]:
        """The viewer's data. With `settings`, the examples are played again for screenshots."""
        examples = self._examples.chosen()
        if settings is not None:
            examples = with_screenshots(examples, tasks, settings)
        for episode in examples:
            key = episode.task, episode.seed
            fuller = viewer.replay(episode)
            old_frames = self._replays[key]["frames"] if key in self._replays else []
            for frame, old in zip(fuller["frames"], old_frames, strict=False):
                if "call" in old:  # A language model's call is only in the earlier replay.
                    frame["call"] = old["call"]
            # Played again, a task is not asked to diagnose its failure.
            self._replays[key] = fuller | {"why": self._failed.get(key, "")}
        order = {task.name: place for place, task in enumerate(tasks)}
        keys = sorted(self._replays, key=lambda key: (order.get(key[0], 0), key[1]))
        numbered = (self._replays[key] | {"number": self._numbers.get(key[1], 0)} for key in keys)
        data = viewer.pack(numbered, dict.fromkeys(order, len(self._numbers)))
        causes = self._counted({key: [why] for key, why in self._failed.items()})
        return data | {"causes": causes, "changes": self._counted(self._unwanted)}

    def _counted(self, findings: Mapping[tuple[str, int], Sequence[str]]) -> list[dict[str, Any]]:
        """What each task's episodes had, the most common first, with an episode that is shown."""
        seeds = collections.defaultdict(list)
        for (task, seed), found in sorted(findings.items()):
            for text in dict.fromkeys(found):
                seeds[task, text].append(seed)
        counted = []
        for (task, text), each in sorted(seeds.items(), key=lambda item: -len(item[1])):
            shown = (self._numbers.get(seed) for seed in each if (task, seed) in self._replays)
            counted.append(
                {"task": task, "text": text, "count": len(each), "example": next(shown, None)}
            )
        return counted

    def _is_wanted(self, seed: int) -> bool:
        return is_shown(self._numbers.get(seed, 0), len(self._numbers), self._count)


def is_shown(number: int, episodes: int, count: int) -> bool:
    """Whether a report that keeps `count` of a task's `episodes` is sure to have this one."""
    return number <= count or number == episodes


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
        shown = {**settings, "pixels": True, "final_observation": True, "accessibility": True}
        with VectorEnv(min(len(resets), 4), **shown) as env:
            played = runner.play(env, repeat, resets)
            for again in tqdm.tqdm(played, "Screenshots", len(resets), unit="episode"):
                scored = recorded[again.task, again.seed]
                if _result(again) == _result(scored):
                    recorded[again.task, again.seed] = again
    return list(recorded.values())


def _result(episode: Episode) -> tuple[object, ...]:
    return episode.reward, episode.actions, episode.steps[-1].unwanted
