"""Scores every checkpoint of some runs, also while they train, and draws them side by side."""

from __future__ import annotations

import functools
import time
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tqdm

from uijax import api
from uijax.agents import registry
from uijax.environments import tasks as task_catalog
from uijax.environments.factory import EnvSource, EnvSpec
from uijax.errors import UserError
from uijax.storage import buckets, files, outputs
from uijax.training import info as infos
from uijax.training import shipped, workdir
from uijax.training.agent import Agent

FORMAT_VERSION = 1
_POLL_S = 5


def compare(
    runs: str | Path | Sequence[str | Path],
    output: str | Path,
    tasks: task_catalog.TaskSpec | None = None,
    episodes: int = 100,
    seed: int = 0,
    *,
    split: str = "test",
    num_envs: int = 8,
    follow: bool = False,
    patience_minutes: float = 30.0,
    agent: registry.AgentSpec | Sequence[registry.AgentSpec] = (),
    env: EnvSpec | None = None,
) -> dict[str, Any]:
    """Writes `comparison.json` and `report.html` after each checkpoint. None is scored twice.

    Args:
        runs: Work directories, checkpoints' folders or shipped names.
        output: The folder for the results. Each checkpoint's own evaluation is kept in it.
        tasks: As for `evaluate`, and so are `episodes`, `seed`, `split` and `num_envs`. By default
            those of the runs, which must then be the same.
        follow: Whether to wait for new checkpoints until every run has ended.
        patience_minutes: Following gives up after so long without one, as after a killed run.
        agent: The code of those runs' agents that are not built in or plug-ins: one, or several.
        env: The user's own environment, as for `train`.

    Returns:
        The contents of `comparison.json`.
    """
    names = [str(runs)] if isinstance(runs, str | Path) else list(map(str, runs))
    folders = [
        buckets.locate(n) if follow and n not in shipped.names() else shipped.locate(n)
        for n in names
    ]
    if not folders or len(set(folders)) < len(folders):
        raise UserError("Name at least one run, and each only once.")
    for each in [agent] if isinstance(agent, str | Agent) else agent or ():
        registry.get(each)
    settings = {"tasks": _as_text(tasks), "episodes": episodes, "seed": seed, "split": split}
    asked = {**settings, "tasks": tasks or None, "num_envs": num_envs, "env": env}
    if own := EnvSource.of(env).name:
        settings["env"] = own
    if not follow and (empty := [folder for folder in folders if not _has_saved(folder)]):
        raise _no_checkpoint(empty[0])
    kinds = {"comparison.json": outputs.COMPARISON, "report.html": outputs.PAGE}
    with outputs.claim(output, kinds) as (table, report):
        labelled = dict(zip(_labels(folders), folders, strict=True))
        scored = _Comparison(labelled, table, report, settings, asked)
        heard = time.monotonic()
        while True:
            going = follow and any(map(workdir.is_going, folders))
            if scored.score_new():
                heard = time.monotonic()
            elif not going:
                break
            elif time.monotonic() - heard > 60 * patience_minutes:
                late = f"No new checkpoint came in {patience_minutes:g} minutes."
                warnings.warn(late, stacklevel=2)
                break
            else:
                time.sleep(_POLL_S)
    if missing := [f for label, f in scored.runs.items() if label not in scored.result["runs"]]:
        raise _no_checkpoint(missing[0])
    return scored.result


def _has_saved(folder: Path) -> bool:
    return bool(infos.saved(folder)) or (folder / "info.json").exists()


def _no_checkpoint(folder: Path) -> UserError:
    return UserError(f"{folder} holds no checkpoint. Give the --workdir of a run that has saved.")


def _as_text(tasks: task_catalog.TaskSpec | None) -> str | None:
    if not tasks or isinstance(tasks, str | Path):
        return str(tasks) if tasks else None
    return task_catalog.task_spec(task_catalog.resolve_tasks(tasks))


def _labels(folders: Sequence[Path]) -> list[str]:
    """The last parts of their paths, as few as tell them apart."""
    for count in range(1, max(len(folder.parts) for folder in folders) + 1):
        labels = ["/".join(folder.parts[-count:]).strip("/") for folder in folders]
        if len(set(labels)) == len(labels):
            break
    return labels


