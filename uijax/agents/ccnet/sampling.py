"""Draws demonstrations by the size of their pages, and by how badly they are cloned so far."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import tqdm

from uijax.agents.ccnet import acting, condensing
from uijax.agents.ccnet.config import Config
from uijax.features.ccnet import Arrays


@dataclasses.dataclass
class _Group:
    """Episodes whose steps have one shape, and the rows that are reading them."""

    size: int
    episodes: np.ndarray
    memory: np.ndarray  # [rows, lstm_layers, 2, width]
    reading: np.ndarray  # [rows, 2]: an episode or -1, and its next step.


class Sampler:
    """Batches [rows, T, ...] of one group each. A row goes on in its group's next batch.

    A group is the episodes that fit the same of `page_sizes`, and that all have frames or all lack
    them. Episode i is drawn in proportion to 1 + `hard_episodes` * miss_i, where miss_i is the mean
    of 1 - pi(a_t | s_t) over its steps when they were last cloned, and 1 before that.
    """

    def __init__(self, config: Config, episodes: Sequence[Arrays]) -> None:
        self._config, self._episodes = config, episodes
        kinds, lengths = [], []
        for i in tqdm.trange(len(episodes), desc="Sorting", unit="episode", delay=2):
            arrays = episodes[i]
            kinds.append((condensing.page_size(config, arrays), _has_frames(arrays)))
            lengths.append(len(arrays["valid"]))
        self._lengths = np.array(lengths)
        self._miss = np.ones(len(episodes), np.float32)
        self._groups = [
            _Group(
                kind[0],
                np.flatnonzero([each == kind for each in kinds]),
                acting.blank_memory(config, config.batch_size),
                np.tile(np.array([-1, 0], np.int32), (config.batch_size, 1)),
            )
            for kind in sorted(set(kinds))
        ]

    def draw(self, update: int) -> dict[str, Any]:
        """The batch of this update, with its `memory`. `learn` must follow."""
        rng = np.random.default_rng([self._config.seed % 2**32, update])
        weights = 1 + self._config.hard_episodes * self._miss.astype(float)
        steps = np.array([weights[g.episodes] @ self._lengths[g.episodes] for g in self._groups])
        self._group = group = self._groups[rng.choice(len(steps), p=steps / steps.sum())]
        shares, length = weights[group.episodes], self._config.unroll_length
        fresh = iter(
            rng.choice(group.episodes, len(group.reading) * length, p=shares / shares.sum())
        )
        parts, owners = [], []
        for row in group.reading:
            wanted = length
            while wanted:
                index, start = (next(fresh), 0) if row[0] < 0 else row
                end = min(start + wanted, self._lengths[index])
                arrays = self._episodes[int(index)]
                if not _has_frames(arrays):
                    arrays = {k: v for k, v in arrays.items() if k not in ("frame", "has_frame")}
                parts.append({name: array[start:end] for name, array in arrays.items()})
                owners += [index] * (end - start)
                row[:] = (index, end) if end < self._lengths[index] else (-1, 0)
                wanted -= end - start
        joined = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        joined = condensing.cut_to(group.size, joined)
        batch = {name: each.reshape(-1, length, *each.shape[1:]) for name, each in joined.items()}
        self._owners, self._valid = np.array(owners), joined["valid"]
        return batch | {"memory": group.memory}

    def learn(self, log_prob: Any, memory: Any) -> None:
        """Takes the network's result on the last batch: [rows, T], and the memory after it."""
        self._group.memory = np.asarray(memory)
        miss = (1 - np.exp(np.minimum(np.asarray(log_prob).ravel(), 0))) * self._valid
        seen, places, counts = np.unique(self._owners, return_inverse=True, return_counts=True)
        share = np.minimum(counts / self._lengths[seen], 1)  # Of an episode, in this batch.
        self._miss[seen] += share * (np.bincount(places, miss) / counts - self._miss[seen])

    def get_state(self) -> dict[str, Any]:
        """Arrays from which `set_state` resumes."""
        rows = [{"memory": g.memory, "reading": g.reading.copy()} for g in self._groups]
        return {"miss": self._miss.copy(), "groups": rows}

    def set_state(self, state: Mapping[str, Any]) -> None:
        """Goes on from `get_state`."""
        self._miss = np.array(state["miss"])
        for group, rows in zip(self._groups, state["groups"], strict=True):
            group.memory, group.reading = np.array(rows["memory"]), np.array(rows["reading"])


def _has_frames(arrays: Arrays) -> bool:
    return "has_frame" in arrays and bool(arrays["has_frame"].any())
