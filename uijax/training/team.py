"""A learner's actors, wherever they run.

An actor in another process plays with the weights of its latest orders, and may be at most two
reports ahead of the learner. So it never waits while the learner keeps up, and when the learner
does not, the weights' lag stays bounded. A lost actor's successor plays its episodes again.
"""

from __future__ import annotations

import collections
import dataclasses
import functools
import gc
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from typing import Any, Generic, NamedTuple, TypeVar

import jax
import numpy as np
from absl import logging

from uijax.environments import Env, Reset
from uijax.environments.remote.calls import Lost, Machines, Remote
from uijax.environments.remote.local import ThisMachine
from uijax.errors import UserError
from uijax.training import compile_cache, compiling, devices
from uijax.training.acting import Actor, Player, Report
from uijax.training.info import Info
from uijax.training.placement import Placement
from uijax.training.trainer import RunContext

T = TypeVar("T")
MakeActor = Callable[[RunContext[Any]], Actor[Any, T]]

REPORTS_AHEAD = 2
_STEPS_OF_EACH_ENV = 2  # In one report.
_MIN_REPORT_STEPS = 16
_MAX_LOSSES = 5  # Of one actor in a row, with no report between them.


class News(NamedTuple):
    """What a learner has for its actors. `weights` are sent only if they are another object."""

    weights: Any
    notes: Any = None


class _Order(NamedTuple):
    """A call that an actor is working on."""

    member: _Member
    report: futures.Future[Report[Any]]
    updates: int  # The learner's, when it gave out the weights.


@dataclasses.dataclass(eq=False)
class _Member:
    """What the learner knows of an actor. It outlives the actor's process."""

    index: int
    num_envs: int
    episodes: int
    unfinished: Sequence[Reset] = ()
    remote: Remote | None = None
    weights: Any = None  # The latest that it was sent.
    losses: int = 0


