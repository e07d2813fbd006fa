"""Many browser environments behind one blocking interface."""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import functools
import operator
import weakref
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from absl import logging

from uijax.environments import branching, tasks
from uijax.environments.branching import Snapshot
from uijax.environments.browser import locate
from uijax.environments.browser.questions import Answer
from uijax.environments.interface import Reset
from uijax.environments.runtime import hints, messages, pool, supervisor
from uijax.environments.runtime.checks import MAX_TYPED as MAX_TYPED
from uijax.environments.runtime.checks import checked_action
from uijax.environments.runtime.running import RunningEpisode
from uijax.environments.runtime.settings import Settings
from uijax.environments.safety.secrets import Secrets
from uijax.environments.types import Action, Dialog, Request, TimeStep
from uijax.errors import UserError

_REPLAYS = 3  # Of one step, before its episode is given up as a crash.
_MAX_SEED = 2**53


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
        self._episodes: dict[int, RunningEpisode] = {}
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
            if isinstance(request, RunningEpisode):
                self._episodes[index] = request
                outgoing.append((index, request.start))
            else:
                outgoing.append((index, self._episodes[index].outgoing(request)))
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
        self._abandon(set(self._busy))
        self._replies.clear()

    def snapshot(self, index: int) -> Snapshot:
        """The present moment of an idle environment's episode, for `fork` to come back to."""
        episode = self._running(index)
        assert episode.latest
        return Snapshot(episode.reset, tuple(episode.history), episode.latest)

    def fork(self, source: int | Snapshot, targets: Iterable[int]) -> list[TimeStep]:
        """Gives idle environments the state of an episode, and returns the latest step of each.

        They play it again from its seed, all at once, and must come to the same observation. It is
        refused where episodes do not repeat exactly. `Episode.fork` copies a policy's memory.

        Args:
            source: An environment with a running episode, or a snapshot of one.
            targets: The environments, whose own episodes are abandoned. The source may be one.
        """
        snapshot = source if isinstance(source, Snapshot) else self.snapshot(source)
        targets = list(targets)
        others = [index for index in dict.fromkeys(targets) if index != source]
        for index in others:
            self._check_idle(index)
        try:
            steps = branching.restore(self, snapshot, others, self._evaluate_again)
        except Exception:
            self._abandon(set(others))
            raise
        return [steps.get(index, snapshot.step) for index in targets]

    def evaluate(self, index: int, expression: str) -> Any:
        """The value of a JavaScript expression in an idle environment's page."""
        if index in self._busy or index not in self._episodes:
            raise UserError(f"Environment {index} is busy or has not been reset.")
        if self._episodes[index].dialog:
            raise UserError(f"Environment {index} has an open dialog. Answer it first.")
        self._episodes[index].history.append(expression)  # It may change the page.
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

    def _check(self, index: int, request: Action | Reset) -> Action | RunningEpisode:
        if isinstance(request, Reset):
            self._check_idle(index)
            return self._new_episode(index, request)
        episode = self._running(index)
        episode.task.check_action(request)
        return checked_action(request, episode.size)

    def _check_idle(self, index: int) -> None:
        if not 0 <= index < self.num_envs or index in self._busy:
            raise UserError(f"Environment {index} does not exist or is still busy.")

    def _running(self, index: int) -> RunningEpisode:
        self._check_idle(index)
        episode = self._episodes.get(index)
        if not episode or episode.done:
            raise UserError(f"Environment {index} has no running episode. Reset it first.")
        return episode

    def _abandon(self, indices: set[int]) -> None:
        """Drops these environments' episodes, once their requests have been answered."""
        while (self._busy & indices) - self._ready.keys() - self._replies.keys():
            self._replies.update(self._pool.receive())
        self._busy -= indices
        for index in indices:
            self._episodes.pop(index, None)
            self._ready.pop(index, None)
            self._replies.pop(index, None)

    def _evaluate_again(self, index: int, expression: str) -> None:
        with contextlib.suppress(UserError):  # It may have thrown the first time too.
            self.evaluate(index, expression)

    def _new_episode(self, index: int, reset: Reset) -> RunningEpisode:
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
        reset = reset._replace(task=task, seed=seed)
        task = task.for_episode(seed, reset.mode)
        if task.resets_before_load:
            if index in self._episodes:  # The last page could still save something.
                self.release(index)
            task.reset_site(seed, reset.mode)
        return RunningEpisode(reset, task, self.settings, self._approve)

    def _answer(self, index: int, question: Dialog | Request) -> None:
        episode = self._episodes.get(index)
        self._pool.send([(index, episode.answer(question) if episode else Answer(False))])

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
                elif asking := episode.put_to_policy(reply):
                    step = asking
                else:
                    self._answer(index, reply)
                    continue
            except _Interrupted as failure:
                if self._replay(index, episode, str(failure)):
                    continue
                step = episode.crashed(str(failure))
            except BaseException:
                self._busy.discard(index)
                episode.done = True
                raise
            self._ready[index] = episode.shown(step)
            if step.blocked and episode.task.names_blocked_origins:
                self._hints.of_blocked(self._ready[index].blocked)

    def _replay(self, index: int, episode: RunningEpisode, cause: str) -> bool:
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
            self._pool.send([(index, episode.restart())])
        return again

    def _read(self, index: int, episode: RunningEpisode, seen: messages.Seen) -> TimeStep:
        call = functools.partial(self._call, index)
        if not episode.actions:
            seen = episode.set_up(seen, call)
        if seen.has_denied_download:
            self._hints.of_denied_download()
        return episode.read(seen, call)

    def _call(self, index: int, method: str, *arguments: Any) -> Any:
        self._pool.send([(index, messages.Call(method, arguments))])
        while True:
            while index not in self._replies:
                self._replies.update(self._pool.receive())
            if not isinstance(reply := self._replies.pop(index), Dialog | Request):
                return _unwrap(reply)
            self._answer(index, reply)


def _unwrap(reply: Any) -> Any:
    if isinstance(reply, messages.Refused):
        raise UserError(reply.message)
    if isinstance(reply, messages.Failed):
        raise _Interrupted(reply.cause)
    return reply
