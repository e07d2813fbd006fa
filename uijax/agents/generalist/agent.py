"""The generalist's training: its part in the DAgger of `common/dagger.py`."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence

import numpy as np

from uijax import agents
from uijax.agents.common import dagger, learning
from uijax.agents.common.schedule import FailureSchedule
from uijax.agents.generalist import acting, coaching, examples, features, losses, offline
from uijax.agents.generalist.config import PRESETS, Config
from uijax.environments import Action, Episode
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.apps import AppTask
from uijax.environments.tasks.generated import SiteTask
from uijax.networks import Params

_MIN_TOKENS = 48  # A smaller page costs about as much as one with this many.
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
        self._coach = coaching.Coach(run.config, self.policy)
        self.rollouts = self._coach.rollouts

    def act(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._label_and_act(episode) for episode in episodes]

    def weight(self, episode: Episode, examples: int) -> float:
        return coaching.weight(episode, examples)

    def _label_and_act(self, episode: Episode) -> Action:
        told = self._coach.lesson(episode)
        if told.right:
            featurizer = self.policy.states[episode].featurizer
            step, params = featurizer(episode), self.policy.params
            self.rollouts[episode].examples.append(
                examples.make(
                    featurizer, step, told.right, told.clause, params, changing=told.changing
                )
            )
        return self._coach.act(episode, told)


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


def _make_trainer(run: agents.RunContext[Config], params: Params) -> Trainer | offline.Trainer:
    return offline.Trainer(run, params) if run.config.demonstrations else Trainer(run, params)


AGENT = agents.Agent(
    name="generalist",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=_make_trainer,
)
