"""What every environment offers."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from uijax.environments.tasks.base import AnyTask
from uijax.environments.types import Action, TimeStep


class Reset(NamedTuple):
    """Asks an environment for a new episode."""

    task: str | Path | AnyTask
    seed: int
    mode: str = "train"  # The page's data mode. Evaluation uses `test`.
    pixels: bool | None = None  # These two override the settings for this episode.
    oracle: bool | None = None


class Env(Protocol):
    """Environments that work while the caller computes. Each has an index, from 0.

    Attributes:
        num_envs: How many there are.
        failures: How often something other than the agent has failed, such as a browser.
    """

    num_envs: int
    failures: int

    def send(self, requests: Mapping[int, Action | Reset]) -> None:
        """Hands a request to each of these idle environments."""

    def receive(
        self, indices: Collection[int] | None = None, at_least: int = 1
    ) -> dict[int, TimeStep]:
        """Waits for these environments, or with None for `at_least` of the busy ones."""

    def discard(self) -> None:
        """Drops the results of all requests under way."""

    def __enter__(self) -> Self: ...
    def __exit__(self, *_: object) -> None: ...
