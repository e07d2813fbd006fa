"""The screen reader: from screenshots to detections.

The detector finds each element's box, tag and flags. Each box that holds a line of text is then
cropped from the screenshot, and the recogniser reads the crop.
"""

from __future__ import annotations

import dataclasses
import functools
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from PIL import Image

from uijax.agents.common.config import ReaderConfig
from uijax.agents.screen import detections, line_crops
from uijax.agents.screen.detections import Annotation, Detection
from uijax.environments import Observation
from uijax.errors import UserError
from uijax.features.layout import Box
from uijax.networks import Params, screen
from uijax.networks.screen import CELL, LEFT, RIGHT

MAX_ELEMENTS = 64  # On one screen.
_MIN_PROBABILITY = 0.4  # A peak counts as an element's end above this.
_MAX_WIDTH_ERROR = 0.6  # The log of the factor by which a right end may correct a width.
_RECOGNISER_BATCH = 4  # Rows of crops in one call.
_MAX_CACHED_TEXTS = 20_000


@dataclasses.dataclass(frozen=True)
class ScreenSpec:
    """The kind of screen that a reader is for.

    Attributes:
        height: Screenshots are padded to this height.
        width: They are padded to this width.
        shrink: The detector sees both sides divided by this. Text is read at full size.
        tags: The names for `Detection.tag`.
        flags: The fields of a `Detection` that the detector says yes or no to.
        annotate: Gives what should be read on an observation's screenshot, from its elements.
        detector_batch: The frames in one call of the detector.
    """

    height: int
    width: int
    shrink: int
    tags: Sequence[str]
    flags: Sequence[str]
    annotate: Callable[[Observation], list[Annotation]]
    detector_batch: int

    def frame(self, pixels: np.ndarray) -> np.ndarray:
        """A screenshot as the detector takes it: padded with white, and shrunk."""
        height, width = pixels.shape[:2]
        if height > self.height or width > self.width:
            raise UserError(
                f"The pixel agent reads screens of at most {self.width} x {self.height} "
                f"pixels, and this one has {width} x {height}."
            )
        padded = np.full((self.height, self.width, 3), 255, np.uint8)
        padded[:height, :width] = pixels
        return np.asarray(Image.fromarray(padded).reduce(self.shrink))

    def line_crop(self, pixels: np.ndarray, box: Box) -> np.ndarray:
        """A box's line of text. A box that was found on a shrunk frame gets a wider margin."""
        dx, dy = 2 * (self.shrink - 1), self.shrink - 1
        wider = Box(box.left - dx, box.top - dy, box.right + dx, box.bottom + dy)
        return line_crops.cut(pixels, wider)


class Networks(NamedTuple):
    """The reader's two networks. Its weights are a dictionary with the same two names."""

    detector: screen.Detector
    recogniser: screen.Recogniser


def make_networks(config: ReaderConfig, spec: ScreenSpec) -> Networks:
    """The networks that this config describes."""
    detector = screen.Detector(
        config.detector_width, tags=len(spec.tags), kinds=detections.KINDS, flags=len(spec.flags)
    )
    return Networks(detector, screen.Recogniser(config.recogniser_width, line_crops.CLASSES))


def initial_params(config: ReaderConfig, spec: ScreenSpec) -> Params:
    """Random weights from the config's seed."""
    detector, recogniser = make_networks(config, spec)
    key = jax.random.key(config.seed % 2**32)
    frames = spec.frame(np.zeros((1, 1, 3), np.uint8))[None]
    cells = np.zeros((1, 1, 2), np.int32)
    rows = np.zeros((1, line_crops.HEIGHT, line_crops.WIDTH), np.uint8)
    return {
        "detector": jax.jit(detector.init)(key, frames, cells),
        "recogniser": jax.jit(recogniser.init)(key, rows),
    }


class ScreenReader:
    """Reads screenshots with fixed weights. A crop that it has read is not read again."""

    def __init__(self, config: ReaderConfig, spec: ScreenSpec, params: Params) -> None:
        detector, recogniser = make_networks(config, spec)
        self._spec = spec
        self._detect = functools.partial(_detect, detector, params["detector"])
        self._recognise = functools.partial(_recognise, recogniser, params["recogniser"])
        self._texts: dict[bytes, str] = {}  # By the bytes of their crops.

    def __call__(self, screenshots: Sequence[np.ndarray]) -> list[list[Detection]]:
        """What is on each screenshot uint8 [height, width, 3]."""
        if not screenshots:
            return []
        frames = np.array([self._spec.frame(pixels) for pixels in screenshots])
        batch = _in_batches(self._detect, frames, self._spec.detector_batch)
        pages = [_detections(_Candidates(*row), self._spec) for row in zip(*batch, strict=True)]
        crops = [
            self._spec.line_crop(pixels, detection.box)
            for pixels, page in zip(screenshots, pages, strict=True)
            for detection in page
            if detection.has_line
        ]
        texts = iter(self._read(crops))
        for page in pages:
            for i, detection in enumerate(page):
                if detection.has_line:
                    page[i] = detection._replace(text=next(texts))
        return pages

    def _read(self, crops: Sequence[np.ndarray]) -> list[str]:
        if len(self._texts) > _MAX_CACHED_TEXTS:
            self._texts.clear()
        keys = [crop.tobytes() for crop in crops]
        new = {key: crop for key, crop in zip(keys, crops, strict=True) if key not in self._texts}
        if new:
            rows, places = line_crops.pack(list(new.values()))
            classes = _in_batches(self._recognise, rows, _RECOGNISER_BATCH)
            for key, place in zip(new, places, strict=True):
                self._texts[key] = line_crops.decode(classes[place.row, place.columns].tolist())
        return [self._texts[key] for key in keys]


