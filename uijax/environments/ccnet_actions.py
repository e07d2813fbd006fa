"""CC-Net's action set: ten types, a cursor of 51 x 51 bins, and 104 keys."""

from miniwob.constants import DEFAULT_ALLOWED_KEYS

from uijax.environments.types import Action, ActionType, Fields

CURSOR_BINS = 51
KEYS = DEFAULT_ALLOWED_KEYS
_KEY_NAMES = {" ": "<Space>", "\n": "<Enter>", "+": "<NumpadAdd>", "*": "<NumpadMultiply>"}


def cursor_bin(position: float, extent: float) -> int:
    """Which of CC-Net's bins holds a coordinate."""
    return min(max(int(position * CURSOR_BINS / extent), 0), CURSOR_BINS - 1)


def bin_center(index: int, extent: float) -> float:
    """The coordinate that one of CC-Net's bins stands for."""
    return (index + 0.5) * extent / CURSOR_BINS


def first_key(text: str) -> Action:
    """The key that begins a text, with the text as what was meant."""
    return Action(ActionType.KEY, key=_KEY_NAMES.get(text[0], text[0]), text=text)


def by_keys(action: Action, fields: Fields) -> Action:
    """The action, or if it types a whole field, that field's first key."""
    text = action.spelt_out(fields).text if action.type == ActionType.TYPE_FIELD else ""
    return first_key(text) if text else action


def as_ccnet(action: Action, size: tuple[int, int]) -> Action:
    """The action as CC-Net could take it: at a bin's centre, with no modifier. Else a no-op."""
    if action.type > ActionType.TYPE_FIELD or (
        action.type == ActionType.KEY and action.key not in KEYS
    ):
        return Action()
    if action.type in (ActionType.NOOP, ActionType.KEY, ActionType.TYPE_FIELD):
        return action
    x, y = (
        bin_center(cursor_bin(at, extent), extent)
        for at, extent in zip((action.x, action.y), size, strict=True)
    )
    return Action(action.type, x, y, action.ref)
