"""A run of any agent: it starts or resumes, trains in rounds, and validates before each save."""

from __future__ import annotations

import contextlib
import dataclasses
import time
import warnings
from collections.abc import Iterator, Mapping, Sequence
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
    growth,
    hosts,
    mesh,
    online,
    placement,
    resuming,
    shipped,
    workdir,
)
from uijax.training import info as infos
from uijax.training.agent import Agent
from uijax.training.config import NO_LIMIT, BaseConfig, RunConfig
from uijax.training.events import EventLog
from uijax.training.info import Info
from uijax.training.rounds import Rounds
from uijax.training.state import ParamsT, TrainState
from uijax.training.trainer import (
    BaseTrainer,
    ConfigT,
    DatasetTrainer,
    Measuring,
    Progress,
    RunContext,
    Trainer,
)

_LOG_EVERY = 500  # Steps.
_TASKS_SHOWN = 5  # The line about a validation names this many of the weakest tasks.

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
    actors: int | None = None,
) -> Result:
    """Trains an agent in `folder`, from its last checkpoint if it has one.

    `lineage` is what the checkpoints of a new run say went into them. `actors` is the number of
    processes that act, or None for the usual.
    """
    compile_cache.enable()
    began = time.monotonic()
    advice = f"The last checkpoint resumes on any number of hosts: uijax train --workdir={folder}"
    with contextlib.ExitStack() as stack:
        stack.enter_context(hosts.watched(advice))
        env = None
        if isinstance(config, RunConfig) and config._acts:
            env = stack.enter_context(envs.open(config.num_envs, **config.env_settings))
        with hosts.first_host_first():
            if hosts.index() == 0:
                stack.enter_context(workdir.claim(folder, agent.name, config))
            else:
                workdir.check_shared(folder, agent.name, config)

        latest = infos.latest(folder)
        info = infos.read_info(latest) if latest else Info(agent.name, {}, {}, lineage=[*lineage])
        info.config = dataclasses.asdict(config)
        info.env = envs.name
        if isinstance(env, VectorEnv) and not (envs.own or envs.cluster):
            stack.enter_context(pool.head_start(env.num_envs))
        context = RunContext(
            config,
            tasks,
            folder,
            info,
            agent.make_policy,
            envs,
            host=hosts.index(),
            hosts=hosts.count(),
            is_fresh=not (latest or config.initial),
        )
        params = _first_params(agent, context, latest)
        if actors is None and isinstance(config, RunConfig) and config._acts:
            weights = sum(np.size(leaf) for leaf in jax.tree.leaves(params))
            actors = placement.usual_actors(config, tasks, envs, weights)
        context = dataclasses.replace(context, _placement=placement.Placement(actors or 0))
        stack.enter_context(context._placement.exits)
        trainer = agent.make_trainer(context, params)
        training = _training(agent.name, trainer, env)
        trainer.state = jax.device_put(trainer.state, mesh.replicated())
        if latest:
            resuming.restore(trainer, latest, info)
            if hosts.index() == 0:
                tqdm.tqdm.write(f"Resuming {folder} from step {info.steps:,}.")
        if env:
            browser = fingerprint.fingerprint(env)
            fingerprint.warn_on_mismatch(info.browser, browser, str(folder))
            info.browser = browser
        info.hosts = hosts.count()

        signals = stack.enter_context(StopSignals())
        bar = stack.enter_context(_progress_bar(config, info))
        events = None
        if hosts.index() == 0:
            events = stack.enter_context(EventLog(folder / "events", info.steps))
        before = dataclasses.replace(info)
        rounds = _ValidatedRounds(trainer, training, info, signals, began, events, bar)
        rounds.run()
        if info.steps > before.steps:
            trainer.suspend()

    out_of_time = rounds.is_late and info.updates == before.updates
    if out_of_time:
        warnings.warn(
            f"max_minutes={config.max_minutes:g} ran out before the first update, so nothing was "
            f"learnt. Starting up and validating count too, and the call took "
            f"{rounds.seconds / 60:.1f} minutes. Give it more.",
            stacklevel=3,
        )
    success = info.history[-1]["success"] if info.history else {}
    return Result(folder, info.steps, info.seconds / 60, success, signals.received, out_of_time)


def _progress_bar(config: BaseConfig, info: Info) -> tqdm.tqdm:
    return tqdm.tqdm(
        total=max(config.total_steps, info.steps) if config.total_steps < NO_LIMIT else None,
        initial=info.steps,
        unit="step",
        mininterval=1,
        dynamic_ncols=True,
        disable=hosts.index() != 0,
    )


