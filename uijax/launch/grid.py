"""Trains and evaluates a named grid of settings and seeds. With --grid, --help lists settings."""

import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from absl import flags

import uijax
from uijax.agents import registry
from uijax.api import grids
from uijax.errors import UserError
from uijax.launch import command, train
from uijax.storage import buckets


def _define(values: flags.FlagValues, arguments: Sequence[str]) -> None:
    built_in = ", ".join(registry.grids())
    flags.DEFINE_string(
        "grid",
        None,
        f"Names your own grid as my_module:GRID, or one of {built_in}.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "agent",
        None,
        "Runs this agent, such as a variant of your own, in place of the grid's.",
        flag_values=values,
    )
    command.define_env(values)
    command.define_actors(values)
    flags.DEFINE_string(
        "output", None, "Names the folder for the grid's runs and results.", flag_values=values
    )
    flags.DEFINE_list(
        "seeds", "0,1,2", "Lists the training seeds, with commas between.", flag_values=values
    )
    flags.DEFINE_integer(
        "episodes",
        100,
        "Sets how many episodes of each task each run is evaluated on.",
        lower_bound=1,
        flag_values=values,
    )
    flags.DEFINE_list(
        "cells",
        "",
        "Runs only these cells of the grid. By default it runs all of them.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "preset", None, "Names the agent's config that every cell starts from.", flag_values=values
    )
    # The other flags are the fields of the agent's config, so the grid must be known first.
    if train.parse_known(values, arguments) and values.grid:
        grid = registry.grid(values.grid)
        grid = grid._replace(agent=values.agent or grid.agent)
        given = {"preset": values.preset} if values.preset else {}
        train.define_settings(values, grids.configure(grid, uijax.Cell({}), given, Path(), 0))


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "grid", "output")
    given = command.given(values)
    if not all(seed.isdecimal() for seed in values.seeds):
        raise UserError(f"--seeds must look like 0,1,2, not {','.join(values.seeds)!r}.")
    command.prepare_to_train()
    given["seeds"] = list(map(int, values.seeds))
    _print_table(uijax.run_grid(**given))
    print(f"Figure: {buckets.locate(values.output) / 'grid.png'}")


def _print_table(result: Mapping[str, Any]) -> None:
    from uijax.evaluation import grid_figure

    is_checked = any("unwanted_rates" in cell for cell in result["cells"].values())
    unwanted = f"{'unwanted':>10}" if is_checked else ""
    print(
        f"{'cell':28}{'score':>7}{unwanted}{'published':>11}{'at step':>11}{'run steps':>11}"
        f"{'minutes':>9}  by seed"
    )
    for name, cell in result["cells"].items():
        if not cell["scores"]:
            continue
        score, steps, run_steps, minutes = (
            statistics.fmean(cell[key].values())
            for key in ("scores", "steps", "run_steps", "minutes")
        )
        published = "" if cell["published"] is None else f"{cell['published']:.2f}"
        if is_checked:
            rate = grid_figure.unwanted_rate(cell)
            unwanted = " " * 10 if rate is None else f"{rate:10.1%}"
        by_seed = " ".join(f"{each:.2f}" for each in cell["scores"].values())
        if note := grid_figure.stopped_short(cell):
            by_seed += f" ({note})"
        print(
            f"{name:28}{score:7.2f}{unwanted}{published:>11}{steps:11,.0f}{run_steps:11,.0f}"
            f"{minutes:9.1f}  {by_seed}"
        )


def main() -> None:
    """Runs the command."""
    command.run("grid", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
