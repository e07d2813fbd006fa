"""Grounding's training. A batch is one page with its commands, as in the paper."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
import tqdm

from uijax.agents.common import optimizers
from uijax.agents.grounding import baselines, evaluation, neural, paper, ranking
from uijax.agents.grounding.config import PRESETS, Config
from uijax.agents.grounding.data import datasets
from uijax.agents.grounding.data.document import NO_XID
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.ours import coverage, hybrid
from uijax.networks import Params
from uijax.training import parts
from uijax.training.agent import DatasetAgent
from uijax.training.state import TrainState
from uijax.training.trainer import DatasetTrainer, Progress, RunContext

Metrics = dict[str, jax.Array]
NEURAL_MODELS: dict[str, type[neural.NeuralModel]] = {
    "embedding": paper.Embedding,
    "alignment": paper.Alignment,
    "hybrid": hybrid.Hybrid,
    "coverage": coverage.Coverage,
}
_BASELINES: dict[str, Callable[[Config], ranking.Model]] = {
    "names": baselines.Names,
    "search": baselines.Search,
}


def loss(
    weights: Params, batch: Any, key: jax.Array, *, network: nn.Module, config: Config
) -> tuple[jax.Array, Metrics]:
    """The loss on one page, with any `extra_loss` of a variant, and each term as a metric.

    The model's own term is `paper.loss`, or `coverage.loss` for that model. `key` seeds dropout.
    """
    logits: Any = network.apply(weights, batch, True, rngs={"dropout": key})
    terms = {"loss/grounding": NEURAL_MODELS[config.model].loss(logits, batch)}
    terms |= parts.extra_loss(config, weights, batch, logits)
    return jnp.asarray(sum(terms.values())), terms


def update(
    state: TrainState[Params],
    batch: Any,
    *,
    network: nn.Module,
    optimizer: optax.GradientTransformation,
    config: Config,
) -> tuple[TrainState[Params], Metrics]:
    """One gradient step on one page. Of the state's `params`, only the `weights` change."""
    key = jnp.array([np.uint32(config.seed % 2**32), state.updates], jnp.uint32)
    weights = state.params["weights"]
    gradients, metrics = jax.grad(loss, has_aux=True)(
        weights, batch, key, network=network, config=config
    )
    stepped = state._replace(params=weights).apply_gradients(gradients, optimizer)
    return stepped._replace(params={**state.params, "weights": stepped.params}), metrics


def make_network(config: Config) -> nn.Module:
    """The network of the config's model, or a variant's replacement for it."""
    return NEURAL_MODELS[config.model](config).network


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """Clipping and then AdamW. With `muon`, the matrices of dense layers are trained by Muon."""
    rate = optax.linear_schedule(
        config.learning_rate, config.learning_rate / 50, config.decay_steps
    )
    optimizer = optax.adamw(rate, weight_decay=config.weight_decay)
    if config.muon:
        last_two_axes = optax.contrib.MuonDimensionNumbers(-2, -1)
        muon = optimizers.muon(rate, config.weight_decay, last_two_axes)
        optimizer = optax.partition({True: muon, False: optimizer}, _dense_kernels)
    clip = optax.clip_by_global_norm(config.max_gradient_norm)
    return config.parts.optimizer(config, optax.chain(clip, optimizer))


def _dense_kernels(weights: Params) -> Any:
    """Marks the weights that are matrices of dense layers, or an ensemble's stacks of them."""

    def is_dense_kernel(path: Any, leaf: jax.Array) -> bool:
        return path[-1].key == "kernel" and leaf.ndim < 4 and min(leaf.shape[-2:]) > 1

    return jax.tree.map_with_path(is_dense_kernel, weights)


