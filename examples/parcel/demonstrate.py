"""Fills in the parcel form by script, where a person would use `uijax record`.

Usage: python examples/parcel/demonstrate.py OUTPUT
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import uijax
from uijax.environments import Action, ActionType, Episode


def next_action(episode: Episode) -> Action:
    """Types the name and the city, chooses the speed, and sends."""
    page, step = episode.observation, len(episode.actions)
    fields = dict(page.fields)
    if step < 2:
        key = ("name", "city")[step]
        box = next(e for e in page.elements if e.name == key)
        return Action(ActionType.TYPE_TEXT_INTO, ref=box.ref, text=fields[key])
    text = fields["speed"] if step == 2 else "Send"
    return Action(
        ActionType.CLICK_ELEMENT, ref=next(e.ref for e in page.elements if e.text == text)
    )


def script(episodes: Sequence[Episode]) -> list[Action]:
    """The policy."""
    return [next_action(episode) for episode in episodes]


if __name__ == "__main__":
    uijax.collect(script, sys.argv[1], Path(__file__).parent, episodes=30, num_envs=4)
