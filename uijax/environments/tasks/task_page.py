"""A page in the style of MiniWoB++, which sets and scores its own problems."""

from __future__ import annotations

import dataclasses
from pathlib import Path
from urllib.request import url2pathname

from miniwob import fields as miniwob_fields

from uijax.environments import oracles
from uijax.environments.browser import origins, site
from uijax.environments.runtime.messages import PageSpec
from uijax.environments.runtime.settings import Settings
from uijax.environments.tasks import rewards
from uijax.environments.tasks.base import BrowserTask, Ending, Page, Problem, Reply
from uijax.environments.types import Advice, Fields

_ANSWER_IN_FIELDS = ("email-inbox-forward-nl", "email-inbox-forward-nl-turk", "email-inbox-nl-turk")


@dataclasses.dataclass(frozen=True)
class Task(BrowserTask):
    """A MiniWoB-style page, which makes, times and scores its own problems, in virtual time.

    Attributes:
        name: Its name in results.
        url: Where the page is. Local files lie under `site.ORIGIN`.
        mounts: The folders that make up that origin.
        step_limit: The steps after which an episode has timed out. None leaves it to the page.
        time_step_ms: How far the page's clock moves after each action.
        success_threshold: The least raw reward that is a success.
        in_place: Whether an episode can start without a reload and still equal a fresh page.
        needs: The kinds of action that a solution by mouse and keyboard uses.
        sets: The named sets that hold it.
        size: The screen's width and height.
        fits: Whether the screen grows to hold the page's `#wrap`, if that is larger.
        options: What followed its path in `--tasks`, such as `:steps=50`.
    """

    name: str
    url: str
    mounts: tuple[tuple[str, Path], ...] = ()
    step_limit: int | None = None
    time_step_ms: int = 500
    success_threshold: float = 1.0
    in_place: bool = False
    needs: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    size: tuple[int, int] = (160, 210)
    fits: bool = False
    options: str = ""

    def fields(self, instruction: str, from_page: Fields | None, allow_answer: bool) -> Fields:
        """The page's own fields if it gives any, else those that `miniwob` extracts."""
        if from_page is not None:
            withheld = self.sets and self.name in _ANSWER_IN_FIELDS and not allow_answer
            return () if withheld else from_page
        extractor = miniwob_fields.FIELD_EXTRACTORS.get(self.name) if self.sets else None
        return tuple((key, value) for key, value in extractor(instruction)) if extractor else ()

    @property
    def stored_name(self) -> str:
        if self.sets or not self.mounts:
            return self.name
        return str(self.mounts[0][1] / url2pathname(self.url.rpartition("/")[2])) + self.options

    def page_spec(self, settings: Settings, advised: bool) -> PageSpec:
        if advised and not self.sets:
            raise self.no_oracle()
        return PageSpec(
            self.url,
            self.mounts,
            () if self.mounts else (origins.origin_of(self.url),),
            self.size,
            self.time_step_ms,
            in_place=self.in_place and not settings.always_reload,
            oracle=self.name if advised else "",
            shared=self.url.startswith(f"{site.ORIGIN}/miniwob/"),
            fits=self.fits,
        )

    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        instruction = reply["utterance"]
        given = None
        if isinstance(instruction, dict):
            pairs = instruction.get("fields") or ()
            if isinstance(pairs, dict):
                pairs = sorted(pairs.items())  # As Selenium orders them.
            given = tuple((key, str(value)) for key, value in pairs)
            instruction = instruction["utterance"]
        return Problem(instruction, self.fields(instruction, given, settings.answer_fields))

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        if not reply.get("done"):
            return None
        reward, timed_reward, reason, *_ = reply["done"]
        is_built_in = bool(self.sets)
        return Ending(
            rewards.from_page(self.name, is_built_in, reward),
            rewards.from_page(self.name, is_built_in, timed_reward),
            reason,
        )

    def advice(self, reply: Reply, fields: Fields) -> Advice | None:
        return oracles.read_advice(reply["advice"], fields) if "advice" in reply else None
