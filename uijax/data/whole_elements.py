"""An episode of mouse and key actions, told again by whole elements.

A click in a box and the keys after it become one `FILL`, and opening a list and clicking an option
one `SELECT`. What no such action would repeat, as a click on a canvas, stays as it is.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from uijax.data import typed_text
from uijax.data.typed_text import CARET_KEYS, TABS, TYPING
from uijax.environments import Action, ActionType, Element, Episode, Observation, TimeStep
from uijax.environments.types import DIALOG_TYPES, MOUSE_TYPES
from uijax.features import layout

A = ActionType
IN_PARTS = frozenset(f"input_{kind}" for kind in "date time datetime-local month week".split())
_ON_ELEMENT = {A.CLICK: A.CLICK_ON, A.DOUBLE_CLICK: A.DOUBLE_CLICK_ON, A.MOVE: A.HOVER}
_RENAMED = {A.CLICK_ELEMENT: A.CLICK_ON, A.TYPE_TEXT_INTO: A.FILL}
_SLIP = 10  # Pixels that the mouse may move during a click.


class _Told(NamedTuple):
    t: int  # The step on which the action is taken.
    action: Action
    is_deed: bool = False  # It did more than lead up to a value, so no later action replaces it.


def convert(episode: Episode, passwords: Mapping[int, str] | None = None) -> Episode:
    """The episode with whole-element actions, and only the steps on which those are taken.

    Args:
        episode: An episode that has ended, or has got this far.
        passwords: By an action's index, the true text of the password box that it typed into.
    """
    edits = typed_text.edits(episode, passwords or {})
    told = _Teller(episode, edits, scrolls_until=0).tell()
    # A whole-element action scrolls by itself, but one at a point needs the page where it was.
    if at_points := [each.t for each in told if each.action.type in MOUSE_TYPES]:
        told = _Teller(episode, edits, scrolls_until=at_points[-1]).tell()
    steps = [episode.steps[each.t]._replace(advice=None) for each in told] + episode.steps[-1:]
    shorter = Episode(episode.task, episode.seed, steps, [each.action for each in told])
    return renumbered(shorter, episode) if len(steps) < len(episode.steps) else shorter


def content(seen: Observation) -> list[Any]:
    """What a page holds, whatever is scrolled to, focused or under the mouse."""
    states = ((e.ref, e.text, e.value, e.checked, e.disabled) for e in seen.elements if e.ref > 0)
    return [seen.url, *states]


def around(element: Element | None, seen: Observation) -> Iterator[Element]:
    """The element and those that hold it, from the inside out."""
    by_ref = {e.ref: e for e in seen.elements}
    while element:
        yield element
        element = by_ref.get(element.parent)


class _Teller:
    """One pass over an episode. Before the step `scrolls_until`, it keeps what scrolls the page."""

    def __init__(
        self, episode: Episode, edits: Mapping[int, typed_text.Edit], scrolls_until: int
    ) -> None:
        self._steps, self._edits, self._scrolls_until = episode.steps, edits, scrolls_until
        self._actions = [
            action.spelt_out(step.observation.fields)
            for step, action in zip(episode.steps, episode.actions, strict=False)
        ]
        # No `FILL` can be written for these boxes, so their clicks and keys stay.
        self._unread = {
            edit.box.ref
            for t, edit in edits.items()
            if edit.after is None and edit.changes(self._actions[t])
        }
        if self._unread:  # What is pasted there must be copied again too.
            copies = (t for t in edits if self._actions[t].key in ("C-c", "C-x"))
            self._unread |= {edits[t].box.ref for t in copies}
        self._told: list[_Told] = []

    def tell(self) -> list[_Told]:
        pressed: list[_Told] = []  # From a press of the button until its release.
        for t, action in enumerate(self._actions):
            if action.type in DIALOG_TYPES:  # A dialog may open while the button is down.
                self._told += [*pressed, _Told(t, action, is_deed=True)]
                pressed = []
            elif action.type == A.PRESS or (pressed and action.type != A.RELEASE):
                pressed.append(_Told(t, action))
            elif pressed:
                self._add_drag([*pressed, _Told(t, action)])
                pressed = []
            else:
                self._add(t, action)
        return self._told + pressed

    def _seen(self, t: int) -> Observation:
        return self._steps[t].observation

    def _add(self, t: int, action: Action) -> None:
        seen, after = self._seen(t), self._seen(t + 1)
        focused = next((e for e in seen.elements if e.focused), None)
        follows_mouse_or_key = t and A.NOOP < self._actions[t - 1].type <= A.TYPE_TEXT
        if action.type in _RENAMED:
            self._told.append(_Told(t, action._replace(type=_RENAMED[action.type])))
        elif action.type == A.FILL and follows_mouse_or_key and not self._steps[t + 1].ignored:
            self._set(t, action)
        elif action.type in TYPING and focused and focused.ref not in self._unread:
            self._add_typing(t, action, focused)
        elif action.type in (A.WHEEL_UP, A.WHEEL_DOWN):
            has_moved = [e.top for e in seen.elements] != [e.top for e in after.elements]
            if content(seen) != content(after) or (has_moved and t < self._scrolls_until):
                self._told.append(_Told(t, action))
        elif action.type in (A.BACK, A.FORWARD) and _went_nowhere(self._steps[t + 1], seen):
            pass
        elif action.type in _ON_ELEMENT and not action.key:
            self._add_pointing(t, action, after)
        else:
            self._told.append(_Told(t, action))

    def _add_pointing(self, t: int, action: Action, after: Observation) -> None:
        seen = self._seen(t)
        target = _target(action, seen)
        if not target or target.ref in self._unread or _place_matters(target, seen):
            self._told.append(_Told(t, action))
            return
        select = _by_ref(seen, target.parent) if target.tag == "option" else None
        slider = _by_ref(after, target.ref) if target.tag == "input_range" else None
        if action.type == A.CLICK and select and _names_one(select, target.text):
            self._set(t, Action(A.SELECT, ref=select.ref, text=target.text))
        elif action.type != A.MOVE and slider:
            self._set(t, Action(A.FILL, ref=target.ref, text=slider.value))
        else:
            self._told.append(_Told(t, Action(_ON_ELEMENT[action.type], ref=target.ref)))

    def _add_typing(self, t: int, action: Action, box: Element) -> None:
        now, edit = _by_ref(self._seen(t + 1), box.ref), self._edits.get(t)
        last = self._told[-1].action if self._told else Action()
        was_set = last.type in (A.FILL, A.SELECT) and last.ref == box.ref
        is_text = action.type == A.TYPE_TEXT or len(action.key) == 1 or action.key == "<Space>"
        # As when a comma makes a tag of what stood in the box.
        is_sent = bool(edit and edit.before and edit.after == "" and box.tag not in IN_PARTS)
        is_sent = is_sent and (is_text or action.key in TABS)
        if now and now.value != box.value and _names_one(now, now.value):
            self._set(t, Action(A.SELECT, ref=box.ref, text=now.value))
        elif edit and edit.after is not None and not is_sent and _writes(action, edit):
            self._set(t, Action(A.FILL, ref=box.ref, text=edit.after))
        elif was_set and box.choices and box.expanded and action.key == "<Enter>":
            pass  # It closed the list, which `SELECT` never opens.
        elif (
            was_set
            and typed_text.is_plain(box)
            and not is_sent
            and (is_text or action.key in CARET_KEYS)
        ):
            pass  # It changed nothing.
        elif action.type == A.KEY:
            pressed = Action(A.PRESS_KEY, ref=box.ref, key=action.key)
            self._told.append(_Told(t, pressed, is_sent or action.key == "<Enter>"))
        else:
            self._told.append(_Told(t, action, is_sent))

    def _set(self, t: int, action: Action) -> None:
        """Adds an action that sets a value, in place of those that only led up to it."""
        while self._told:
            last = self._told[-1]
            leads_up = last.action.ref == action.ref or last.action.key in TABS
            if last.is_deed or not leads_up or not _by_ref(self._seen(last.t), action.ref):
                break
            t = self._told.pop().t
        self._told.append(_Told(t, action))

    def _add_drag(self, held: list[_Told]) -> None:
        (t, press, _), (last, release, _) = held[0], held[-1]
        seen = self._seen(t)
        start, end = (_target(each, seen) for each in (press, release._replace(ref=0)))
        is_slip = start is end and math.dist((press.x, press.y), (release.x, release.y)) < _SLIP
        if not start or start.ref in self._unread or _is_drawn_slider(start):
            self._told += held
        elif (
            is_slip or start.tag == "input_range" or (start.typable and typed_text.is_plain(start))
        ):
            self._add_pointing(t, press._replace(type=A.CLICK), self._seen(last + 1))
        elif end and end not in around(start, seen):
            self._told.append(_Told(t, Action(A.DRAG, ref=start.ref, to=end.ref)))
        else:  # Within an element, only the points say how far it went.
            self._told += held


def _went_nowhere(after: TimeStep, before: Observation) -> bool:
    return after.ignored and content(after.observation) == content(before)


def _writes(action: Action, edit: typed_text.Edit) -> bool:
    """Whether a key's whole effect is the box's new text."""
    if action.key in (*TABS, "<Escape>") or not edit.changes(action):
        return False
    if action.key.endswith("<Enter>"):
        return (edit.after or "").count("\n") > (edit.before or "").count("\n")
    if action.key in ("<ArrowUp>", "<ArrowDown>"):  # In other boxes they go through suggestions.
        return edit.box.tag in IN_PARTS or edit.box.tag == "input_number"
    return True


def _names_one(select: Element, label: str) -> bool:
    return bool(select.choices) and select.choices.split("\n").count(label) <= 1


def _target(action: Action, seen: Observation) -> Element | None:
    found = _by_ref(seen, action.ref) or layout.under(seen.elements, action.x, action.y)
    return found if found and found.tag not in ("canvas", "iframe", "body") else None


def _place_matters(target: Element, seen: Observation) -> bool:
    """Whether the mouse would do something else in the element's middle, where `CLICK_ON` aims."""
    if _is_drawn_slider(target):
        return True
    if target.leaf or target.tag in ("label", "select"):
        return False
    held = list(around(layout.under(seen.elements, *target.center), seen))
    return target in held and any(e.clickable for e in held[: held.index(target)])


def _is_drawn_slider(element: Element) -> bool:
    return element.role == "slider" and element.tag != "input_range"


def renumbered(shorter: Episode, whole: Episode) -> Episode:
    """With the refs that its replay would see. Those are given out as elements first appear.

    The steps that were left out may have shown others, such as a list's options.
    """

    def refs(episode: Episode) -> dict[int, None]:
        shown = (e.ref for step in episode.steps for e in step.observation.elements)
        return dict.fromkeys(ref for ref in shown if ref > 0)

    new = dict(zip(refs(shorter), refs(whole), strict=False))

    def step_of(step: TimeStep) -> TimeStep:
        elements = tuple(
            e._replace(ref=new.get(e.ref, e.ref), parent=new.get(e.parent, e.parent))
            for e in step.observation.elements
        )
        return step._replace(observation=dataclasses.replace(step.observation, elements=elements))

    actions = [
        action._replace(ref=new.get(action.ref, action.ref), to=action.to and new.get(action.to))
        for action in shorter.actions
    ]
    return Episode(shorter.task, shorter.seed, list(map(step_of, shorter.steps)), actions)


def _by_ref(seen: Observation, ref: int) -> Element | None:
    return next((e for e in seen.elements if e.ref == ref), None)
