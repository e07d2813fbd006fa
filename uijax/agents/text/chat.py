"""A language model behind OpenAI's chat protocol, as a policy."""

from __future__ import annotations

import asyncio
import dataclasses
import os
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from uijax.agents.text import client, prompts, request_parameters
from uijax.environments import Action, Episode
from uijax.environments.text import actions, briefing, pages
from uijax.errors import UserError
from uijax.features.per_episode import PerEpisode

PREFIX = "openai:"
_SHRINKING = 0.7  # The share of a page that is kept each time that its prompt does not fit.


class Call(NamedTuple):
    """The request that chose an action, and its answer.

    A server that counts no tokens leaves those None.

    Attributes:
        shrunk_to: The page's budget, if it had to be lowered to fit the model's context.
        least_budget: Any budget from this one up gives the same prompt. None if the page was cut.
    """

    prompt: str
    reply: str
    prompt_tokens: int | None
    completion_tokens: int | None
    seconds: float
    shrunk_to: int | None = None
    least_budget: int | None = None


@dataclasses.dataclass(eq=False)
class ChatPolicy:
    """Asks a model for each action. It is `async`, so the episodes wait for it side by side.

    The key is read from `OPENAI_API_KEY`, and is never sent over plain http to another machine.
    A page that does not fit the model's context is shrunk until it does. A reply that was cut off
    or filtered stops the command, and so does a server that still fails after six tries, or a rate
    limit that lasts ten minutes. None of these is ever scored as the model's failure.

    Attributes:
        model: Its name on the server.
        base_url: The server, such as `http://localhost:8000/v1`. By default OpenAI's.
        view: `tree` or `html`.
        screenshot: Whether the model also gets the screen, with numbered marks.
        budget: The most characters of a page.
        max_tokens: The longest reply. By default 2,048, or 16,384 once reasoning has needed more.
        temperature: By default the server's own.
        parameters: Any other members of each request, such as `{"reasoning_effort": "low"}`.
            A value of None removes one, as in `{"max_tokens": None}`.
    """

    model: str
    base_url: str | None = None
    view: str = "tree"
    screenshot: bool = False
    budget: int = pages.BUDGET
    max_tokens: int | None = None
    temperature: float | None = None
    parameters: Mapping[str, Any] | None = dataclasses.field(default=None, repr=False)

    accessibility = complete_dom = dialogs = True
    action_set = "web"
    privileged_help = "none in uijax. The model's own training is not known"

    def __post_init__(self) -> None:
        self.base_url = self.base_url or os.environ.get("OPENAI_BASE_URL") or None
        is_too_short = self.max_tokens is not None and self.max_tokens < 1
        if self.view not in pages.VIEWS or self.budget < pages.MIN_BUDGET or is_too_short:
            raise UserError(
                f"view is {' or '.join(pages.VIEWS)}, budget at least {pages.MIN_BUDGET}, and "
                "max_tokens at least 1."
            )
        self.parameters = request_parameters.checked(self.parameters or {})
        sampling = {} if self.temperature is None else {"temperature": self.temperature}
        self._client = client.Client(
            self.model, self.base_url, self.max_tokens, sampling | self.parameters
        )
        self.__name__, self.pixels = PREFIX + self.model, self.screenshot
        self.calls: PerEpisode[list[Call]] = PerEpisode(lambda _: [])

    @classmethod
    def named(cls, spec: str, base_url: str | None = None, **options: Any) -> ChatPolicy:
        """From `openai:MODEL`, or `openai:MODEL@URL`."""
        model, at, url = spec.removeprefix(PREFIX).partition("@http")
        return cls(model, f"http{url}" if at else base_url, **options)

    def settings(self) -> dict[str, Any]:
        """All that decides its actions, but for the model's own chance. It holds no key."""
        parameters = request_parameters.without_secrets(self.parameters)
        return dataclasses.asdict(self) | {
            "parameters": parameters,
            "system_prompt": prompts.SYSTEM_PROMPT,
        }

    async def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return await asyncio.gather(*map(self._act, episodes))

    async def _act(self, episode: Episode) -> Action:
        call = await self._call(episode)
        self.calls[episode].append(call)
        return briefing.with_values(actions.parse_action(call.reply), episode.observation)

    async def _call(self, episode: Episode) -> Call:
        """Asks with less and less of the page until it fits, from the last step's budget down."""
        seen, earlier = episode.observation, self.calls[episode]
        history = prompts.history(episode, [call.reply for call in earlier])
        picture = prompts.picture(seen) if self.screenshot else None
        shrunk_to = earlier[-1].shrunk_to if earlier else None
        began = time.monotonic()
        while True:
            page = pages.VIEWS[self.view](seen, shrunk_to or self.budget)
            past = prompts.latest(history, shrunk_to // 2) if shrunk_to else history
            prompt = prompts.prompt(seen, past, page)
            try:
                reply = await self._client.ask(prompts.SYSTEM_PROMPT, prompt, picture)
                break
            except client.TooLong as error:
                shown = max(len(page), 2 * sum(map(len, past)))
                if shown <= pages.MIN_BUDGET or shrunk_to == pages.MIN_BUDGET:
                    raise UserError(
                        f"The context of {self.model} is too small for {episode.task}, even with "
                        f"hardly any of its page. {client.LARGER_CONTEXT} {error}"
                    ) from None
                shown = min(shown, shrunk_to or self.budget)
                shrunk_to = max(int(_SHRINKING * shown), pages.MIN_BUDGET)
                self._client.say(
                    f"Pages that do not fit the context of {self.model} are shrunk, and "
                    f"counted as shrunk_pages. {client.LARGER_CONTEXT}"
                )
        seconds = time.monotonic() - began
        least_budget = prompts.least_budget(seen, self.view, shrunk_to or self.budget)
        if least_budget and past == history:
            return Call(prompt, *reply, seconds, least_budget=least_budget)
        return Call(prompt, *reply, seconds, shrunk_to)
