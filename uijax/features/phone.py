"""What the small networks read of a phone's screen, and the actions that they choose among.

They read its view tree, its pixels and the instruction. Nothing here knows an app or a task. A bag
is a few hashed features whose embeddings are summed, and row 0 of their table is padding. Shapes:
N views and W words of the instruction, each padded to one of a few sizes.
"""

from __future__ import annotations

import collections
import functools
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from uijax.environments.phone import actions
from uijax.environments.types import Action, ActionType, Element, Episode, Observation
from uijax.features import text

Arrays = dict[str, np.ndarray]

TABLE_ROWS = 4096

# The kinds of action: a tap, typing, a swipe in each direction, and each button.
TAP, TYPE = 0, 1
_FIRST_SWIPE = 2
_FIRST_BUTTON = _FIRST_SWIPE + len(actions.DIRECTIONS)
KINDS = _FIRST_BUTTON + len(actions.BUTTONS)
_KIND_OF_TYPE = {ActionType.CLICK: TAP, ActionType.TYPE_TEXT: TYPE} | {
    button.type: kind for kind, button in enumerate(actions.BUTTONS, _FIRST_BUTTON)
}

# The sizes that N and W are padded to. Views and words past the largest are not seen.
_VIEW_BUCKETS = (16, 24, 48, 128)
_WORD_BUCKETS = (16, 32, 64)
_VIEW_BAG = 12  # At most this many hashed features describe a view.
_GRID_COLUMNS, _GRID_ROWS = 6, 12  # Cells stand in for the views of a screen that has no tree.
_COLOUR_POINTS = np.array([1, 3, 5]) / 6  # Where on a view's diagonal its colours are sampled.
_COLOUR_NUMBERS = 3 * len(_COLOUR_POINTS)


class View(NamedTuple):
    """An element that can be tapped or read, with the passive elements inside it."""

    element: Element
    children: list[Element]


class Choice(NamedTuple):
    """An action, as the actor's heads give it. Its kind says which other fields count."""

    kind: int
    view: int = 0  # For a tap, an index into `views`.
    first: int = 0  # For typing, the first word of the instruction to type,
    last: int = 0  # and the last.


class _ViewNumbers(NamedTuple):
    """The columns of `view_numbers`, which the view's colours follow. Each is about 0 to 1."""

    left: float  # The box is in shares of the screen's size.
    top: float
    width: float
    height: float
    clickable: bool
    scrollable: bool
    focused: bool
    checked: bool
    matched_share: float  # Of its words, those that the instruction has too.
    all_words_match: bool
    matched_words: float
    word_count: float
    position_in_list: float
    was_just_tapped: bool


class _WordBag(NamedTuple):
    """The hashed features of a word of the instruction. A prefix tells each from the others."""

    shape: str  # With a run of letters as `a`, and a run of digits as `0`.
    marks_before: str
    marks_after: str
    word: str
    previous_word: str
    next_word: str


def _columns(first: str, last: str) -> slice:
    return slice(_ViewNumbers._fields.index(first), _ViewNumbers._fields.index(last) + 1)


# Parts of `view_numbers`.
CORNER = _columns("left", "top")
COLOURS = slice(len(_ViewNumbers._fields), None)
_BOX = _columns("left", "height")


def views(seen: Observation) -> list[View]:
    """The views of a screen. One without a view tree gets a grid of cells."""
    found: dict[int, View] = {}
    owners: dict[int, View] = {}  # By ref, the view that takes an element's passive children.
    for element in seen.elements:
        is_passive = not (element.clickable or element.typable)
        if is_passive and element.parent in owners:
            owners[element.ref] = owners[element.parent]
            owners[element.ref].children.append(element)
            continue
        has_area = element.width > 0 and element.height > 0
        has_content = element.text or element.hint or element.value or element.scrollable
        if has_area and (has_content or not is_passive):
            found[element.ref] = View(element, [])
            if not is_passive and not element.scrollable:
                owners[element.ref] = found[element.ref]
    return list(found.values())[: _VIEW_BUCKETS[-1]] or _grid(seen.size)


