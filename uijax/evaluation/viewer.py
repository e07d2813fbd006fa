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
from uijax.evaluation import failures, narration, secrets

Replay = dict[str, Any]  # One episode, as JSON.

_MAX_SKETCHED = 600
_MAX_WHY = 500
_COLOUR = re.compile(r"rgb\([\d, .]+\)|rgba\([\d, .]+, (?!0\))[\d.]+\)")
_KINDS = {"input_checkbox": "tick", "input_radio": "dot", "circle": "round", "ellipse": "round"}


def replay(episode: Episode, calls: Sequence[Any] = (), screenshots: bool = True) -> Replay:
    """An episode with a frame for each step, and in each its call of a language model, if any."""
    mask, frames = secrets.Mask(episode), []
    for t, step in enumerate(episode.steps):
        seen, frame = step.observation, dict[str, Any]()
        if t < len(episode.actions):
            said, after = narration.narrate(episode, t, mask), episode.steps[t + 1]
            frame = {
                "label": said.label,
                "points": said.points,
                "error": mask(after.observation.error),
            }
            frame |= {
                "box": said.target and _box(said.target),
                "dialogs": list(map(mask, after.dialogs)),
            }
        elif not seen.elements:
            break  # The last step of an episode shows the page only on request.
        frame["url"] = mask(seen.url).removeprefix(site.ORIGIN)
        if t < len(calls):
            frame["call"] = (
                calls[t]
                ._replace(prompt=mask(calls[t].prompt), reply=mask(calls[t].reply))
                ._asdict()
            )
        if seen.png and screenshots:
            frame["image"] = base64.b64encode(seen.png).decode()
        else:
            frame["sketch"] = _sketch(seen, mask)
        frames.append({name: value for name, value in frame.items() if value})
    first = episode.steps[0]
    return {
        "task": episode.task,
        "seed": None if episode.seed == NO_SEED else str(episode.seed),
        "instruction": mask(first.observation.instruction),
        "fields": [[mask(key), mask(value)] for key, value in first.observation.fields],
        "dialogs": list(map(mask, first.dialogs)),
        "outcome": episode.outcome,
        "why": why(episode),
        "reward": episode.reward,
        "steps": len(episode.actions),
        "size": first.observation.size,
        "frames": frames,
    }


def why(episode: Episode) -> str:
    """Why the episode is no success, or nothing if it is one."""
    said = failures.explain(episode)
    said = said and secrets.Mask(episode)(said)[:_MAX_WHY]
    return said[:1].upper() + said[1:]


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

    counts, shown = collections.Counter[str](), []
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


def _sketch(seen: Observation, mask: secrets.Mask) -> list[list[Any]]:
    """What is on the screen, as [left, top, width, height, text, fill, ink, kind]."""
    (width, height), shapes = seen.size, []
    for e in seen.elements:
        fill = e.bg_color if _COLOUR.fullmatch(e.bg_color) else ""
        is_outside = e.left > width or e.top > height or min(e.left + e.width, e.top + e.height) < 0
        if is_outside or not (e.leaf or fill) or (e.role and not e.in_view):
            continue
        is_control = e.typable or e.tag in ("button", "select") or e.tag.startswith("input_")
        kind = _KINDS.get(e.tag) or (
            "box" if is_control or (e.leaf and not (e.text or fill)) else ""
        )
        kind = (
            f"{'dot' if kind == 'dot' else 'tick' if kind == 'tick' else 'box'} on"
            if e.checked
            else kind
        )
        text = secrets.MASK * len(e.value) if e.password else mask(e.value or e.text)
        ink = e.fg_color if _COLOUR.fullmatch(e.fg_color) else ""
        if e.tag == "text":  # In SVG, the fill is that of the letters.
            fill, ink = "", fill
        shapes.append([*_box(e), text[:200], fill, ink, kind])
    return shapes[:_MAX_SKETCHED]


def _box(element: Element) -> list[float]:
    return [round(value, 1) for value in (element.left, element.top, element.width, element.height)]
