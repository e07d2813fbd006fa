"""An episode's actions in words, each with the element that it aims at."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from uijax.environments import Action, ActionType, Element, Episode, Observation
from uijax.environments.safety import guard
from uijax.environments.types import FIELD_TYPES
from uijax.evaluation import naming, secrets

A = ActionType
_ON_ELEMENT = {
    A.CLICK_ELEMENT: "click {it}",
    A.CLICK_ON: "{held}click {it}",
    A.DOUBLE_CLICK_ON: "{held}double click {it}",
    A.RIGHT_CLICK: "{held}right click {it}",
    A.HOVER: "hover over {it}",
    A.TYPE_TEXT_INTO: 'type "{text}" into {it}',
    A.FILL: 'fill {it} with "{text}"',
    A.SELECT: 'select "{text}" in {it}',
    A.CHECK: "check {it}",
    A.UNCHECK: "uncheck {it}",
    A.SCROLL_TO: "scroll to {it}",
    A.UPLOAD: 'upload "{text}" to {it}',
    A.DRAG: "drag {it}",
}
_PLAIN = {
    A.NOOP: "wait",
    A.HOME: "home",
    A.BACK: "back",
    A.FORWARD: "forward",
    A.NEW_TAB: "open a new tab",
    A.GOTO: "go to {text}",
    A.KEY_DOWN: "hold {held}",
    A.KEY_UP: "let go of {held}",
    A.INVALID: "no valid action",
    A.ACCEPT_DIALOG: "accept the dialog",
    A.DISMISS_DIALOG: "dismiss the dialog",
}
_TYPING = (A.TYPE_TEXT, A.TYPE_TEXT_INTO, A.FILL, A.KEY, A.PRESS_KEY)
_OPERATED = frozenset({"a", "button", "label", "select", "summary", "option"})
_MAX_TYPED = 200
_LARGE = 60  # Pixels. In an element this large on both sides, the very point matters.


class Narration(NamedTuple):
    """One action in words, with the element and the points that the viewer marks."""

    label: str
    target: Element | None = None
    points: tuple[tuple[float, float], ...] = ()


def narrate(episode: Episode, t: int, mask: secrets.Mask) -> Narration:
    """Action `t`, such as `type "Oslo" into Telephone`."""
    seen, action = episode.steps[t].observation, episode.actions[t]
    if action.type in FIELD_TYPES and not 0 <= action.field < len(seen.fields):
        return Narration("type a missing field")
    if action.type in FIELD_TYPES:
        action = action.spelt_out(seen.fields)
    kind, key = action.type, action.key
    text = mask(action.text)[:_MAX_TYPED].replace("\n", " ⏎ ")
    if kind in _TYPING and secrets.is_secret(episode, t):
        text = secrets.MASK * len(text)
        key = secrets.MASK if len(key) == 1 else key

    def name(element: Element | None) -> str:
        return naming.name(element, seen, mask) if element else "an element that is gone"

    if kind == A.INVALID and text.startswith(guard.REFUSED):
        return Narration("hold back")
    if kind in _PLAIN:
        return Narration(_PLAIN[kind].format(text=text, held=key))
    if kind in (A.FOCUS_TAB, A.CLOSE_TAB):
        return Narration(_on_a_tab(action, seen, mask))
    if kind == A.FINISH:
        return Narration(f'finish with "{text}"' if text else "finish")
    if kind == A.SCROLL:
        return Narration(f"scroll by ({action.x:.0f}, {action.y:.0f})")
    if kind in (A.TYPE_TEXT, A.KEY, A.PRESS_KEY):
        target = secrets.receiver(action, seen)
        target = None if target and target.tag == "body" else target
        if kind == A.TYPE_TEXT:
            done, into = f'type "{text}"', "into"
        elif kind == A.PRESS_KEY and not key:
            done, into = "focus", "on"
        else:
            done, into = f"press {key}", "in"
        return Narration(f"{done} {into} {name(target)}" if target else done, target)
    by_ref = {e.ref: e for e in seen.elements}
    if kind in _ON_ELEMENT and (action.ref or kind not in (A.RIGHT_CLICK, A.DRAG)):
        target, end = by_ref.get(action.ref), by_ref.get(action.to or 0)
        label = _ON_ELEMENT[kind].format(it=name(target), text=text, held=key)
        if kind != A.DRAG:
            return Narration(label, target)
        points = (target.center, end.center) if target and end else ()
        return Narration(
            f"{label} to {name(end) if action.to else _place(action.lift)}", target, points
        )
    return _at_a_point(action, _under(action.x, action.y, by_ref), name)


def _at_a_point(
    action: Action, target: Element | None, name: Callable[[Element], str]
) -> Narration:
    verb, point = action.type.name.lower().replace("_", " "), (action.x, action.y)
    if action.lift:
        return Narration(
            f"{verb} from {_place(point)} to {_place(action.lift)}", None, (point, action.lift)
        )
    verb = action.key + verb
    if not target:
        return Narration(f"{verb} at {_place(point)}", None, (point,))
    on = "" if action.type in (A.CLICK, A.DOUBLE_CLICK, A.RIGHT_CLICK) else " on"
    label = f"{verb}{on} {name(target)}"
    if on or min(target.width, target.height) >= _LARGE:
        label += f" at {_place(point)}"
    return Narration(label, target, (point,))


def _place(point: tuple[float, float] | None) -> str:
    return "({:.0f}, {:.0f})".format(*point or (0, 0))


def _under(x: float, y: float, by_ref: dict[int, Element]) -> Element | None:
    """The smallest element at a point that nothing covers, or the control that it is part of."""
    hit = [
        e
        for e in by_ref.values()
        if e.left <= x <= e.left + e.width and e.top <= y <= e.top + e.height and not e.covered
    ]
    if not hit:
        return None
    found = min(reversed(hit), key=lambda e: e.width * e.height)
    above = found
    for _ in range(3):
        if above.tag in _OPERATED or above.typable or above.tag.startswith("input_"):
            return above
        above = by_ref.get(above.parent, above)
    return found if found.parent else None


def _on_a_tab(action: Action, seen: Observation, mask: secrets.Mask) -> str:
    if action.type == A.CLOSE_TAB:
        return f'close the tab "{mask(seen.title)[:_MAX_TYPED]}"' if seen.title else "close the tab"
    if not 0 <= action.field < len(seen.tabs):
        return f"switch to tab {action.field}"
    tab = seen.tabs[action.field]
    return f'switch to the tab "{mask(tab.title or tab.url)[:_MAX_TYPED]}"'
