"""Brings environments to the state of an episode, by playing it again from its seed.

The episode goes through `send` and `receive` as it did the first time. So a task's callbacks, the
guard and the dialogs all do again what they did then, and none of their state has to be copied.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence

import numpy as np

from uijax.environments.interface import Env, Reset
from uijax.environments.tasks import AnyTask, WebTask, get_task
from uijax.environments.tasks.base import is_repeatable
from uijax.environments.types import Action, Observation, Outcome, TimeStep
from uijax.errors import UserError


@dataclasses.dataclass(frozen=True)
class Snapshot:
    """A moment of an episode, to which `fork` can bring environments at any later time.

    It holds no page, so any number can be kept. An environment's `snapshot` makes it.

    Attributes:
        reset: What began the episode.
        history: Its actions, and the expressions that `evaluate` ran between them.
        step: Its latest step.
    """

    reset: Reset
    history: tuple[Action | str, ...]
    step: TimeStep = dataclasses.field(repr=False)

    def __post_init__(self) -> None:
        task = get_task(self.reset.task)
        if reason := _why_not(task):
            raise UserError(f"An episode of {task.name} cannot be forked: {reason}.")


def _why_not(task: AnyTask) -> str:
    """Why the task's episodes may not repeat, or may affect each other. It is empty if neither."""
    if getattr(task, "shared_data", ""):
        return "its episodes share a site's data, of which a fork would get no copy"
    if not isinstance(task, WebTask):
        return "" if is_repeatable(task) else "its task does not have `repeatable = True`"
    _, _, reachable_origins = task.locate()
    if reachable_origins:
        return "it reaches a server, of whose data a fork would get no copy"
    if not task.virtual_time:
        return "it runs in real time, and repeats only with `virtual_time`"
    if task.resets_before_load:
        return "it resets data outside its page, of which a fork would get no copy"
    if task.downloads:
        return "each fork would download its files again"
    return ""


def restore(
    env: Env,
    snapshot: Snapshot,
    targets: Sequence[int],
    evaluate: Callable[[int, str], object] | None = None,
) -> dict[int, TimeStep]:
    """Plays up to a snapshot in these idle environments, and gives the latest step of each.

    Args:
        env: Its other environments are left as they are.
        snapshot: Where to bring them.
        targets: Their indices.
        evaluate: Runs an expression in one of them, if the history may hold any.
    """
    steps: dict[int, TimeStep] = {}
    for request in (snapshot.reset, *snapshot.history):
        if isinstance(request, str):
            assert evaluate
            for index in targets:
                evaluate(index, request)
            continue
        env.send(dict.fromkeys(targets, request))
        steps = env.receive(targets)
        if any(step.done for step in steps.values()):
            break
    for step in steps.values():
        _check(step, snapshot)
    return steps


def _check(step: TimeStep, snapshot: Snapshot) -> None:
    name = f"A fork of {get_task(snapshot.reset.task).name} with seed {snapshot.reset.seed}"
    if step.outcome == Outcome.CRASH:
        raise RuntimeError(f"{name} crashed: {step.reason}.")
    unequal = ["outcome"] if step.done else _unequal(step.observation, snapshot.step.observation)
    if unequal:
        raise UserError(
            f"{name} differs from its original in its {', '.join(unequal)}. The seed and the "
            "actions alone must fix an episode, and the environments must have the same settings."
        )


def _unequal(one: Observation, other: Observation) -> list[str]:
    """The names of the members in which they differ."""
    members = (field.name for field in dataclasses.fields(Observation) if field.name != "png")
    names = [name for name in members if getattr(one, name) != getattr(other, name)]
    return names if _have_same_pixels(one, other) else [*names, "pixels"]


def _have_same_pixels(one: Observation, other: Observation) -> bool:
    """Two browsers may encode the same picture differently."""
    if one.png == other.png:
        return True
    if one.pixels is None or other.pixels is None:
        return False
    return np.array_equal(one.pixels, other.pixels)
