"""Each episode of a language model as a file of its own, so that an evaluation can resume."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from uijax.environments import Outcome
from uijax.environments.tasks import AnyTask
from uijax.evaluation import definitions, viewer
from uijax.evaluation.statistics import Row
from uijax.storage import files, outputs

FORMAT_VERSION = 1


class Player(NamedTuple):
    """All that decides a policy's actions."""

    setup: object
    budget: int  # The most characters of a page. It is apart, since it affects only long pages.


class Journal:
    """A file's name is a digest of the player and the task, so a change to either never reuses it.

    The budget is part of the name only if a page was cut. An episode whose pages were all whole is
    reused under any budget that would show them whole too.

    Args:
        folder: Where the files are.
        player: All that decides the policy's actions.
        tasks: The tasks of the evaluation.
    """

    def __init__(self, folder: Path, player: Player, tasks: Sequence[AnyTask]) -> None:
        self.folder = folder
        self._names = definitions.digests(tasks, player.setup)
        self._budget = player.budget
        self._replays: list[viewer.Replay] = []

    def find(self, task: str, seed: int) -> viewer.Replay | None:
        """The replay of an episode that has been played."""
        for is_cut in (True, False):
            if not (file := self._file(task, seed, is_cut)).exists():
                continue
            outputs.Output(file, outputs.EPISODE)  # Refuses a file that is someone else's.
            replay: viewer.Replay = files.read_versioned(file, FORMAT_VERSION)["replay"]
            if is_cut or all(call["least_budget"] <= self._budget for call in _calls(replay)):
                self._replays.append(replay)
                return replay
        return None

    def add(self, replay: viewer.Replay) -> None:
        """Stores an episode, unless the browser crashed in it."""
        self._replays.append(replay)
        if replay["outcome"] != Outcome.CRASH:
            is_cut = not all(call["least_budget"] for call in _calls(replay))
            path = self._file(replay["task"], int(replay["seed"]), is_cut)
            file = outputs.Output(path, outputs.EPISODE)
            file.write_json({"format_version": FORMAT_VERSION, "replay": replay})

    def usage(self) -> dict[str, int | None]:
        """Totals over all episodes. Tokens are None if the server did not count them all."""
        frames = [frame for each in self._replays for frame in each["frames"] if "call" in frame]
        totals: dict[str, int | None] = {"calls": len(frames)}
        for name in ("prompt_tokens", "completion_tokens"):
            counts = [frame["call"][name] for frame in frames]
            totals[name] = None if None in counts else sum(counts)
        totals["shrunk_pages"] = sum(bool(frame["call"]["shrunk_to"]) for frame in frames)
        return totals | {"refused_actions": sum("error" in frame for frame in frames)}

    def _file(self, task: str, seed: int, is_cut: bool) -> Path:
        name = self._names[task]
        if is_cut:
            name = hashlib.sha256(f"{name} {self._budget}".encode()).hexdigest()[: len(name)]
        return self.folder / f"{name}-{seed}.json"


def _calls(replay: viewer.Replay) -> list[dict[str, Any]]:
    return [frame["call"] for frame in replay["frames"] if "call" in frame]


def row_of(replay: viewer.Replay) -> Row:
    """An episode's line in `episodes.csv`."""
    outcome = Outcome(replay["outcome"])
    return Row(
        task=replay["task"],
        seed=int(replay["seed"]),
        raw_reward=replay["reward"],
        success=outcome == Outcome.SUCCESS,
        steps=replay["steps"],
        outcome=outcome,
        unwanted=tuple(replay["unwanted"]) if "unwanted" in replay else None,
    )
