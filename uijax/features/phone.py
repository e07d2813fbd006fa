"""What the small networks read of a screen: its view tree, its pixels and the instruction.

Nothing here knows an app or a task. Words are hashed, and row 0 is padding. Shapes: N views and
W words of the instruction, each padded to one of a few sizes.
"""

from __future__ import annotations

import collections
import functools
import io
import re
from collections.abc import Sequence

import numpy as np
from PIL import Image

from uijax.environments.phone import actions
from uijax.environments.types import Action, ActionType, Element, Episode, Observation
from uijax.features import text

Arrays = dict[str, np.ndarray]

TABLE_ROWS = 4096
TAP, TYPE = 0, 1
# After those two kinds come a swipe in each direction, and the buttons.
KINDS = 2 + len(actions.DIRECTIONS) + len(actions.BUTTONS)
_VIEWS, _WORDS = (16, 24, 48, 128), (16, 32, 64)  # More are not seen.
_BAG = 12  # Hashed features of a view.
_GRID = (6, 12)  # Cells that stand in for the views of a screen that has no tree.
CORNER, COLOURS = slice(0, 2), slice(-9, None)  # Among a view's numbers.
_THIRDS = np.array([1, 3, 5]) / 6


def views(seen: Observation) -> list[tuple[Element, list[Element]]]:
    """The views that can be tapped or read, each with the passive ones that it holds."""
    found: dict[int, tuple[Element, list[Element]]] = {}
    owner: dict[int, int] = {}
    for e in seen.elements:
        passive = not (e.clickable or e.typable)
        if passive and e.parent in owner:
            owner[e.ref] = owner[e.parent]
            found[owner[e.ref]][1].append(e)
        elif e.width > 0 < e.height and (
            not passive or e.text or e.hint or e.scrollable or e.value
        ):
            found[e.ref] = e, []
            if not passive and not e.scrollable:
                owner[e.ref] = e.ref
    if not found:
        (columns, rows), (width, height) = _GRID, seen.size
        cell = width / columns, height / rows
        places = ((x * cell[0], y * cell[1]) for y in range(rows) for x in range(columns))
        return [(Element(0, 0, "cell", *place, *cell), []) for place in places]
    return list(found.values())[: _VIEWS[-1]]


def read(episode: Episode) -> Arrays:
    """The arrays of an episode's latest step.

    `views` [N, _] and `words` [W, _] are hashed features, `view_numbers` [N, _] and `word_numbers`
    [W, _] are numbers, and `last` is the kind of the previous action, or `KINDS` for none.
    """
    seen = episode.observation
    listed, asked = views(seen), set(text.words(seen.instruction))
    size = next(size for size in _VIEWS if size >= len(listed))
    bags, numbers = np.zeros((size, _BAG), np.int16), []
    on_screen: set[str] = set()
    in_boxes: set[str] = set()
    earlier: collections.Counter[tuple[int, str, str]] = collections.Counter()  # Rows of a list.
    last = episode.actions[-1] if episode.actions else None
    for bag, (view, held) in zip(bags, listed, strict=False):
        said = text.words(" ".join(f"{e.text} {e.value} {e.hint}" for e in (view, *held)))
        names = [f"<{view.tag}>", *(f"#{word}" for word in text.words(view.id)[:2]), *said]
        bag[: len(names)] = [text.word_id(name, TABLE_ROWS) for name in names[:_BAG]]
        shared = len(asked.intersection(said))
        (in_boxes if view.typable else on_screen).update(said)
        numbers.append(
            [
                *np.divide(view[3:7], seen.size * 2),
                view.clickable,
                view.scrollable,
                view.focused,
                any(e.checked for e in (view, *held)),
                shared / max(len(said), 1),
                shared == len(said) > 0,
                min(shared, 4) / 4,
                min(len(said), 8) / 8,
                min(earlier[view.parent, view.tag, view.id], 8) / 4 * any(h.text for h in held),
                bool(last and last.type == ActionType.CLICK and holds(view, last.x, last.y)),
            ]
        )
        earlier[view.parent, view.tag, view.id] += 1
    view_numbers = np.zeros((size, len(numbers[0]) + 9), np.float16)
    view_numbers[: len(listed)] = np.hstack([numbers, _colours(seen, np.array(numbers)[:, :4])])
    words, spelt = _words(seen.instruction)
    word_numbers = np.zeros((len(words), 2), np.float16)
    for row, parts in zip(word_numbers, spelt, strict=False):
        row[:] = on_screen.issuperset(parts), in_boxes.issuperset(parts)
    return {
        "views": bags,
        "view_numbers": view_numbers,
        "words": words,
        "word_numbers": word_numbers,
        "last": np.array(_kind(last) if last else KINDS, np.int32),
    }


