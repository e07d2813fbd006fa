"""What a checkpoint says of itself, and which checkpoints a run has. This does not import JAX."""

from __future__ import annotations

import dataclasses
import statistics
from pathlib import Path
from typing import Any, TypedDict

from uijax.errors import UserError
from uijax.storage import files

FORMAT_VERSION = 3
FILE = "info.json"


class Stage(TypedDict):
    """One run that went into a checkpoint's weights."""

    tasks: str | None  # As its config named them, or None if that is not known.
    privileged_help: str


@dataclasses.dataclass
class Info:
    """All of a checkpoint but its arrays.

    Attributes:
        agent: The agent's name.
        config: Its config.
        browser: The browser's version and rendering fingerprint.
        steps: Environment steps so far.
        episodes: Training episodes started so far, which is the index of the next page seed.
        updates: Learner updates so far.
        seconds: Time spent so far, validation included.
        history: One entry for each validation: `steps`, `seconds`, `success` by task, and the
            trainer's `measures` if it has any.
        earlier: The cost of the weights that the run started from, if they were trained.
        hosts: How many trained it last.
        format_version: Of the checkpoint that this was read from.
        env: The name of the user's own environment, if it was trained in one.
        lineage: The runs that made its weights, oldest first, and so with its own last. Read it
            with `agents.lineage.of`, as a checkpoint of an earlier release has none.
    """

    agent: str
    config: dict[str, Any]
    browser: dict[str, str]
    steps: int = 0
    episodes: int = 0
    updates: int = 0
    seconds: float = 0.0
    history: list[dict[str, Any]] = dataclasses.field(default_factory=list)
    earlier: dict[str, float] = dataclasses.field(default_factory=dict)
    hosts: int = 1
    format_version: int = FORMAT_VERSION
    env: str = ""
    lineage: list[Stage] = dataclasses.field(default_factory=list)

    def cost(self) -> dict[str, float]:
        """The steps, updates and seconds of this run and of those that it started from."""
        own = {"steps": self.steps, "updates": self.updates, "seconds": round(self.seconds, 1)}
        return {name: spent + self.earlier.get(name, 0) for name, spent in own.items()}

    def ranked_steps(self) -> list[int]:
        """The validated steps, best first by mean success. Of equals, the later comes first."""
        means = [(statistics.fmean(at["success"].values()), at["steps"]) for at in self.history]
        return [steps for _, steps in sorted(means, reverse=True)]


def read_info(checkpoint: Path) -> Info:
    """The checkpoint's config, counters and history."""
    try:
        return Info(**files.read_versioned(checkpoint / FILE, FORMAT_VERSION))
    except TypeError as error:
        raise UserError(f"{checkpoint / FILE} is damaged: {error}") from None


def write_info(checkpoint: Path, info: Info, format_version: int = FORMAT_VERSION) -> None:
    """Writes the info beside arrays of this version."""
    files.write_json(
        checkpoint / FILE, dataclasses.asdict(info) | {"format_version": format_version}
    )


def saved(workdir: Path) -> dict[int, Path]:
    """The run's whole checkpoints by their environment steps, oldest first."""
    folder = workdir / "checkpoints"
    found = [path for path in folder.iterdir() if path.name.isdecimal()] if folder.is_dir() else []
    return dict(sorted((int(path.name), path) for path in found if (path / FILE).exists()))


def latest(workdir: Path) -> Path | None:
    """The checkpoint from which the run resumes."""
    return next(reversed(saved(workdir).values()), None)


def choose(path: Path) -> tuple[Path, Info]:
    """A checkpoint's own folder, or a work directory's best. Also the latest info of its run."""
    if (path / FILE).exists():
        return path, read_info(path)
    existing = saved(path)
    if not existing:
        raise UserError(f"{path} holds no checkpoint. Give the --workdir of a run that has saved.")
    last = max(existing)
    info = read_info(existing[last])
    return existing[next((s for s in info.ranked_steps() if s in existing), last)], info
