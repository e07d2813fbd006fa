"""Runs a grid of settings and seeds: each cell is trained, evaluated, and drawn with the rest."""

from __future__ import annotations

import dataclasses
import itertools
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from uijax import api
from uijax.agents import registry
from uijax.environments import tasks as task_catalog
from uijax.errors import UserError
from uijax.evaluation import results
from uijax.storage import files, outputs
from uijax.training.config import BaseConfig, Cell, Grid, Run

FORMAT_VERSION = 1


def run_grid(
    grid: str | Grid,
    output: str | Path,
    seeds: Sequence[int] = (0, 1, 2),
    episodes: int = 100,
    cells: Sequence[str] = (),
    **settings: Any,
) -> dict[str, Any]:
    """Trains and evaluates every cell with every seed. Run it again to resume, or to add seeds.

    Writes a work directory for each run, and `grid.json` and `grid.png` after each.

    Args:
        grid: A grid, or the name of a built-in one.
        output: The folder for all of it.
        seeds: The training seeds.
        episodes: Evaluation episodes of each task.
        cells: The names of those to run, if not all. Others are shown if they are already done.
        **settings: Fields of the agent's config, or `preset`, for every cell. They override the
            grid's own, but not what sets a cell apart.

    Returns:
        The contents of `grid.json`.
    """
    from uijax.evaluation import grid_figure

    chosen = registry.grid(grid) if isinstance(grid, str) else grid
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
            name: {"published": cell.published, "scores": {}, "steps": {}, "minutes": {}}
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
            config = dataclasses.asdict(configure(chosen, cell, settings, folder, seed))
            asked = {"episodes": episodes, **_resolved(cell.evaluation, folder, seed)}
            runs = {
                _workdir(folder, name, seed) / part: {"config": dict(each), **asked}
                for part, each in _parts(cell, config).items()
            }
            if cells and name not in cells and not all(map(_is_done, runs, runs.values())):
                continue
            summaries = [_run(cell.agent or chosen.agent, *each) for each in runs.items()]
            row = result["cells"][name]
            row["scores"][str(seed)] = statistics.fmean(s["mean_score"] for s in summaries)
            row["steps"][str(seed)] = sum(s["training"]["steps"] for s in summaries)
            row["minutes"][str(seed)] = sum(s["training"]["seconds"] for s in summaries) / 60
            table.write_json(result)
            grid_figure.draw(result, figure)
    return result


def configure(
    grid: Grid, cell: Cell, settings: Mapping[str, Any], folder: Path, seed: int
) -> BaseConfig:
    """The config of one run of a grid in `folder`, under the user's settings."""
    shared = {**grid.settings, **settings}
    base = registry.preset(grid.agent, shared.pop("preset", "default"))
    if cell.agent:
        base = registry.preset(cell.agent)
        shared = {name: value for name, value in shared.items() if hasattr(base, name)}
    return base.override(shared | _resolved(cell.settings, folder, seed) | {"seed": seed})


def _workdir(folder: Path, cell: str, seed: int) -> Path:
    return folder / cell / f"seed-{seed}"


def _resolved(values: Mapping[str, Any], folder: Path, seed: int) -> dict[str, Any]:
    return {
        name: str(_workdir(folder, value.cell, seed)) if isinstance(value, Run) else value
        for name, value in values.items()
    }


def _parts(cell: Cell, config: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    """A cell's runs by their subfolder: one, or one for each task with its share of the steps."""
    if not cell.each_task:
        return {"": config}
    tasks = task_catalog.resolve_tasks(config["tasks"])
    steps = max(config["total_steps"] // len(tasks), 1)
    return {
        task.name: {**config, "tasks": task_catalog.task_spec([task]), "total_steps": steps}
        for task in tasks
    }


def _is_done(workdir: Path, asked: Mapping[str, Any]) -> bool:
    stored = workdir / "cell.json"
    return stored.exists() and files.read_versioned(stored, FORMAT_VERSION).get("asked") == asked


def _run(agent: str, workdir: Path, asked: Mapping[str, Any]) -> dict[str, Any]:
    if _is_done(workdir, asked):
        return files.read_versioned(workdir / "evaluation/summary.json", results.FORMAT_VERSION)
    evaluation = {"policy": workdir, "baseline": False, **asked}
    config = evaluation.pop("config")
    record = outputs.Output(workdir / "cell.json", outputs.GRID_CELL)
    if "policy" not in asked:
        if (trained := api.train(workdir, agent, **config)).signal:
            raise KeyboardInterrupt
        if trained.out_of_time:
            raise UserError(f"The run in {workdir} was not trained. Give it more max_minutes.")
    summary = api.evaluate(output=workdir / "evaluation", **evaluation)
    record.write_json({"format_version": FORMAT_VERSION, "asked": asked})
    return summary
