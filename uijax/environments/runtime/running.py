"""One episode of a `VectorEnv`: what its worker is sent, and what the replies mean."""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import orjson

from uijax.environments import tasks
from uijax.environments.browser.questions import Answer
from uijax.environments.interface import Reset
from uijax.environments.runtime import messages, supervisor
from uijax.environments.runtime.settings import Settings
from uijax.environments.tasks.base import Ending
from uijax.environments.types import (
    FIELD_TYPES,
    TAB_TYPES,
    Action,
    ActionType,
    Dialog,
    Element,
    Fields,
    Observation,
    Outcome,
    Request,
    TimeStep,
    element_of,
)
from uijax.errors import UserError

# Calls a method of the worker's page by its name, with arguments, and waits for its value.
PageCall = Callable[..., Any]

_NAMING = 2_000  # Characters of a problem by which a long page's rows are chosen.


class RunningEpisode:
    """What it takes to read an environment's replies, and to replay it after a failure.

    Attributes:
        reset: What began it.
        task: The task as this episode has it.
        start: What a worker is sent to begin it.
        supervisor: On the user's own site, what stands between the policy and the page.
        size: The screen's width and height.
        instruction: With its real secrets, as are the `fields`.
        actions: The policy's, as it gave them.
        history: Those, and the expressions that the caller has had evaluated between them.
        latest: The step that the policy got last.
        dialog: One that waits for the policy.
        downloads: The files that it has downloaded.
        failures: How often the browser has failed in the present step.
        done: Whether it takes no more actions.
    """

    def __init__(
        self,
        reset: Reset,
        task: tasks.BrowserTask,
        settings: Settings,
        approve: supervisor.Approve | None,
    ) -> None:
        self.reset = reset
        self.task = task
        self.supervisor: supervisor.Supervisor | None = None
        page = task.page_spec(settings, settings.oracle if reset.oracle is None else reset.oracle)
        if isinstance(task, tasks.WebTask):
            page = page._replace(asks="all" if approve else "writes" * settings.guard)
            self.supervisor = supervisor.Supervisor(task, page, settings, approve)
        pixels = settings.pixels if reset.pixels is None else reset.pixels
        self.start = messages.Start(page, reset.seed, reset.mode, pixels)
        self.size = task.size
        self.instruction = ""
        self.fields: Fields = ()
        self.actions: list[Action] = []
        self.history: list[Action | str] = []
        self.latest: TimeStep | None = None
        self.dialog: Dialog | None = None
        self.downloads: list[Path] = []
        self.failures = 0
        self.done = False

        self._settings = settings
        self._sent: list[Action | messages.SecretAction] = []
        self._answers: list[Answer] = []
        self._answered = 0  # How many of those the present run of the page has had.
        self._elements: dict[int, Element] = {}  # The latest, by ref.
        self._names_missing_field = False  # Of the latest action.

    @property
    def is_at_limit(self) -> bool:
        """Whether it has taken its last step."""
        return len(self.actions) >= (self.task.step_limit or math.inf)

    @property
    def final_answer(self) -> str | None:
        """The text of its latest action, if that is a `FINISH`."""
        return next((a.text for a in self.actions[-1:] if a.type == ActionType.FINISH), None)

    def outgoing(self, action: Action) -> Action | messages.SecretAction | Answer:
        """Gives what the worker is sent for an action, and remembers that for a replay."""
        watching = self.supervisor
        fields = watching.fields if watching else self.fields
        has_field = 0 <= action.field < len(fields)
        self._names_missing_field = action.type in FIELD_TYPES and not has_field
        self.actions.append(action)
        self.history.append(action)
        action = action.spelt_out(fields)
        if watching and (dialog := self.dialog):
            self.dialog = None
            self._answers.append(watching.answer_with(action, dialog))
            self._answered += 1
            return self._answers[-1]
        if action.type in TAB_TYPES and not watching:
            action = Action(ActionType.INVALID, text="This task has only one tab.")
        self._sent.append(watching.outgoing(action) if watching else action)
        return self._sent[-1]

    def answer(self, question: Dialog | Request) -> Answer:
        """The answer to a question of the page. A replay gets those that were given before."""
        if not self.supervisor:
            return Answer(False)
        if self._answered == len(self._answers):
            self._answers.append(self.supervisor.answer(question))
        self._answered += 1
        return self._answers[self._answered - 1]

    def put_to_policy(self, question: Dialog | Request) -> TimeStep | None:
        """The step that shows this question, if it is a dialog that the policy is to answer."""
        if not (self.supervisor and self._settings.dialogs and isinstance(question, Dialog)):
            return None
        is_replayed = self._answered < len(self._answers)
        if is_replayed or not self.actions or self.is_at_limit or self.final_answer is not None:
            return None
        self.dialog = question
        return self.supervisor.with_dialog(question)

    def restart(self) -> messages.Start:
        """What brings a new page to where this one was when its browser failed."""
        start = self.start._replace(replay=tuple(self._sent))
        self._answered = 0
        if not self.task.repeatable:
            self._answers.clear()
        if self.failures > 1:  # The fault may be a neighbour's, or harm the neighbours.
            start = start._replace(page=start.page._replace(shared=False))
        return start

    def crashed(self, cause: str) -> TimeStep:
        """The step that ends it when it cannot be replayed."""
        blank = Observation(self.instruction, self.fields, (), self.size)
        return TimeStep(blank, outcome=Outcome.CRASH, reason=cause)

    def shown(self, step: TimeStep) -> TimeStep:
        """Takes the result of its reset or its latest action, and gives what the policy gets."""
        self.failures = 0
        self.done = step.done
        self.latest = self.supervisor.shown(step) if self.supervisor else step
        return self.latest

    def set_up(self, seen: messages.Seen, call: PageCall) -> messages.Seen:
        """Has the task set its problem on the new page, and gives the page as it then is."""
        page = _CallbackPage(self, call, "evaluate")
        problem = self.task.begin(page, seen.page, self.start.seed, self._settings)
        self.size = seen.page.get("size", self.task.size)
        self.instruction, self.fields = problem.instruction, problem.fields
        is_stale = problem.changed_page
        if watching := self.supervisor:
            watching.begin(problem)
            named = " ".join([watching.instruction, *(text for _, text in watching.fields)])
            self.start = self.start._replace(named=named[:_NAMING])
            call("keep_rows", self.start.named)
            is_stale |= bool(seen.page.get("omitted"))
        if not is_stale:
            return seen
        again: messages.Seen = call("observe")
        return again._replace(
            dialogs=seen.dialogs + again.dialogs,
            blocked=tuple(dict.fromkeys(seen.blocked + again.blocked)),
            downloads=seen.downloads + again.downloads,
        )

    def read(self, seen: messages.Seen, call: PageCall) -> TimeStep:
        """The step that a worker's reply stands for, with the task's verdict or advice."""
        self.downloads += map(Path, seen.downloads)
        observation = self._observation(seen)
        step = TimeStep(
            observation,
            ignored=self._names_missing_field or bool(seen.page.get("stale") or observation.error),
            dialogs=seen.dialogs,
            requests=seen.requests,
            downloads=seen.downloads,
            blocked=seen.blocked,
        )
        ending = self._ending(seen, call)
        if not ending:
            return step._replace(advice=self.task.advice(seen.page, self.fields))
        if ending.reward >= self.task.success_threshold - 1e-9:
            outcome = Outcome.SUCCESS
        elif ending.late or ending.reason == "timed out":
            outcome = Outcome.TIMEOUT
        else:
            outcome = Outcome.FAILURE
        return step._replace(
            reward=ending.reward,
            timed_reward=ending.timed_reward,
            outcome=outcome,
            reason=ending.reason,
            unwanted=ending.unwanted,
        )

    def _observation(self, seen: messages.Seen) -> Observation:
        page, known = seen.page, self._elements
        rows = orjson.loads(seen.rows or "[]")  # A row that has not changed is only its ref.
        elements = tuple([known[r] if type(r) is int else element_of(r) for r in rows])
        self._elements = {element[0]: element for element in elements}
        error = page.get("refused", "")
        if "holds" in page and not error:
            error = supervisor.mismatch(page, self._sent[-1])
        return Observation(
            self.instruction,
            self.fields,
            elements,
            self.size,
            seen.png,
            seen.cursor,
            seen.button_down,
            page.get("omitted", 0),
            page.get("url", ""),
            page.get("title", ""),
            error,
            status=seen.status,
            notices=tuple(page.get("notices", ())),
            tabs=seen.tabs,
        )

    def _ending(self, seen: messages.Seen, call: PageCall) -> Ending | None:
        task = self.task
        if ending := task.ending(_CallbackPage(self, call, "query"), seen.page, len(self.actions)):
            return ending
        if self.final_answer is not None and not task.on_phone:
            return Ending(0.0, 0.0, "finished")
        if self.is_at_limit:
            return Ending(task.timeout_reward, task.timeout_reward, "timed out")
        return None


class _CallbackPage:
    """The `Page` that a task's callbacks get. `method` is the worker's for an expression."""

    def __init__(self, episode: RunningEpisode, call: PageCall, method: str) -> None:
        self._call, self._method = call, method
        self.seed, self.mode = episode.start.seed, episode.start.mode
        self.instruction, self.fields = episode.instruction, episode.fields
        self.answer = episode.final_answer
        self.is_final = self.answer is not None or episode.is_at_limit
        self.downloads = tuple(episode.downloads)

    @property
    def url(self) -> str:
        return str(self.evaluate("location.href"))

    def evaluate(self, expression: str) -> Any:
        return self._call(self._method, expression)

    def goto(self, url: str) -> None:
        if not url.startswith(("http://", "https://")):
            raise UserError(f"goto takes an http:// or https:// address, not {url!r}.")
        self._call("goto", url)
