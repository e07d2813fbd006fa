"""Holds the generalist's actions on a user's site to its values, its records and the guard.

The network chooses what to do. Where a field's key names a control, or the instruction names a
row, that settles the details which the network could only estimate.
"""

from __future__ import annotations

import re

from uijax.agents.generalist.nodes import Node
from uijax.environments import Action, ActionType, Element, Episode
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

A = ActionType
# Lessons may show that a wording ticks, unticks, or chooses an option that it does not name.
TICK, UNTICK, CHOOSE = "tick", "untick", "choose"
_PATIENCE = 3  # Refusals of the guard, after which it gives up.
_OFF = frozenset(
    "untick uncheck unselect deselect unmark unset disable deactivate off out no not never without "
    "false remove clear stop hide mute revoke only".split()
)
_AGAIN = re.compile("confirm|repeat|again|re-?(type|enter)|verify", re.IGNORECASE)
_ON = frozenset("tick check enable activate true yes".split())


def steered(episode: Episode, action: Action) -> Action:
    """The action that is taken in place of the network's own."""
    errors = [step.observation.error for step in episode.steps]
    if sum(error.startswith(guard.REFUSED) for error in errors) >= _PATIENCE:
        return Action(A.FINISH, text=GAVE_UP)
    if action == Action(A.FINISH):
        action = _next_step(episode) or action
    action = _with_its_value(episode, action)
    action = _set_not_toggled(episode, _in_named_row(episode, action))
    if not (refusal := guard.of_action(episode, action)):
        return action
    if guard.REPEATED in refusal:
        return Action(A.FINISH, text=UNSURE)
    press = presses.of(episode, action)
    gaps = _placed_gaps(episode) if press and not guard.harm(episode, press) else ()
    repairs = [gap.action() for gap in gaps]
    repairs += [Action(A.FILL, ref=box.ref) for _, box in forms.strays(episode)]
    untried = (each for each in repairs if each and each not in episode.actions[-3:])
    return next(untried, Action(A.INVALID, text=refusal))


def is_astray(episode: Episode, node: Node) -> bool:
    """Whether a link or a button edits where the job is to create, or the other way round."""
    asked, (first, *rest) = asking.of(episode.observation), (*words.words(node.name), "")
    if node.element.role not in ("link", "button") or "filter" in rest:
        return False
    if first in ("edit", "change", "modify"):
        return asked.only_creates
    return first in ("add", "new", "create") and asked.only_alters


def habits_in(episode: Episode) -> set[str]:
    """Which of `TICK`, `UNTICK` and `CHOOSE` an ended episode shows."""
    first = episode.steps[0].observation
    said, given = first.wording.lower(), [value for _, value in first.fields]
    chosen = [entry.text for entry in history.entries(episode) if entry.box.choices]
    boxes = (_tick_of(click.page, click.control) for click in history.clicks(episode))
    habits = {UNTICK if box.checked else TICK for box in boxes if box}
    unsaid = [each for each in chosen if each.lower() not in said]
    return habits | {
        CHOOSE for each in unsaid if not any(values.option_named(v, [each]) for v in given)
    }


def _with_its_value(episode: Episode, action: Action) -> Action:
    """A box that a key names gets that key's value, and a value goes into the box of its key."""
    seen = episode.observation
    page, wanted = layout.of(seen), forms.required(seen)
    box = page.by_ref.get(action.ref)
    if action.type not in (A.FILL, A.TYPE_TEXT) or not wanted or not box or page.is_search(box):
        return action
    own, gaps = forms.homes_of(seen), _placed_gaps(episode)
    if fitting := [gap for gap in gaps if gap.control == box or gap.value == action.text]:
        return min(fitting, key=lambda gap: gap.control != box).action() or action
    is_typed = any(
        entry.box.ref == box.ref and entry.was_taken for entry in history.entries(episode)
    )
    is_done = is_typed and any(values.are_same(text, box.value) for text in wanted.values())
    keys = [key for key, text in wanted.items() if text == action.text]
    is_misplaced = keys and all(key in own and box not in own[key] for key in keys)
    # A password or an address may be asked for twice.
    is_misplaced = is_misplaced and not (box.password or _AGAIN.search(page.label(box)))
    if is_done or is_misplaced or _is_unfounded(episode, box, action.text):
        return _next_step(episode) or Action()
    return action._replace(type=A.FILL) if keys else action


def _placed_gaps(episode: Episode) -> list[forms.Gap]:
    """The missing values whose controls are known, by name or as the only one that is left."""
    page, gaps = layout.of(episode.observation), forms.gaps(episode)
    taken = [e for found in forms.homes_of(episode.observation).values() for e in found]
    empty = [e for e in page.boxes if e.typable and not (e.value or e.covered or e in taken)]
    homeless = [gap for gap in gaps if not gap.control]
    if len(homeless) == len(empty) == 1 and history.entries(episode):
        gaps = [gap._replace(control=gap.control or empty[0]) for gap in gaps]
    return [gap for gap in gaps if gap.control and not gap.was_tried]


