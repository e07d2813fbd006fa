"""Trains the screen reader on screenshots that the DOM or the view tree annotates.

The loss and the update come first, then the trainer, and then the making of a batch.
"""

from __future__ import annotations

import abc
import collections
import dataclasses
import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

import chex
import jax
import jax.numpy as jnp
import numpy as np
import optax

from uijax import agents
from uijax.agents.common import optimizers
from uijax.agents.common.config import ReaderConfig
from uijax.agents.screen import line_crops, reader
from uijax.agents.screen.detections import Annotation
from uijax.agents.screen.reader import MAX_ELEMENTS, ScreenSpec
from uijax.environments import Action, Env, Episode, Observation
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy, with_mistakes
from uijax.features.layout import Box
from uijax.networks import Params
from uijax.networks.screen import CELL
from uijax.training import mesh
from uijax.training.state import TrainState

Metrics = dict[str, jax.Array]
C = TypeVar("C", bound=ReaderConfig)

_MAX_SCREENSHOTS = 50_000  # The trainer keeps the latest.
_ROWS_PER_FRAME = 2  # A batch has this many rows of text-line crops for each of its frames.
_CROPS_PER_ROW = 6  # This many are drawn. Those that do not fit are dropped.
_MAX_CHARACTERS = 64  # In one row of crops.
_BOX_JITTER = 0.8  # Pixels of noise on each edge of a box that text is cropped from.
_WARMUP_UPDATES = 100
_MAX_GRADIENT_NORM = 5.0
_MIN_MUON_OUTPUTS = 8  # A narrower kernel is an output layer's, and has Adam.


class DetectorTargets(NamedTuple):
    """The labels for a frame's `DetectorOutput`, padded to K elements. A batch adds an axis B."""

    ends: np.ndarray  # [H / 4, W / 4, 2]: each end is shared bilinearly among four cells.
    cells: np.ndarray  # [K, 2]: the cell to describe each element from.
    offset: np.ndarray  # [K, 2]
    log_size: np.ndarray  # [K, 2]
    tag: np.ndarray  # [K]
    kind: np.ndarray  # [K]
    flags: np.ndarray  # [K, flags]
    present: np.ndarray  # [K]: false for padding.


class Batch(NamedTuple):
    """B frames for the detector, and R rows of their text-line crops for the recogniser."""

    frames: np.ndarray  # uint8 [B, H, W, 3]
    targets: DetectorTargets
    crop_rows: np.ndarray  # uint8 [R, line_crops.HEIGHT, line_crops.WIDTH]
    characters: np.ndarray  # [R, 64]: the classes of each row's text, padded with blanks.


def loss(params: Params, batch: Batch, *, network: reader.Networks) -> tuple[jax.Array, Metrics]:
    """The detector's losses for each element, plus the recogniser's CTC loss for each character."""
    targets = batch.targets
    output: Any = network.detector.apply(params["detector"], batch.frames, targets.cells)
    chex.assert_equal_shape([output.ends, targets.ends])
    chex.assert_equal_shape([output.offset, targets.offset, output.log_size, targets.log_size])
    chex.assert_equal_shape([output.flags, targets.flags])
    chex.assert_shape([targets.tag, targets.kind, targets.present], targets.cells.shape[:2])
    elements = jnp.maximum(targets.present.sum(), 1)

    def mean(per_element: Any) -> Any:
        return (per_element * targets.present).sum() / elements

    offset_error = _smooth_l1(output.offset, targets.offset, delta=0.2)
    size_error = _smooth_l1(output.log_size, targets.log_size, delta=0.1)
    cross_entropy = optax.softmax_cross_entropy_with_integer_labels
    binary_cross_entropy = optax.sigmoid_binary_cross_entropy

    logits: Any = network.recogniser.apply(params["recogniser"], batch.crop_rows)
    chex.assert_shape(batch.characters, (len(logits), _MAX_CHARACTERS))
    is_padding = batch.characters == line_crops.BLANK
    ctc = optax.ctc_loss(
        logits,
        logit_paddings=jnp.zeros(logits.shape[:2]),
        labels=batch.characters,
        label_paddings=is_padding.astype(jnp.float32),
        blank_id=line_crops.BLANK,
    )

    terms = {
        "reading/box": 2 * mean(offset_error + size_error),
        "reading/tag": mean(cross_entropy(output.tag, targets.tag)) / 2,
        "reading/kind": mean(cross_entropy(output.kind, targets.kind)) / 2,
        "reading/flags": mean(binary_cross_entropy(output.flags, targets.flags).sum(-1)),
        "reading/ends": binary_cross_entropy(output.ends, targets.ends).sum() / elements,
        "reading/text": ctc.sum() / jnp.maximum((~is_padding).sum(), 1),
    }
    return sum(terms.values(), jnp.zeros(())), terms


