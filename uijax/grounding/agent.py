"""Grounding's training. A batch is one page with its commands, as in the paper."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
import tqdm

from uijax.features import padding
from uijax.grounding import evaluation
from uijax.grounding.config import PRESETS, Config
from uijax.grounding.data import datasets, ranking
from uijax.grounding.data.examples import Example
from uijax.grounding.models import names, neural, retrieval
from uijax.networks import Params
from uijax.networks.transformer import MASKED
from uijax.training import parts
from uijax.training.agent import DatasetAgent
from uijax.training.state import TrainState
from uijax.training.trainer import DatasetTrainer, Progress, RunContext

_COMMANDS = 16  # Batches are padded to this many, or twice that, and so on.
Metrics = Mapping[str, Any]
State = TrainState  # Its `params` are the `weights`, and the `keys` of the vocabularies.


def loss(logits: jax.Array, batch: Mapping[str, Any]) -> jax.Array:
    """L = -(1/n) Σ log p(target | c), over the page's n commands.

    `target` [C] is -1 for padding, and for a target that is no candidate. Such a command adds no
    loss but counts in n, as in the authors' code.
    """
    log_p = jax.nn.log_softmax(jnp.where(batch["valid"], logits, MASKED))
    chosen = jnp.take_along_axis(log_p, jnp.maximum(batch["target"], 0)[:, None], -1)[:, 0]
    return -jnp.where(batch["target"] >= 0, chosen, 0).sum() / batch["commands"]


def update(
    state: TrainState[Params],
    batch: Any,
    key: jax.Array,
    network: nn.Module,
    optimizer: optax.GradientTransformation,
    config: Config | None = None,
) -> tuple[TrainState[Params], Metrics]:
    """One step of the optimiser on one page. It changes the weights, and no vocabulary."""

    def of(weights: Params) -> tuple[jax.Array, Metrics]:
        logits: Any = network.apply(weights, batch, True, rngs={"dropout": key})
        extra = parts.extra_loss(config, weights, batch, logits) if config else {}
        value = loss(logits, batch)
        return value + sum(extra.values()), {"loss/grounding": value, **extra}

    gradients, metrics = jax.grad(of, has_aux=True)(state.params["weights"])
    new = state._replace(params=state.params["weights"]).apply_gradients(gradients, optimizer)
    return new._replace(params={**state.params, "weights": new.params}), metrics


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """AdamW after clipping."""
    rate = optax.linear_schedule(
        config.learning_rate, config.learning_rate / 50, config.decay_steps
    )
    adam = optax.adamw(rate, weight_decay=config.weight_decay)
    clip = optax.clip_by_global_norm(config.max_gradient_norm)
    return config.parts.optimizer(config, optax.chain(clip, adam))


class NeuralTrainer(DatasetTrainer[Config, Params]):
    """Passes over the training pages, in a new order each time. A page is encoded only once."""

    def __init__(self, run: RunContext[Config], params: Params) -> None:
        config = run.config
        self._pages = {split: datasets.load(config.tasks, split) for split in ("train", "dev")}
        if run.is_fresh:  # A checkpoint has the vocabularies.
            params = neural.first_params(config, _progress(self._pages["train"]))
        self._network, optimizer = neural.make_network(config), make_optimizer(config)
        state = TrainState.create(params["weights"], optimizer)
        super().__init__(run, state._replace(params=params))
        bound: dict[str, Any] = {"network": self._network, "optimizer": optimizer, "config": config}
        self._update = jax.jit(functools.partial(update, **bound))
        self._reader = neural.Reader(config, params["keys"])
        self._encoded = functools.cache(self._encode)

    def train(self) -> Iterator[Progress]:
        run, count, seed = self.run, len(self._pages["train"]), self.run.config.seed % 2**32
        self.state = jax.device_get(self.state)  # A page is too small to share among devices.
        while True:
            order = np.random.default_rng([seed, run.steps // count]).permutation(count)
            for index in order[run.steps % count :].tolist():
                key = np.array([seed, run.steps], np.uint32)
                self.state, metrics = self._update(self.state, self._batch("train", index), key)
                yield Progress(1, 1, metrics=metrics)

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        right = total = 0
        weights = jax.device_put(self.state.params["weights"], jax.local_devices()[0])
        for index in range(len(self._pages["dev"])):
            if stopped():
                return {}
            batch = self._batch("dev", index)
            scores = np.asarray(neural.probabilities(self._network, weights, batch))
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


class RetrievalTrainer(DatasetTrainer[Config, Params]):
    """Counts words in one pass, and then has nothing more to learn."""

    def __init__(self, run: RunContext[Config], params: Params) -> None:
        super().__init__(run, TrainState(params))
        self._pages = {split: datasets.load(run.config.tasks, split) for split in ("train", "dev")}

    def train(self) -> Iterator[Progress]:
        if not self.run.steps:
            documents = (example.document for example in _progress(self._pages["train"]))
            self.state = self.state._replace(params=retrieval.fit(self.run.config, documents))
            yield Progress(len(self._pages["train"]))

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        if not self.run.steps:
            return {}  # Or the weights from before counting could be chosen as the best.
        return _exact(retrieval.Retrieval(self.run.config, self.state.params), self._pages["dev"])


class NamesTrainer(RetrievalTrainer):
    """Learns nothing. Its run only validates the rule, so that a grid can hold the baseline."""

    def train(self) -> Iterator[Progress]:
        return iter(())

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        return _exact(names.Names(self.run.config), self._pages["dev"])


def _exact(model: ranking.Model, pages: datasets.Examples) -> dict[str, float]:
    answers = [each for example in pages for each in ranking.answer(model, example)]
    return {"dev": sum(each.exact for each in answers) / len(answers)}


def _progress(pages: datasets.Examples) -> Iterator[Example]:
    return iter(tqdm.tqdm(pages, "Counting words", unit="page", mininterval=1))


def _initial_params(config: Config) -> Params:
    model: Any = {"retrieval": retrieval, "names": names}.get(config.model, neural)
    params: Params = model.initial_params(config)
    return params


def _make_model(config: Config, params: Params) -> ranking.Model:
    others: dict[str, Any] = {"retrieval": retrieval.Retrieval, "names": names.Names}
    model: ranking.Model = others.get(config.model, neural.Neural)(config, params)
    return model


def _make_trainer(run: RunContext[Config], params: Params) -> DatasetTrainer[Config, Params]:
    others = {"retrieval": RetrievalTrainer, "names": NamesTrainer}
    return others.get(run.config.model, NeuralTrainer)(run, params)


AGENT = DatasetAgent(
    name="grounding",
    presets=PRESETS,
    initial_params=_initial_params,
    make_policy=_make_model,
    make_trainer=_make_trainer,
    swappable=("network", "optimizer", "extra_loss"),
    dataset_name=datasets.canonical,
    evaluate=evaluation.evaluate_checkpoint,
)
