"""How often a grounding model is right on real pages, beside the two untrained baselines."""

from __future__ import annotations

import collections
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import tqdm

from uijax.agents.grounding import analysis, evaluation, loading
from uijax.agents.grounding.data import datasets, ranking, words
from uijax.agents.grounding.data.document import NO_XID
from uijax.agents.grounding.data.examples import Example
from uijax.benchmark.commands import on_applications, on_forms, refusals
from uijax.evaluation.statistics import interval

BASELINES = ("names", "search")
_APPLICATIONS = "applications"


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
    answers: Any = {name: collections.defaultdict(list) for name in loaded}
    clicks: Any = collections.defaultdict(collections.Counter)  # By model and set.
    pages = _pages(split, forms, formasaurus, russ)
    for sets, example in tqdm.tqdm(pages, "Grounding", unit="page", mininterval=1):
        for name, model in loaded.items():
            own = ranking.answer(model, example)
            acted = refusals.outcomes(model, example, own) if _APPLICATIONS in sets else []
            for each in sets:
                clicks[name, each].update(acted)
                answers[name][each] += zip(own, analysis.errors(example, own), strict=True)
    return {
        name: {each: _figures(loaded[name], own, clicks[name, each]) for each, own in sets.items()}
        for name, sets in answers.items()
    }


def _pages(
    split: str, forms: Path | None, formasaurus: Path | None, russ: Path | None
) -> Iterator[tuple[Sequence[str], Example]]:
    """Each page, with the sets that it counts in."""
    if forms:
        yield from ((["DuckDuckGo's forms"], each) for each in on_forms.duckduckgo(forms))
    if formasaurus:
        yield from ((["Formasaurus"], each) for each in on_forms.formasaurus(formasaurus))
    if russ:
        other = datasets.load(russ, "dev") if split == "test" else []
        seen = {tuple(words.words(c.phrase)) for example in other for c in example.commands}
        for example in datasets.load(russ, split):
            yield ["RUSS"], example
            new = [c for c in example.commands if tuple(words.words(c.phrase)) not in seen]
            if seen and new:
                yield ["RUSS, unseen wordings"], example._replace(commands=new)
    for name in on_applications.NAMES:
        yield from (([_APPLICATIONS, name], e) for e in on_applications.examples(name, split))


def _figures(
    model: ranking.Model,
    pairs: Sequence[tuple[ranking.Answer, str]],
    clicks: collections.Counter[str],
) -> dict[str, Any]:
    """An answer is right if it is the target, its equal, or a part of the same control."""
    fitting = [(answer, kind) for answer, kind in pairs if answer.command.xid != NO_XID]
    answers = [answer for answer, _ in fitting]
    right = statistics.fmean(answer.right for answer in answers)
    return {
        "commands": len(answers),
        "right": right,
        "right_interval": interval(right, len(answers)),
        "exact": statistics.fmean(answer.exact for answer in answers),
        "errors": analysis.count([kind for answer, kind in fitting if not answer.right]),
        **evaluation.confidence(model, answers, [a for a, _ in pairs if a.command.xid == NO_XID]),
        **({"clicks": {each: clicks[each] for each in refusals.OUTCOMES}} if clicks else {}),
    }


def table(result: dict[str, Any]) -> str:
    """The result as text."""
    rows = [f"{'':36}{'commands':>9}{'right':>19}{'exact':>8}{'sure':>7}{'then right':>12}"]
    for each in next(iter(result.values())):
        rows.append(each)
        for name, sets in result.items():
            own = sets[each]
            low, high = (100 * end for end in own["right_interval"])
            row = f"  {name[-32:]:34}{own['commands']:9,}{own['right']:8.1%}"
            row += f" ({low:2.0f} to {high:2.0f}){own['exact']:8.1%}"
            if (sure := own.get("calibration")) and sure["sure"]:
                row += f"{sure['sure']:7.0%}{sure['right_when_sure']:12.1%}"
            rows.append(row)
    return "\n".join([*rows, "", *_clicks_table(result)])


def _clicks_table(result: dict[str, Any]) -> Iterator[str]:
    """What `ground --click` would do with the applications' commands."""
    headings = (each.replace("_", ", ") for each in refusals.OUTCOMES)
    yield f"{'ground --click on the applications':36}" + "".join(f"{each:>16}" for each in headings)
    for name, sets in result.items():
        counts = sets[_APPLICATIONS]["clicks"].values()
        yield f"  {name[-32:]:34}" + "".join(f"{count:16,}" for count in counts)
