"""Stands between a policy and the user's site for one episode."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlsplit

from uijax.environments.browser import origins, site
from uijax.environments.browser.questions import Answer
from uijax.environments.runtime.messages import PageSpec, SecretAction
from uijax.environments.runtime.settings import Settings
from uijax.environments.safety import effects, guard, history, presses, values
from uijax.environments.safety.secrets import STAND_IN, Secrets
from uijax.environments.tasks import WebTask
from uijax.environments.tasks.base import Problem
from uijax.environments.types import (
    NO_SEED,
    Action,
    ActionType,
    Brief,
    Dialog,
    Episode,
    Fields,
    Observation,
    Request,
    TimeStep,
)
from uijax.storage import dates

# Is shown each request that would change data, and says whether it may be sent.
Approve = Callable[[Request], bool]

A = ActionType
_TYPING = (A.FILL, A.SELECT, A.TYPE_TEXT, A.TYPE_TEXT_INTO)
_DATE_BOXES = ("input_date", "input_datetime-local")


class Supervisor:
    """It hides secrets and puts them back, applies the guard, and answers dialogs and requests.

    Attributes:
        instruction: As the policy gets it. So are the `fields`.
        secrets: Those of the episode.
    """

    def __init__(
        self, task: WebTask, page: PageSpec, settings: Settings, approve: Approve | None
    ) -> None:
        self._task, self._settings, self._approve = task, settings, approve
        self._origin = origins.origin_of(site.ORIGIN if page.mounts else page.url)
        self.secrets = Secrets()
        self._episode = Episode(task.name, NO_SEED)
        self._acted_at: int | None = None  # The number of the action that is under way.
        self._png: bytes | None = None  # The latest screenshot.
        self._refusals: list[str] = []
        self._problem = Problem("")
        self._brief = self._guards_brief = Brief()
        self.instruction = ""
        self.fields: Fields = ()
        self.secrets.add_from(page.url)
        if password := "".join(page.credentials[2:]):
            self.secrets.add(password, is_password=True)

    def begin(self, problem: Problem) -> None:
        """Takes the episode's problem, with its real secrets."""
        self._problem = problem
        self.instruction, self.fields, places = self.secrets.take(
            problem.instruction, problem.fields, problem.places, self._task.secrets
        )
        self._brief = Brief(places, problem.required, tuple(self._task.allow))
        told = Observation(self.instruction, self.fields, (), brief=self._brief)
        self._guards_brief = guard.with_allowed(told, self._settings.allowed).brief or self._brief

    def outgoing(self, action: Action) -> Action | SecretAction:
        """What the browser is to do for the policy's action."""
        self._acted_at = len(self._episode.actions)
        refusal = self._settings.guard and guard.of_action(self._episode, action)
        self._episode.actions.append(action)
        if refusal:
            return Action(A.INVALID, text=refusal)
        if action.type in (A.ACCEPT_DIALOG, A.DISMISS_DIALOG):
            return Action(A.INVALID, text="No dialog is open.")
        if action.type not in _TYPING:
            return action
        text, used = self.secrets.reveal(action.text)
        if used:
            is_password = any(secret.is_password for secret in used)
            return SecretAction(action._replace(text=text), self._origin, is_password)
        return self._with_date(action)

    def answer_with(self, action: Action, dialog: Dialog) -> Answer:
        """The answer to an open dialog. If the policy's action is none, the guard gives it."""
        self._episode.actions.append(action)
        if action.type == A.DISMISS_DIALOG:
            return Answer(False)
        if action.type != A.ACCEPT_DIALOG:
            if action.type != A.FINISH:
                self._refusals.append("A dialog was open, so that action was not carried out.")
            return self.answer(dialog)
        if STAND_IN.search(action.text):
            self._refusals.append("A secret is typed only into a form, and not into a prompt.")
            return Answer(False)
        is_accepted = self.answer(dialog).yes if self._settings.guard else True
        return Answer(is_accepted, action.text or dialog.default)

    def answer(self, question: Dialog | Request) -> Answer:
        """Whether a dialog is accepted, or a request is sent."""
        if isinstance(question, Request):
            return Answer(self._may_send(self.secrets.request(question)))
        if not self._episode.steps:  # The page has asked by itself, as it loaded.
            is_risky = effects.of_question(question.message)
            return Answer(not is_risky, question.default)
        shown = question._replace(message=self.secrets.conceal(question.message))
        refusal = guard.of_dialog(*self._cause(), shown)
        self._refusals += [refusal] * bool(refusal)
        return Answer(not refusal, question.default)

    def shown(self, step: TimeStep) -> TimeStep:
        """The step as the policy gets it."""
        seen, refusals = step.observation, self._refusals
        self._refusals = []
        error = " ".join(dict.fromkeys(filter(None, [seen.error, *refusals])))
        seen = dataclasses.replace(
            seen, instruction=self.instruction, fields=self.fields, error=error, brief=self._brief
        )
        step = step._replace(observation=seen, ignored=step.ignored or bool(error))
        step = self.secrets.concealed(step) if self.secrets else step
        self._png = step.observation.png
        kept = dataclasses.replace(step.observation, png=None, brief=self._guards_brief)
        self._episode.steps.append(step._replace(observation=kept))
        return step

    def with_dialog(self, dialog: Dialog) -> TimeStep:
        """The page as it last was, with this dialog open over it."""
        seen = dataclasses.replace(
            self._episode.observation, error="", dialog=dialog, png=self._png
        )
        return TimeStep(seen)

    def _cause(self) -> tuple[Episode, Action | None]:
        """The action that is under way, with the episode as it was when that was chosen."""
        if self._acted_at is None:
            return self._episode, None
        return history.before(self._episode, self._acted_at), self._episode.actions[self._acted_at]

    def _may_send(self, request: Request) -> bool:
        episode, action = self._cause()
        is_guarded = request.is_write and self._settings.guard
        if action and is_guarded and (refusal := guard.of_request(episode, action, request)):
            self._refusals.append(refusal)
            return False
        # Some sites change data by a GET.
        may_change = request.is_write or (action and presses.commits(episode, action))
        if may_change and self._approve and not self._approve(request):
            path = urlsplit(request.url).path
            self._refusals.append(f"The request {request.method} {path} was held back.")
            return False
        return True

    def _with_date(self, action: Action) -> Action:
        """A date box takes a date in any spelling, but day and month are never guessed."""
        box = next((e for e in self._episode.observation.elements if e.ref == action.ref), None)
        if action.type != A.FILL or not box or box.tag not in _DATE_BOXES:
            return action
        order = dict(self._problem.date_orders).get(action.text, self._task.date_order)
        try:
            return action._replace(text=dates.as_iso(action.text, order) or action.text)
        except dates.AmbiguousDate as error:
            return Action(A.INVALID, text=str(error))


def mismatch(reply: Mapping[str, Any], sent: Action | SecretAction) -> str:
    """The error of a step after which a control does not hold what it was given."""
    action = sent.action if isinstance(sent, SecretAction) else sent
    if not reply["isPassword"] and values.are_same(reply["wanted"], reply["holds"]):
        return ""
    if reply["isPassword"] or action is not sent:
        return f"Element {action.ref} did not take the whole secret."
    holds, wanted = (
        text if len(text) < 80 else f"{text[:60]}… ({len(text):,} characters)"
        for text in (reply["holds"], reply["wanted"])
    )
    return f"Element {action.ref} holds “{holds}”, and not “{wanted}”."
