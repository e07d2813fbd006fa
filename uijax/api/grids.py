"""Runs a grid of settings and seeds: each cell is trained, evaluated, and drawn with the rest."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import statistics
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from uijax import api
from uijax.agents import registry
from uijax.environments import tasks as task_catalog
from uijax.environments.factory import EnvSource, EnvSpec
from uijax.errors import UserError
from uijax.evaluation import definitions, results
from uijax.storage import files, outputs
from uijax.training import info as infos
from uijax.training import shipped
from uijax.training import workdir as workdirs
from uijax.training.agent import Agent
from uijax.training.config import BaseConfig, Cell, Grid, Run

FORMAT_VERSION = 1
_BY_SEED = ("scores", "steps", "run_steps", "minutes", "starting_weights")


class _Job(NamedTuple):
    """One run of a grid, with the arguments of its evaluation."""

    agent: Agent[Any, Any]
    workdir: Path
    config: dict[str, Any]
    tasks: Any  # As the user gave them. The config has only text.
    evaluation: dict[str, Any]

    def record(self) -> dict[str, Any]:
        """What tells it from another job in the same folder."""
        asked = {"config": self.config, **self.evaluation}
        if not isinstance(asked.get("tasks", ""), str):
            asked["tasks"] = task_catalog.task_spec(task_catalog.resolve_tasks(asked["tasks"]))
        return asked

    def digests(self) -> list[str]:
        """Of the user's own tasks, which can change under their names."""
        try:
            tasks = task_catalog.resolve_tasks(self.evaluation.get("tasks") or self.tasks)
        except UserError:  # It is a dataset, or else `evaluate` will say what is wrong.
            return []
        return list(definitions.digests([t for t in tasks if definitions.is_users(t)]).values())


class _Cost(NamedTuple):
    """What lies behind a run's score. Steps and minutes include those of its starting weights."""

    steps: int = 0  # Up to the checkpoint that was scored.
    run_steps: int = 0
    minutes: float = 0.0  # Of the whole run.
    starting_weights: bool = False  # Whether validation chose those over all that the run learnt.


