"""A `WebTask` whose state is judged once, when the episode ends, with the reason in words."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable

from uijax.environments import WebTask
from uijax.environments.tasks.base import Ending, Page, Reply


@dataclasses.dataclass(frozen=True, kw_only=True)
class JudgedTask(WebTask):
    """It ends when the policy finishes, at the step limit, or once `is_over`.

    Attributes:
        judge: Gives the reward, and the last step's `reason`.
        is_over: Whether the page has ended the episode.
    """

    judge: Callable[[Page], tuple[float, str]]
    is_over: Callable[[Page], bool] = lambda _: False

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        if steps and (page.answer is not None or steps >= self.step_limit or self.is_over(page)):
            reward, reason = self.judge(page)
            return Ending(reward, reward, reason)
        return None
