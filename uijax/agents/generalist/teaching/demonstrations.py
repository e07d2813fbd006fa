"""Reads the demonstrations that teaching can use."""

from __future__ import annotations

import dataclasses
import warnings
from collections.abc import Sequence
from pathlib import Path

from uijax.data import datasets, whole_elements
from uijax.environments import Action, ActionType, Episode, Outcome, WebTask
from uijax.environments.safety import guard
from uijax.environments.tasks import templates
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import DIALOG_TYPES, NO_CLAIMS, Brief
from uijax.errors import UserError

MAX_PER_TASK = 200


def is_checked(task: WebTask) -> bool:
    """Whether anything can tell that an episode of it has succeeded."""
    return bool(task.checks if isinstance(task, Job) else task.reward)


def read(folder: str | Path, tasks: Sequence[WebTask]) -> list[Episode]:
    """The successful episodes of these tasks, by whole elements, each ending with `FINISH`.

    Where a task has no check, the player's word counts. An episode that was stored without its last
    page ends where it did.
    """
    found: dict[str, list[Episode]] = {task.name: [] for task in tasks}
    unchecked, stored = {task.name for task in tasks if not is_checked(task)}, set()
    for split in datasets.SPLITS:
        dataset = datasets.Dataset(folder, split)
        for i, entry in enumerate(dataset.entries()):
            stored.add(entry.task)
            if entry.task not in found or len(found[entry.task]) >= MAX_PER_TASK:
                continue
            episode = dataset[i].episode
            has_finished = entry.task in unchecked and episode.answer not in NO_CLAIMS
            if has_finished or episode.outcome == Outcome.SUCCESS:
                found[entry.task].append(_finished(_briefed(whole_elements.convert(episode))))
    if not any(found.values()):
        raise UserError(
            f"{folder} holds no successful episode of {', '.join(found)}. "
            f"Its tasks are {', '.join(sorted(stored))}."
        )
    if lacking := [name for name, episodes in found.items() if not episodes]:
        warnings.warn(f"{folder} has no successful episode of {', '.join(lacking)}.", stacklevel=2)
    return [episode for episodes in found.values() for episode in episodes]


def _briefed(episode: Episode) -> Episode:
    """As the policy will meet it: its values are data, and the guard answers its dialogs."""
    first = episode.steps[0].observation
    brief = Brief(templates.locate(first.instruction, first.fields))
    episode = _without_answers(episode)
    steps = [
        step._replace(observation=dataclasses.replace(step.observation, brief=brief))
        for step in episode.steps
    ]
    return dataclasses.replace(episode, steps=steps)


def _without_answers(episode: Episode) -> Episode:
    """Without the steps that answer dialogs, and without an action whose dialog was dismissed."""
    steps, actions = episode.steps[:1], list[Action]()
    is_undone = False
    for action, after in zip(episode.actions, episode.steps[1:], strict=True):
        if not (dialog := steps[-1].observation.dialog):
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
        is_undone |= action.type == ActionType.DISMISS_DIALOG
        is_undone |= guard.REFUSED in after.observation.error
        seen = dataclasses.replace(after.observation, error="")
        steps[-1] = after._replace(observation=seen, ignored=False)
        if is_undone and not seen.dialog:
            # Its question goes too, or the change that it names would count as shown.
            steps[-2:] = [steps[-1]._replace(dialogs=steps[-2].dialogs)]
            actions.pop()
            is_undone = False
    return dataclasses.replace(episode, steps=steps, actions=actions)


def _finished(episode: Episode) -> Episode:
    if episode.answer is None and episode.observation.elements:
        episode.actions.append(Action(ActionType.FINISH))
        episode.steps.append(episode.steps[-1])
    return episode
