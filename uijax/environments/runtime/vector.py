"""Many browser environments behind one blocking interface."""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import math
import operator
import weakref
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, cast

import orjson
from absl import logging

from uijax.environments import tasks
from uijax.environments.browser import locate
from uijax.environments.browser.questions import Answer
from uijax.environments.interface import Reset
from uijax.environments.runtime import hints, messages, pool, supervisor
from uijax.environments.runtime.checks import MAX_TYPED as MAX_TYPED
from uijax.environments.runtime.checks import checked_action
from uijax.environments.runtime.settings import Settings
from uijax.environments.safety.secrets import Secrets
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

_REPLAYS = 3  # Of one step, before its episode is given up as a crash.
_MAX_SEED = 2**53
_NAMING = 2_000  # Characters of a problem by which a long page's rows are chosen.


@dataclasses.dataclass
class _Episode:
    """What it takes to read an environment's replies, and to replay it after a failure."""

    task: tasks.BrowserTask
    start: messages.Start
    size: tuple[int, int]
    supervisor: supervisor.Supervisor | None  # On the user's own site.
    instruction: str = ""  # With its real secrets, as are the fields.
    fields: Fields = ()
    actions: list[Action] = dataclasses.field(default_factory=list)
    sent: list[Action | messages.SecretAction] = dataclasses.field(default_factory=list)
    answers: list[Answer] = dataclasses.field(default_factory=list)
    answered: int = 0  # How many of those the present run of the page has had.
    dialog: Dialog | None = None  # One that waits for the policy.
    elements: dict[int, Element] = dataclasses.field(default_factory=dict)  # The latest, by ref.
    downloads: list[Path] = dataclasses.field(default_factory=list)
    ignored: bool = False
    failures: int = 0
    done: bool = False


class _Interrupted(Exception):
    """The browser failed under a callback."""


