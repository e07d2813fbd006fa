"""Imports Android-in-the-Wild episodes. It reads the JSON form of Android in the Zoo itself."""

from __future__ import annotations

import collections
import dataclasses
import functools
import io
import json
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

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


class Dropped(Exception):
    """Its arguments are the reason and the detail."""


class Step(NamedTuple):
    """One step, as either form of the dataset has it.

    Attributes:
        length: The steps of its whole episode.
        detected: Each text's or icon's (top, left, height, width) in pixels, text and type.
        kind: The dataset's number for the type of action.
        touch: (y, x), as shares of the screen. So is `lift`.
    """

    episode: str
    number: int
    length: int
    instruction: str
    image: Image.Image
    detected: Sequence[tuple[Sequence[float], str, str]]
    kind: int
    typed: str
    touch: Sequence[float]
    lift: Sequence[float]


def is_episode(file: Path) -> bool:
    """Whether a file begins as an episode in JSON does."""
    if file.suffix.lower() != ".json" or not file.is_file():
        return False
    with open(file, "rb") as opened:
        return b'"result_action_type"' in opened.read(2**16)


def import_episodes(paths: Sequence[Path], source: Path, output: Path) -> dict[str, Any]:
    """Converts each JSON file, with the screenshots beside it, as `store` does."""
    return store([(file, functools.partial(_read, file)) for file in paths], source, output)


def store(
    found: Iterable[tuple[Path, Callable[[], list[Step]]]], source: Path, output: Path
) -> dict[str, Any]:
    """Makes a dataset of episodes, from each one's file and reader. Run it again to resume.

    Returns:
        The counts, which are also written to `import.json` in `output`.
    """
    examples: dict[str, list[str]] = collections.defaultdict(list)
    with datasets.Writer(output, {"player": "human", "source": str(source)}) as writer:
        report_file = outputs.Output(output / "import.json", outputs.IMPORT_REPORT)
        seen: set[str] = set()
        for file, read in tqdm.tqdm(found, "Importing", unit=" episodes"):
            try:
                steps, screens, actions = _checked(read)
                if (key := steps[0].episode) in seen:
                    raise Dropped("duplicate", key)
            except Dropped as dropped:
                examples[dropped.args[0]].append(f"{file.name}: {dropped.args[1]}")
                continue
            seen.add(key)
            if key not in writer.keys:
                writer.reopen()  # Until now, an earlier import was still whole.
                writer.add(episodes.Demonstration(_episode(steps, screens, actions), "human", key))
        report = {
            "format_version": FORMAT_VERSION,
            "read": len(seen) + sum(map(len, examples.values())),
            "kept": len(seen),
            "dropped": {reason: len(names) for reason, names in examples.items()},
            "dropped_examples": {reason: names[:_EXAMPLES] for reason, names in examples.items()},
            "episodes": len(writer.keys),
        }
        report_file.write_json(report)
        writer.finish()
    return report


def _checked(read: Callable[[], list[Step]]) -> tuple[list[Step], list[Observation], list[Action]]:
    """All of the conversion that can fail. Encoding the screenshots, which is slow, is left."""
    try:
        steps = sorted(read(), key=lambda step: step.number)
        if len(steps) != steps[0].length or any(s.number != i for i, s in enumerate(steps)):
            raise Dropped("missing_steps", f"{len(steps)} of {steps[0].length!r}")
        return steps, list(map(_screen, steps)), list(map(_action, steps))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Dropped("damaged", f"{type(error).__name__}: {error}"[:200]) from None


def _episode(steps: list[Step], screens: list[Observation], actions: list[Action]) -> Episode:
    """An episode is a success if its rater ended it as complete. Its last screen is repeated."""
    shown = []
    for step, screen in zip(steps, screens, strict=True):
        step.image.save(png := io.BytesIO(), "PNG")
        shown.append(dataclasses.replace(screen, png=png.getvalue()))
    won = steps[-1].kind == _COMPLETE
    last = TimeStep(shown[-1], float(won), Outcome.SUCCESS if won else Outcome.FAILURE)
    return Episode("aitw", NO_SEED, [*map(TimeStep, shown), last], actions)


def _screen(step: Step) -> Observation:
    elements: list[Element] = []
    for box, text, kind in step.detected:
        top, left, height, width = map(float, box)
        if not math.isfinite(top + left + height + width):
            raise ValueError("a box is not finite")
        icon = kind.removeprefix("ICON_").replace("_", " ").lower() if kind != "TEXT" else ""
        tag, ref = "imageview" if icon else "textview", len(elements) + 1
        elements.append(Element(ref, 0, tag, left, top, width, height, 1, text, hint=icon))
    return Observation(step.instruction.strip(), (), tuple(elements), step.image.size)


def _action(step: Step) -> Action:
    if step.kind == _TYPE:
        return Action(ActionType.TYPE_TEXT, text=step.typed)
    if step.kind != _DUAL_POINT:
        return _BUTTONS[step.kind]
    (y, x), (to_y, to_x), size = step.touch, step.lift, step.image.size
    if not all(0 <= value <= 1 for value in (x, y, to_x, to_y)):
        raise ValueError("a touch is off the screen")
    if math.hypot(to_x - x, to_y - y) <= _TAP_DISTANCE:
        return Action(ActionType.CLICK, x * size[0], y * size[1])
    return Action(ActionType.SWIPE, x * size[0], y * size[1], lift=(to_x * size[0], to_y * size[1]))


def _read(file: Path) -> list[Step]:
    if file.stat().st_size > MAX_BYTES:
        raise Dropped("too_large", f"over {MAX_BYTES >> 20} MB")
    return [_step(step, file.parent) for step in json.loads(file.read_bytes())]


def _step(step: Mapping[str, Any], folder: Path) -> Step:
    name = step["image_path"].replace("\\", "/").rpartition("/")[2]
    try:
        with Image.open(folder / name) as opened:
            image = opened.convert("RGB")
    except (OSError, Image.DecompressionBombError):
        raise Dropped("no_screenshot", name) from None
    found = (json.loads(step[f"ui_{part}"]) for part in ("positions", "text", "types"))
    kind = step["result_action_type"]
    return Step(
        str(step["episode_id"]),
        step["step_id"],
        step["episode_length"],
        step["instruction"],
        image,
        list(zip(*found, strict=True)),
        kind,
        str(step["result_action_text"]) if kind == _TYPE else "",
        json.loads(step["result_touch_yx"]) if kind == _DUAL_POINT else (),
        json.loads(step["result_lift_yx"]) if kind == _DUAL_POINT else (),
    )
