"""The generalist's training: its part in the DAgger of `common.dagger`."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Sequence

import numpy as np

from uijax import agents
from uijax.agents.common import dagger, learning
from uijax.agents.generalist import acting, actions, features
from uijax.agents.generalist.actions import Choice, Label
from uijax.agents.generalist.config import PRESETS, Config
from uijax.agents.generalist.schedule import TabSchedule
from uijax.environments import Action, Episode
from uijax.environments.tasks.generated import SiteTask
from uijax.features import padding
from uijax.networks import Params

_LONG_EPISODE = 12  # Steps. A longer episode counts for no more than one of this length.
_MIN_TOKENS = 48  # A smaller page costs about as much as one with this many.
_OTHERS = 0.5  # Of a step that is not on a generated site. Many of those are never learnt.
_SHUFFLED = 0.2  # The share of steps on which the oracle takes any right move, and not its first.
_NEAR = 6  # Pixels within which two points agree.


def agrees(choice: Choice, label: Label) -> bool:
    """Whether a choice makes this right move."""
    if choice.kind != label.kind:
        return False
    if choice.kind >= actions.FIRST_POINTED:
        return math.dist(choice.point, label.point) <= _NEAR
    is_copied = choice.source in label.sources or (not choice.source and choice[2:4] in label.spans)
    is_keyed = choice.kind != actions.KEY or choice.key == label.key
    return (
        choice.row in label.rows and is_keyed and (is_copied or not (label.spans or label.sources))
    )


def batch_of(
    examples: Sequence[features.Arrays], garbled: float, rng: np.random.Generator
) -> learning.Batch:
    """This share of its word vectors get random signs, as if they were unknown words.

    A third as many of its roles and tags are replaced, as real pages have many that no task has.
    """
    batch = padding.stack(examples) | {"valid": np.ones(len(examples), bool)}
    for vectors in (batch["names"], batch["words"]):
        chosen = rng.random(vectors.shape[:2]) < garbled
        vectors[chosen] *= 2 * rng.integers(2, size=vectors[chosen].shape, dtype=np.int8) - 1
    tags = batch["tags"]
    chosen = (tags > 1) & (rng.random(tags.shape) < garbled / 3)
    tags[chosen] = rng.integers(2, features.TAG_ROWS, chosen.sum())
    return learning.Batch(batch)


class Trainer(dagger.Trainer[Config]):
    """Clones the oracles' moves, on generated sites and on any other tasks that have one."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        batch_sizes = {
            size: dagger.batch_size(config.batch_tokens, max(sum(size), _MIN_TOKENS), multiple=4)
            for size in itertools.product(features.NODE_SIZES, features.WORD_SIZES)
        }
        super().__init__(
            run,
            params,
            evaluate=functools.partial(acting.evaluate, acting.make_network(config)),
            schedule=TabSchedule(run, config.site_weight),
            batch_sizes=batch_sizes,
            initial_probability=0.0,
            replay_start=config.replay_start,
        )
        self._actor = acting.Actor(config, params)
        self._generated = {task.name for task in run.tasks if isinstance(task, SiteTask)}

    def act(self, episodes: Sequence[Episode]) -> list[Action]:
        self._actor.params = self.state.params
        return [self._taught(episode) for episode in episodes]

    def page_size(self, example: dagger.Example) -> tuple[int, int]:
        return len(example["tags"]), len(example["words"])

    def weight(self, episode: Episode, examples: int) -> float:
        weight = _LONG_EPISODE / max(examples, _LONG_EPISODE)
        return weight if episode.task in self._generated else weight * _OTHERS

    def make_batch(
        self, examples: Sequence[dagger.Example], rng: np.random.Generator
    ) -> learning.Batch:
        return batch_of(examples, self.run.config.word_dropout, rng)

    def _taught(self, episode: Episode) -> Action:
        """Labels the step, and chooses between the learner's action and the oracle's."""
        config, actor, rollout = self.run.config, self._actor, self.rollouts[episode]
        reader, advice = actor.memories[episode].reader, episode.steps[-1].advice
        step = reader(episode)
        assert advice
        labels = actions.labels(
            advice, episode.observation, step.page, reader.instruction, rollout.rng
        )
        if not labels:
            rollout.disagreements += config.patience + 1  # It could not have done this unaided.
            return advice.action
        whole = 0, len(reader.instruction.text)
        place = getattr(advice, "clause", None) if episode.task in self._generated else whole
        rollout.examples.append(arrays := actor.example(reader, step, labels, place))
        label = rollout.rng.choice(labels) if rollout.rng.random() < _SHUFFLED else labels[0]
        choice = label.choice()._replace(clause=arrays["clause"])
        if rollout.draw_learners_turn():
            own = actor.choose(episode)
            is_right = any(agrees(own, label) for label in labels)
            rollout.disagreements += not is_right
            # To finish wrongly would show nothing new, so the episode goes on, as a failed trial.
            if is_right or own.kind > actions.GIVE_UP:
                choice = own
            else:
                rollout.disagreements += config.patience
        return actor.action(episode, choice)


AGENT = agents.Agent(
    name="generalist",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
)
