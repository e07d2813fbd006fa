"""Teaches the reader from screenshots that the DOM or the view tree labels."""

from __future__ import annotations

import collections
import dataclasses
import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from uijax.agents.common.config import ReaderConfig
from uijax.agents.screen import line_crops, reading
from uijax.agents.screen.labels import Labelled
from uijax.agents.screen.reading import Screens
from uijax.environments import Observation
from uijax.features import padding
from uijax.networks import Params
from uijax.networks.screen import CELL
from uijax.training import mesh
from uijax.training.state import TrainState

_KEPT = 50_000  # Frames.
_LETTERS = 64  # In a row of strips.
_ROWS = 2  # Of strips, for each frame of a batch.
_JITTER = 0.8  # Pixels, on each edge of a box that text is cut from.
_WARMUP = 100  # Updates.


class Frame(NamedTuple):
    """A screenshot and its labels."""

    seen: Observation
    elements: Sequence[Labelled]


def targets(
    elements: Sequence[Labelled], screens: Screens, rng: np.random.Generator
) -> dict[str, np.ndarray]:
    """The detector's labels.

    An end is shared bilinearly among the four cells around it, in `ends` [H / 4, W / 4, 2]. The
    cell from which an element is described is drawn by its left end's shares.
    """
    grid = np.array(screens.frame) // (screens.shrink * CELL)
    shown = [each.sight for each in elements[: reading.MOST]]
    boxes = np.array([sight.box for sight in shown], np.float32).reshape(-1, 4) / screens.shrink
    flags = [[getattr(sight, name) for name in screens.flags] for sight in shown]
    middles = (boxes[:, 1] + boxes[:, 3]) / 2
    points = [np.stack([middles, boxes[:, side]], -1) / CELL - 0.5 for side in (0, 2)]
    ends = []
    for point in points:
        rows, columns = (
            np.maximum(1 - abs(np.arange(n) - point[:, [i]].clip(0, n - 1)), 0)
            for i, n in enumerate(grid)
        )
        ends.append(np.minimum(rows.T @ columns, 1))
    cells = np.floor(points[0] + rng.random(points[0].shape)).clip(0, grid - 1)
    each = {
        "cells": cells.astype(np.int32),
        "offset": (points[0] - cells)[:, ::-1].astype(np.float32),
        "log_size": np.log(boxes[:, 2:] - boxes[:, :2]),
        "tag": np.array([sight.tag for sight in shown], np.int32),
        "kind": np.array([sight.kind for sight in shown], np.int32),
        "flags": np.array(flags, bool).reshape(-1, len(screens.flags)),
        "present": np.ones(len(shown), bool),
    }
    padded = {
        k: padding.stack_padded([v], (1, reading.MOST, *v.shape[1:]))[0] for k, v in each.items()
    }
    return padded | {"ends": np.stack(ends, -1, dtype=np.float32)}


def loss(networks: reading.Networks, params: Params, batch: Any) -> tuple[jax.Array, Any]:
    """The detector's losses for each element, and the recogniser's CTC loss for each letter."""
    found: Any = networks.detector.apply(params["detector"], batch["frames"], batch["cells"])
    ends, _, said = found
    present = batch["present"]
    count = jnp.maximum(present.sum(), 1)
    each = {
        "box": 2 * optax.huber_loss(said.offset, batch["offset"], delta=0.2).sum(-1) / 0.2
        + 2 * optax.huber_loss(said.log_size, batch["log_size"], delta=0.1).sum(-1) / 0.1,
        "tag": optax.softmax_cross_entropy_with_integer_labels(said.tag, batch["tag"]) / 2,
        "kind": optax.softmax_cross_entropy_with_integer_labels(said.kind, batch["kind"]) / 2,
        "flags": optax.sigmoid_binary_cross_entropy(said.flags, batch["flags"]).sum(-1),
    }
    terms = {name: (term * present).sum() / count for name, term in each.items()}
    terms["ends"] = optax.sigmoid_binary_cross_entropy(ends, batch["ends"]).sum() / count
    logits: Any = networks.recogniser.apply(params["recogniser"], batch["strips"])
    letters = batch["letters"]
    ctc = optax.ctc_loss(logits, jnp.zeros(logits.shape[:2]), letters, 1.0 * (letters == 0))
    terms["text"] = ctc.sum() / jnp.maximum((letters > 0).sum(), 1)
    return sum(terms.values(), jnp.zeros(())), {f"reading/{k}": v for k, v in terms.items()}


