"""DAgger's acting for the generalist: the oracle labels each step, and takes some of them."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.common.dagger import Rollout
from uijax.agents.generalist import acting, actions, features, labels
from uijax.agents.generalist.config import Config
from uijax.environments import Action, Episode
from uijax.environments.types import WholeAdvice
from uijax.features.per_episode import PerEpisode

_LONG_EPISODE = 12  # Steps. A longer episode weighs no more than one of this length.
_MINIWOB_WEIGHT = 0.5  # Many of its steps are never learnt.
_SHUFFLED_SHARE = 0.2  # Of the steps, on which the oracle takes any right move and not its first.


class Lesson(NamedTuple):
    """What the oracle says of a step, in the generalist's terms.

    Attributes:
        right: The right moves. There are none if the generalist could not follow the advice.
        clause: bool [W], the tokens that they serve.
        changing: The refs of the elements that change data, if that is known.
    """

    right: list[labels.Label]
    clause: np.ndarray
    changing: Sequence[int] | None


def lesson(
    featurizer: features.Featurizer, episode: Episode, kinds: int, rng: random.Random
) -> Lesson:
    """The lesson of an episode's latest step, for a network with so many kinds of action."""
    instruction = featurizer.instruction
    advice = episode.steps[-1].advice
    assert advice
    page = featurizer(episode).page
    right = labels.of_advice(advice, episode.observation, page, instruction, rng)
    whole = advice if isinstance(advice, WholeAdvice) else WholeAdvice(*advice)
    # MiniWoB++'s pages have no address, and their oracles do not tell which clause a step serves.
    span = None if episode.observation.url else (0, len(instruction.text))
    return Lesson(
        right=[label for label in right if label.kind < kinds],
        clause=instruction.clause(span or whole.clause),
        changing=whole.changing,
    )


def weight(episode: Episode, examples: int) -> float:
    """How often to draw each step of an episode that gave this many examples."""
    share = _LONG_EPISODE / max(examples, _LONG_EPISODE)
    return share if episode.steps[0].observation.url else share * _MINIWOB_WEIGHT


class Coach:
    """A policy in which the learner and the oracle share the acting, as `common/dagger.py` says."""

    def __init__(self, config: Config, learner: acting.Actor) -> None:
        self.learner = learner
        self.rollouts = PerEpisode(lambda episode: Rollout.of(episode, config))

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self.act(episode, self.lesson(episode)) for episode in episodes]

    def lesson(self, episode: Episode) -> Lesson:
        """The lesson of the episode's latest step."""
        featurizer = self.learner.states[episode].featurizer
        return lesson(featurizer, episode, self.learner.kinds, self.rollouts[episode].rng)

    def act(self, episode: Episode, told: Lesson) -> Action:
        """Chooses between the learner's action and the oracle's."""
        rollout = self.rollouts[episode]
        state = self.learner.states[episode]
        step = state.featurizer(episode)
        advice = episode.steps[-1].advice
        assert advice
        if not told.right:  # It could not have done this unaided.
            rollout.hand_over()
            state.search.make(step.fingerprint, None)
            return advice.action

        is_shuffled = rollout.rng.random() < _SHUFFLED_SHARE
        label = rollout.rng.choice(told.right) if is_shuffled else told.right[0]
        label = labels.of_detour(advice, step.page, state.featurizer.instruction) or label
        choice = label.choice()._replace(clause=told.clause)
        if rollout.draw_learners_turn():
            own = self.learner.choose(episode)
            if any(each.agrees_with(own) for each in told.right):
                choice = own
            elif own.kind in actions.ENDING_KINDS:  # To finish wrongly would show nothing new.
                rollout.hand_over()
            else:
                rollout.disagreements += 1
                choice = own
        return self.learner.action(episode, choice)
