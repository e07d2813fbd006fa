"""Each episode of a language model as a file of its own, so that an evaluation can resume."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from uijax.environments import Outcome
from uijax.environments.tasks import AnyTask
from uijax.evaluation import definitions, viewer
from uijax.evaluation.statistics import Row
from uijax.storage import files, outputs

FORMAT_VERSION = 1


class Journal:
    """A file's name is a digest of the player and the task, so a change to either never reuses it.

    Args:
        folder: Where the files are.
        player: All that decides the policy's actions.
        tasks: The tasks of the evaluation.
    """

    def __init__(self, folder: Path, player: object, tasks: Sequence[AnyTask]) -> None:
        self.folder = folder
        self._names = definitions.digests(tasks, player)
        self._replays: list[viewer.Replay] = []

    def find(self, task: str, seed: int) -> viewer.Replay | None:
        """The replay of an episode that has been played."""
        file = self._file(task, seed)
        if not file.exists():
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
        return self.folder / f"{self._names[task]}-{seed}.json"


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
