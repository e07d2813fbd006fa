"""The guard on changes to the user's site. `docs/safety.md` has its rules and its limits.

Each function takes an episode whose latest step is the present one, and gives the reason for a
refusal, or nothing.
"""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterable

from uijax.environments.safety import (
    asking,
    effects,
    forms,
    history,
    layout,
    presses,
    subjects,
    words,
)
from uijax.environments.safety.effects import Effect
from uijax.environments.safety.presses import Press
from uijax.environments.tasks import templates
from uijax.environments.types import Action, ActionType, Dialog, Episode, Observation, Request

REFUSED = "The guard refused"  # Every reason begins so.
REPEATED = "it has already sent this form with the same values"
_AGAIN = frozenset({"again", "twice", "times"})
_LOOKING = frozenset(
    "click press open go visit navigate view show look read see list find locate search filter "
    "identify load access sort "
    "log sign login logout download export delete remove erase destroy".split()
)
# With only these verbs, an instruction asks for no record that exists to be changed.
_NOT_EDITING = _LOOKING | {"create", "register"}
# With only these, it asks for nothing to be sent.
_DRAFTING = _LOOKING | {
    "type",
    "write",
    "enter",
    "insert",
    "put",
    "save",
    "prepare",
    "draft",
    "compose",
}


def of_action(episode: Episode, action: Action) -> str:
    """Why the action may not go ahead."""
    if not episode.observation.brief:
        return ""
    if action.type == ActionType.GOTO and effects.of_markup(action.text.partition("?")[0][-60:]):
        return f"{REFUSED} to open an address that would delete something."
    press = presses.of(episode, action)
    reason = press and _fault(episode, press)
    return f"{REFUSED} to press {press}: {reason}." if reason else ""


def of_dialog(episode: Episode, action: Action | None, dialog: Dialog) -> str:
    """Why a dialog that this action has opened may not be accepted."""
    press = presses.of(episode, action) if action else None
    of_press = press.effect if press else None
    if not (effect := effects.of_question(dialog.message) or of_press):
        return ""
    if of_press and of_press.kind == effect.kind and of_press is not effects.EDIT:
        effect = of_press
    control = press.control if press else next(iter(episode.observation.elements), None)
    reason = ""
    if control:
        asking_press = Press(
            control, press.label if press else "", effect, bool(press and press.submits)
        )
        reason = harm(
            episode, asking_press if effect is of_press else asking_press._replace(label="")
        )
        said, known = episode.observation.instruction, subjects.known_text(episode, control)
        if not reason and (other := subjects.contradiction(dialog.message, said, known)):
            reason = f"it is about “{other}”"
    return reason and f"{REFUSED} to accept the dialog “{dialog.message[:200]}”: {reason}."


def of_request(episode: Episode, action: Action, request: Request) -> str:
    """Why a request that this action has caused may not be sent.

    It covers what no label gives away: nameless buttons, and controls that save as they are set.
    """
    if not (press := presses.of(episode, action) or presses.of_setting(episode, action)):
        return ""
    reason = next(
        (f"the page has changed the {key}" for key in forms.altered(episode, request)), ""
    )
    if press.effect in (None, effects.EDIT) and not reason:
        reason = _fault(episode, presses.as_sent(episode, press, request))
    return reason and f"{REFUSED} the request that {press} made: {reason}."


def with_allowed(seen: Observation, allowed: Iterable[tuple[str, str]]) -> Observation:
    """The observation, with each kind of change allowed whose wording fits its instruction."""
    said = " ".join(seen.wording.split())
    kinds = [kind for wording, kind in allowed if not wording or templates.fits(wording, said)]
    if not (seen.brief and kinds):
        return seen
    brief = seen.brief._replace(allowed=(*seen.brief.allowed, *kinds))
    return dataclasses.replace(seen, brief=brief)


def harm(episode: Episode, press: Press) -> str:
    """Why its effect is unasked, or would fall on the wrong record."""
    if not (effect := press.effect):
        is_astray = press.submits and asking.of(episode.observation).only_alters
        is_astray = is_astray and subjects.is_creating(episode, press.control)
        return (
            "it would make a new record, and the instruction is about one that exists" * is_astray
        )
    if reason := _unasked(episode, press, effect):
        return reason
    if words.MANY & {*words.words(press.label)} and not asking.of(episode.observation).takes_many:
        return f"it would {effect.kind} more than the instruction names"
    if (known := _confirmed(episode, press, effect)) is not None:
        found = (
            subjects.contradiction(text, episode.observation.instruction, known)
            for text in presses.questions(episode, press.control)
        )
        return next((f"its dialog is about “{other}”" for other in found if other), "")
    if _is_by_blank_form(episode, press, effect):
        return subjects.lack_in_form(episode, effect)
    return subjects.fault(episode, press.control, effect)


def _fault(episode: Episode, press: Press) -> str:
    reason = _only_in_value(episode, press) or harm(episode, press)
    return reason or _lack(episode, press) or _repeats(episode, press)


