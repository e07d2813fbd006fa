"""Scores a grounding model on labelled commands, and writes its results."""

from __future__ import annotations

import collections
import statistics
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tqdm

from uijax.agents import lineage
from uijax.agents.grounding import analysis, loading, ranking
from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import datasets
from uijax.agents.grounding.data.document import NO_XID, Document, Node
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.ranking import Answer
from uijax.agents.grounding.text import words
from uijax.evaluation import report, results
from uijax.evaluation.statistics import interval
from uijax.networks import Params
from uijax.training.agent import Checkpoint

METRICS = ("exact", "lenient", "top_five", "same_control", "possible")
# The report shows so many errors in all, so many of one group, and so many boxes of each page.
_MAX_ERRORS, _MAX_ERRORS_OF_A_GROUP, _MAX_BOXES = 60, 12, 250
_SKETCH_MARGIN = 120  # Pixels above and below the marked elements.
_CHARACTER_WIDTH = 6  # Pixels, in a sketch.


class _Row(NamedTuple):
    """A line of `episodes.csv`: a command as an episode of one step, with its page as the task."""

    task: str
    seed: str
    raw_reward: int
    success: int
    steps: int
    outcome: str
    id: str
    group: str
    command: str
    xid: int
    predicted: int | str
    lenient: int
    top_five: int


def evaluate_checkpoint(
    checkpoint: Checkpoint[Config, Params],
    output: Path,
    data: str | None,
    split: str,
    encoder: str | Path | None,
) -> dict[str, Any]:
    """Scores a checkpoint on a split of this dataset, or of the one that it was trained on."""
    checkpoint = loading.with_encoder(checkpoint, encoder)
    config, model = checkpoint.config, checkpoint.policy()
    source = datasets.canonical(data or config.tasks)
    stages = [*lineage.of(checkpoint.info)[:-1], lineage.stage(config)]  # With today's encoder.
    settings = {
        "policy": f"{config.model} model from {checkpoint.name}",
        "tasks": source,
        "split": split,
        "privileged_help": lineage.privileged_help(stages),
    }
    about = {"settings": settings, "training": checkpoint.training()}
    examples = datasets.load(source, split)
    with results.claim(output) as files:
        return evaluate(model, examples, files, about)


def evaluate(
    model: ranking.Model,
    examples: Sequence[Example],
    output: results.Files,
    about: Mapping[str, Any],
) -> dict[str, Any]:
    """Writes `episodes.csv`, `summary.json` and `report.html`, and returns the summary.

    `about` has the summary's `settings` and `training`. Commands that nothing fits count only in
    its `nothing_fits`.
    """
    began = time.monotonic()
    answers: list[Answer] = []
    unfitting: list[Answer] = []
    kinds: list[str] = []
    errors: list[dict[str, Any]] = []
    errors_by_group = collections.Counter[str]()
    rows = []
    for example in tqdm.tqdm(examples, "Evaluating", unit="page", mininterval=1):
        on_page = ranking.answer(model, example)
        unfitting += [answer for answer in on_page if answer.command.xid == NO_XID]
        fitting = [answer for answer in on_page if answer.command.xid != NO_XID]
        for answer, kind in zip(fitting, analysis.errors(example, fitting), strict=True):
            answers.append(answer)
            kinds.append(kind)
            rows.append(_row(example, answer))
            group = answer.command.group
            is_group_full = group and errors_by_group[group] >= _MAX_ERRORS_OF_A_GROUP
            if not answer.exact and len(errors) < _MAX_ERRORS and not is_group_full:
                errors_by_group[group] += 1
                errors.append(_error(example, answer) | {"kind": kind})

    groups = collections.defaultdict(list)
    for answer in answers:
        groups[answer.command.group].append(answer)
    total = summarize(answers)
    by_command = total["by_command"]
    summary = {
        "format_version": results.FORMAT_VERSION,
        "success_rate": by_command["exact"],
        "success_rate_interval": by_command["exact_interval"],
        "mean_score": by_command["exact"],
        "mean_score_interval": by_command["exact_interval"],
        **total,
        "pages": len(examples),
        "groups": {name: summarize(groups[name]) for name in sorted(groups) if name},
        "errors": analysis.count(kinds),
        **confidence(model, answers, unfitting),
        **about,
        "evaluation_seconds": round(time.monotonic() - began, 1),
        "versions": results.versions(),
    }
    page = report.render_template("grounding.html.j2", summary=summary, errors=errors)
    output.replace_scores(_Row._fields, sorted(rows, key=lambda row: row.task), summary, page)
    return summary


