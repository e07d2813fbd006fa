"""Rewards from users' code. Only a finite number may reach a learner or a result."""

import math
import reprlib
from typing import Any, NamedTuple

from uijax.environments.types import TimeStep
from uijax.errors import UserError


class Verdict(NamedTuple):
    """What a `WebTask`'s reward may return in place of a number.

    Attributes:
        reward: The episode's.
        reason: Why, in words for the report.
        unwanted: Each change to the site's data that the instruction did not ask for, in words. It
            is empty if there was none, and None if that was not checked.
    """

    reward: float
    reason: str | None = None
    unwanted: tuple[str, ...] | None = None


def from_callback(task: str, callback: object, value: Any) -> Verdict:
    """What the task's `reward` returned."""
    is_verdict = isinstance(value, tuple) and len(value) in (2, 3)
    number, reason, unwanted = Verdict(*value) if is_verdict else Verdict(value)
    reward = _finite(number)
    if reward is None or not isinstance(reason, str | None) or isinstance(unwanted, str):
        name = getattr(callback, "__name__", type(callback).__name__)
        raise UserError(
            f"The reward callback {name} of the task {task!r} returned {reprlib.repr(value)}. "
            "Return a finite number, a pair of that and a reason, or None while the episode goes "
            "on."
        )
    return Verdict(reward, reason, None if unwanted is None else tuple(map(str, unwanted)))


def from_page(task: str, built_in: bool, value: Any) -> float:
    """What a page ended its episode with. In JSON, NaN and the infinities arrive as None."""
    if (reward := _finite(value)) is not None:
        return reward
    if built_in:
        return -1.0  # The arithmetic of some MiniWoB++ pages ends in NaN on a wrong answer.
    given = "NaN, an infinity or nothing" if value is None else reprlib.repr(value)
    raise UserError(
        f"The task page {task!r} called core.endEpisode with {given}. "
        "Give it a finite number as the reward."
    )


def checked_step(step: object, source: str) -> TimeStep:
    """What a user's environment gave."""
    if not isinstance(step, TimeStep):
        raise UserError(f"{source} gave {reprlib.repr(step)}, which is no TimeStep.")
    if _finite(step.reward) is None:
        raise UserError(f"{source} gave the reward {step.reward!r}. Give a finite number.")
    return step


def _finite(value: Any) -> float | None:
    """Takes the scalars of NumPy and JAX too, but no text."""
    try:
        return float(value) if math.isfinite(value) else None
    except (TypeError, ValueError, OverflowError):
        return None
