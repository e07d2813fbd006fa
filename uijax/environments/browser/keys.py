"""Key names, as `miniwob` writes them, turned into the key events of a US keyboard."""

import functools
import string
import sys
from typing import Any, NamedTuple

from miniwob.constants import WEBDRIVER_SPECIAL_KEYS

from uijax.errors import UserError

_ALT, _CONTROL, _META, _SHIFT = 1, 2, 4, 8
_PREFIXES = {"A-": _ALT, "C-": _CONTROL, "M-": _META, "S-": _SHIFT}
_MODIFIER_KEYS = {_ALT: "<Alt>", _CONTROL: "<Control>", _META: "<Meta>", _SHIFT: "<Shift>"}
# Named, so that these chords work with Control or Command on every platform.
_COMMANDS = {"a": "selectAll", "c": "copy", "x": "cut", "v": "paste", "z": "undo"}
# Editors handle this chord themselves, and on macOS Control and A goes to the start of the line.
SELECT_ALL = "M-a" if sys.platform == "darwin" else "C-a"
PASTE = "C-v"  # As the key of a `TYPE_TEXT`, it has the text arrive at once.


class _Key(NamedTuple):
    key: str
    code: str
    number: int
    text: str = ""
    shifted: str = ""


def _layout() -> dict[str, _Key]:
    keys = {
        c: _Key(c, f"Key{c.upper()}", ord(c) - 32, c, c.upper()) for c in string.ascii_lowercase
    }
    for digit, shifted in zip(string.digits, ")!@#$%^&*(", strict=True):
        keys[digit] = _Key(digit, f"Digit{digit}", ord(digit), digit, shifted)
        keys[f"<Numpad{digit}>"] = _Key(digit, f"Numpad{digit}", 96 + int(digit), digit)
    marks = {
        ";:": ("Semicolon", 186), "=+": ("Equal", 187), ",<": ("Comma", 188),
        "-_": ("Minus", 189), ".>": ("Period", 190), "/?": ("Slash", 191),
        "`~": ("Backquote", 192), "[{": ("BracketLeft", 219), "\\|": ("Backslash", 220),
        "]}": ("BracketRight", 221), "'\"": ("Quote", 222), "  ": ("Space", 32),
    }  # fmt: skip
    for pair, (code, number) in marks.items():
        keys[pair[0]] = keys[f"<{code}>"] = _Key(pair[0], code, number, pair[0], pair[1].strip())
    # WebDriver's code points for these two are not the keys of the main keyboard.
    keys["<WebDriverSemicolon>"] = keys["<Semicolon>"]._replace(code="")
    keys["<NumpadEqual>"] = keys["<Equal>"]._replace(code="NumpadEqual")
    pad = ("Multiply", "Add", "Comma", "Subtract", "Decimal", "Divide")
    for number, (name, mark) in enumerate(zip(pad, "*+,-./", strict=True), start=106):
        keys[f"<Numpad{name}>"] = _Key(mark, f"Numpad{name}", number, mark)
    named = {
        "Unidentified": 0, "Cancel": 3, "Backspace": 8, "Tab": 9, "Clear": 12, "Pause": 19,
        "Escape": 27, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36, "ArrowLeft": 37,
        "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Insert": 45, "Delete": 46, "Help": 47,
        "ZenkakuHankaku": 243, **{f"F{n}": 111 + n for n in range(1, 13)},
    }  # fmt: skip
    for name, number in named.items():
        keys[f"<{name}>"] = _Key(name, name, number)
    unlocked = "Insert End ArrowDown PageDown ArrowLeft Clear ArrowRight Home ArrowUp PageUp Delete"
    for name, place in zip(unlocked.split(), [*string.digits, "Decimal"], strict=True):
        keys[f"<Numpad{name}>"] = keys[f"<{name}>"]._replace(code=f"Numpad{place}")
    for name, number in {"Shift": 16, "Control": 17, "Alt": 18, "Meta": 91}.items():
        keys[f"<{name}>"] = _Key(name, f"{name}Left", number)
        keys[f"<Right{name}>"] = _Key(name, f"{name}Right", number)
    keys["<Enter>"] = keys["\n"] = keys["\r"] = _Key("Enter", "Enter", 13, "\r")
    keys["<NumpadEnter>"] = _Key("Enter", "NumpadEnter", 13, "\r")
    keys["\t"] = keys["<Tab>"]
    return keys


_KEYS = _layout()
_UNSHIFTED = {key.shifted: key for key in _KEYS.values() if key.shifted}
# What WebDriver presses for a character of typed text. Its range has gaps, which type nothing.
_WEBDRIVER_CHORDS = (
    {chr(point): "<Unidentified>" for point in range(0xE000, 0xE05E)}
    | {character: name for name, character in WEBDRIVER_SPECIAL_KEYS.items()}
    | {"\b": "<Backspace>", "\ue018": "<WebDriverSemicolon>", "\ue019": "<NumpadEqual>"}
)


def webdriver_chords(text: str) -> list[str]:
    """The keys that `miniwob` presses for a text. It releases each, modifiers too, at once."""
    return [_WEBDRIVER_CHORDS.get(character, character) for character in text if character != "\r"]


def prefix_of(key: str) -> str:
    """`S-` for `<Shift>` and so on, or nothing for a key that is no modifier."""
    return next((prefix for prefix, bit in _PREFIXES.items() if _MODIFIER_KEYS[bit] == key), "")


def split_chord(chord: str) -> tuple[int, str]:
    """The modifier bits and the rest of a chord such as `C-S-<Tab>`."""
    modifiers = 0
    while chord[:2] in _PREFIXES:
        modifiers |= _PREFIXES[chord[:2]]
        chord = chord[2:]
    return modifiers, chord


@functools.lru_cache(maxsize=4096)
def key_events(chord: str) -> tuple[dict[str, Any], ...]:
    """The arguments of each `Input.dispatchKeyEvent` that presses and releases a chord."""
    held, name = split_chord(chord)
    modifiers = held
    if name in _UNSHIFTED:
        key, modifiers = _UNSHIFTED[name], held | _SHIFT
    elif name in _KEYS:
        key = _KEYS[name]
    elif len(name) == 1:
        key = _Key(name, "", 0, name)
    else:
        raise UserError(f"Unknown key {chord!r}. Keys look like 'a', '<Enter>' or 'C-a'.")
    if modifiers & _SHIFT and key.shifted:
        key = key._replace(key=key.shifted, text=key.shifted)

    itself = sum(bit for bit, modifier in _MODIFIER_KEYS.items() if modifier == f"<{key.key}>")
    down = _event("rawKeyDown", key, modifiers | itself)
    if held in (_CONTROL, _META) and name in _COMMANDS:
        down["commands"] = [_COMMANDS[name]]
    elif key.text and not modifiers & ~_SHIFT:
        down |= {"type": "keyDown", "text": key.text}
    extras = [_KEYS[modifier] for bit, modifier in _MODIFIER_KEYS.items() if held & bit]
    return (
        *(_event("rawKeyDown", extra, held) for extra in extras),
        down,
        _event("keyUp", key, modifiers),
        *(_event("keyUp", extra, 0) for extra in reversed(extras)),
    )


def _event(kind: str, key: _Key, modifiers: int) -> dict[str, Any]:
    return {
        "type": kind,
        "key": key.key,
        "code": key.code,
        "windowsVirtualKeyCode": key.number,
        "modifiers": modifiers,
        "isKeypad": key.code.startswith("Numpad"),
        "location": {f"{key.key}Left": 1, f"{key.key}Right": 2}.get(key.code, 0),
    }
