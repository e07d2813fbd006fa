"""A policy whose name has been resolved, with all that a command must know about it."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from uijax.environments.policies import Policy, Traits
from uijax.environments.runner import Evaluator
from uijax.errors import UserError


@dataclasses.dataclass(frozen=True, kw_only=True)
class ResolvedPolicy(Traits):
    """A policy with its `Traits`, and with what a result must say about its training.

    `uijax.api.policies.resolve` makes one from whatever the user named.

    Attributes:
        policy: Chooses the actions, or for an `Evaluator` plays whole episodes.
        needs_oracle: Whether its environment must give the oracle's advice.
        training: The cost and the settings of its training, if it was trained.
        history: Its validation success during training.
        browser: The fingerprint of the browser that it was trained in.
        trained_on: The names of the tasks that it was trained on, if they are known.
        language_model: The `ChatPolicy` that it asks, if any, which has `settings()` and `calls`.
    """

    policy: Policy | Evaluator
    needs_oracle: bool = False
    training: Mapping[str, Any] | None = None
    history: Sequence[Mapping[str, Any]] = ()
    browser: Mapping[str, str] | None = None
    trained_on: Collection[str] | None = None
    language_model: Any = None

    @classmethod
    def from_policy(cls, policy: Policy | Evaluator, **changes: Any) -> ResolvedPolicy:
        """The policy with the traits that it states. `changes` override those, or add fields."""
        return cls(policy=policy, **vars(Traits.of(policy)) | changes)

    @property
    def actor(self) -> Policy:
        """Its policy, for a caller that needs actions."""
        if isinstance(self.policy, Evaluator):
            raise UserError(f"{self.name} reads pages and does not act on them.")
        return self.policy
