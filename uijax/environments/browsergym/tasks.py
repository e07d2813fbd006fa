"""BrowserGym's tasks by name, such as `browsergym:webarena.310`."""

from __future__ import annotations

import dataclasses
import difflib
import fnmatch
import re
from collections.abc import Sequence
from typing import ClassVar

from uijax.errors import UserError

PREFIX = "browsergym:"
_NAME = re.compile(r"(?P<id>[A-Za-z]\w*(\.[^:\s]+)?)(:steps=(?P<steps>[1-9]\d{0,5}))?", re.ASCII)
_WORKARENA_COMPOSED = ("-l2", "-l3")


@dataclasses.dataclass(frozen=True)
class BrowserGymTask:
    """A task that BrowserGym sets up and scores.

    Attributes:
        id: BrowserGym's name for it. Until `matching` has been asked, it may stand for several.
        steps: The step limit that the user gave, if any.
    """

    id: str
    steps: int | None = None
    virtual_time: ClassVar[bool] = False

    @property
    def name(self) -> str:
        """Its name in results."""
        return PREFIX + self.id + (f":steps={self.steps}" if self.steps else "")

    @property
    def benchmark(self) -> str:
        """The package of `browsergym` that registers it."""
        return self.id.partition(".")[0]

    @property
    def miniwob_name(self) -> str:
        """Its name among the built-in tasks, or nothing if it is not from MiniWoB++."""
        return self.id.partition(".")[2] if self.benchmark == "miniwob" else ""

    @property
    def step_limit(self) -> int:
        """By default, the limit that BrowserGym's own experiments give its benchmark."""
        if self.steps:
            return self.steps
        if self.benchmark == "workarena":
            return 50 if self.id.endswith(_WORKARENA_COMPOSED) else 15
        return 10 if self.benchmark == "miniwob" else 30

    @property
    def shared_data(self) -> str:
        """WebArena's tasks change one set of sites, and later ones count on earlier ones."""
        return f"{PREFIX}webarena" if "webarena" in self.benchmark else ""

    @property
    def has_one_problem(self) -> bool:
        """Whether every seed sets the same problem."""
        return "webarena" in self.benchmark or self.benchmark == "assistantbench"

    def matching(self, ids: Sequence[str]) -> list[BrowserGymTask]:
        """The tasks that it stands for, among those that its benchmark has registered."""
        found = [
            each
            for each in ids
            if fnmatch.fnmatchcase(each, self.id) or each.startswith(f"{self.id}.")
        ]
        if not found:
            near = difflib.get_close_matches(self.id, ids, 3, 0) or ["none"]
            raise UserError(f"BrowserGym has no task {self.id}. The nearest are {', '.join(near)}.")
        return [dataclasses.replace(self, id=each) for each in found]


def resolve(name: str) -> list[BrowserGymTask]:
    """The task that a name stands for, or none if it is not BrowserGym's. It starts nothing."""
    if not name.startswith(PREFIX):
        return []
    if not (parts := _NAME.fullmatch(name.removeprefix(PREFIX))):
        raise UserError(
            f"{name!r} names no task of BrowserGym. Write browsergym:webarena.310, "
            "browsergym:webarena or browsergym:miniwob.click-*, and then :steps=50 if you wish."
        )
    return [BrowserGymTask(parts["id"], int(parts["steps"]) if parts["steps"] else None)]
