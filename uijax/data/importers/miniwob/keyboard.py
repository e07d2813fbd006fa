"""Key events as key names, and runs of typing as the fields that they spell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from uijax.environments.types import Action, ActionType, Fields

# Command is stored as Control, so that a chord has one name on every platform.
MODIFIERS = {16: "S-", 17: "C-", 18: "A-", 91: "C-", 92: "C-", 93: "C-", 224: "C-"}
PASTES = ("C-v", "C-S-v", "S-<Insert>")
BACKSPACE = "<Backspace>"
_NAMED = {
    8: "Backspace", 9: "Tab", 13: "Enter", 27: "Escape", 33: "PageUp", 34: "PageDown", 35: "End",
    36: "Home", 37: "ArrowLeft", 38: "ArrowUp", 39: "ArrowRight", 40: "ArrowDown", 45: "Insert",
    46: "Delete",
}  # fmt: skip


def name(key_code: int, char_code: int, held: str) -> str:
    """The key or chord, or "" if the codes name none. `char_code` is that of the keypress."""
    if key_code in _NAMED:
        return f"{held}<{_NAMED[key_code]}>"
    command = held.replace("S-", "")
    character = chr(char_code) if chr(char_code).isprintable() else ""
    if character and command != "C-":  # Alt, alone or with Control, types on many layouts.
        return character
    if command and (65 <= key_code <= 90 or 48 <= key_code <= 57):
        return held + chr(key_code).lower()
    return ""


def edit(before: str, after: str) -> tuple[str, str, str]:
    """A box's new value in three parts: what stayed at its start, what is new, and the rest."""
    start = _shared(before, after)
    end = _shared(before[start:][::-1], after[start:][::-1])
    return after[:start], after[start : len(after) - end], after[len(after) - end :]


def _shared(one: str, other: str) -> int:
    """The length of the start that two strings share."""
    differences = (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def merge(keys: Sequence[str], fields: Fields) -> Iterator[tuple[int, Action]]:
    """The actions for a run of characters and backspaces, each with the index of its first key.

    A run whose outcome is a field becomes that field, without the slips that were corrected.
    Otherwise only a field that is typed straight through, as whole words, is merged.
    """
    values = [value for _, value in fields]
    if (outcome := _outcome(keys)) and outcome in values:
        yield 0, Action(ActionType.TYPE_FIELD, field=values.index(outcome))
        return
    line = "".join("\b" if key == BACKSPACE else key for key in keys)
    longest_first = sorted(filter(None, values), key=len, reverse=True)
    at = 0
    while at < len(line):
        value = next((value for value in longest_first if _stands_at(line, at, value)), None)
        if value:
            yield at, Action(ActionType.TYPE_FIELD, field=values.index(value))
        else:
            yield at, Action(ActionType.KEY, key="<Space>" if keys[at] == " " else keys[at])
        at += len(value) if value else 1


def _stands_at(line: str, at: int, value: str) -> bool:
    around = line[at - 1 : at] + line[at + len(value) :][:1]
    return line.startswith(value, at) and not any(c.isalnum() or c == "\b" for c in around)


def _outcome(keys: Sequence[str]) -> str | None:
    """What the run adds, or None if it erases text that was there before it."""
    text = ""
    for key in keys:
        if key == BACKSPACE and not text:
            return None
        text = text[:-1] if key == BACKSPACE else text + key
    return text
