"""One model on a server with OpenAI's chat protocol, and the ways in which such servers differ."""

from __future__ import annotations

import functools
import math
import os
import sys
import time
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import tenacity
import tqdm

from uijax import provider_errors, provider_keys, provider_replies
from uijax.agents.text import request_parameters
from uijax.errors import UserError

KEY = "OPENAI_API_KEY"
ATTEMPTS, TIMEOUT_S = 6, 300.0
REPLY_TOKENS, REASONING_TOKENS = 2048, 16_384
LARGER_CONTEXT = (
    "Give the server a larger context, as with Ollama's OLLAMA_CONTEXT_LENGTH, llama.cpp's "
    "--ctx-size or vLLM's --max-model-len."
)
# OpenAI's reasoning models refuse the old name at any address, and Ollama ignores the new one.
_OLD_NAME, _NEW_NAME = "max_tokens", "max_completion_tokens"
_SMALLEST_CONTEXT = 500  # Tokens.
_MOST_PER_TOKEN = 5  # Characters. Prose has under five, and a page has about three.
_PADDING = "\n" + "0 " * 32
_QUIET_S = 10  # Between two notices of a rate limit.

Messages = list[dict[str, Any]]


class TooLong(Exception):
    """The prompt does not fit the model's context, or leaves no room in it for the reply."""


class Reply(NamedTuple):
    """A whole reply to a prompt that the model read whole."""

    text: str
    prompt_tokens: int | None
    completion_tokens: int | None