class _Comparison:
    def __init__(
        self,
        runs: dict[str, Path],
        table: outputs.Output,
        report: outputs.Output,
        settings: dict[str, Any],
        asked: dict[str, Any],
    ) -> None:
        self.runs, self._folder, self._asked = runs, table.path.parent, asked
        self._table, self._report = table, report
        self._settings, self._tasks = settings, settings["tasks"]
        self.result: dict[str, Any] = {
            "format_version": FORMAT_VERSION,
            "settings": settings,
            "runs": {},
        }
        self._earlier: dict[str, Any] = {}
        if (file := table.path).exists():
            if (stored := files.read_versioned(file, FORMAT_VERSION))["settings"] != settings:
                raise UserError(
                    f"{self._folder} was scored with {stored['settings']}. Choose a new folder."
                )
            self._earlier = stored["runs"]

    def score_new(self) -> bool:
        """Scores the oldest new checkpoint of each run. Gives whether there was any."""
        found = False
        for label, folder in self.runs.items():
            found |= self._score_next(label, folder)
        return found

    def _score_next(self, label: str, folder: Path) -> bool:
        from uijax.evaluation import comparison

        if not _has_saved(folder):
            return False
        existing = infos.saved(folder)
        chosen, info = infos.choose(folder)
        existing = existing or {info.steps: folder}
        self._tasks = self._tasks or info.config["tasks"]
        if not self._settings["tasks"] and info.config["tasks"] != self._tasks:
            raise UserError("The runs were trained on different tasks. Name some with --tasks.")
        # When its first validation ended tells a run from an earlier one in the same folder.
        identity = [str(folder), *(at["seconds"] for at in info.history[:1])]
        earlier = self._still_valid().get(label, {})
        fresh = {"identity": identity, "agent": info.agent, "points": []}
        fresh |= {"task_digests": self._digests} if self._digests else {}
        is_first = label not in self.result["runs"]
        run = self.result["runs"].setdefault(
            label, earlier if earlier.get("identity") == identity else fresh
        )
        run |= {"identity": identity, "chosen": next(s for s, c in existing.items() if c == chosen)}
        new = sorted(existing.keys() - {point["checkpoint"] for point in run["points"]})
        if new:
            tqdm.tqdm.write(f"Scoring {label} at step {new[0]:,}.")
            try:
                run["points"].append(self._point(label, new[0], existing[new[0]]))
            except UserError:
                if existing[new[0]].exists():
                    raise
                warnings.warn(f"{existing[new[0]]} was deleted before its turn.", stacklevel=1)
        if new or is_first:
            kept = {**self.result, "runs": self._earlier | self.result["runs"]}
            # A run that has not had its turn yet stays in the report, in case that turn fails.
            valid = self._still_valid() | self.result["runs"]
            shown = {name: valid[name] for name in self.runs if name in valid}
            page = comparison.render({**self.result, "runs": shown})
            outputs.write_together({self._table: kept, self._report: page})
        return bool(new)

    def _still_valid(self) -> dict[str, Any]:
        """The earlier runs that were scored on the tasks as they are now."""
        runs = self._earlier.items()
        return {name: run for name, run in runs if run.get("task_digests", []) == self._digests}

    @functools.cached_property
    def _digests(self) -> list[str]:
        """Of the user's own tasks, which can change under their names."""
        from uijax.evaluation import definitions

        given = self._asked["tasks"]
        try:
            tasks = (
                task_catalog.resolve_tasks(given)
                if given
                else task_catalog.stored_tasks(self._tasks)
            )
        except UserError:  # It is a dataset, or else `evaluate` will say what is wrong.
            return []
        return list(definitions.digests([t for t in tasks if definitions.is_users(t)]).values())

    def _point(self, label: str, steps: int, checkpoint: Path) -> dict[str, Any]:
        place = f"{label}/{steps}"
        summary = api.evaluate(checkpoint, self._folder / place, baseline=False, **self._asked)
        names = ("success_rate", "success_rate_interval", "mean_score", "mean_score_interval")
        return {
            "checkpoint": steps,
            "steps": summary["training"]["steps"],
            "minutes": summary["training"]["seconds"] / 60,
            **{name: summary[name] for name in names},
            "tasks": {task: row["mean_score"] for task, row in summary.get("tasks", {}).items()},
            "privileged_help": summary["settings"]["privileged_help"],
            "evaluation": place,
        }
