"""Scores a policy or a grounding model."""

from __future__ import annotations

import dataclasses
import re
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from uijax.agents import lineage, registry
from uijax.agents.text.chat import ChatPolicy
from uijax.api import policies
from uijax.environments import tasks as task_catalog
from uijax.environments.browsergym.tasks import BrowserGymTask
from uijax.environments.factory import (
    EnvSource,
    EnvSpec,
    on_cluster,
    phone_settings,
    through_browsergym,
)
from uijax.environments.phone.tasks import PhoneTask, warn_on_overlap
from uijax.environments.policies import Policy
from uijax.environments.suites.applications import GoalTask, serving
from uijax.environments.suites.webarena_infinity.goals import InfinityTask
from uijax.environments.tasks import AnyTask, Task, WebTask
from uijax.errors import UserError
from uijax.evaluation.policies import ResolvedPolicy
from uijax.storage import buckets
from uijax.training.agent import Checkpoint, DatasetAgent


@serving.stopped_afterwards()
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
    browsergym_python: str | Path | None = None,
    ray: str = "",
) -> dict[str, Any]:
    """Scores a policy on seeds that no training run can have seen, and writes a report.

    Args:
        policy: A run's work directory (which stands for its best checkpoint), a checkpoint's
            folder, the name of a shipped checkpoint, `oracle`, `random`, `word-match` or
            `openai:MODEL`. It may also be a function that takes a list of running episodes and
            returns their actions, or `module:NAME` of one. The function may be `async`.
        output: The folder for `episodes.csv`, `summary.json` and `report.html`.
        tasks: The tasks to play. By default they are those that the checkpoint was trained on. A
            string holds one or more of these, with commas between: a task (`click-button`), a set
            (`ccnet104`, `sites_test`), a real application (`django-admin`) or one of its goals
            (`django-admin:sort`), real forms (`real-logins:FOLDER`, `real-records:FOLDER`),
            WebArena-Infinity (`webarena-infinity:root=FOLDER:apps=NAME:level=easy`), a task page or
            a folder of them, a task file, or `module:NAME` of task objects. Task objects may also
            be given directly. For a grounding model, this is a dataset.
        episodes: How many episodes of each task to play.
        seed: Picks the evaluation seeds.
        num_envs: How many pages run at once.
        action_set: How a policy that is not a checkpoint acts: `element`, `mouse`, `ccnet`, `both`
            or `web`. By default it is the policy's `action_set` attribute, or else `element`. The
            oracle uses `mouse`, or `web` on generated sites and real applications. A phone is
            always played with its own actions.
        baseline: Whether to play the random policy too, for the report. By default it plays unless
            a task is on an ordinary page, where it could change anything.
        inet: The checkpoint of a trained INET. The policy then gets the instructions that INET
            writes for the random policy's goal pages, in place of the pages' own.
        knowledge: With `inet`, the folder of lists that the random policy types from, or `flight`.
        devices: The Android devices that play phone tasks in place of the simulated phone, as
            serial numbers with commas between, or `all`. They need a `judge`.
        judge: The vision-language model that gives a phone's reward, as `gemini:MODEL` or
            `openai:MODEL@URL`.
        device_reset: What is done to a device before each episode: `home`, `stop:PACKAGE`,
            `clear:PACKAGE` or `snapshot:NAME`.
        split: For a grounding model, the part of the dataset whose commands are scored: `dev`,
            `test`, `train` or `all`.
        encoder: For a grounding model, the name or the folder of another sentence encoder.
        agent: The code of a checkpoint whose agent is neither built in nor a plug-in: an `Agent`,
            or the name of a module that has one as `AGENT`.
        env: Your own environment in place of the browser: an open `Env`, a function of `num_envs`
            that opens one, or `module:NAME` of either.
        base_url: The server of an `openai:MODEL`, such as `http://localhost:8000/v1`. For the
            model's other options, give a `uijax.text.ChatPolicy` as the policy.
        replays: How many episodes of each task the report can replay. By default they make 1,000
            in all, and for a language model every episode is kept.
        browsergym_python: The Python of a venv that has BrowserGym, which then sets up and scores
            the tasks. They are named as `browsergym:webarena.310`, or as a whole benchmark
            (`browsergym:webarena`) or a pattern (`browsergym:miniwob.click-*`).
        ray: Puts the browsers on a Ray cluster: `ADDRESS:PORT` of its head, `auto` for the one that
            this machine is in, or `local` to start one.

    Returns:
        The contents of `summary.json`. It has the `success_rate` and the `mean_score` with their
        95% intervals, the same for each task under `tasks`, and the `settings`. Where tasks check
        for unwanted changes, it has the `unwanted_rate` too.

    Raises:
        UserError: The policy or a task cannot be found, or they do not fit each other.
    """
    if policies.is_model(policy):
        policy = ChatPolicy.named(str(policy), base_url)
    elif base_url:
        raise UserError("base_url is the server of a policy that is named as openai:MODEL.")
    envs = EnvSource.of(env)
    folder = buckets.locate(output)
    is_elsewhere = envs.own or judge or browsergym_python or ray
    with policies.browsers_ahead(None if is_elsewhere else policy, num_envs):
        from uijax.evaluation import results, scoring

        checkpoint = policies.checkpoint_of(policy, agent)
        if checkpoint and isinstance(checkpoint.agent, DatasetAgent):
            if envs.own or browsergym_python or ray:
                flag = "--env" if envs.own else "--ray" if ray else "--browsergym_python"
                raise UserError(f"{policy} is scored on a dataset, and takes no {flag}.")
            dataset = str(tasks) if tasks else None
            return checkpoint.agent.evaluate(checkpoint, folder, dataset, split, encoder)
        if encoder or split != "test":
            raise UserError("split and encoder are only for a grounding model.")

        if tasks is None:
            chosen = _training_tasks(policy, checkpoint, envs)
        else:
            chosen = task_catalog.resolve_tasks(tasks)
        envs, chosen = through_browsergym(envs, chosen, browsergym_python)
        resolved = policies.resolve(checkpoint or policy, action_set=action_set, tasks=chosen)
        resolved = _with_miniwob_overlap(resolved, chosen)
        if checkpoint and resolved.action_set == "phone":
            resolved = _with_phone_overlap(resolved, checkpoint, chosen)
        if inet:
            resolved = _on_generated_instructions(resolved, inet, knowledge)
        phones = phone_settings(envs, devices, judge, device_reset)
        scoring.check_size(episodes, chosen)
        _warn_on_repeated_goals(episodes, chosen)
        if baseline is None:
            baseline = not any(map(_is_on_a_site, chosen))
        with results.claim(folder) as files, on_cluster(envs, ray) as envs:
            return scoring.evaluate(
                resolved,
                chosen,
                episodes=episodes,
                seed=seed,
                output=files,
                envs=envs,
                num_envs=num_envs,
                phones=phones,
                baseline=baseline,
                replay_count=replays,
            )


