"""Scores a policy or a grounding model."""

from __future__ import annotations

import contextlib
import dataclasses
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from uijax.agents import lineage, registry
from uijax.api import action_sets, policies
from uijax.environments import tasks as task_catalog
from uijax.environments.factory import EnvSource, EnvSpec, phone_settings
from uijax.environments.phone.tasks import PhoneTask, warn_on_overlap
from uijax.environments.policies import Policy
from uijax.environments.tasks import AnyTask, Task, WebTask
from uijax.errors import UserError
from uijax.storage import buckets
from uijax.text import ChatPolicy
from uijax.training.agent import DatasetAgent


def evaluate(
    policy: str | Path | Policy,
    output: str | Path,
    tasks: task_catalog.TaskSpec | None = None,
    episodes: int = 100,
    seed: int = 0,
    *,
    num_envs: int = 8,
    action_set: str | None = None,
    baseline: bool | None = None,
    inet: str | Path | None = None,
    knowledge: str | Path = "flight",
    devices: str = "",
    judge: str = "",
    device_reset: str = "home",
    split: str = "test",
    encoder: str | Path | None = None,
    agent: registry.AgentSpec | None = None,
    env: EnvSpec | None = None,
    base_url: str | None = None,
    replays: int | None = None,
) -> dict[str, Any]:
    """Scores a policy on unseen seeds. Writes `episodes.csv`, `summary.json` and `report.html`.

    Args:
        policy: A work directory (its best checkpoint), a checkpoint's folder or shipped name,
            `oracle`, `random`, `word-match`, `openai:MODEL`, or a function from running episodes
            to their actions, which may be `async` and may be named as `module:NAME`.
        output: The folder for the results.
        tasks: By default, those that the checkpoint was trained on.
        episodes: How many of each task.
        seed: Picks the evaluation seeds, which no training run can have seen.
        num_envs: Pages that run at once.
        action_set: `element`, `mouse`, `ccnet` or `web`, for a policy that is not a checkpoint. By
            default `mouse` for the oracle and `element` for others. On a phone, always its own.
        baseline: Whether to play the random policy too, for the report. By default it plays
            unless a task is on a site of the user's, where it could change anything.
        inet: A trained INET. The policy then gets its instructions for the random policy's goal
            pages, in place of the pages' own.
        knowledge: With `inet`, the lists that the random policy types from.
        devices: Android devices that play phone tasks, in place of the simulated phone.
        judge: The vision-language model that gives their reward. The random policy is left out.
        device_reset: What is done to a device before each episode.
        split: For a grounding model, whose `tasks` is a dataset: `dev`, `test`, `train` or `all`.
            Every command in it is scored.
        encoder: For the hybrid grounding model, another sentence encoder.
        agent: The code of a checkpoint whose agent is not built in or a plug-in, as for `train`.
        env: The user's own environment, as for `train`.
        base_url: The server of an `openai:MODEL`. `uijax.text.ChatPolicy` has its other options.
        replays: How many episodes of each task the report holds. By default, as many as make 1,000
            in all, or for a language model every one.

    Returns:
        The contents of `summary.json`.
    """
    if policies.is_model(policy):
        policy = ChatPolicy.named(str(policy), base_url)
    elif base_url:
        raise UserError("base_url is the server of a policy that is named as openai:MODEL.")
    envs, folder = EnvSource.of(env), buckets.locate(output)
    with policies.browsers_ahead(None if envs.own or judge else policy, num_envs):
        from uijax.evaluation import results, scoring

        checkpoint = policies.checkpoint_of(policy, agent)
        if checkpoint and isinstance(checkpoint.agent, DatasetAgent):
            if envs.own:
                raise UserError(f"{policy} is scored on a dataset, and takes no --env.")
            data = str(tasks) if tasks else None
            return checkpoint.agent.evaluate(checkpoint, folder, data, split, encoder)
        if encoder or split != "test":
            raise UserError("split and encoder are only for a grounding model.")
        if tasks is not None:
            chosen = task_catalog.resolve_tasks(tasks)
        elif not checkpoint:
            raise UserError("Name the tasks to evaluate on, such as --tasks=click-button.")
        elif checkpoint.info.env and not envs.own:
            raise UserError(
                f"{policy} was trained in {checkpoint.info.env}. Give that with --env, or name "
                "--tasks to score it in a browser."
            )
        else:
            chosen = list(map(_truly_scored, task_catalog.stored_tasks(checkpoint.config.tasks)))
        player = policies.find(checkpoint or policy, action_set, chosen)
        player = action_sets.settle(player, action_set, chosen)
        if checkpoint and player.action_set == "phone":
            with contextlib.suppress(UserError):  # Its list may be on another machine.
                specs = (stage["tasks"] for stage in lineage.of(checkpoint.info))
                trained = [t for spec in specs if spec for t in task_catalog.stored_tasks(spec)]
                warn_on_overlap(trained, chosen)
                seen = {*(player.trained_on or ()), *_repeats(trained, chosen)}
                player = dataclasses.replace(player, trained_on=player.trained_on and seen)
        if inet:
            from uijax.agents.qweb.meta import problems

            instructor = problems.Instructor(inet, knowledge)
            evaluator = problems.OnGeneratedInstructions(policies.acting(player), instructor)
            name = f"{player.name}, on the instructions of {Path(inet).name}"
            player = dataclasses.replace(player, policy=evaluator, name=name)
        phones = phone_settings(envs, devices, judge, device_reset)
        scoring.check_size(episodes, chosen)
        if baseline is None:
            baseline = not any(map(_is_on_a_site, chosen))
        with results.claim(folder) as files:
            return scoring.evaluate(
                player, chosen, episodes, seed, files, num_envs, baseline, phones, envs, replays
            )


def _is_on_a_site(task: AnyTask) -> bool:
    """Whether it is an ordinary page of the user's, or a task page that their server gives."""
    return isinstance(task, WebTask) or (isinstance(task, Task) and not task.mounts)


def _truly_scored(task: AnyTask) -> AnyTask:
    """A run's task without the wrong verdicts that it may have been trained with."""
    return dataclasses.replace(task, judge_error=0.0) if isinstance(task, PhoneTask) else task


def _repeats(trained: Sequence[AnyTask], tested: Sequence[AnyTask]) -> list[str]:
    """The names of the phone's tasks whose words were trained on under any name."""

    def words(task: PhoneTask) -> tuple[str, ...]:
        return tuple(re.findall(r"\w+", task.instruction.casefold()))

    known = {words(task) for task in trained if isinstance(task, PhoneTask)}
    return [task.name for task in tested if isinstance(task, PhoneTask) and words(task) in known]
