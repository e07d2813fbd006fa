"""The loop around any learner: rounds of training, validation and a checkpoint."""

from __future__ import annotations

import contextlib
import dataclasses
import time
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import tqdm

from uijax.environments import open_env
from uijax.environments.runtime import fingerprint
from uijax.environments.tasks import AnyTask
from uijax.stopping import StopSignals
from uijax.training import checkpoints, hosts, online, shipped, workdir
from uijax.training.config import NO_LIMIT, BaseConfig, RunConfig
from uijax.training.events import EventLog

_LOG_EVERY = 500  # Steps.


class Course(Protocol):
    """How a learner is trained and validated, in environments or on a dataset."""

    def train(self) -> Iterator[Mapping[str, Any]]:
        """Learns, yielding the latest metrics. It ends only if it has no more to learn."""

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        """Success by task. Empty if there is none to give, as after `stopped` comes true."""


@dataclasses.dataclass(frozen=True)
class Result:
    """How a call to train ended.

    Attributes:
        workdir: The run's folder.
        steps: Its environment steps so far.
        minutes: Its time so far.
        success: The latest validation success of each task.
        signal: The signal that stopped it, or 0.
        out_of_time: Whether `max_minutes` ended the call before any update, so nothing was learnt.
    """

    workdir: Path
    steps: int
    minutes: float
    success: Mapping[str, float]
    signal: int = 0
    out_of_time: bool = False


def run(
    agent: str, make_trainer: Any, config: RunConfig, tasks: Sequence[AnyTask], folder: Path
) -> Result:
    """Trains an acting agent in `folder`, from its last checkpoint if it has one.

    `make_trainer(config, tasks, info, folder)` gives its `online.Trainer`.
    """
    began = time.monotonic()
    advice = f"The last checkpoint resumes on any number of hosts: uijax train --workdir={folder}"
    with hosts.watched(advice), open_env(config.num_envs, **config.env_settings) as env:

        def start(info: checkpoints.Info) -> tuple[online.Learner, Course]:
            browser = fingerprint.fingerprint(env)
            if info.browser:
                fingerprint.warn_on_mismatch(info.browser, browser, str(folder))
            info.browser = browser
            trainer = make_trainer(config, tasks, info, folder)
            return trainer, online.Course(trainer, env, config, tasks)

        return _run(agent, config, folder, start, began)


def run_on_data(agent: str, make_trainer: Any, config: BaseConfig, folder: Path) -> Result:
    """Like `run`, with no browser. `make_trainer(config, info)` gives a learner and `Course`."""
    return _run(
        agent, config, folder, lambda info: (make_trainer(config, info),) * 2, time.monotonic()
    )


def _run(
    agent: str,
    config: BaseConfig,
    folder: Path,
    start: Callable[[checkpoints.Info], tuple[online.Learner, Course]],
    began: float,
) -> Result:
    writes = hosts.index() == 0
    with contextlib.ExitStack() as stack:
        with hosts.first_host_first():
            if writes:
                stack.enter_context(workdir.claim(folder, agent, config))
            else:
                workdir.check_shared(folder, agent, config)
        latest = next(reversed(checkpoints.saved(folder).values()), None)
        info = checkpoints.read_info(latest) if latest else checkpoints.Info(agent, {}, {})
        info.config = dataclasses.asdict(config)
        trainer, course = start(info)
        if latest:
            trainer.restore(
                checkpoints.restore(latest / "params", trainer.params),
                checkpoints.restore(latest / "learner", trainer.learner),
            )
            if writes:
                tqdm.tqdm.write(f"Resuming {folder} from step {info.steps:,}.")
        elif config.initial:
            source, run_info = checkpoints.choose(shipped.locate(config.initial))
            trainer.start_from(checkpoints.restore(source / "params", trainer.params))
            info.earlier = run_info.cost()
        info.hosts = hosts.count()
        signals = stack.enter_context(StopSignals())
        total = max(config.total_steps, info.steps) if config.total_steps < NO_LIMIT else None
        shown = {"unit": "step", "mininterval": 1, "dynamic_ncols": True, "disable": not writes}
        bar = stack.enter_context(tqdm.tqdm(total=total, initial=info.steps, **shown))
        log = stack.enter_context(EventLog(folder / "events", info.steps)) if writes else None
        updates = info.updates
        loop = _Loop(config, folder, trainer, course, info, signals, log, bar, began)
        loop.run()
    if out_of_time := loop.is_late and info.updates == updates:
        warnings.warn(
            f"max_minutes={config.max_minutes:g} ran out before the first update, so nothing was "
            f"learnt. Starting up and validating count too, and the call took "
            f"{(time.monotonic() - began) / 60:.1f} minutes. Give it more.",
            stacklevel=4,
        )
    success = info.history[-1]["success"] if info.history else {}
    return Result(folder, info.steps, info.seconds / 60, success, signals.received, out_of_time)


