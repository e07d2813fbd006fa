"""The default model, which asks of each element how much of the command it accounts for.

It has one output more than the page has candidates, for "nothing fits". Its features are in
`coverage_features.py`, and its network is in `uijax/networks/coverage.py`.
"""

from __future__ import annotations

import collections
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypedDict

import chex
import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.grounding import neural
from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import candidates
from uijax.agents.grounding.data.document import NO_XID, Document
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.neural import Arrays
from uijax.agents.grounding.ours import coverage_features, features
from uijax.agents.grounding.ours.coverage_features import BatchSize, EncodedPage
from uijax.agents.grounding.text import encoder, vocabulary, words
from uijax.agents.grounding.text.encoder import EncodedCommand
from uijax.networks import Params
from uijax.networks.coverage import Ensemble
from uijax.networks.transformer import MASKED
from uijax.training import programs

SHORTLIST = 256  # On a page with more candidates, only so many are encoded for a command.
_LIVE_BATCH = BatchSize(commands=1, min_candidates=SHORTLIST)  # One shape serves every page.
_TRAINING_BATCH = BatchSize(commands=20, min_words=160, min_candidates=64)  # None is larger.
_MIN_PAGES = 8  # A word has its own embedding if commands use it on so many training pages.
_TARGET_WEIGHT = 0.25


class Labels(TypedDict):
    """What the loss reads in a batch. The last of the N + 1 outputs is that nothing fits."""

    right: jax.Array  # bool [C, N + 1]: every right answer. Padding has none.
    target: jax.Array  # int32 [C]: the first right answer, or -1 for padding.


def loss(logits: jax.Array, batch: Labels) -> jax.Array:
    """L = -mean_c [3/4 log Σ_(e right) p(e | c) + 1/4 log p(target | c)].

    Without the second term, two equal buttons could each get a half, and neither would look
    certain. `logits` is [C, N + 1], or [M, C, N + 1] for the mean loss of M ensemble members.
    """
    right, target = batch["right"], batch["target"]
    chex.assert_shape(logits, (..., *right.shape))
    chex.assert_shape(target, (len(right),))
    log_p = jax.nn.log_softmax(logits)
    log_p_right = jax.nn.logsumexp(jnp.where(right, log_p, MASKED), -1)
    log_p_target = log_p[..., jnp.arange(len(target)), jnp.maximum(target, 0)]
    objective = (1 - _TARGET_WEIGHT) * log_p_right + _TARGET_WEIGHT * log_p_target
    is_command = right.any(-1)
    return -jnp.where(is_command, objective, 0).sum(-1).mean() / jnp.maximum(is_command.sum(), 1)


class EncodedExample(NamedTuple):
    """A page, with those of its commands whose answer is a candidate or is that nothing fits."""

    page: EncodedPage
    commands: list[EncodedCommand]
    answers: list[list[int]]  # For each command, the candidates that are right.