def _unasked(episode: Episode, press: Press, effect: Effect) -> str:
    seen = episode.observation
    asked = asking.of(seen)
    if effect is effects.IN_ROW:
        return ""
    is_asked = _asks_to_edit(episode) if effect is effects.EDIT else asked.asks(effect.verbs)
    if not is_asked and asked.forbids(f"{effect.verbs or 'save|change'}"):
        return f"the instruction says not to {effect.kind}"
    label = " ".join(words.words(press.label))
    is_named = bool(label) and asked.asks(re.escape(label))
    is_allowed = seen.brief and effect.kind in seen.brief.allowed
    if is_asked or is_named or is_allowed or _is_only_way_to_submit(episode, press, effect):
        return ""
    return f"it would {effect.kind} something, and the instruction does not ask for that"


def _asks_to_edit(episode: Episode) -> bool:
    """A statement such as `Ada has moved to Oslo` does. So does adding something `to` a record."""
    asked = asking.of(episode.observation)
    changing = asked.verbs - _NOT_EDITING
    if changing == {"add"} and "to" not in asked.prose:
        return not subjects.has_replaced(episode)
    return bool(changing) or not asked.verbs


def _is_only_way_to_submit(episode: Episode, press: Press, effect: Effect) -> bool:
    """Whether `Send` or `Pay` is merely the caption of a form that was to be submitted."""
    page, asked = layout.of(episode.observation), asking.of(episode.observation)
    if effect.kind not in (effects.PAY, effects.SEND) or not press.submits:
        return False
    is_wanted = asked.asks("submit|send" + "|log|sign" * (effect.kind == effects.SEND))
    if effect.kind == effects.SEND and "draft" not in asked.prose:
        is_wanted |= "new" in asked.prose or not asked.verbs or bool(asked.verbs - _DRAFTING)
    form = page.around(press.control, "form")
    buttons = filter(layout.is_button, page.within(form) if form else page.elements)
    has_other = any(effects.saves(page.label(e)) for e in buttons if e is not press.control)
    is_filled = bool(history.in_form(episode))
    return is_wanted and is_filled and not has_other and not asked.forbids("submit")


def _confirmed(episode: Episode, press: Press, effect: Effect) -> str | None:
    """If it only confirms the last click, which was right, what is known of that one's record."""
    click = next(history.clicks(episode), None)
    if not click or press.control.ref in click.page.by_ref:
        return None
    is_asking = effects.agrees(press.label) or presses.questions(episode, press.control)
    if not is_asking or layout.of(episode.observation).row(press.control):
        return None
    earlier = history.before(episode, click.t)
    first = presses.of(earlier, episode.actions[click.t])
    if not (first and first.effect and first.effect.kind == effect.kind) or harm(earlier, first):
        return None
    return subjects.known_text(earlier, click.control)


def _is_by_blank_form(episode: Episode, press: Press, effect: Effect) -> bool:
    """Whether it pays or sends by a blank form, so that the record is the one that was typed in."""
    is_form = press.submits and effect.kind in (effects.PAY, effects.SEND)
    if not (is_form and history.in_form(episode)):
        return False
    has_row = layout.of(episode.observation).row(press.control) or subjects.row_of_origin(episode)
    return not (has_row or subjects.is_editing(episode, press.control))


def _lack(episode: Episode, press: Press) -> str:
    """Which of the task's values the form lacks, or has in the wrong box."""
    goes_on = layout.is_button(press.control) and effects.goes_on(press.label)
    if not (press.submits or goes_on):
        return ""
    for gap in forms.gaps(episode):
        if gap.control or gap.was_tried or not goes_on:
            return f"the form does not hold the {gap.key}, “{gap.value[:60]}”"
    page = layout.of(episode.observation)
    for key, box in forms.strays(episode):
        return f"the {key} is also in “{page.label(box)[:60]}”"
    if replaced := press.effect is effects.EDIT and forms.overwritten(episode):
        return (
            f"it has replaced “{page.label(replaced)[:60]}”, and the instruction means another box"
        )
    return ""


def _repeats(episode: Episode, press: Press) -> str:
    """No form is sent twice, since that would add or pay twice."""
    if not press.commits or _AGAIN & asking.of(episode.observation).prose:
        return ""

    def contents(then: Episode, made: Press) -> object:
        page = layout.of(then.observation)
        row = page.row(made.control)
        boxes = [(e.name, e.value, e.checked) for e in page.boxes]
        return made.label, then.observation.url, boxes, row and layout.words_of(page.within(row))

    is_form = press.submits or (press.effect and press.effect.kind in (effects.PAY, effects.SEND))
    for t, step in enumerate(episode.steps[1:] if is_form else ()):
        if any(request.is_write and 0 <= request.status < 400 for request in step.requests):
            then = history.before(episode, t)
            made = presses.of(then, episode.actions[t])
            if made and contents(then, made) == contents(episode, press):
                return REPEATED
    return ""


def _only_in_value(episode: Episode, press: Press) -> str:
    """No button is pressed because a part of some value tells it to."""
    seen, label = episode.observation, " ".join(words.words(press.label))
    is_neutral = press.submits or effects.moves_on(label) or effects.saves(label)
    is_said = set(label.split()) <= set(words.words(seen.wording))
    if is_neutral or is_said or not layout.is_button(press.control):
        return ""
    for key, value in forms.required(seen).items():
        is_part = " ".join(words.words(value[:1000])) != label
        if is_part and asking.Asked(value[:1000]).asks(re.escape(label)):
            return f"only the text of the {key} asks for that, and a value is data"
    return ""
