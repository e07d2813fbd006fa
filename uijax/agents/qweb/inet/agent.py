"""INET's training: DQN in an environment whose state is a goal page and a key."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from uijax import agents
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.replay_file import ReplayFile
from uijax.agents.qweb.inet import reading
from uijax.agents.qweb.inet.config import PRESETS, Config
from uijax.data.datasets import Dataset
from uijax.environments import Env, Episode, Observation, Outcome, Reset, runner, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.environments.tasks import AnyTask
from uijax.errors import UserError
from uijax.features.qweb import Features
from uijax.networks import Params
from uijax.networks.qweb import INET
from uijax.training import mesh, parts
from uijax.training.state import TrainState

_LEAST_ERROR = 0.01  # Keeps every page in play.
_HELD_OUT = 5  # One demonstration in this many is kept for validation.
_MAX_DEMONSTRATIONS = 5_000  # More are not read.


class Transition(NamedTuple):
    """One page with a step for each key, or with a leading axis B a batch."""

    page: Features
    actions: Any  # [F]
    rewards: Any  # [F]: 1 for the right value, and -1 for another.


def loss(
    params: Params, batch: Transition, network: INET, config: Config | None = None
) -> tuple[jax.Array, jax.Array]:
    """The mean over keys of (Q(s, a) - r)², and that of each page [B].

    An action changes no state, so the discount is 0.
    """
    q: Any = network.apply(params, batch.page)
    taken = jnp.take_along_axis(q.reshape(*q.shape[:2], -1), batch.actions[..., None], -1)[..., 0]
    errors = jnp.square(taken - batch.rewards).mean(axis=1, where=batch.page.field_mask)
    extra = parts.extra_loss(config, params, batch, q) if config else {}
    return errors.mean() + sum(extra.values()), errors


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """Adam."""
    return config.parts.optimizer(config, optax.adam(config.learning_rate))


def update(
    state: TrainState[Params], batch: Transition, *, config: Config
) -> tuple[TrainState[Params], jax.Array]:
    """One step of the optimiser. Also gives each page's error."""
    network = reading.make_network(config)
    gradients, errors = jax.grad(loss, has_aux=True)(state.params, batch, network, config)
    return state.apply_gradients(gradients, make_optimizer(config)), errors


def cluttered(
    page: Observation, values: Sequence[str], chance: float, rng: np.random.Generator
) -> Observation:
    """The page with wrong values in some empty boxes, as the random policy's pages have."""
    right = dict(page.fields).values()
    draws = (values[i] for i in rng.integers(len(values), size=len(page.elements)))
    elements = tuple(
        e._replace(value=value)
        if e.typable and not e.value and value not in right and rng.random() < chance
        else e
        for e, value in zip(page.elements, draws, strict=True)
    )
    return dataclasses.replace(page, elements=elements)


@dataclasses.dataclass(frozen=True)
class _HeldOut:
    """Validation on demonstrations, for a page that may have no oracle."""

    reader: reading.Reader
    episodes: Sequence[Episode]

    def play(self, env: Env, resets: Iterable[Reset]) -> Iterator[Episode]:
        return map(self.reader.judge, self.episodes)