class Coverage(neural.NeuralModel):
    """Its scores are probabilities. What they leave of 1 is the probability that nothing fits."""

    loss = staticmethod(loss)

    def __init__(self, config: Config, params: Params | None = None) -> None:
        super().__init__(config, params)
        keys = params["keys"] if params else self._empty_keys()
        self._vocabulary = vocabulary.Vocabulary(keys, hashed=0)
        self._encoder: encoder.Encoder = encoder.load(config.encoder) if params else encoder.Blank()

    def usual_network(self) -> nn.Module:
        config = self.config
        rows = vocabulary.FIRST_WORD + config.vocabulary_size
        return Ensemble(config.members, rows, config.word_width, config.dropout)

    def initial_params(self) -> Params:
        _, page = self.read(neural.BLANK_PAGE)
        commands = features.encode_commands([neural.BLANK_COMMAND], self._encoder)
        batch = self._batch(page, commands, BatchSize(commands=1))
        return {"keys": self._empty_keys(), "weights": self._random_weights(batch)}

    def first_params(self, examples: Iterable[Example]) -> Params:
        """The vocabulary has only the words of commands."""
        page_counts = collections.Counter[str]()
        for example in examples:
            page_counts.update({w for each in example.commands for w in words.words(each.phrase)})
        known = vocabulary.frequent(page_counts, _MIN_PAGES)
        keys = vocabulary.keys_of(known, self.config.vocabulary_size)
        return {**self.initial_params(), "keys": keys}

    def read(self, document: Document) -> tuple[list[int], EncodedPage]:
        return coverage_features.encode_page(document, self._vocabulary)

    def scores(self, page: EncodedPage, phrases: Sequence[str]) -> np.ndarray:
        scores = np.zeros((len(phrases), page.size), np.float32)
        commands = features.encode_commands(phrases, self._encoder)
        for row, command in zip(scores, commands, strict=True):
            kept = np.arange(page.size)
            if page.size > SHORTLIST:
                kept = coverage_features.shortlist(page, command, SHORTLIST)
            batch = self._batch(page.only(kept), [command], _LIVE_BATCH)
            (probabilities,) = np.asarray(_probabilities(self.network, self.weights, batch))
            row[kept] = probabilities[: len(kept)]
        return scores

    def encode_example(self, example: Example) -> EncodedExample:
        nodes, page = self.read(example.document)
        by_xid = neural.candidates_by_xid(example.document, nodes)
        by_xid.pop(NO_XID, None)
        phrases, answers = [], []
        for command in example.commands:
            right = [by_xid[xid] for xid in (command.xid, *command.equiv) if xid in by_xid]
            if right or command.xid == NO_XID:
                phrases.append(command.phrase)
                answers.append(right)
        return EncodedExample(page, features.encode_commands(phrases, self._encoder), answers)

    def labelled_batch(
        self, encoded: EncodedExample, rng: np.random.Generator, *, training: bool
    ) -> Arrays:
        """A sample of the example's commands and candidates, with their `Labels`."""
        size = _TRAINING_BATCH
        sample = rng.permutation(len(encoded.commands))[: size.commands]
        word_counts = np.cumsum([len(encoded.commands[c].words) for c in sample])
        sample = sample[word_counts <= size.min_words]
        commands = [encoded.commands[c] for c in sample]
        answers = [encoded.answers[c] for c in sample]

        removal_rate = self.config.answers_gone if training else 0.0
        kept = _sample_candidates(encoded.page, answers, removal_rate, rng)
        batch = self._batch(encoded.page.only(kept), commands, size)

        nothing_fits = len(batch["valid"])
        new_index = {old: new for new, old in enumerate(kept.tolist())}
        right = np.zeros((size.commands, nothing_fits + 1), bool)
        target = np.full(size.commands, -1, np.int32)
        for row, answer in enumerate(answers):
            remaining = [new_index[k] for k in answer if k in new_index] or [nothing_fits]
            right[row, remaining] = True
            target[row] = remaining[0]
        return batch | {"right": right, "target": target}

    def count_correct(self, weights: Params, batch: Arrays) -> tuple[int, int]:
        """Any right element counts, and so does saying rightly that nothing fits."""
        best = np.asarray(_probabilities(self.network, weights, batch)).argmax(-1)
        is_correct = batch["right"][np.arange(len(best)), best]
        return int(is_correct.sum()), int(batch["right"].any(-1).sum())

    def _batch(
        self, page: EncodedPage, commands: Sequence[EncodedCommand], size: BatchSize
    ) -> Arrays:
        return coverage_features.batch(page, commands, self._vocabulary, self._encoder, size)

    def _empty_keys(self) -> np.ndarray:
        return np.zeros(self.config.vocabulary_size, np.uint32)


def _sample_candidates(
    page: EncodedPage, answers: Sequence[list[int]], removal_rate: float, rng: np.random.Generator
) -> np.ndarray:
    """The candidates of a batch: the answers, and random others, of which controls are likelier.

    Each command's answers are left out with probability `removal_rate`, and then nothing fits it.
    """
    is_control = page.arrays["kind"] >= candidates.KINDS.index("label")
    priority = rng.random(page.size) + 0.4 * is_control
    for answer in answers:
        priority[answer] = 2
    for answer in answers:
        if rng.random() < removal_rate:
            priority[answer] = -1
    count = np.clip((priority >= 0).sum(), 1, _TRAINING_BATCH.min_candidates)
    return np.sort(np.argsort(-priority)[:count])


@programs.jit
def _probabilities(network: nn.Module, weights: Params, batch: Any) -> jax.Array:
    """p(e | c), as [C, N + 1]."""
    logits: Any = network.apply(weights, batch)
    return jax.nn.softmax(logits)
