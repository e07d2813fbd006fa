"""Episodes as the examples that the generalist clones."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence

from uijax.agents.generalist import acting, actions, features, labels
from uijax.agents.generalist.examples import make as make_example
from uijax.environments import Action, Episode
from uijax.environments.types import WholeAdvice


def examples(
    actor: acting.Actor, episode: Episode, right_actions: Sequence[Action] | None = None
) -> Iterator[features.Arrays | Action]:
    """An example for each step, or the right action where the generalist could not take it.

    A step whose action the generalist does not need, such as a scroll, gives nothing.

    Args:
        actor: The policy, whose ranker prunes large pages.
        episode: An ended one.
        right_actions: The right action of each step. By default, the oracle's advice. Only that
            tells which clause a step serves, so otherwise it serves the whole instruction.
    """
    featurizer = actor.new_featurizer(episode.steps[0].observation)
    instruction = featurizer.instruction
    rng = random.Random(episode.seed)
    for t, time_step in enumerate(episode.steps[:-1]):
        observation = time_step.observation
        step = featurizer(Episode("", 0, episode.steps[: t + 1], episode.actions[:t]))
        if right_actions is None:
            advice = time_step.advice
            clause = instruction.clause(advice.clause if isinstance(advice, WholeAdvice) else None)
        else:
            advice = labels.as_advice(right_actions[t], observation)
            clause = instruction.clause((0, len(instruction.text)))
        if not advice:
            continue

        right = labels.of_advice(advice, observation, step.page, instruction, rng)
        if right and right_actions is not None and _opens_list(right[0], step):
            # The episode goes on as if the option were chosen, so one move should choose it.
            named = actor.naming_option(advice.action, step, instruction, observation.fields)
            right = [named or right[0]]
        if right:
            yield make_example(featurizer, step, right, clause, actor.params, features.COMMON_SIZES)
        else:
            yield advice.action
        featurizer.intend(clause)


def _opens_list(label: labels.Label, step: features.StepFeatures) -> bool:
    return label.kind == actions.CLICK and bool(step.page.node_at(label.rows[0]).element.choices)
