"""Holds the generalist's actions on a user's site to the job's values and records, and the guard.

The network chooses what to do. Where a field's key names a control, or the instruction names a
row, that settles the details which the network could only estimate. `steered` applies the rules in
turn. A gap is a value of the job that is not yet in the form: see `safety/forms.py`.
"""

from __future__ import annotations

import re

from uijax.agents.generalist.nodes import Node
from uijax.environments import Action, ActionType, Element, Episode, Observation
from uijax.environments.safety import (
    asking,
    effects,
    forms,
    guard,
    history,
    homes,
    layout,
    naming,
    presses,
    targets,
    values,
    words,
)
from uijax.environments.types import GAVE_UP, UNSURE

# Teaching may show that a wording ticks, unticks, or chooses an option that it does not name.
TICK = "tick"
UNTICK = "untick"
CHOOSE = "choose"

_MAX_REFUSALS = 3  # It gives up when the guard has refused this many of its actions.
_RECENT_ACTIONS = 3  # A repair that is among so many last actions is not tried again.
_ON_WORDS = frozenset("tick check enable activate true yes".split())
_OFF_WORDS = frozenset(
    "untick uncheck unselect deselect unmark unset disable deactivate off out no not never without "
    "false remove clear stop hide mute revoke only".split()
)
_MIXED_WORDS = frozenset({"only", "and", "remove"})  # With these, some boxes may be meant to be on.
_QUOTE_CHARACTERS = 20  # That are searched for such words.
_CONFIRMATION_LABEL = re.compile("confirm|repeat|again|re-?(type|enter)|verify", re.IGNORECASE)


def steered(episode: Episode, action: Action, trusts_ticks: bool = False) -> Action:
    """The action that is taken in place of the network's own.

    With `trusts_ticks`, a click on a tick box that no field names toggles it, whatever the words.
    """
    refusals = sum(step.observation.error.startswith(guard.REFUSED) for step in episode.steps)
    if refusals >= _MAX_REFUSALS:
        return Action(ActionType.FINISH, text=GAVE_UP)
    if action == Action(ActionType.FINISH):
        action = _next_step_of_form(episode) or action
    action = _with_its_value(episode, action)
    action = _in_named_row(episode, action)
    action = _set_not_toggled(episode, action, trusts_ticks)
    refusal = guard.of_action(episode, action)
    if not refusal:
        return action
    if guard.REPEATED in refusal:
        return Action(ActionType.FINISH, text=UNSURE)
    return _repair(episode, action) or Action(ActionType.INVALID, text=refusal)


def is_off_task(episode: Episode, node: Node) -> bool:
    """Whether a link or a button edits where the job is to create, or the other way round."""
    if node.element.role not in ("link", "button"):
        return False
    verb, *rest = words.words(node.name) or [""]
    if "filter" in rest:
        return False
    if verb in ("edit", "change", "modify"):
        return asking.of(episode.observation).only_creates
    if verb in ("add", "new", "create"):
        return asking.of(episode.observation).only_alters
    return False


def habits_in(episode: Episode) -> set[str]:
    """Which of `TICK`, `UNTICK` and `CHOOSE` an ended episode shows."""
    habits = set()
    for click in history.clicks(episode):
        if box := _tick_box_of(click.page, click.control):
            habits.add(UNTICK if box.checked else TICK)
    first = episode.steps[0].observation
    for entry in history.entries(episode):
        if not entry.box.choices or entry.text.lower() in first.wording.lower():
            continue
        if not any(values.option_named(value, [entry.text]) for _, value in first.fields):
            habits.add(CHOOSE)
    return habits


def _repair(episode: Episode, refused: Action) -> Action | None:
    """What may let a refused action pass: to enter a missing value, or to clear a misplaced one."""
    repairs = []
    press = presses.of(episode, refused)
    if press and not guard.harm(episode, press):
        repairs += [gap.action() for gap in _fillable_gaps(episode)]
    repairs += [Action(ActionType.FILL, ref=box.ref) for _, box in forms.strays(episode)]
    recent = episode.actions[-_RECENT_ACTIONS:]
    return next((repair for repair in repairs if repair and repair not in recent), None)