class Team(Generic[T]):
    """The actors of one host. They start when they are first needed.

    Args:
        run: The run.
        make_actor: Makes one actor. It may be pickled, so it must not refer to the trainer.

    Attributes:
        metrics: Scalars of the actors in other processes, for the trainer to log.
    """

    def __init__(self, run: RunContext[Any], make_actor: MakeActor[T]) -> None:
        self._run, self._make_actor = run, make_actor
        self._machines: Machines = run._envs.cluster or ThisMachine()
        self._members: list[_Member] = []
        self._orders: list[_Order] = []  # Oldest first.
        self._source: Any = None  # The weights that `_shared` stands for.
        self._shared: Any = None
        self.metrics: collections.Counter[str] = collections.Counter()
        run._placement.exits.callback(self._close)

    @functools.cached_property
    def _own_actor(self) -> Actor[Any, T]:
        return self._make_actor(self._run)

    def play(self, env: Env, news: Callable[[], News]) -> Iterator[Report[T]]:
        """Endless reports of the actors' own schedules. `news` is asked between reports.

        `env` is used only if there are no other processes.
        """
        if not self._run._placement.actors:
            player = Player(self._own_actor, env)
            while True:
                player.actor.update(*news())
                yield player.play(min_steps=0)
        while True:
            # With many actors, copying the weights for each report would take the learner's time.
            latest, updates = self._shareable(news()), self._run.updates
            for _ in self._started():
                self._give_orders(latest, updates)
                if report := self._take_report():
                    yield report

    def play_out(self, env: Env, news: News, resets: Sequence[Reset]) -> list[Report[T]]:
        """Shares out these episodes, and waits until each has been played to its end."""
        if not self._run._placement.actors:
            self._own_actor.update(*news)
            return [Player(self._own_actor, env).play_out(resets)]
        members, latest, reports = self._started(), self._shareable(news), []
        shares = {member: resets[member.index :: len(members)] for member in members}
        while shares:
            calls = {m: self._call(m, "play_out", latest, share) for m, share in shares.items()}
            for member, call in calls.items():
                if report := self._report_of(member, call):
                    reports.append(report)
                    del shares[member]
        return reports

    def _started(self) -> list[_Member]:
        count, num_envs = self._run._placement.actors, self._run.config.num_envs
        self._members = self._members or [
            _Member(i, len(range(i, num_envs, count)), self._run.episodes) for i in range(count)
        ]
        return self._members

    def _shareable(self, news: News) -> News:
        if news.weights is not self._source:
            self._source = news.weights
            # A copy, as the next update may reuse their memory before they have been sent.
            self._shared = self._machines.share(jax.tree.map(np.array, news.weights))
        return news._replace(weights=self._shared)

    def _give_orders(self, news: News, updates: int) -> None:
        given = collections.Counter(order.member for order in self._orders)
        for ahead in range(REPORTS_AHEAD):
            for member in (each for each in self._members if given[each] <= ahead):
                steps = max(_STEPS_OF_EACH_ENV * member.num_envs, _MIN_REPORT_STEPS)
                self._orders.append(
                    _Order(member, self._call(member, "play", news, steps), updates)
                )

    def _take_report(self) -> Report[T] | None:
        """The next report, or None if its actor was lost.

        On one machine the actors take turns, so that a run repeats. A cluster waits for no node.
        """
        order = self._orders[0]
        if self._run._envs.cluster:
            oldest: dict[_Member, _Order] = {}
            for each in self._orders:
                oldest.setdefault(each.member, each)
            futures.wait([each.report for each in oldest.values()], None, futures.FIRST_COMPLETED)
            order = next(each for each in oldest.values() if each.report.done())
        self._orders.remove(order)
        self.metrics["actors/lag_in_updates"] = self._run.updates - order.updates
        return self._report_of(order.member, order.report)

    def _call(self, member: _Member, method: str, news: News, work: Any) -> futures.Future[Any]:
        if not member.remote:
            make = functools.partial(
                _Apart, self._make_actor, self._run_of(member), member.unfinished
            )
            member.remote = self._machines.start(make, {"JAX_PLATFORMS": "cpu"})
            member.weights = None
        weights = None if news.weights is member.weights else news.weights
        member.weights = news.weights
        return member.remote.call(method, weights, news.notes, self._run.steps, work)

    def _report_of(self, member: _Member, call: futures.Future[Any]) -> Report[T] | None:
        try:
            report: Report[T] = call.result()
        except Lost as lost:
            self._give_up_on(member, lost)
            return None
        member.episodes, member.unfinished, member.losses = report.episodes, report.unfinished, 0
        self._run.take_episodes(max(report.episodes - self._run.episodes, 0))
        self.metrics["actors/browser_failures"] += report.failures
        return report

    def _give_up_on(self, member: _Member, lost: Lost) -> None:
        member.losses += 1
        if member.losses > _MAX_LOSSES:
            raise UserError(f"Actor {member.index} is lost each time that it starts: {lost}.")
        logging.warning("Actor %d was lost: %s. Another plays its episodes.", member.index, lost)
        self.metrics["actors/lost"] += 1
        self._orders = [order for order in self._orders if order.member is not member]
        assert member.remote
        member.remote.close()
        member.remote = None

    def _run_of(self, member: _Member) -> RunContext[Any]:
        """The run as an actor sees it. The actors of all hosts take the seeds in turn."""
        run, count = self._run, len(self._members)
        return dataclasses.replace(
            run,
            config=run.config.override({"num_envs": member.num_envs}),
            host=run.host * count + member.index,
            hosts=run.hosts * count,
            _info=Info("", {}, {}, episodes=member.episodes),
            _envs=dataclasses.replace(run._envs, cluster=None),
            _placement=Placement(),
        )

    def _close(self) -> None:
        for member in self._members:
            if member.remote:
                member.remote.close()


class _Apart:
    """An actor in a process of its own, on the CPU, with its own environments."""

    def __init__(
        self, make_actor: MakeActor[Any], run: RunContext[Any], unfinished: Sequence[Reset]
    ) -> None:
        compiling.keep_loops_rolled()
        compile_cache.enable()
        config = run.config.override(devices.portable(dataclasses.asdict(run.config)))
        self._run = dataclasses.replace(run, config=config)
        # The environments end with the process.
        env = run.open_env(config.num_envs, **config.env_settings).__enter__()
        self._player = Player(make_actor(self._run), env, unfinished)
        self._weights: Any = None
        gc.freeze()  # What was imported stays, and need not be scanned over and over.

    def play(self, weights: Any, notes: Any, steps: int, min_steps: int) -> Report[Any]:
        self._update(weights, notes, steps)
        return self._player.play(min_steps)

    def play_out(self, weights: Any, notes: Any, steps: int, resets: list[Reset]) -> Report[Any]:
        self._update(weights, notes, steps)
        return self._player.play_out(resets)

    def _update(self, weights: Any, notes: Any, steps: int) -> None:
        if weights is not None:
            self._weights = jax.device_put(weights)
        self._run._info.steps = steps
        self._player.actor.update(self._weights, notes)
