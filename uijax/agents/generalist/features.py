"""An episode's present step as arrays, with what has been done so far marked on them."""

from __future__ import annotations

import collections
import functools
import math
import re
import zlib
from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.generalist.embeddings import Meanings
from uijax.agents.generalist.instruction import MAX_TOKENS, Instruction
from uijax.agents.generalist.nodes import MAX_ELEMENTS, Node, Page
from uijax.environments.safety import asking, layout, naming
from uijax.environments.types import Action, ActionType, Episode, Fields, Observation, Place

NODE_SIZES, WORD_SIZES = (12, 20, 32, 48), (16, 28, 48, 88, MAX_TOKENS)  # What a step is padded to.
FEW_SIZES = (NODE_SIZES[-1], WORD_SIZES[2])  # Padded at least to these, few shapes are compiled.
TAG_ROWS = 192
_EVIDENCE = 10  # Places on a large page for text that is new, or that the instruction says.
_LONG_LIST, _KEPT_ROWS = 6, 100  # Rows of a list in which named ones are sought, and that are read.
_NAMED_NODES = 16
_STATE_BITS = np.arange(16)
_MARKS = 5  # Of each token, for the last action and for all so far.
_ASIDE = 0.25  # What a use counts for outside the clause that it was meant to serve.
_NAME, _PHRASE, _VALUE, _UNIT = 0, 1, 5, 9  # Among the channels of `pairs`.
_SCALE = 320  # Of a unit vector in int8.

Arrays = dict[str, np.ndarray]


class Step(NamedTuple):
    """A whole page. Node 0 stands for the page itself, so the arrays have one more row than it.

    tags     int16 [N, 2]      The role and the tag, hashed. 0 is padding.
    numbers  float [N, 62]     States, place, looks, rank, history, and exactness of the name.
    boxes    float32 [N, 4]    Left, top, right and bottom, in pixels.
    groups   int16 [N, 3]      Equal for nodes of one unit, of one section, or of one kind.
    pairs    float [N, W, 20]  How it matches each token: see `Reader._pairs`.
    names    int8 [N, 256]     The vectors of its name, and half each of its markup and the text
                               before it. The page has those of the last three targets' names.
    takes_text  bool [N]
    marks    float [W, 30]     A token's shape, what was done with it, and what the page has of it.
    context  float [48]        The last action, its effect, and the screen.
    """

    page: Page
    arrays: Arrays
    state: int  # Equal for steps that look the same.
    named: Sequence[int] = ()  # The rows of the controls of the records that the instruction names.