def _with_its_value(episode: Episode, action: Action) -> Action:
    """A box that a key names gets that key's value, and a value goes into the box of its key."""
    if action.type not in (ActionType.FILL, ActionType.TYPE_TEXT):
        return action
    page = layout.of(episode.observation)
    required = forms.required(episode.observation)
    box = page.by_ref.get(action.ref)
    if not required or not box or page.is_search(box):
        return action

    gaps = _fillable_gaps(episode)
    fitting = [gap for gap in gaps if gap.control == box]
    fitting += [gap for gap in gaps if gap.value == action.text]
    if fitting:
        return fitting[0].action() or action

    entries = history.entries(episode)
    was_typed = any(entry.box.ref == box.ref and entry.was_taken for entry in entries)
    is_done = was_typed and any(values.are_same(value, box.value) for value in required.values())
    keys = [key for key, value in required.items() if value == action.text]
    if (
        is_done
        or _belongs_elsewhere(episode.observation, box, keys)
        or _is_unfounded(episode.observation, box, action.text)
    ):
        return _next_step_of_form(episode) or Action(ActionType.NOOP)
    return action._replace(type=ActionType.FILL) if keys else action


def _belongs_elsewhere(observation: Observation, box: Element, keys: list[str]) -> bool:
    """Whether each of these keys, which have one value, names some other box than this."""
    boxes_by_key = forms.homes_of(observation)
    if not keys or any(key not in boxes_by_key or box in boxes_by_key[key] for key in keys):
        return False
    # A password or an address may be asked for twice.
    return not (box.password or _CONFIRMATION_LABEL.search(layout.of(observation).label(box)))


def _is_unfounded(observation: Observation, box: Element, text: str) -> bool:
    """Whether a text is no value, and the instruction sets apart neither it nor its box."""
    is_taught = bool(observation.brief and observation.brief.allowed)
    if is_taught or not box.typable:
        return False
    known = [value for _, value in observation.fields]
    known += [name.text for name in asking.of(observation).names]
    label_words = words.name_words(layout.of(observation).label(box))
    is_box_mentioned = label_words & words.name_words(observation.wording)
    return not is_box_mentioned and not any(text in value for value in known)


def _fillable_gaps(episode: Episode) -> list[forms.Gap]:
    """The missing values whose controls are known, by name or as the only one that is left."""
    page = layout.of(episode.observation)
    gaps = forms.gaps(episode)
    named = [box for boxes in forms.homes_of(episode.observation).values() for box in boxes]
    free = [e for e in page.boxes if e.typable and not (e.value or e.covered or e in named)]
    unplaced = [gap for gap in gaps if not gap.control]
    if len(unplaced) == 1 and len(free) == 1 and history.entries(episode):
        gaps = [gap._replace(control=gap.control or free[0]) for gap in gaps]
    return [gap for gap in gaps if gap.control and not gap.was_tried]


def _next_step_of_form(episode: Episode) -> Action | None:
    """What a form that has been begun still needs: a missing value, or else its one button."""
    observation = episode.observation
    if not (forms.required(observation) and history.entries(episode)):
        return None
    steps = [gap.action() for gap in _fillable_gaps(episode)]
    if history.in_form(episode) and not asking.of(observation).only_types:
        page = layout.of(observation)
        saving = [e for e in page.elements if layout.is_button(e) and effects.saves(page.label(e))]
        clicked = {click.control.ref for click in history.clicks(episode)}
        if len(saving) == 1 and saving[0].ref not in clicked:
            steps.append(Action(ActionType.CLICK_ON, ref=saving[0].ref))
    return next((step for step in steps if step and step not in episode.actions), None)


