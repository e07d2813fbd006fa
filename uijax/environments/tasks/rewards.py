"""Rewards from users' code. Only a finite number may reach a learner or a result."""

import math
import reprlib
from typing import Any

from uijax.environments import tasks
from uijax.errors import UserError


def from_callback(task: tasks.WebTask, value: Any) -> float:
    """What the task's `reward` returned."""
    if (reward := _finite(value)) is None:
        callback = getattr(task.reward, "__name__", type(task.reward).__name__)
        raise UserError(
            f"The reward callback {callback} of the task {task.name!r} returned "
            f"{reprlib.repr(value)}. Return a finite number, or None while the episode goes on."
        )
    return reward


def from_page(task: tasks.AnyTask, value: Any) -> float:
    """What a page ended its episode with. In JSON, NaN and the infinities arrive as None."""
    if (reward := _finite(value)) is not None:
        return reward
    if isinstance(task, tasks.Task) and task.sets:
        return -1.0  # The arithmetic of some MiniWoB++ pages ends in NaN on a wrong answer.
    given = "NaN, an infinity or nothing" if value is None else reprlib.repr(value)
    raise UserError(
        f"The task page {task.name!r} called core.endEpisode with {given}. "
        "Give it a finite number as the reward."
    )


def _finite(value: Any) -> float | None:
    """Takes the scalars of NumPy and JAX too, but no text."""
    try:
        return float(value) if math.isfinite(value) else None
    except (TypeError, ValueError, OverflowError):
        return None
