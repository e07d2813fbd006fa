"""Resolves what a user names as a policy: a checkpoint, the oracle, a baseline or a function."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from types import UnionType
from typing import Any

from uijax import references
from uijax.agents import lineage, registry
from uijax.agents.text import chat
from uijax.agents.text.word_match import WordMatch
from uijax.data.action_sets import held
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy, RandomPolicy, check_action_set, through_ccnet
from uijax.environments.runner import Evaluator
from uijax.environments.runtime import pool
from uijax.environments.suites.applications import GoalTask
from uijax.environments.suites.applications.scripts import Scripted
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.apps import AppTask
from uijax.environments.tasks.base import BrowserTask, check_oracles, is_on_phone
from uijax.environments.tasks.generated import SiteTask
from uijax.errors import UserError
from uijax.evaluation.policies import ResolvedPolicy
from uijax.training import info, shipped
from uijax.training.agent import Checkpoint, DatasetAgent

_BUILT_IN = ("oracle", "random", "word-match")
_ORACLE_NAME = "scripted oracle"


def resolve(
    policy: str | Path | Policy | Checkpoint[Any, Any],
    *,
    agent: registry.AgentSpec | None = None,
    action_set: str | None = None,
    tasks: Sequence[AnyTask] = (),
) -> ResolvedPolicy:
    """The policy that the user named, with what it needs and what results must say about it.

    Args:
        policy: A checkpoint or its name, `oracle`, `random`, `word-match`, `openai:MODEL`, a
            function, or `module:NAME` of a function.
        agent: The code of a checkpoint whose agent is neither built in nor a plug-in.
        action_set: The one that the user asked for, if any. A checkpoint keeps its own.
        tasks: What it will play, which decides the action set of the oracle and of `random`.
    """
    if action_set:
        check_action_set(action_set)
    pages = [task for task in tasks if isinstance(task, BrowserTask) and not task.on_phone]
    if action_set == "phone" and pages:
        raise UserError(f"{pages[0].name} is a web page, and takes no phone's actions.")
    if checkpoint := checkpoint_of(policy, agent):
        return of_checkpoint(checkpoint)
    if policy == "oracle":
        return _oracle(action_set, tasks)
    if policy == "random":
        return _random(action_set, tasks)
    return _of_function(_function(policy), action_set, tasks)


def coached(policy: str | Path | Policy, tasks: Sequence[AnyTask]) -> ResolvedPolicy:
    """The oracle with whole-element actions, or a generalist that shares the acting with it."""
    check_oracles(tasks)
    if policy == "oracle":
        return _oracle("web", tasks)
    checkpoint = checkpoint_of(policy)
    if not checkpoint or checkpoint.agent.name != "generalist":
        raise UserError("Only the oracle and the generalist's checkpoints can be coached.")
    from uijax.agents.generalist import coaching

    alone = of_checkpoint(checkpoint)
    return dataclasses.replace(
        alone,
        policy=coaching.Coach(checkpoint.config, checkpoint.policy()),
        name=f"{alone.name} and the {_ORACLE_NAME}",
        needs_oracle=True,
    )


def resolve_for_web(
    policy: str | Path | Policy, agent: registry.AgentSpec | None = None
) -> ResolvedPolicy:
    """Like `resolve`, but it refuses a policy that cannot act on an ordinary web page."""
    resolved = resolve(policy, agent=agent)
    if resolved.needs_oracle or resolved.action_set == "phone":
        raise UserError(f"{resolved.name} cannot act on a page of yours. Try generalist.")
    return dataclasses.replace(resolved, policy=resolved.actor)


def web_policy(policy: str | Path | Policy, agent: registry.AgentSpec | None = None) -> Policy:
    """The function that chooses the actions of `resolve_for_web`."""
    return resolve_for_web(policy, agent).actor


def is_model(policy: object) -> bool:
    """Whether it names a language model, as `openai:MODEL` does."""
    return isinstance(policy, str) and policy.startswith(chat.PREFIX)


def checkpoint_of(
    policy: object, agent: registry.AgentSpec | None = None
) -> Checkpoint[Any, Any] | None:
    """The checkpoint that was named as a policy, or None for any other kind of policy."""
    if isinstance(policy, Checkpoint):
        return policy
    if path := _checkpoint_path(policy):
        from uijax.agents import trained

        return trained.load(path, agent)
    if agent:
        raise UserError("--agent names the code of a checkpoint, and this policy is none.")
    return None


def of_checkpoint(checkpoint: Checkpoint[Any, Any]) -> ResolvedPolicy:
    """A checkpoint's policy, with the cost and the privileged help of its training."""
    name = checkpoint.name
    if isinstance(checkpoint.agent, DatasetAgent):
        raise UserError(f"{name} finds elements and plays no episodes. Use it with `uijax ground`.")
    if not checkpoint.run.cost()["updates"]:
        warnings.warn(f"{name} is untrained: its run has made no update.", stacklevel=2)
    stages = lineage.of(checkpoint.info)
    return ResolvedPolicy.from_policy(
        checkpoint.policy(),
        name=f"{checkpoint.agent.name} from {name}",
        action_set=checkpoint.config.action_set,
        privileged_help=lineage.privileged_help(stages),
        training=checkpoint.training(),
        history=checkpoint.run.history,
        browser=checkpoint.info.browser,
        trained_on=lineage.task_names(stages),
    )


