"""A run's work directory: its config, and the lock that keeps a second run out."""

import contextlib
import dataclasses
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uijax.errors import UserError
from uijax.storage import files, outputs
from uijax.training import info, shipped, upgrades
from uijax.training.config import BaseConfig

FORMAT_VERSION = 1
_CONFIG, _RUNNING = "config.json", "running"
_OF_ONE_HOST = ("num_envs", "devices", "max_minutes")


def stored_settings(workdir: Path) -> tuple[str, dict[str, Any]] | None:
    """The agent and config of the run in this folder, if there is one."""
    if not (workdir / _CONFIG).exists():
        return None
    stored = files.read_versioned(workdir / _CONFIG, FORMAT_VERSION)
    if not isinstance(stored.get("agent"), str) or not isinstance(stored.get("config"), dict):
        raise UserError(f"{workdir / _CONFIG} is damaged: it names no agent and config.")
    return stored["agent"], stored["config"]


def inherited(workdir: Path, config: BaseConfig) -> dict[str, Any]:
    """The revised settings as the run in this folder has them, or else `config.initial`.

    With them in place of its preset's, an earlier release's run resumes, and its weights fit.
    """
    earlier = (stored_settings(workdir) or ("", {}))[1]
    if config._revised and config.initial and not earlier:
        with contextlib.suppress(UserError):  # It may be a run that a grid has yet to make.
            earlier = info.choose(shipped.locate(config.initial))[1].config
    return {name: earlier[name] for name in config._revised if name in earlier}


@contextlib.contextmanager
def claim(workdir: Path, agent: str, config: BaseConfig) -> Iterator[None]:
    """Takes the folder for a new or resumed run. Refuses if that would overwrite another."""
    with files.locked(files.make_folder(workdir)):
        if stored := stored_settings(workdir):
            earlier = type(config)().override(upgrades.settings(stored[1], config))
            if conflicts := config.conflicts_with(earlier):
                raise UserError(
                    f"{workdir} holds a run with other settings: {'; '.join(conflicts)}. "
                    "Leave those out to resume it, or choose a new work directory."
                )
        elif taken := [name for name in ("checkpoints", _RUNNING) if (workdir / name).exists()]:
            raise UserError(
                f"{workdir} has {taken[0]!r}, a name that a run needs, but no {_CONFIG}. "
                "Choose a new folder."
            )
        running = outputs.Output(workdir / _RUNNING, outputs.MARKER)
        about = {"agent": agent, "config": dataclasses.asdict(config)}
        try:
            running.write_text("")
            files.write_json(workdir / _CONFIG, {"format_version": FORMAT_VERSION, **about})
            yield
        finally:
            running.remove()


def is_going(workdir: Path) -> bool:
    """Whether a run has yet to begin there, or to end. One that was killed seems to go on."""
    begun = (workdir / _CONFIG).exists() or (workdir / "info.json").exists()
    return not begun or (workdir / _RUNNING).exists()


def check_shared(workdir: Path, agent: str, config: BaseConfig) -> None:
    """Refuses a further host that does not see host 0's folder, or has other settings."""
    if not (stored := stored_settings(workdir)):
        raise UserError(
            f"This host does not see the run in {workdir}. Use a bucket or a shared disk."
        )
    own = dataclasses.asdict(config)
    theirs = {**stored[1], **{name: own[name] for name in _OF_ONE_HOST if name in own}}
    if differing := [name for name in own if own[name] != theirs.get(name)]:
        said = "agent" if stored[0] != agent else ", ".join(differing)
        raise UserError(f"This host and host 0 differ in: {said}. Give all the same flags.")