def read(episode: Episode) -> Arrays:
    """The arrays of an episode's latest step.

    Returns:
        views: int16 [N, _], the bag of each view's tag, id and words.
        view_numbers: float16 [N, _], each view's `_ViewNumbers` and then its colours.
        words: int16 [W, _], each word's `_WordBag`.
        word_numbers: float16 [W, 2], whether a word is on the screen, and whether in a text box.
        last: int32 [], the kind of the previous action, or `KINDS` for none.
    """
    seen = episode.observation
    last_action = episode.actions[-1] if episode.actions else None
    listed = views(seen)
    view_words = [_words_of(view) for view in listed]
    size = _bucket(len(listed), _VIEW_BUCKETS)

    view_bags = np.zeros((size, _VIEW_BAG), np.int16)
    for i, (element, _) in enumerate(listed):
        id_words = [f"#{word}" for word in text.words(element.id)[:2]]
        bag = [f"<{element.tag}>", *id_words, *view_words[i]][:_VIEW_BAG]
        view_bags[i, : len(bag)] = [text.word_id(feature, TABLE_ROWS) for feature in bag]

    numbers = np.array(_view_numbers(seen, listed, view_words, last_action))
    view_numbers = np.zeros((size, numbers.shape[1] + _COLOUR_NUMBERS), np.float16)
    view_numbers[: len(listed)] = np.hstack([numbers, _colours(seen.png, numbers[:, _BOX])])

    on_screen: set[str] = set()
    in_boxes: set[str] = set()
    for view, words in zip(listed, view_words, strict=True):
        if view.element.typable:
            in_boxes.update(words)
        else:
            on_screen.update(words)
    word_bags, word_parts = _instruction_words(seen.instruction)
    word_numbers = np.zeros((len(word_bags), 2), np.float16)
    for i, parts in enumerate(word_parts):
        word_numbers[i] = on_screen.issuperset(parts), in_boxes.issuperset(parts)

    return {
        "views": view_bags,
        "view_numbers": view_numbers,
        "words": word_bags,
        "word_numbers": word_numbers,
        "last": np.array(_kind(last_action) if last_action else KINDS, np.int32),
    }


def action(seen: Observation, kind: int, view: int, first: int, last: int) -> Action:
    """The action of a `Choice`. A tap is on a view's middle, and typed text is a run of words."""
    if kind == TAP:
        return Action(ActionType.CLICK, *views(seen)[view].element.center)
    if kind == TYPE:
        places = actions.word_places(seen.instruction) or ((0, 0),)
        start, _ = places[first]
        _, end = places[last]
        return Action(ActionType.TYPE_TEXT, text=seen.instruction[start:end])
    if kind < _FIRST_BUTTON:
        return actions.swipe(actions.DIRECTIONS[kind - _FIRST_SWIPE], seen.size)
    return actions.BUTTONS[kind - _FIRST_BUTTON]


def choice(seen: Observation, taken: Action) -> Choice | None:
    """The choice whose action comes nearest to this one, or None if the actor has none like it."""
    kind = _kind(taken)
    if kind == TAP:
        return Choice(TAP, view=_tapped_view(seen, taken.x, taken.y))
    if kind == TYPE:
        return _typing_choice(seen.instruction, taken.text)
    return None if kind == KINDS else Choice(kind)


def holds(view: Element, x: float, y: float) -> bool:
    """Whether a point lies in a view's box."""
    return 0 <= x - view.left <= view.width and 0 <= y - view.top <= view.height


def _grid(screen_size: tuple[int, int]) -> list[View]:
    width, height = screen_size[0] / _GRID_COLUMNS, screen_size[1] / _GRID_ROWS
    return [
        View(Element(0, 0, "cell", column * width, row * height, width, height), [])
        for row in range(_GRID_ROWS)
        for column in range(_GRID_COLUMNS)
    ]


def _bucket(count: int, buckets: Sequence[int]) -> int:
    return next(size for size in buckets if size >= count)


def _words_of(view: View) -> tuple[str, ...]:
    elements = (view.element, *view.children)
    return text.words(" ".join(f"{e.text} {e.value} {e.hint}" for e in elements))


def _view_numbers(
    seen: Observation,
    listed: Sequence[View],
    view_words: Sequence[Sequence[str]],
    last_action: Action | None,
) -> list[_ViewNumbers]:
    screen_width, screen_height = seen.size
    instruction_words = set(text.words(seen.instruction))
    tap = last_action if last_action and last_action.type == ActionType.CLICK else None
    list_lengths: collections.Counter[tuple[int, str, str]] = collections.Counter()
    numbers = []
    for (element, children), words in zip(listed, view_words, strict=True):
        matched = len(instruction_words.intersection(words))
        # The rows of a list are alike, share a parent, and have their text in their children.
        list_key = element.parent, element.tag, element.id
        position = list_lengths[list_key] if any(child.text for child in children) else 0
        list_lengths[list_key] += 1
        numbers.append(
            _ViewNumbers(
                left=element.left / screen_width,
                top=element.top / screen_height,
                width=element.width / screen_width,
                height=element.height / screen_height,
                clickable=element.clickable,
                scrollable=element.scrollable,
                focused=element.focused,
                checked=element.checked or any(child.checked for child in children),
                matched_share=matched / max(len(words), 1),
                all_words_match=matched > 0 and matched == len(words),
                matched_words=min(matched, 4) / 4,
                word_count=min(len(words), 8) / 8,
                position_in_list=min(position, 8) / 4,
                was_just_tapped=tap is not None and holds(element, tap.x, tap.y),
            )
        )
    return numbers


