"""Each episode of a language model as a file of its own, so that an evaluation can resume."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from uijax.environments import Outcome
from uijax.environments.tasks import AnyTask
from uijax.evaluation import viewer
from uijax.evaluation.statistics import Row
from uijax.storage import files, outputs

FORMAT_VERSION = 1
_OF_A_TASK = "name stored_name url instruction size step_limit virtual_time time_step_ms".split()


class Journal:
    """A file's name is a hash of the settings and the task, so other settings never reuse it.

    Args:
        folder: Where the files are.
        settings: All that decides the policy's actions, as JSON values.
        tasks: The evaluation's.
    """

    def __init__(self, folder: Path, settings: Mapping[str, Any], tasks: Sequence[AnyTask]) -> None:
        def digest(task: AnyTask) -> str:
            about = [settings, *(str(getattr(task, name, "")) for name in _OF_A_TASK)]
            return hashlib.sha256(json.dumps(about, sort_keys=True).encode()).hexdigest()[:16]

        self._folder, self._names = folder, {task.name: digest(task) for task in tasks}
        self._replays: list[viewer.Replay] = []

    def find(self, task: str, seed: int) -> viewer.Replay | None:
        """The replay of an episode that has been played."""
        if not (file := self._file(task, seed)).exists():
            return None
        outputs.Output(file, outputs.EPISODE)  # Refuses a file that is someone else's.
        self._replays.append(files.read_versioned(file, FORMAT_VERSION)["replay"])
        return self._replays[-1]

    def add(self, replay: viewer.Replay) -> None:
        """Stores an episode, unless the browser crashed in it."""
        self._replays.append(replay)
        if replay["outcome"] != Outcome.CRASH:
            file = outputs.Output(self._file(replay["task"], int(replay["seed"])), outputs.EPISODE)
            file.write_json({"format_version": FORMAT_VERSION, "replay": replay})

    def usage(self) -> dict[str, int | None]:
        """Totals over all episodes. Tokens are None if the server did not count them all."""
        frames = [frame for each in self._replays for frame in each["frames"] if "call" in frame]
        totals: dict[str, int | None] = {"calls": len(frames)}
        for name in ("prompt_tokens", "completion_tokens"):
            counts = [frame["call"][name] for frame in frames]
            totals[name] = None if None in counts else sum(counts)
        return totals | {"refused_actions": sum("error" in frame for frame in frames)}

    def _file(self, task: str, seed: int) -> Path:
        return self._folder / f"{self._names[task]}-{seed}.json"


def row_of(replay: viewer.Replay) -> Row:
    """An episode's line in `episodes.csv`."""
    outcome = Outcome(replay["outcome"])
    won = outcome == Outcome.SUCCESS
    return Row(replay["task"], int(replay["seed"]), replay["reward"], won, replay["steps"], outcome)
