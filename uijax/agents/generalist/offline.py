"""Trains the generalist on stored episodes, with no browser. All steps stay on the device."""

from __future__ import annotations

import collections
import functools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.common import dagger, learning
from uijax.agents.generalist import acting, examples, losses, prepared
from uijax.agents.generalist.config import Config
from uijax.agents.generalist.features import Arrays, Sizes
from uijax.environments import Episode
from uijax.errors import UserError
from uijax.networks import Params
from uijax.training import mesh, trainer
from uijax.training.state import TrainState

_UPDATES_AT_ONCE = 16


class Steps(NamedTuple):
    """The examples of one size.

    Attributes:
        arrays: On the device, each with a leading axis of examples.
        weights: How often to train on each. Those for validation have 0.
        episodes: The number of each one's episode.
    """

    arrays: dict[str, jax.Array]
    weights: np.ndarray
    episodes: np.ndarray


Data = dict[Sizes, Steps]


def load(episodes: Iterable[Episode], config: Config, params: Params) -> Data:
    """The episodes' examples, by their size."""
    parts: dict[Sizes, dict[str, list[Any]]] = collections.defaultdict(
        lambda: collections.defaultdict(list)
    )
    for stack in prepared.arrays(episodes, config, params):
        sizes = Sizes(stack["tags"].shape[1], stack["words"].shape[1])
        for name, array in stack.items():
            parts[sizes][name].append(array)
    loaded = {}
    for sizes, own in sorted(parts.items()):
        weights, numbers = np.concatenate(own.pop("weight")), np.concatenate(own.pop("episode"))
        arrays = {
            name: jax.device_put(np.concatenate(own.pop(name)), mesh.replicated())
            for name in list(own)
        }
        loaded[sizes] = Steps(arrays, weights, numbers)
    return loaded


class Learner:
    """The compiled update of one config, on batches that it draws from `Steps`."""

    def __init__(self, config: Config) -> None:
        evaluate = functools.partial(losses.evaluate, acting.make_network(config))
        self.objective = learning.Objective(evaluate, config, per_example=("probability",))
        self._config = config
        self._gradients, self._apply_gradients = dagger.compiled(self.objective, jax.device_count())

    def updates(
        self, state: TrainState[Params], data: Data, rng: np.random.Generator, count: int
    ) -> tuple[TrainState[Params], learning.Metrics, int]:
        """The state after so many updates, the last one's metrics, and the examples drawn."""
        sums = {sizes: steps.weights.cumsum(dtype=float) for sizes, steps in data.items()}
        shares = np.array([own[-1] / self._batch_size(sizes) for sizes, own in sums.items()])
        metrics: learning.Metrics = {}
        drawn = 0
        for index in rng.choice(len(sums), count, p=shares / shares.sum()):
            sizes = list(sums)[index]
            rows = sums[sizes].searchsorted(rng.random(self._batch_size(sizes)) * sums[sizes][-1])
            batch = _batch(data[sizes], rows, self._config.word_dropout, rng)
            grads, metrics = self._gradients((state.params, None), batch)
            del metrics["per_example/probability"]
            state = self._apply_gradients(state, grads)
            drawn += len(rows)
        return state, metrics, drawn

    def probabilities(self, params: Params, data: Data, sizes: Sizes, rows: np.ndarray) -> Any:
        """Of making a right move on each of these examples. It compiles nothing further."""
        size = self._batch_size(sizes)
        found = []
        for own in np.resize(rows, (math.ceil(len(rows) / size), size)):
            batch = _batch(data[sizes], own, 0, np.random.default_rng(0))
            found.append(self._gradients((params, None), batch)[1]["per_example/probability"])
        return np.ravel(jax.device_get(found))[: len(rows)]

    def _batch_size(self, sizes: Sizes) -> int:
        return dagger.batch_size(self._config.batch_tokens, sum(sizes), multiple=4)


class Trainer(trainer.DatasetTrainer[Config, Params]):
    """Clones the labels of `demonstrations`, and validates on those datasets' held-out episodes.

    A task's success is the share of its held-out steps on which a right move is the likelier.
    """

    def __init__(self, run: trainer.RunContext[Config], params: Params) -> None:
        self._learner = Learner(run.config)
        super().__init__(run, learning.initial_state(params, self._learner.objective))
        self._held_out_tasks: list[str] = []  # For each episode. It is empty for one to train on.
        self._data = load(self._episodes(), run.config, params)
        for steps in self._data.values():
            steps.weights[np.array(self._held_out_tasks)[steps.episodes] != ""] = 0
        if not any(steps.weights.any() for steps in self._data.values()):
            raise UserError(f"{run.config.demonstrations} has no steps of these tasks to train on.")

    def train(self) -> Iterator[trainer.Progress]:
        while True:
            rng = np.random.default_rng([self.run.config.seed % 2**32, self.run.updates])
            self.state, metrics, drawn = self._learner.updates(
                self.state, self._data, rng, _UPDATES_AT_ONCE
            )
            yield trainer.Progress(drawn, _UPDATES_AT_ONCE, metrics=metrics)

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        by_task = collections.defaultdict(list)
        for sizes, steps in self._data.items():
            rows = np.flatnonzero(steps.weights == 0)
            found = self._learner.probabilities(self.state.params, self._data, sizes, rows)
            for number, probability in zip(steps.episodes[rows], found, strict=True):
                by_task[self._held_out_tasks[number]].append(probability > 0.5)
        return {task: float(np.mean(rights)) for task, rights in sorted(by_task.items())}

    def _episodes(self) -> Iterator[Episode]:
        from uijax.data import datasets

        wanted = {task.name for task in self.run.tasks}
        for folder in self.run.config.demonstrations.split(","):
            for split in datasets.SPLITS:
                dataset = datasets.Dataset(folder, split)
                if not dataset.about["settings"].get("coached"):
                    raise UserError(
                        f"{folder} lacks the oracle's advice. Collect it with --coached."
                    )
                for index, entry in enumerate(dataset.entries()):
                    if entry.task in wanted:
                        self._held_out_tasks.append("" if split == "train" else entry.task)
                        yield dataset[index].episode


def _batch(
    steps: Steps, rows: np.ndarray, word_dropout: float, rng: np.random.Generator
) -> learning.Batch:
    shapes = {name: (len(rows), *array.shape[1:]) for name, array in steps.arrays.items()}
    return _gathered(steps.arrays, rows, examples.garbling(shapes, word_dropout, rng))


@jax.jit
def _gathered(arrays: Arrays, rows: np.ndarray, noise: Arrays) -> learning.Batch:
    batch = examples.garbled({name: array[rows] for name, array in arrays.items()}, noise)
    batch["valid"] = jnp.ones(len(rows), bool)
    return learning.Batch(jax.lax.with_sharding_constraint(batch, mesh.split()))
