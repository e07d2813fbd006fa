"""From screenshots to what is on them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from PIL import Image

from uijax.agents.common.config import ReaderConfig
from uijax.agents.screen import detections, line_crops
from uijax.agents.screen.detections import Sight
from uijax.agents.screen.labels import Labelled
from uijax.environments import Observation
from uijax.errors import UserError
from uijax.networks import Params, screen
from uijax.networks.screen import CELL

MOST = 64  # Elements on a screen.
_SURE = 0.4  # The chance from which a peak counts.
_ROWS = 4  # Of strips, in one call.
_KEPT_TEXTS = 20_000


class Screens(NamedTuple):
    """The kind of screen that a reader is for.

    Attributes:
        frame: The height and width to which a screenshot is padded.
        shrink: The detector sees the frame's sides divided by this. Text is read at full size.
        tags: The names for `Sight.tag`.
        flags: The members of a `Sight` that the detector says yes or no to.
        labels: Gives what should be read on an observation's screenshot, from its elements.
        at_once: Frames in one call of the detector.
    """

    frame: tuple[int, int]
    shrink: int
    tags: Sequence[str]
    flags: Sequence[str]
    labels: Callable[[Observation], list[Labelled]]
    at_once: int

    def framed(self, pixels: np.ndarray) -> np.ndarray:
        """A screenshot, padded with white and shrunk, as the detector takes it."""
        height, width = pixels.shape[:2]
        if height > self.frame[0] or width > self.frame[1]:
            raise UserError(
                f"The pixel agent reads screens of at most {self.frame[1]} x {self.frame[0]} "
                f"pixels, and this one has {width} x {height}."
            )
        frame = np.full((*self.frame, 3), 255, np.uint8)
        frame[:height, :width] = pixels
        return np.asarray(Image.fromarray(frame).reduce(self.shrink))

    def strip(self, pixels: np.ndarray, box: Any) -> np.ndarray:
        """A box's line of text. A box that was found on a shrunk frame gets a wider margin."""
        edges: Any = np.add(box, (self.shrink - 1) * np.array([-2, -1, 2, 1]))
        return line_crops.cut(pixels, edges)


class Networks(NamedTuple):
    """The reader. Its weights are under the same two names."""

    detector: screen.Detector
    recogniser: screen.Recogniser


def make_networks(config: ReaderConfig, screens: Screens) -> Networks:
    """The reader that this config describes."""
    sizes = len(screens.tags), detections.KINDS, len(screens.flags)
    recogniser = screen.Recogniser(config.recogniser_width, 1 + len(line_crops.ALPHABET))
    return Networks(screen.Detector(config.detector_width, *sizes), recogniser)


def initial_params(config: ReaderConfig, screens: Screens) -> Params:
    """Random weights from the config's seed."""
    detector, recogniser = make_networks(config, screens)
    key = jax.random.key(config.seed % 2**32)
    frames = screens.framed(np.zeros((1, 1, 3), np.uint8))[None]
    cells = np.zeros((1, 1, 2), np.int32)
    rows = np.zeros((1, line_crops.HEIGHT, line_crops.WIDTH), np.uint8)
    return {
        "detector": jax.jit(detector.init)(key, frames, cells),
        "recogniser": jax.jit(recogniser.init)(key, rows),
    }


@functools.partial(jax.jit, static_argnums=0)
def _detect(detector: screen.Detector, params: Any, frames: jax.Array) -> dict[str, jax.Array]:
    found: Any = detector.apply(params, frames, MOST)
    ends, cells, described = found
    chances = screen.peaks(ends)
    right_chance, best = jax.lax.top_k(jax.lax.collapse(chances[..., 1], 1), MOST)
    row, column = jnp.divmod(best, ends.shape[2])
    batch = jnp.arange(len(frames))[:, None]
    # A right end lies between cells as its chance is shared among them.
    spread = jnp.pad(jax.nn.sigmoid(ends[..., 1]), ((0, 0), (1, 1), (1, 1)))
    before, after = (sum(spread[batch, row + i, column + j] for i in range(3)) for j in (0, 2))
    shift = (after - before) / jnp.maximum(right_chance, 1e-3)
    return {
        "sure": chances[batch, cells[..., 0], cells[..., 1], 0] > _SURE,
        "start": CELL * (cells[..., ::-1] + 0.5 + described.offset),
        "size": jnp.exp(jnp.clip(described.log_size, 0, 6)),
        "tag": described.tag.argmax(-1),
        "kind": described.kind.argmax(-1),
        "flags": described.flags > 0,
        "end": CELL * (jnp.stack([column + shift, row], -1) + 0.5),
        "is_end": right_chance > _SURE,
    }