@dataclasses.dataclass
class _Loop:
    """All hosts take the same turns in it. Only host 0 has `events`, and saves."""

    config: BaseConfig
    folder: Path
    trainer: online.Learner
    course: Course
    info: checkpoints.Info
    signals: StopSignals
    events: EventLog | None
    bar: tqdm.tqdm
    began: float
    is_late: bool = False  # Whether the time ran out with steps still to take.

    def __post_init__(self) -> None:
        self._earlier_seconds = self.info.seconds

    def run(self) -> None:
        if not self.info.history:
            self._validate_and_save()
        while not (self._must_stop() or self._is_solved()):
            before = self.info.steps
            self._train_round()
            if self.info.steps == before:
                return
            self._validate_and_save()

    def _must_stop(self) -> bool:
        late = 0 < self.config.max_minutes <= (time.monotonic() - self.began) / 60
        signals, lates = zip(*hosts.gather((self.signals.received, late)), strict=True)
        self.signals.received = self.signals.received or max(signals)
        is_finished = self.info.steps >= self.config.total_steps
        self.is_late = any(lates) and not (is_finished or self._is_solved())
        return any(signals) or any(lates) or is_finished

    def _is_solved(self) -> bool:
        latest = self.info.history[-1:]
        return any(0 < self.config.stop_at <= min(at["success"].values()) for at in latest)

    def _train_round(self) -> None:
        info, every = self.info, self.config.validate_every
        end, logged = (info.steps // every + 1) * every, info.steps
        metrics: Mapping[str, Any] = {}
        for metrics in self.course.train():
            self.bar.update(info.steps - self.bar.n)
            over = info.steps >= end or self._must_stop()
            if over or info.steps >= logged + _LOG_EVERY:
                logged = info.steps
                self._log(metrics)
            if over:
                return
        if info.steps > logged:
            self._log(metrics)

    def _log(self, metrics: Mapping[str, Any]) -> None:
        if (won := metrics.get("train/success")) is not None:
            self.bar.set_postfix_str(f"training success {won:.0%}", refresh=False)
        if self.events:
            self.events.add({"train/updates": self.info.updates, **metrics}, self.info.steps)

    def _validate_and_save(self) -> None:
        info = self.info
        success = self.course.validate(lambda: self.signals.received)
        info.seconds = self._earlier_seconds + time.monotonic() - self.began
        info.episodes = max(hosts.gather(info.episodes))  # Past every seed that any has played.
        if success:
            info.history.append({"steps": info.steps, "seconds": info.seconds, "success": success})
        learner = self.trainer.learner  # Some of it is gathered from all hosts.
        if not self.events:
            return
        if success:
            mean = np.mean(list(success.values()))
            scalars = {f"validation/{task}": rate for task, rate in success.items()}
            self.events.add({**scalars, "validation_mean": mean}, info.steps)
            worst = sorted(success.items(), key=lambda item: item[1])[:5]
            listed = ", ".join(f"{task} {rate:.0%}" for task, rate in worst)
            self.bar.write(
                f"step {info.steps:,}, {info.seconds:.0f} s: validation {mean:.0%} ({listed})"
            )
        keep = self.config.keep_checkpoints
        checkpoints.save(self.folder, info, self.trainer.params, learner, keep)
        self.events.flush()
