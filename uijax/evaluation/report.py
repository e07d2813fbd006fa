"""`report.html`: one page that needs no other file and no network."""

import base64
import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from uijax.environments import Episode
from uijax.environments.policies import ACTION_SETS
from uijax.evaluation import viewer

_HERE = Path(__file__).parent
_SOURCES = ("human", "ccnet", "qweb")
_MAX_LINES = 10  # With more tasks, their curves are grey and unnamed.


def published_scores() -> dict[str, dict[str, float]]:
    """By task, the published scores of `human`, `ccnet` and `qweb`, where there is one."""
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
    return templates.get_template(name).render(**values)


def render(
    summary: Mapping[str, Any], history: Sequence[Mapping[str, Any]], episodes: Sequence[Episode]
) -> str:
    """The report of an evaluation."""
    return render_template(
        "report.html.j2",
        summary=summary,
        random=summary.get("random"),
        action_sets=ACTION_SETS,
        published={t: row for t, row in published_scores().items() if t in summary["tasks"]},
        curves=_curves(history) if len(history) > 1 else None,
        viewer=viewer.viewer_data(episodes),
    )


def _curves(history: Sequence[Mapping[str, Any]]) -> str:
    """Validation success against steps and against time, as a base64 SVG."""
    figure = Figure(figsize=(10, 3.2), layout="constrained")
    by_steps, by_time = figure.subplots(1, 2, sharey=True)
    tasks = list(history[-1]["success"])
    means = [sum(at["success"].values()) / len(at["success"]) for at in history]
    for axes, label, xs in (
        (by_steps, "Steps", [at["steps"] for at in history]),
        (by_time, "Minutes", [at["seconds"] / 60 for at in history]),
    ):
        style: dict[str, Any] = {"color": "0.8"} if len(tasks) > _MAX_LINES else {"marker": "."}
        for task in tasks:
            axes.plot(xs, [at["success"].get(task) for at in history], linewidth=1.3, **style)
        if len(tasks) > 1:
            axes.plot(xs, means, color="black", linewidth=2, linestyle="--")
        axes.set(xlabel=label, ylim=(-0.03, 1.03), xlim=(0, None))
        axes.grid(color="0.92")
        axes.spines[["top", "right"]].set_visible(False)
    by_steps.set_ylabel("Validation success")
    by_steps.yaxis.set_major_formatter(PercentFormatter(1))
    by_steps.xaxis.set_major_formatter(EngFormatter(sep=""))
    named = list(zip(by_steps.lines, [*tasks, "mean"], strict=False))
    lines, names = zip(*(named[-1:] if len(tasks) > _MAX_LINES else named), strict=True)
    labels = [name.replace("$", r"\$") for name in names]  # Not mathematics.
    figure.legend(lines, labels, loc="outside right center", frameon=False)
    return as_svg(figure)


def as_svg(figure: Figure) -> str:
    """In base64, for an image's `src`."""
    image = io.BytesIO()
    figure.savefig(image, format="svg", metadata={"Date": None})
    return base64.b64encode(image.getvalue()).decode()
