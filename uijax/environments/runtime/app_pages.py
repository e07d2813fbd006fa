"""Episodes on generated applications. The page loads once for each kit."""

from __future__ import annotations

import random
from urllib.parse import quote

import orjson

from uijax.environments.apps import library, problems
from uijax.environments.browser import site
from uijax.environments.runtime import messages
from uijax.environments.runtime.web_pages import VirtualWebPage
from uijax.environments.suites.applications import answers
from uijax.environments.types import GIVING_UP, Action, ActionType


class AppPage(VirtualWebPage):
    """It is observed and operated as any other page on the virtual clock."""

    _problem: problems.Problem
    _kit = ""

    async def start(self, start: messages.Start) -> messages.Seen:
        setup = orjson.loads(start.page.app)
        self._is_rendered = setup["kit"] != "plain"
        if setup["kit"] != self._kit:
            await super().start(start._replace(pixels=False))
            self._kit = setup["kit"]
        await self._mouse.leave()
        self._start = start
        self._forget_episode()

        rng = random.Random(f"{self._kit} {start.page.size} {start.seed}")
        files = library.files(setup["is_test"])
        self._problem = problems.draw(library.read(rng.choice(files[: setup["apps"] or None])), rng)
        request = {"problem": problems.for_page(self._problem), "seed": rng.getrandbits(31)}
        await self.tab.call(
            "startApp", request | {"kitName": self._kit, "searches": setup["searches"]}
        )
        seen = await self._judged(await self.observe(), None)
        seen.page.update(instruction=self._problem.instruction, fields=())
        return seen

    async def step(self, action: Action | messages.SecretAction) -> messages.Seen:
        assert isinstance(action, Action)
        answer = action.text if action.type == ActionType.FINISH else None
        return await self._judged(await super().step(action), answer)

    async def _judged(self, seen: messages.Seen, answer: str | None) -> messages.Seen:
        """Adds the verdict if there is one, and otherwise any advice. `answer` is a `FINISH`'s."""
        state = await self.tab.call("judgeApp")
        seen.page.update(title=state["title"], url=f"{site.ORIGIN}/{quote(state['route'])}")
        if unwanted := state["unwanted"]:
            seen.page["done"] = [-1, f"it did what was not asked: {unwanted[0]}", unwanted]
        elif answer is not None:
            fault = self._fault(answer, state.get("isMet", False))
            seen.page["done"] = [-1 if fault else 1, fault, []]
        elif self._start.page.oracle:
            seen.page["advice"] = state["advice"]
        return seen

    def _fault(self, answer: str, is_met: bool) -> str | None:
        """What is wrong with finishing now with this answer, if anything."""
        problem = self._problem
        if problem.is_impossible:
            return None if answer in GIVING_UP else "the goal was impossible"
        if answer in GIVING_UP:
            return "it gave up"
        if problem.answer is None:
            return None if is_met else "it finished too early"
        is_right = answers.is_right(answer, [problem.answer], problem.instruction, problem.rivals)
        return None if is_right else f"the answer was {problem.answer}"
