"""The tasks of `sites_train` and `sites_test`. A seed picks both a site and a goal on it."""

from __future__ import annotations

import dataclasses
import re

import orjson

from uijax.environments import oracles
from uijax.environments.browser import site
from uijax.environments.runtime.messages import PageSpec
from uijax.environments.runtime.settings import Settings
from uijax.environments.sites import page as site_page
from uijax.environments.tasks.base import BrowserTask, Ending, Page, Problem, Reply
from uijax.environments.types import Advice, Fields

SETS = ("sites_train", "sites_test")
_HEIGHTS = {160: 210, 375: 667, 800: 600, 1280: 720, 1920: 1080}  # Of the screen, by its width.
_WIDTHS = {
    "login": (375, 1280),
    "record": (375, 800, 1280),
    "navigate": (375, 1920),
    "widgets": (160, 800),
    "composed": (160, 375, 1280),
    "settings": (800, 1280),
    "flows": (375, 800, 1280, 1920),
    "tables": (800, 1280, 1920),
    "editing": (800, 1280, 1920),
}
_TIME_STEP_MS = 300
_NAME = re.compile(r"(?P<base>sites[\w-]+?)(:sites=(?P<count>[1-9]\d{0,8}))?")


@dataclasses.dataclass(frozen=True)
class SiteTask(BrowserTask):
    """One family of generated sites, on a screen of one size.

    Attributes:
        family: The kind of site and of goal, such as `tables`.
        size: The screen's width and height.
        is_test: Whether it uses the kits, layouts and wordings that training never has.
        sites: How many distinct sites it has, or 0 for a new one with each seed.
        step_limit: The steps after which an episode has timed out.
    """

    family: str
    size: tuple[int, int]
    is_test: bool = False
    sites: int = 0
    step_limit: int = 40
    success_threshold: float = 1.0
    name: str = dataclasses.field(init=False)

    def __post_init__(self) -> None:
        prefix = "sites-test" if self.is_test else "sites"
        object.__setattr__(self, "name", f"{prefix}-{self.family}-{self.size[0]}")

    @property
    def stored_name(self) -> str:
        return f"{self.name}:sites={self.sites}" if self.sites else self.name

    def page_spec(self, settings: Settings, advised: bool) -> PageSpec:
        setup = {"family": self.family, "isTest": self.is_test, "sites": self.sites}
        return PageSpec(
            f"{site.ORIGIN}/index.html",
            (("/", site_page.FOLDER),),
            (),
            self.size,
            _TIME_STEP_MS,
            oracle=self.name if advised else "",
            load_timeout_ms=60_000,
            generated=orjson.dumps(setup),
        )

    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        return Problem(reply["instruction"], tuple(map(tuple, reply["fields"])))

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        if not reply.get("done"):
            return None
        reward, reason, *_ = reply["done"]
        return Ending(float(reward), float(reward), reason)

    def advice(self, reply: Reply, fields: Fields) -> Advice | None:
        return oracles.read_advice(reply["advice"], fields) if "advice" in reply else None


def every(is_test: bool, sites: int = 0) -> list[SiteTask]:
    """The tasks of one of the two sets."""
    return [
        SiteTask(family, (width, _HEIGHTS[width]), is_test, sites)
        for family, widths in _WIDTHS.items()
        for width in widths
    ]


def resolve(name: str) -> list[SiteTask]:
    """The tasks that a name stands for, if any. `:sites=10` after it limits each to ten sites."""
    if not (match := _NAME.fullmatch(name.lower())):
        return []
    base, count = match["base"], int(match["count"] or 0)
    if base in SETS:
        return every(is_test=base == "sites_test", sites=count)
    both_sets = [*every(is_test=False, sites=count), *every(is_test=True, sites=count)]
    return [task for task in both_sets if task.name == base]