def run_grid(
    grid: str | Grid,
    output: str | Path,
    seeds: Sequence[int] = (0, 1, 2),
    episodes: int = 100,
    cells: Sequence[str] = (),
    *,
    agent: registry.AgentSpec | None = None,
    env: EnvSpec | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Trains and evaluates every cell with every seed. Run it again to resume, or to add seeds.

    Writes a work directory for each run, and `grid.json` and `grid.png` after each.

    Args:
        grid: A grid, the name of a built-in one, or `module:NAME`.
        output: The folder for all of it.
        seeds: The training seeds.
        episodes: Evaluation episodes of each task.
        cells: The names of those to run, if not all. Others are shown if they are already done.
        agent: Takes the place of the grid's own, as a variant of that agent can.
        env: The user's own environment, as for `train`.
        **settings: Fields of the agent's config, or `preset`, for every cell. They override the
            grid's own, but not what sets a cell apart.

    Returns:
        The contents of `grid.json`. A cell's `scores` and `steps` are those of the checkpoint that
        validation chose, and its `run_steps` and `minutes` those of the whole run.
    """
    from uijax.evaluation import grid_figure

    chosen = registry.grid(grid) if isinstance(grid, str) else grid
    chosen = chosen._replace(agent=agent or chosen.agent)
    if "seed" in settings or not seeds:
        raise UserError("A grid takes its seeds from `seeds`, which must name at least one.")
    if unknown := set(cells) - chosen.cells.keys():
        raise UserError(f"No cell is named {min(unknown)!r}. There are: {', '.join(chosen.cells)}.")
    for cell in chosen.cells.values():
        configure(chosen, cell, settings, Path(), 0)  # Refuses a bad setting before any work.
    folder = files.make_folder(output)
    result: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "title": chosen.title,
        "source": chosen.source,
        "cells": {
            name: {"published": cell.published} | {figure: {} for figure in _BY_SEED}
            for name, cell in chosen.cells.items()
        },
    }
    is_old_grid = (folder / "grid.json").exists()
    kinds = {
        "grid.json": outputs.GRID,
        "grid.png": outputs.GRID_FIGURE if is_old_grid else outputs.PICTURE,
    }
    with outputs.claim(folder, kinds) as (table, figure):
        for seed, (name, cell) in itertools.product(seeds, chosen.cells.items()):
            made = configure(chosen, cell, settings, folder, seed)
            asked = {"episodes": episodes, **_resolved(cell.evaluation, folder, seed)}
            given = {**chosen.settings, **settings, **cell.settings}
            config, tasks = dataclasses.asdict(made), given.get("tasks", made.tasks)
            method = registry.get(cell.agent or chosen.agent)
            whole = _Job(method, _workdir(folder, name, seed), config, tasks, asked)
            jobs = _for_each_task(whole) if cell.each_task else [whole]
            for job in jobs:
                earlier = workdirs.inherited(job.workdir, made)
                job.config.update({key: earlier[key] for key in earlier.keys() - given.keys()})
            if cells and name not in cells and not all(map(_is_done, jobs)):
                continue
            summaries = [_run(job, env) for job in jobs]
            row = result["cells"][name]
            row["scores"][str(seed)] = statistics.fmean(s["mean_score"] for s in summaries)
            costs = list(map(_cost, jobs, summaries))
            row["steps"][str(seed)] = sum(cost.steps for cost in costs)
            row["run_steps"][str(seed)] = sum(cost.run_steps for cost in costs)
            row["minutes"][str(seed)] = sum(cost.minutes for cost in costs)
            row["starting_weights"][str(seed)] = any(cost.starting_weights for cost in costs)
            for measure, value in _last_measures(jobs).items():
                row.setdefault("measures", {}).setdefault(measure, {})[str(seed)] = value
            table.write_json(result)
            grid_figure.draw(result, figure)
    return result


def configure(
    grid: Grid, cell: Cell, settings: Mapping[str, Any], folder: Path, seed: int
) -> BaseConfig:
    """The config of one run of a grid in `folder`, under the user's settings."""
    shared = {**grid.settings, **settings}
    base = registry.preset(grid.agent, preset := shared.pop("preset", "default"))
    if cell.agent:
        has_preset = cell.agent not in registry.NAMES and preset in registry.presets(cell.agent)
        base = registry.preset(cell.agent, preset if has_preset else "default")
        shared = {name: value for name, value in shared.items() if hasattr(base, name)}
    values: dict[str, Any] = shared | _resolved(cell.settings, folder, seed) | {"seed": seed}
    if not isinstance(values.get("tasks", ""), str):
        values["tasks"] = task_catalog.task_spec(task_catalog.resolve_tasks(values["tasks"]))
    return base.override(values)


def _workdir(folder: Path, cell: str, seed: int) -> Path:
    return folder / cell / f"seed-{seed}"


def _resolved(values: Mapping[str, Any], folder: Path, seed: int) -> dict[str, Any]:
    return {
        name: str(_workdir(folder, value.cell, seed)) if isinstance(value, Run) else value
        for name, value in values.items()
    }


def _for_each_task(job: _Job) -> list[_Job]:
    """A run for each task, in a subfolder and with its share of the steps."""
    tasks = task_catalog.resolve_tasks(job.tasks)
    config = job.config | {"total_steps": max(job.config["total_steps"] // len(tasks), 1)}
    return [
        job._replace(
            workdir=job.workdir / task.name,
            config=config | {"tasks": task_catalog.task_spec([task])},
            tasks=task,
        )
        for task in tasks
    ]


def _cost(job: _Job, summary: Mapping[str, Any]) -> _Cost:
    if not (training := summary["training"]):
        return _Cost()
    chosen, whole = training["checkpoint_steps"], training["steps"]
    earlier = 0
    with contextlib.suppress(UserError):  # The checkpoints may have been deleted.
        run = infos.choose(shipped.locate(job.evaluation.get("policy", job.workdir)))[1]
        earlier = int(run.earlier.get("steps", 0))
    steps = earlier + chosen
    return _Cost(steps, whole, training["seconds"] / 60, not chosen and steps < whole)


def _last_measures(jobs: Sequence[_Job]) -> dict[str, float]:
    """What the trainers measured at their last validations, as a mean over the runs."""
    found: dict[str, list[float]] = {}
    for checkpoint in filter(None, (infos.latest(job.workdir) for job in jobs)):
        for last in infos.read_info(checkpoint).history[-1:]:
            for name, value in last.get("measures", {}).items():
                found.setdefault(name, []).append(value)
    return {name: statistics.fmean(values) for name, values in found.items()}


def _is_done(job: _Job) -> bool:
    if stored := workdirs.stored_settings(job.workdir):
        registry.stored(stored[0], job.workdir, job.agent)  # Refuses another agent's run.
    done = _record_of(job)
    return done.get("asked") == job.record() and done.get("task_digests", []) == job.digests()


def _record_of(job: _Job) -> dict[str, Any]:
    file = job.workdir / "cell.json"
    return files.read_versioned(file, FORMAT_VERSION) if file.exists() else {}


def _run(job: _Job, env: EnvSpec | None) -> dict[str, Any]:
    output = job.workdir / "evaluation"
    if _is_done(job):
        summary = files.read_versioned(output / "summary.json", results.FORMAT_VERSION)
        if summary["settings"].get("env", "") != EnvSource.of(env).name:
            raise UserError(f"{job.workdir} was run in another environment. Choose a new folder.")
        return summary
    evaluation = {"baseline": False, "env": env, **job.evaluation}
    record = outputs.Output(job.workdir / "cell.json", outputs.GRID_CELL)
    digests = job.digests()
    if "policy" not in evaluation:
        if _record_of(job).get("task_digests", digests) != digests:
            warnings.warn(
                f"The tasks of {job.workdir} have changed, so its run is scored again. To train "
                "it again too, delete that folder.",
                stacklevel=1,
            )
        given: dict[str, Any] = job.config | {"tasks": job.tasks, "env": env}
        if (trained := api.train(job.workdir, job.agent, **given)).signal:
            raise KeyboardInterrupt
        if trained.out_of_time:
            raise UserError(f"The run in {job.workdir} was not trained. Give it more max_minutes.")
        evaluation = {"policy": job.workdir, "tasks": job.tasks, **evaluation}
    summary = api.evaluate(output=output, **evaluation)
    done = {"format_version": FORMAT_VERSION, "asked": job.record(), "task_digests": digests}
    record.write_json(done)
    return summary
