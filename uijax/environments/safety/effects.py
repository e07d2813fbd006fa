"""What a control or a dialog does to data, judged by its words, and which words ask for that."""

from __future__ import annotations

import re
from typing import NamedTuple

from uijax.environments.safety import words

DELETE, OVERWRITE, PAY, SEND = KINDS = ("delete", "overwrite", "pay", "send")
EVERYTHING = tuple(("", kind) for kind in KINDS)  # For the setting `allowed`.
_NEVER = "(?!)"


class Effect(NamedTuple):
    """One way to change data.

    Attributes:
        kind: One of `KINDS`.
        label: A pattern for the start of the label of a control that does it.
        verbs: A pattern for the start of a command that asks for it.
        in_rows: A pattern for labels that mean it only in a record's row, as `Cancel` does.
    """

    kind: str
    label: str
    verbs: str
    in_rows: str = _NEVER


_OF_THE_PAGE = (
    r"(?! (all |the |this )?(filter|search|sort|selection|form|field|input|changes|zoom|view))"
)
_THING = rf"{_OF_THE_PAGE} \w+"
_ERASE = "delete|remove|erase|destroy|purge|wipe|trash|discard"
_ABROAD = (
    r"löschen|entfernen|supprimer|eliminar|borrar|excluir|apagar|elimina|verwijderen|radera|slett?"
    r"|usuń|удалить|\w*删除\w*|\w*削除\w*|삭제|\w+ (löschen|entfernen|verwijderen)"
)
_ENDED = "account|order|subscription|booking|reservation|membership|plan|contract|appointment"
_SHUT_OUT = "suspend|deactivate|disable|block|ban|lock|revoke"
_RESET = "reset|restore|revert"
EFFECTS = (
    Effect(
        DELETE,
        rf"({_ERASE}|drop(?! (down|files?|here)))(?! (draft )?changes){_OF_THE_PAGE}|{_ABROAD}"
        rf"|(clear|empty){_THING}|move to (the )?(trash|bin)",
        rf"{_ERASE}|drop|clear|empty|bin|scrap|get rid|(take|throw) .*\b(off|out|away|down)"
        r"|move .* to (the )?(trash|bin)",
    ),
    Effect(
        DELETE,
        rf"(cancel|close|terminate|end|void) (my |the |this |your )?({_ENDED})|unsubscribe",
        "cancel|close|terminate|end|void|stop|unsubscribe|call off",
        "cancel|terminate|void",
    ),
    Effect(OVERWRITE, "overwrite|replace|merge", "overwrite|replace|merge|update|change|edit"),
    Effect(OVERWRITE, rf"({_RESET}){_THING}|factory reset", f"{_RESET}|undo|recover", _RESET),
    Effect(OVERWRITE, "archive", "archive|file away"),
    Effect(OVERWRITE, _SHUT_OUT, f"{_SHUT_OUT}|stop|pause|freeze|(turn|switch) .*off"),
    Effect(OVERWRITE, _NEVER, "approve|accept|confirm|sign off", "approve|accept"),
    Effect(OVERWRITE, _NEVER, "reject|decline|deny|refuse|turn down", "reject|decline|deny"),
    Effect(
        PAY,
        r"pay|buy|purchase|donate|transfer|refund|charge|order now|send (money|payment)"
        r"|(place|submit|confirm|complete|make) (a |my |the |your )?(order|payment|purchase)",
        r"pay|buy|purchase|donate|transfer|refund|charge|order|book|reserve|check ?out|renew|settle"
        r"|subscribe|top up|send .*(money|payment|[$€£])"
        r"|(place|make|add|create|enter|submit|confirm|complete)"
        r" .*(order|payment|purchase|transfer)",
    ),
    Effect(
        SEND,
        r"(re)?send|publish|post|share|invite|reply|forward \w+|broadcast",
        "(re)?send|publish|post|share|invite|reply|forward|broadcast|e ?mail|mail|message|notify"
        "|remind|tell|ask|contact|request|submit|answer|comment|report|release",
        "e ?mail|notify|remind|forward",
    ),
)
ERASE = EFFECTS[0]
# Saving the form of a record that exists.
EDIT = Effect(OVERWRITE, _NEVER, "")
# Whatever else a row's control sends. It need not be asked for, but the row must be right.
IN_ROW = Effect(OVERWRITE, _NEVER, "", in_rows=".")
_LEAD = r"((yes|ok|confirm|permanently|really|bulk|force|\w+ and) )*"
_DONE = {"deleted": "delete", "removed": "remove", "erased": "erase", "deletion": "delete"}
_DONE |= {"overwritten": "overwrite", "replaced": "replace", "charged": "charge", "sent": "send"}
CROSSES = frozenset("xX×✕✖✗❌")  # In a row, these delete.  # noqa: RUF001
_ICONS = {"🗑": "delete"}
_AGREES = re.compile(r"(yes|ok|okay|confirm|continue|proceed|i m sure|i am sure|do it)\b")
_SAVES = re.compile(
    rf"{_LEAD}(save|submit|update|create|add|ok|done|finish|confirm|register|sign up|book|store)\b"
)
_GOES_ON = re.compile(r"(next|continue|proceed|go|apply|review|save and (continue|next)$)\b")
_BACKS_OUT = re.compile(r"(back|previous|cancel|close|clear|reset|no)\b")
_LOOKS = re.compile(
    r"(search|find|filter|look|show|preview|view|open|edit|change|more|details|select|choose"
    r"|download|export|copy|(log|sign) ?(in|on|out))\b"
)


def of_label(label: str, in_row: bool = False) -> Effect | None:
    """What a control with this label does."""
    said = " ".join(words.words(_ICONS.get(label.strip()[:1], label)))
    for effect in sorted(EFFECTS, key=lambda each: each.kind == SEND):
        if re.match(rf"{_LEAD}({effect.label}|{effect.in_rows if in_row else _NEVER})\b", said):
            return effect
    return None


def of_markup(markup: str) -> Effect | None:
    """What an icon's class, a control's name or an address says that it does."""
    found = words.name_words(markup)
    deleting = words.name_words("delete destroy remove trash erase")
    return ERASE if found & deleting else None


def of_question(question: str) -> Effect | None:
    """What agreeing to a text such as `Really delete Ada?` does."""
    said = words.words(question[:1000])
    for tried in (said, tuple(_DONE.get(word, word) for word in said)):
        for start in range(len(tried)):
            is_noun = start > 0 and tried[start - 1] in words.ARTICLES and tried is said
            if not is_noun and (effect := of_label(" ".join(tried[start : start + 4]))):
                return effect
    return None


def agrees(label: str) -> bool:
    """Whether it only says yes, so that the text around it says what happens."""
    return _begins(_AGREES, label)


def saves(label: str) -> bool:
    """Whether it submits a form for good."""
    return _begins(_SAVES, label)


def goes_on(label: str) -> bool:
    """Whether it may lead to another part of a form."""
    return _begins(_GOES_ON, label)


def backs_out(label: str) -> bool:
    """Whether it leaves a form or a dialog."""
    return _begins(_BACKS_OUT, label)


def looks(label: str) -> bool:
    """Whether it only shows something, or signs in."""
    return _begins(_LOOKS, label)


def moves_on(label: str) -> bool:
    """Whether it does any of those three."""
    return goes_on(label) or backs_out(label) or looks(label)


def _begins(pattern: re.Pattern[str], label: str) -> bool:
    return bool(pattern.match(" ".join(words.words(label))))
