"""Our sampling of demonstrations: by the size of their pages, and by how badly they are cloned."""

from __future__ import annotations

import collections
import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
import tqdm

from uijax.agents.ccnet import acting, demonstrations
from uijax.agents.ccnet.config import Config
from uijax.agents.ccnet.demonstrations import Demonstrations
from uijax.errors import UserError
from uijax.features.ccnet import Arrays, cut_elements, page_size
from uijax.training.trainer import RunContext

_NO_EPISODE = -1


def make_sampler(run: RunContext[Config]) -> demonstrations.Sampler:
    """The paper's uniform sampler, unless `page_sizes` or `hard_episodes` asks for ours."""
    is_prioritized = run.config.page_sizes or run.config.hard_episodes
    if is_prioritized and run.hosts > 1:
        raise UserError("page_sizes and hard_episodes work on one host only.")
    demonstrations.collect_if_missing(run)
    if is_prioritized:
        return PrioritizedSampler(run.config, demonstrations.episodes(run))
    return demonstrations.UniformSampler(run)


class _Shape(NamedTuple):
    """What the episodes of one batch must share."""

    page_size: int
    has_frames: bool


@dataclasses.dataclass
class _Bucket:
    """The episodes of one shape, and the rows that are reading them."""

    shape: _Shape
    episodes: np.ndarray  # Their indices.
    memory: np.ndarray  # [rows, lstm_layers, 2, width]
    episode_of_row: np.ndarray  # [rows], or _NO_EPISODE where a row has just ended one.
    step_of_row: np.ndarray  # [rows], the next step to read of that episode.


class _Span(NamedTuple):
    """Consecutive steps of one episode."""

    episode: int
    start: int
    end: int


class PrioritizedSampler:
    """A `Sampler` whose batches each come from one bucket. A row goes on in its bucket's next.

    A bucket is the episodes that fit the same of `page_sizes`, and that all have frames or all lack
    them. Episode i is drawn in proportion to 1 + `hard_episodes` * miss_i, where miss_i is the mean
    of 1 - pi(a_t | s_t) over its steps when they were last cloned, and 1 before that.
    """

    def __init__(self, config: Config, episodes: Sequence[Arrays]) -> None:
        self._config = config
        self._episodes = episodes
        shapes, lengths = [], []
        for i in tqdm.trange(len(episodes), desc="Sorting", unit="episode", delay=2):
            arrays = episodes[i]
            has_frames = "has_frame" in arrays and bool(arrays["has_frame"].any())
            shapes.append(_Shape(page_size(arrays, config.padded_sizes), has_frames))
            lengths.append(len(arrays["valid"]))
        self._lengths = np.array(lengths)
        self._miss = np.ones(len(episodes), np.float32)
        self._buckets = [
            _Bucket(
                shape=shape,
                episodes=np.flatnonzero([other == shape for other in shapes]),
                memory=acting.blank_memory(config, config.batch_size),
                episode_of_row=np.full(config.batch_size, _NO_EPISODE, np.int32),
                step_of_row=np.zeros(config.batch_size, np.int32),
            )
            for shape in sorted(set(shapes))
        ]

    def draw(self, update: int) -> Demonstrations:
        rows, length = self._config.batch_size, self._config.unroll_length
        rng = np.random.default_rng([self._config.seed % 2**32, update])
        weights = 1 + self._config.hard_episodes * self._miss.astype(float)

        # A bucket is drawn by its weighted number of steps, as every batch has the same number.
        steps = np.array([weights[b.episodes] @ self._lengths[b.episodes] for b in self._buckets])
        bucket = self._buckets[rng.choice(len(steps), p=steps / steps.sum())]
        probabilities = weights[bucket.episodes] / weights[bucket.episodes].sum()
        # These are enough even if every episode has only one step.
        new_episodes = iter(rng.choice(bucket.episodes, rows * length, p=probabilities))

        spans = [span for row in range(rows) for span in self._advance(bucket, row, new_episodes)]
        flat = self._read(spans, bucket.shape)

        # `record` needs these.
        self._last_bucket = bucket
        self._last_valid = flat["valid"]
        self._last_episode_of_step = np.repeat(
            [span.episode for span in spans], [span.end - span.start for span in spans]
        )
        batch = {
            name: array.reshape(rows, length, *array.shape[1:]) for name, array in flat.items()
        }
        return cast(Demonstrations, batch | {"memory": bucket.memory})

    def _advance(self, bucket: _Bucket, row: int, new_episodes: Iterator[int]) -> list[_Span]:
        """Moves a row on by one unroll, and gives the steps that it has passed."""
        spans = []
        missing = self._config.unroll_length
        while missing:
            if bucket.episode_of_row[row] == _NO_EPISODE:
                bucket.episode_of_row[row] = next(new_episodes)
            episode, start = int(bucket.episode_of_row[row]), int(bucket.step_of_row[row])
            end = min(start + missing, self._lengths[episode])
            spans.append(_Span(episode, start, end))
            missing -= end - start
            if end < self._lengths[episode]:
                bucket.step_of_row[row] = end
            else:
                bucket.episode_of_row[row] = _NO_EPISODE
                bucket.step_of_row[row] = 0
        return spans

    def _read(self, spans: Sequence[_Span], shape: _Shape) -> Arrays:
        """The spans' steps end to end, without the elements and frames that are only padding."""
        left_out = () if shape.has_frames else ("frame", "has_frame")
        pieces = collections.defaultdict(list)
        for span in spans:
            for name, array in self._episodes[span.episode].items():
                if name not in left_out:
                    pieces[name].append(array[span.start : span.end])
        steps = {name: np.concatenate(arrays) for name, arrays in pieces.items()}
        return cut_elements(steps, shape.page_size, axis=1)

    def record(self, log_prob: Any, memory: Any) -> None:
        self._last_bucket.memory = np.asarray(memory)
        probabilities = np.exp(np.minimum(np.asarray(log_prob).ravel(), 0))
        miss_of_step = (1 - probabilities) * self._last_valid
        episodes, index_of_step, num_steps = np.unique(
            self._last_episode_of_step, return_inverse=True, return_counts=True
        )
        new_miss = np.bincount(index_of_step, weights=miss_of_step) / num_steps
        # An episode's miss moves to the new one by the share of its steps that were in the batch.
        share = np.minimum(num_steps / self._lengths[episodes], 1)
        self._miss[episodes] += share * (new_miss - self._miss[episodes])

    def snapshot(self) -> dict[str, Any]:
        buckets = [
            {
                "memory": bucket.memory,
                "reading": np.stack([bucket.episode_of_row, bucket.step_of_row], axis=1),
            }
            for bucket in self._buckets
        ]
        return {"sampler": {"miss": self._miss.copy(), "groups": buckets}}

    def resume(self, snapshot: Mapping[str, Any]) -> None:
        self._miss = np.array(snapshot["sampler"]["miss"])
        for bucket, stored in zip(self._buckets, snapshot["sampler"]["groups"], strict=True):
            bucket.memory = np.array(stored["memory"])
            bucket.episode_of_row, bucket.step_of_row = np.array(stored["reading"]).T