def _training_tasks(
    policy: object, checkpoint: Checkpoint[Any, Any] | None, envs: EnvSource
) -> list[AnyTask]:
    """The tasks that a checkpoint was trained on, for when the user has named none."""
    if not checkpoint:
        raise UserError("Name the tasks to evaluate on, such as --tasks=click-button.")
    if checkpoint.info.env and not envs.own:
        raise UserError(
            f"{policy} was trained in {checkpoint.info.env}. Give that with --env, or name "
            "--tasks to score it in a browser."
        )
    return [_truly_scored(task) for task in task_catalog.stored_tasks(checkpoint.config.tasks)]


def _with_phone_overlap(
    resolved: ResolvedPolicy, checkpoint: Checkpoint[Any, Any], tested: Sequence[AnyTask]
) -> ResolvedPolicy:
    """Counts as trained on each phone task whose instruction was in training under any name."""
    specs = [stage["tasks"] for stage in lineage.of(checkpoint.info)]
    try:
        trained = [task for spec in specs if spec for task in task_catalog.stored_tasks(spec)]
    except UserError:  # Its list may be on another machine.
        return resolved
    warn_on_overlap(trained, tested)
    if not resolved.trained_on:
        return resolved
    trained_on = {*resolved.trained_on, *_repeats(trained, tested)}
    return dataclasses.replace(resolved, trained_on=trained_on)


def _with_miniwob_overlap(resolved: ResolvedPolicy, tested: Sequence[AnyTask]) -> ResolvedPolicy:
    """Counts as trained on each of BrowserGym's tasks whose MiniWoB++ page was in training."""
    if not resolved.trained_on:
        return resolved
    bridged = (task for task in tested if isinstance(task, BrowserGymTask))
    known = [task.name for task in bridged if task.miniwob_name in resolved.trained_on]
    return dataclasses.replace(resolved, trained_on={*resolved.trained_on, *known})


def _on_generated_instructions(
    resolved: ResolvedPolicy, inet: str | Path, knowledge: str | Path
) -> ResolvedPolicy:
    """The policy, scored on the instructions that INET writes in place of the pages' own."""
    from uijax.agents.qweb.meta import problems

    instructor = problems.Instructor(inet, knowledge)
    evaluator = problems.OnGeneratedInstructions(resolved.actor, instructor)
    name = f"{resolved.name}, on the instructions of {Path(inet).name}"
    return dataclasses.replace(resolved, policy=evaluator, name=name)


def _warn_on_repeated_goals(episodes: int, tasks: Sequence[AnyTask]) -> None:
    if episodes > 1 and any(map(has_one_problem, tasks)):
        warnings.warn(
            "Every episode of an application's goal sets the same problem, so repeats make the "
            "intervals too narrow. Give --episodes=1, unless the policy acts by chance.",
            stacklevel=1,
        )


def has_one_problem(task: AnyTask) -> bool:
    """Whether every seed sets the same problem, so that repeats are no new evidence."""
    if isinstance(task, BrowserGymTask):
        return task.has_one_problem
    return isinstance(task, GoalTask | InfinityTask)


def _is_on_a_site(task: AnyTask) -> bool:
    """Whether it is an ordinary page of the user's, their server's task page, or BrowserGym's."""
    is_served = isinstance(task, Task) and not task.mounts
    return is_served or isinstance(task, WebTask | BrowserGymTask)


def _truly_scored(task: AnyTask) -> AnyTask:
    """A run's task without the wrong verdicts that it may have been trained with."""
    return dataclasses.replace(task, judge_error=0.0) if isinstance(task, PhoneTask) else task


def _repeats(trained: Sequence[AnyTask], tested: Sequence[AnyTask]) -> list[str]:
    """The names of the phone's tasks whose words were trained on under any name."""

    def words(task: PhoneTask) -> tuple[str, ...]:
        return tuple(re.findall(r"\w+", task.instruction.casefold()))

    known = {words(task) for task in trained if isinstance(task, PhoneTask)}
    return [task.name for task in tested if isinstance(task, PhoneTask) and words(task) in known]
