"""Gets a person's text into the box that has the focus, and reads a password back from it."""

from __future__ import annotations

import contextlib
import re

from uijax.data import whole_elements
from uijax.environments import Action, ActionType, Observation, VectorEnv
from uijax.errors import UserError

# Keys would go to whichever part of these has the focus, or would choose by the first letters.
_SET_WHOLE = whole_elements.IN_PARTS | {"select", "input_range", "input_color"}
_TEXT_OF = "((box) => box?.value ?? box?.innerText)(__uijax.targetOf({ref}))"


def fitted(action: Action, seen: Observation, by_keys: bool) -> list[Action]:
    """A field or a pasted text, as the actions that put all of it in the focused control.

    Args:
        action: Any action. Others than those two stay as they are.
        seen: The page that it is meant for.
        by_keys: Whether to keep to the keyboard, for a task whose fields are written for it.
    """
    focused = next((e for e in seen.elements if e.focused), None)
    if not focused or action.type not in (ActionType.TYPE_FIELD, ActionType.TYPE_TEXT):
        return [action]
    text = action.spelt_out(seen.fields).text
    if by_keys and focused.tag in ("input_date", "input_time"):
        # Back to the first of its three parts, where a lone 1 would wait for a second digit.
        keys = ["<ArrowLeft>"] * 2 + (["0"] if re.match(r"1\D", text) else [])
        return [*(Action(ActionType.KEY, key=key) for key in keys), action]
    if focused.tag in _SET_WHOLE and not by_keys:
        return [Action(ActionType.FILL, ref=focused.ref, text=text.rstrip("\n"))]
    # As keys, a tab would leave the box, and a line break would send the form of a one-line box.
    keyed = re.sub(r"\r\n?", "\n", text).replace("\t", " ")
    if focused.tag.startswith("input_"):
        keyed = keyed.rstrip("\n").replace("\n", " ")
    return [action if keyed == text else Action(ActionType.TYPE_TEXT, text=keyed)]


def password_in(env: VectorEnv, before: Observation, after: Observation) -> str | None:
    """What the password box that had the focus holds now. Observations show only dots."""
    box = next((e for e in before.elements if e.focused and e.password), None)
    if box and any(e.ref == box.ref for e in after.elements):
        with contextlib.suppress(UserError, RuntimeError):  # The page may have left meanwhile.
            text = env.evaluate(0, _TEXT_OF.format(ref=box.ref))
            return text if isinstance(text, str) else None
    return None
