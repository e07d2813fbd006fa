"""The pointer agent's training. `common.dagger` has the loop, and this has the agent's part in it.

The loss is the negative of `acting.evaluate`, and `common.learning` makes the update.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence

import numpy as np

from uijax import agents
from uijax.agents.common import dagger, learning
from uijax.agents.common.schedule import FailureSchedule
from uijax.agents.pointer import acting, actions, features
from uijax.agents.pointer.config import PRESETS, Config
from uijax.environments import Action, Episode, Observation
from uijax.features import layout, padding
from uijax.networks import Params
from uijax.networks.pointer import REACH
from uijax.training import parts

_STEPS_ON_TASK = 160
_LONG_EPISODE = 16  # Steps. A longer episode counts for no more than one of this length.
_MIN_TOKENS = 24  # A smaller page costs about as much as one with this many.


def agree(a: Action, b: Action, observation: Observation) -> bool:
    """Whether two actions are the same but for a few pixels, or a place in one small element."""
    if a._replace(x=0, y=0) != b._replace(x=0, y=0):
        return False
    distance = math.dist((a.x, a.y), (b.x, b.y))
    if distance <= 2 * REACH:
        return True
    target_a = layout.under(observation.elements, a.x, a.y)
    target_b = layout.under(observation.elements, b.x, b.y)
    return distance <= 6 * REACH and target_a is target_b


class TrainingActor(dagger.TrainingActor[Config]):
    """Labels each step with the oracle's mouse or keyboard action."""

    def __init__(self, run: agents.RunContext[Config], policy: acting.Actor | None = None) -> None:
        policy = policy or acting.Actor(run.config, {})
        super().__init__(run, policy, FailureSchedule(run, _STEPS_ON_TASK))

    def act(self, episodes: Sequence[Episode], /) -> list[Action]:
        steps = self.policy.featurize(episodes)
        taken = []
        learners = []  # The indices of the episodes in which the learner takes this step.
        for i, (episode, step) in enumerate(zip(episodes, steps, strict=True)):
            rollout = self.rollouts[episode]
            advice = episode.steps[-1].advice
            assert advice
            action = advice.action
            label = actions.label(action, episode.observation, step.spans)
            if label:
                rollout.examples.append(step.arrays | label.arrays)
                action = label.action
            taken.append(action)
            if rollout.draw_learners_turn():
                learners.append(i)

        chosen = self.policy.act([episodes[i] for i in learners], [steps[i] for i in learners])
        for i, action in zip(learners, chosen, strict=True):
            if not agree(action, taken[i], episodes[i].observation):
                self.rollouts[episodes[i]].disagreements += 1
            taken[i] = action
        return taken

    def weight(self, episode: Episode, examples: int) -> float:
        return _LONG_EPISODE / max(examples, _LONG_EPISODE)


class Trainer(dagger.Trainer[Config]):
    """Clones the oracle's mouse and keyboard actions."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        batch_sizes = {
            size: dagger.batch_size(config.batch_tokens, max(size, _MIN_TOKENS), multiple=8)
            for size in features.SIZES
        }
        super().__init__(
            run,
            params,
            evaluate=functools.partial(acting.evaluate, acting.make_network(config)),
            make_actor=TrainingActor,
            batch_sizes=batch_sizes,
            initial_probability=0.5,
        )

    def page_size(self, example: dagger.Example) -> int:
        return len(example["bags"])

    def make_batch(
        self, examples: Sequence[dagger.Example], rng: np.random.Generator
    ) -> learning.Batch:
        """Hides a share of the words, so that the policy also works with unknown ones."""
        batch = padding.stack(examples) | {"valid": np.ones(len(examples), bool)}
        for name in ("context", "bags", "spans"):
            is_word = batch[name] > features.FIRST_WORD_ROW
            is_hidden = rng.random(is_word.shape, np.float32) < self.run.config.word_dropout
            batch[name][is_word & is_hidden] = 0
        return learning.Batch(demonstrations=batch)


AGENT = agents.Agent(
    name="pointer",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
    swappable=parts.NAMES,
)
