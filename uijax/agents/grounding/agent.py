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

from uijax.agents.grounding import evaluation
from uijax.agents.grounding.config import MODELS, PRESETS, Config
from uijax.agents.grounding.coverage import lessons
from uijax.agents.grounding.coverage import model as coverage
from uijax.agents.grounding.data import datasets, ranking
from uijax.agents.grounding.data.document import NO_XID
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.data.vocabulary import Vocabulary
from uijax.agents.grounding.models import encoder, names, neural, retrieval, search
from uijax.features import padding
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
    objective: Callable[[jax.Array, Any], jax.Array] | None = None,
) -> tuple[TrainState[Params], Metrics]:
    """One step of the optimiser on one page, by `objective` or else `loss`. Vocabularies stay."""

    def of(weights: Params) -> tuple[jax.Array, Metrics]:
        logits: Any = network.apply(weights, batch, True, rngs={"dropout": key})
        extra = parts.extra_loss(config, weights, batch, logits) if config else {}
        value = (objective or loss)(logits, batch)
        return value + sum(extra.values()), {"loss/grounding": value, **extra}

    gradients, metrics = jax.grad(of, has_aux=True)(state.params["weights"])
    new = state._replace(params=state.params["weights"]).apply_gradients(gradients, optimizer)
    return new._replace(params={**state.params, "weights": new.params}), metrics


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """AdamW after clipping, or with `muon` that for the matrices of dense layers."""
    rate = optax.linear_schedule(
        config.learning_rate, config.learning_rate / 50, config.decay_steps
    )
    adam = optax.adamw(rate, weight_decay=config.weight_decay)
    if config.muon:
        muon = optax.contrib.muon(
            rate,
            ns_steps=4,
            weight_decay=config.weight_decay,
            consistent_rms=0.2,
            muon_weight_dimension_numbers=optax.contrib.MuonDimensionNumbers(-2, -1),
        )
        adam = optax.partition({True: muon, False: adam}, _is_dense)
    clip = optax.clip_by_global_norm(config.max_gradient_norm)
    return config.parts.optimizer(config, optax.chain(clip, adam))


def _is_dense(weights: Params) -> Any:
    return jax.tree.map_with_path(
        lambda path, leaf: path[-1].key == "kernel" and leaf.ndim < 4 and min(leaf.shape[-2:]) > 1,
        weights,
    )


class NeuralTrainer(DatasetTrainer[Config, Params]):
    """Passes over the training pages, in a new order each time. A page is encoded only once."""

    _model: Any = neural
    _loss = staticmethod(loss)

    def __init__(self, run: RunContext[Config], params: Params) -> None:
        config = run.config
        self._pages = {split: datasets.load(config.tasks, split) for split in ("train", "dev")}
        if run.is_fresh:  # A checkpoint has the vocabularies.
            params = self._model.first_params(config, _progress(self._pages["train"]))
        self._network, optimizer = self._model.make_network(config), make_optimizer(config)
        state = TrainState.create(params["weights"], optimizer)
        super().__init__(run, state._replace(params=params))
        bound: dict[str, Any] = {"network": self._network, "optimizer": optimizer, "config": config}
        self._update = jax.jit(functools.partial(update, objective=self._loss, **bound))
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
            won, asked = self._judge(weights, batch)
            right, total = right + won, total + asked
        return {"dev": right / total}

    def _judge(self, weights: Params, batch: neural.Arrays) -> tuple[int, int]:
        """How many of the batch's commands are answered rightly, and how many it has."""
        scores = np.asarray(neural.probabilities(self._network, weights, batch))
        right = np.nan_to_num(scores).argmax(-1) == batch["target"]
        return int(right.sum()), int(batch["commands"])

    @functools.cached_property
    def _reader(self) -> neural.Reader:
        return neural.Reader(self.run.config, self.state.params["keys"])

    def _encode(self, split: str, index: int) -> Any:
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


class CoverageTrainer(NeuralTrainer):
    """In its validation, any right element counts, and so does saying rightly that none is."""

    _model: Any = coverage
    _loss = staticmethod(coverage.loss)

    @functools.cached_property
    def _readers(self) -> tuple[Vocabulary, encoder.SentenceEncoder]:
        return Vocabulary(self.state.params["keys"], 0), encoder.load(self.run.config.encoder)

    def _encode(self, split: str, index: int) -> Any:
        return lessons.lesson(self._pages[split][index], *self._readers)

    def _batch(self, split: str, index: int) -> neural.Arrays:
        config, in_training = self.run.config, split == "train"
        rng = np.random.default_rng([config.seed % 2**32, self.run.steps * in_training, index])
        gone = config.answers_gone * in_training
        return lessons.batch(self._encoded(split, index), *self._readers, rng, gone)

    def _judge(self, weights: Params, batch: neural.Arrays) -> tuple[int, int]:
        best = np.asarray(coverage.probabilities(self._network, weights, batch)).argmax(-1)
        right = batch["right"][np.arange(len(best)), best]
        return int(right.sum()), int(batch["right"].any(-1).sum())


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
        return _exact(_make_model(self.run.config, self.state.params), self._pages["dev"])


def _exact(model: ranking.Model, pages: datasets.Examples) -> dict[str, float]:
    answers = [each for example in pages for each in ranking.answer(model, example)]
    answers = [each for each in answers if each.command.xid != NO_XID]
    return {"dev": sum(each.exact for each in answers) / len(answers)}


def _progress(pages: datasets.Examples) -> Iterator[Example]:
    return iter(tqdm.tqdm(pages, "Counting words", unit="page", mininterval=1))


class _Kind(NamedTuple):
    initial_params: Callable[[Config], Params]
    model: Callable[[Config, Params], ranking.Model]
    trainer: Callable[[RunContext[Config], Params], DatasetTrainer[Config, Params]]


_KINDS = dict.fromkeys(MODELS, _Kind(neural.initial_params, neural.Neural, NeuralTrainer)) | {
    "coverage": _Kind(coverage.initial_params, coverage.Model, CoverageTrainer),
    "retrieval": _Kind(retrieval.initial_params, retrieval.Retrieval, RetrievalTrainer),
    "names": _Kind(names.initial_params, names.Names, NamesTrainer),
    "search": _Kind(names.initial_params, search.Search, NamesTrainer),
}


def _initial_params(config: Config) -> Params:
    return _KINDS[config.model].initial_params(config)


def _make_model(config: Config, params: Params) -> ranking.Model:
    return _KINDS[config.model].model(config, params)


def _make_trainer(run: RunContext[Config], params: Params) -> DatasetTrainer[Config, Params]:
    return _KINDS[run.config.model].trainer(run, params)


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
