"""What came of an episode on the user's real site, in a word that a script can use."""

from __future__ import annotations

import enum
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

from uijax.environments import Episode, Outcome, State
from uijax.environments.safety import forms, guard, history, layout, presses, words
from uijax.environments.types import GIVING_UP, HELD, LOST, UNSURE, Request

_SIGNED_OUT = 401  # A server that answers so has done nothing.
_ERROR = re.compile(r"^(error|sorry|failed|invalid|please correct)\b", re.IGNORECASE)
_COMPLAINT = re.compile(
    r"error|fail|invalid|wrong|incorrect|required|already|must|cannot|\bnot\b", re.IGNORECASE
)
_SIGN_IN_BOXES = 3


class Status(enum.StrEnum):
    """`docs/running.md` says what each means."""

    SUCCESS = "success"
    FINISHED = "finished"
    FAILURE = "failure"
    UNSURE = "unsure"
    HELD = "held"
    SKIPPED = "skipped"
    INTERRUPTED = "interrupted"


class Verdict(NamedTuple):
    """A status, and its reason in words that can follow "because"."""

    status: Status
    reason: str


def of(episode: Episode, is_checked: bool) -> Verdict:
    """The verdict on an episode that has stopped. If it `is_checked`, no claim is believed."""
    if episode.outcome == Outcome.CRASH:
        return Verdict(Status.INTERRUPTED, "the browser failed")
    if held := held_request(episode):
        return Verdict(Status.HELD, f"the request {_named(held)} was held back")
    if failed := failed_submission(episode):
        answer = "got no answer" if failed.status == LOST else f"was answered with {failed.status}"
        return Verdict(Status.FAILURE, f"the request {_named(failed)} {answer}")
    if episode.outcome == Outcome.SUCCESS:
        return Verdict(Status.SUCCESS, episode.steps[-1].reason or "the awaited text appeared")
    if refusal := _last_refusal(episode):
        return Verdict(Status.FAILURE, refusal[0].lower() + refusal[1:].removesuffix("."))
    if episode.answer in GIVING_UP:
        return Verdict(Status.FAILURE, "the policy gave up")
    if episode.outcome == Outcome.TIMEOUT:
        return Verdict(Status.FAILURE, "it reached the step limit")
    if episode.answer is None:
        status = Status.FAILURE if is_checked else Status.UNSURE
        return Verdict(status, "it was about to click the same element again")
    if is_checked:
        return Verdict(Status.FAILURE, f"the policy finished, but {episode.steps[-1].reason}")
    if doubt := next(_doubts(episode), ""):
        return Verdict(Status.UNSURE, f"the policy finished, but {doubt}")
    return Verdict(Status.FINISHED, "the policy said that it had finished")


def held_request(episode: Episode) -> Request | None:
    """The first request that an action caused, and that a dry run or the user held back."""
    steps = (step for step in episode.steps[1:] if guard.REFUSED not in step.observation.error)
    return next((r for step in steps for r in step.requests if r.status == HELD), None)


def failed_submission(episode: Episode) -> Request | None:
    """The first request that sent a form or a change, and that the site did not take."""
    return next((r for r in _submissions(episode) if r.status >= 400 or r.status == LOST), None)


def may_have_submitted(episode: Episode) -> bool:
    """Whether anything that it did may have reached the site's data."""
    for t, action in enumerate(episode.actions):
        if t + 1 == len(episode.steps) or episode.steps[t + 1].outcome == Outcome.CRASH:
            return True  # What came of this action is not known.
        step = episode.steps[t + 1]
        sent = [r for r in step.requests if r.status not in (HELD, _SIGNED_OUT)]
        # A site that sends a form straight on to its sign-in page has not read it.
        is_turned_away = len(sent) == 2 and 300 <= sent[0].status < 400
        if is_turned_away and is_signed_out(history.before(episode, t + 1)):
            continue
        was_stopped = step.observation.error or len(sent) < len(step.requests)
        if any(r.is_write for r in sent):
            return True
        press = presses.of(history.before(episode, t), action)
        is_sent_by_get = sent and press and layout.is_button(press.control)
        if press and not was_stopped and (press.commits or is_sent_by_get):
            return True
    return False


