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
from uijax.environments.remote.cluster import joined
from uijax.errors import UserError
from uijax.evaluation import definitions, results
from uijax.storage import files, outputs
from uijax.training import info as infos
from uijax.training import shipped
from uijax.training import workdir as workdirs
from uijax.training.agent import Agent
from uijax.training.config import BaseConfig
from uijax.training.grid import Cell, Grid, Run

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
        """The digests of the user's own tasks, which can change under their names."""
        try:
            tasks = task_catalog.resolve_tasks(self.evaluation.get("tasks") or self.tasks)
        except UserError:  # It is a dataset, or else `evaluate` will say what is wrong.
            return []
        return definitions.users_digests(tasks)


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
    actors: int | None = None,
    ray: str = "",
    **settings: Any,
) -> dict[str, Any]:
    """Trains and evaluates every cell of a grid with every seed, as for an ablation.

    Each run gets a work directory, and `grid.json` and `grid.png` are written after each. Call it
    again to resume, or to add seeds.

    Args:
        grid: A `Grid`, the name of a built-in one, or `module:NAME` of your own.
        output: The folder for the runs and the results.
        seeds: The training seeds.
        episodes: How many episodes of each task each run is evaluated on.
        cells: The names of the cells to run, if not all. Others are shown if they are already done.
        agent: An agent to run in place of the grid's own, such as a variant of it.
        env: Your own environment in place of the browser: an open `Env`, a function of `num_envs`
            that opens one, or `module:NAME` of either.
        actors: How many processes act for each run, as for `train`.
        ray: The Ray cluster for the actors and the browsers, as for `train`. The runs take turns.
        **settings: Fields of the agent's config, or `preset`, for every cell. They override the
            grid's own settings, but not those that set a cell apart.

    Returns:
        The contents of `grid.json`. Under `cells`, each cell has its figures by seed. `scores` and
        `steps` are those of the checkpoint that validation chose, and `run_steps` and `minutes` are
        those of the whole run. Where the tasks check for unwanted changes, `unwanted_rates` has the
        share of episodes with any.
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
    with outputs.claim(folder, kinds) as (table, figure), joined(ray):
        for seed, name in itertools.product(seeds, chosen.cells):
            jobs = _jobs_of_cell(chosen, name, settings, folder, seed, episodes)
            if cells and name not in cells and not all(map(_is_done, jobs)):
                continue
            summaries = [_run(job, env, actors, ray) for job in jobs]
            _add_figures(result["cells"][name], str(seed), jobs, summaries)
            table.write_json(result)
            grid_figure.draw(result, figure)
    return result


def configure(
    grid: Grid, cell: Cell, settings: Mapping[str, Any], folder: Path, seed: int
) -> BaseConfig:
    """The config of one run of a grid in `folder`, under the user's settings."""
    shared = {**grid.settings, **settings}
    preset = shared.pop("preset", "default")
    base = registry.preset(grid.agent, preset)
    if cell.agent:
        has_preset = cell.agent not in registry.NAMES and preset in registry.presets(cell.agent)
        base = registry.preset(cell.agent, preset if has_preset else "default")
        shared = {name: value for name, value in shared.items() if hasattr(base, name)}
    values: dict[str, Any] = shared | _resolved(cell.settings, folder, seed) | {"seed": seed}
    if not isinstance(values.get("tasks", ""), str):
        values["tasks"] = task_catalog.task_spec(task_catalog.resolve_tasks(values["tasks"]))
    return base.override(values)


def _jobs_of_cell(
    grid: Grid, name: str, settings: Mapping[str, Any], folder: Path, seed: int, episodes: int
) -> list[_Job]:
    """The run of one cell with one seed, or its runs if it trains on each task apart."""
    cell = grid.cells[name]
    config = configure(grid, cell, settings, folder, seed)
    given = {**grid.settings, **settings, **cell.settings}
    whole = _Job(
        agent=registry.get(cell.agent or grid.agent),
        workdir=_workdir(folder, name, seed),
        config=dataclasses.asdict(config),
        tasks=given.get("tasks", config.tasks),
        evaluation={"episodes": episodes, **_resolved(cell.evaluation, folder, seed)},
    )
    jobs = _for_each_task(whole) if cell.each_task else [whole]
    for job in jobs:
        inherited = workdirs.inherited(job.workdir, config)
        job.config.update({key: inherited[key] for key in inherited.keys() - given.keys()})
    return jobs


def _add_figures(
    row: dict[str, Any], seed: str, jobs: Sequence[_Job], summaries: Sequence[Mapping[str, Any]]
) -> None:
    """Enters one seed's figures in a cell's row of `grid.json`."""
    costs = list(map(_cost, jobs, summaries))
    row["scores"][seed] = statistics.fmean(summary["mean_score"] for summary in summaries)
    row["steps"][seed] = sum(cost.steps for cost in costs)
    row["run_steps"][seed] = sum(cost.run_steps for cost in costs)
    row["minutes"][seed] = sum(cost.minutes for cost in costs)
    row["starting_weights"][seed] = any(cost.starting_weights for cost in costs)
    if rates := [summary["unwanted_rate"] for summary in summaries if "unwanted_rate" in summary]:
        row.setdefault("unwanted_rates", {})[seed] = statistics.fmean(rates)
    for measure, value in _last_measures(jobs).items():
        row.setdefault("measures", {}).setdefault(measure, {})[seed] = value


def _workdir(folder: Path, cell: str, seed: int) -> Path:
    return folder / cell / f"seed-{seed}"


def _resolved(values: Mapping[str, Any], folder: Path, seed: int) -> dict[str, Any]:
    """The values, with each `Run` replaced by the work directory of the cell that it names."""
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
    training = summary["training"]
    if not training:
        return _Cost()
    chosen, whole = training["checkpoint_steps"], training["steps"]
    earlier = 0
    with contextlib.suppress(UserError):  # The checkpoints may have been deleted.
        run = infos.choose(shipped.locate(job.evaluation.get("policy", job.workdir)))[1]
        earlier = int(run.earlier.get("steps", 0))
    steps = earlier + chosen
    return _Cost(
        steps=steps,
        run_steps=whole,
        minutes=training["seconds"] / 60,
        starting_weights=chosen == 0 and steps < whole,
    )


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


def _run(job: _Job, env: EnvSpec | None, actors: int | None, ray: str) -> dict[str, Any]:
    """Trains and evaluates a job unless it is done, and returns its evaluation's summary."""
    output = job.workdir / "evaluation"
    if _is_done(job):
        summary = files.read_versioned(output / "summary.json", results.FORMAT_VERSION)
        if summary["settings"].get("env", "") != EnvSource.of(env).name:
            raise UserError(f"{job.workdir} was run in another environment. Choose a new folder.")
        return summary
    evaluation = {"baseline": False, "env": env, "ray": "" if env else ray, **job.evaluation}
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
        trained = api.train(job.workdir, job.agent, actors=actors, ray=ray, **given)
        if trained.signal:
            raise KeyboardInterrupt
        if trained.out_of_time:
            raise UserError(f"The run in {job.workdir} was not trained. Give it more max_minutes.")
        evaluation = {"policy": job.workdir, "tasks": job.tasks, **evaluation}
    summary = api.evaluate(output=output, **evaluation)
    done = {"format_version": FORMAT_VERSION, "asked": job.record(), "task_digests": digests}
    record.write_json(done)
    return summary
