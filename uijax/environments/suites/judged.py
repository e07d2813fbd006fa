"""A `WebTask` whose state is judged once, when the episode ends."""

from __future__ import annotations

import abc
import dataclasses

from uijax.environments.runtime.settings import Settings
from uijax.environments.tasks import templates
from uijax.environments.tasks.base import Ending, Page, Problem, Reply
from uijax.environments.tasks.rewards import Verdict
from uijax.environments.tasks.web import WebTask
from uijax.environments.types import Fields


@dataclasses.dataclass(frozen=True, kw_only=True)
class JudgedTask(WebTask):
    """It ends when the policy finishes, at the step limit, or once `is_over`."""

    @abc.abstractmethod
    def set_up(self, page: Page, seed: int) -> tuple[str, Fields]:
        """Prepares the page for an episode, and returns its instruction and its fields."""

    @abc.abstractmethod
    def judge(self, page: Page) -> Verdict:
        """Returns the episode's reward, with its reason and any unwanted changes."""

    def is_over(self, page: Page) -> bool:
        """Whether the page has ended the episode, as a form does when it is submitted."""
        return False

    @property
    def repeatable(self) -> bool:
        # What `set_up` does to the page is not among the actions that a replay repeats.
        return False

    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        instruction, fields = self.set_up(page, seed)
        places = templates.locate(instruction, fields)
        return Problem(instruction, fields, changed_page=True, places=places)

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        if steps == 0 or not (page.is_final or self.is_over(page)):
            return None
        reward, reason, unwanted = self.judge(page)
        return Ending(reward, reward, reason, unwanted=unwanted)
