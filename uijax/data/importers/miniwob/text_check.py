"""Checks a conversion: its actions, played on models of the boxes, must leave the recorded text."""

from __future__ import annotations

import calendar
import enum

from uijax.data.importers.miniwob import dom, text_boxes
from uijax.data.importers.miniwob.recordings import Recording
from uijax.environments.types import Action, ActionType, Element, Episode, Observation

_MENU_ITEM = "ui-menu-item-wrapper"
_PRESSES = (ActionType.CLICK, ActionType.DOUBLE_CLICK, ActionType.PRESS)


class Verdict(enum.Enum):
    """Whether every box that was typed in ends with its recorded text."""

    NOT_TYPED = enum.auto()
    MATCHED = enum.auto()
    OTHER_LOCALE = enum.auto()  # Only with time or date inputs that are not laid out as in the US.
    MISMATCHED = enum.auto()


def check(episode: Episode, recording: Recording) -> Verdict:
    """Plays the episode in each locale, because the person's is not recorded."""
    if not (expected := recorded_text(recording)):
        return Verdict.NOT_TYPED
    for locale in text_boxes.LOCALES:
        if expected.items() <= simulate(episode, locale).items():
            return Verdict.MATCHED if locale == "US" else Verdict.OTHER_LOCALE
    return Verdict.MISMATCHED


def recorded_text(recording: Recording) -> dict[int, str]:
    """By ref, for each box that was sent a key: its value in the last DOM that shows it."""
    presses = (s for s in recording.states if s.kind in ("keydown", "keypress") and not s.handled)
    boxes = {s.target.ref for s in presses if s.target and dom.is_text_box(s.target)}
    values = {e.ref: e.value for e in recording.last_page if e.ref in boxes}
    for state in reversed(recording.states):
        if len(values) == len(boxes):
            break
        values = {e.ref: e.value for e in state.elements if e.ref in boxes} | values
    return values


def simulate(episode: Episode, locale: str = "US") -> dict[int, str]:
    """By ref, the text that the actions leave in each box.

    The observations give the layout, the focus, suggestions and calendars. A box takes its value
    from them once, when it is first shown. A suggestion hides what was typed before it, so a box
    whose text differs from the page's at that moment is left out.
    """
    page = _Page(locale)
    for t, action in enumerate(episode.actions):
        page.play(episode.steps[t].observation, action, episode.steps[t + 1].observation)
    return {ref: box.value for ref, box in page.boxes.items() if ref not in page.wrong}


class _Page:
    """Sends each action to its box, and plays the widgets that write into boxes."""

    def __init__(self, locale: str) -> None:
        self.boxes: dict[int, text_boxes.TextBox | text_boxes.SegmentBox] = {}
        self.wrong: set[int] = set()
        self._locale = locale
        self._dragged: Element | None = None
        self._tabbed_from: int | None = None
        self._backward = False
        self._latest = 0  # The box that last had the focus.

    def play(self, seen: Observation, action: Action, then: Observation) -> None:
        shown = {element.ref: element for element in seen.elements if dom.is_text_box(element)}
        for ref in shown.keys() - self.boxes.keys():
            self.boxes[ref] = text_boxes.model_of(shown[ref], self._locale)
        focus = next((element for element in shown.values() if element.focused), None)
        if focus:
            self._latest = focus.ref
            if self._tabbed_from not in (None, focus.ref):
                self.boxes[focus.ref].enter(self._backward)
        self._tabbed_from = (focus.ref if focus else 0) if action.key.endswith("<Tab>") else None
        self._backward = action.key == "S-<Tab>"

        if action.type in _PRESSES:
            self._dragged = target = shown.get(action.ref)
            if target:
                self.boxes[target.ref].click(target, action)
            elif clicked := next((e for e in seen.elements if e.ref == action.ref), None):
                self._click_widget(clicked, seen, then)
        elif action.type == ActionType.RELEASE and self._dragged:
            self.boxes[self._dragged.ref].drag(self._dragged, action)
        elif focus and action.type == ActionType.TYPE_FIELD:
            for character in seen.fields[action.field][1]:
                self.boxes[focus.ref].press(character)
        elif focus and action.type == ActionType.KEY and not self._choose(seen, focus, action.key):
            self.boxes[focus.ref].press(" " if action.key == "<Space>" else action.key)

    def _click_widget(self, clicked: Element, seen: Observation, then: Observation) -> None:
        holder = next((e.id for e in seen.elements if e.ref == clicked.parent), "")
        for box in filter(dom.is_text_box, seen.elements):
            if clicked.classes == "cleartxt":  # The cross that lies over a box of the flight site.
                if box.top <= clicked.center[1] <= box.top + box.height:
                    self._overwrite(box, "")
            elif holder == f"input-selections-{box.id}":
                # Some of that site's suggestions ignore clicks, and their list stays open.
                if all(element.ref != clicked.ref for element in then.elements):
                    self._overwrite(box, clicked.text)
            elif box.ref == self._latest:
                offered = _MENU_ITEM in clicked.classes
                if text := clicked.text if offered else _calendar_date(seen, clicked):
                    self._overwrite(box, text)

    def _choose(self, seen: Observation, focus: Element, key: str) -> bool:
        """Moves through jQuery UI's list of suggestions, or takes one. False for any other key."""
        offered = [element for element in seen.elements if _MENU_ITEM in element.classes]
        if not offered or key not in ("<ArrowDown>", "<ArrowUp>", "<Enter>", "<Tab>"):
            return False
        at = next((i for i, e in enumerate(offered) if "ui-state-active" in e.classes), None)
        if key == "<ArrowDown>":
            at = 0 if at is None else at + 1
        elif key == "<ArrowUp>":
            at = (len(offered) if at is None else at) - 1
        if at is not None and 0 <= at < len(offered):
            self._overwrite(focus, offered[at].text)
        return True

    def _overwrite(self, element: Element, text: str) -> None:
        box = self.boxes[element.ref]
        if box.value != element.value:
            self.wrong.add(element.ref)
        if isinstance(box, text_boxes.TextBox):
            box.set(text)


def _calendar_date(seen: Observation, day: Element) -> str | None:
    """The date that a click on a day of jQuery UI's calendar writes."""
    title = {element.classes: element.text for element in seen.elements}
    months = list(calendar.month_name)
    month, year = title.get("ui-datepicker-month"), title.get("ui-datepicker-year")
    if day.tag != "a" or "ui-state-default" not in day.classes or month not in months:
        return None
    return f"{months.index(month):02}/{day.text:0>2}/{year}"
