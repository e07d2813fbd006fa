"""An episode of mouse and key actions, told again by whole elements.

A click in a box and the keys after it become one `FILL`, and opening a list and clicking an option
one `SELECT`. What has no such form, as a click on a canvas, stays as it is.
"""

from __future__ import annotations

from uijax.environments import Action, ActionType, Element, Episode, Observation, TimeStep
from uijax.features.pointer import layout

A = ActionType
_EDITING = frozenset(
    "<Space> <Backspace> <Delete> <ArrowLeft> <ArrowRight> <Home> <End> C-a C-v C-x C-z".split()
)
_TABS = ("<Tab>", "S-<Tab>")
_ON_ELEMENT = {A.CLICK: A.CLICK_ON, A.DOUBLE_CLICK: A.DOUBLE_CLICK_ON, A.MOVE: A.HOVER}
_RENAMED = {A.CLICK_ELEMENT: A.CLICK_ON, A.TYPE_TEXT_INTO: A.FILL}

Told = list[tuple[TimeStep, Action]]  # Each action with the step on which it is taken.


def convert(episode: Episode) -> Episode:
    """The episode with whole-element actions, and only the steps on which those are taken."""
    told: Told = []
    pressed: Told = []  # From a press of the button until its release.
    for step, action, after in zip(episode.steps, episode.actions, episode.steps[1:], strict=False):
        action = action.spelt_out(step.observation.fields)
        if action.type == A.PRESS or (pressed and action.type != A.RELEASE):
            pressed.append((step, action))
        elif pressed:
            _add_drag(told, [*pressed, (step, action)], after.observation)
            pressed = []
        else:
            _add(told, step, action, after.observation)
    told += pressed
    steps = [step._replace(advice=None) for step, _ in told] + episode.steps[-1:]
    return Episode(episode.task, episode.seed, steps, [action for _, action in told])


def _add(told: Told, step: TimeStep, action: Action, after: Observation) -> None:
    seen = step.observation
    focused = next((e for e in seen.elements if e.focused), None)
    if action.type in _RENAMED:
        told.append((step, action._replace(type=_RENAMED[action.type])))
    elif action.type in (A.KEY, A.TYPE_TEXT) and focused:
        _add_typing(told, step, action, focused, after)
    elif action.type in (A.WHEEL_UP, A.WHEEL_DOWN) and _refs(after) <= _refs(seen):
        pass  # A whole-element action scrolls by itself, and this loaded nothing.
    elif action.type in _ON_ELEMENT and not action.key and (target := _target(action, seen)):
        select = _by_ref(seen, target.parent) if target.tag == "option" else None
        if select and select.choices and action.type == A.CLICK:
            _set(told, step, Action(A.SELECT, ref=select.ref, text=target.text))
        elif target.tag == "input_range" and (slider := _by_ref(after, target.ref)):
            _set(told, step, Action(A.FILL, ref=target.ref, text=slider.value))
        else:
            told.append((step, Action(_ON_ELEMENT[action.type], ref=target.ref)))
    else:
        told.append((step, action))


def _add_typing(
    told: Told, step: TimeStep, action: Action, box: Element, after: Observation
) -> None:
    key, now = action.key.removeprefix("S-"), _by_ref(after, box.ref)
    is_editing = action.type == A.TYPE_TEXT or len(key) == 1 or key in _EDITING
    if box.choices and now and now.value != box.value:
        _set(told, step, Action(A.SELECT, ref=box.ref, text=now.value))
    elif box.typable and (is_editing or (key == "<Enter>" and box.tag == "textarea")):
        last = told[-1][1] if told else Action()
        typed = last.text if (last.type, last.ref) == (A.FILL, box.ref) else ""
        if now and not box.password:
            text = now.value or now.text
        else:  # Its value is masked or gone, so take the caret to be at the end.
            added = action.text if action.type == A.TYPE_TEXT else key.replace("<Space>", " ")
            added = added if action.type == A.TYPE_TEXT or len(added) == 1 else ""
            text = (typed[: len(now.value) - len(added)] if now else typed) + added
        _set(told, step, Action(A.FILL, ref=box.ref, text=text))
    elif action.type == A.KEY:
        told.append((step, Action(A.PRESS_KEY, ref=box.ref, key=action.key)))
    else:
        told.append((step, action))


def _set(told: Told, step: TimeStep, action: Action) -> None:
    """Adds an action that sets a value, in place of those that only led up to it."""
    while told:
        earlier, last = told[-1]
        is_on_it = last.ref == action.ref and last.key != "<Enter>"
        if not (is_on_it or last.key in _TABS) or not _by_ref(earlier.observation, action.ref):
            break
        step = told.pop()[0]
    told.append((step, action))


def _add_drag(told: Told, held: Told, after: Observation) -> None:
    (step, press), release = held[0], held[-1][1]
    start, end = (_target(each, step.observation) for each in (press, release._replace(ref=0)))
    if start and (start.tag == "input_range" or start is end):
        _add(told, step, press._replace(type=A.CLICK), after)
    elif start and end:
        told.append((step, Action(A.DRAG, ref=start.ref, to=end.ref)))
    else:
        told += held


def _target(action: Action, seen: Observation) -> Element | None:
    """What the mouse is on, unless the place in it matters."""
    found = _by_ref(seen, action.ref) or layout.under(seen.elements, action.x, action.y)
    return found if found and found.tag not in ("canvas", "iframe", "body") else None


def _by_ref(seen: Observation, ref: int) -> Element | None:
    return next((e for e in seen.elements if e.ref == ref), None)


def _refs(seen: Observation) -> set[int]:
    return {e.ref for e in seen.elements if e.ref > 0}