def _smooth_l1(prediction: jax.Array, target: np.ndarray, delta: float) -> Any:
    """The Huber loss, scaled to a slope of 1 and summed over the last axis."""
    return optax.huber_loss(prediction, target, delta=delta).sum(-1) / delta


def update(
    state: TrainState[Params],
    batch: Batch,
    *,
    network: reader.Networks,
    optimizer: optax.GradientTransformation,
) -> tuple[TrainState[Params], Metrics]:
    """Takes one gradient step on both networks."""
    gradients, metrics = jax.grad(loss, has_aux=True)(state.params, batch, network=network)
    return state.apply_gradients(gradients, optimizer), metrics


def make_optimizer(
    config: ReaderConfig, steps: int, weight_decay: float
) -> optax.GradientTransformation:
    """Muon for the hidden kernels and Adam for the rest.

    The learning rate warms up, and falls over the second half of `steps` environment steps.
    """
    updates = max(steps / config.reading_steps_per_update, 1)

    def rate(update: Any) -> jax.Array:
        rising = (update + 1) / _WARMUP_UPDATES
        falling = 2 - 2 * update / updates
        return config.reading_rate * jnp.clip(jnp.minimum(rising, falling), 0.01, 1)

    def matrix_axes(path: Any, leaf: jax.Array) -> optax.contrib.MuonDimensionNumbers | None:
        if path[-1].key != "kernel" or leaf.shape[-1] < _MIN_MUON_OUTPUTS:
            return None
        last = leaf.ndim - 1
        return optax.contrib.MuonDimensionNumbers(tuple(range(last)), output_axis=last)

    muon = optimizers.muon(
        rate, weight_decay, functools.partial(jax.tree.map_with_path, matrix_axes)
    )
    return optax.chain(optax.clip_by_global_norm(_MAX_GRADIENT_NORM), muon)


class Screenshot(NamedTuple):
    """A screenshot to train on. It is kept compressed."""

    observation: Observation
    annotations: Sequence[Annotation]


class Trainer(agents.Trainer[C, Params]):
    """The scripted oracle plays, and the reader learns from each distinct screenshot on the way.

    A subclass chooses the episodes. The screenshots are not saved, so a resumed run gathers new
    ones.

    Args:
        run: The run.
        params: The reader's first weights.
        spec: The kind of screen.
        steps: The learning rate is scheduled for this many environment steps.
        weight_decay: The decoupled weight decay of the hidden kernels.
        mistakes: The share of random actions among the oracle's.
    """

    def __init__(
        self,
        run: agents.RunContext[C],
        params: Params,
        *,
        spec: ScreenSpec,
        steps: int,
        weight_decay: float,
        mistakes: float,
    ) -> None:
        config = run.config
        optimizer = make_optimizer(config, steps, weight_decay)
        super().__init__(run, TrainState.create(params, optimizer))
        self._spec = spec
        self._oracle = with_mistakes(OraclePolicy(), mistakes, config.action_set)
        self._batch_size = math.lcm(config.reading_batch, jax.device_count())
        network = reader.make_networks(config, spec)
        self._update = mesh.shard_update(
            functools.partial(update, network=network, optimizer=optimizer), self._batch_size
        )
        self._screenshots: collections.deque[Screenshot] = collections.deque(
            maxlen=_MAX_SCREENSHOTS
        )
        self._png_hashes: set[int] = set()
        self._steps_taken = 0  # Since the latest report of progress.

    @abc.abstractmethod
    def play(self, env: Env, policy: Policy) -> Iterator[list[Episode]]:
        """Plays the training episodes with this policy, and yields as `runner.run` does."""

    def train(self, env: Env) -> Iterator[agents.Progress]:
        run = self.run
        metrics: Metrics = {}
        for _ in self.play(env, self._keep_and_act):
            steps = self._steps_taken
            self._steps_taken = 0
            due = range(run.updates, int((run.steps + steps) / run.config.reading_steps_per_update))
            for number in due:
                self.state, metrics = self._update(self.state, self._draw_batch(number))
            yield agents.Progress(steps=steps, updates=len(due), metrics=metrics)

    def _keep_and_act(self, episodes: Sequence[Episode], /) -> list[Action]:
        for episode in episodes:
            observation = episode.observation
            if hash(observation.png) not in self._png_hashes:
                self._png_hashes.add(hash(observation.png))
                only_png = Observation("", (), (), observation.size, observation.png)
                self._screenshots.append(Screenshot(only_png, self._spec.annotate(observation)))
        self._steps_taken = len(episodes)
        return list(self._oracle(episodes))

    def _draw_batch(self, update_number: int) -> Batch:
        rng = np.random.default_rng([self.run.config.seed % 2**32, update_number])
        indices = rng.integers(len(self._screenshots), size=self._batch_size)
        return make_batch([self._screenshots[i] for i in indices], self._spec, rng)


