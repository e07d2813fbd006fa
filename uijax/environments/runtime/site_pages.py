"""Episodes on generated sites. The page loads once, and each episode builds a site in it."""

from __future__ import annotations

import zlib

import orjson

from uijax.environments.runtime import messages
from uijax.environments.runtime.web_pages import VirtualWebPage
from uijax.environments.sites import page as site_page
from uijax.environments.types import Action, ActionType


class SitePage(VirtualWebPage):
    """It is observed and operated as any other page on the virtual clock."""

    _is_rendered = False

    async def start(self, start: messages.Start) -> messages.Seen:
        if not self.tab.documents:
            await super().start(start._replace(pixels=False))
            await self.tab.call("stopWatching")
            await self.tab.call("sites.load", site_page.lexicon())
        await self._mouse.leave()
        self._start = start
        self._forget_episode()
        setup = orjson.loads(start.page.generated)
        number = start.seed % setup["sites"] if setup["sites"] else start.seed
        task = f"{setup['family']} {start.page.size}"
        site = zlib.crc32(f"site {task} {number}".encode())
        problem = zlib.crc32(f"problem {task} {start.seed}".encode())
        seeds = {"site": site, "problem": problem}
        instruction_and_fields = await self.tab.call("startSite", setup | seeds)
        seen = await self._judged(await self.observe(), answer=None)
        seen.page.update(instruction_and_fields)
        return seen

    async def step(self, action: Action | messages.SecretAction) -> messages.Seen:
        assert isinstance(action, Action)
        answer = action.text if action.type == ActionType.FINISH else None
        return await self._judged(await super().step(action), answer)

    async def _judged(self, seen: messages.Seen, answer: str | None) -> messages.Seen:
        """Adds the site's verdict, or its oracle's advice. `answer` is the text of a `FINISH`."""
        seen.page.update(await self.tab.call("judgeSite", answer))
        if not self._start.page.oracle:
            seen.page.pop("advice", None)
        return seen
