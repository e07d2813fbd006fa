"""Episodes as the labelled steps that the generalist clones."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence

from uijax.agents.generalist import acting
from uijax.environments import Action, ActionType, Episode, Observation
from uijax.environments.types import Advice, Move, WholeAdvice
from uijax.features.generalist import actions, features

A = ActionType
SIZES = (features.NODE_SIZES[-1], features.WORD_SIZES[2])  # At least, so that few are compiled.
_AS = {A.SELECT: A.FILL, A.CHECK: A.CLICK_ON, A.UNCHECK: A.CLICK_ON}
_WHOLE = (A.FINISH, A.NOOP, A.CLICK_ON, A.FILL)
_POINTED = {A.HOVER: A.MOVE, A.DOUBLE_CLICK_ON: A.DOUBLE_CLICK}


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
        advice = now.advice if right is None else _advice(right[t], now.observation)
        if not advice:
            continue
        place = getattr(advice, "clause", None) if right is None else (0, len(said.text))
        labels = actions.labels(advice, now.observation, step.page, said, rng)
        if right is not None and labels and _opens_list(labels[0], step):
            labels = [actor.naming(advice.action, step, said, now.observation.fields) or labels[0]]
        yield actor.example(reader, step, labels, place, SIZES) if labels else advice.action
        reader.intend(said.clause(place, len(said.tokens)))


def _advice(action: Action, seen: Observation) -> Advice | None:
    """The action in the generalist's terms, or None if it is not needed."""
    target = next((e for e in seen.elements if e.ref == action.ref), None)
    is_set = target and action.type == (A.CHECK if target.checked else A.UNCHECK)
    if is_set or action.type in (A.SCROLL_TO, A.SCROLL, A.INVALID):
        return None
    action = action._replace(type=_AS.get(action.type, action.type))
    if action.type in _WHOLE or action.to or (action.type, action.key) == (A.PRESS_KEY, "<Enter>"):
        whole = WholeAdvice(action)
        whole.moves = [
            Move(action._replace(text="") if action.type == A.FINISH else action, (action.ref,))
        ]
        return whole
    if target and action.type in _POINTED:
        return Advice(Action(_POINTED[action.type], *target.center))
    return Advice(action._replace(type=A.KEY) if action.type == A.PRESS_KEY else action)


def _opens_list(label: actions.Label, step: features.Step) -> bool:
    return label.kind == actions.CLICK and bool(step.page.nodes[label.rows[0] - 1].element.choices)