def browsers_ahead(policy: object, num_envs: int) -> contextlib.AbstractContextManager[None]:
    """Starts browsers while a checkpoint loads, if it was trained in one."""
    if path := _checkpoint_path(policy):
        _, chosen = info.choose(shipped.locate(path))
        if chosen.browser:
            return pool.head_start(num_envs)
    return contextlib.nullcontext()


def _is_code(policy: object) -> bool:
    """Whether it names a Python object, as `my_module:policy` does."""
    if not isinstance(policy, str) or is_model(policy):
        return False
    return references.is_reference(policy) and not os.path.exists(policy)


def _checkpoint_path(policy: object) -> str | None:
    """The folder or the shipped name, if the policy is named as a checkpoint."""
    if not isinstance(policy, str | os.PathLike):
        return None
    if policy in _BUILT_IN or is_model(policy) or _is_code(policy):
        return None
    return os.fspath(policy) or "."


def _function(policy: object) -> Policy | Evaluator:
    """The object behind a policy that is neither a checkpoint, the oracle nor `random`."""
    if _is_code(policy):
        policy = references.resolve(str(policy))
    if is_model(policy):
        return chat.ChatPolicy.named(str(policy))
    if policy == "word-match":
        return WordMatch()
    if isinstance(policy, Evaluator) or callable(policy):
        return policy
    raise UserError(f"{policy!r:.60} is no policy, which is a function from episodes to actions.")


def _of_function(
    policy: Policy | Evaluator, asked: str | None, tasks: Sequence[AnyTask]
) -> ResolvedPolicy:
    language_model = policy if isinstance(policy, chat.ChatPolicy) else None
    resolved = ResolvedPolicy.from_policy(policy, language_model=language_model)
    if resolved.action_set == "web" and any(map(is_on_phone, tasks)):
        raise UserError("This policy operates web pages, and cannot play a phone's tasks.")
    action_set = _action_set(asked or resolved.action_set, tasks)
    check_action_set(action_set)
    if action_set == "ccnet":
        policy = through_ccnet(resolved.actor)
    elif isinstance(policy, RandomPolicy):
        policy = held(policy, action_set)
    return dataclasses.replace(resolved, policy=policy, action_set=action_set)


def _random(asked: str | None, tasks: Sequence[AnyTask]) -> ResolvedPolicy:
    usual = "web" if _are_all(tasks, SiteTask | AppTask) else "element"
    action_set = _action_set(asked or usual, tasks)
    return ResolvedPolicy(
        policy=held(RandomPolicy(action_set), action_set),
        name="random",
        action_set=action_set,
        privileged_help="none",
    )


def _oracle(asked: str | None, tasks: Sequence[AnyTask]) -> ResolvedPolicy:
    action_set = _action_set(asked or "mouse", tasks)
    if whole_element_tasks := [
        task for task in tasks if isinstance(task, SiteTask | AppTask | GoalTask)
    ]:
        if asked not in (None, "web"):
            raise UserError(
                f"The oracle of {whole_element_tasks[0].name} acts on whole elements, and has no "
                f"{asked} actions. Use --action_set=web."
            )
        action_set = "web"
    if _are_all(tasks, GoalTask):
        solutions = {task.name: task.goal.solution for task in tasks if isinstance(task, GoalTask)}
        return ResolvedPolicy.from_policy(Scripted(solutions), name=_ORACLE_NAME)
    check_oracles(tasks)
    return ResolvedPolicy(
        policy=held(OraclePolicy.with_actions(action_set), action_set),
        name=_ORACLE_NAME,
        # The oracles offer whole-element actions only where elements have their roles.
        settings={"accessibility": True} if action_set == "web" else {},
        action_set=action_set,
        privileged_help="a script that reads the page's internals",
        needs_oracle=True,
    )


def _action_set(on_pages: str, tasks: Sequence[AnyTask]) -> str:
    """A phone is always played with its own actions."""
    return "phone" if any(map(is_on_phone, tasks)) else on_pages


def _are_all(tasks: Sequence[AnyTask], kind: type | UnionType) -> bool:
    return bool(tasks) and all(isinstance(task, kind) for task in tasks)
