"""INET's training: DQN in an environment whose state is a goal page and a key.

An action picks a leaf and one of its attributes. It earns 1 if that holds the key's value, and -1
otherwise. We add two things to the paper: prioritised replay, and `cluttered` pages.
"""

from __future__ import annotations

import dataclasses
import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import chex
import jax
import jax.numpy as jnp
import numpy as np
import optax

from uijax import agents
from uijax.agents.common import demonstrations
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.replay_file import ReplayFile
from uijax.agents.qweb.inet import reading
from uijax.agents.qweb.inet.config import PRESETS, Config
from uijax.environments import Env, Episode, Observation, Outcome, Reset, runner, seeds
from uijax.errors import UserError
from uijax.features.qweb import Features
from uijax.networks import Params
from uijax.networks.qweb import INET
from uijax.training import mesh, parts
from uijax.training.state import TrainState

Metrics = dict[str, jax.Array]

_MIN_PRIORITY = 0.01  # Gives every page some chance of being replayed.
_HOLD_OUT_EVERY = 5  # One demonstration in this many is kept for validation.
_MAX_DEMONSTRATIONS = 5_000  # More are not read.


class Transition(NamedTuple):
    """One page with a step for each of its F keys, or with a leading axis B a batch."""

    page: Features
    actions: np.ndarray  # [F], as `InstructionReader.choose` numbers them.
    rewards: np.ndarray  # [F]: 1 for the right value, -1 for another, and 0 for padding.


def loss(
    params: Params, batch: Transition, network: INET, config: Config
) -> tuple[jax.Array, Metrics]:
    """L = the mean over pages and keys of (Q(s, a) - r)².

    An action changes no state, so the discount is 0. Among the metrics, `per_example/loss` [B] is
    for the replay's priorities.
    """
    chex.assert_equal_shape([batch.actions, batch.rewards, batch.page.field_mask])
    q: Any = network.apply(params, batch.page)
    by_action = q.reshape(*batch.actions.shape, -1)  # [B, F, N * attributes]
    q_taken = jnp.take_along_axis(by_action, batch.actions[..., None], axis=-1)[..., 0]
    by_page = jnp.square(q_taken - batch.rewards).mean(axis=1, where=batch.page.field_mask)
    extra = parts.extra_loss(config, params, batch, q)
    metrics = {"dqn/loss": by_page.mean(), "per_example/loss": by_page}
    return by_page.mean() + sum(extra.values()), metrics | extra


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """Adam."""
    return config.parts.optimizer(config, optax.adam(config.learning_rate))


def update(
    state: TrainState[Params],
    batch: Transition,
    *,
    network: INET,
    optimizer: optax.GradientTransformation,
    config: Config,
) -> tuple[TrainState[Params], Metrics]:
    """Takes one gradient step."""
    gradients, metrics = jax.grad(loss, has_aux=True)(state.params, batch, network, config)
    return state.apply_gradients(gradients, optimizer), metrics


