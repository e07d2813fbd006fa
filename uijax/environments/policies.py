"""What a policy is and what it needs, and the random policies that serve as baselines."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Mapping, Sequence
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

# The `Settings` that a policy can ask for.
_SETTINGS = ("pixels", "complete_dom", "accessibility", "guard", "dialogs", "allowed")


class Policy(Protocol):
    """Gives a list with the next action of each running episode. It may be `async`.

    It says what it needs by optional attributes, such as `pixels = True`. `Traits` lists them.
    """

    def __call__(self, episodes: Sequence[Episode], /) -> Any: ...


@dataclasses.dataclass(frozen=True, kw_only=True)
class Traits:
    """What a policy says about itself. `Traits.of` is the only code that reads its attributes.

    Attributes:
        name: Its name in results, which is its `__name__` or else that of its class.
        settings: The `Settings` that it needs. It asks for each by an attribute of that name:
            `pixels`, `complete_dom`, `accessibility`, `guard`, `dialogs` or `allowed`.
        action_set: A key of `ACTION_SETS`.
        can_finish: Whether it ends an episode by itself, as a policy with the `web` set does.
        step_limit: How many steps `uijax.run` gives it by default.
        privileged_help: What it or its training used besides observations and rewards.
    """

    name: str
    settings: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    action_set: str = "element"
    can_finish: bool = False
    step_limit: int = 10
    privileged_help: str = "not stated"

    @staticmethod
    def of(policy: object) -> Traits:
        """Reads a policy's attributes, and takes the default for each that it lacks."""
        settings = {name: getattr(policy, name, False) for name in _SETTINGS}
        action_set = getattr(policy, "action_set", Traits.action_set)
        return Traits(
            name=getattr(policy, "__name__", type(policy).__name__),
            settings={name: value for name, value in settings.items() if value},
            action_set=action_set,
            can_finish=action_set == "web",
            step_limit=getattr(policy, "step_limit", Traits.step_limit),
            privileged_help=getattr(policy, "privileged_help", Traits.privileged_help),
        )


def observation_settings(policy: object) -> dict[str, Any]:
    """The `Settings` that a policy asks for, as arguments of `VectorEnv`."""
    return dict(Traits.of(policy).settings)


def check_action_set(name: str) -> None:
    """Refuses a name that is no key of `ACTION_SETS`."""
    if name not in ACTION_SETS:
        raise UserError(f"Unknown action set {name!r}. Use {', '.join(ACTION_SETS)}.")


class RandomPolicy:
    """Uniform over QWeb's actions (`element`), each of CC-Net's heads (`mouse`) or a phone's.

    An action depends only on the task, the seed and the step, never on the batch.
    """

    def __init__(self, action_set: str = "element") -> None:
        check_action_set(action_set)
        own = {"element": _element_action, "web": _web_action, "phone": phone.random_action}
        self._choose = own.get(action_set, _mouse_action)

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [
            self._choose(episode.observation, random.Random(_step_key(episode)))
            for episode in episodes
        ]


def through_ccnet(policy: Policy) -> Policy:
    """The policy, held to what CC-Net's action set can express."""

    def held(episodes: Sequence[Episode], /) -> list[Action]:
        pairs = zip(actions_of(policy, episodes), episodes, strict=True)
        return [as_ccnet(action, episode.observation.size) for action, episode in pairs]

    return held


def with_mistakes(policy: Policy, share: float, action_set: str) -> Policy:
    """The policy with about this share of random actions. Task, seed and step decide which."""
    if not share:
        return policy
    random_policy = RandomPolicy(action_set)

    def erring(episodes: Sequence[Episode], /) -> list[Action]:
        actions = []
        for episode, action in zip(episodes, actions_of(policy, episodes), strict=True):
            is_mistake = random.Random(f"mistake {_step_key(episode)}").random() < share
            actions.append(random_policy([episode])[0] if is_mistake else action)
        return actions

    return erring


def _step_key(episode: Episode) -> str:
    """The seed of the random numbers of an episode's next step."""
    return f"{episode.task} {episode.sampling_seed} {len(episode.actions)}"


def _element_action(observation: Observation, rng: random.Random) -> Action:
    leaves = [element.ref for element in observation.elements if element.leaf]
    if not leaves:
        return Action()
    field = rng.randrange(-1, len(observation.fields))  # -1 stands for a click.
    if field < 0:
        return Action(ActionType.CLICK_ELEMENT, ref=rng.choice(leaves))
    return Action(ActionType.TYPE_FIELD_INTO, ref=rng.choice(leaves), field=field)


def _web_action(observation: Observation, rng: random.Random) -> Action:
    """As for `element`, with a real click, or a fill of a text box with a field or a word."""
    action = _element_action(observation, rng)
    target = next((e for e in observation.elements if e.ref == action.ref), None)
    if target is None:
        return action
    if not target.typable:
        return Action(ActionType.CLICK_ON, ref=action.ref)
    texts = [value for _, value in observation.fields] or observation.instruction.split() or [""]
    return Action(ActionType.FILL, ref=action.ref, text=rng.choice(texts))


def _mouse_action(observation: Observation, rng: random.Random) -> Action:
    last_kind = ActionType.TYPE_FIELD if observation.fields else ActionType.KEY
    kind = ActionType(rng.randrange(last_kind + 1))
    if kind == ActionType.KEY:
        return Action(kind, key=rng.choice(KEYS))
    if kind == ActionType.TYPE_FIELD:
        return Action(kind, field=rng.randrange(len(observation.fields)))
    width, height = observation.size
    return Action(kind, rng.randrange(width), rng.randrange(height))
