"""Reads the demonstrations that teaching can use."""

from __future__ import annotations

import dataclasses
import warnings
from collections.abc import Sequence
from pathlib import Path

from uijax.agents.common.demonstrations import from_dataset, task_names
from uijax.data import datasets, whole_elements
from uijax.environments import Action, ActionType, Episode, Outcome, WebTask
from uijax.environments.safety import guard
from uijax.environments.suites.judged import JudgedTask
from uijax.environments.tasks import templates
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import DIALOG_TYPES, NO_CLAIMS, Brief
from uijax.errors import UserError

MAX_PER_TASK = 200


def is_checked(task: WebTask) -> bool:
    """Whether anything can tell that an episode of it has succeeded."""
    if isinstance(task, Job):
        return bool(task.checks)
    return isinstance(task, JudgedTask) or bool(task.reward)


def read(folder: str | Path, tasks: Sequence[WebTask]) -> list[Episode]:
    """The successful episodes of these tasks, by whole elements, each ending with `FINISH`.

    Where a task has no check, the player's word counts. An episode that was stored without its last
    page ends where it did.
    """
    found: dict[str, list[Episode]] = {task.name: [] for task in tasks}
    unchecked = {task.name for task in tasks if not is_checked(task)}

    def is_wanted(entry: datasets.Entry) -> bool:
        return entry.task in found and len(found[entry.task]) < MAX_PER_TASK

    for episode in from_dataset(folder, keep=is_wanted):
        is_claimed = episode.task in unchecked and episode.answer not in NO_CLAIMS
        if is_claimed or episode.outcome == Outcome.SUCCESS:
            found[episode.task].append(_as_the_policy_plays(episode))
    if not any(found.values()):
        raise UserError(
            f"{folder} holds no successful episode of {', '.join(found)}. "
            f"Its tasks are {', '.join(sorted(task_names(folder)))}."
        )
    if lacking := [name for name, episodes in found.items() if not episodes]:
        warnings.warn(f"{folder} has no successful episode of {', '.join(lacking)}.", stacklevel=2)
    return [episode for episodes in found.values() for episode in episodes]


def _as_the_policy_plays(episode: Episode) -> Episode:
    """It acts on whole elements, leaves dialogs to the guard, has values as data, and finishes."""
    episode = whole_elements.convert(episode)
    episode = _without_dialogs(episode)
    episode = _with_values_as_data(episode)
    if episode.answer is None and episode.observation.elements:
        episode.actions.append(Action(ActionType.FINISH))
        episode.steps.append(episode.steps[-1])
    return episode


def _with_values_as_data(episode: Episode) -> Episode:
    first = episode.steps[0].observation
    brief = Brief(templates.locate(first.instruction, first.fields))
    steps = [
        step._replace(observation=dataclasses.replace(step.observation, brief=brief))
        for step in episode.steps
    ]
    return dataclasses.replace(episode, steps=steps)


def _without_dialogs(episode: Episode) -> Episode:
    """Without the steps that answer dialogs, and without an action whose dialog was dismissed."""
    steps = episode.steps[:1]
    actions: list[Action] = []
    is_undone = False
    for action, after in zip(episode.actions, episode.steps[1:], strict=True):
        dialog = steps[-1].observation.dialog
        if not dialog:
            if action.type not in DIALOG_TYPES:
                actions.append(action)
                steps.append(after)
            elif after.done:
                steps[-1] = after
            continue

        if action.type == ActionType.ACCEPT_DIALOG and action.text not in ("", dialog.default):
            warnings.warn(
                f"An episode of {episode.task} answers a prompt. A taught policy cannot, and "
                "leaves the prompt's default.",
                stacklevel=1,
            )
        if action.type == ActionType.DISMISS_DIALOG or guard.REFUSED in after.observation.error:
            is_undone = True
        # The page after the answer takes the place of the page with the dialog.
        observation = dataclasses.replace(after.observation, error="")
        steps[-1] = after._replace(observation=observation, ignored=False)
        if is_undone and not observation.dialog:
            # The question goes too, or the change that it names would count as shown.
            after_dialog = steps.pop()
            steps[-1] = after_dialog._replace(dialogs=steps[-1].dialogs)
            actions.pop()
            is_undone = False
    return dataclasses.replace(episode, steps=steps, actions=actions)