class Reader:
    """Featurizes the steps of one episode as it grows. It must be given every step."""

    def __init__(
        self, meanings: Meanings, said: str, fields: Fields, places: Sequence[Place] | None = None
    ) -> None:
        self.instruction, self._meanings = Instruction(said, fields, meanings, places), meanings
        self._marks = np.zeros((len(self.instruction.tokens), 2 * _MARKS), np.float32)
        self._clause = np.ones(len(self._marks), bool)
        self._acted = collections.Counter[Hashable]()
        self._last: Step | None = None
        self._target: Hashable = None
        self._last_names = ["", "", ""]
        self._steps = 0

    def intend(self, clause: Sequence[bool] | np.ndarray) -> None:
        """Takes the tokens that the coming action is meant to serve, or none to keep the last."""
        if len(clause):
            self._clause = np.array(clause[: len(self._marks)])

    def __call__(self, episode: Episode) -> Step:
        if self._last and self._steps == len(episode.actions):
            return self._last
        seen, action = episode.observation, next(reversed(episode.actions), None)
        if action and self._last:
            self._note(action, self._last, bool(seen.error))
        page, named = _page_of(seen)
        earlier = self._last.page.nodes if self._last else page.nodes
        arrays = self._arrays(seen, page.nodes, earlier, action, len(episode.actions))
        looks = ((n.name, n.value, n.element.checked, n.element.states >> 2) for n in page.nodes)
        self._last, self._steps = (
            Step(page, arrays, hash(tuple(looks)), named),
            len(episode.actions),
        )
        return self._last

    def _note(self, action: Action, step: Step, was_refused: bool) -> None:
        """Marks the tokens that an action has used: typed, named, or said of its target's unit."""
        marks, found = self._marks, step.page.nodes_of(action.ref)
        last = marks[:, _MARKS:]
        last[:], self._target = 0, None
        if found:
            node = step.page.nodes[found[0]]
            self._target = identity(node)
            self._last_names = [node.name or node.markup, *self._last_names[:2]]
        if was_refused:
            return
        for start, end in self.instruction.spans_of(action.text) if action.text else ():
            last[start : end + 1, 0] = 1
        if found:
            self._acted[self._target] += 1
            last[:, 1:4] = step.arrays["pairs"][found[0] + 1][:, [_NAME, _PHRASE, _UNIT]]
        last[:, 4] = self._clause
        last *= np.where(self._clause, 1, _ASIDE)[:, None]
        marks[:, :_MARKS] += last

    def _arrays(
        self,
        seen: Observation,
        nodes: Sequence[Node],
        earlier: Sequence[Node],
        action: Action | None,
        steps: int,
    ) -> Arrays:
        elements = [node.element for node in nodes]
        pairs, facts, own, names = self._pairs(nodes)
        bits = np.array([(e.states, e.flags) for e in elements], int).reshape(-1, 2)
        states, flags = bits[:, :1] >> _STATE_BITS & 1, bits[:, 1:] >> _STATE_BITS[:7] & 1
        places = np.array([e[3:7] for e in elements], np.float32).reshape(-1, 4).clip(-9e3, 9e3)
        boxes = np.concatenate([places[:, :2], places[:, :2] + places[:, 2:]], 1)
        middles = places[:, :2] + places[:, 2:] / 2
        before = {(node.element.tag, node.name): 0 for node in earlier}
        values = {identity(node): (node.value, node.element.checked) for node in earlier}
        rows = []
        for node, e in zip(nodes, elements, strict=True):
            key = identity(node)
            now = node.value, e.checked
            rows.append(
                (
                    *(node.is_control, node.takes_text, bool(node.value), bool(node.name)),
                    *((e.tag, node.name) not in before, values.get(key, now) != now),
                    *(min(self._acted[key], 3) / 2, key == self._target),
                    *(node.rank == 0, node.rank == node.alike - 1, 1 / (1 + node.rank)),
                    *(1 / node.alike, 1 / node.twins, min(len(node.name), 60) / 30),
                    *(e.scroll_top > 0, e.scroll_top < e.scroll_range - 1),
                    *_colour(e.bg_color),
                    *_colour(e.fg_color),
                )
            )
        described = np.array(rows, np.float32).reshape(-1, 24)
        cursor = np.array(seen.cursor or (-99, -99), np.float32)
        geometry = [
            np.clip(middles / seen.size - 0.5, -2, 2),
            np.log1p(places[:, 2:]) / 2 - 1.5,
            np.tanh((middles - cursor) / 30),
            ((boxes[:, :2] <= cursor) & (cursor < boxes[:, 2:])).all(1, keepdims=True),
            np.linspace(-1, 1, len(nodes))[:, None],
        ]
        numbers = np.concatenate(
            [described, states, flags, facts, *geometry, _extremes(nodes, own)], 1
        )

        is_control, is_new, is_covered = described[:, 0], described[:, 4], states[:, 1]
        is_ticked = np.maximum(states[:, 5], flags[:, 3])
        phrases = pairs[..., _PHRASE]
        offered = [phrases * is_control[:, None], phrases, phrases * is_ticked[:, None]]
        has = [each.max(0, initial=0) for each in (*offered, pairs[..., _VALUE])]
        marks = np.concatenate([self.instruction.shapes, np.tanh(self._marks / 2) * 2], 1)
        context = np.zeros(48, np.float32)
        context[min(action.type, ActionType.INVALID) if action else ActionType.INVALID] = 1
        shares = [each.sum() / max(len(nodes), 1) for each in (is_new, is_covered)]
        context[36:] = (
            *(bool(seen.error), steps == 0, math.log1p(steps) / 2, seen.button_down),
            *(*shares, is_new.any(), described[:, 5].any(), len(nodes) < len(earlier)),
            *(math.log1p(len(nodes)) / 4, math.log(seen.size[0]) - 6, bool(action and action.key)),
        )
        arrays = {
            "tags": np.array([(_row(e.role), _row(f"<{e.tag}")) for e in elements]).reshape(-1, 2),
            "numbers": numbers,
            "boxes": boxes,
            "groups": np.array(
                [(hash(n.unit), hash(n.section), n.kind) for n in nodes], np.int64
            ).reshape(-1, 3),
            "pairs": pairs,
            "names": names,
            "takes_text": described[:, 1] > 0,
        }
        arrays = {
            name: np.concatenate([np.zeros((1, *array.shape[1:]), array.dtype), array])
            for name, array in arrays.items()
        }
        arrays["tags"][0], arrays["boxes"][0] = 1, np.tile(seen.cursor or (0, 0), 2)
        recent = np.array([self._meanings.text(name).mean for name in self._last_names])
        arrays["names"][:1] = _names(recent, *np.arange(3)[:, None])
        return arrays | {"marks": np.concatenate([marks, np.stack(has, 1)], 1), "context": context}

    def _pairs(self, nodes: Sequence[Node]) -> tuple[np.ndarray, ...]:
        """Each node's matches [N, W, 20], its name's `Matches.facts`, its number and `names`."""
        instruction, strings = self.instruction, {"": 0}
        places = np.array(
            [[strings.setdefault(each, len(strings)) for each in node[3:9]] for node in nodes], int
        ).reshape(-1, 6)
        name, markup, value, before, after, heading = places.T
        texts = [self._meanings.text(string) for string in strings]
        words, phrase, likeness, facts = instruction.match(list(strings), texts)

        def within(matches: np.ndarray, ranges: Sequence[tuple[int, int]]) -> np.ndarray:
            sums = np.concatenate([np.zeros((1, matches.shape[1]), np.float32), matches.cumsum(0)])
            starts, ends = np.array(ranges, int).reshape(-1, 2).T
            return np.minimum(sums[ends] - sums[starts], 1)

        choices = np.zeros(phrase[name].shape, np.float32)
        for i, node in enumerate(nodes):
            for choice in node.element.choices.split("\n") if node.element.choices else ():
                if found := instruction.phrase(self._meanings.text(choice).joined):
                    choices[i] += found[0]
        numbers = np.array([text.number for text in texts])
        own = np.where(np.isnan(numbers[value]), numbers[name], numbers[value])
        ending = np.array([text.last_number for text in texts])[name, None]
        units, sections = [node.unit for node in nodes], [node.section for node in nodes]
        ranks = np.array([node.rank + 1 if node.alike > 1 else -9 for node in nodes])
        channels = [
            *(words[name], phrase[name], likeness[name], words[markup], likeness[markup]),
            *(phrase[value], words[before], likeness[before], phrase[after]),
            *(within(phrase[name], units), within(words[name], units)),
            *(within(phrase[name], sections), np.minimum(choices, 1)),
            *(own[:, None] <= instruction.numbers, own[:, None] >= instruction.numbers),
            *(ranks[:, None] == instruction.numbers, words[heading], words[value]),
            *(ending <= instruction.numbers, ending >= instruction.numbers),
        ]
        names = _names(np.array([text.mean for text in texts]), name, markup, before)
        pairs = np.stack(channels, -1, dtype=np.float32)
        # Words inside a value are no command, so they match no button that is not all of it.
        buttons = np.array([layout.is_button(node.element) for node in nodes], bool)
        for run in instruction.data:
            is_part = buttons & (phrase[name][:, run].min(1) < 1)
            pairs[is_part, run.start : run.stop, :_VALUE] = 0
        return pairs, facts[name], own, names

    def padded(self, step: Step, kept: np.ndarray, least: tuple[int, int] = (0, 0)) -> Arrays:
        """The network's input for some rows of a step, with N and W at `least`. It also has these.

        words     int8 [W, 128]
        segments  uint8 [W]   From 1. 0 is padding.
        """
        arrays, instruction = step.arrays, self.instruction
        rows = next(size for size in NODE_SIZES if size >= max(len(kept), least[0]))
        words = next(size for size in WORD_SIZES if size >= max(len(instruction.tokens), least[1]))
        rows = max(rows, NODE_SIZES[max(WORD_SIZES.index(words) - 1, 0)])  # Fewer to compile.
        return {
            "tags": _pad(arrays["tags"][kept], np.int16, rows),
            "numbers": _pad(arrays["numbers"][kept], np.float16, rows),
            "boxes": _pad(arrays["boxes"][kept], np.float32, rows),
            "groups": _pad(arrays["groups"][kept] % 32749, np.int16, rows),
            "pairs": _pad(arrays["pairs"][kept] * 255, np.uint8, rows, words),
            "takes_text": _pad(arrays["takes_text"][kept], bool, rows),
            "names": _pad(arrays["names"][kept], np.int8, rows),
            "words": _pad(_quantised(instruction.vectors), np.int8, words),
            "segments": _pad(instruction.segments + 1, np.uint8, words),
            "marks": _pad(arrays["marks"], np.float16, words),
            "context": arrays["context"].astype(np.float16),
        }


