"""Plays real jobs on the user's site, one after another, under the guard."""

from __future__ import annotations

import dataclasses
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qsl

from uijax.environments import Action, ActionType, Element, Episode, Reset, VectorEnv
from uijax.environments.awaiting import actions_of
from uijax.environments.browser import origins
from uijax.environments.runtime.supervisor import Approve as Approve
from uijax.environments.safety import history, layout
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import HELD, NO_SEED, Observation, Request
from uijax.evaluation import secrets, verdicts
from uijax.evaluation.policies import ResolvedPolicy
from uijax.evaluation.verdicts import Status, Verdict
from uijax.storage import outputs
from uijax.training import programs

INTERRUPTED = Verdict(Status.INTERRUPTED, "it may have been submitted, so look at the site")
_SHOWN_BODY = 2_000  # Characters.


@dataclasses.dataclass
class Attempt:
    """One job, and its episode so far.

    Attributes:
        job: What is to be done.
        episode: The steps and the actions so far.
        was_met: Whether its checks held before any action.
    """

    job: Job
    episode: Episode
    was_met: bool

    @property
    def has_acted(self) -> bool:
        """Whether any action has been answered."""
        return len(self.episode.steps) > 1

    def mask(self, text: str) -> str:
        """The text without anything that was typed into a password box."""
        return secrets.Mask(self.episode)(text)

    def verdict(self) -> Verdict:
        """What came of it, once it has stopped."""
        status, reason = verdicts.of(self.episode, bool(self.job.checks or self.job.until))
        return Verdict(status, self.mask(reason))

    def typed(self) -> list[dict[str, str]]:
        """Each `text` that was entered, with the name of its `box`."""
        entries = (entry for entry in history.entries(self.episode) if entry.was_taken)
        return [{"box": each.label, "text": self.mask(each.text)} for each in entries]

    def held(self) -> list[dict[str, str]]:
        """The `method`, `url` and `body` of each request that was not sent."""
        requests = (request for step in self.episode.steps for request in step.requests)
        return [
            {"method": each.method, "url": self.mask(each.url), "body": self.mask(each.body)}
            for each in requests
            if each.status == HELD
        ]


class _Click(NamedTuple):
    element: Element
    page: Observation  # As it was before the click.


class Session:
    """A browser and a policy, which play attempts one after another.

    Args:
        policy: Chooses the actions.
        named: What the user gave as the policy. If that is a name or a path, replays show it.
        approve: Says whether a request that would change data may be sent, as for `VectorEnv`.
    """

    def __init__(self, policy: ResolvedPolicy, named: object, approve: Approve | None) -> None:
        self._policy = policy
        self._name = str(named) if isinstance(named, str | Path) else policy.name
        settings = {**policy.settings, "pixels": True, "accessibility": True, "guard": True}
        self._env = VectorEnv(1, approve=approve, **settings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._env.close()

    def begin(self, job: Job) -> Attempt:
        """Opens the job's page."""
        faults: list[str | None] = []
        checked = job
        if job.until or (job.checks and not job.must_finish):
            checked = dataclasses.replace(job, reset=lambda page, _: faults.append(job.fault(page)))
        episode = Episode(job.name, NO_SEED, self._env.step([Reset(checked, 1)]))
        return Attempt(job, episode, was_met=None in faults)

    @programs.kept()
    def play(
        self,
        attempt: Attempt,
        *,
        may_repeat: bool,
        must_stop: Callable[[Episode], object] | None = None,
    ) -> None:
        """Plays on to the end, or to where it could do a thing twice. It never starts over.

        Args:
            attempt: From `begin`. Its episode grows.
            may_repeat: Whether one element may be clicked twice running. A policy that can finish
                always may.
            must_stop: Is asked before each action whether to stop.
        """
        episode, actor = attempt.episode, self._policy.actor
        may_repeat = may_repeat or self._policy.can_finish
        last_click: _Click | None = None
        while not (episode.outcome or (must_stop and must_stop(episode))):
            (action,) = actions_of(actor, [episode])
            click = _click_of(action, episode.observation)
            if click and last_click:
                if click.element.ref == last_click.element.ref:
                    if not may_repeat:
                        return
                elif _only_reloaded(last_click, click):
                    return
            if action.type != ActionType.NOOP:
                last_click = click
            episode.actions.append(action)
            episode.steps += self._env.step([action])
            has_requests = bool(episode.steps[-1].requests)
            if has_requests and (
                verdicts.held_request(episode) or verdicts.failed_submission(episode)
            ):
                return

    def write_replay(
        self, attempt: Attempt, verdict: Verdict, file: outputs.Output
    ) -> dict[str, Any]:
        """Writes the page that replays an attempt, and returns the replay."""
        from uijax.evaluation import report, viewer

        model = self._policy.language_model
        calls = model.calls[attempt.episode] if model else ()
        episode = history.before(attempt.episode, len(attempt.episode.steps) - 1)
        replay = viewer.replay(episode, calls) | {"outcome": verdict.reason, "reward": None}
        first = episode.steps[0].observation
        about = {
            "url": attempt.job.file.name if attempt.job.file else attempt.mask(first.url),
            "policy": origins.without_credentials(self._name),
            "reason": verdict.reason,
            "is_checked": bool(attempt.job.checks or attempt.job.until),
        }
        file.write_text(
            report.render_template("run.html.j2", viewer=viewer.pack([replay]), **about)
        )
        return replay


def approval(*, dry_run: bool, ask: bool) -> Approve | None:
    """What decides whether a request that would change data is sent."""
    if dry_run:
        return lambda _: False
    return _ask if ask else None


def described(method: str, url: str, body: str) -> list[str]:
    """A request as lines for a person, with a form's values one a line."""
    is_form = re.fullmatch(r"[^\s{}&=]+=[^\s&]*(&[^\s&]*)*", body)
    parts = [f"{key} = {value}" for key, value in parse_qsl(body, True)] if is_form else [body]
    return [f"{method} {url}", *(f"  {part[:_SHOWN_BODY]}" for part in parts if part)]


def printable(line: str) -> str:
    """The line without control characters, since a page's text must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in line)


def _ask(request: Request) -> bool:
    """Asks at the terminal. Only a yes sends it. An input that has ended is a no."""
    first, *values = map(printable, described(request.method, request.url, request.body))
    print(f"The page is about to send {first}", *values, sep="\n", file=sys.stderr)
    print("Send it? [y/N] ", end="", file=sys.stderr, flush=True)
    try:
        return input().strip().lower() in ("y", "yes")
    except EOFError:
        print(file=sys.stderr)
        return False


def _click_of(action: Action, page: Observation) -> _Click | None:
    """The click that this action makes, if it clicks an element."""
    if action.type not in (ActionType.CLICK, ActionType.CLICK_ELEMENT, ActionType.CLICK_ON):
        return None
    element = layout.of(page).target(action)
    return _Click(element, page) if element else None


def _only_reloaded(old: _Click, new: _Click) -> bool:
    """Whether a page has come anew with the same controls, and the same one is meant again.

    Its text may differ in its digits, as a clock or a counter of visits does, unless its address
    has changed too, as it does from one page of results to the next.
    """
    before, after = old.page.elements, new.page.elements

    def looks(e: Element) -> tuple[str, ...]:
        text = re.sub(r"\d+", "0", e.text) if old.page.url == new.page.url else e.text
        return e.tag, e.id, text, e.accessible_name if e.href else "", e.value

    is_new_document = before[0].ref != after[0].ref
    is_same_place = before.index(old.element) == after.index(new.element)
    return is_new_document and is_same_place and list(map(looks, before)) == list(map(looks, after))