def _next_step(episode: Episode) -> Action | None:
    """What a form that has been begun still needs: a missing value, or else its one button."""
    seen = episode.observation
    page, typed = layout.of(seen), history.entries(episode)
    if not (forms.required(seen) and typed):
        return None
    todo = [gap.action() for gap in _placed_gaps(episode)]
    if history.in_form(episode) and not asking.of(seen).only_types:
        saving = [e for e in page.elements if layout.is_button(e) and effects.saves(page.label(e))]
        is_pressed = any(
            click.control.ref == e.ref for click in history.clicks(episode) for e in saving
        )
        todo += [
            Action(A.CLICK_ON, ref=e.ref) for e in saving if len(saving) == 1 and not is_pressed
        ]
    return next((each for each in todo if each and each not in episode.actions), None)


def _is_unfounded(episode: Episode, box: Element, text: str) -> bool:
    """Whether a text is no value, and the instruction sets apart neither it nor its box."""
    seen = episode.observation
    asked = asking.of(seen)
    known = [*(value for _, value in seen.fields), *(name.text for name in asked.names)]
    is_box_said = words.name_words(layout.of(seen).label(box)) & words.name_words(seen.wording)
    is_taught = bool(seen.brief and seen.brief.allowed)
    return box.typable and not (any(text in each for each in known) or is_box_said or is_taught)


def _in_named_row(episode: Episode, action: Action) -> Action:
    """A click in a row that is not named goes to the same control of the one row that is."""
    page, asked = layout.of(episode.observation), asking.of(episode.observation)
    target = page.by_ref.get(action.ref)
    if action.type not in (A.CLICK_ON, A.FILL) or not target or target.tag == "option":
        return action
    if not (row := page.around(target, "tr", "row") or page.row(target)):
        return action
    press = presses.of(episode, action)
    effect = (press and press.effect) or effects.EDIT
    wanted = [
        each for each in targets.of(episode, press.label if press else "", effect) if each.records
    ]
    if not wanted:
        return action
    peers = naming.Rows(page, page.peers(row), asked)
    likely = peers.best([name for each in wanted for name in each.records])
    named = [each for each in likely if any(not peers.fault(each, one) for one in wanted)]
    is_shown = any(peers.has(row, name) for each in wanted for name in each.records)
    if len(named) != 1 or (is_shown and effect is effects.EDIT) or page.is_heading(row):
        return action
    own, other = ([e for e in page.within(each) if e.tag == target.tag] for each in (row, named[0]))
    return action._replace(ref=other[own.index(target)].ref) if len(own) == len(other) else action


def _set_not_toggled(episode: Episode, action: Action) -> Action:
    page = layout.of(episode.observation)
    target = page.by_ref.get(action.ref)
    if action.type != A.CLICK_ON or not (box := target and _tick_of(page, target)):
        return action
    return Action(A.CHECK if _should_be_ticked(episode, box) else A.UNCHECK, ref=action.ref)


def _tick_of(page: layout.Layout, target: Element) -> Element | None:
    """The tick box that a click on this element would toggle."""
    label = page.around(target, "label")
    found = next(filter(layout.is_tick, [target, *(page.within(label) if label else ())]), None)
    return None if found and layout.is_radio(found) else found


def _should_be_ticked(episode: Episode, box: Element) -> bool:
    """By its field, or else by the words about it, or else by what the job's lessons did."""
    seen = episode.observation
    page, asked = layout.of(seen), asking.of(seen)
    for key, boxes in homes.of(page, dict(seen.fields), seen.wording).items():
        if box in boxes:
            return bool(values.as_tick(dict(seen.fields)[key]))
    label = words.name_words(page.label(box)) - words.FUNCTION_WORDS
    said = [[*clause.items, *clause.ruled_out] for clause in asked.clauses]
    about = [items for items in said if label & words.name_words(" ".join(e.text for e in items))]
    cues = {
        word
        for items in about or said
        for e in items
        for word in words.words(e.text[:20] if e.kind == "quote" else e.plain)
    }
    cues -= set(words.words(page.label(box)))
    cues |= {"not"} if "t" in cues else set()  # As in `don't`.
    taught = {TICK, UNTICK}.intersection(seen.brief.allowed if seen.brief else ())
    if len(taught) == 1 and not (about and cues & (_ON | _OFF)):
        return taught == {TICK}
    if "toggle" in cues or len(taught) == 2:
        return not box.checked
    if not cues & _OFF:
        return True
    is_plainly_off = len(about) == 1 and not cues & (_ON | {"only", "and", "remove"})
    return False if is_plainly_off and not page.around(box, "tr", "row") else not box.checked
