"""What a policy is, and the random ones that scores are set beside."""

import random
from collections.abc import Sequence
from typing import Any, Protocol

from uijax.environments.awaiting import actions_of
from uijax.environments.ccnet_actions import KEYS, as_ccnet
from uijax.environments.phone import actions as phone
from uijax.environments.types import Action, ActionType, Episode, Observation
from uijax.errors import UserError

ACTION_SETS = {
    "element": "click an element, or type a field into one",
    "mouse": "mouse and keyboard",
    "ccnet": "mouse and keyboard, through CC-Net's 51 x 51 bins and 104 keys",
    "both": "CC-Net's mouse and keyboard, and element actions",
    "web": "whole-element actions with real input events, and mouse and keyboard",
    "phone": "tap, swipe, type, home, back, enter and finish",
}


_SETTINGS = ("pixels", "complete_dom", "accessibility", "guard", "dialogs", "allowed")


class Policy(Protocol):
    """Gives a list with the next action of each running episode. It may be `async`.

    It asks for a setting by an attribute of its name: `pixels`, `complete_dom`, `accessibility`,
    `guard`, `dialogs` or `allowed`.
    """

    def __call__(self, episodes: Sequence[Episode], /) -> Any: ...


def observation_settings(policy: object) -> dict[str, Any]:
    """The `Settings` that a policy asks for."""
    return {name: value for name in _SETTINGS if (value := getattr(policy, name, False))}


class RandomPolicy:
    """Uniform over QWeb's actions (`element`), each of CC-Net's heads (`mouse`) or a phone's.

    An action depends only on the task, the seed and the step, never on the batch.
    """

    def __init__(self, action_set: str = "element") -> None:
        if action_set not in ACTION_SETS:
            raise UserError(f"Unknown action set {action_set!r}. Use {', '.join(ACTION_SETS)}.")
        own = {"element": _element_action, "web": _web_action, "phone": phone.random_action}
        self._choose = own.get(action_set, _mouse_action)

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [
            self._choose(e.observation, random.Random(f"{e.task} {e.seed} {len(e.actions)}"))
            for e in episodes
        ]


def through_ccnet(policy: Policy) -> Policy:
    """The policy, held to what CC-Net's action set can express."""

    def held(episodes: Sequence[Episode], /) -> list[Action]:
        pairs = zip(actions_of(policy, episodes), episodes, strict=True)
        return [as_ccnet(action, episode.observation.size) for action, episode in pairs]

    return held


def with_mistakes(policy: Policy, share: float, action_set: str) -> Policy:
    """The policy with about this share of random actions. Task, seed and step decide which."""
    blunder = RandomPolicy(action_set)

    def erring(episodes: Sequence[Episode], /) -> list[Action]:
        draws = (random.Random(f"mistake {e.task} {e.seed} {len(e.actions)}") for e in episodes)
        return [
            blunder([episode])[0] if draw.random() < share else action
            for episode, action, draw in zip(
                episodes, actions_of(policy, episodes), draws, strict=True
            )
        ]

    return erring if share else policy


def _element_action(observation: Observation, rng: random.Random) -> Action:
    leaves = [element.ref for element in observation.elements if element.leaf]
    if not leaves:
        return Action()
    field = rng.randrange(-1, len(observation.fields))
    if field < 0:
        return Action(ActionType.CLICK_ELEMENT, ref=rng.choice(leaves))
    return Action(ActionType.TYPE_FIELD_INTO, ref=rng.choice(leaves), field=field)


def _web_action(observation: Observation, rng: random.Random) -> Action:
    """As for `element`, with a real click, or a fill of a text box with a field or a word."""
    action = _element_action(observation, rng)
    target = next((e for e in observation.elements if e.ref == action.ref), None)
    if not (target and target.typable):
        return Action(ActionType.CLICK_ON, ref=action.ref) if target else action
    texts = [value for _, value in observation.fields] or observation.instruction.split() or [""]
    return Action(ActionType.FILL, ref=action.ref, text=rng.choice(texts))


def _mouse_action(observation: Observation, rng: random.Random) -> Action:
    kind = ActionType(rng.randrange(ActionType.TYPE_FIELD + bool(observation.fields)))
    if kind == ActionType.KEY:
        return Action(kind, key=rng.choice(KEYS))
    if kind == ActionType.TYPE_FIELD:
        return Action(kind, field=rng.randrange(len(observation.fields)))
    width, height = observation.size
    return Action(kind, rng.randrange(width), rng.randrange(height))
