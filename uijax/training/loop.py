"""The loop around any learner: rounds of training, validation and a checkpoint."""

from __future__ import annotations

import contextlib
import dataclasses
import time
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np
import tqdm

from uijax.environments import Env, VectorEnv
from uijax.environments.factory import EnvSource
from uijax.environments.runtime import fingerprint, pool
from uijax.environments.tasks import AnyTask
from uijax.errors import UserError
from uijax.stopping import StopSignals
from uijax.training import (
    checkpoints,
    compile_cache,
    hosts,
    mesh,
    online,
    resuming,
    shipped,
    workdir,
)
from uijax.training import info as infos
from uijax.training.agent import Agent
from uijax.training.config import NO_LIMIT, BaseConfig, RunConfig
from uijax.training.events import EventLog
from uijax.training.info import Info
from uijax.training.state import ParamsT, TrainState
from uijax.training.trainer import (
    BaseTrainer,
    ConfigT,
    DatasetTrainer,
    Measuring,
    RunContext,
    Trainer,
)

_LOG_EVERY = 500  # Steps.

Training = online.TrainingInEnvs | DatasetTrainer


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
    agent: Agent[ConfigT, ParamsT],
    config: ConfigT,
    tasks: Sequence[AnyTask],
    folder: Path,
    envs: EnvSource,
    lineage: Sequence[infos.Stage] = (),
) -> Result:
    """Trains an agent in `folder`, from its last checkpoint if it has one.

    `lineage` is what the checkpoints of a new run say went into them.
    """
    compile_cache.enable()
    began, writes = time.monotonic(), hosts.index() == 0
    advice = f"The last checkpoint resumes on any number of hosts: uijax train --workdir={folder}"
    with contextlib.ExitStack() as stack:
        stack.enter_context(hosts.watched(advice))
        env = None
        if isinstance(config, RunConfig):
            env = stack.enter_context(envs.open(config.num_envs, **config.env_settings))
        with hosts.first_host_first():
            if writes:
                stack.enter_context(workdir.claim(folder, agent.name, config))
            else:
                workdir.check_shared(folder, agent.name, config)
        latest = infos.latest(folder)
        info = infos.read_info(latest) if latest else Info(agent.name, {}, {}, lineage=[*lineage])
        info.config, info.env = dataclasses.asdict(config), envs.name
        if isinstance(env, VectorEnv) and not envs.own:
            stack.enter_context(pool.head_start(env.num_envs))
        place = hosts.index(), hosts.count(), not (latest or config.initial)
        context = RunContext(config, tasks, folder, info, agent.make_policy, envs, *place)
        trainer = agent.make_trainer(context, _first_params(agent, context, latest))
        training = _training(agent.name, trainer, env)
        trainer.state = jax.device_put(trainer.state, mesh.replicated())
        if latest:
            resuming.restore(trainer, latest, info)
            if writes:
                tqdm.tqdm.write(f"Resuming {folder} from step {info.steps:,}.")
        if env:
            browser = fingerprint.fingerprint(env)
            fingerprint.warn_on_mismatch(info.browser, browser, str(folder))
            info.browser = browser
        info.hosts = hosts.count()
        signals = stack.enter_context(StopSignals())
        total = max(config.total_steps, info.steps) if config.total_steps < NO_LIMIT else None
        shown = {"unit": "step", "mininterval": 1, "dynamic_ncols": True, "disable": not writes}
        bar = stack.enter_context(tqdm.tqdm(total=total, initial=info.steps, **shown))
        log = stack.enter_context(EventLog(folder / "events", info.steps)) if writes else None
        steps, updates = info.steps, info.updates
        loop = _Loop(config, folder, trainer, training, info, signals, log, bar, began)
        loop.run()
        if info.steps > steps:
            trainer.suspend()
    if out_of_time := loop.is_late and info.updates == updates:
        warnings.warn(
            f"max_minutes={config.max_minutes:g} ran out before the first update, so nothing was "
            f"learnt. Starting up and validating count too, and the call took "
            f"{(time.monotonic() - began) / 60:.1f} minutes. Give it more.",
            stacklevel=3,
        )
    success = info.history[-1]["success"] if info.history else {}
    return Result(folder, info.steps, info.seconds / 60, success, signals.received, out_of_time)


def _first_params(
    agent: Agent[ConfigT, ParamsT], run: RunContext[ConfigT], latest: Path | None
) -> ParamsT:
    """The weights of the latest checkpoint, or else of `initial`, or else random ones."""
    params: ParamsT
    if run.is_fresh:
        params = jax.device_put(agent.initial_params(run.config), mesh.replicated())
        return params
    if not latest:
        latest, source = infos.choose(shipped.locate(run.config.initial))
        run.add_cost(source.cost())
    like = jax.eval_shape(lambda: agent.initial_params(run.config))
    params = checkpoints.restore(latest / "params", like)
    return params


def _training(name: str, trainer: object, env: Env | None) -> Training:
    if not isinstance(getattr(trainer, "state", None), TrainState) or not hasattr(trainer, "run"):
        raise UserError(f"{name}'s trainer must call super().__init__(run, a TrainState).")
    if env and isinstance(trainer, Trainer):
        return online.TrainingInEnvs(trainer, env)
    if not env and isinstance(trainer, DatasetTrainer):
        return trainer
    raise UserError(f"{name}'s trainer must be a subclass of uijax.agents.Trainer.")


@dataclasses.dataclass
class _Loop:
    """All hosts take the same turns in it. Only host 0 has `events`, and saves."""

    config: BaseConfig
    folder: Path
    trainer: BaseTrainer[Any, Any]
    training: Training
    info: Info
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
        for done in self.training.train():
            info.steps += int(done.steps)
            info.updates += int(done.updates)
            metrics = done.metrics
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
        info, trainer = self.info, self.trainer
        success = self.training.validate(lambda: self.signals.received)
        measures = trainer.measures() if success and isinstance(trainer, Measuring) else {}
        info.seconds = self._earlier_seconds + time.monotonic() - self.began
        info.episodes = max(hosts.gather(info.episodes))  # Past every seed that any has played.
        if success:
            entry = {"steps": info.steps, "seconds": info.seconds, "success": success}
            info.history.append(entry | {"measures": measures} if measures else entry)
        learner = resuming.learner_tree(trainer)  # Every host takes part in this.
        if not self.events:
            return
        if success:
            mean = np.mean(list(success.values()))
            scalars = {f"validation/{task}": rate for task, rate in success.items()}
            self.events.add({**scalars, **measures, "validation_mean": mean}, info.steps)
            worst = sorted(success.items(), key=lambda item: item[1])[:5]
            listed = ", ".join(f"{task} {rate:.0%}" for task, rate in worst)
            self.bar.write(
                f"step {info.steps:,}, {info.seconds:.0f} s: validation {mean:.0%} ({listed})"
            )
        keep = self.config.keep_checkpoints
        checkpoints.save(self.folder, info, trainer.state.params, learner, keep)
        self.events.flush()
