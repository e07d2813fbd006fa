"""Reads the errors of OpenAI's and Gemini's SDKs: which may pass, and which will not.

Both answer a rate limit and a spent quota alike with status 429, and only the body tells them
apart. It is searched as text, since Gemini's errors also arrive through OpenAI's protocol.
"""

import contextlib
import email.utils
import re
import time
from collections.abc import Callable, Collection
from typing import Any

import tenacity

LIMITED = 429
REFUSED = (400, 401, 403, 404)  # Asking again would not help, with this screen or with another.
UNAUTHORISED = (401, 403)
_PAYMENT_REQUIRED = 402
_TOO_LARGE = 413
PATIENCE_S = 600  # How long a rate limit is waited for. One that asks for more is a spent quota.
_LONGEST_BACK_OFF_S = 30
_LIMITED_TRIES = 26  # So many back-offs last for PATIENCE_S.
# Gemini names each quota that was exceeded, as in GenerateRequestsPerDayPerProjectPerModel, and
# asks for a wait of seconds even then. A limit of 0 is a model that the plan does not include.
_SPENT = re.compile(
    r"insufficient_quota|billing_hard_limit|billing_not_active|PerDay|_per_day|limit: 0\b"
    r"|credits are depleted|spend(ing)? cap"
)
# OpenAI's daily limits refill all day long, so a short wait may be enough.
_DAILY = re.compile(r"per[ -]day", re.IGNORECASE)
_WAIT = re.compile(
    r"(?:retryDelay\W+|(?:try again|retry) (?:in|after) )((?:\d+(?:\.\d+)? ?(?:ms|[hms]))+)",
    re.IGNORECASE,
)
_NUMBER = r"\d+(?:\.\d+)?"
_UNITS_S = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
# OpenAI also answers 429, "Request too large", to one request that exceeds a minute's tokens.
_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|maximum model length|request too large|too many input tokens"
    r"|(prompt|input)\b.{0,40} too long|input token count.{0,40} exceeds|input tokens exceed"
    r"|`inputs`.{0,40} must (be|have)|max_tokens must be at least 1, got -",
    re.IGNORECASE,
)
_NO_ROOM_TO_REPLY = re.compile(
    r"\d in the completion|requested \d+ output tokens|_tokens'? is too large|max_new_tokens"
)
_UNKNOWN_PARAMETER = re.compile(
    r"unsupported|not supported?|unrecogni[sz]ed|unknown|not permitted|not allowed|extra_forbidden",
    re.IGNORECASE,
)


def status(error: BaseException) -> int | None:
    """The HTTP status, or None if there was no answer."""
    code = getattr(error, "status_code", getattr(error, "code", None))
    return code if isinstance(code, int) else None


def _text(error: BaseException) -> str:
    """The message and the body. OpenAI's SDK may leave the body out of the message."""
    return f"{error} {getattr(error, 'body', '')}"


def asked_wait(error: BaseException) -> float | None:
    """The seconds that the provider asks its caller to wait, if it says."""
    headers = getattr(getattr(error, "response", None), "headers", {})
    for name, unit in (("retry-after-ms", "ms"), ("retry-after", "s")):
        if re.fullmatch(_NUMBER, headers.get(name, "")):
            return float(headers[name]) * _UNITS_S[unit]
    with contextlib.suppress(ValueError):
        until = email.utils.parsedate_to_datetime(headers.get("retry-after", ""))
        return max(until.timestamp() - time.time(), 0)
    if not (said := _WAIT.search(_text(error))):
        return None
    parts = re.findall(rf"({_NUMBER}) ?(ms|[hms])", said[1].lower())
    return sum(float(number) * _UNITS_S[unit] for number, unit in parts)


def is_too_long(error: BaseException) -> bool:
    """Whether the request does not fit the model's context, so that a shorter one may pass."""
    return status(error) == _TOO_LARGE or bool(_TOO_LONG.search(_text(error)))


def lacks_room_to_reply(error: BaseException) -> bool:
    """Whether the server counted the limit on the reply when it found a request too long."""
    return bool(_NO_ROOM_TO_REPLY.search(_text(error)))


def refuses_parameter(error: BaseException, name: str) -> bool:
    """Whether the server says that it does not take this parameter, or not with this value."""
    text = _text(error)
    return bool(re.search(rf"\b{re.escape(name)}\b", text) and _UNKNOWN_PARAMETER.search(text))


def is_rate_limit(error: BaseException) -> bool:
    """Whether the caller is asked to slow down. A gateway may say so inside another answer."""
    is_limited = status(error) == LIMITED or re.search(rf"code\W+{LIMITED}\b", _text(error))
    return bool(is_limited) and may_pass(error)


def is_spent_quota(error: BaseException) -> bool:
    """Whether no call will succeed until there is more credit, or another day."""
    if status(error) not in (LIMITED, *REFUSED):
        return status(error) == _PAYMENT_REQUIRED
    if _SPENT.search(_text(error)):
        return True
    wait = asked_wait(error)
    return bool(_DAILY.search(_text(error))) if wait is None else wait > PATIENCE_S


def may_pass(error: BaseException) -> bool:
    """Whether the same call is worth making again soon."""
    if is_too_long(error):
        return False
    if (code := status(error)) is None:
        return isinstance(error, Exception)  # And not Ctrl-C.
    return code >= 500 or (code in (408, 409, LIMITED) and not is_spent_quota(error))


def retry_rules(
    attempts: int,
    final: tuple[type[Exception], ...],
    on_limit: Callable[[float], None],
    is_patient: bool = False,
) -> dict[str, Any]:
    """The arguments of `tenacity.Retrying`, for one call.

    Turn the SDK's own retries off, since they cannot tell a spent quota from a rate limit.

    Args:
        attempts: After so many failures it gives up.
        final: The kinds of error that are never tried again.
        on_limit: Is told the seconds of each wait for a rate limit.
        is_patient: Whether a rate limit counts as no failure until `PATIENCE_S` have passed.
    """
    failures = 0

    def is_limited(state: tenacity.RetryCallState) -> bool:
        error = state.outcome and state.outcome.exception()
        return bool(error and is_rate_limit(error))

    def stop(state: tenacity.RetryCallState) -> bool:
        nonlocal failures
        if is_patient and is_limited(state):
            return state.idle_for >= PATIENCE_S or state.attempt_number >= _LIMITED_TRIES
        failures += 1
        return failures >= attempts

    def before_sleep(state: tenacity.RetryCallState) -> None:
        if state.next_action and is_limited(state):
            on_limit(state.next_action.sleep)

    return {
        "retry": tenacity.retry_if_exception(
            lambda error: may_pass(error) and not isinstance(error, final)
        ),
        "wait": pause,
        "stop": stop,
        "before_sleep": before_sleep,
        "reraise": True,
    }


def pause(state: tenacity.RetryCallState) -> float:
    """Seconds before the next try: the back-off, or longer if the provider asks for that."""
    error = state.outcome and state.outcome.exception()
    asked = min(asked_wait(error) or 0, PATIENCE_S) if error else 0
    return max(asked, tenacity.wait_exponential_jitter(0.5, _LONGEST_BACK_OFF_S)(state))


def describe(error: BaseException, keys: Collection[str]) -> str:
    """The error in a few words, without the keys."""
    cause = f"{type(error).__name__}: {error}"
    for key in filter(None, keys):
        cause = cause.replace(key, "[key]")
    return cause[:300]