class _Candidates(NamedTuple):
    """The K likeliest left ends and right ends of a frame, in its pixels. They are not paired."""

    is_left_end: Any  # [K]: whether it is likely enough to count.
    left_end: Any  # [K, 2]: x and y.
    size: Any  # [K, 2]: the width and height of the element that starts there.
    tag: Any  # [K]
    kind: Any  # [K]
    flags: Any  # [K, flags]
    is_right_end: Any  # [K]
    right_end: Any  # [K, 2]


@functools.partial(jax.jit, static_argnums=0)
def _detect(detector: screen.Detector, params: Params, frames: jax.Array) -> _Candidates:
    """The candidates of each frame, with a leading batch axis."""
    output: Any = detector.apply(params, frames, MAX_ELEMENTS)
    peaks = screen.peaks(output.ends)
    batch = jnp.arange(len(frames))[:, None]
    left_row, left_column = jnp.unstack(output.cells, axis=-1)

    right_probability, right_cells = screen.top_cells(peaks[..., RIGHT], MAX_ELEMENTS)
    row, column = jnp.unstack(right_cells, axis=-1)
    # A right end has no offset. It lies at the mean of the probability in the 3 x 3 cells around.
    padded = jnp.pad(jax.nn.sigmoid(output.ends[..., RIGHT]), ((0, 0), (1, 1), (1, 1)))
    column_before = sum(padded[batch, row + i, column] for i in range(3))
    column_after = sum(padded[batch, row + i, column + 2] for i in range(3))
    shift = (column_after - column_before) / jnp.maximum(right_probability, 1e-3)

    return _Candidates(
        is_left_end=peaks[batch, left_row, left_column, LEFT] > _MIN_PROBABILITY,
        left_end=CELL * (jnp.stack([left_column, left_row], axis=-1) + 0.5 + output.offset),
        size=jnp.exp(jnp.clip(output.log_size, 0, 6)),
        tag=output.tag.argmax(-1),
        kind=output.kind.argmax(-1),
        flags=output.flags > 0,
        is_right_end=right_probability > _MIN_PROBABILITY,
        right_end=CELL * (jnp.stack([column + shift, row], axis=-1) + 0.5),
    )


def _detections(candidates: _Candidates, spec: ScreenSpec) -> list[Detection]:
    """One for each left end, without its text, in the screenshot's pixels."""
    right_x, right_y = candidates.right_end[candidates.is_right_end].T
    found = []
    for i in np.flatnonzero(candidates.is_left_end):
        left, middle = candidates.left_end[i]
        width, height = candidates.size[i]
        # A left end gives only a rough width, so the nearest right end at its height corrects that.
        errors = np.abs(np.log(np.maximum(right_x - left, 0.1) / width))
        errors[np.abs(right_y - middle) > CELL + height / 8] = np.inf
        if len(errors) and errors.min() < _MAX_WIDTH_ERROR:
            width = right_x[errors.argmin()] - left
        edges = left, middle - height / 2, left + width, middle + height / 2
        box = Box(*(float(round(spec.shrink * edge)) for edge in edges))
        flags = dict(zip(spec.flags, candidates.flags[i].tolist(), strict=True))
        found.append(Detection(box, int(candidates.tag[i]), int(candidates.kind[i]), **flags))
    return found


@functools.partial(jax.jit, static_argnums=0)
def _recognise(recogniser: screen.Recogniser, params: Params, rows: jax.Array) -> jax.Array:
    """The best class of each column of each row."""
    logits: Any = recogniser.apply(params, rows)
    return jnp.argmax(logits, axis=-1)


def _in_batches(function: Callable[[np.ndarray], Any], items: np.ndarray, size: int) -> Any:
    """`function` of all the items, in batches of one size, so that it compiles once."""
    # Resizing repeats the first items, which fills the last batch.
    batches = np.resize(np.arange(len(items)), (math.ceil(len(items) / size), size))
    results = [function(items[indices]) for indices in batches]
    return jax.tree.map(lambda *arrays: np.concatenate(arrays)[: len(items)], *results)