class Client:
    """Asks a model, and keeps what it learns of the server for later requests.

    Args:
        model: Its name on the server.
        base_url: The server, or None for OpenAI's.
        max_tokens: The longest reply, or None for the default.
        parameters: The other members of each request. Those that are None are not sent.
    """

    def __init__(
        self,
        model: str,
        base_url: str | None,
        max_tokens: int | None,
        parameters: Mapping[str, Any],
    ) -> None:
        self._model, self._base_url = model, base_url
        self._parameters = {name: value for name, value in parameters.items() if value is not None}
        self._secrets = list(request_parameters.secrets(self._parameters))
        self._check_address()
        is_limit_given = _OLD_NAME in parameters or _NEW_NAME in parameters
        if is_limit_given and max_tokens:
            raise UserError("Limit the reply by max_tokens or in the parameters, and not in both.")
        self._limit = None if is_limit_given else max_tokens or REPLY_TOKENS
        self._may_raise_limit = not (is_limit_given or max_tokens)
        self._limit_name = _OLD_NAME if base_url else _NEW_NAME
        self._is_cut_at: dict[int, bool] = {}  # By a prompt's count of tokens.
        self._longest_whole = 0  # In characters, of the prompts that were checked.
        self._said: set[str] = set()
        self._limited_at = -math.inf

    async def ask(self, system: str, prompt: str, picture: str | None) -> Reply:
        """Raises `TooLong` if a shorter prompt may pass, and a `UserError` for other failures."""
        try:
            answer = await self._complete(_messages(system, prompt, picture))
            tokens = _tokens(answer, "prompt")
            padded = _messages(system, prompt + _PADDING, picture)
            if tokens and await self._was_cut(tokens, len(system) + len(prompt), padded):
                raise TooLong(f"The server cut the prompt to {tokens:,} tokens.")
            return Reply(provider_replies.text_of(answer), tokens, _tokens(answer, "completion"))
        except TooLong:
            raise
        except Exception as error:  # The SDK and its HTTP client raise many kinds.
            cause = provider_errors.describe(error, [_key(), *self._secrets])
            if provider_errors.is_too_long(error):
                raise TooLong(cause) from None
            server, advice = self._base_url or "OpenAI", self._advice(error)
            raise UserError(
                f"{server} gave no reply from {self._model}. {advice} {cause}"
            ) from None

    def say(self, notice: str) -> None:
        """Tells the user, once."""
        if notice not in self._said:
            self._said.add(notice)
            tqdm.tqdm.write(notice, sys.stderr)

    def _check_address(self) -> None:
        parts = urlsplit(self._base_url or "https://api.openai.com")
        if not self._model or parts.scheme not in ("http", "https") or not parts.netloc:
            raise UserError("Name a model as openai:MODEL, and its server as http://HOST:PORT/v1.")
        query = dict(parse_qsl(parts.query, keep_blank_values=True))
        if "@" in parts.netloc or query.keys() - {"api-version"}:  # Azure's addresses have that.
            raise UserError(f"The server's address is stored with results. Put its key in {KEY}.")
        if not (self._base_url or os.environ.get(KEY)):
            raise UserError(f"Put a key in {KEY}, or name a server of your own with --base_url.")
        if self._secrets and provider_keys.is_exposed(self._base_url):
            raise UserError(f"The parameters hold a key for the server. {provider_keys.WITHHELD}")

    @functools.cached_property
    def _sdk(self) -> Any:
        import openai  # It is slow to import.

        options: dict[str, Any] = provider_keys.client_options(self._base_url)
        address, _, query = (self._base_url or "").partition("?")
        return openai.AsyncOpenAI(
            api_key=provider_keys.key_for(self._base_url, _key()),
            base_url=address or None,
            default_query=dict(parse_qsl(query)),
            timeout=TIMEOUT_S,
            max_retries=0,
            http_client=openai.DefaultAsyncHttpxClient(**options),
        )

    async def _complete(self, messages: Messages) -> Any:
        """A completion with a whole reply. Failures that may pass are tried again."""
        final = (provider_replies.CutOff, provider_replies.Filtered, TooLong)
        rules = provider_errors.retry_rules(ATTEMPTS, final, self._say_limited, is_patient=True)
        return await tenacity.AsyncRetrying(**rules)(self._complete_once, messages)

    async def _complete_once(self, messages: Messages) -> Any:
        limit = self._limit
        answer = await self._send(messages, limit)
        allowed = limit or self._parameters.get(_OLD_NAME) or self._parameters.get(_NEW_NAME)
        read, written = _tokens(answer, "prompt") or 0, _tokens(answer, "completion") or 0
        try:
            provider_replies.text_of(answer)
            if allowed and written >= allowed and not answer.choices[0].finish_reason:
                raise provider_replies.CutOff("its reply took all of max_tokens")
        except provider_replies.CutOff:
            if read >= _SMALLEST_CONTEXT and written < 0.9 * (allowed or read):
                raise TooLong(f"The context was full after {read + written:,} tokens.") from None
            may_raise = self._may_raise_limit and limit != REASONING_TOKENS
            if not (may_raise and provider_replies.has_reasoning(answer)):
                raise
            self._limit = REASONING_TOKENS
            return await self._complete_once(messages)
        return answer

    async def _send(self, messages: Messages, limit: int | None) -> Any:
        """Makes a request. If the server refuses the limit's name, it gets the other name."""
        name = self._limit_name
        try:
            return await self._post(messages, name, limit)
        except Exception as error:
            if not (limit and provider_errors.refuses_parameter(error, name)):
                raise
        other = _NEW_NAME if name == _OLD_NAME else _OLD_NAME
        self._limit_name = other
        return await self._post(messages, other, limit)

    async def _post(self, messages: Messages, name: str, limit: int | None) -> Any:
        create = functools.partial(
            self._sdk.chat.completions.create, model=self._model, messages=messages
        )
        if limit:
            try:
                return await create(extra_body={name: limit} | self._parameters)
            except Exception as error:
                if not provider_errors.lacks_room_to_reply(error):
                    raise
        # Without a limit the reply gets the room that there is, which is less than was asked for.
        return await create(extra_body=self._parameters)

    async def _was_cut(self, tokens: int, length: int, padded: Messages) -> bool:
        """Whether the server dropped part of a prompt without saying so, as Ollama does.

        Its count of tokens is then too low for the prompt's length, or is a context's size. Either
        can be chance, so a longer prompt is sent: a server that cuts counts no more of that one.
        """
        is_low = length > max(_MOST_PER_TOKEN * tokens, self._longest_whole)
        is_suspect = (
            self._base_url and tokens >= _SMALLEST_CONTEXT and (is_low or _is_round(tokens))
        )
        if is_suspect and tokens not in self._is_cut_at:
            more = _tokens(await self._complete(padded), "prompt")
            self._is_cut_at[tokens] = more is not None and more <= tokens
            if not self._is_cut_at[tokens]:
                self._longest_whole = max(self._longest_whole, length)
        return self._is_cut_at.get(tokens, False)

    def _say_limited(self, seconds: float) -> None:
        if time.monotonic() > self._limited_at + _QUIET_S:
            self._limited_at = time.monotonic()
            notice = f"{self._model} has reached its rate limit. Trying again in {seconds:.0f} s."
            tqdm.tqdm.write(notice, sys.stderr)

    def _advice(self, error: Exception) -> str:
        status = provider_errors.status(error)
        if isinstance(error, provider_replies.CutOff):
            limit = f" from {self._limit}" if self._limit else ""
            return f"Raise --max_tokens{limit}, or lower --budget if the model's context is full."
        if provider_errors.is_rate_limit(error):
            return (
                f"Its rate limit did not lift in {provider_errors.PATIENCE_S // 60} minutes. Run "
                "this again later, or with a lower --num_envs."
            )
        if isinstance(error, provider_replies.BrokenReply):
            return "Check the server's log and its filters."
        if provider_errors.is_spent_quota(error):
            wait = provider_errors.asked_wait(error) or 0
            if wait > provider_errors.PATIENCE_S:
                return (
                    f"Its quota is used up, and its rate limit lifts in {wait / 60:,.0f} minutes."
                )
            return "Its quota is used up."
        if status in provider_errors.UNAUTHORISED and provider_keys.is_exposed(self._base_url):
            return provider_keys.WITHHELD
        for name in self._parameters:
            if provider_errors.refuses_parameter(error, name):
                return f"It refuses the {name} that you gave, so leave that out."
        if provider_errors.refuses_parameter(error, self._limit_name):
            return "It takes no limit on its reply, so give --parameters=max_tokens=null."
        if status in provider_errors.REFUSED:
            return "Check the model's name, the key and any --parameters."
        return "Check that it is running."


def _messages(system: str, prompt: str, picture: str | None) -> Messages:
    content: Any = prompt
    if picture:
        image = {"type": "image_url", "image_url": {"url": picture}}
        content = [{"type": "text", "text": prompt}, image]
    return [{"role": "system", "content": system}, {"role": "user", "content": content}]


def _tokens(answer: Any, kind: str) -> int | None:
    count = getattr(getattr(answer, "usage", None), f"{kind}_tokens", None)
    return count if isinstance(count, int) else None


def _is_round(tokens: int) -> bool:
    """Whether it is within a few tokens of a context's usual size, or of half of one."""
    return tokens > 1020 and any((tokens + 4) % step <= 8 for step in (1000, 1024))


def _key() -> str:
    return os.environ.get(KEY, "").strip()
