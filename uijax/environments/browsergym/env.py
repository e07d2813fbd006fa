"""BrowserGym's environments side by side, as an `Env`."""

from __future__ import annotations

import contextlib
import functools
import itertools
import operator
import os
import weakref
from collections.abc import Collection, Mapping, Sequence
from concurrent import futures
from pathlib import Path
from typing import Any, Self

from absl import logging

from uijax.environments.browser import locate, sandbox
from uijax.environments.browsergym import child as children
from uijax.environments.browsergym.child import Child, Failure, Raised
from uijax.environments.browsergym.episode import BridgedEpisode
from uijax.environments.browsergym.tasks import PREFIX, BrowserGymTask
from uijax.environments.interface import Reset
from uijax.environments.runtime.settings import Settings
from uijax.environments.tasks import AnyTask, get_task, resolve_tasks
from uijax.environments.types import Action, Observation, Outcome, TimeStep
from uijax.errors import UserError

TIMEOUT_S = 300.0  # Setting up a task on a real server can take minutes.
_OLDEST = (0, 14, 2)  # Of BrowserGym.


def find_tasks(python: str | Path, tasks: Sequence[AnyTask]) -> tuple[list[AnyTask], str]:
    """The tasks that these names and patterns stand for, and the version of BrowserGym."""
    wanted = [_checked(task) for task in tasks]
    with contextlib.closing(Child(children.find_python(python), TIMEOUT_S)) as child:

        @functools.cache
        def ask(package: str, *request: str) -> Any:
            try:
                return child.call(*request)
            except Failure as failure:
                message = f"{python} cannot load BrowserGym: {failure}."
                if isinstance(failure, Raised) and "NotFound" in failure.kind:
                    message += f" Run `{python} -m pip install browsergym-{package}`."
                raise UserError(message) from None

        version = ask(wanted[0].benchmark, "version")
        if tuple(int(part) for part in version.split(".")[:3] if part.isdigit()) < _OLDEST:
            oldest = ".".join(map(str, _OLDEST))
            raise UserError(f"{python} has BrowserGym {version}. Install {oldest} or later.")
        found = [task.matching(ask(task.benchmark, "ids", task.benchmark)) for task in wanted]
    return resolve_tasks(itertools.chain(*found)), version


