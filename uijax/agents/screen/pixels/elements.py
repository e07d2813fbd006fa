"""A web page's elements as annotations for the screen reader, and detections as elements again."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

import numpy as np

from uijax.agents.screen import detections, line_crops
from uijax.agents.screen.detections import Annotation, Detection
from uijax.agents.screen.reader import ScreenSpec
from uijax.environments.types import Element, Fields, Flag, Observation
from uijax.features import layout

TAGS = tuple(
    """div span t a p li td th h3 label img button select option textarea input_text input_password
    input_number input_date input_time input_checkbox input_radio canvas circle rect polygon path
    line text""".split()
)

_SHOWS_VALUE = frozenset({"input_text", "input_number", "input_search", "input_email", "select"})
_MAX_LINE_HEIGHT = 19  # Higher ink counts as one line only if its text is short.
_SHORT_TEXT = 16  # Characters.
_MIN_CHARACTER_WIDTH = 3.5  # A text with fewer pixels for each character is cut off.

# Two detections are of one element if they are closer than this, in pixels plus these penalties.
_MAX_DISTANCE = 75
_OTHER_KIND_PENALTY = 15
_OTHER_TEXT_PENALTY = 55
_ROW_TOLERANCE = 5  # The middles of a row's elements lie within this many pixels of height.
_BODY_REF = 1

_QUOTATION_OR_WORD = re.compile(r'"([^"]+)"|([^\s",()]*[^\s",().:;?!])')


def annotate(observation: Observation) -> list[Annotation]:
    """What the DOM says can be seen on the screenshot. Only training reads this.

    That is each leaf that is mostly in view and not covered, with the box of its ink.
    """
    assert observation.pixels is not None
    nodes = layout.nodes(observation.elements, observation.size)
    in_view = [(node.element, node.box) for node in nodes if not node.hidden]
    in_view += [(e, layout.box_of(e)) for e in observation.elements if e.in_instruction]
    found = []
    for e, box in in_view:
        is_leaf = e.leaf or e.tag == "select"
        is_covered = e.covered and not (e.svg or e.in_instruction)
        share_in_view = box.height / max(e.height, 1e-3)
        least_share = min(0.6, 20 / max(e.height, 1))  # Of a tall element, 20 pixels are enough.
        if not is_leaf or is_covered or share_in_view < least_share:
            continue
        ink = detections.ink_box(observation.pixels, box)
        if ink:
            found.append(_annotation(e, ink, share_in_view))
    return found


def _annotation(e: Element, ink: layout.Box, share_in_view: float) -> Annotation:
    text = _shown_text(e)
    is_short = len(text) <= _SHORT_TEXT and e.tag != "textarea"
    is_one_line = bool(text) and (ink.height <= _MAX_LINE_HEIGHT or is_short)
    has_line = is_one_line or e.tag in _SHOWS_VALUE or e.tag == "input_password"
    name_without_numbers = re.sub(r"\d+", "", f"{e.tag} {e.classes or e.id}")
    detection = Detection(
        box=ink,
        tag=TAGS.index(e.tag) if e.tag in TAGS else 0,
        kind=detections.kind_of(name_without_numbers),
        focused=e.focused,
        checked=e.checked,
        svg=e.svg,
        in_instruction=e.in_instruction,
        has_line=has_line,
        text=text if has_line else "",
    )
    is_whole = share_in_view > 0.9 and _MIN_CHARACTER_WIDTH * len(text) <= ink.width + 4
    return Annotation(detection, legible=has_line and is_whole)


def _shown_text(e: Element) -> str:
    if e.tag == "input_password":
        return "*" * len(e.value)
    text = (e.value or e.hint) if e.tag in _SHOWS_VALUE else e.text
    return " ".join(text.split())


SPEC = ScreenSpec(
    height=216,
    width=160,
    shrink=1,
    tags=TAGS,
    flags=("focused", "checked", "svg", "in_instruction", "has_line"),
    annotate=annotate,
    detector_batch=2,
)


def fields(instruction: str) -> Fields:
    """The instruction's quotations, numbers and names, which stand in for the task's fields.

    Each has the last plain word before it as its key.
    """
    found = []
    key = ""
    for i, (quotation, word) in enumerate(_QUOTATION_OR_WORD.findall(instruction)):
        if word.isalpha() and (word.islower() or i == 0):
            key = word.lower()
        else:
            found.append((key, quotation or word))
    return tuple(found)


class Tracker:
    """Makes elements of an episode's detections, so that each keeps its ref from step to step."""

    def __init__(self) -> None:
        self._previous: dict[int, Detection] = {}  # By ref.
        self._last_ref = _BODY_REF

    def __call__(self, found: Sequence[Detection], pixels: np.ndarray) -> tuple[Element, ...]:
        """A body that holds rows, and rows that hold the detected elements, in reading order."""
        refs = self._assign_refs(found)
        self._previous = dict(zip(refs, found, strict=True))
        height, width = pixels.shape[:2]
        elements = [Element(_BODY_REF, 0, "body", left=0, top=0, width=width, height=height)]
        for number, row in enumerate(_rows(found)):
            row_ref = -1 - number
            box = detections.enclosing([found[i].box for i in row])
            elements.append(
                Element(row_ref, _BODY_REF, "row", box.left, box.top, box.width, box.height)
            )
            elements += [_element(found[i], refs[i], row_ref, pixels) for i in row]
        return tuple(elements)

    def _assign_refs(self, found: Sequence[Detection]) -> list[int]:
        """Pairs detections with those of the last step: unchanged ones first, then by distance."""
        refs: dict[int, int] = {}  # By the index of the detection.
        unpaired = dict(self._previous)
        ref_if_unchanged = {detection: ref for ref, detection in unpaired.items()}
        for i, detection in enumerate(found):
            ref = ref_if_unchanged.get(detection, 0)
            if ref in unpaired:
                refs[i] = ref
                del unpaired[ref]

        pairs = [
            (_distance(detection, previous), i, ref)
            for i, detection in enumerate(found)
            if i not in refs
            for ref, previous in unpaired.items()
        ]
        for distance, i, ref in sorted(pairs):
            if distance >= _MAX_DISTANCE:
                break
            if i not in refs and ref in unpaired:
                refs[i] = ref
                del unpaired[ref]
        for i in range(len(found)):
            if i not in refs:
                self._last_ref += 1
                refs[i] = self._last_ref
        return [refs[i] for i in range(len(found))]


