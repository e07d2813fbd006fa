"""Episodes as the labelled steps that the generalist clones."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence

from uijax.agents.generalist import acting, actions, features
from uijax.environments import Action, Episode


def examples(
    actor: acting.Actor, episode: Episode, right: Sequence[Action] | None = None
) -> Iterator[features.Arrays | Action]:
    """An example for each step, or the right action where the generalist could not take it.

    Args:
        actor: Whose ranker prunes large pages.
        episode: An ended one.
        right: The right action of each step. By default, the oracle's advice. Only that tells
            which clause a step serves, so otherwise it is the whole instruction.
    """
    reader, rng = actor.reader(episode.steps[0].observation), random.Random(episode.seed)
    said = reader.instruction
    for t, now in enumerate(episode.steps[:-1]):
        step = reader(Episode("", 0, episode.steps[: t + 1], episode.actions[:t]))
        advice = now.advice if right is None else actions.advice_of(right[t], now.observation)
        if not advice:
            continue
        place = getattr(advice, "clause", None) if right is None else (0, len(said.text))
        labels = actions.labels(advice, now.observation, step.page, said, rng)
        if right is not None and labels and _opens_list(labels[0], step):
            labels = [actor.naming(advice.action, step, said, now.observation.fields) or labels[0]]
        yield (
            actor.example(reader, step, labels, place, features.FEW_SIZES)
            if labels
            else advice.action
        )
        reader.intend(said.clause(place, len(said.tokens)))


def _opens_list(label: actions.Label, step: features.Step) -> bool:
    return label.kind == actions.CLICK and bool(step.page.nodes[label.rows[0] - 1].element.choices)