class BrowserGymEnv:
    """Environments of BrowserGym, each in a process of its own, which starts when it is needed.

    An episode whose process fails, dies or hangs ends as a crash, and the next gets a new process.

    Args:
        num_envs: How many run at once.
        python: The interpreter of a venv that has BrowserGym.
        timeout_s: The deadline of each reset and each step.
        **settings: Fields of `Settings`. Those that say how a page is observed have an effect, and
            so does `browser`.
    """

    def __init__(
        self, num_envs: int, python: str | Path, timeout_s: float = TIMEOUT_S, **settings: Any
    ) -> None:
        self.settings = Settings(timeout_s=timeout_s, **settings)
        if self.settings.oracle:
            raise UserError("BrowserGym's tasks have no oracle. Name another policy.")
        if num_envs < 1:
            raise UserError("The number of environments must be at least 1.")
        self.num_envs = num_envs
        self.failures = 0
        self._python = children.find_python(python)
        self._browser = locate.find_browser(self.settings.browser)
        sandbox.announce()
        self._children: dict[int, Child] = {}
        self._episodes: dict[int, BridgedEpisode] = {}  # Those that are running.
        self._busy: dict[int, futures.Future[TimeStep]] = {}
        self._working: set[str] = set()  # The benchmarks of which an episode has begun.
        self._threads = futures.ThreadPoolExecutor(num_envs)
        self._close = weakref.finalize(self, _close, self._children, self._threads)

    def send(self, requests: Mapping[int, Action | Reset]) -> None:
        """Hands requests to idle environments, by index, and returns at once."""
        for index, request in requests.items():
            if not 0 <= index < self.num_envs or index in self._busy:
                raise UserError(f"Environment {index} does not exist or is still busy.")
            if isinstance(request, Reset):
                self._episodes[index] = self._new_episode(index, request)
                work = self._episodes[index].begin
            elif index in self._episodes:
                work = functools.partial(self._episodes[index].step, request)
            else:
                raise UserError(f"Environment {index} has no running episode. Reset it first.")
            self._busy[index] = self._threads.submit(work)

    def receive(
        self, indices: Collection[int] | None = None, at_least: int = 1
    ) -> dict[int, TimeStep]:
        """Waits for these environments, or with None for any of the busy ones.

        A step takes far longer than a policy does, so it never waits to fill a batch.
        """
        if indices is None:
            futures.wait(self._busy.values(), return_when=futures.FIRST_COMPLETED)
            indices = [index for index, future in self._busy.items() if future.done()]
        return {index: self._result(index) for index in indices}

    def discard(self) -> None:
        """Waits for all requests under way and drops their results."""
        for index in list(self._busy):
            self._result(index)
            self._episodes.pop(index, None)

    def close(self) -> None:
        """Ends the processes and their browsers."""
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _new_episode(self, index: int, reset: Reset) -> BridgedEpisode:
        if not self._close.alive:
            raise UserError("This environment is closed. Make a new one.")
        task = _checked(get_task(reset.task))
        if index not in self._children:
            self._children[index] = Child(self._python, self.settings.timeout_s)
        pixels = self.settings.pixels if reset.pixels is None else reset.pixels
        seed = operator.index(reset.seed)
        return BridgedEpisode(
            self._children[index], task, seed, self.settings, self._browser, pixels
        )

    def _result(self, index: int) -> TimeStep:
        episode = self._episodes.pop(index)
        try:
            step = self._busy.pop(index).result()
        except Failure as failure:
            return self._crash(index, episode, failure)
        self._working.add(episode.task.benchmark)
        if episode.has_lost_child:
            self._children.pop(index).close(patience_s=0)
        if not step.done:
            self._episodes[index] = episode
        return step

    def _crash(self, index: int, episode: BridgedEpisode, failure: Failure) -> TimeStep:
        """A benchmark that fails before any of its episodes has begun is not set up rightly."""
        task, child = episode.task, self._children.pop(index)
        if isinstance(failure, Raised):
            child.close()
        else:
            child.close(patience_s=0)
        if isinstance(failure, Raised) and task.benchmark not in self._working:
            cause = self._with_advice(str(failure), task)
            raise UserError(f"BrowserGym cannot start {task.id}: {cause}") from None
        self.failures += 1
        logging.warning("%s, seed %d: %s. It counts as a crash.", task.name, episode.seed, failure)
        blank = Observation(episode.instruction, (), ())
        return TimeStep(blank, outcome=Outcome.CRASH, reason=f"BrowserGym failed: {failure}")

    def _with_advice(self, cause: str, task: BrowserGymTask) -> str:
        """The other benchmarks' own messages name the variables that they need."""
        if "BrowserType.launch" in cause:
            if "sandbox" in cause.lower() and not sandbox.why_off():
                return f"{self._browser} does not start, as {sandbox.advice(self._browser)}"
            return f"{self._browser} does not start. Set {locate.SETTING} to another. {cause}"
        if task.miniwob_name and "MINIWOB_URL" in os.environ:
            return f"{cause}. Check MINIWOB_URL, or unset it to use the pages that uijax has."
        return cause


def _checked(task: AnyTask) -> BrowserGymTask:
    if not isinstance(task, BrowserGymTask):
        raise UserError(
            f"BrowserGym cannot run the task {task.name!r}. Its own tasks start with {PREFIX}, "
            "and any others need a command of their own."
        )
    return task


def _close(running: dict[int, Child], threads: futures.ThreadPoolExecutor) -> None:
    for child in running.values():
        child.hang_up()
    threads.shutdown()
    while running:
        running.popitem()[1].close()