def _colours(png: bytes | None, boxes: np.ndarray) -> np.ndarray:
    """The colours on each box's diagonal, as [N, 9] from -0.5 to 0.5. Zero without a screenshot."""
    if not png:
        return np.zeros((len(boxes), _COLOUR_NUMBERS))
    return _cached_colours(png, boxes.tobytes())


@functools.lru_cache(maxsize=2048)
def _cached_colours(png: bytes, box_bytes: bytes) -> np.ndarray:
    """Screens recur. `Observation.pixels` is not used, as an episode would keep them all."""
    image = Image.open(io.BytesIO(png))
    pixels = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    corners, sizes = np.split(np.frombuffer(box_bytes).reshape(-1, 1, 4), 2, axis=-1)
    points = (corners + sizes * _COLOUR_POINTS[:, None]) * image.size  # [N, points, 2]
    points = points.astype(int).clip(0, np.subtract(image.size, 1))
    x, y = np.moveaxis(points, -1, 0)
    return pixels[y, x].reshape(-1, _COLOUR_NUMBERS) / 255 - 0.5


@functools.lru_cache(maxsize=4096)
def _instruction_words(instruction: str) -> tuple[np.ndarray, Sequence[Sequence[str]]]:
    """The bags [W, _] of an instruction's words, and each word's runs of letters and digits."""
    places = actions.word_places(instruction)[: _WORD_BUCKETS[-1]] or ((0, 0),)
    words = [instruction[start:end].casefold() for start, end in places]
    # Gap i is before word i, and the last gap is after the last word.
    gap_starts = [0, *(end for _, end in places)]
    gap_ends = [*(start for start, _ in places), len(instruction)]
    gaps = [instruction[a:b].strip()[:3] for a, b in zip(gap_starts, gap_ends, strict=True)]
    previous_words, next_words = ["^", *words[:-1]], [*words[1:], "$"]
    bags = np.zeros((_bucket(len(words), _WORD_BUCKETS), len(_WordBag._fields)), np.int16)
    for i, word in enumerate(words):
        shape = re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", word))
        bag = _WordBag(
            shape=f"~{shape}",
            marks_before=f"[{gaps[i]}",
            marks_after=f"]{gaps[i + 1]}",
            word=word,
            previous_word=f"-{previous_words[i]}",
            next_word=f"+{next_words[i]}",
        )
        bags[i] = [text.word_id(feature, TABLE_ROWS) for feature in bag]
    return bags, [text.words(word) for word in words]


def _kind(taken: Action) -> int:
    """The kind of an action, or `KINDS` if it has none. A swipe takes the nearest direction."""
    if taken.type == ActionType.SWIPE and taken.lift:
        movement = np.subtract(taken.lift, (taken.x, taken.y))
        return _FIRST_SWIPE + int(np.argmax(np.dot(actions.DIRECTIONS, movement)))
    return _KIND_OF_TYPE.get(taken.type, KINDS)


def _tapped_view(seen: Observation, x: float, y: float) -> int:
    """The index of the smallest view that holds a point, or else of the nearest."""
    elements = [view.element for view in views(seen)]
    areas = {i: e.width * e.height for i, e in enumerate(elements) if holds(e, x, y)}
    if areas:
        return min(areas, key=lambda i: areas[i])
    centers = np.array([element.center for element in elements])
    return int(np.abs(centers - (x, y)).sum(axis=1).argmin())


def _typing_choice(instruction: str, typed: str) -> Choice | None:
    """Types the first run of the instruction's words that is this text, if there is one."""
    wanted = typed.strip().casefold()
    places = actions.word_places(instruction)[: _WORD_BUCKETS[-1]]
    for first, (start, _) in enumerate(places):
        for last, (_, end) in enumerate(places[first : first + actions.MAX_SPAN_WORDS], first):
            if instruction[start:end].casefold() == wanted:
                return Choice(TYPE, first=first, last=last)
    return None
