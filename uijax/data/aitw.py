"""Imports Android-in-the-Wild episodes in the JSON form of Android in the Zoo."""

from __future__ import annotations

import collections
import io
import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tqdm
from PIL import Image

from uijax.data import datasets, episodes
from uijax.environments.phone.actions import ENTER
from uijax.environments.types import (
    NO_SEED,
    Action,
    ActionType,
    Element,
    Episode,
    Observation,
    Outcome,
    TimeStep,
)
from uijax.storage import outputs

FORMAT_VERSION = 1
MAX_BYTES = 20 * 2**20  # Of one episode's JSON.
_TAP_DISTANCE = 0.04  # The dataset's own rule: from touch to lift, as a share of the screen.
_TYPE, _DUAL_POINT, _COMPLETE, _IMPOSSIBLE = 3, 4, 10, 11
_BUTTONS = {
    5: Action(ActionType.BACK),
    6: Action(ActionType.HOME),
    7: ENTER,
    _COMPLETE: Action(ActionType.FINISH),
    _IMPOSSIBLE: Action(ActionType.FINISH),
}
_EXAMPLES = 5  # For each reason.


class _Dropped(Exception):
    """Its arguments are the reason and the detail."""


def is_episode(file: Path) -> bool:
    """Whether a file begins as such an episode does."""
    if file.suffix.lower() != ".json" or not file.is_file():
        return False
    with open(file, "rb") as opened:
        return b'"result_action_type"' in opened.read(2**16)


def import_episodes(paths: Sequence[Path], source: Path, output: Path) -> dict[str, Any]:
    """Converts each JSON file, with the screenshots beside it. Run it again to resume.

    Returns:
        The counts, which are also written to `import.json` in `output`.
    """
    examples: dict[str, list[str]] = collections.defaultdict(list)
    with datasets.Writer(output, {"player": "human", "source": str(source)}) as writer:
        report_file = outputs.Output(output / "import.json", outputs.IMPORT_REPORT)
        writer.reopen()
        seen: set[str] = set()
        for file in tqdm.tqdm(paths, "Importing", unit=" episodes"):
            try:
                key, episode = _read(file)
                if key in seen:
                    raise _Dropped("duplicate", key)
            except _Dropped as dropped:
                examples[dropped.args[0]].append(f"{file.name}: {dropped.args[1]}")
                continue
            seen.add(key)
            if key not in writer.keys:
                writer.add(episodes.Demonstration(episode, "human", key))
        report = {
            "format_version": FORMAT_VERSION,
            "read": len(paths),
            "kept": len(seen),
            "dropped": {reason: len(names) for reason, names in examples.items()},
            "dropped_examples": {reason: names[:_EXAMPLES] for reason, names in examples.items()},
            "episodes": len(writer.keys),
        }
        report_file.write_json(report)
        writer.finish()
    return report


def _read(file: Path) -> tuple[str, Episode]:
    """An episode is a success if its rater ended it as complete. Its last screen is repeated."""
    try:
        if file.stat().st_size > MAX_BYTES:
            raise _Dropped("too_large", f"over {MAX_BYTES >> 20} MB")
        steps = sorted(json.loads(file.read_bytes()), key=lambda step: step["step_id"])
        if [step["step_id"] for step in steps] != list(range(steps[0]["episode_length"])):
            raise _Dropped("missing_steps", f"{len(steps)} of {steps[0]['episode_length']}")
        screens = [_screen(step, file.parent) for step in steps]
        actions = [_action(step, seen.size) for step, seen in zip(steps, screens, strict=True)]
        key, won = str(steps[0]["episode_id"]), steps[-1]["result_action_type"] == _COMPLETE
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise _Dropped("damaged", f"{type(error).__name__}: {error}"[:200]) from None
    last = TimeStep(screens[-1], float(won), Outcome.SUCCESS if won else Outcome.FAILURE)
    return key, Episode("aitw", NO_SEED, [*map(TimeStep, screens), last], actions)


def _screen(step: Mapping[str, Any], folder: Path) -> Observation:
    name = step["image_path"].replace("\\", "/").rpartition("/")[2]
    try:
        with Image.open(folder / name) as image:
            image.convert("RGB").save(png := io.BytesIO(), "PNG")
    except (OSError, Image.DecompressionBombError):
        raise _Dropped("no_screenshot", name) from None
    elements: list[Element] = []
    found = (json.loads(step[f"ui_{part}"]) for part in ("positions", "text", "types"))
    for box, text, kind in zip(*found, strict=True):
        top, left, height, width = map(float, box)
        icon = kind.removeprefix("ICON_").replace("_", " ").lower() if kind != "TEXT" else ""
        tag, ref = "imageview" if icon else "textview", len(elements) + 1
        elements.append(Element(ref, 0, tag, left, top, width, height, 1, text, hint=icon))
    return Observation(step["instruction"].strip(), (), tuple(elements), image.size, png.getvalue())


def _action(step: Mapping[str, Any], size: tuple[int, int]) -> Action:
    if (kind := step["result_action_type"]) == _TYPE:
        return Action(ActionType.TYPE_TEXT, text=str(step["result_action_text"]))
    if kind != _DUAL_POINT:
        return _BUTTONS[kind]
    (y, x), (to_y, to_x) = (json.loads(step[f"result_{end}_yx"]) for end in ("touch", "lift"))
    if not all(0 <= value <= 1 for value in (x, y, to_x, to_y)):
        raise ValueError("a touch is off the screen")
    if math.hypot(to_x - x, to_y - y) <= _TAP_DISTANCE:
        return Action(ActionType.CLICK, x * size[0], y * size[1])
    return Action(ActionType.SWIPE, x * size[0], y * size[1], lift=(to_x * size[0], to_y * size[1]))