class NeuralTrainer(DatasetTrainer[Config, Params]):
    """Passes over the training pages, in a new order each time. A page is encoded only once."""

    def __init__(self, run: RunContext[Config], params: Params) -> None:
        config = run.config
        self._pages = _load_splits(config)
        untrained = NEURAL_MODELS[config.model](config)
        if run.is_fresh:  # Otherwise the vocabularies come from a checkpoint.
            params = untrained.first_params(_with_progress(self._pages["train"]))
        optimizer = make_optimizer(config)
        state = TrainState.create(params["weights"], optimizer)
        super().__init__(run, state._replace(params=params))
        self._update = jax.jit(
            functools.partial(update, network=untrained.network, optimizer=optimizer, config=config)
        )
        self._encoded: dict[tuple[str, int], Any] = {}

    def train(self) -> Iterator[Progress]:
        page_count = len(self._pages["train"])
        self.state = jax.device_get(self.state)  # A page is too small to share among devices.
        while True:
            epoch, start = divmod(self.run.steps, page_count)
            order = self._rng(epoch).permutation(page_count)
            for index in order[start:].tolist():
                self.state, metrics = self._update(self.state, self._batch("train", index))
                yield Progress(steps=1, updates=1, metrics=metrics)

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        weights = jax.device_put(self.state.params["weights"], jax.local_devices()[0])
        total_correct, total = 0, 0
        for index in range(len(self._pages["dev"])):
            if stopped():
                return {}
            correct, count = self._model.count_correct(weights, self._batch("dev", index))
            total_correct += correct
            total += count
        return {"dev": total_correct / total}

    @functools.cached_property
    def _model(self) -> neural.NeuralModel:
        """It is made on first use, when a resumed run has restored its vocabularies."""
        config = self.run.config
        return NEURAL_MODELS[config.model](config, self.state.params)

    def _batch(self, split: str, index: int) -> neural.Arrays:
        if (split, index) not in self._encoded:
            self._encoded[split, index] = self._model.encode_example(self._pages[split][index])
        training = split == "train"
        step = self.run.steps if training else 0  # Every validation has the same batches.
        rng = self._rng(step, index)
        return self._model.labelled_batch(self._encoded[split, index], rng, training=training)

    def _rng(self, *counters: int) -> np.random.Generator:
        return np.random.default_rng([self.run.config.seed % 2**32, *counters])


class BaselineTrainer(DatasetTrainer[Config, Params]):
    """Learns nothing. Its run only validates the model, so that a grid can hold a baseline."""

    def __init__(self, run: RunContext[Config], params: Params) -> None:
        super().__init__(run, TrainState(params))
        self._pages = _load_splits(run.config)

    def train(self) -> Iterator[Progress]:
        return iter(())

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        model = _make_model(self.run.config, self.state.params)
        is_exact = [
            answer.exact
            for example in self._pages["dev"]
            for answer in ranking.answer(model, example)
            if answer.command.xid != NO_XID
        ]
        return {"dev": sum(is_exact) / len(is_exact)}


class RetrievalTrainer(BaselineTrainer):
    """Counts words in one pass, and then has nothing more to learn."""

    def train(self) -> Iterator[Progress]:
        if not self.run.steps:
            documents = (example.document for example in _with_progress(self._pages["train"]))
            self.state = self.state._replace(params=paper.Retrieval.fit(self.run.config, documents))
            yield Progress(steps=len(self._pages["train"]))

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        if not self.run.steps:
            return {}  # Otherwise the weights from before counting could be chosen as the best.
        return super().validate(stopped)


def _load_splits(config: Config) -> dict[str, datasets.Examples]:
    return {split: datasets.load(config.tasks, split) for split in ("train", "dev")}


def _with_progress(pages: datasets.Examples) -> Iterator[Example]:
    return iter(tqdm.tqdm(pages, "Counting words", unit="page", mininterval=1))


def _initial_params(config: Config) -> Params:
    if config.model in NEURAL_MODELS:
        return NEURAL_MODELS[config.model](config).initial_params()
    if config.model == "retrieval":
        return paper.Retrieval.initial_params(config)
    return {"none": np.zeros(1, np.float32)}  # A baseline has none, but Orbax saves no empty tree.


def _make_model(config: Config, params: Params) -> ranking.Model:
    if config.model in NEURAL_MODELS:
        return NEURAL_MODELS[config.model](config, params).warm_up()
    if config.model == "retrieval":
        return paper.Retrieval(config, params)
    return _BASELINES[config.model](config)


def _make_trainer(run: RunContext[Config], params: Params) -> DatasetTrainer[Config, Params]:
    if run.config.model in NEURAL_MODELS:
        return NeuralTrainer(run, params)
    if run.config.model == "retrieval":
        return RetrievalTrainer(run, params)
    return BaselineTrainer(run, params)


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