def make_batch(
    screenshots: Sequence[Screenshot], spec: ScreenSpec, rng: np.random.Generator
) -> Batch:
    """The inputs and labels of both networks for these screenshots."""
    frames, targets = [], []
    lines = []  # Each legible line of text, with the pixels that it lies on.
    for screenshot in screenshots:
        # An observation caches its decoded pixels, so they are taken from a copy.
        pixels = dataclasses.replace(screenshot.observation).pixels
        assert pixels is not None
        frames.append(spec.frame(pixels))
        targets.append(detector_targets(screenshot.annotations, spec, rng))
        lines += [(pixels, each.detection) for each in screenshot.annotations if each.legible]

    row_count = _ROWS_PER_FRAME * len(screenshots)
    crops, texts = [], []
    for i in rng.permutation(len(lines))[: _CROPS_PER_ROW * row_count]:
        pixels, detection = lines[i]
        jitter = rng.normal(0, spec.shrink**0.5 * _BOX_JITTER, size=4)
        crops.append(spec.line_crop(pixels, Box(*np.add(detection.box, jitter))))
        texts.append(detection.text)
    crop_rows, characters = _recogniser_rows(crops, texts, row_count)
    stacked = jax.tree.map(lambda *arrays: np.stack(arrays), *targets)
    return Batch(np.stack(frames), stacked, crop_rows, characters)


def detector_targets(
    annotations: Sequence[Annotation], spec: ScreenSpec, rng: np.random.Generator
) -> DetectorTargets:
    """The detector's labels for one screenshot.

    Each element is described from one of the four cells around its left end, which is drawn by
    their shares of that end.
    """
    detections = [each.detection for each in annotations[:MAX_ELEMENTS]]
    boxes = np.array([each.box for each in detections], np.float32).reshape(-1, 4) / spec.shrink
    left, top, right, bottom = boxes.T
    middle = (top + bottom) / 2
    # Each is a row and a column of the grid. The middle of a cell is at whole numbers.
    left_ends = np.stack([middle, left], axis=-1) / CELL - 0.5
    right_ends = np.stack([middle, right], axis=-1) / CELL - 0.5
    grid = np.array([spec.height, spec.width]) // (spec.shrink * CELL)
    heat_maps = [_heat_map(left_ends, grid), _heat_map(right_ends, grid)]
    cells = np.floor(left_ends + rng.random(left_ends.shape)).clip(0, grid - 1)
    flags = [[getattr(each, name) for name in spec.flags] for each in detections]

    def padded(values: Any, dtype: Any, *shape: int) -> np.ndarray:
        array = np.zeros((MAX_ELEMENTS, *shape), dtype)
        array[: len(detections)] = np.reshape(values, (-1, *shape))
        return array

    return DetectorTargets(
        ends=np.stack(heat_maps, axis=-1, dtype=np.float32),
        cells=padded(cells, np.int32, 2),
        offset=padded((left_ends - cells)[:, ::-1], np.float32, 2),  # As x and y.
        log_size=padded(np.log(np.stack([right - left, bottom - top], axis=-1)), np.float32, 2),
        tag=padded([each.tag for each in detections], np.int32),
        kind=padded([each.kind for each in detections], np.int32),
        flags=padded(flags, bool, len(spec.flags)),
        present=np.arange(MAX_ELEMENTS) < len(detections),
    )


def _heat_map(points: np.ndarray, grid: np.ndarray) -> np.ndarray:
    """Shares each of the points [K, 2] bilinearly among its four cells, as [rows, columns]."""
    shares = []
    for positions, size in zip(points.T, grid, strict=True):
        distances = np.abs(np.arange(size) - positions.clip(0, size - 1)[:, None])
        shares.append(np.maximum(1 - distances, 0))
    row_shares, column_shares = shares
    return np.asarray(np.minimum(row_shares.T @ column_shares, 1))


def _recogniser_rows(
    crops: Sequence[np.ndarray], texts: Sequence[str], count: int
) -> tuple[np.ndarray, np.ndarray]:
    """A batch's `crop_rows` and `characters`. A row with too much text is left blank."""
    packed, places = line_crops.pack(crops)
    classes: list[list[int]] = [[] for _ in packed]
    for text, place in zip(texts, places, strict=True):
        classes[place.row] += line_crops.encode(text)
    rows = np.zeros((count, line_crops.HEIGHT, line_crops.WIDTH), np.uint8)
    characters = np.full((count, _MAX_CHARACTERS), line_crops.BLANK, np.int32)
    for i, row_classes in enumerate(classes[:count]):
        if len(row_classes) <= _MAX_CHARACTERS:
            rows[i] = packed[i]
            characters[i, : len(row_classes)] = row_classes
    return rows, characters