def _distance(a: Detection, b: Detection) -> float:
    penalty = 0
    if a.kind != b.kind:
        penalty += _OTHER_KIND_PENALTY
    if a.text != b.text:
        penalty += _OTHER_TEXT_PENALTY
    return math.hypot(a.box.left - b.box.left, a.box.top - b.box.top) + penalty


def _rows(found: Sequence[Detection]) -> list[list[int]]:
    """Groups the indices of detections whose middles lie at about one height, from the top left."""
    middles = [(each.box.top + each.box.bottom) / 2 for each in found]
    rows: list[list[int]] = []
    row_middle = -math.inf
    for i in sorted(range(len(found)), key=lambda i: middles[i]):
        if middles[i] > row_middle + _ROW_TOLERANCE:
            rows.append([])
            row_middle = middles[i]
        rows[-1].append(i)
    return [sorted(row, key=lambda i: found[i].box.left) for row in rows]


def _element(detection: Detection, ref: int, parent: int, pixels: np.ndarray) -> Element:
    flags = Flag.LEAF
    if detection.focused:
        flags |= Flag.FOCUSED
    if detection.checked:
        flags |= Flag.CHECKED
    if detection.svg:
        flags |= Flag.SVG
    if detection.in_instruction:
        flags |= Flag.IN_INSTRUCTION
    tag = TAGS[detection.tag]
    has_value = tag.startswith(("input", "textarea", "select"))
    return Element(
        ref=ref,
        parent=parent,
        tag=tag,
        left=detection.box.left,
        top=detection.box.top,
        width=detection.box.width,
        height=detection.box.height,
        flags=flags,
        text="" if has_value else detection.text,
        value=detection.text if has_value else "",
        classes=f"k{detection.kind}",
        bg_color=_colour(detection, pixels),
    )


def _colour(detection: Detection, pixels: np.ndarray) -> str:
    """A drawing's darkest colour, or the median one of another element without text."""
    left, top, right, bottom = (max(round(edge), 0) for edge in detection.box)
    colours = pixels[top:bottom, left:right].reshape(-1, 3)
    if not len(colours) or (detection.has_line and not detection.svg):
        return ""
    if detection.svg:
        colours = colours[colours.min(-1) <= int(colours.min()) + 40]
    red, green, blue = line_crops.median_colour(colours).tolist()
    return f"rgb({red}, {green}, {blue})"
