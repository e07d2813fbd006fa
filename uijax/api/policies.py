"""Whatever a user names as a policy: a checkpoint, the oracle, chance, or a function."""

from __future__ import annotations

import dataclasses
import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from uijax.agents import registry
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy, RandomPolicy, observation_settings, through_ccnet
from uijax.environments.runner import Evaluator
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.base import is_on_phone
from uijax.errors import UserError
from uijax.training.config import RunConfig

if TYPE_CHECKING:
    from uijax.evaluation.scoring import Contestant


def find(
    policy: str | Path | Policy, action_set: str | None, tasks: Sequence[AnyTask]
) -> Contestant:
    """The policy with its name and privileges. A checkpoint has its own action set."""
    from uijax.evaluation.scoring import Contestant

    actions = action_set or ("mouse" if policy == "oracle" else "element")
    if any(map(is_on_phone, tasks)):
        actions = "phone"
    random = RandomPolicy(actions)
    if policy == "random":
        found = Contestant(random, "random", actions, "none")
    elif policy == "oracle":
        oracle = OraclePolicy(elements=actions == "element")
        privileges = "a script that reads the page's internals"
        found = Contestant(oracle, "scripted oracle", actions, privileges, oracle=True)
    elif isinstance(policy, str | os.PathLike):
        return load(os.fspath(policy))
    else:
        name = getattr(policy, "__name__", type(policy).__name__)
        found = Contestant(policy, name, actions, "not stated", observation_settings(policy))
    if actions == "ccnet":
        return dataclasses.replace(found, policy=through_ccnet(acting(found)))
    return found


def acting(contestant: Contestant) -> Policy:
    """Its policy, if that takes actions."""
    if isinstance(contestant.policy, Evaluator):
        raise UserError(f"{contestant.name} reads pages and does not act on them.")
    return contestant.policy


def load(name: str | Path) -> Contestant:
    """A run's best checkpoint, or a checkpoint by its folder or name."""
    from uijax.agents import trained
    from uijax.evaluation.scoring import Contestant

    folder, info, run, config, params = trained.load(name)
    if not isinstance(config, RunConfig):
        raise UserError(f"{name} finds elements and plays no episodes. Use it with `uijax ground`.")
    if not run.cost()["updates"]:
        warnings.warn(f"{name} is untrained: its run has made no update.", stacklevel=2)
    return Contestant(
        policy := registry.get(info.agent).make_policy(config, params),
        f"{info.agent} from {folder}",
        config.action_set,
        config.privileged_help,
        observation_settings(policy),
        # The whole run is the cost, because all of it went into choosing this checkpoint.
        training={**run.cost(), "checkpoint_steps": info.steps, "config": info.config},
        history=run.history,
        browser=info.browser,
    )


def web_policy(policy: str | Path | Policy) -> Policy:
    """The policy, if it can act on any web page."""
    player = find(policy, None, ())
    if player.oracle or player.action_set == "phone":
        raise UserError(f"{player.name} cannot act on a page of yours. Try pointer-miniwob.")
    return acting(player)