def _page_of(seen: Observation) -> tuple[Page, list[int]]:
    """The page, and on a user's site the rows of the nodes of the records that are named.

    A page that is too long to read loses other records from the ends of its lists.
    """
    if not seen.brief:
        return Page(seen.elements), []
    tree = layout.of(seen)
    records = naming.named_rows(tree, asking.of(seen), _LONG_LIST)
    elements = seen.elements
    if len(elements) > MAX_ELEMENTS:
        others = (row for rows in tree.long_lists(_KEPT_ROWS) for row in rows[_KEPT_ROWS:])
        dropped = {e.ref for row in others if row not in records for e in tree.within(row)}
        elements = tuple(e for e in elements if e.ref not in dropped)
    page = Page(elements)
    inside = (e for row in records for e in tree.within(row))
    rows = dict.fromkeys(n + 1 for e in inside if e.leaf for n in page.nodes_of(e.ref))
    return page, list(rows)[:_NAMED_NODES]


def blank() -> Arrays:
    """The network's input for no page and no instruction."""
    rows, words = NODE_SIZES[0], WORD_SIZES[0]
    shapes = {"numbers": (rows, 62), "boxes": (rows, 4), "groups": (rows, 3)}
    shapes |= {"names": (rows, 256), "words": (words, 128), "marks": (words, 30)}
    others = {"pairs": (rows, words, 20), "segments": (words,), "context": (48,)}
    arrays = {name: np.zeros(shape, np.float32) for name, shape in (shapes | others).items()}
    return arrays | {"takes_text": np.zeros(rows, bool), "tags": np.zeros((rows, 2), np.int16)}


