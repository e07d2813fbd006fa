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
from uijax.api.evaluating import has_one_problem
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
    """Scores every checkpoint of some runs, and draws their curves side by side in one report.

    The results are written after each checkpoint, and no checkpoint is scored twice, so call it
    again to resume.

    Args:
        runs: Work directories, checkpoints' folders or the names of shipped checkpoints.
        output: The folder for `comparison.json`, `report.html` and each checkpoint's evaluation.
        tasks: The tasks to play, in any form that `evaluate` takes. By default they are those that
            the runs were trained on, which must then be the same.
        episodes: How many episodes of each task each checkpoint plays.
        seed: Picks the evaluation seeds.
        split: For grounding models, the part of the dataset whose commands are scored.
        num_envs: How many pages run at once.
        follow: Whether to wait for new checkpoints until every run has ended.
        patience_minutes: With `follow`, how long to wait for a new checkpoint before giving up, as
            it must after a run was killed.
        agent: The code of the runs' agents that are neither built in nor plug-ins: one `Agent` or
            module name, or a list of them.
        env: Your own environment in place of the browser: an open `Env`, a function of `num_envs`
            that opens one, or `module:NAME` of either.

    Returns:
        The contents of `comparison.json`. Under `runs`, each run has a list of `points`, one for
        each checkpoint, with its `steps`, `minutes`, `success_rate` and `mean_score`, and its
        `unwanted_rate` where the tasks check for unwanted changes. With several runs, `verdict` has
        the sentences that say which is better, or that the episodes cannot tell.
    """
    names = [str(runs)] if isinstance(runs, str | Path) else [str(run) for run in runs]
    folders = [_folder_of(name, may_be_new=follow) for name in names]
    if not folders or len(set(folders)) < len(folders):
        raise UserError("Name at least one run, and each only once.")
    agents = [agent] if isinstance(agent, str | Agent) else agent or ()
    for each in agents:
        registry.get(each)  # From now on, the registry knows it by its name.
    settings = {"tasks": _as_text(tasks), "episodes": episodes, "seed": seed, "split": split}
    arguments = {**settings, "tasks": tasks or None, "num_envs": num_envs, "env": env}
    if env_name := EnvSource.of(env).name:
        settings["env"] = env_name
    for folder in folders:
        if not (follow or _has_saved(folder)):
            raise _no_checkpoint(folder)
    kinds = {"comparison.json": outputs.COMPARISON, "report.html": outputs.PAGE}
    with outputs.claim(output, kinds) as (table, report):
        labelled = dict(zip(_labels(folders), folders, strict=True))
        comparison = _Comparison(labelled, table, report, settings, arguments)
        _score_all(comparison, follow=follow, patience_minutes=patience_minutes)
    for label, folder in labelled.items():
        if label not in comparison.result["runs"]:
            raise _no_checkpoint(folder)
    return comparison.result


def _score_all(comparison: _Comparison, *, follow: bool, patience_minutes: float) -> None:
    last_scored = time.monotonic()
    while True:
        is_training = follow and any(map(workdir.is_going, comparison.runs.values()))
        if comparison.score_new():
            last_scored = time.monotonic()
        elif not is_training:
            return
        elif time.monotonic() - last_scored > 60 * patience_minutes:
            warnings.warn(f"No new checkpoint came in {patience_minutes:g} minutes.", stacklevel=3)
            return
        else:
            time.sleep(_POLL_S)


def _folder_of(name: str, *, may_be_new: bool) -> Path:
    if may_be_new and name not in shipped.names():
        return buckets.locate(name)
    return shipped.locate(name)


def _has_saved(folder: Path) -> bool:
    return bool(infos.saved(folder)) or (folder / "info.json").exists()


def _no_checkpoint(folder: Path) -> UserError:
    return UserError(f"{folder} holds no checkpoint. Give the --workdir of a run that has saved.")


def _as_text(tasks: task_catalog.TaskSpec | None) -> str | None:
    if not tasks:
        return None
    if isinstance(tasks, str | Path):
        return str(tasks)
    return task_catalog.task_spec(task_catalog.resolve_tasks(tasks))


def _labels(folders: Sequence[Path]) -> list[str]:
    """The last parts of their paths, as few as tell them apart."""
    for count in range(1, max(len(folder.parts) for folder in folders) + 1):
        labels = ["/".join(folder.parts[-count:]).strip("/") for folder in folders]
        if len(set(labels)) == len(labels):
            break
    return labels


