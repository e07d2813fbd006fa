"""Reads the errors of OpenAI's and Gemini's SDKs: which may pass, and which will not.

Both answer a rate limit and a spent quota alike with status 429, and only the body tells them
apart. It is searched as text, since Gemini's errors also arrive through OpenAI's protocol.
"""

import re
from typing import Any

import tenacity

LIMITED = 429
REFUSED = (400, 401, 403, 404)  # Asking again would not help, with this screen or with another.
UNAUTHORISED = (401, 403)
_PAYMENT_REQUIRED = 402
_SHORT_WAIT_S, _LONGEST_PAUSE_S = 120, 60
# Gemini names each quota that was exceeded, as in GenerateRequestsPerDayPerProjectPerModel, and
# asks for a wait of seconds even then. A limit of 0 is a model that the plan does not include.
_SPENT = re.compile(
    r"insufficient_quota|billing_hard_limit|billing_not_active|PerDay|_per_day|limit: 0\b"
    r"|credits are depleted|spend(ing)? cap"
)
# OpenAI's daily limits refill all day long, so a short wait may be enough.
_DAILY = re.compile(r"per[ -]day", re.IGNORECASE)
_RETRY_DELAY = re.compile(r"retryDelay\W+(\d+(?:\.\d+)?)s")
_SECONDS = re.compile(r"(\d+(?:\.\d+)?)")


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
    match = _RETRY_DELAY.search(_text(error)) or _SECONDS.fullmatch(headers.get("retry-after", ""))
    return float(match[1]) if match else None


def is_spent_quota(error: BaseException) -> bool:
    """Whether no call will succeed until there is more credit, or another day."""
    if status(error) not in (LIMITED, *REFUSED):
        return status(error) == _PAYMENT_REQUIRED
    if _SPENT.search(_text(error)):
        return True
    wait = asked_wait(error)
    return bool(_DAILY.search(_text(error))) if wait is None else wait > _SHORT_WAIT_S


def may_pass(error: BaseException) -> bool:
    """Whether the same call is worth making again soon."""
    if (code := status(error)) is None:
        return isinstance(error, Exception)  # And not Ctrl-C.
    return code >= 500 or (code in (408, 409, LIMITED) and not is_spent_quota(error))


def retry_rules(attempts: int, final: tuple[type[Exception], ...]) -> dict[str, Any]:
    """The arguments of `tenacity.Retrying`. Errors of the `final` kinds are never tried again.

    Turn the SDK's own retries off, since they cannot tell a spent quota from a rate limit.
    """
    return {
        "retry": tenacity.retry_if_exception(
            lambda error: may_pass(error) and not isinstance(error, final)
        ),
        "wait": pause,
        "stop": tenacity.stop_after_attempt(attempts),
        "reraise": True,
    }


def pause(state: tenacity.RetryCallState) -> float:
    """Seconds before the next try: the back-off, or longer if the provider asks for that."""
    error = state.outcome and state.outcome.exception()
    asked = min(asked_wait(error) or 0, _LONGEST_PAUSE_S) if error else 0
    return max(asked, tenacity.wait_exponential_jitter(0.5)(state))


def describe(error: BaseException, key: str) -> str:
    """The error in a few words, without the key."""
    cause = f"{type(error).__name__}: {error}"
    return (cause.replace(key, "[key]") if key else cause)[:300]
