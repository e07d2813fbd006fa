"""Generated inputs of any size: a page, people's recordings, and simulated episodes."""

from __future__ import annotations

import random
from typing import Any

from uijax.environments import (
    Action,
    AnyTask,
    Element,
    InProcessEnv,
    Observation,
    Outcome,
    TimeStep,
)

_NAMES = "Ada Grace Alan Edsger Barbara Donald Frances John Margaret Niklaus".split()
_ROW = "<tr><td>Order {0}<td>{1}<td>${2}<td><a href=#{0}>Edit</a> <button>Delete</button>"
_BOX, _BUTTON = 2, 3
_LINES = 20  # Of text on a recorded or simulated page.
_STEPS = 4  # Of a simulated episode.


def table_page(rows: int) -> str:
    """The HTML of a table of orders."""
    rng = random.Random(0)
    cells = (_ROW.format(row, rng.choice(_NAMES), rng.randrange(999)) for row in range(rows))
    return f"<!DOCTYPE html><h1>Orders</h1><table>{''.join(cells)}</table>"


def recording(number: int) -> dict[str, Any]:
    """A person's episode of `enter-text`, as MiniWoB++'s recorder logs it."""
    word = f"{_NAMES[number % len(_NAMES)].lower()}{number}"
    states = [{"time": 0, "action": None, "dom": _recorded_page("", target=0)}]

    def log(kind: str, target: int, value: str, **members: int) -> None:
        for timing in (1, 3):  # Before the page's handlers, and after them.
            action = {"type": kind, "timing": timing, **members}
            page = _recorded_page(value, target)
            states.append({"time": 50 * len(states), "action": action, "dom": page})

    for kind in ("mousedown", "mouseup", "click"):
        log(kind, _BOX, "", x=20, y=60)
    for place, letter in enumerate(word):
        log("keydown", _BOX, word[:place], keyCode=ord(letter.upper()), charCode=0)
        log("keypress", _BOX, word[:place], keyCode=ord(letter), charCode=ord(letter))
        log("keyup", _BOX, word[: place + 1], keyCode=ord(letter.upper()), charCode=0)
    for kind in ("mousedown", "mouseup", "click"):
        log(kind, _BUTTON, word, x=40, y=100)
    instruction = f'Enter "{word}" into the text field and press Submit.'
    return {"taskName": "enter-text", "utterance": instruction, "rawReward": 1, "states": states}


def _recorded_page(value: str, target: int) -> dict[str, Any]:
    def node(tag: str, ref: int, top: int, height: int, **more: Any) -> dict[str, Any]:
        box = {"left": 0, "top": top, "width": 160, "height": height}
        marks = {"recordingTarget": True, "focused": True} if ref == target else {}
        return {"tag": tag, "ref": ref, **box, "children": [], **marks, **more}

    lines = [node("P", 10 + i, 120 + 4 * i, 4, text=f"Line {i}") for i in range(_LINES)]
    box = node("INPUT_text", _BOX, 55, 24, value=value, text="")
    button = node("BUTTON", _BUTTON, 85, 30, text="Submit")
    return node("BODY", 1, 0, 210, children=[box, button, *lines])


class _Simulator:
    """A page of buttons that never changes. Half of its episodes succeed, whatever is done."""

    def reset(self, task: AnyTask, seed: int, /) -> TimeStep:
        self._rng, self._steps = random.Random(seed), 0
        buttons = [
            Element(2 + i, 1, "button", 0, 10 * i, 80, 10, text=self._rng.choice(_NAMES))
            for i in range(_LINES)
        ]
        elements = (Element(1, 0, "body", 0, 0, 160, 210), *buttons)
        self._page = Observation(f"Click on {buttons[0].text}.", (), elements)
        return TimeStep(self._page)

    def step(self, action: Action, /) -> TimeStep:
        self._steps += 1
        if self._steps < _STEPS:
            return TimeStep(self._page)
        if self._rng.random() < 0.5:
            return TimeStep(self._page, 1.0, Outcome.SUCCESS)
        return TimeStep(self._page, -1.0, Outcome.FAILURE)


def open_env(num_envs: int) -> InProcessEnv:
    """Simulated pages, which cost next to nothing."""
    return InProcessEnv(_Simulator() for _ in range(num_envs))
