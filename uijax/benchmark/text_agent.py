"""A scripted agent that reads BrowserGym's accessibility tree and writes its action strings.

It imports nothing but the standard library, so the same file plays in BrowserGym and in uijax.
"""

import ast
import re
from collections.abc import Mapping
from typing import NamedTuple

TASKS = (
    "click-button",
    "click-test-2",
    "click-tab",
    "click-dialog",
    "click-option",
    "click-checkboxes",
    "choose-list",
    "enter-text",
    "enter-password",
    "login-user",
)
_STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_LINE = re.compile(rf"\[(\w+)\] (\w+) ({_STRING})(?: value=({_STRING}))?(.*)")


class _Control(NamedTuple):
    bid: str
    role: str
    name: str
    value: str
    rest: str


def act(observation: Mapping[str, str]) -> str:
    """The next action, from the `goal` and the `axtree_txt` alone."""
    goal = observation["goal"]
    lines = _LINE.findall(observation["axtree_txt"])
    page = [
        _Control(bid, role, ast.literal_eval(name), ast.literal_eval(value or "''"), rest)
        for bid, role, name, value, rest in lines
    ]
    quoted = re.findall(r'"([^"]*)"', goal)
    if wanted := re.match(r"Select (.*?) (?:from the list )?and click Submit", goal):
        names = wanted[1].split(", ")
        for each in page:
            is_ticked = "checked='true'" in each.rest
            if each.role == "combobox" and each.value != wanted[1]:
                return f"select_option({each.bid!r}, {wanted[1]!r})"
            if each.role in ("checkbox", "radio") and each.name in names and not is_ticked:
                return f"click({each.bid!r})"
        return _click(page, "button", "Submit")
    if goal.startswith("Enter"):
        boxes = [each for each in page if each.role == "textbox"]
        for box, text in zip(boxes, quoted * len(boxes), strict=False):
            if not box.value:
                return f"fill({box.bid!r}, {text!r})"
        return _click(page, "button", "Login" if "login" in goal else "Submit")
    if named := re.search(r"Tab #\d", goal):
        return _click(page, "link", named[0])
    if named := re.search(r"Click button (\w+)", goal):
        return _click(page, "button", named[1])
    return _click(page, "button", "Close" if "dialog" in goal else quoted[0])


def _click(page: list[_Control], role: str, name: str) -> str:
    found = [each.bid for each in page if (each.role, each.name) == (role, name)]
    return f"click({found[0]!r})" if found else "noop()"
