"""The picture of a grid: each cell's score by seed, beside the published one."""

import io
import itertools
import statistics
from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure
from PIL import Image

from uijax.storage import outputs


def draw(result: Mapping[str, Any], file: outputs.Output) -> None:
    """Draws the contents of `grid.json` as a PNG."""
    cells = result["cells"]
    measured = any("measures" in cell for cell in cells.values())
    columns, width = (2, 11) if measured else (1, 8)
    figure = Figure(figsize=(width, 1.8 + 0.5 * len(cells)), layout="constrained")
    apart = {"wspace": 0.15}  # Else the scores look like the second panel's labels.
    panels = figure.subplots(1, columns, sharey=True, squeeze=False, gridspec_kw=apart)[0]
    axes = panels[0]
    legend: dict[str, Any] = {}
    for row, cell in enumerate(cells.values()):
        if scores := list(cell["scores"].values()):
            mean = statistics.fmean(scores)
            legend["mean here"] = axes.barh(row, mean, 0.6, color="#9ec5e8")
            (legend["each seed"],) = axes.plot(scores, [row] * len(scores), "k.", zorder=3)
            axes.text(1.03, row, f"{mean:.2f}", va="center")
            if (rate := unwanted_rate(cell)) is not None:
                (legend["episodes with unwanted changes"],) = axes.plot(
                    rate, row, "X", color="#b42318", zorder=4, clip_on=False
                )
            if note := stopped_short(cell):
                axes.text(0.01, row - 0.32, note, va="bottom", fontsize="x-small")
        if cell["published"] is not None:
            (legend[result["source"]],) = axes.plot(cell["published"], row, "D", color="#d9730d")
    axes.set(xlim=(0, 1.02), ylim=(len(cells) - 0.5, -0.5), xlabel="Mean score in evaluation")
    axes.set_title(result["title"], parse_math=False)
    axes.set_yticks(range(len(cells)), list(cells), parse_math=False)
    if measured:
        legend |= _draw_measures(panels[1], cells)
    for panel in panels:
        panel.spines[["top", "right"]].set_visible(False)
    figure.legend(legend.values(), legend, loc="outside lower center", ncols=3, frameon=False)
    image = io.BytesIO()
    figure.savefig(image, dpi=110)
    file.write_picture(Image.open(image))


def unwanted_rate(cell: Mapping[str, Any]) -> float | None:
    """A cell's share of episodes with unwanted changes, over its seeds, if its tasks check."""
    return statistics.fmean(cell["unwanted_rates"].values()) if "unwanted_rates" in cell else None


def stopped_short(cell: Mapping[str, Any]) -> str:
    """Says so if some of a cell's scores are not those of the weights that its runs ended with."""
    seeds = len(cell["scores"])
    starts = sum(cell["starting_weights"].values())
    early = sum(steps < cell["run_steps"][seed] for seed, steps in cell["steps"].items()) - starts
    counts = {"starting weights": starts, "an earlier checkpoint": early}
    return ", ".join(f"{kind} in {count} of {seeds}" for kind, count in counts.items() if count)


def _draw_measures(axes: Any, cells: Mapping[str, Any]) -> dict[str, Any]:
    """A mark for each measure and seed. Returns their entries of the legend."""
    points: dict[str, list[tuple[float, int]]] = {}
    for row, cell in enumerate(cells.values()):
        for name, by_seed in cell.get("measures", {}).items():
            points.setdefault(name, []).extend((value, row) for value in by_seed.values())
    axes.set_xlabel("At the last validation")
    axes.grid(color="0.92")
    axes.locator_params("x", nbins=5)
    styles = itertools.cycle(("go", "mx"))
    return {
        name: axes.plot(*zip(*each, strict=True), next(styles))[0] for name, each in points.items()
    }