def confidence(
    model: ranking.Model, fitting: Sequence[Answer], unfitting: Sequence[Answer]
) -> dict[str, Any]:
    """For a model that gives probabilities, its `calibration` and its `nothing_fits`."""
    if not ranking.gives_probabilities(model):
        return {}
    nothing = analysis.abstention(fitting, unfitting)
    return {"calibration": analysis.calibration(fitting), "nothing_fits": nothing}


def summarize(answers: Sequence[Answer]) -> dict[str, Any]:
    """Each metric as a mean over commands, and as a mean over distinct wordings of their means."""
    wordings = collections.defaultdict(list)
    for answer in answers:
        wordings[tuple(words.words(answer.command.phrase))].append(answer)
    return {
        "by_command": _means([[answer] for answer in answers]),
        "by_wording": _means(list(wordings.values())),
    }


def _means(units: Sequence[Sequence[Answer]]) -> dict[str, Any]:
    """Each metric's mean over the units, each of which counts as the mean of its answers."""
    result: dict[str, Any] = {"count": len(units)}
    for name in METRICS:
        mean = statistics.fmean(statistics.fmean(getattr(a, name) for a in unit) for unit in units)
        result |= {name: mean, f"{name}_interval": interval(mean, len(units))}
    return result


def _row(example: Example, answer: Answer) -> _Row:
    command = answer.command
    predicted = example.document.nodes[answer.best[0]].xid if answer.best else NO_XID
    return _Row(
        task=example.name,
        seed="",
        raw_reward=int(answer.exact),
        success=int(answer.exact),
        steps=1,
        outcome="success" if answer.exact else "failure",
        id=command.id,
        group=command.group,
        command=command.phrase,
        xid=command.xid,
        predicted="" if predicted == NO_XID else predicted,
        lenient=int(answer.lenient),
        top_five=int(answer.top_five),
    )


def _error(example: Example, answer: Answer) -> dict[str, Any]:
    """What the report shows of a wrong answer: both elements, in a sketch of their page."""
    document = example.document
    texts = document.texts(12)
    target = next((i for i, n in enumerate(document.nodes) if n.xid == answer.command.xid), None)
    marked = {"target": target, "chosen": answer.best[0] if answer.best else None}
    nodes = {name: (document.nodes[i], texts[i]) for name, i in marked.items() if i is not None}
    return {
        "page": example.name,
        "answer": answer,
        "elements": {
            name: (_describe(node, text), _box(node)) for name, (node, text) in nodes.items()
        },
        **_sketch(document, [node for node, _ in nodes.values()]),
    }


def _describe(node: Node, text: str) -> str:
    shown = ("type", "id", "name", "aria-label", "placeholder", "alt", "value")
    given = (f' {key}="{node.attributes[key][:40]}"' for key in shown if node.attributes.get(key))
    return f"<{node.tag}{''.join(given)}> {text}"


def _sketch(document: Document, marked: Sequence[Node]) -> dict[str, Any]:
    """The part of the page around the marked nodes: its `view`, and the `leaves` in it."""
    top = min((node.top for node in marked), default=0) - _SKETCH_MARGIN
    bottom = max((node.top + node.height for node in marked), default=0) + _SKETCH_MARGIN
    parents = {node.parent for node in document.nodes}
    leaves = []
    for i, node in enumerate(document.nodes):
        if i not in parents and node.has_area and not node.invisible and top <= node.top <= bottom:
            text = (node.text or node.attributes.get("placeholder", "")).strip()
            fitting_characters = int(node.width // _CHARACTER_WIDTH) + 1
            leaves.append((*_box(node), text[:fitting_characters]))
    view = 0, round(top), round(document.width), round(bottom - top)
    return {"view": view, "leaves": leaves[:_MAX_BOXES]}


def _box(node: Node) -> tuple[int, ...]:
    return tuple(map(round, (node.left, node.top, node.width, node.height)))