class Trainer(agents.Trainer[Config, Params]):
    """Reads a batch of goal pages, stores the rewards, and learns from replay.

    A random reading is right once in hundreds, so replay draws pages in proportion to their loss.
    """

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        optimizer = make_optimizer(config)
        super().__init__(run, TrainState.create(params, optimizer))
        self._held_out: list[Episode] = []
        if config.demonstrations:
            episodes = _stored_successes(run)
            self._held_out = episodes[::_HOLD_OUT_EVERY]
            del episodes[::_HOLD_OUT_EVERY]
        else:
            episodes = _oracle_successes(run)
        self._pages = [reading.goal_page(episode) for episode in episodes]
        _check_keys(self._pages, config)
        self._values = [value for page in self._pages for _, value in page.fields]
        self._reader = reading.InstructionReader(config, params)
        bound_update = functools.partial(
            update, network=reading.make_network(config), optimizer=optimizer, config=config
        )
        self._update = mesh.shard_update(bound_update, config.batch_size)
        self._replay = PrioritizedReplay[Transition](config.replay_capacity)
        self._replay_file = ReplayFile(run, self._replay, _transition_from_json)

    def train(self, env: Env) -> Iterator[agents.Progress]:
        config = self.run.config
        while True:
            rng = np.random.default_rng([config.seed % 2**32, self.run.updates])
            is_right = self._act(rng)
            metrics = self._learn(rng)
            metrics["train/right_values"] = is_right.mean()
            yield agents.Progress(steps=is_right.size, updates=1, metrics=metrics)

    def policy(self) -> runner.Evaluator:
        reader = reading.InstructionReader(self.run.config, self.state.params)
        return _OnHeldOutEpisodes(reader, self._held_out) if self._held_out else reader

    def suspend(self) -> None:
        self._replay_file.save()

    def resume(self, snapshot: None) -> None:
        self._replay_file.restore()

    def _act(self, rng: np.random.Generator) -> np.ndarray:
        """Reads some pages into the replay buffer. Gives which values were right, [pages, keys]."""
        config, reader = self.run.config, self._reader
        reader.params = self.state.params
        drawn = rng.integers(len(self._pages), size=config.batch_size)
        pages = [cluttered(self._pages[i], self._values, config.clutter, rng) for i in drawn]
        features = [reader.features(page) for page in pages]
        chosen = reader.choose(features, config.temperature, seed=int(rng.integers(2**32)))
        right_by_page = []
        for page, arrays, actions in zip(pages, features, chosen, strict=True):
            answers = dict(page.fields)
            is_right = [each.value == answers[each.key] for each in reader.readings(page, actions)]
            rewards = np.zeros(len(actions), np.float32)
            rewards[: len(is_right)] = np.where(is_right, 1, -1)
            priority = _MIN_PRIORITY + sum(is_right) / len(is_right)
            bucket = reader.featurizer.bucket([arrays])
            self._replay.add(Transition(arrays, actions, rewards), bucket, priority)
            right_by_page.append(is_right)
        return np.array(right_by_page)

    def _learn(self, rng: np.random.Generator) -> dict[str, Any]:
        """Makes one update on replayed pages, and gives its metrics."""
        [(slots, drawn)] = self._replay.sample(rng, self.run.config.batch_size, 1)
        batch = Transition(
            page=self._reader.featurizer.batch([each.page for each in drawn]),
            actions=np.array([each.actions for each in drawn]),
            rewards=np.array([each.rewards for each in drawn]),
        )
        self.state, metrics = self._update(self.state, batch)
        losses = np.asarray(metrics.pop("per_example/loss"))
        self._replay.set_priorities(slots, _MIN_PRIORITY + losses)
        return metrics


def cluttered(
    page: Observation, values: Sequence[str], probability: float, rng: np.random.Generator
) -> Observation:
    """The page with wrong values in some empty boxes, as the random policy's pages have."""
    right_values = dict(page.fields).values()
    drawn = rng.integers(len(values), size=len(page.elements))
    elements = []
    for element, index in zip(page.elements, drawn, strict=True):
        is_empty_box = element.typable and not element.value
        if is_empty_box and values[index] not in right_values and rng.random() < probability:
            element = element._replace(value=values[index])
        elements.append(element)
    return dataclasses.replace(page, elements=tuple(elements))


@dataclasses.dataclass(frozen=True)
class _OnHeldOutEpisodes:
    """Validation on demonstrations, for a page that may have no oracle."""

    reader: reading.InstructionReader
    episodes: Sequence[Episode]

    def play(self, env: Env, resets: Iterable[Reset]) -> Iterator[Episode]:
        return map(self.reader.judge, self.episodes)


def _oracle_successes(run: agents.RunContext[Config]) -> list[Episode]:
    resets = [
        Reset(task, seeds.page_seed("train", run.config.seed, i))
        for task in run.tasks
        for i in range(run.config.oracle_episodes)
    ]
    played = demonstrations.from_oracle(run, resets, elements=True)
    episodes = [episode for episode in played if episode.outcome == Outcome.SUCCESS]
    if not episodes:
        raise UserError("The oracle finished none of these tasks by element actions.")
    return sorted(episodes, key=lambda episode: (episode.task, episode.seed))


def _stored_successes(run: agents.RunContext[Config]) -> list[Episode]:
    folder = run.config.demonstrations
    names = {task.name for task in run.tasks}
    stored = demonstrations.from_dataset(
        folder, keep=lambda entry: entry.task in names and entry.reward >= 1
    )
    episodes = list(itertools.islice(stored, _MAX_DEMONSTRATIONS))
    if len(episodes) < 2:
        raise UserError(f"INET needs two successful episodes of its tasks. {folder} has fewer.")
    return episodes


def _check_keys(pages: Sequence[Observation], config: Config) -> None:
    for page in pages:
        keys = dict(page.fields).keys()
        if keys != set(config.key_names):
            raise UserError(f"keys is {config.keys!r}, but an instruction has {','.join(keys)!r}.")


def _transition_from_json(stored: list[Any]) -> Transition:
    page, actions, rewards = stored
    return Transition(Features(*page), actions, rewards)


AGENT = agents.Agent(
    name="inet",
    presets=PRESETS,
    initial_params=reading.initial_params,
    make_policy=reading.InstructionReader,
    make_trainer=Trainer,
    swappable=parts.NAMES,
)