class Trainer(agents.Trainer[Config, Params]):
    """Reads a batch of goal pages, stores the rewards, and learns from replay.

    A random reading is right once in hundreds, so replay draws pages in proportion to their error.
    """

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        super().__init__(run, TrainState.create(params, make_optimizer(config)))
        self._held_out: list[Episode] = []
        if config.demonstrations:
            episodes = _demonstrations(config.demonstrations, run.tasks)
            self._held_out = episodes[::_HELD_OUT]
            del episodes[::_HELD_OUT]
        else:
            episodes = _by_oracle(run)
        self._pages = [reading.goal_page(episode) for episode in episodes]
        for page in self._pages:
            if set(keys := dict(page.fields)) != set(config.key_names):
                raise UserError(
                    f"keys is {config.keys!r}, but an instruction has {','.join(keys)!r}."
                )
        self._values = [value for page in self._pages for _, value in page.fields]
        self._update = mesh.shard_update(
            functools.partial(update, config=config), config.batch_size
        )
        self._replay = PrioritizedReplay[Transition](config.replay_capacity)
        self._replay_file = ReplayFile(
            run, self._replay, lambda stored: Transition(Features(*stored[0]), *stored[1:])
        )

    def suspend(self) -> None:
        self._replay_file.save()

    def resume(self, snapshot: None) -> None:
        self._replay_file.restore()

    def policy(self) -> runner.Evaluator:
        reader = reading.Reader(self.run.config, self.state.params)
        return _HeldOut(reader, self._held_out) if self._held_out else reader

    def train(self, env: Env) -> Iterator[agents.Progress]:
        config = self.run.config
        reader, keys = reading.Reader(config, None), len(config.key_names)
        while True:
            rng = np.random.default_rng([config.seed % 2**32, self.run.updates])
            drawn = rng.integers(len(self._pages), size=config.batch_size)
            pages = [cluttered(self._pages[i], self._values, config.clutter, rng) for i in drawn]
            features, reader.params = list(map(reader.features, pages)), self.state.params
            choices = reader.choose(features, config.temperature, int(rng.integers(2**32)))
            rewards = np.zeros(choices.shape, np.float32)
            for page, arrays, chosen, reward in zip(pages, features, choices, rewards, strict=True):
                fields = dict(page.fields)
                read = reader.readings(page, chosen)
                reward[:keys] = [1 if r.value == fields[r.key] else -1 for r in read]
                size = reader.featurizer.bucket([arrays])
                priority = _LEAST_ERROR + np.mean(reward[:keys] > 0)
                self._replay.add(Transition(arrays, chosen, reward), size, priority)
            [(slots, replayed)] = self._replay.sample(rng, config.batch_size, 1)
            arrays, *rest = zip(*replayed, strict=True)
            batch = Transition(reader.featurizer.batch(arrays), *map(np.array, rest))
            self.state, errors = self._update(self.state, batch)
            self._replay.set_priorities(slots, _LEAST_ERROR + np.asarray(errors))
            right = (rewards[:, :keys] > 0).mean()
            metrics = {"dqn/loss": errors.mean(), "train/right_values": right}
            yield agents.Progress(len(pages) * keys, 1, metrics=metrics)


def _by_oracle(run: agents.RunContext[Config]) -> list[Episode]:
    config = run.config
    resets = [
        Reset(task, seeds.page_seed("train", config.seed, i))
        for task in run.tasks
        for i in range(config.oracle_episodes)
    ]
    with run.open_env(4, oracle=True) as env:
        played = runner.play(env, OraclePolicy(elements=True), resets)
        episodes = [episode for episode in played if episode.outcome == Outcome.SUCCESS]
    if not episodes:
        raise UserError("The oracle finished none of these tasks by element actions.")
    return sorted(episodes, key=lambda episode: (episode.task, episode.seed))


def _demonstrations(folder: str, tasks: Sequence[AnyTask]) -> list[Episode]:
    names = {task.name for task in tasks}
    found: list[Episode] = []
    for split in ("train", "validation"):
        dataset = Dataset(folder, split)
        for index, entry in enumerate(dataset.entries()):
            if entry.task in names and entry.reward >= 1 and len(found) < _MAX_DEMONSTRATIONS:
                found.append(dataset[index].episode)
    if len(found) < 2:
        raise UserError(f"INET needs two successful episodes of its tasks. {folder} has fewer.")
    return found


AGENT = agents.Agent(
    name="inet",
    presets=PRESETS,
    initial_params=reading.initial_params,
    make_policy=reading.Reader,
    make_trainer=Trainer,
    swappable=parts.NAMES,
)
