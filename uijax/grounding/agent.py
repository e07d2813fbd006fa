"""Grounding's training. A batch is one page with its commands, as in the paper."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
import tqdm

from uijax.agents import registry
from uijax.features import padding
from uijax.grounding.config import Config
from uijax.grounding.data import datasets, ranking
from uijax.grounding.data.examples import Example
from uijax.grounding.models import names, neural, retrieval
from uijax.networks.transformer import MASKED
from uijax.training import checkpoints

_COMMANDS = 16  # Batches are padded to this many, or twice that, and so on.
Metrics = Mapping[str, Any]


class State(NamedTuple):
    """All that an update changes."""

    weights: Any
    optimizer: Any


def loss(logits: jax.Array, batch: Mapping[str, Any]) -> jax.Array:
    """L = -(1/n) Σ log p(target | c), over the page's n commands.

    `target` [C] is -1 for padding, and for a target that is no candidate. Such a command adds no
    loss but counts in n, as in the authors' code.
    """
    log_p = jax.nn.log_softmax(jnp.where(batch["valid"], logits, MASKED))
    chosen = jnp.take_along_axis(log_p, jnp.maximum(batch["target"], 0)[:, None], -1)[:, 0]
    return -jnp.where(batch["target"] >= 0, chosen, 0).sum() / batch["commands"]


def update(
    state: State, batch: Any, key: jax.Array, network: nn.Module, optimizer: Any
) -> tuple[State, Metrics]:
    """One step of Adam on one page."""

    def of(weights: Any) -> jax.Array:
        logits: Any = network.apply(weights, batch, True, rngs={"dropout": key})
        return loss(logits, batch)

    value, gradients = jax.value_and_grad(of)(state.weights)
    steps, moments = optimizer.update(gradients, state.optimizer, state.weights)
    return State(optax.apply_updates(state.weights, steps), moments), {"loss/grounding": value}


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """AdamW after clipping."""
    rate = optax.linear_schedule(
        config.learning_rate, config.learning_rate / 50, config.decay_steps
    )
    adam = optax.adamw(rate, weight_decay=config.weight_decay)
    return optax.chain(optax.clip_by_global_norm(config.max_gradient_norm), adam)


class NeuralTrainer:
    """Passes over the training pages, in a new order each time. A page is encoded only once."""

    def __init__(self, config: Config, info: checkpoints.Info) -> None:
        self._config, self._info = config, info
        self._pages = {split: datasets.load(config.tasks, split) for split in ("train", "dev")}
        self._network, self._optimizer = neural.make_network(config), make_optimizer(config)
        step = functools.partial(update, network=self._network, optimizer=self._optimizer)
        self._update = jax.jit(step)
        self._encoded = functools.cache(self._encode)
        if info.history or config.initial:  # The checkpoint has the vocabularies.
            self.start_from(neural.initial_params(config))
        else:
            self.start_from(neural.first_params(config, _progress(self._pages["train"])))

    @property
    def params(self) -> Any:
        return {"keys": self._keys, "weights": self._state.weights}

    @property
    def learner(self) -> Any:
        return self._state.optimizer

    def start_from(self, params: Any) -> None:
        self.restore(params, self._optimizer.init(params["weights"]))

    def restore(self, params: Any, learner: Any) -> None:
        # To one device: a page is too small to share among several.
        self._keys, self._state = params["keys"], jax.device_get(State(params["weights"], learner))
        self._reader = neural.Reader(self._config, self._keys)

    def train(self) -> Iterator[Metrics]:
        info, count, seed = self._info, len(self._pages["train"]), self._config.seed % 2**32
        while True:
            order = np.random.default_rng([seed, info.steps // count]).permutation(count)
            for index in order[info.steps % count :].tolist():
                key = np.array([seed, info.steps], np.uint32)
                self._state, metrics = self._update(self._state, self._batch("train", index), key)
                info.steps = info.updates = info.steps + 1
                yield metrics

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        right = total = 0
        for index in range(len(self._pages["dev"])):
            if stopped():
                return {}
            batch = self._batch("dev", index)
            scores = np.asarray(neural.probabilities(self._network, self._state.weights, batch))
            right += int((np.nan_to_num(scores).argmax(-1) == batch["target"]).sum())
            total += int(batch["commands"])
        return {"dev": right / total}

    def _encode(self, split: str, index: int) -> tuple[Any, Any, np.ndarray]:
        _, document, commands = self._pages[split][index]
        chosen, page = self._reader.page(document)
        places = {document.nodes[i].xid: k for k, i in reversed(list(enumerate(chosen)))}
        targets = np.array([places.get(command.xid, -1) for command in commands], np.int32)
        return page, self._reader.commands([command.phrase for command in commands]), targets

    def _batch(self, split: str, index: int) -> neural.Arrays:
        page, commands, targets = self._encoded(split, index)
        rows = padding.bucket(len(targets), _COMMANDS)
        padded = np.pad(targets, (0, rows - len(targets)), constant_values=-1)
        labels = {"target": padded, "commands": np.array(len(targets), np.float32)}
        return self._reader.batch(page, commands, rows) | labels


class RetrievalTrainer:
    """Counts words in one pass, and then has nothing more to learn."""

    learner = {"none": np.zeros(1)}  # noqa: RUF012  Orbax saves no empty tree.

    def __init__(self, config: Config, info: checkpoints.Info) -> None:
        self._config, self._info = config, info
        self._pages = {split: datasets.load(config.tasks, split) for split in ("train", "dev")}
        self.params = AGENT.initial_params(config)

    def start_from(self, params: Any) -> None:
        self.params = params

    def restore(self, params: Any, learner: Any) -> None:
        self.params = params

    def train(self) -> Iterator[Metrics]:
        if not self._info.steps:
            documents = (example.document for example in _progress(self._pages["train"]))
            self.params = retrieval.fit(self._config, documents)
            self._info.steps = len(self._pages["train"])
            yield {}

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        if not self._info.steps:
            return {}  # Or the weights from before counting could be chosen as the best.
        return _exact(retrieval.Retrieval(self._config, self.params), self._pages["dev"])


class NamesTrainer(RetrievalTrainer):
    """Learns nothing. Its run only validates the rule, so that a grid can hold the baseline."""

    def train(self) -> Iterator[Metrics]:
        return iter(())

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        return _exact(names.Names(self._config, self.params), self._pages["dev"])


def _exact(model: ranking.Model, pages: datasets.Examples) -> dict[str, float]:
    answers = [each for example in pages for each in ranking.answer(model, example)]
    return {"dev": sum(each.exact for each in answers) / len(answers)}


def _progress(pages: datasets.Examples) -> Iterator[Example]:
    return iter(tqdm.tqdm(pages, "Counting words", unit="page", mininterval=1))


def _by_model(neural_one: Callable[..., Any], **others: Callable[..., Any]) -> Any:
    def chosen(config: Config, *arguments: Any) -> Any:
        return others.get(config.model, neural_one)(config, *arguments)

    return chosen


AGENT = registry.Agent(
    _by_model(NeuralTrainer, retrieval=RetrievalTrainer, names=NamesTrainer),
    _by_model(
        neural.initial_params, retrieval=retrieval.initial_params, names=names.initial_params
    ),
    _by_model(neural.Neural, retrieval=retrieval.Retrieval, names=names.Names),
)
