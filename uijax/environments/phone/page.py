"""What is said to the simulated phone in its tab. The phone itself is in `js/phone`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from uijax.environments.browser import site
from uijax.environments.phone import instructions
from uijax.environments.runtime import messages
from uijax.environments.types import Action, ActionType, Advice
from uijax.errors import UserError

if TYPE_CHECKING:
    from uijax.environments.phone.tasks import PhoneTask

_PARTS = "device designs views hazards launcher browser shops apps goals"
SCRIPTS = tuple(f"phone/{name}.js" for name in _PARTS.split())
_MOUNTS = (("/", Path(__file__).parents[1] / "tasks/html"),)


def spec(task: PhoneTask, advised: bool) -> messages.PageSpec:
    """What a worker needs to run this task."""
    goal = instructions.goal_of(task.instruction)
    if not goal and (task.scored or advised):
        raise UserError(
            f"The simulated phone cannot check {task.instruction!r}. "
            "Name a --judge, or use a wording of phone_train."
        )
    setup = {
        "instruction": task.instruction,
        "world": instructions.world_for(goal),
        "goal": goal,
        "advised": advised,
        "hazards": task.hazards,
        "drift": task.drift,
        "scored": task.scored,
        "judgeError": task.judge_error,
        "stepLimit": task.step_limit,
        "diagnosed": task.diagnosed and task.scored,
    }
    url = f"{site.ORIGIN}/phone.html"
    return messages.PageSpec(url, _MOUNTS, (), task.size, phone=orjson.dumps(setup))


def request(action: Action) -> dict[str, Any]:
    """An action as the phone takes it."""
    return action._asdict() | {"type": action.type.name}


def advice(move: dict[str, Any]) -> Advice:
    """The oracle's move as an action."""
    lift = move.get("lift") and tuple(move["lift"])
    return Advice(Action(**move)._replace(type=ActionType[move["type"]], lift=lift))
