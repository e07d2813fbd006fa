"""Small models of Chrome's text boxes. They know nothing of recordings or of their conversion."""

from __future__ import annotations

import itertools
import re
import string
from typing import NamedTuple

from uijax.environments.types import Action, ActionType, Element

# Arial's advances in thousandths of an em, for the characters that are not 556 wide.
_ADVANCES = {
    191: "'", 222: "ijl", 278: " !,./:;I[\\]ft", 333: "()-`r", 355: '"', 500: "Jcksvxyz",
    611: "FTZ", 667: "&ABEKPSVXY", 722: "CDHNRUw", 778: "GOQ", 833: "Mm", 944: "W", 1015: "@",
}  # fmt: skip
_ADVANCE = {character: width for width, some in _ADVANCES.items() for character in some}
_FONT_PIXELS, _PADDING = 13.333, 2
_COLUMN_PIXELS, _LINE_PIXELS = 8, 15  # Of a text area, whose font has a fixed width.
_SPIN_PIXELS, _CLEAR_PIXELS = 18, 34  # From a box's right edge to where each button starts.


def _spin(element: Element, action: Action) -> int:
    """1 for a click on the box's up arrow, -1 for its down arrow, else 0."""
    if action.x < element.left + element.width - _SPIN_PIXELS:
        return 0
    return 1 if action.y < element.center[1] else -1