def is_signed_out(episode: Episode) -> bool:
    """Whether the page asks to sign in, which the instruction does not."""
    seen = episode.observation
    page = layout.of(seen)
    if not {"log", "sign", "login", "signin", "authenticate"}.isdisjoint(words.words(seen.wording)):
        return False
    boxes = [e for e in page.boxes if e.typable]
    captions = [*page.headings, *(page.label(e) for e in page.elements if layout.is_button(e))]
    openings = ("".join(words.words(caption)[:2]) for caption in captions)
    has_caption = any(opening.startswith(("login", "signin", "logon")) for opening in openings)
    has_password = any(e.password for e in boxes)
    path = urlsplit(seen.url).path.lower()
    has_path = "login" in path or "signin" in path
    is_small = len(boxes) <= _SIGN_IN_BOXES
    signs = sum([has_caption, has_password, has_path])
    return seen.status == _SIGNED_OUT or (is_small and signs >= 2)


def _submissions(episode: Episode) -> Iterator[Request]:
    """The requests that sent a form or a change. A counter's or a poll's are not among them."""
    has_committed = False
    for t, step in enumerate(episode.steps[1:]):
        before = history.before(episode, t)
        press = step.requests and presses.of(before, episode.actions[t])
        commits = bool(press and press.commits)
        has_committed |= commits
        writes = [r for r in step.requests if r.is_write and r.status != HELD]
        of_form = [r for r in writes if r.opens_page or presses.carries_value(before, r)]
        if of_form:
            yield from of_form if press or has_committed else ()
        elif writes and (press or has_committed):
            is_any_taken = any(0 < r.status < 400 for r in writes)
            yield from () if is_any_taken else writes
        elif commits:
            yield from step.requests[:1]


def _last_refusal(episode: Episode) -> str:
    """The latest refusal of the guard, unless a change went ahead after it."""
    for t in reversed(range(len(episode.actions))):
        _, mark, reason = episode.steps[t + 1].observation.error.partition(guard.REFUSED)
        if mark and guard.REPEATED not in reason:
            causes = (step.observation.error for step in episode.steps)
            cause = next((text for text in causes if text.startswith("Element")), "")
            return f"{mark}{reason} {cause if 'does not hold' in reason else ''}".strip()
        if not mark and presses.commits(history.before(episode, t), episode.actions[t]):
            break
    return ""


def _doubts(episode: Episode) -> Iterator[str]:
    """What speaks against a claim of success that nothing has checked."""
    seen = episode.observation
    if episode.answer == UNSURE:
        yield "is unsure that it did what was asked"
    if seen.status >= 400 or seen.status == LOST:
        yield "the last page is an error"
    page = layout.of(seen)
    first_texts = {e.text for e in episode.steps[0].observation.elements}
    if wrong := [e for e in page.boxes if e.states & State.INVALID]:
        yield f"the page marks “{page.label(wrong[0])[:60]}” as wrong"
    for e in seen.elements if len(episode.actions) > 1 else ():
        is_alert = page.around(e, "alert") or "error" in e.classes or "danger" in e.classes
        if e.text not in first_texts and (_COMPLAINT if is_alert else _ERROR).search(e.text):
            yield f"the page says “{e.text[:100]}”"
    answered = {_identity(r) for step in episode.steps for r in step.requests if r.status}
    if any(_identity(r) not in answered for r in _submissions(episode)):
        yield "the site has not answered yet"
    yield from (f"it never entered the {key}" for key in forms.never_used(episode))


def _identity(request: Request) -> tuple[str, str, str]:
    """What is the same in a request as it is sent and as it is answered."""
    return request.method, request.url, request.body


def _named(request: Request) -> str:
    return f"{request.method} {urlsplit(request.url).path[:100]}"
