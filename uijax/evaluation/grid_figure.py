"""The picture of a grid: each cell's score by seed, beside the published one."""

import io
import statistics
from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure
from PIL import Image

from uijax.storage import outputs


def draw(result: Mapping[str, Any], file: outputs.Output) -> None:
    """Draws the contents of `grid.json` as a PNG."""
    cells = result["cells"]
    figure = Figure(figsize=(8, 1.8 + 0.5 * len(cells)), layout="constrained")
    axes = figure.subplots()
    legend: dict[str, Any] = {}
    for row, cell in enumerate(cells.values()):
        if scores := list(cell["scores"].values()):
            mean = statistics.fmean(scores)
            legend["mean here"] = axes.barh(row, mean, 0.6, color="#9ec5e8")
            (legend["each seed"],) = axes.plot(scores, [row] * len(scores), "k.", zorder=3)
            axes.text(1.03, row, f"{mean:.2f}", va="center")
        if cell["published"] is not None:
            (legend[result["source"]],) = axes.plot(cell["published"], row, "D", color="#d9730d")
    axes.set(xlim=(0, 1.02), ylim=(len(cells) - 0.5, -0.5), xlabel="Mean score in evaluation")
    axes.set_title(result["title"], parse_math=False)
    axes.set_yticks(range(len(cells)), list(cells), parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(legend.values(), legend, loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(image := io.BytesIO(), dpi=110)
    file.write_picture(Image.open(image))