class _Comparison:
    """The scores so far, and the two files that hold them.

    Args:
        runs: Each run's folder, by its label.
        table: `comparison.json`, which may hold the scores of an earlier call.
        report: `report.html`.
        settings: What an earlier call must have had too, for its scores to be kept.
        arguments: The keyword arguments of each `evaluate`.
    """

    def __init__(
        self,
        runs: dict[str, Path],
        table: outputs.Output,
        report: outputs.Output,
        settings: dict[str, Any],
        arguments: dict[str, Any],
    ) -> None:
        self.runs = runs
        self._table = table
        self._report = report
        self._settings = settings
        self._arguments = arguments
        self._folder = table.path.parent
        self._tasks = settings["tasks"]
        self.result: dict[str, Any] = {
            "format_version": FORMAT_VERSION,
            "settings": settings,
            "runs": {},
        }
        self._earlier: dict[str, Any] = {}
        if table.path.exists():
            stored = files.read_versioned(table.path, FORMAT_VERSION)
            if stored["settings"] != settings:
                raise UserError(
                    f"{self._folder} was scored with {stored['settings']}. Choose a new folder."
                )
            self._earlier = stored["runs"]

    def score_new(self) -> bool:
        """Scores the oldest new checkpoint of each run. Returns whether there was any."""
        found = False
        for label, folder in self.runs.items():
            found |= self._score_next(label, folder)
        return found

    def _score_next(self, label: str, folder: Path) -> bool:
        if not _has_saved(folder):
            return False
        existing = infos.saved(folder)
        chosen, info = infos.choose(folder)
        existing = existing or {info.steps: folder}
        self._tasks = self._tasks or info.config["tasks"]
        if not self._settings["tasks"] and info.config["tasks"] != self._tasks:
            raise UserError("The runs were trained on different tasks. Name some with --tasks.")
        # When its first validation ended tells a run from an earlier one in the same folder.
        identity = [str(folder), *(entry["seconds"] for entry in info.history[:1])]
        is_first = label not in self.result["runs"]
        if is_first:
            self.result["runs"][label] = self._first_entry(label, identity, info.agent)
        run = self.result["runs"][label]
        run["identity"] = identity
        run["chosen"] = next(steps for steps, path in existing.items() if path == chosen)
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
            self._write()
        return bool(new)

    def _first_entry(self, label: str, identity: list[Any], agent: str) -> dict[str, Any]:
        """A run's entry from an earlier call, if that still holds, or else an empty one."""
        earlier: dict[str, Any] = self._still_valid().get(label, {})
        if earlier.get("identity") == identity:
            return earlier
        entry: dict[str, Any] = {"identity": identity, "agent": agent, "points": []}
        if self._digests:
            entry["task_digests"] = self._digests
        return entry

    def _write(self) -> None:
        from uijax.evaluation import comparison

        # A run that has not had its turn yet stays in the report, in case that turn fails.
        valid = self._still_valid() | self.result["runs"]
        shown = {label: valid[label] for label in self.runs if label in valid}
        repeated = {task.name for task in self._resolved_tasks if has_one_problem(task)}
        page = comparison.render({**self.result, "runs": shown}, self._folder, repeated)
        self.result["verdict"] = page.verdict
        kept = {**self.result, "runs": self._earlier | self.result["runs"]}
        outputs.write_together({self._table: kept, self._report: page.html})

    def _still_valid(self) -> dict[str, Any]:
        """The earlier runs that were scored on the tasks as they are now."""
        runs = self._earlier.items()
        return {name: run for name, run in runs if run.get("task_digests", []) == self._digests}

    @functools.cached_property
    def _digests(self) -> list[str]:
        """The digests of the user's own tasks, which can change under their names."""
        from uijax.evaluation import definitions

        return definitions.users_digests(self._resolved_tasks)

    @functools.cached_property
    def _resolved_tasks(self) -> Sequence[task_catalog.AnyTask]:
        try:
            if given := self._arguments["tasks"]:
                return task_catalog.resolve_tasks(given)
            return task_catalog.stored_tasks(self._tasks)
        except UserError:  # It is a dataset, or else `evaluate` will say what is wrong.
            return []

    def _point(self, label: str, steps: int, checkpoint: Path) -> dict[str, Any]:
        place = f"{label}/{steps}"
        summary = api.evaluate(checkpoint, self._folder / place, baseline=False, **self._arguments)
        names = ("success_rate", "success_rate_interval", "mean_score", "mean_score_interval")
        return {
            "checkpoint": steps,
            "steps": summary["training"]["steps"],
            "minutes": summary["training"]["seconds"] / 60,
            **{name: summary[name] for name in names},
            **{name: value for name, value in summary.items() if name.startswith("unwanted_rate")},
            "tasks": {task: row["mean_score"] for task, row in summary.get("tasks", {}).items()},
            "privileged_help": summary["settings"]["privileged_help"],
            "evaluation": place,
        }
