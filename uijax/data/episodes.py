"""An episode as RLDS-style steps, in TFDS features. See `docs/reference/formats.md`."""

from __future__ import annotations

import functools
import hashlib
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import orjson
import tensorflow_datasets as tfds

from uijax.environments import oracles
from uijax.environments.types import (
    BASIC_MEMBERS,
    Action,
    ActionType,
    Advice,
    Dialog,
    Element,
    Episode,
    Move,
    Observation,
    OpenTab,
    Outcome,
    TimeStep,
    WholeAdvice,
)

FORMAT_VERSION = 3
_LIFTED = (ActionType.SWIPE, ActionType.DRAG, ActionType.SCROLL)
_NAMED_MEMBERS = Element._fields.index("choices") + 1
_ABOUT_PAGE = ("url", "title", "error")


class Demonstration(NamedTuple):
    """An ended episode, and where it came from."""

    episode: Episode
    player: str  # Who or what played it: `human`, `scripted oracle`, or a policy's name.
    key: str  # Unique in its dataset, such as the task and seed, or a recording's name.
    data_mode: str = "train"


@functools.cache
def features() -> tfds.features.FeaturesDict:
    """The TFDS features of every format version so far."""
    kinds = tfds.features
    text = kinds.Text

    def point() -> Any:
        # As bytes, because TFDS would round to float32 and a replay needs the exact point.
        return kinds.Tensor(shape=(2,), dtype=np.float64, encoding="bytes")

    def action() -> dict[str, Any]:
        numbers = dict.fromkeys(("type", "ref", "field"), np.int32)
        return {**numbers, "point": point(), "lift": point(), "key": text(), "text": text()}

    step = {
        "observation": {
            "dom": text(),
            "png": kinds.Tensor(shape=(), dtype=np.str_),
            "cursor": point(),
            "button_down": np.bool_,
        },
        "action": action(),
        "label": action(),
        "reward": np.float32,
        "discount": np.float32,
        "is_first": np.bool_,
        "is_last": np.bool_,
        "is_terminal": np.bool_,
    }
    return kinds.FeaturesDict(
        {
            "key": text(),
            "task": text(),
            "seed": np.int64,
            "data_mode": text(),
            "player": text(),
            "instruction": text(),
            "fields": text(),
            "width": np.int32,
            "height": np.int32,
            "reward": np.float32,
            "outcome": text(),
            "steps": kinds.Dataset(step),
        }
    )


def encode(demonstration: Demonstration) -> dict[str, Any]:
    """The example for `features`. T actions give T + 1 steps, and the last has no action."""
    episode = demonstration.episode
    first, last = episode.steps[0].observation, len(episode.actions)
    assert episode.outcome and len(episode.steps) == last + 1
    steps = []
    for t, (step, action) in enumerate(
        zip(episode.steps, [*episode.actions, Action()], strict=True)
    ):
        seen = step.observation
        steps.append(
            {
                "observation": {
                    "dom": orjson.dumps(_dom(step)),
                    "png": seen.png or b"",
                    "cursor": np.array(seen.cursor or (math.nan, math.nan), np.float64),
                    "button_down": seen.button_down,
                },
                "action": _encode_action(action),
                "label": _encode_action(step.advice.action if step.advice else action),
                "reward": episode.steps[t + 1].reward if t < last else 0.0,
                "discount": float(t + 1 < last),
                "is_first": t == 0,
                "is_last": t == last,
                "is_terminal": t == last,
            }
        )
    return {
        "key": demonstration.key,
        "task": episode.task,
        "seed": episode.seed,
        "data_mode": demonstration.data_mode,
        "player": demonstration.player,
        "instruction": first.instruction,
        "fields": orjson.dumps(first.fields),
        "width": first.size[0],
        "height": first.size[1],
        "reward": episode.reward,
        "outcome": str(episode.outcome),
        "steps": steps,
    }