class VectorEnv:
    """Environments that run in worker processes, each on any task.

    `reset` and `step` move all of them together. With `send` and `receive` the browsers work
    while the caller computes. A browser or worker that fails is replaced, and its episodes are
    replayed from their seeds to where they were.

    Args:
        num_envs: How many pages run at once.
        num_workers: How many processes, each with one browser, share them. By default one for
            every four environments, and at most one a core.
        approve: On a `WebTask`, it is shown each request that would change data, and says whether
            that may be sent.
        **settings: Any field of `Settings`, such as `pixels=True`.

    Attributes:
        failures: How many requests a browser's or a worker's failure has interrupted.
    """

    def __init__(
        self,
        num_envs: int = 1,
        num_workers: int | None = None,
        *,
        approve: supervisor.Approve | None = None,
        **settings: Any,
    ) -> None:
        if num_envs < 1 or (num_workers or 1) < 1:
            raise UserError("The numbers of environments and workers must be at least 1.")
        self.settings = Settings(**settings)
        self.num_envs = num_envs
        self.failures = 0
        self._approve = approve
        self._hints = hints.Hints()
        self._pool = self._open_pool(num_workers)
        self._close = weakref.finalize(self, self._pool.close)
        self._episodes: dict[int, _Episode] = {}
        self._busy: set[int] = set()
        self._replies: dict[int, Any] = {}
        self._ready: dict[int, TimeStep] = {}

    def reset(
        self, task: tasks.TaskSpec, seeds: int | Sequence[int], mode: str = "train"
    ) -> list[TimeStep]:
        """Starts an episode in every environment.

        Args:
            task: One task or several, which the environments take in turn.
            seeds: A page seed for each environment, or the first of consecutive ones.
            mode: The pages' data mode.
        """
        parts = task if isinstance(task, list | tuple) else [task]
        chosen = [each for part in parts for each in tasks.resolve_tasks(part)]
        if not isinstance(seeds, Iterable):
            seeds = range(seeds, seeds + self.num_envs)
        return self.step([Reset(chosen[i % len(chosen)], s, mode) for i, s in enumerate(seeds)])

    def step(self, actions: Sequence[Action | Reset]) -> list[TimeStep]:
        """Gives each environment its action, or a `Reset` if its episode has ended."""
        if len(actions) != self.num_envs:
            raise UserError(f"Got {len(actions)} requests for {self.num_envs} environments.")
        shared = [getattr(each.task, "shared_data", "") for each in actions if type(each) is Reset]
        if any(data and shared.count(data) > 1 for data in shared):
            raise UserError("These episodes share a site's data. Play them with `runner.play`.")
        self.discard()
        self.send(dict(enumerate(actions)))
        return list(self.receive(range(self.num_envs)).values())

    def send(self, requests: Mapping[int, Action | Reset]) -> None:
        """Hands requests to idle environments, by index, and returns at once."""
        if not self._close.alive:
            raise UserError("This VectorEnv is closed. Make a new one.")
        checked = {index: self._check(index, request) for index, request in requests.items()}
        outgoing: list[tuple[int, Any]] = []
        for index, request in checked.items():
            if isinstance(request, _Episode):
                self._episodes[index] = request
                outgoing.append((index, request.start))
            else:
                outgoing.append((index, self._record(self._episodes[index], request)))
        self._busy.update(checked)
        self._pool.send(outgoing)

    def receive(
        self, indices: Collection[int] | None = None, at_least: int = 1
    ) -> dict[int, TimeStep]:
        """Waits for these environments, or with None for `at_least` of the busy ones."""
        if indices is not None and not self._busy.issuperset(indices):
            raise UserError("Nothing was sent to some of the environments that are awaited.")
        while (
            len(self._ready) < min(at_least, len(self._busy))
            if indices is None
            else any(index not in self._ready for index in indices)
        ):
            self._advance()
        wanted = list(self._ready if indices is None else indices)
        self._busy.difference_update(wanted)
        return {index: self._ready.pop(index) for index in wanted}

    def poll(self, timeout_s: float) -> dict[int, TimeStep | Exception]:
        """What has come of the busy environments within this time, with each one's own error."""
        results: dict[int, TimeStep | Exception] = {}
        self._replies.update(self._pool.receive(0 if self._replies else timeout_s))
        while self._replies:
            busy = set(self._busy)
            try:
                self._advance()
            except Exception as error:
                results |= dict.fromkeys(busy - self._busy, error)
        return results | self.receive(list(self._ready))

    def discard(self) -> None:
        """Waits for all requests under way and drops their results."""
        while self._busy - self._ready.keys() - self._replies.keys():
            self._replies.update(self._pool.receive())
        for index in self._busy:
            del self._episodes[index]
        self._busy, self._ready, self._replies = set(), {}, {}

    def evaluate(self, index: int, expression: str) -> Any:
        """The value of a JavaScript expression in an idle environment's page."""
        if index in self._busy or index not in self._episodes:
            raise UserError(f"Environment {index} is busy or has not been reset.")
        if self._episodes[index].dialog:
            raise UserError(f"Environment {index} has an open dialog. Answer it first.")
        try:
            return self._call(index, "evaluate", expression)
        except _Interrupted as failure:
            raise RuntimeError(f"The browser failed: {failure}.") from None

    def release(self, index: int) -> None:
        """Closes an idle environment's page, with its cookies and storage."""
        if index in self._busy:
            raise UserError(f"Environment {index} is busy.")
        self._episodes.pop(index, None)
        with contextlib.suppress(_Interrupted):
            self._call(index, "close")

    @property
    def browser_version(self) -> str:
        """The version of the browser, once an episode has started."""
        while self._episodes and self._pool.has_workers and not self._pool.browser_version:
            self._replies.update(self._pool.receive())
        return self._pool.browser_version

    @property
    def browser_pids(self) -> list[int]:
        """The process ids of the browsers, as the workers last reported them."""
        return self._pool.browser_pids

    def close(self) -> None:
        """Ends the workers and their browsers."""
        self._close()
        self._episodes.clear()  # An episode's task may hold a server, which ends with it.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open_pool(self, num_workers: int | None) -> pool.Workers:
        browser = locate.prepare(self.settings.browser, self.settings.headless)
        self.settings = dataclasses.replace(self.settings, browser=browser)
        return pool.Pool(num_workers or pool.usual_workers(self.num_envs), self.settings)

    def _secrets_of(self, task: str, seed: int) -> Secrets:
        """A copy of those of the episode that is on this task and seed, for whoever stores it."""
        for episode in self._episodes.values():
            if episode.supervisor and (episode.task.name, episode.start.seed) == (task, seed):
                return copy.deepcopy(episode.supervisor.secrets)
        return Secrets()

    def _check(self, index: int, request: Action | Reset) -> Action | _Episode:
        if not 0 <= index < self.num_envs or index in self._busy:
            raise UserError(f"Environment {index} does not exist or is still busy.")
        if isinstance(request, Reset):
            return self._new_episode(index, request)
        episode = self._episodes.get(index)
        if not episode or episode.done:
            raise UserError(f"Environment {index} has no running episode. Reset it first.")
        episode.task.check_action(request)
        return checked_action(request, episode.size)

    def _new_episode(self, index: int, reset: Reset) -> _Episode:
        task, seed = reset.task, operator.index(reset.seed)
        if isinstance(task, str | Path):
            task = tasks.get_task(task)
        if not isinstance(task, tasks.BrowserTask):
            raise UserError(
                f"The browser cannot run the task {task.name!r}, a {type(task).__name__}. "
                "Give its own environment too, as in --env=my_module:make_env."
            )
        if abs(seed) > _MAX_SEED:
            raise UserError(f"The seed {seed} is past 2**53, which a page cannot hold exactly.")
        advised = self.settings.oracle if reset.oracle is None else reset.oracle
        task = task.for_episode(seed, reset.mode)
        if task.resets_before_load:
            if index in self._episodes:  # The last page could still save something.
                self.release(index)
            task.reset_site(seed, reset.mode)
        page, watching = task.page_spec(self.settings, advised), None
        if isinstance(task, tasks.WebTask):
            page = page._replace(asks="all" if self._approve else "writes" * self.settings.guard)
            watching = supervisor.Supervisor(task, page, self.settings, self._approve)
        pixels = self.settings.pixels if reset.pixels is None else reset.pixels
        return _Episode(task, messages.Start(page, seed, reset.mode, pixels), task.size, watching)

    def _record(self, episode: _Episode, action: Action) -> Action | messages.SecretAction | Answer:
        """Gives what the worker is sent for an action, and remembers that for a replay."""
        watching = episode.supervisor
        fields = watching.fields if watching else episode.fields
        episode.ignored = action.type in FIELD_TYPES and not 0 <= action.field < len(fields)
        episode.actions.append(action := action.spelt_out(fields))
        if watching and (dialog := episode.dialog):
            episode.dialog = None
            episode.answers.append(watching.answer_with(action, dialog))
            episode.answered += 1
            return episode.answers[-1]
        if action.type in TAB_TYPES and not watching:
            action = Action(ActionType.INVALID, text="This task has only one tab.")
        episode.sent.append(watching.outgoing(action) if watching else action)
        return episode.sent[-1]

    def _answer(self, index: int, question: Dialog | Request) -> None:
        """A replay gets the answers that were given before."""
        episode = self._episodes.get(index)
        answer = Answer(False)
        if episode and episode.supervisor:
            if episode.answered == len(episode.answers):
                episode.answers.append(episode.supervisor.answer(question))
            answer = episode.answers[episode.answered]
            episode.answered += 1
        self._pool.send([(index, answer)])

    def _is_for_policy(self, episode: _Episode, question: Dialog | Request) -> bool:
        is_new = episode.answered == len(episode.answers)
        has_step_left = 0 < len(episode.actions) < (episode.task.step_limit or math.inf)
        is_finishing = episode.actions and episode.actions[-1].type == ActionType.FINISH
        is_wanted = self.settings.dialogs and isinstance(question, Dialog)
        return is_wanted and is_new and has_step_left and not is_finishing

    def _advance(self) -> None:
        """Turns replies into time steps, waiting a moment if there are none."""
        if not self._replies:
            self._replies.update(self._pool.receive())
        while self._replies:
            index = next(iter(self._replies))
            reply, episode = self._replies.pop(index), self._episodes[index]
            try:
                if not isinstance(reply, Dialog | Request):
                    step = self._read(index, episode, _unwrap(reply))
                elif episode.supervisor and self._is_for_policy(episode, reply):
                    episode.dialog = cast(Dialog, reply)
                    step = episode.supervisor.with_dialog(episode.dialog)
                else:
                    self._answer(index, reply)
                    continue
            except _Interrupted as failure:
                if self._replay(index, episode, str(failure)):
                    continue
                blank = Observation(episode.instruction, episode.fields, (), episode.size)
                step = TimeStep(blank, outcome=Outcome.CRASH, reason=str(failure))
            except BaseException:
                self._busy.discard(index)
                episode.done = True
                raise
            episode.failures, episode.done = 0, step.done
            self._ready[index] = episode.supervisor.shown(step) if episode.supervisor else step
            if step.blocked and episode.task.names_blocked_origins:
                self._hints.of_blocked(self._ready[index].blocked)

    def _replay(self, index: int, episode: _Episode, cause: str) -> bool:
        self.failures += 1
        episode.failures += 1
        again = (episode.task.repeatable or not episode.actions) and episode.failures <= _REPLAYS
        logging.warning(
            "%s, seed %d: %s. %s",
            episode.task.name,
            episode.start.seed,
            cause,
            "Replaying the episode." if again else "The episode counts as a crash.",
        )
        if again:
            start, episode.answered = episode.start._replace(replay=tuple(episode.sent)), 0
            if not episode.task.repeatable:
                episode.answers.clear()
            if episode.failures > 1:  # The fault may be a neighbour's, or harm the neighbours.
                start = start._replace(page=start.page._replace(shared=False))
            self._pool.send([(index, start)])
        return again

    def _read(self, index: int, episode: _Episode, seen: messages.Seen) -> TimeStep:
        task = episode.task
        if not episode.actions:
            setting_up = _CallbackPage(self, index, "evaluate", episode)
            problem = task.begin(setting_up, seen.page, episode.start.seed, self.settings)
            episode.size = seen.page.get("size", task.size)
            episode.instruction, episode.fields = problem.instruction, problem.fields
            is_stale = problem.changed_page
            if watching := episode.supervisor:
                watching.begin(problem)
                named = " ".join([watching.instruction, *(text for _, text in watching.fields)])
                episode.start = episode.start._replace(named=named[:_NAMING])
                self._call(index, "keep_rows", episode.start.named)
                is_stale |= bool(seen.page.get("omitted"))
            if is_stale:
                again = self._call(index, "observe")
                seen = again._replace(
                    dialogs=seen.dialogs + again.dialogs,
                    blocked=tuple(dict.fromkeys(seen.blocked + again.blocked)),
                    downloads=seen.downloads + again.downloads,
                )
        episode.downloads += map(Path, seen.downloads)
        if seen.has_denied_download:
            self._hints.of_denied_download()

        page, known = seen.page, episode.elements
        rows = orjson.loads(seen.rows or "[]")  # A row that has not changed is only its ref.
        elements = tuple([known[r] if type(r) is int else element_of(r) for r in rows])
        episode.elements = {element[0]: element for element in elements}
        error = page.get("refused", "")
        if "holds" in page and not error:
            error = supervisor.mismatch(page, episode.sent[-1])
        observation = Observation(
            episode.instruction,
            episode.fields,
            elements,
            episode.size,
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
        ignored = episode.ignored or bool(page.get("stale") or observation.error)
        steps = len(episode.actions)
        callback = _CallbackPage(self, index, "query", episode)
        ending = task.ending(callback, page, steps)
        if not (ending or task.on_phone) and callback.answer is not None:
            ending = Ending(0.0, 0.0, "finished")
        if not ending and task.step_limit and steps >= task.step_limit:
            ending = Ending(task.timeout_reward, task.timeout_reward, "timed out")
        step = TimeStep(
            observation,
            ignored=ignored,
            dialogs=seen.dialogs,
            requests=seen.requests,
            downloads=seen.downloads,
            blocked=seen.blocked,
        )
        if not ending:
            return step._replace(advice=task.advice(page, episode.fields))
        if ending.reward >= task.success_threshold - 1e-9:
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

    def _call(self, index: int, method: str, *arguments: Any) -> Any:
        self._pool.send([(index, messages.Call(method, arguments))])
        while True:
            while index not in self._replies:
                self._replies.update(self._pool.receive())
            if not isinstance(reply := self._replies.pop(index), Dialog | Request):
                return _unwrap(reply)
            self._answer(index, reply)


class _CallbackPage:
    def __init__(self, env: VectorEnv, index: int, method: str, episode: _Episode) -> None:
        self._env, self._index, self._method = env, index, method
        self.seed, self.mode = episode.start.seed, episode.start.mode
        self.instruction = episode.instruction
        self.fields, last = episode.fields, episode.actions[-1:]
        self.answer = last[0].text if last and last[0].type == ActionType.FINISH else None
        is_at_limit = len(episode.actions) >= (episode.task.step_limit or math.inf)
        self.is_final = self.answer is not None or is_at_limit
        self.downloads = tuple(episode.downloads)

    @property
    def url(self) -> str:
        return str(self.evaluate("location.href"))

    def evaluate(self, expression: str) -> Any:
        return self._env._call(self._index, self._method, expression)

    def goto(self, url: str) -> None:
        if not url.startswith(("http://", "https://")):
            raise UserError(f"goto takes an http:// or https:// address, not {url!r}.")
        self._env._call(self._index, "goto", url)


def _unwrap(reply: Any) -> Any:
    if isinstance(reply, messages.Refused):
        raise UserError(reply.message)
    if isinstance(reply, messages.Failed):
        raise _Interrupted(reply.cause)
    return reply
