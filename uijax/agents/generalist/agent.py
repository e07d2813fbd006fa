"""The generalist's training: its part in the DAgger of `common/dagger.py`."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence

import numpy as np

from uijax import agents
from uijax.agents.common import dagger, learning
from uijax.agents.common.schedule import FailureSchedule
from uijax.agents.generalist import acting, actions, examples, features, labels, losses
from uijax.agents.generalist.config import PRESETS, Config
from uijax.environments import Action, Episode
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.apps import AppTask
from uijax.environments.tasks.generated import SiteTask
from uijax.environments.types import WholeAdvice
from uijax.networks import Params

_LONG_EPISODE = 12  # Steps. In replay, a longer episode weighs no more than one of this length.
_OTHER_TASK_WEIGHT = 0.5  # In replay, of steps that are not generated. Many are never learnt.
_MIN_TOKENS = 48  # A smaller page costs about as much as one with this many.
_SHUFFLED_SHARE = 0.2  # Of the steps, on which the oracle takes any right move and not its first.
_REAL_KIT_WEIGHT = 0.25  # Their steps take about four times as long.
_STEPS_ON_TASK = 64
_TASKS_IN_TAB = 10


class Trainer(dagger.Trainer[Config]):
    """Clones the oracles' moves, on generated sites and on any other tasks that have an oracle."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        batch_sizes = {}
        for nodes, tokens in itertools.product(features.NODE_SIZES, features.TOKEN_SIZES):
            cost = max(nodes + tokens, _MIN_TOKENS)
            batch_sizes[nodes, tokens] = dagger.batch_size(config.batch_tokens, cost, multiple=4)
        super().__init__(
            run,
            params,
            evaluate=functools.partial(losses.evaluate, acting.make_network(config)),
            make_actor=TrainingActor,
            batch_sizes=batch_sizes,
            initial_probability=0.0,
            replay_start=config.replay_start,
        )

    def page_size(self, example: dagger.Example) -> features.Sizes:
        return examples.sizes_of(example)

    def make_batch(
        self, drawn: Sequence[dagger.Example], rng: np.random.Generator
    ) -> learning.Batch:
        return learning.Batch(examples.augmented_batch(drawn, self.run.config.word_dropout, rng))

    def upgrade(self, example: dagger.Example) -> dagger.Example:
        return examples.from_stored_keys(example)


class TrainingActor(dagger.TrainingActor[Config]):
    """Labels each step with all the right moves, and with the clause that they serve."""

    def __init__(self, run: agents.RunContext[Config]) -> None:
        tasks = TabSchedule(run)
        super().__init__(run, acting.Actor(run.config, {}), tasks)
        self._site_tasks = {task.name for task in run.tasks if isinstance(task, SiteTask | AppTask)}

    def act(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._label_and_act(episode) for episode in episodes]

    def weight(self, episode: Episode, examples: int) -> float:
        weight = _LONG_EPISODE / max(examples, _LONG_EPISODE)
        return weight if episode.task in self._site_tasks else weight * _OTHER_TASK_WEIGHT

    def _label_and_act(self, episode: Episode) -> Action:
        """Labels the step, and chooses between the learner's action and the oracle's."""
        patience = self.run.config.patience
        rollout = self.rollouts[episode]
        featurizer = self.policy.states[episode].featurizer
        instruction = featurizer.instruction
        step = featurizer(episode)
        advice = episode.steps[-1].advice
        assert advice
        right = labels.of_advice(advice, episode.observation, step.page, instruction, rollout.rng)
        right = [label for label in right if label.kind < self.policy.kinds]
        if not right:
            rollout.disagreements += patience + 1  # It could not have done this unaided.
            self.policy.states[episode].search.make(step.fingerprint, None)
            return advice.action

        # Only a generated site's oracle tells which clause a step serves.
        if episode.task in self._site_tasks:
            clause = instruction.clause(advice.clause if isinstance(advice, WholeAdvice) else None)
        else:
            clause = instruction.clause((0, len(instruction.text)))
        changing = advice.changing if isinstance(advice, WholeAdvice) else None
        rollout.examples.append(
            examples.make(featurizer, step, right, clause, self.policy.params, changing=changing)
        )

        is_shuffled = rollout.rng.random() < _SHUFFLED_SHARE
        label = rollout.rng.choice(right) if is_shuffled else right[0]
        label = labels.of_detour(advice, step.page, instruction) or label
        choice = label.choice()._replace(clause=clause)
        if rollout.draw_learners_turn():
            own = self.policy.choose(episode)
            if any(each.agrees_with(own) for each in right):
                choice = own
            elif own.kind in actions.ENDING_KINDS:
                # To finish wrongly would show nothing new, so the oracle takes over.
                rollout.disagreements += patience + 1
            else:
                rollout.disagreements += 1
                choice = own
        return self.policy.action(episode, choice)


class TabSchedule(FailureSchedule):
    """Keeps an environment for a while to the tasks that can share its page.

    Those are all generated sites, one task of applications, or the other tasks. A change needs a
    new tab or page, whose scripts are slow at first.
    """

    def __init__(self, run: agents.RunContext[Config]) -> None:
        weights = np.array([_weight_of(task, run.config) for task in run.tasks])
        pages = [
            task.name if isinstance(task, AppTask) else str(isinstance(task, SiteTask))
            for task in run.tasks
        ]
        self._pages = np.array(pages)
        super().__init__(run, _STEPS_ON_TASK, weights.tolist())
        # Without random offsets, every resumed run would begin with the first tasks.
        offsets = np.random.default_rng(run.episodes + run.host).uniform(0, 2, len(run.tasks))
        self._virtual_times += _STEPS_ON_TASK / weights * offsets
        # Which page an environment has, and for how many more tasks.
        self._stays: dict[int, tuple[str, int]] = {}

    def _choose(self, env_index: int) -> int:
        page, tasks_left = self._stays.get(env_index, ("", 0))
        if not tasks_left:
            page = self._pages[self._virtual_times.argmin()]
            tasks_left = _TASKS_IN_TAB
        self._stays[env_index] = page, tasks_left - 1
        return int(np.where(self._pages == page, self._virtual_times, np.inf).argmin())


def _weight_of(task: AnyTask, config: Config) -> float:
    if isinstance(task, AppTask):
        return config.app_weight * (1 if task.kit == "plain" else _REAL_KIT_WEIGHT)
    return config.site_weight if isinstance(task, SiteTask) else 1


AGENT = agents.Agent(
    name="generalist",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
)
