"""The protocol of any task, and what `VectorEnv` asks of the kinds that it runs."""

from __future__ import annotations

import abc
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol, runtime_checkable

from uijax.environments.runtime.messages import PageSpec
from uijax.environments.runtime.settings import Settings
from uijax.environments.types import Action, ActionType, Advice, Fields, Place
from uijax.errors import UserError

Reply = Mapping[str, Any]  # What the page's runtime said after a reset or an action.


@runtime_checkable
class AnyTask(Protocol):
    """A family of problems, from which a seed picks one. Its environment gives it the meaning."""

    @property
    def name(self) -> str:
        """Its name in results and datasets."""


class Page(Protocol):
    """What the callbacks of a `WebTask` know of the episode, and can do with the page.

    Attributes:
        seed: The episode's.
        instruction: The episode's, once `reset` has returned. So are its `fields`.
        answer: What the agent has finished with, which may be empty. None until it finishes.
        is_final: Whether this is the reward's last call, as the agent has finished or has taken
            its last step.
        downloads: The files that the episode has downloaded.
    """

    seed: int
    instruction: str
    fields: Fields
    answer: str | None
    is_final: bool
    downloads: tuple[Path, ...]

    @property
    def url(self) -> str:
        """The address that the page shows now."""

    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression, awaited if it is a promise."""

    def goto(self, url: str) -> None:
        """Opens an address of an allowed origin, and waits for quiet."""


class Problem(NamedTuple):
    """What one episode asks."""

    instruction: str
    fields: Fields = ()
    changed_page: bool = False  # Whether setting it up may have, so that it must be read again.
    places: tuple[Place, ...] = ()  # These two are as for a `Brief`.
    required: tuple[str, ...] = ()
    date_orders: tuple[tuple[str, str], ...] = ()  # Values that are dates, each with its order.


class Ending(NamedTuple):
    """The end of an episode."""

    reward: float
    timed_reward: float
    reason: str | None = None
    late: bool = False  # Marks a time-out whose reason says more than "timed out".
    unwanted: tuple[str, ...] | None = None  # As for a `TimeStep`.


class BrowserTask(abc.ABC):
    """A task that `VectorEnv` runs. These methods are between the two, and are no public API.

    Attributes:
        on_phone: Whether it takes a phone's actions, and not a browser's.
        timeout_reward: The reward of an episode that reaches `step_limit`.
        names_blocked_origins: Whether the user is told of each origin that its page is kept from.
    """

    name: str
    size: tuple[int, int]
    step_limit: int | None
    success_threshold: float
    on_phone: ClassVar[bool] = False
    timeout_reward: ClassVar[float] = -1.0
    names_blocked_origins: ClassVar[bool] = True

    @property
    def repeatable(self) -> bool:
        """Whether a seed and the same actions give the same episode, with no other effect."""
        return True

    @property
    def stored_name(self) -> str:
        """What names it in `--tasks`, from any working directory."""
        return self.name

    def for_episode(self, seed: int, mode: str) -> BrowserTask:
        """The task as one episode has it, if its address depends on the seed."""
        return self

    @property
    def resets_before_load(self) -> bool:
        """Whether `reset_site` has anything to do."""
        return False

    def reset_site(self, seed: int, mode: str) -> None:
        """Prepares an episode before its page is opened."""
        raise NotImplementedError

    @abc.abstractmethod
    def page_spec(self, settings: Settings, advised: bool) -> PageSpec:
        """What a worker needs to run it, with the oracle's advice or without."""

    @abc.abstractmethod
    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        """The problem of an episode whose page has just started."""

    @abc.abstractmethod
    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        """How the episode has ended after this many actions, or None if it goes on."""

    def check_action(self, action: Action) -> None:
        """Refuses an action that this kind of task does not have."""
        if action.type in (ActionType.SWIPE, ActionType.HOME):
            raise UserError(f"Only a phone has the action {ActionType(action.type).name}.")

    def advice(self, reply: Reply, fields: Fields) -> Advice | None:
        """The oracle's, if the reply holds any."""
        return None

    def no_oracle(self) -> UserError:
        """The error for advice that was asked of a task without an oracle."""
        return UserError(
            f"{self.name} has no oracle. Only the built-in tasks do. To learn your own site, use "
            "`uijax teach`."
        )


def check_oracles(tasks: Iterable[AnyTask]) -> None:
    """Refuses a browser task that has no oracle."""
    for task in tasks:
        if isinstance(task, BrowserTask):
            task.page_spec(Settings(), advised=True)


def is_on_phone(task: AnyTask) -> bool:
    """Whether the task takes a phone's actions."""
    return getattr(task, "on_phone", False)


def is_repeatable(task: AnyTask) -> bool:
    """Whether an episode may be played again, as a browser task can say of itself."""
    return getattr(task, "repeatable", False)
