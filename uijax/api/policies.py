"""Whatever a user names as a policy: a checkpoint, the oracle, a baseline, or a function."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from uijax import references
from uijax.agents import lineage, registry
from uijax.agents.text import chat
from uijax.agents.text.word_match import WordMatch
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy, RandomPolicy, observation_settings, through_ccnet
from uijax.environments.runner import Evaluator
from uijax.environments.runtime import pool
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.base import check_oracles, is_on_phone
from uijax.environments.tasks.generated import SiteTask
from uijax.errors import UserError
from uijax.training import info, shipped
from uijax.training.agent import Checkpoint, DatasetAgent

if TYPE_CHECKING:
    from uijax.evaluation.scoring import NamedPolicy


def is_model(policy: object) -> bool:
    """Whether it names a language model, as `openai:MODEL` does."""
    return isinstance(policy, str) and policy.startswith(chat.PREFIX)


def checkpoint_of(
    policy: object, agent: registry.AgentSpec | None = None
) -> Checkpoint[Any, Any] | None:
    """The checkpoint that was named as a policy, or None for any other kind of policy."""
    if isinstance(policy, Checkpoint):
        return policy
    if path := _path_of(policy):
        from uijax.agents import trained

        return trained.load(path, agent)
    if agent:
        raise UserError("--agent names the code of a checkpoint, and this policy is none.")
    return None


def browsers_ahead(policy: object, num_envs: int) -> contextlib.AbstractContextManager[None]:
    """Starts browsers while a checkpoint loads, if it was trained in one."""
    if (path := _path_of(policy)) and info.choose(shipped.locate(path))[1].browser:
        return pool.head_start(num_envs)
    return contextlib.nullcontext()


def _is_code(policy: object) -> bool:
    """Whether it names a Python object, as `my_module:policy` does."""
    if not isinstance(policy, str) or is_model(policy):
        return False
    return references.is_reference(policy) and not os.path.exists(policy)


def _path_of(policy: object) -> str | None:
    is_named = policy in ("oracle", "random", "word-match") or is_model(policy) or _is_code(policy)
    return (
        (os.fspath(policy) or ".")
        if isinstance(policy, str | os.PathLike) and not is_named
        else None
    )


def find(
    policy: str | Path | Policy | Checkpoint[Any, Any],
    action_set: str | None,
    tasks: Sequence[AnyTask],
) -> NamedPolicy:
    """The policy with its name and privileges. A checkpoint has its own action set."""
    from uijax.evaluation.scoring import NamedPolicy

    if checkpoint := checkpoint_of(policy):
        return of_checkpoint(checkpoint)
    policy = cast(Policy, references.resolve(str(policy))) if _is_code(policy) else policy
    policy = chat.ChatPolicy.named(str(policy)) if is_model(policy) else policy
    policy = WordMatch() if policy == "word-match" else policy
    usual = "mouse" if policy == "oracle" else getattr(policy, "action_set", "element")
    is_generated = bool(tasks) and all(isinstance(task, SiteTask) for task in tasks)
    actions = action_set or ("web" if is_generated and policy in ("oracle", "random") else usual)
    if any(map(is_on_phone, tasks)):
        if usual == "web":
            raise UserError("This policy operates web pages, and cannot play a phone's tasks.")
        actions = "phone"
    random = RandomPolicy(actions)
    if policy == "random":
        found = NamedPolicy(random, "random", actions, "none")
    elif policy == "oracle":
        check_oracles(tasks)
        oracle = OraclePolicy(elements=actions == "element")
        privileges = "a script that reads the page's internals"
        found = NamedPolicy(oracle, "scripted oracle", actions, privileges, oracle=True)
    elif not (callable(policy) or isinstance(policy, Evaluator)):
        raise UserError(
            f"{policy!r:.60} is no policy, which is a function from episodes to actions."
        )
    else:
        name = getattr(policy, "__name__", type(policy).__name__)
        privileges = getattr(policy, "privileged_help", "not stated")
        model = policy if isinstance(policy, chat.ChatPolicy) else None
        found = NamedPolicy(
            policy, name, actions, privileges, observation_settings(policy), model=model
        )
    if actions == "ccnet":
        return dataclasses.replace(found, policy=through_ccnet(acting(found)))
    return found


def acting(player: NamedPolicy) -> Policy:
    """Its policy, if that takes actions."""
    if isinstance(player.policy, Evaluator):
        raise UserError(f"{player.name} reads pages and does not act on them.")
    return player.policy


def of_checkpoint(checkpoint: Checkpoint[Any, Any]) -> NamedPolicy:
    """Its policy, with the cost and the privileges of its training."""
    from uijax.evaluation.scoring import NamedPolicy

    name, config = checkpoint.name, checkpoint.config
    if isinstance(checkpoint.agent, DatasetAgent):
        raise UserError(f"{name} finds elements and plays no episodes. Use it with `uijax ground`.")
    if not checkpoint.run.cost()["updates"]:
        warnings.warn(f"{name} is untrained: its run has made no update.", stacklevel=2)
    stages = lineage.of(checkpoint.info)
    return NamedPolicy(
        policy := checkpoint.policy(),
        f"{checkpoint.agent.name} from {name}",
        config.action_set,
        lineage.privileged_help(stages),
        observation_settings(policy),
        training=checkpoint.training(),
        history=checkpoint.run.history,
        browser=checkpoint.info.browser,
        trained_on=lineage.task_names(stages),
    )


def load(name: str | Path) -> NamedPolicy:
    """A run's best checkpoint, or a checkpoint by its folder or name."""
    return find(name, None, ())


def web_policy(policy: str | Path | Policy, agent: registry.AgentSpec | None = None) -> Policy:
    """The policy, if it can act on any web page."""
    player = find(checkpoint_of(policy, agent) or policy, None, ())
    if player.oracle or player.action_set == "phone":
        raise UserError(f"{player.name} cannot act on a page of yours. Try generalist.")
    return acting(player)
