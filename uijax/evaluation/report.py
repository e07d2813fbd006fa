"""`report.html`: one page that needs no other file and no network."""

import base64
import csv
import io
import math
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from uijax.environments import Episode
from uijax.environments.browser import scripts
from uijax.environments.policies import ACTION_SETS
from uijax.evaluation import failures, viewer

_HERE = Path(__file__).parent
_SOURCES = {  # The columns of `published.csv`, and their titles.
    "human": "People",
    "ccnet": "CC-Net",
    "ccnet_bc": "CC-Net BC",
    "shi17": "Shi",
    "liu18_bc_rl": "Liu BC+RL",
    "liu18_wge": "Liu WGE",
    "qweb": "QWeb",
    "best_earlier": "Best earlier",
}
_MAX_LINES = 8  # With more tasks, only those that end lowest have a colour and a name.
_BROAD = 10  # Tasks in a validation that stands for the whole of a run.


def published_scores() -> dict[str, dict[str, float]]:
    """By task, the published score of each source that has one."""
    with open(_HERE / "published.csv", encoding="utf-8") as table:
        return {
            row["task"]: {name: float(row[name]) for name in _SOURCES if row[name]}
            for row in csv.DictReader(table)
        }


def render_template(name: str, /, **values: Any) -> str:
    """One of the templates beside this file, with all text escaped."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE), autoescape=True, undefined=jinja2.StrictUndefined
    )
    templates.filters["percent"] = lambda share: f"{100 * share:.1f}%"
    templates.globals["viewer_script"] = scripts.link(("viewer.js",), _HERE / "js")
    return templates.get_template(name).render(**values)


def render(
    summary: Mapping[str, Any],
    history: Sequence[Mapping[str, Any]],
    episodes: Mapping[str, Any] | Sequence[Episode],
    in_real_time: bool = False,
) -> str:
    """The report of an evaluation, with some episodes or the viewer's data for them."""
    published = {task: row for task, row in published_scores().items() if task in summary["tasks"]}
    present = {source for row in published.values() for source in row}
    data = dict(episodes if isinstance(episodes, Mapping) else viewer.viewer_data(episodes))
    causes, changes = data.pop("causes", []), data.pop("changes", [])
    history = history if len(history) > 1 else []
    validated = list(history[-1]["success"]) if history else []
    shared = [task for task in validated if task in summary["tasks"]]
    drawn = _tasks_to_draw(summary, validated, shared)
    return render_template(
        "report.html.j2",
        summary=summary,
        random=summary.get("random"),
        action_sets=ACTION_SETS,
        failure_kinds=failures.KINDS,
        published=published,
        sources={source: title for source, title in _SOURCES.items() if source in present},
        curves=_curves(history, drawn) if drawn else None,
        curve_tasks=drawn,
        validated=validated,
        causes=causes,
        changes=changes,
        blocked=_blocked_origins(data["episodes"]),
        viewer=data,
        in_real_time=in_real_time,
        sparklines={task: _sparkline(history, task) for task in shared},
    )


def _blocked_origins(replays: Sequence[viewer.Replay]) -> list[str]:
    parts = (part for replay in replays for part in (replay, *replay["frames"]))
    return sorted({origin for part in parts for origin in part.get("blocked", ())})


def _tasks_to_draw(
    summary: Mapping[str, Any], validated: Sequence[str], shared: Sequence[str]
) -> Sequence[str]:
    """Those whose curves say how the policy came to this report's scores, if any do."""
    if 2 * len(shared) >= len(summary["tasks"]):
        return shared
    # Scored on held-out tasks, a run is still described by a validation across its own.
    return validated if len(validated) >= _BROAD else ()


def _curves(history: Sequence[Mapping[str, Any]], tasks: Sequence[str]) -> str:
    """Validation success against steps and against time, as a base64 SVG."""
    from matplotlib.figure import Figure  # It is slow to import.
    from matplotlib.ticker import EngFormatter, PercentFormatter

    figure = Figure(figsize=(10, 3.2), layout="constrained")
    by_steps, by_time = figure.subplots(1, 2, sharey=True)
    named = sorted(tasks, key=history[-1]["success"].get)[:_MAX_LINES]
    means = [_mean(at["success"], tasks) for at in history]
    for axes, label, xs in (
        (by_steps, "Steps", [at["steps"] for at in history]),
        (by_time, "Minutes", [at["seconds"] / 60 for at in history]),
    ):
        lines = {}
        for task in sorted(tasks, key=lambda task: task not in named):
            style: dict[str, Any] = (
                {"marker": "."} if task in named else {"color": "0.85", "zorder": 1}
            )
            rates = [at["success"].get(task) for at in history]
            name = task if task in named else f"{len(tasks) - len(named)} other tasks"
            (lines[name],) = axes.plot(xs, rates, linewidth=1.3, **style)
        if len(tasks) > 1:
            (lines["mean"],) = axes.plot(xs, means, color="black", linewidth=2, linestyle="--")
        axes.set(xlabel=label, ylim=(-0.03, 1.03), xlim=(0, None))
        axes.grid(color="0.92")
        axes.spines[["top", "right"]].set_visible(False)
    by_steps.set_ylabel("Validation success")
    by_steps.yaxis.set_major_formatter(PercentFormatter(1))
    by_steps.xaxis.set_major_formatter(EngFormatter(sep=""))
    labels = [" " + name.replace("$", r"\$") for name in lines]  # Not mathematics, and not hidden.
    figure.legend(list(lines.values()), labels, loc="outside right center", frameon=False)
    return as_svg(figure)


def _mean(success: Mapping[str, float], tasks: Sequence[str]) -> float:
    rates = [success[task] for task in tasks if task in success]
    return statistics.fmean(rates) if rates else math.nan


def _sparkline(history: Sequence[Mapping[str, Any]], task: str) -> str:
    """A task's curve, as the points of a polyline in a box of 60 x 16."""
    last = max(history[-1]["steps"], 1)
    return " ".join(
        f"{60 * at['steps'] / last:.1f},{15 - 14 * at['success'][task]:.1f}"
        for at in history
        if task in at["success"]
    )


def as_svg(figure: Any) -> str:
    """The figure as an SVG in base64, for an image's `src`."""
    image = io.BytesIO()
    figure.savefig(image, format="svg", metadata={"Date": None})
    return base64.b64encode(image.getvalue()).decode()
