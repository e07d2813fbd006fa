"""Episodes as the data that the report's viewer steps through."""

import base64
from collections.abc import Sequence
from typing import Any

from uijax.environments import Action, ActionType, Element, Episode, Observation
from uijax.environments.types import (
    ELEMENT_TYPES,
    FIELD_TYPES,
    MOUSE_TYPES,
    NO_SEED,
    PHONE_TYPES,
    TEXT_TYPES,
)

_MAX_SKETCHED = 300


def viewer_data(episodes: Sequence[Episode]) -> dict[str, Any]:
    """The episodes, with each distinct screenshot stored once."""
    images: dict[bytes, int] = {}
    shown = []
    for episode in episodes:
        frames = []
        for t, step in enumerate(episode.steps):
            seen = step.observation
            if t == len(episode.actions) and not seen.elements:
                break  # The last step of an episode shows the page only on request.
            frame = _drawing(episode.actions[t], seen) if t < len(episode.actions) else {}
            if seen.png:
                frame["image"] = images.setdefault(seen.png, len(images))
            else:
                leaves = [e for e in seen.elements if e.leaf][:_MAX_SKETCHED]
                frame["sketch"] = [[*_box(e), (e.value or e.text)[:60]] for e in leaves]
            frames.append(frame)
        first = episode.steps[0].observation
        shown.append(
            {
                "task": episode.task,
                "seed": None if episode.seed == NO_SEED else str(episode.seed),
                "instruction": first.instruction,
                "outcome": episode.outcome,
                "reward": episode.reward,
                "size": first.size,
                "frames": frames,
            }
        )
    return {"episodes": shown, "images": [base64.b64encode(png).decode() for png in images]}


def _drawing(action: Action, seen: Observation) -> dict[str, Any]:
    """An action in words, and the point or box that it aims at."""
    verb = action.type.name.lower().replace("_", " ")
    if action.lift:
        (x, y), (to_x, to_y) = (action.x, action.y), action.lift
        return {
            "label": f"swipe from ({x:.0f}, {y:.0f}) to ({to_x:.0f}, {to_y:.0f})",
            "point": [x, y],
        }
    if action.type in PHONE_TYPES:
        return {"label": verb}
    if action.type in MOUSE_TYPES:
        label = f"{action.key}{verb} at ({action.x:.0f}, {action.y:.0f})"
        return {"label": label, "point": [action.x, action.y]}
    if action.type in FIELD_TYPES:
        known = 0 <= action.field < len(seen.fields)
        label = f'type "{seen.fields[action.field][1]}"' if known else "type a missing field"
    elif action.type in TEXT_TYPES:
        label = f'type "{action.text}"'
    else:
        label = {ActionType.KEY: f"press {action.key}", ActionType.NOOP: "wait"}.get(
            action.type, "click"
        )
    if action.type not in ELEMENT_TYPES:
        return {"label": label}
    target = next((e for e in seen.elements if e.ref == action.ref), None)
    if not target:
        return {"label": f"{label} (the element is gone)"}
    name = f'"{target.text[:30]}"' if target.text else f"#{target.id}" if target.id else ""
    into = "" if action.type == ActionType.CLICK_ELEMENT else " into"
    tag = "text" if target.tag == "t" else target.tag
    return {"label": f"{label}{into} {tag} {name}".strip(), "box": _box(target)}


def _box(element: Element) -> list[float]:
    return [round(value, 1) for value in (element.left, element.top, element.width, element.height)]
