"""How often a grounding model is right on real pages, beside the two untrained baselines."""

from __future__ import annotations

import collections
import dataclasses
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import tqdm

from uijax.agents.grounding import analysis, evaluation, loading, ranking
from uijax.agents.grounding.data import datasets
from uijax.agents.grounding.data.document import NO_XID
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.text import words
from uijax.benchmark.commands import on_applications, on_forms, refusals
from uijax.evaluation.statistics import interval

BASELINES = ("names", "search")
_APPLICATIONS = "applications"


@dataclasses.dataclass
class _Tally:
    """One model's results on one set of commands."""

    answers: list[ranking.Answer] = dataclasses.field(default_factory=list)
    error_kinds: list[str] = dataclasses.field(default_factory=list)  # One for each answer.
    clicks: list[str] = dataclasses.field(default_factory=list)  # Of `refusals.OUTCOMES`.


def measure(
    models: Sequence[str],
    split: str,
    forms: Path | None = None,
    formasaurus: Path | None = None,
    russ: Path | None = None,
) -> dict[str, Any]:
    """Each model's figures on each set of commands.

    Args:
        models: Their names or folders.
        split: `dev` or `test`, of the applications' commands and of RUSS. The forms have none.
        forms: A folder of DuckDuckGo's labelled forms.
        formasaurus: That package's data folder.
        russ: A dataset in phrasenode's layout, as one commands file.
    """
    loaded = {name: loading.load(name)[0] for name in dict.fromkeys([*models, *BASELINES])}
    tallies = {name: collections.defaultdict[str, _Tally](_Tally) for name in loaded}
    pages = _pages(split, forms, formasaurus, russ)
    for set_names, example in tqdm.tqdm(pages, "Grounding", unit="page", mininterval=1):
        for name, model in loaded.items():
            answers = ranking.answer(model, example)
            error_kinds = analysis.errors(example, answers)
            clicks = []
            if _APPLICATIONS in set_names:
                clicks = refusals.outcomes(model, example, answers)
            for set_name in set_names:
                tally = tallies[name][set_name]
                tally.answers += answers
                tally.error_kinds += error_kinds
                tally.clicks += clicks
    return {
        name: {set_name: _figures(loaded[name], tally) for set_name, tally in by_set.items()}
        for name, by_set in tallies.items()
    }


def _pages(
    split: str, forms: Path | None, formasaurus: Path | None, russ: Path | None
) -> Iterator[tuple[Sequence[str], Example]]:
    """Each page, with the sets that it counts in."""
    if forms:
        for example in on_forms.duckduckgo(forms):
            yield ["DuckDuckGo's forms"], example
    if formasaurus:
        for example in on_forms.formasaurus(formasaurus):
            yield ["Formasaurus"], example
    if russ:
        development = datasets.load(russ, "dev") if split == "test" else []
        seen = {tuple(words.words(c.phrase)) for example in development for c in example.commands}
        for example in datasets.load(russ, split):
            yield ["RUSS"], example
            unseen = [c for c in example.commands if tuple(words.words(c.phrase)) not in seen]
            if seen and unseen:
                yield ["RUSS, unseen wordings"], example._replace(commands=unseen)
    for name in on_applications.NAMES:
        for example in on_applications.examples(name, split):
            yield [_APPLICATIONS, name], example


def _figures(model: ranking.Model, tally: _Tally) -> dict[str, Any]:
    """An answer is right if it is the target, its equal, or a part of the same control."""
    fitting = [answer for answer in tally.answers if answer.command.xid != NO_XID]
    unfitting = [answer for answer in tally.answers if answer.command.xid == NO_XID]
    error_kinds = [
        kind
        for answer, kind in zip(tally.answers, tally.error_kinds, strict=True)
        if answer.command.xid != NO_XID and not answer.right
    ]
    right = statistics.fmean(answer.right for answer in fitting)
    figures = {
        "commands": len(fitting),
        "right": right,
        "right_interval": interval(right, len(fitting)),
        "exact": statistics.fmean(answer.exact for answer in fitting),
        "errors": analysis.count(error_kinds),
        **evaluation.confidence(model, fitting, unfitting),
    }
    if tally.clicks:
        figures["clicks"] = {outcome: tally.clicks.count(outcome) for outcome in refusals.OUTCOMES}
    return figures


def table(result: dict[str, Any]) -> str:
    """The result as text."""
    rows = [f"{'':36}{'commands':>9}{'right':>19}{'exact':>8}{'sure':>7}{'then right':>12}"]
    for set_name in next(iter(result.values())):
        rows.append(set_name)
        for name, sets in result.items():
            figures = sets[set_name]
            low, high = (100 * end for end in figures["right_interval"])
            row = f"  {name[-32:]:34}{figures['commands']:9,}{figures['right']:8.1%}"
            row += f" ({low:2.0f} to {high:2.0f}){figures['exact']:8.1%}"
            calibration = figures.get("calibration")
            if calibration and calibration["sure"]:
                row += f"{calibration['sure']:7.0%}{calibration['right_when_sure']:12.1%}"
            rows.append(row)
    return "\n".join([*rows, "", *_clicks_table(result)])


def _clicks_table(result: dict[str, Any]) -> Iterator[str]:
    """What `ground --click` would do with the applications' commands."""
    headings = (each.replace("_", ", ") for each in refusals.OUTCOMES)
    yield f"{'ground --click on the applications':36}" + "".join(f"{each:>16}" for each in headings)
    for name, sets in result.items():
        counts = sets[_APPLICATIONS]["clicks"].values()
        yield f"  {name[-32:]:34}" + "".join(f"{count:16,}" for count in counts)
