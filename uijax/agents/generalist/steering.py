"""Holds the generalist's actions on a user's site to its values, its records and the guard.

The network chooses what to do. Where a field's key names a control, or the instruction names a
row, that settles the details which the network could only estimate.
"""

from __future__ import annotations

from uijax.environments import Action, ActionType, Element, Episode
from uijax.environments.safety import (
    asking,
    effects,
    forms,
    guard,
    history,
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
_ON = frozenset("tick check enable activate true yes".split())


def steered(episode: Episode, action: Action) -> Action:
    """The action that is taken in place of the network's own."""
    errors = [step.observation.error for step in episode.steps]
    if sum(error.startswith(guard.REFUSED) for error in errors) >= _PATIENCE:
        return Action(A.FINISH, text=GAVE_UP)
    action = _with_its_value(episode, action)
    action = _set_not_toggled(episode, _in_named_row(episode, action))
    if not (refusal := guard.of_action(episode, action)):
        return action
    if guard.REPEATED in refusal:
        return Action(A.FINISH, text=UNSURE)
    press = presses.of(episode, action)
    gaps = forms.gaps(episode) if press and not guard.harm(episode, press) else ()
    repairs = [gap.action() for gap in gaps if not gap.was_tried]
    repairs += [Action(A.FILL, ref=box.ref) for _, box in forms.strays(episode)]
    untried = (each for each in repairs if each and each not in episode.actions[-3:])
    return next(untried, Action(A.INVALID, text=refusal))


def is_astray(episode: Episode, name: str) -> bool:
    """Whether a control of this name edits where the job is to create, or the other way round."""
    asked, first = asking.of(episode.observation), (*words.words(name), "")[0]
    if first in ("edit", "change", "modify"):
        return asked.only_creates
    return first in ("add", "new", "create") and asked.only_alters


def habits_in(episode: Episode) -> set[str]:
    """Which of `TICK`, `UNTICK` and `CHOOSE` an ended episode shows."""
    said = episode.steps[0].observation.instruction.lower()
    chosen = [entry.text for entry in history.entries(episode) if entry.box.choices]
    boxes = (_tick_of(click.page, click.control) for click in history.clicks(episode))
    habits = {UNTICK if box.checked else TICK for box in boxes if box}
    return habits | {CHOOSE for option in chosen if option.lower() not in said}


def _with_its_value(episode: Episode, action: Action) -> Action:
    """A box that a key names gets that key's value, and a value goes into the box of its key."""
    seen = episode.observation
    page, wanted = layout.of(seen), forms.required(seen)
    box = page.by_ref.get(action.ref)
    if action.type not in (A.FILL, A.TYPE_TEXT) or not box or page.is_search(box):
        return action
    own = [gap for gap in forms.gaps(episode) if gap.control and not gap.was_tried]
    fitting = [gap for gap in own if gap.control == box or gap.value == action.text]
    if fitting:
        return min(fitting, key=lambda gap: gap.control != box).action() or action
    is_done = any(
        box in forms.controls(page, key, value) and values.are_same(value, box.value)
        for key, value in wanted.items()
    )
    is_typed = any(entry.box.ref == box.ref for entry in history.entries(episode))
    if (is_done and is_typed) or (wanted and _is_unfounded(episode, box, action.text)):
        return next(filter(None, (gap.action() for gap in own)), Action())
    return action._replace(type=A.FILL) if action.text in wanted.values() else action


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
    if action.type != A.CLICK_ON or not target or page.is_choice(target):
        return action
    if not (row := page.around(target, "tr", "row") or page.row(target)):
        return action
    press = presses.of(episode, action)
    effect = (press and press.effect) or effects.EDIT
    wanted = [
        each for each in targets.of(episode, press.label if press else "", effect) if each.records
    ]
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
    is_radio = found and "radio" in (found.role, found.tag.removeprefix("input_"))
    return None if is_radio else found


def _should_be_ticked(episode: Episode, box: Element) -> bool:
    """By its field, or else by the words about it, or else by what the job's lessons did."""
    seen = episode.observation
    page, asked = layout.of(seen), asking.of(seen)
    for key, value in seen.fields:
        if (state := values.as_tick(value)) is not None and box in forms.controls(page, key, value):
            return state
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
