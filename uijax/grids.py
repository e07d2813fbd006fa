"""Runs a grid of settings and seeds: each cell is trained, evaluated, and drawn with the rest."""

from __future__ import annotations

import dataclasses
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from uijax import api, files
from uijax.agents import registry
from uijax.environments import tasks as task_catalog
from uijax.errors import UserError
from uijax.training.config import Cell, Grid

FORMAT_VERSION = 1


def run_grid(
    grid: str | Grid,
    output: str | Path,
    seeds: Sequence[int] = (0, 1, 2),
    episodes: int = 100,
    **settings: Any,
) -> dict[str, Any]:
    """Trains and evaluates every cell with every seed. Run it again to resume, or to add seeds.

    Writes a work directory for each run, and `grid.json` and `grid.png` after each.

    Args:
        grid: A grid, or the name of a built-in one.
        output: The folder for all of it.
        seeds: The training seeds.
        episodes: Evaluation episodes of each task.
        **settings: Fields of the agent's config, or `preset`, for every cell. They override the
            grid's own, but not what sets a cell apart.

    Returns:
        The contents of `grid.json`.
    """
    from uijax.evaluation import grid_figure

    chosen = registry.grid(grid) if isinstance(grid, str) else grid
    if "seed" in settings or not seeds:
        raise UserError("A grid takes its seeds from `seeds`, which must name at least one.")
    shared = {**chosen.settings, **settings}
    preset = registry.preset(chosen.agent, shared.pop("preset", "default"))
    configs = {name: preset.override(shared | {**c.settings}) for name, c in chosen.cells.items()}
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
    for seed in seeds:
        for name, cell in chosen.cells.items():
            config = dataclasses.asdict(configs[name]) | {"seed": seed}
            summaries = [
                _run(chosen.agent, each, folder / name / f"seed-{seed}" / part, episodes)
                for part, each in _parts(cell, config).items()
            ]
            row = result["cells"][name]
            row["scores"][str(seed)] = statistics.fmean(s["mean_score"] for s in summaries)
            row["steps"][str(seed)] = sum(s["training"]["steps"] for s in summaries)
            row["minutes"][str(seed)] = sum(s["training"]["seconds"] for s in summaries) / 60
            files.write_json(folder / "grid.json", result)
            grid_figure.draw(result, folder / "grid.png")
    return result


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


def _run(agent: str, config: Mapping[str, Any], workdir: Path, episodes: int) -> dict[str, Any]:
    from uijax.evaluation import scoring

    stored, asked = workdir / "cell.json", {"config": dict(config), "episodes": episodes}
    if stored.exists():
        done = files.read_versioned(stored, FORMAT_VERSION)
        if done["asked"] == asked:
            return files.read_versioned(workdir / "evaluation/summary.json", scoring.FORMAT_VERSION)
    if api.train(workdir, agent, **config).signal:
        raise KeyboardInterrupt
    summary = api.evaluate(workdir, workdir / "evaluation", episodes=episodes, baseline=False)
    files.write_json(stored, {"format_version": FORMAT_VERSION, "asked": asked})
    return summary
