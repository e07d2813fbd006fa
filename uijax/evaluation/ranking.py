"""Says which of some policies is better, or that their episodes cannot tell."""

from __future__ import annotations

import operator
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from uijax.evaluation import pairing
from uijax.evaluation.pairing import Difference, Results


class Ranking(NamedTuple):
    """The finding, and a sentence of evidence for each policy that the leader is set against."""

    headline: str
    evidence: list[str]


def rank(
    points: Mapping[str, Mapping[str, Any]],
    episodes: Mapping[str, Results],
    repeated: Collection[str] = (),
) -> Ranking:
    """Sets the policy with the highest mean against each of the others.

    They are ranked by success, or by score if any episode earned only a part of its reward.

    Args:
        points: By its label, each of at least two policies' entries in `comparison.json`.
        episodes: Their episodes.
        repeated: The tasks whose episodes all set the same problem.
    """
    is_partial = any(r.score != r.success for each in episodes.values() for r in each.values())
    measure, key = ("score", "mean_score") if is_partial else ("success", "success_rate")
    leader, *others = sorted(points, key=lambda label: -points[label][key])
    by_task = bool(points[leader]["tasks"])  # A grounding model's mean is over commands.

    def lead(other: str, member: str) -> Difference | None:
        pair = episodes[leader], episodes[other]
        return pairing.difference(*pair, operator.attrgetter(member), repeated, by_task=by_task)

    evidence, close, is_riskier = [], [], False
    for other in others:
        gap = lead(other, measure)
        if not (gap and gap.low > 0):
            close.append(other)
        evidence.append(_sentence(measure.capitalize(), key, leader, other, points, gap))
        if changes := lead(other, "has_unwanted"):
            is_riskier |= changes.low > 0
            subject = "Episodes with unwanted changes"
            evidence.append(_sentence(subject, "unwanted_rate", leader, other, points, changes))
    if close:
        headline = (
            f"These episodes cannot tell whether {_listed([leader, *close], 'or')} is better."
        )
        if beaten := [other for other in others if other not in close]:
            headline += f" {leader} is ahead of {_listed(beaten, 'and')}."
    elif is_riskier:
        headline = f"{leader} scores higher than {_listed(others, 'and')}, "
        headline += "but makes unwanted changes more often."
    else:
        headline = f"{leader} is better than {_listed(others, 'and')} on these tasks."
    return Ranking(headline, evidence)


def _sentence(
    subject: str,
    key: str,
    leader: str,
    other: str,
    points: Mapping[str, Mapping[str, Any]],
    gap: Difference | None,
) -> str:
    ours, theirs = (f"{points[label][key]:.1%} for {label}" for label in (leader, other))
    if not gap:
        return f"{subject}: {ours} and {theirs}. Their episodes are gone, so none can be paired."
    mean, low, high = (f"{100 * share:+.1f}" for share in (gap.mean, gap.low, gap.high))
    problems = "1 problem" if gap.problems == 1 else f"{gap.problems:,} problems"
    return (
        f"{subject}: {ours} and {theirs}. Paired on the same {problems}, the difference is "
        f"{mean} points, with a 95% interval of {low} to {high}."
    )


def _listed(names: list[str], word: str) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} {word} {names[-1]}"