def action(seen: Observation, kind: int, view: int, first: int, last: int) -> Action:
    """The action of a kind. A tap is on a view's middle, and typed text is a run of words."""
    if kind == TAP:
        return Action(ActionType.CLICK, *views(seen)[view][0].center)
    if kind == TYPE:
        places = actions.word_places(seen.instruction) or ((0, 0),)
        return Action(
            ActionType.TYPE_TEXT, text=seen.instruction[places[first][0] : places[last][1]]
        )
    swipes = [actions.swipe(direction, seen.size) for direction in actions.DIRECTIONS]
    return (*swipes, *actions.BUTTONS)[kind - 2]


def choice(seen: Observation, taken: Action) -> tuple[int, int, int, int] | None:
    """The arguments of `action` that come nearest to this one. None if it has no like."""
    if (kind := _kind(taken)) == TAP:
        listed = [view for view, _ in views(seen)]

        def distance(i: int) -> tuple[bool, float]:
            (x, y), inside = listed[i].center, holds(listed[i], taken.x, taken.y)
            area = listed[i].width * listed[i].height
            return not inside, area if inside else abs(x - taken.x) + abs(y - taken.y)

        return kind, min(range(len(listed)), key=distance), 0, 0
    if kind != TYPE:
        return None if kind == KINDS else (kind, 0, 0, 0)
    places = actions.word_places(seen.instruction)[: _WORDS[-1]]
    for first, (start, _) in enumerate(places):
        for last, (_, end) in enumerate(places[first : first + actions.MAX_SPAN_WORDS], first):
            if seen.instruction[start:end].casefold() == taken.text.strip().casefold():
                return kind, 0, first, last
    return None


def _kind(taken: Action) -> int:
    if taken.type == ActionType.SWIPE and taken.lift:
        way = np.subtract(taken.lift, (taken.x, taken.y))
        return 2 + int(np.argmax(np.dot(actions.DIRECTIONS, way)))
    buttons = {b.type: i for i, b in enumerate(actions.BUTTONS, 2 + len(actions.DIRECTIONS))}
    return {ActionType.CLICK: TAP, ActionType.TYPE_TEXT: TYPE, **buttons}.get(taken.type, KINDS)


def holds(view: Element, x: float, y: float) -> bool:
    """Whether a point lies in a view's box."""
    return 0 <= x - view.left <= view.width and 0 <= y - view.top <= view.height


def _colours(seen: Observation, boxes: np.ndarray) -> np.ndarray:
    """The colour at three points on each box's diagonal, as [N, 9]. Zero without a screenshot."""
    if not seen.png:
        return np.zeros((len(boxes), 9))
    return _sampled(seen.png, boxes.tobytes())


@functools.lru_cache(maxsize=2048)
def _sampled(png: bytes, places: bytes) -> np.ndarray:
    """Screens recur. `Observation.pixels` is not used, as an episode would keep them all."""
    image, boxes = Image.open(io.BytesIO(png)), np.frombuffer(places).reshape(-1, 4)
    points = (boxes[:, None, :2] + boxes[:, None, 2:] * _THIRDS[:, None]) * image.size
    x, y = np.moveaxis(points.astype(int).clip(0, np.subtract(image.size, 1)), -1, 0)
    return (
        np.asarray(image if image.mode == "RGB" else image.convert("RGB"))[y, x].reshape(-1, 9)
        / 255
        - 0.5
    )


@functools.lru_cache(maxsize=4096)
def _words(instruction: str) -> tuple[np.ndarray, Sequence[Sequence[str]]]:
    """For each word: its shape, what is on each side of it, itself and its two neighbours."""
    places = actions.word_places(instruction)[: _WORDS[-1]] or ((0, 0),)
    spelt = [instruction[start:end].casefold() for start, end in places]
    edges = [0, *(edge for place in places for edge in place), len(instruction)]
    gaps = [instruction[a:b].strip()[:3] for a, b in zip(edges[::2], edges[1::2], strict=True)]
    near = ["^", *spelt, "$"]
    bags = np.zeros((next(size for size in _WORDS if size >= len(spelt)), 6), np.int16)
    for i, word in enumerate(spelt):
        shape = re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", word))
        names = (
            f"~{shape}",
            f"[{gaps[i]}",
            f"]{gaps[i + 1]}",
            word,
            f"-{near[i]}",
            f"+{near[i + 2]}",
        )
        bags[i] = [text.word_id(name, TABLE_ROWS) for name in names]
    return bags, [text.words(word) for word in spelt]