def _optimizer(config: ReaderConfig, steps: int, decay: float) -> optax.GradientTransformation:
    """Muon for the hidden kernels and AdamW for the rest. The rate falls over the second half."""
    updates = steps / config.reading_steps_per_update

    def rate(update: jax.Array) -> jax.Array:
        share = jnp.minimum((update + 1) / _WARMUP, 2 - 2 * update / max(updates, 1))
        return config.reading_rate * jnp.clip(share, 0.01, 1)

    def axes(path: Any, leaf: jax.Array) -> Any:
        if path[-1].key != "kernel" or leaf.shape[-1] < 8:
            return None
        return optax.contrib.MuonDimensionNumbers(tuple(range(leaf.ndim - 1)), leaf.ndim - 1)

    muon = optax.contrib.muon(
        rate,
        ns_steps=4,
        weight_decay=decay,
        consistent_rms=0.2,
        muon_weight_dimension_numbers=functools.partial(jax.tree.map_with_path, axes),
    )
    return optax.chain(optax.clip_by_global_norm(5.0), muon)


class Lessons:
    """Keeps the distinct frames that it is shown, and updates the reader on them.

    The rate is scheduled for `steps` environment steps, and `decay` is the weight decay.

    Attributes:
        state: The reader's weights and optimiser.
    """

    def __init__(
        self, config: ReaderConfig, screens: Screens, params: Params, steps: int, decay: float
    ) -> None:
        self._screens, optimizer = screens, _optimizer(config, steps, decay)
        self.state = TrainState.create(params, optimizer)
        self._config, self._rows = config, math.lcm(config.reading_batch, jax.device_count())
        self._frames: collections.deque[Frame] = collections.deque(maxlen=_KEPT)
        self._known: set[int] = set()
        networks = reading.make_networks(config, screens)
        gradient = jax.grad(functools.partial(loss, networks), has_aux=True)

        def update(state: TrainState[Params], batch: Any) -> Any:
            gradients, metrics = gradient(state.params, batch)
            steps, opt_state = optimizer.update(gradients, state.opt_state, state.params)
            params = optax.apply_updates(state.params, steps)
            return TrainState(params, opt_state, state.updates + 1), metrics

        self._update = mesh.shard_update(update, self._rows)

    def __len__(self) -> int:
        return len(self._frames)

    def add(self, seen: Observation) -> None:
        """Labels a step's screenshot, unless it has been shown before."""
        if (key := hash(seen.png)) not in self._known:
            self._known.add(key)
            small = Observation("", (), (), seen.size, seen.png)
            self._frames.append(Frame(small, self._screens.labels(seen)))

    def learn(self, update: int) -> dict[str, Any]:
        """Makes one update, and gives its losses."""
        rng = np.random.default_rng([self._config.seed % 2**32, update])
        drawn = [self._frames[i] for i in rng.integers(len(self), size=self._rows)]
        # Decoded from a copy, as an observation would keep its pixels.
        screens: list[Any] = [dataclasses.replace(frame.seen).pixels for frame in drawn]
        batch = padding.stack([targets(frame.elements, self._screens, rng) for frame in drawn])
        batch["frames"] = np.array(list(map(self._screens.framed, screens)))
        batch |= _lines(self._screens, screens, drawn, _ROWS * self._rows, rng)
        self.state, metrics = self._update(self.state, batch)
        return dict(metrics)


def _lines(
    kind: Screens,
    screens: Sequence[np.ndarray],
    frames: Sequence[Frame],
    count: int,
    rng: np.random.Generator,
) -> dict[str, np.ndarray]:
    """`count` rows of the frames' lines of text, cut a little off, and each row's letters."""
    lines = [
        (pixels, each.sight)
        for pixels, frame in zip(screens, frames, strict=True)
        for each in frame.elements
        if each.legible
    ]
    chosen = [lines[i] for i in rng.permutation(len(lines))[: 6 * count]]
    boxes: list[Any] = [
        sight.box + rng.normal(0, kind.shrink**0.5 * _JITTER, 4) for _, sight in chosen
    ]
    rows, places = line_crops.pack(
        [kind.strip(p, box) for (p, _), box in zip(chosen, boxes, strict=True)]
    )
    said: list[list[int]] = [[] for _ in rows]
    for (_, sight), (row, _) in zip(chosen, places, strict=True):
        said[row] += line_crops.encode(sight.text)
    batch: dict[str, np.ndarray] = {
        "strips": np.zeros((count, line_crops.HEIGHT, line_crops.WIDTH), np.uint8),
        "letters": np.zeros((count, _LETTERS), np.int32),
    }
    for i, letters in enumerate(said[:count]):
        if len(letters) <= _LETTERS:
            batch["strips"][i], batch["letters"][i, : len(letters)] = rows[i], letters
    return batch
