"""The report of `comparison.json`: which run is better, and their curves and scores."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from uijax.evaluation import pairing, ranking, replays, report

_MAX_DIFFERING = 200  # How many of the episodes on which the runs differ are listed.


class Page(NamedTuple):
    """A comparison's report, and the sentences with which it begins."""

    html: str
    verdict: list[str]


def render(result: Mapping[str, Any], folder: Path, repeated: Collection[str] = ()) -> Page:
    """One self-contained page, but for its links to each checkpoint's own report.

    Args:
        result: The contents of `comparison.json`.
        folder: Holds each checkpoint's evaluation.
        repeated: The tasks whose episodes all set the same problem.
    """
    runs = {label: run for label, run in result["runs"].items() if _scored(run)}
    chosen = {label: _chosen_point(run) for label, run in runs.items()}
    tasks = sorted({task for point in chosen.values() for task in point["tasks"]})
    verdict: list[str] = []
    differing = []
    if len(chosen) > 1:
        played = {label: pairing.read(folder / p["evaluation"]) for label, p in chosen.items()}
        headline, evidence = ranking.rank(chosen, played, repeated)
        verdict = [headline, *evidence]
        if tasks:  # A grounding model has no episodes to show.
            differing = _differing(played, result["settings"]["episodes"], len(tasks))
    html = report.render_template(
        "comparison.html.j2",
        settings=result["settings"],
        runs={label: _scored(run) for label, run in runs.items()},
        chosen=chosen,
        is_checked=any("unwanted_rate" in p for run in runs.values() for p in run["points"]),
        verdict=verdict,
        differing=differing[:_MAX_DIFFERING],
        differing_count=len(differing),
        tasks=tasks,
        curves=report.as_svg(_curves(runs)),
    )
    return Page(html, verdict)


def _differing(
    played: Mapping[str, pairing.Results], episodes: int, tasks: int
) -> list[dict[str, Any]]:
    """The problems on which the runs' results differ. Those that can be replayed come first."""
    rows = []
    for problem in sorted({problem for each in played.values() for problem in each}):
        results = {label: each.get(problem) for label, each in played.items()}
        if len({(r.success, r.score, r.has_unwanted) for r in results.values() if r}) > 1:
            is_shown = replays.is_shown(problem.number, episodes, replays.SHOWN // tasks)
            rows.append({**problem._asdict(), "results": results, "is_shown": is_shown})
    return sorted(rows, key=lambda row: (not row["is_shown"], row["number"]))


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
