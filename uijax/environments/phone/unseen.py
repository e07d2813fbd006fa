"""Three tests of the simulated phone, each with one thing that no training instruction has."""

from __future__ import annotations

import functools
import itertools

from uijax.environments.phone import instructions

_ENTRIES = (
    "long walk, saw a heron, slept well, rain all day, finished the book, baked bread, "
    "met the neighbours, quiet evening, ran five miles, first frost"
)


@functools.cache
def lists() -> dict[str, list[tuple[str, str]]]:
    """`new_wordings`, `new_shops` and `new_apps`, each as pairs of a group and an instruction.

    The first has the goals of `test`, and the second has its shopping instructions.
    """
    test = [(g, text, instructions.goal_of(text) or {}) for g, text in instructions.lists()["test"]]
    wordings = {group: itertools.cycle(each) for group, each in instructions.NEW_WORDINGS.items()}
    reworded: list[tuple[str, str]] = []
    for group, _, goal in test:
        slots = goal | ({"name": goal["name"].lower()} if group == "call" else {})
        choices = ((group, wording.format(**slots)) for wording in wordings[group])
        reworded.append(next(each for each in choices if each not in reworded))
    moved = dict(zip(instructions.WORLD["shops"], instructions.NEW_SHOPS, strict=True))
    apps = instructions.NEW_APPS
    values = {"light_on": apps["lights"], "light_off": apps["lights"], "play": apps["stations"]}
    values["entry"] = _ENTRIES.split(", ")
    return {
        "new_wordings": reworded,
        "new_shops": [
            (group, text.replace(goal["site"], moved[goal["site"]]))
            for group, text, goal in test
            if "site" in goal
        ],
        "new_apps": [
            *(
                ("open", each)
                for a in apps["apps"]
                for each in (f"Open the {a} app", f"Launch {a}")
            ),
            *(
                (group, wording.format(name=value, text=value))
                for group, (_, (wording,)) in instructions.IN_NEW_APPS.items()
                for value in values[group]
            ),
        ],
    }
