"""The episodes that both environments play in the speed benchmark."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import NamedTuple

from uijax.environments import Action, ActionType, Episode, Observation, Reset, VectorEnv, runner

TASKS = (
    "click-button",
    "click-checkboxes",
    "click-tab-2",
    "login-user",
    "enter-text",
    "navigate-tree",
    "search-engine",
    "email-inbox",
)
MODES = {"pixels": "mouse and pixels", "dom": "element actions, DOM only"}
MAX_STEPS = 6
_TEXT_BOXES = ("input_text", "input_password", "textarea")


class Script(NamedTuple):
    """One episode: a reset, then these actions. `reward` is what uijax gives for them."""

    seed: int
    actions: tuple[Action, ...]
    reward: float


def make_scripts(task: str, mode: str, count: int, env: VectorEnv) -> list[Script]:
    """Episodes that click random elements on the screen, and type a field into text boxes."""

    def policy(episodes: Sequence[Episode], /) -> list[Action]:
        return [
            _choose(e.observation, e.actions, mode, random.Random(f"{e.seed} {len(e.actions)}"))
            for e in episodes
        ]

    scripts = []
    for episode in runner.play(env, policy, [Reset(task, seed) for seed in range(count)]):
        actions = tuple(episode.actions[:MAX_STEPS])
        scripts.append(Script(episode.seed, actions, episode.steps[len(actions)].reward))
    return sorted(scripts)


def _choose(seen: Observation, earlier: Sequence[Action], mode: str, rng: random.Random) -> Action:
    width, height = seen.size
    leaves = [
        e
        for e in seen.elements
        if e.leaf and e.ref > 0 and 0 <= e.center[0] < width and 0 <= e.center[1] < height
    ]
    target = rng.choice(leaves or seen.elements[:1])
    field = rng.randrange(len(seen.fields) or 1)
    if mode == "dom":
        types = target.tag in _TEXT_BOXES and seen.fields
        kind = ActionType.TYPE_FIELD_INTO if types else ActionType.CLICK_ELEMENT
        return Action(kind, ref=target.ref, field=field)
    in_box = any(e.focused and e.tag in _TEXT_BOXES for e in seen.elements)
    if in_box and seen.fields and earlier and earlier[-1].type == ActionType.CLICK:
        return Action(ActionType.TYPE_FIELD, field=field)
    return Action(ActionType.CLICK, int(target.center[0]), int(target.center[1]))