def decode(example: Mapping[str, Any]) -> Demonstration:
    """The demonstration in an example. A step has advice where its label is not its action."""
    fields = tuple((key, value) for key, value in orjson.loads(example["fields"]))
    instruction, size = (
        example["instruction"].decode(),
        (int(example["width"]), int(example["height"])),
    )
    episode = Episode(example["task"].decode(), int(example["seed"]))
    for step in example["steps"]:
        seen = step["observation"]
        x, y = map(float, seen["cursor"])
        dom = orjson.loads(seen["dom"])
        page = dom if isinstance(dom, dict) else {"elements": dom}
        dialogs = tuple(page.get("dialogs", ()))
        observation = Observation(
            instruction,
            fields,
            tuple([Element(*row) for row in page["elements"]]),
            size,
            bytes(seen["png"]) or None,
            None if math.isnan(x) else (x, y),
            bool(seen["button_down"]),
            dialog=Dialog(**page["dialog"]) if "dialog" in page else None,
            notices=tuple(page.get("notices", ())),
            tabs=tuple(OpenTab(**tab) for tab in page.get("tabs", ())),
            **{name: page[name] for name in _ABOUT_PAGE if name in page},
        )
        if step["is_last"]:
            outcome = Outcome(example["outcome"].decode())
            reward, reason = float(example["reward"]), page.get("reason")
            episode.steps.append(
                TimeStep(observation, reward, outcome, reason=reason, dialogs=dialogs)
            )
        else:
            action, label = _decode_action(step["action"]), _decode_action(step["label"])
            advice = Advice(label) if label != action else None
            if "advice" in page:
                advice = oracles.whole_advice(Advice(label), page["advice"])
            episode.steps.append(TimeStep(observation, dialogs=dialogs, advice=advice))
            episode.actions.append(action)
    names = (example[name].decode() for name in ("player", "key", "data_mode"))
    return Demonstration(episode, *names)


def digest(episode: Episode) -> str:
    """Equal for episodes with the same task, pages and actions, whatever their seeds or pixels."""
    pages = [_rows(step.observation) for step in episode.steps[:-1]]
    content = episode.task, episode.steps[0].observation.instruction, pages
    actions = [[member for member in action if member is not None] for action in episode.actions]
    return hashlib.sha256(orjson.dumps([content, actions])).hexdigest()[:16]


def _rows(seen: Observation) -> list[tuple[Any, ...]]:
    """The elements, without the later members where a page gives none."""
    return [element[: _stored_members(element)] for element in seen.elements]


def _stored_members(element: Element) -> int:
    """Rows have only these three lengths, so an episode's digest is the same in every version."""
    if not any(element[BASIC_MEMBERS:]):
        return BASIC_MEMBERS
    return len(element) if any(element[_NAMED_MEMBERS:]) else _NAMED_MEMBERS


def _dom(step: TimeStep) -> Any:
    about = {name: getattr(step.observation, name) for name in _ABOUT_PAGE}
    about |= {"dialogs": step.dialogs, "reason": step.reason if step.done else None}
    about["dialog"] = step.observation.dialog and step.observation.dialog._asdict()
    about["notices"] = step.observation.notices
    about["advice"] = isinstance(step.advice, WholeAdvice) and _encode_advice(step.advice)
    about["tabs"] = [tab._asdict() for tab in step.observation.tabs]
    rows, known = _rows(step.observation), {name: value for name, value in about.items() if value}
    return {"elements": rows, **known} if known else rows


def _encode_advice(advice: WholeAdvice) -> dict[str, Any]:
    def encoded(move: Move) -> dict[str, Any]:
        action = move.action
        members = {"text": action.text, "key": action.key, "to": action.to}
        return {"type": action.type.name, "refs": move.refs, **members}

    return {
        "moves": [encoded(move) for move in advice.moves],
        "detour": advice.detour and encoded(advice.detour),
        "changing": advice.changing,
        "clause": advice.clause,
    }


def _encode_action(action: Action) -> dict[str, Any]:
    members = action._asdict()
    point = np.array([members.pop("x"), members.pop("y")], np.float64)
    lift = np.array(action.lift or (math.nan, math.nan), np.float64)
    if (to := members.pop("to")) or action.type == ActionType.DRAG:
        members["field"] = to or 0
    return members | {"type": int(action.type), "point": point, "lift": lift}


def _decode_action(stored: Mapping[str, Any]) -> Action:
    x, y = map(float, stored["point"])
    key, text = stored["key"].decode(), stored["text"].decode()
    kind, ref, field = ActionType(int(stored["type"])), int(stored["ref"]), int(stored["field"])
    lift_x, lift_y = map(float, stored["lift"])
    lift = (lift_x, lift_y) if kind in _LIFTED and not math.isnan(lift_x) else None
    if kind == ActionType.DRAG:
        return Action(kind, x, y, ref, key, text, 0, lift, field or None)
    return Action(kind, x, y, ref, key, text, field, lift)
