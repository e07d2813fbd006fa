"""Makes the oracle and the random policy act in the action set that their results will name."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import TYPE_CHECKING

from uijax.data.action_sets import held
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import RandomPolicy
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.base import BrowserTask
from uijax.environments.tasks.generated import SiteTask
from uijax.errors import UserError

if TYPE_CHECKING:
    from uijax.evaluation.scoring import NamedPolicy


def settle(player: NamedPolicy, asked: str | None, tasks: Sequence[AnyTask]) -> NamedPolicy:
    """The player, acting in the set that was asked for. Refuses a set that it cannot act in."""
    name = player.action_set
    on_pages = [task for task in tasks if isinstance(task, BrowserTask) and not task.on_phone]
    if asked == "phone" and on_pages:
        raise UserError(f"{on_pages[0].name} is a web page, and takes no phone's actions.")
    if isinstance(player.policy, RandomPolicy):
        return dataclasses.replace(player, policy=held(player.policy, name))
    if not player.oracle:
        return player
    if sites := [task for task in tasks if isinstance(task, SiteTask)]:
        if asked not in (None, "web"):
            raise UserError(
                f"The oracle of {sites[0].name} acts on whole elements, and has no {asked} "
                "actions. Use --action_set=web."
            )
        name = "web"
    # The oracles offer whole-element actions only where elements have their roles.
    observes = {**player.observes, "accessibility": True} if name == "web" else player.observes
    policy = held(oracle_of(name), name)
    return dataclasses.replace(player, policy=policy, action_set=name, observes=observes)


def oracle_of(action_set: str) -> OraclePolicy:
    """The oracle with that set's kind of action."""
    return OraclePolicy(elements=action_set == "element", whole=action_set == "web")
