"""Labelled episodes as arrays of training examples. Several processes share the work."""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future

import jax
import numpy as np
import tqdm

from uijax.agents.generalist import acting, coaching, examples, features, pruning
from uijax.agents.generalist.config import Config
from uijax.agents.generalist.features import Arrays, Sizes
from uijax.environments import Episode
from uijax.environments.remote.local import Process
from uijax.environments.runtime.pool import usable_cores
from uijax.environments.types import Advice
from uijax.features import padding
from uijax.networks import Params

_USUAL_TOKENS = 28
_RANDOM_ROWS = 10  # Of a large page, these are kept at random, so that the ranker learns of all.
_EPISODES_AT_ONCE = 100
_CHUNKS_AHEAD = 3  # For each worker.


def arrays(episodes: Iterable[Episode], config: Config, params: Params) -> Iterator[Arrays]:
    """Stacks of examples of one size. The ranker in `params` prunes large pages.

    Each example also has its `weight`, and the number of its `episode` among these.
    """
    numbered = enumerate(episodes)
    chunks = iter(lambda: list(itertools.islice(numbered, _EPISODES_AT_ONCE)), [])
    rows = features.MAX_SEARCHING_ROWS if config.searches else features.MAX_ROWS
    # To compile a shape costs an accelerator more than to pad to it does.
    is_cpu = jax.default_backend() == "cpu"
    least = features.SMALLEST_SIZES if is_cpu else Sizes(rows, _USUAL_TOKENS)
    make = functools.partial(_Worker, config, {"params": pruning.ranker_of(params)}, least)
    cores = usable_cores()
    workers: list[Process] = []
    pending: collections.deque[Future[list[Arrays]]] = collections.deque()
    with contextlib.ExitStack() as stack:
        for i, chunk in enumerate(tqdm.tqdm(chunks, "Preparing", unit_scale=_EPISODES_AT_ONCE)):
            if i < cores:
                workers.append(Process(make, {"JAX_PLATFORMS": "cpu"}))
                stack.callback(workers[-1].close)
            pending.append(workers[i % cores].call("stacks", chunk))
            if len(pending) > _CHUNKS_AHEAD * cores:
                yield from pending.popleft().result()
        for each in pending:
            yield from each.result()


def examples_of(
    episode: Episode, policy: acting.Actor, least: Sizes = features.SMALLEST_SIZES
) -> list[Arrays]:
    """One for each step whose advice the generalist can follow."""
    rng = random.Random(episode.seed)
    featurizer = policy.new_featurizer(episode.steps[0].observation)
    so_far = Episode(episode.task, episode.seed)
    found = []
    for step, action, after in zip(episode.steps, episode.actions, episode.steps[1:], strict=False):
        advice = step.advice or Advice(action)
        so_far.steps.append(step._replace(advice=advice))
        told = coaching.lesson(featurizer, so_far, policy.kinds, rng)
        if told.right and not (action == advice.action and after.observation.error):
            seen = featurizer(so_far)
            also = rng.sample(range(len(seen.tags)), min(_RANDOM_ROWS, len(seen.tags)))
            found.append(
                examples.make(
                    featurizer,
                    seen,
                    told.right,
                    told.clause,
                    policy.params,
                    least,
                    told.changing,
                    also,
                )
            )
        featurizer.intend(told.clause)
        so_far.actions.append(action)
    return found


class _Worker:
    def __init__(self, config: Config, params: Params, least: Sizes) -> None:
        self._policy = acting.Actor(config, params)
        self._least = least

    def stacks(self, chunk: Sequence[tuple[int, Episode]]) -> list[Arrays]:
        by_size = collections.defaultdict(list)
        for number, episode in chunk:
            own = examples_of(episode, self._policy, self._least)
            about = {
                "episode": np.array(number, np.int32),
                "weight": np.array(coaching.weight(episode, len(own)), np.float32),
            }
            for example in own:
                by_size[examples.sizes_of(example)].append(example | about)
        return [padding.stack(own) for own in by_size.values()]