def _first_params(
    agent: Agent[ConfigT, ParamsT], run: RunContext[ConfigT], latest: Path | None
) -> ParamsT:
    """The weights of the latest checkpoint, or else of `initial`, or else random ones."""
    params: ParamsT
    if run.is_fresh:
        params = jax.device_put(agent.initial_params(run.config), mesh.replicated())
        return params
    stored = run.config
    if not latest:
        latest, source = infos.choose(shipped.locate(run.config.initial))
        run.add_cost(source.cost())
        had = {name: source.config.get(name, False) for name in stored._additions}
        stored = stored.override({k: v for k, v in had.items() if v < getattr(stored, k)})
    like = jax.eval_shape(lambda: agent.initial_params(stored))
    params = checkpoints.restore(latest / "params", like)
    if stored != run.config:
        params = growth.grown(params, agent.initial_params(run.config))
    return jax.device_put(params, mesh.replicated())


def _training(name: str, trainer: object, env: Env | None) -> Training:
    if not isinstance(getattr(trainer, "state", None), TrainState) or not hasattr(trainer, "run"):
        raise UserError(f"{name}'s trainer must call super().__init__(run, a TrainState).")
    if env and isinstance(trainer, Trainer):
        return online.TrainingInEnvs(trainer, env)
    if not env and isinstance(trainer, DatasetTrainer):
        return trainer
    raise UserError(f"{name}'s trainer must be a subclass of uijax.agents.Trainer.")


class _ValidatedRounds(Rounds):
    """Rounds of `validate_every` steps. Only host 0 has `events`, and only it saves."""

    def __init__(
        self,
        trainer: BaseTrainer[Any, Any],
        training: Training,
        info: Info,
        signals: StopSignals,
        began: float,
        events: EventLog | None,
        bar: tqdm.tqdm,
    ) -> None:
        self._config: BaseConfig = trainer.run.config
        super().__init__(info, signals, self._config.max_minutes, began)
        self._trainer = trainer
        self._training = training
        self._events = events
        self._bar = bar
        self._metrics: Mapping[str, Any] = {}
        self._logged_at = info.steps
        self._saved_at = info.steps

    def run(self) -> None:
        if not self.info.history:
            self._validate_and_save()
        super().run()

    def train(self) -> Iterator[Progress]:
        return self._training.train()

    def is_round_over(self) -> bool:
        every = self._config.validate_every
        return self.info.steps // every > self._saved_at // every

    def is_finished(self) -> bool:
        if self.info.steps >= self._config.total_steps:
            return True
        if not (self._config.stop_at and self.info.history):
            return False
        return bool(min(self.info.history[-1]["success"].values()) >= self._config.stop_at)

    def show(self, progress: Progress) -> None:
        self._metrics = progress.metrics
        self._bar.update(self.info.steps - self._bar.n)
        if self.info.steps >= self._logged_at + _LOG_EVERY:
            self._log()

    def checkpoint(self) -> None:
        if self.info.steps > self._logged_at:
            self._log()
        if self.info.steps > self._saved_at:
            self._validate_and_save()

    def _log(self) -> None:
        self._logged_at = self.info.steps
        if (success := self._metrics.get("train/success")) is not None:
            self._bar.set_postfix_str(f"training success {success:.0%}", refresh=False)
        if self._events:
            self._events.add({"train/updates": self.info.updates, **self._metrics}, self.info.steps)

    def _validate_and_save(self) -> None:
        info, trainer = self.info, self._trainer
        success = self._training.validate(lambda: self.signals.received)
        measures = trainer.measures() if success and isinstance(trainer, Measuring) else {}
        self.record_time()
        info.episodes = max(hosts.gather(info.episodes))  # Past every seed that any has played.
        if success:
            entry = {"steps": info.steps, "seconds": info.seconds, "success": success}
            if measures:
                entry["measures"] = measures
            info.history.append(entry)
        learner = resuming.learner_tree(trainer)  # Every host takes part in this.
        self._saved_at = info.steps
        if not self._events:
            return
        if success:
            self._report_validation(self._events, success, measures)
        keep = self._config.keep_checkpoints
        checkpoints.save(trainer.run.workdir, info, trainer.state.params, learner, keep)
        self._events.flush()

    def _report_validation(
        self, events: EventLog, success: Mapping[str, float], measures: Mapping[str, float]
    ) -> None:
        info = self.info
        mean = np.mean(list(success.values()))
        by_task = {f"validation/{task}": rate for task, rate in success.items()}
        events.add({**by_task, **measures, "validation_mean": mean}, info.steps)
        weakest = sorted(success, key=success.__getitem__)[:_TASKS_SHOWN]
        listed = ", ".join(f"{task} {success[task]:.0%}" for task in weakest)
        self._bar.write(
            f"step {info.steps:,}, {info.seconds:.0f} s: validation {mean:.0%} ({listed})"
        )
