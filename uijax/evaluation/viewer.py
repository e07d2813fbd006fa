"""Episodes as the data that the viewer steps through. No password is left in it."""

from __future__ import annotations

import base64
import collections
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import Any

from uijax.environments import Episode, TimeStep
from uijax.environments.browser import site
from uijax.environments.types import MOUSE_TYPES, NO_SEED
from uijax.evaluation import failures, naming, narration, secrets, sketches, statistics

Replay = dict[str, Any]  # One episode, as JSON.

_MAX_WHY = 500


def replay(episode: Episode, calls: Sequence[Any] = (), screenshots: bool = True) -> Replay:
    """An episode with a frame for each step, and in each its call of a language model, if any."""
    mask = secrets.Mask(episode)
    first = episode.steps[0]
    frames = []
    for t, step in enumerate(episode.steps):
        seen = step.observation
        has_action = t < len(episode.actions)
        if not (has_action or seen.elements):
            break  # The last step of an episode shows the page only on request.
        frame = _about_action(episode, t, mask) if has_action else {}
        frame["url"] = mask(seen.url).removeprefix(site.ORIGIN)
        frame["tabs"] = [[mask(tab.title or tab.url), tab.is_active] for tab in seen.tabs]
        if seen.size != first.observation.size:
            frame["size"] = seen.size
        if t < len(calls):
            call = calls[t]
            frame["call"] = call._asdict() | {
                "prompt": mask(call.prompt),
                "reply": mask(call.reply),
            }
        if seen.png and screenshots:
            frame["image"] = base64.b64encode(seen.png).decode()
        else:
            frame["sketch"] = sketches.of_screen(seen, mask)
        frames.append({name: value for name, value in frame.items() if value})
    unwanted = statistics.unwanted_changes(episode)
    return {
        "task": episode.task,
        "seed": None if episode.seed == NO_SEED else str(episode.seed),
        "instruction": mask(first.observation.instruction),
        "fields": [[mask(key), mask(value)] for key, value in first.observation.fields],
        **_events(first, mask),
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

    def with_indices(part: Mapping[str, Any]) -> dict[str, Any]:
        drawn = [shapes.setdefault(tuple(shape), len(shapes)) for shape in part.get("sketch", ())]
        return {**part, "sketch": drawn}

    def packed(frame: Mapping[str, Any]) -> dict[str, Any]:
        if "away" in frame:
            frame = {**frame, "away": with_indices(frame["away"])}
        if "image" in frame:
            return {**frame, "image": images.setdefault(frame["image"], len(images))}
        return with_indices(frame)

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
    seen, after = episode.steps[t].observation, episode.steps[t + 1]
    about: dict[str, Any] = {"label": action.label, "points": action.points}
    about["error"] = mask(after.observation.error)
    if target := action.target:
        about |= {"role": naming.role(target, seen), "box": sketches.box(target)}
        is_at_a_point = bool(action.points) and episode.actions[t].type in MOUSE_TYPES
        about["away"] = None if is_at_a_point else sketches.out_of_view(target, seen, mask)
    return about | _events(after, mask)


def _events(step: TimeStep, mask: secrets.Mask) -> dict[str, list[str]]:
    """What happened in a step that its screen may not show."""
    events = {
        "dialogs": step.dialogs,
        "notices": step.observation.notices,
        "downloads": [PurePath(path).name for path in step.downloads],
        "blocked": step.blocked,
    }
    return {kind: list(map(mask, texts)) for kind, texts in events.items() if texts}
