"""Episodes on generated sites. The page loads once, and each episode builds a site in it."""

from __future__ import annotations

import dataclasses
import zlib
from typing import Any

import orjson

from uijax.environments.browser import cdp
from uijax.environments.browser.tab import TabSpec
from uijax.environments.runtime import messages
from uijax.environments.runtime.web_pages import VirtualWebPage
from uijax.environments.sites import page as site_page
from uijax.environments.types import Action, ActionType


def setup_of(page: messages.PageSpec, seed: int) -> cdp.Json:
    """What `startSite` of `sites/episode.js` needs to build this seed's site and problem."""
    setup: cdp.Json = orjson.loads(page.generated)
    number = seed % setup["sites"] if setup["sites"] else seed
    task = f"{setup['family']} {page.size}"
    site = zlib.crc32(f"site {task} {number}".encode())
    problem = zlib.crc32(f"problem {task} {seed}".encode())
    return setup | {"site": site, "problem": problem, "screen": page.size}


class SitePage(VirtualWebPage):
    """It is observed and operated as any other page on the virtual clock.

    One tab serves every size of screen, since a new one would cost dozens of steps.
    """

    _is_rendered = False
    _answer: str | None = None  # The text of the action that is under way, if it is a `FINISH`.
    _at_rest: messages.Seen | None = None  # What was last seen, if it cannot have changed since.

    def can_show(self, spec: TabSpec) -> bool:
        own = self.tab.spec
        return dataclasses.replace(spec, screen=own.screen, viewport=own.viewport) == own

    async def start(self, start: messages.Start) -> messages.Seen:
        if not self.tab.documents:
            await super().start(start._replace(pixels=False))
            await self.tab.call("stopWatching")
            await self.tab.call("sites.load", site_page.lexicon())
        await self._mouse.leave(shows_hover=start.pixels)
        if start.page.size != self.tab.spec.screen:
            await self.tab.resize(start.page.size)
        self._start = start
        self._answer = None
        self._forget_episode()
        return await self.observe(setup_of(start.page, start.seed))

    async def step(self, action: Action | messages.SecretAction) -> messages.Seen:
        assert isinstance(action, Action)
        self._answer = action.text if action.type == ActionType.FINISH else None
        if self._at_rest and self._answer is not None:
            verdict = await self.tab.call("judgeSite", self._answer)
            return self._at_rest._replace(page=self._at_rest.page | verdict | {"refused": ""})
        return await super().step(action)

    async def evaluate(self, expression: str) -> Any:
        self._at_rest = None
        return await super().evaluate(expression)

    async def observe(self, setup: cdp.Json | None = None) -> messages.Seen:
        """One call builds the site of any `setup`, lets time pass, reads the page and judges it."""
        request = self._observation_request() | self._time_request()
        request |= {"setup": setup, "answer": self._answer}
        verdict, _, reply = (await self.tab.request("observeSite", request)).partition("\n")
        if not reply:
            raise cdp.BrowserFailure("the site left its page")
        seen = await self._read(reply)
        seen.page.update(orjson.loads(verdict))
        self._mouse.unwatched = seen.page.pop("unwatched")
        if not self._start.page.oracle:
            seen.page.pop("advice", None)
        self._at_rest = seen if seen.page.pop("isAtRest") else None
        return seen
