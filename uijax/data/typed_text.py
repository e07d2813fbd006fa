"""What each key of an episode left in its text box.

Mostly the next page shows that. A password is masked there, and a box may be gone, so the keys are
also played on a model of the box. Where neither tells, the text is unknown, and is never guessed.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from uijax.data.importers.miniwob.text_boxes import TextBox
from uijax.environments import Action, ActionType, Element, Episode, Observation
from uijax.environments.safety.secrets import STAND_IN

A = ActionType
TYPING = (A.KEY, A.TYPE_TEXT)
TABS = ("<Tab>", "S-<Tab>")
CARET_KEYS = frozenset(
    {"C-a", "C-c"}
    | {
        f"{held}<{name}>"
        for held in ("", "S-", "C-", "C-S-")
        for name in ("ArrowLeft", "ArrowRight", "Home", "End")
    }
)
_LEAVE_TEXT = CARET_KEYS | {*TABS, "<Enter>", "<Escape>", "<ArrowUp>", "<ArrowDown>"}
_PLACE_CARET = ("<Home>", "<End>", "C-a")
_LEAVE_CARET = (A.NOOP, A.MOVE, A.HOVER, A.WHEEL_UP, A.WHEEL_DOWN)


class Edit(NamedTuple):
    """A key or a text that went to a box. A text that cannot be known is None."""

    box: Element
    before: str | None
    after: str | None

    def changes(self, action: Action) -> bool:
        """Whether the action that it stands for may have changed the text."""
        if self.before is None or self.after is None:
            return action.key not in _LEAVE_TEXT
        return self.before != self.after


def edits(episode: Episode, passwords: Mapping[int, str]) -> dict[int, Edit]:
    """By the action's index. `passwords` has what a password box held after one, if it was read."""
    boxes: dict[int, _Box] = {}
    found = {}

    def follow(element: Element) -> _Box:
        box = boxes.setdefault(element.ref, _Box(element))
        box.compare(element)
        return box

    for t, action in enumerate(episode.actions):
        seen, after = (step.observation for step in episode.steps[t : t + 2])
        action = action.spelt_out(seen.fields)
        focused, then_focused = focused_box(seen), focused_box(after)
        if focused and action.type in TYPING:
            box = follow(focused)
            before = box.text
            box.take(action)
            if now := next((e for e in after.elements if e.ref == focused.ref), None):
                box.compare(now, passwords.get(t))
            found[t] = Edit(focused, before, box.text)
        is_same_box = focused and then_focused and focused.ref == then_focused.ref
        if not then_focused or (is_same_box and action.type in (*TYPING, *_LEAVE_CARET)):
            continue
        if action.type == A.FILL and not episode.steps[t + 1].ignored:
            follow(then_focused).fill(action.text)
        else:
            follow(then_focused).enter(by_tab=action.key in TABS)
    return found


def focused_box(seen: Observation) -> Element | None:
    """The text box that has the focus."""
    return next((e for e in seen.elements if e.focused and e.typable), None)


def is_plain(box: Element) -> bool:
    """Whether it is an input or a text area, and no rich editor."""
    return box.tag == "textarea" or box.tag.startswith("input_")


class _Box:
    """A model of a box that knows when it has lost track of the text or of the caret."""

    def __init__(self, element: Element) -> None:
        self._model = TextBox(element)
        self._knows_text = self._knows_caret = False

    @property
    def text(self) -> str | None:
        return self._model.value if self._knows_text else None

    def fill(self, text: str) -> None:
        self._model.set(text)
        self._knows_text = self._knows_caret = True

    def enter(self, by_tab: bool) -> None:
        self._model.enter()
        self._knows_caret = by_tab or self.text == ""

    def take(self, action: Action) -> None:
        key = " " if action.key == "<Space>" else action.key
        for each in action.text if action.type == A.TYPE_TEXT else [key]:
            self._press(each)

    def compare(self, element: Element, password: str | None = None) -> None:
        """Believes the page, as far as it shows the text."""
        shown = element.value if is_plain(element) else element.value or element.text
        if element.password and password is None and set(shown) == {"•"}:
            typed = self._model.value  # A stand-in is not as long as its secret.
            self._knows_text &= len(shown) == len(typed) or bool(STAND_IN.fullmatch(typed))
        elif (text := shown if password is None else password) != self.text:
            self.fill(text)
            self._knows_caret = not text

    def _press(self, key: str) -> None:
        self._model.press(key)
        if key in _PLACE_CARET:
            self._knows_caret = True
        elif len(key) == 1 or key in ("<Backspace>", "<Delete>"):
            self._knows_text &= self._knows_caret
        elif key not in CARET_KEYS or key.startswith("C-"):  # A password is one word to the keys.
            self._knows_text &= key in _LEAVE_TEXT
            self._knows_caret = self.text == ""