@functools.partial(jax.jit, static_argnums=0)
def _recognise(recogniser: screen.Recogniser, params: Any, rows: jax.Array) -> jax.Array:
    return jnp.argmax(recogniser.apply(params, rows), -1)  # type: ignore[arg-type]


def _in_calls(function: Any, items: np.ndarray, size: int) -> Any:
    """`function` of all the items, in batches of one size, so that it compiles once."""
    rows = np.resize(np.arange(len(items)), (-(-len(items) // size), size))
    results = [function(items[each]) for each in rows]
    return jax.tree.map(lambda *each: np.concatenate(each)[: len(items)], *results)


class Reader:
    """Reads screenshots with fixed weights. A strip of text that it has read is not read again."""

    def __init__(self, config: ReaderConfig, screens: Screens, params: Params) -> None:
        self._screens, (detector, recogniser) = screens, make_networks(config, screens)
        self._detect = functools.partial(_detect, detector, params["detector"])
        self._recognise = functools.partial(_recognise, recogniser, params["recogniser"])
        self._texts: dict[bytes, str] = {}

    def __call__(self, screens: Sequence[np.ndarray]) -> list[list[Sight]]:
        """What is on each screenshot uint8 [height, width, 3]."""
        if not screens:
            return []
        kind = self._screens
        found = _in_calls(self._detect, np.array(list(map(kind.framed, screens))), kind.at_once)
        pages = [_sights({k: v[i] for k, v in found.items()}, kind) for i in range(len(screens))]
        lines = [
            kind.strip(pixels, sight.box)
            for pixels, page in zip(screens, pages, strict=True)
            for sight in page
            if sight.has_line
        ]
        texts = iter(self._read(lines))
        return [[s._replace(text=next(texts)) if s.has_line else s for s in page] for page in pages]

    def _read(self, lines: Sequence[np.ndarray]) -> list[str]:
        if len(self._texts) > _KEPT_TEXTS:
            self._texts.clear()
        keys = [line.tobytes() for line in lines]
        if new := {k: line for k, line in zip(keys, lines, strict=True) if k not in self._texts}:
            rows, places = line_crops.pack(list(new.values()))
            classes = _in_calls(self._recognise, rows, _ROWS)
            for key, place in zip(new, places, strict=True):
                self._texts[key] = line_crops.decode(classes[place].tolist())
        return [self._texts[key] for key in keys]


def _sights(found: dict[str, np.ndarray], screens: Screens) -> list[Sight]:
    """An element's width is only roughly known from its left end, so a right end settles it."""
    page, ends = [], found["end"][found["is_end"]]
    for i in np.flatnonzero(found["sure"]):
        (left, middle), (width, height) = found["start"][i], found["size"][i]
        gaps = np.abs(np.log(np.maximum(ends[:, 0] - left, 0.1) / width))
        gaps[np.abs(ends[:, 1] - middle) > CELL + height / 8] = np.inf
        if len(gaps) and gaps.min() < 0.6:
            width = ends[gaps.argmin(), 0] - left
        edges = left, middle - height / 2, left + width, middle + height / 2
        box: Any = tuple(float(round(screens.shrink * edge)) for edge in edges)
        tag, kind = int(found["tag"][i]), int(found["kind"][i])
        flags = dict(zip(screens.flags, found["flags"][i].tolist(), strict=True))
        page.append(Sight(box, tag, kind, **flags))
    return page