class TextBox:
    """An input or a text area: its text, a caret and the other end of the selection."""

    def __init__(self, element: Element) -> None:
        self._multiline = element.tag == "textarea"
        self._read_only = "hasDatepicker" in element.classes  # As in every MiniWoB++ task.
        self.set(element.value)

    @property
    def value(self) -> str:
        """What the box holds."""
        return self._text

    def set(self, text: str) -> None:
        """Replaces the text, as a script does."""
        self._text = text
        self._caret = self._anchor = len(text)

    def enter(self, backward: bool = False) -> None:
        """Takes the focus from the Tab key."""
        if not self._multiline:
            self._anchor, self._caret = 0, len(self._text)

    def click(self, element: Element, action: Action) -> None:
        """Puts the caret at the nearest gap. A double click selects the word there."""
        clicks = 2 if action.type == ActionType.DOUBLE_CLICK else 1
        if element.tag == "input_number" and (step := _spin(element, action)):
            if re.fullmatch(r"-?[0-9]{1,9}|", self._text):
                self.set(str(int(self._text or 0) + step * clicks))
            return
        self._move(self._gap_at(element, action), action.key == "S-")
        if clicks == 2:
            self._select_word()

    def drag(self, element: Element, action: Action) -> None:
        """Extends the selection to the nearest gap."""
        self._move(self._gap_at(element, action), True)

    def _gap_at(self, element: Element, action: Action) -> int:
        start, line = 0, self._text
        if self._multiline:
            start, line = self._line_at(element, action.y)
        large = element.height >= 28 and not self._multiline  # As on the flight site.
        font, padding = (16, 8) if large else (_FONT_PIXELS, _PADDING)
        gaps = [element.left + padding]
        for character in line:
            shown = "-" if element.tag == "input_password" else character
            width = _COLUMN_PIXELS if self._multiline else _ADVANCE.get(shown, 556) * font / 1000
            gaps.append(gaps[-1] + width)
        return start + min(range(len(gaps)), key=lambda i: abs(gaps[i] - action.x))

    def _line_at(self, element: Element, y: float) -> tuple[int, str]:
        """Where the wrapped line at this height starts, and its text."""
        columns = max(1, int((element.width - 2 * _PADDING) // _COLUMN_PIXELS))
        lines = re.finditer(rf"(.{{1,{columns}}})(?: +|\n|$)|(.{{{columns}}})|\n", self._text)
        row = max(0, int((y - element.top - _PADDING) // _LINE_PIXELS))
        line = next(itertools.islice(lines, row, None), None)
        return (line.start(), line[1] or line[2] or "") if line else (len(self._text), "")

    def _select_word(self) -> None:
        for word in re.finditer(r"\w+|\W", self._text):
            if self._caret < word.end() or word.end() == len(self._text):
                self._anchor, self._caret = word.span()
                return

    def press(self, key: str) -> None:
        """Takes a character or a key's name."""
        if self._read_only:
            return
        start, end = sorted((self._caret, self._anchor))
        extend, by_word = "S-<" in key, key.startswith(("C-", "A-"))
        name = key[key.find("<") :] if len(key) > 1 and "<" in key else key
        left, right = max(self._caret - 1, 0), min(self._caret + 1, len(self._text))
        if by_word:
            left = len(re.sub(r"\w*\W*$", "", self._text[: self._caret], count=1))
            right = len(self._text) - len(re.sub(r"^\W*\w*", "", self._text[self._caret :]))
        if len(key) == 1 or (key == "<Enter>" and self._multiline):
            self._replace(start, end, "\n" if key == "<Enter>" else key)
        elif key == "C-a":
            self._anchor, self._caret = 0, len(self._text)
        elif name in ("<Backspace>", "<Delete>", "C-x") and start < end:
            self._replace(start, end, "")
        elif name == "<Backspace>":
            self._replace(left, end, "")
        elif name == "<Delete>":
            self._replace(start, right, "")
        elif name == "<ArrowLeft>":
            self._move(start if start < end and not extend else left, extend)
        elif name == "<ArrowRight>":
            self._move(end if start < end and not extend else right, extend)
        elif name in ("<Home>", "<End>"):
            self._move(0 if name == "<Home>" else len(self._text), extend)

    def _move(self, caret: int, extend: bool) -> None:
        self._caret = caret
        if not extend:
            self._anchor = caret

    def _replace(self, start: int, end: int, text: str) -> None:
        self._text = self._text[:start] + text + self._text[end:]
        self._move(start + len(text), False)


class _Part(NamedTuple):
    name: str
    least: int
    most: int
    width: int  # In pixels, with its separator.


_HOUR, _HOUR_24, _MINUTE = (
    _Part("hour", 1, 12, 27),
    _Part("hour", 0, 23, 27),
    _Part("minute", 0, 59, 15),
)
_MONTH, _DAY, _YEAR = (
    _Part("month", 1, 12, 21),
    _Part("day", 1, 31, 22),
    _Part("year", 1, 275760, 26),
)
_HALF = _Part("half", 0, 1, 20)
LOCALES = ("US", "Europe", "East Asia")
_LAYOUTS = {  # For each locale.
    "input_time": ((_HOUR, _MINUTE, _HALF), (_HOUR_24, _MINUTE), (_HALF, _HOUR, _MINUTE)),
    "input_date": ((_MONTH, _DAY, _YEAR), (_DAY, _MONTH, _YEAR), (_YEAR, _MONTH, _DAY)),
}


class SegmentBox:
    """A time or date input: parts that take digits in turn, a spin button and a clear button."""

    def __init__(self, layout: tuple[_Part, ...]) -> None:
        self._layout = layout
        self._values: dict[str, int] = {}
        self.enter()

    @property
    def value(self) -> str:
        """What the box holds. It is empty until every part is set."""
        values = self._values
        if len(values) < len(self._layout):
            return ""
        if "year" in values:
            return f"{values['year']:04}-{values['month']:02}-{values['day']:02}"
        hour = values["hour"] % 12 + 12 * values["half"] if "half" in values else values["hour"]
        return f"{hour:02}:{values['minute']:02}"

    def enter(self, backward: bool = False) -> None:
        """Takes the focus from the Tab key."""
        self._go(len(self._layout) if backward else 0)

    def click(self, element: Element, action: Action) -> None:
        """Presses a button, or goes to the part at the point."""
        x = action.x - element.left
        ends = itertools.accumulate(part.width for part in self._layout)
        part = sum(x > end for end in ends)
        if not element.focused:
            self._go(0)
        if step := _spin(element, action):
            for _ in range(2 if action.type == ActionType.DOUBLE_CLICK else 1):
                self._step(step)
        elif x >= element.width - _CLEAR_PIXELS:
            self._values.clear()
        elif part < len(self._layout):
            self._go(part)

    def drag(self, element: Element, action: Action) -> None:
        """A drag does no more than its press."""

    def press(self, key: str) -> None:
        """Takes a character or a key's name."""
        part = self._layout[self._at]
        if key in ("<Tab>", "<ArrowRight>", "S-<Tab>", "<ArrowLeft>"):
            self._go(self._at + (1 if key in ("<Tab>", "<ArrowRight>") else -1))
        elif key in ("<Backspace>", "<Delete>"):
            self._values.pop(part.name, None)
            self._digits = ""
        elif key in ("<ArrowUp>", "<ArrowDown>"):
            self._step(1 if key == "<ArrowUp>" else -1)
        elif part.name == "half":
            if key.lower() in ("a", "p"):
                self._values["half"] = int(key.lower() == "p")
        elif len(key) == 1 and key in string.digits:
            self._digit(part, key)

    def _digit(self, part: _Part, digit: str) -> None:
        length = len(str(part.most))
        self._digits = (self._digits + digit)[-length:]
        typed = int(self._digits)
        if part == _HOUR and len(self._digits) == 2:
            self._values["hour"] = min(typed, 23) % 12 or 12
        elif typed >= part.least:
            self._values[part.name] = min(typed, part.most)
        else:
            self._values.pop(part.name, None)
        if (len(self._digits) == length or typed * 10 > part.most) and part != self._layout[-1]:
            self._go(self._at + 1)

    def _step(self, step: int) -> None:
        name, least, most, _ = self._layout[self._at]
        start = self._values.get(name, most if step > 0 else least)
        self._values[name] = least + (start + step - least) % (most - least + 1)
        self._digits = ""

    def _go(self, part: int) -> None:
        self._at, self._digits = min(max(part, 0), len(self._layout) - 1), ""


def model_of(element: Element, locale: str) -> TextBox | SegmentBox:
    """A box that behaves as this element does in one of `LOCALES`."""
    layouts = _LAYOUTS.get(element.tag)
    return SegmentBox(layouts[LOCALES.index(locale)]) if layouts else TextBox(element)
