"""The report of `comparison.json`: a curve for each run, and its scores beside the others'."""

from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from uijax.evaluation import report


def render(result: Mapping[str, Any]) -> str:
    """One self-contained page, but for its links to each checkpoint's own report."""
    runs = {label: run for label, run in result["runs"].items() if _scored(run)}
    chosen = {label: _chosen_point(run) for label, run in runs.items()}
    return report.render_template(
        "comparison.html.j2",
        settings=result["settings"],
        runs={label: _scored(run) for label, run in runs.items()},
        chosen=chosen,
        is_checked=any("unwanted_rate" in p for run in runs.values() for p in run["points"]),
        tasks=sorted({task for point in chosen.values() for task in point["tasks"]}),
        curves=report.as_svg(_curves(runs)),
    )


def _scored(run: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    return sorted(
        (p for p in run["points"] if p["mean_score"] is not None), key=lambda p: p["steps"]
    )


def _chosen_point(run: Mapping[str, Any]) -> Mapping[str, Any]:
    """The checkpoint that validation chose, since choosing by these scores would inflate them."""
    points = _scored(run)
    return next((point for point in points if point["checkpoint"] == run["chosen"]), points[-1])


def _curves(runs: Mapping[str, Any]) -> Figure:
    figure = Figure(figsize=(10, 3.4), layout="constrained")
    by_steps, by_time = figure.subplots(1, 2, sharey=True)
    series = list(map(_scored, runs.values()))
    has_curves = any(len(points) > 1 for points in series)
    for axes, key in ((by_steps, "steps"), (by_time, "minutes")):
        for number, points in enumerate(series):
            xs = [point[key] for point in points]
            scores = [point["mean_score"] for point in points]
            colour = f"C{number}"
            if len(points) == 1 and has_curves:  # As a point, it could squeeze the curves.
                axes.axhline(scores[0], color=colour, linestyle="--")
                continue
            axes.plot(xs, scores, color=colour, marker="o", markersize=4)
            low, high = zip(*(point["mean_score_interval"] for point in points), strict=True)
            axes.fill_between(xs, low, high, color=colour, alpha=0.15)
        axes.set(xlabel=key.capitalize(), ylim=(-0.03, 1.03), xlim=(0, None))
        axes.grid(color="0.92")
        axes.spines[["top", "right"]].set_visible(False)
    by_steps.set_ylabel("Mean score in evaluation")
    by_steps.xaxis.set_major_formatter(EngFormatter(sep=""))
    labels = [label.replace("$", r"\$") for label in runs]  # Not mathematics.
    figure.legend(by_steps.lines, labels, loc="outside right center", frameon=False)
    return figure
