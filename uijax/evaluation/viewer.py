"""Episodes as the data that the viewer steps through. No password is left in it."""

from __future__ import annotations

import base64
import collections
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from uijax.environments import Element, Episode, Observation
from uijax.environments.browser import site
from uijax.environments.types import NO_SEED
from uijax.evaluation import failures, narration, secrets, statistics

Replay = dict[str, Any]  # One episode, as JSON.

_MAX_SKETCHED = 600
_MAX_WHY = 500
_COLOUR = re.compile(r"rgb\([\d, .]+\)|rgba\([\d, .]+, (?!0\))[\d.]+\)")
_KINDS = {"input_checkbox": "tick", "input_radio": "dot", "circle": "round", "ellipse": "round"}


def replay(episode: Episode, calls: Sequence[Any] = (), screenshots: bool = True) -> Replay:
    """An episode with a frame for each step, and in each its call of a language model, if any."""
    mask = secrets.Mask(episode)
    frames = []
    for t, step in enumerate(episode.steps):
        seen = step.observation
        has_action = t < len(episode.actions)
        if not (has_action or seen.elements):
            break  # The last step of an episode shows the page only on request.
        frame = _about_action(episode, t, mask) if has_action else {}
        frame["url"] = mask(seen.url).removeprefix(site.ORIGIN)
        if t < len(calls):
            call = calls[t]
            frame["call"] = call._asdict() | {
                "prompt": mask(call.prompt),
                "reply": mask(call.reply),
            }
        if seen.png and screenshots:
            frame["image"] = base64.b64encode(seen.png).decode()
        else:
            frame["sketch"] = _sketch(seen, mask)
        frames.append({name: value for name, value in frame.items() if value})
    first = episode.steps[0]
    unwanted = statistics.unwanted_changes(episode)
    return {
        "task": episode.task,
        "seed": None if episode.seed == NO_SEED else str(episode.seed),
        "instruction": mask(first.observation.instruction),
        "fields": [[mask(key), mask(value)] for key, value in first.observation.fields],
        "dialogs": list(map(mask, first.dialogs)),
        "outcome": episode.outcome,
        "why": why(episode),
        **({} if unwanted is None else {"unwanted": list(unwanted)}),
        "reward": episode.reward,
        "steps": len(episode.actions),
        "size": first.observation.size,
        "frames": frames,
    }


def why(episode: Episode) -> str:
    """Why the episode is no success, or nothing if it is one."""
    reason = failures.explain(episode)
    if not reason:
        return ""
    reason = secrets.Mask(episode)(reason)[:_MAX_WHY]
    return reason[:1].upper() + reason[1:]


def pack(replays: Iterable[Replay], totals: Mapping[str, int] | None = None) -> dict[str, Any]:
    """The viewer's data, with each distinct screenshot and shape stored once.

    Each replay may have its `number` among its task's episodes. `totals` says how many those are.
    """
    images: dict[str, int] = {}
    shapes: dict[tuple[Any, ...], int] = {}

    def packed(frame: Mapping[str, Any]) -> dict[str, Any]:
        if "image" in frame:
            return {**frame, "image": images.setdefault(frame["image"], len(images))}
        drawn = [shapes.setdefault(tuple(shape), len(shapes)) for shape in frame.get("sketch", ())]
        return {**frame, "sketch": drawn}

    counts = collections.Counter[str]()
    shown = []
    for each in replays:
        counts[each["task"]] += 1
        shown.append(
            {"number": counts[each["task"]], **each, "frames": list(map(packed, each["frames"]))}
        )
    return {
        "episodes": shown,
        "images": [*images],
        "shapes": [*shapes],
        "totals": dict(totals or counts),
    }


def viewer_data(episodes: Sequence[Episode]) -> dict[str, Any]:
    """The viewer's data for all of these episodes."""
    return pack(map(replay, episodes))


def _about_action(episode: Episode, t: int, mask: secrets.Mask) -> dict[str, Any]:
    """The part of a frame that tells of action `t` and of what came of it."""
    action = narration.narrate(episode, t, mask)
    after = episode.steps[t + 1]
    return {
        "label": action.label,
        "points": action.points,
        "error": mask(after.observation.error),
        "box": action.target and _box(action.target),
        "dialogs": list(map(mask, after.dialogs)),
    }


def _sketch(seen: Observation, mask: secrets.Mask) -> list[list[Any]]:
    """What is on the screen, as [left, top, width, height, text, fill, ink, kind]."""
    width, height = seen.size
    shapes = []
    for e in seen.elements:
        fill = e.bg_color if _COLOUR.fullmatch(e.bg_color) else ""
        is_outside = e.left > width or e.top > height or min(e.left + e.width, e.top + e.height) < 0
        if is_outside or not (e.leaf or fill) or (e.role and not e.in_view):
            continue
        kind = _shape_kind(e, is_filled=bool(fill))
        text = secrets.MASK * len(e.value) if e.password else mask(e.value or e.text)
        ink = e.fg_color if _COLOUR.fullmatch(e.fg_color) else ""
        if e.tag == "text":  # In SVG, the fill is that of the letters.
            fill, ink = "", fill
        shapes.append([*_box(e), text[:200], fill, ink, kind])
    return shapes[:_MAX_SKETCHED]


def _shape_kind(element: Element, *, is_filled: bool) -> str:
    """How the viewer draws an element: `tick`, `dot`, `round`, `box`, or only as text and fill."""
    kind = _KINDS.get(element.tag, "")
    if element.checked:
        return f"{kind if kind in ('dot', 'tick') else 'box'} on"
    tag = element.tag
    is_control = element.typable or tag in ("button", "select") or tag.startswith("input_")
    is_blank_leaf = element.leaf and not (element.text or is_filled)
    return kind or ("box" if is_control or is_blank_leaf else "")


def _box(element: Element) -> list[float]:
    return [round(value, 1) for value in (element.left, element.top, element.width, element.height)]
