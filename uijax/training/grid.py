"""How an experiment is described: a grid of an agent's variants. This does not import JAX."""

from __future__ import annotations

import types
from collections.abc import Mapping
from typing import Any, NamedTuple

from uijax.training.agent import Agent


class Run(NamedTuple):
    """As a value in a cell: the work directory of an earlier cell, with the same seed."""

    cell: str


class Cell(NamedTuple):
    """One variant of a grid.

    Attributes:
        settings: What sets it apart.
        published: Its score in the grid's source.
        each_task: Trains an agent for each task, with that task's share of the steps.
        agent: Another than the grid's. It takes those of the shared settings that it has. A
            built-in one starts from its `default` preset, and the user's own from the grid's.
        evaluation: Arguments of `uijax.evaluate`. With a `policy` among them, nothing is trained.
    """

    settings: Mapping[str, Any]
    published: float | None = None
    each_task: bool = False
    agent: str | Agent[Any, Any] = ""
    evaluation: Mapping[str, Any] = types.MappingProxyType({})


class Grid(NamedTuple):
    """Variants of one agent, to be compared."""

    agent: str | Agent[Any, Any]
    title: str
    settings: Mapping[str, Any]  # That all cells share.
    cells: Mapping[str, Cell]  # By a name, which is also that of their folder.
    source: str = "published"
