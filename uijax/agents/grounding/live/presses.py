"""What a click would do to the site's data, and whether a command asks for that.

The guard on policies (`environments/safety`) reads the commands, labels and dialogs.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from uijax.agents.grounding.live import naming
from uijax.agents.grounding.live.records import PRESSED, Control
from uijax.environments.safety import effects, subjects, words
from uijax.environments.safety.asking import Asked, Name
from uijax.environments.safety.effects import Effect
from uijax.environments.safety.naming import is_in
from uijax.environments.types import Dialog

_LONGEST_CAPTION = 4  # Words, of a text that shows no sign of being a control.


class Press(NamedTuple):
    """An element that a command would set off.

    Attributes:
        command: As it was given.
        effect: What it does to data, if its label or its icon says.
        submits: Whether it sends a form, or agrees to a question.
        refusal: Why its effect is unasked, or would fall on another record. Empty if neither.
        record_text: The command, and what the page says of the record that it means.
    """

    command: str
    effect: Effect | None
    submits: bool
    refusal: str
    record_text: str

    def dialog_refusal(self, dialog: Dialog) -> str:
        """Why a dialog that this press has opened may not be accepted, if there is a reason."""
        effect = effects.of_question(dialog.message)
        if other := subjects.contradiction(dialog.message, self.command, self.record_text):
            return f"it is about “{other}”"
        # A dialog that only repeats the press's own effect was judged with the press.
        is_judged = effect and self.effect and effect.kind == self.effect.kind
        if effect is None or is_judged:
            return ""
        return _unasked(naming.asked(self.command), effect)


def of(command: str, control: Control) -> Press:
    """What setting off this control for this command would do."""
    asked = naming.asked(command)
    label = control.candidate.name
    effect = _effect(control)
    is_button = control.candidate.kind == "button"
    submits = control.sends_form or (is_button and (effects.saves(label) or effects.agrees(label)))
    refusal = _refusal(asked, control, effect) if effect else ""
    return Press(command, effect, submits, refusal, _record_text(command, asked, control))


def _effect(control: Control) -> Effect | None:
    """What a click on it would do to data, by its label or else by its icon."""
    kind, label = control.candidate.kind, control.candidate.name
    length = len(words.words(label))
    if kind not in PRESSED and (kind != "text" or length > _LONGEST_CAPTION):
        return None
    effect = effects.of_label(label, control.in_row)
    if effect and kind == "link" and effect.kind != effects.DELETE:  # It only leads to such a page.
        return effect if control.in_row and length < 3 else None
    if effect or re.search(r"\w\w", control.caption) or effects.looks(label):
        return effect
    is_cross = control.in_row and control.caption in effects.CROSSES
    return effects.ERASE if is_cross else effects.of_markup(control.candidate.attributes)


def _refusal(asked: Asked, control: Control, effect: Effect) -> str:
    """Why the command may not have this effect through this control. Empty if it may."""
    label = control.candidate.name
    if not _names_control(asked, label) and (reason := _unasked(asked, effect)):
        return f"The element “{label[:60]}” is refused: {reason}"
    if words.MANY & {*words.words(label)} and not asked.takes_many:
        return f"The element “{label[:60]}” would {effect.kind} more than the command names"
    for name in asked.spared:
        if control.in_row and _shows(control.around, name):
            return f"The command says to leave “{name}” alone"
    if effect.kind in (effects.DELETE, effects.OVERWRITE):
        for name in _record_names(asked):
            # A row has been named already, and another name may be that of its table.
            is_absent = not (control.in_row or _shows(control.around, name))
            if is_absent or _is_only_in_longer(name, control, asked):
                return f"The {'row' if control.in_row else 'page'} does not show “{name}”"
    return ""


def _unasked(asked: Asked, effect: Effect) -> str:
    if asked.asks(effect.verbs):
        return ""
    return f"it would {effect.kind} something, and the command does not ask for that"


def _names_control(asked: Asked, label: str) -> bool:
    """Whether the command names the control, as `click Send` and `the Send button of Ada` do."""
    label_words = words.words(label)
    if not label_words or any(clause.ruled_out for clause in asked.clauses):
        return False
    items = [item for clause in asked.clauses for item in clause.items]
    command = " ".join(word for item in items for word in naming.split(item.text))
    other_words = {word for item in items if item.kind == "word" for word in words.words(item.text)}
    other_words -= {*label_words, *words.ARTICLES, *words.LINKS}
    has_no_other_verb = words.KINDS.issuperset(map(words.stem, other_words))
    has_label = f" {' '.join(naming.split(label))} " in f" {command} "
    return asked.asks(re.escape(" ".join(label_words))) or (has_label and has_no_other_verb)


def _record_names(asked: Asked) -> list[Name]:
    """A command's names, without a control's caption, a new value, a row's number or prose."""
    return [
        name
        for name in asked.names
        if {"to", "with", "row", "line"}.isdisjoint(name.lead[-1:])
        and not (len(words.words(name.text)) == 1 and effects.of_label(name.text))
        and naming.looks_like_name(name.text)
    ]


def _shows(texts: Sequence[str], name: Name) -> bool:
    """Whether the texts have all of its words between them."""
    shown = {word for text in texts for word in naming.with_parts(naming.split(text))}
    return shown.issuperset(naming.split(name.text))


def _is_only_in_longer(name: Name, control: Control, asked: Asked) -> bool:
    """Ada Berg is not Ada Berg Jr. One word, such as a first name, may stand for a longer name."""
    with_name = [text for text in control.around if name.text.casefold() in text.casefold()]
    is_whole = any(is_in(name.text, text, asked.said, is_prose=True) for text in with_name)
    return len(name.text.split()) > 1 and bool(with_name) and not is_whole


def _record_text(command: str, asked: Asked, control: Control) -> str:
    """The command, and its row. Outside a row: the texts with its names, or else the headings."""
    if control.in_row:
        texts = control.around
    elif names := [name.text.casefold() for name in _record_names(asked)]:
        texts = [text for text in control.around if any(name in text.casefold() for name in names)]
    else:
        texts = control.headings
    return " ".join([command, *texts])