def _in_named_row(episode: Episode, action: Action) -> Action:
    """An action in a row that is not named goes to the same control of the one row that is."""
    if action.type not in (ActionType.CLICK_ON, ActionType.FILL):
        return action
    page = layout.of(episode.observation)
    control = page.by_ref.get(action.ref)
    if not control or control.tag == "option":
        return action
    row = page.around(control, "tr", "row") or page.row(control)
    named_row = _named_row(episode, action, row) if row else None
    if not (row and named_row):
        return action
    own_controls = [e for e in page.within(row) if e.tag == control.tag]
    named_controls = [e for e in page.within(named_row) if e.tag == control.tag]
    if len(own_controls) != len(named_controls):
        return action
    return action._replace(ref=named_controls[own_controls.index(control)].ref)


def _named_row(episode: Episode, action: Action, row: Element) -> Element | None:
    """The one row of this row's list that the instruction names for such an action, if any."""
    page = layout.of(episode.observation)
    press = presses.of(episode, action)
    effect = press.effect if press and press.effect else effects.EDIT
    label = press.label if press else ""
    wanted = [target for target in targets.of(episode, label, effect) if target.records]
    if not wanted or page.is_heading(row):
        return None
    rows = naming.Rows(page, page.peers(row), asking.of(episode.observation))
    names = [name for target in wanted for name in target.records]
    if effect is effects.EDIT and any(rows.has(row, name) for name in names):
        return None  # An edit may stay in any row that shows a name.
    fitting = [
        other for other in rows.best(names) if any(not rows.fault(other, each) for each in wanted)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _set_not_toggled(episode: Episode, action: Action, trusts_ticks: bool) -> Action:
    """A click on a tick box becomes an action that leaves it as wanted, whatever it was."""
    if action.type != ActionType.CLICK_ON:
        return action
    page = layout.of(episode.observation)
    control = page.by_ref.get(action.ref)
    box = _tick_box_of(page, control) if control else None
    if not box:
        return action
    is_wanted = _should_be_ticked(episode.observation, box, trusts_ticks)
    return Action(ActionType.CHECK if is_wanted else ActionType.UNCHECK, ref=action.ref)


def _tick_box_of(page: layout.Layout, clicked: Element) -> Element | None:
    """The tick box that a click on this element would toggle."""
    label = page.around(clicked, "label")
    candidates = [clicked, *page.within(label)] if label else [clicked]
    box = next(filter(layout.is_tick, candidates), None)
    return None if box and layout.is_radio(box) else box


def _should_be_ticked(observation: Observation, box: Element, trusts_ticks: bool) -> bool:
    """It goes by the box's field, or else by the words about it, or else by what was taught."""
    page = layout.of(observation)
    fields = dict(observation.fields)
    for key, boxes in homes.of(page, fields, observation.wording).items():
        if box in boxes:
            return bool(values.as_tick(fields[key]))

    cues, mentions = _words_about(observation, page.label(box))
    taught = {TICK, UNTICK}.intersection(observation.brief.allowed if observation.brief else ())
    is_explicit = mentions and cues & (_ON_WORDS | _OFF_WORDS)
    if len(taught) == 1 and not is_explicit:
        return taught == {TICK}
    if trusts_ticks or "toggle" in cues or taught == {TICK, UNTICK}:
        return not box.checked
    if not cues & _OFF_WORDS:
        return True
    is_plainly_off = mentions == 1 and not cues & (_ON_WORDS | _MIXED_WORDS)
    if is_plainly_off and not page.around(box, "tr", "row"):
        return False
    return not box.checked


def _words_about(observation: Observation, label: str) -> tuple[set[str], int]:
    """The other words of the clauses that mention a label, and how many clauses those are.

    If none mentions it, the words are those of all the clauses.
    """
    label_words = words.name_words(label) - words.FUNCTION_WORDS
    clauses = [[*clause.items, *clause.ruled_out] for clause in asking.of(observation).clauses]
    mentioning = [
        items
        for items in clauses
        if label_words & words.name_words(" ".join(item.text for item in items))
    ]
    found: set[str] = set()
    for items in mentioning or clauses:
        for item in items:
            text = item.text[:_QUOTE_CHARACTERS] if item.kind == "quote" else item.plain
            found.update(words.words(text))
    found.difference_update(words.words(label))
    if "t" in found:  # As in `don't`.
        found.add("not")
    return found, len(mentioning)