def keep(step: Step, scores: np.ndarray, needed: Collection[int] = ()) -> np.ndarray:
    """The rows that the network gets: the likeliest targets by `scores` [N], and some evidence."""
    most, numbers = NODE_SIZES[-1], step.arrays["numbers"]
    if len(scores) <= most:
        return np.arange(len(scores))
    ranked = scores.copy()
    ranked[list(step.named)] += 1e3
    ranked[[0, *needed]] = np.inf
    best = np.argsort(-ranked, kind="stable")[: most - _EVIDENCE]
    said = step.arrays["pairs"][..., _PHRASE].max(1) + step.arrays["pairs"][..., _NAME].max(1)
    telling = said + numbers[:, 4] + numbers[:, 24] / 2 - numbers[:, 25] + np.tanh(scores / 9) / 9
    telling[best] = -np.inf
    return np.sort(np.concatenate([best, np.argsort(-telling, kind="stable")[:_EVIDENCE]]))


def identity(node: Node) -> Hashable:
    """What stays the same of a node when its page is loaded again."""
    return node.element.tag, node.name, node.rank if node.twins > 1 else 0


def _quantised(vectors: np.ndarray) -> np.ndarray:
    return np.clip(vectors * _SCALE, -127, 127).astype(np.int8)


def _names(vectors: np.ndarray, whole: np.ndarray, *halves: np.ndarray) -> np.ndarray:
    """Some rows of `vectors`, followed by the first halves of others."""
    vectors = _quantised(vectors)
    return np.concatenate([vectors[whole], *(vectors[rows, :64] for rows in halves)], 1)


def _pad(array: np.ndarray, dtype: type, *sizes: int) -> np.ndarray:
    padded: np.ndarray = np.zeros((*sizes, *array.shape[len(sizes) :]), dtype)
    padded[tuple(map(slice, array.shape))] = array
    return padded


@functools.lru_cache(1024)
def _row(name: str) -> int:
    return 2 + zlib.crc32(name.encode()) % (TAG_ROWS - 2)


@functools.lru_cache(4096)
def _colour(css: str) -> tuple[float, ...]:
    """Red, green and blue about their middles, and opacity."""
    parts = [float(each) for each in re.findall(r"[\d.]+", css)] if css.startswith("rgb") else []
    *colour, opacity = [*parts, 1.0][:4] if len(parts) > 2 else (0, 0, 0, 0)
    return *((each / 128 - 1) * opacity for each in colour), opacity


def _extremes(nodes: Sequence[Node], numbers: np.ndarray) -> np.ndarray:
    """Whether a node has the least or the greatest number of its kind, and whether its unit has."""
    found, kinds = np.zeros((len(nodes), 4), np.float32), collections.defaultdict(list)
    for i in np.flatnonzero(~np.isnan(numbers)).tolist():
        kinds[nodes[i].kind].append(i)
    for alike in (each for each in kinds.values() if len(each) > 1):
        found[alike, 0] = numbers[alike] == numbers[alike].min()
        found[alike, 1] = numbers[alike] == numbers[alike].max()
    sums = np.concatenate([np.zeros((1, 2)), found[:, :2].cumsum(0)])
    starts, ends = np.array([node.unit for node in nodes], int).reshape(-1, 2).T
    found[:, 2:] = np.minimum(sums[ends] - sums[starts], 1)
    return found
