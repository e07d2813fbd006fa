"""The loop around any online learner: rounds of training, validation and a checkpoint."""

from __future__ import annotations

import collections
import dataclasses
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import tensorboardX
import tqdm

from uijax.environments import Env, Episode, Outcome, Reset, fingerprint, open_env, runner, seeds
from uijax.environments.policies import Policy
from uijax.environments.tasks import AnyTask
from uijax.environments.types import UNSCORED
from uijax.training import checkpoints, shipped, workdir
from uijax.training.config import NO_LIMIT, RunConfig
from uijax.training.stopping import StopSignals

_LOG_EVERY = 500  # Environment steps.
_RECENT_EPISODES = 200


class Trainer(Protocol):
    """An agent's side of training. It keeps the counters of `info` up to date."""

    @property
    def params(self) -> Any:
        """The weights that acting needs."""

    @property
    def learner(self) -> Any:
        """The other arrays that resuming needs."""

    def start_from(self, params: Any) -> None:
        """Begins a new run with these weights."""

    def restore(self, params: Any, learner: Any) -> None:
        """Takes these arrays from a checkpoint."""

    def train(self, env: Env) -> Iterator[tuple[Sequence[Episode], Mapping[str, Any]]]:
        """Acts and learns, yielding the ended episodes and the latest metrics.

        It ends only if the agent has a budget of its own, and has spent it.
        """

    def policy(self) -> Policy | runner.Trial:
        """The policy that the present weights give in evaluation."""


@dataclasses.dataclass(frozen=True)
class Result:
    """How a call to train ended.

    Attributes:
        workdir: The run's folder.
        steps: Its environment steps so far.
        minutes: Its time so far.
        success: The latest validation success of each task.
        signal: The signal that stopped it, or 0.
    """

    workdir: Path
    steps: int
    minutes: float
    success: Mapping[str, float]
    signal: int = 0


def run(
    agent: str, make_trainer: Any, config: RunConfig, tasks: Sequence[AnyTask], folder: Path
) -> Result:
    """Trains in `folder`, from its last checkpoint if it has one.

    `make_trainer(config, tasks, info, folder)` gives the agent's `Trainer`.
    """
    began = time.monotonic()
    with (
        open_env(config.num_envs, **config.env_settings) as env,
        workdir.claim(folder, agent, config),
    ):
        browser = fingerprint.fingerprint(env)
        info = checkpoints.Info(agent, {}, browser)
        if latest := next(reversed(checkpoints.saved(folder).values()), None):
            info = checkpoints.read_info(latest)
            fingerprint.warn_on_mismatch(info.browser, browser, str(latest))
        info.config, info.browser = dataclasses.asdict(config), browser
        trainer: Trainer = make_trainer(config, tasks, info, folder)
        if latest:
            trainer.restore(
                checkpoints.restore(latest / "params", trainer.params),
                checkpoints.restore(latest / "learner", trainer.learner),
            )
            tqdm.tqdm.write(f"Resuming {folder} from step {info.steps:,}.")
        elif config.initial:
            source, run_info = checkpoints.choose(shipped.locate(config.initial))
            trainer.start_from(checkpoints.restore(source / "params", trainer.params))
            info.earlier = run_info.cost()
        with (
            StopSignals() as signals,
            tensorboardX.SummaryWriter(str(folder / "events"), purge_step=info.steps + 1) as events,
            tqdm.tqdm(
                total=max(config.total_steps, info.steps)
                if config.total_steps < NO_LIMIT
                else None,
                initial=info.steps,
                unit="step",
                mininterval=1,
                dynamic_ncols=True,
            ) as bar,
        ):
            _Loop(config, tasks, folder, env, trainer, info, signals, events, bar, began).run()
    success = info.history[-1]["success"] if info.history else {}
    return Result(folder, info.steps, info.seconds / 60, success, signals.received)


@dataclasses.dataclass
class _Loop:
    config: RunConfig
    tasks: Sequence[AnyTask]
    folder: Path
    env: Env
    trainer: Trainer
    info: checkpoints.Info
    signals: StopSignals
    events: tensorboardX.SummaryWriter
    bar: tqdm.tqdm
    began: float

    def __post_init__(self) -> None:
        self._earlier_seconds = self.info.seconds
        self._recent: collections.deque[Episode] = collections.deque(maxlen=_RECENT_EPISODES)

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
        out_of_time = 0 < self.config.max_minutes <= (time.monotonic() - self.began) / 60
        return bool(
            self.signals.received or out_of_time or self.info.steps >= self.config.total_steps
        )

    def _is_solved(self) -> bool:
        latest = self.info.history[-1:]
        return any(0 < self.config.stop_at <= min(at["success"].values()) for at in latest)

    def _train_round(self) -> None:
        info, every = self.info, self.config.validate_every
        end, logged = (info.steps // every + 1) * every, info.steps
        metrics: Mapping[str, Any] = {}
        for ended, metrics in self.trainer.train(self.env):
            self._recent.extend(episode for episode in ended if episode.outcome not in UNSCORED)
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
        scalars: dict[str, Any] = {
            "train/updates": self.info.updates,
            "browser/failures": self.env.failures,
        }
        scalars |= metrics
        if self._recent:
            won = np.mean([e.outcome == Outcome.SUCCESS for e in self._recent])
            length = np.mean([len(e.actions) for e in self._recent])
            scalars |= {"train/success": won, "train/episode_steps": length}
            self.bar.set_postfix_str(f"training success {won:.0%}", refresh=False)
        for name, value in scalars.items():
            self.events.add_scalar(name, float(value), self.info.steps)

    def _validate_and_save(self) -> None:
        info = self.info
        success = self._validate()
        info.seconds = self._earlier_seconds + time.monotonic() - self.began
        if success:
            info.history.append({"steps": info.steps, "seconds": info.seconds, "success": success})
            for task, rate in success.items():
                self.events.add_scalar(f"validation/{task}", rate, info.steps)
            mean = np.mean(list(success.values()))
            self.events.add_scalar("validation_mean", mean, info.steps)
            worst = sorted(success.items(), key=lambda item: item[1])[:5]
            listed = ", ".join(f"{task} {rate:.0%}" for task, rate in worst)
            self.bar.write(
                f"step {info.steps:,}, {info.seconds:.0f} s: validation {mean:.0%} ({listed})"
            )
        keep = self.config.keep_checkpoints
        checkpoints.save(self.folder, info, self.trainer.params, self.trainer.learner, keep)
        self.events.flush()

    def _validate(self) -> dict[str, float]:
        """Success by task on the validation seeds, where any is scored. Empty after a signal."""
        config, total = self.config, len(self.tasks)
        count = min(config.validation_tasks or total, total)
        tasks = [self.tasks[i * total // count] for i in range(count)]
        resets = [
            Reset(task, seeds.page_seed("validation", config.seed, i), oracle=False)
            for task in tasks
            for i in range(config.validation_episodes)
        ]
        wins: dict[str, list[bool]] = {task.name: [] for task in tasks}
        episodes = runner.play(self.env, self.trainer.policy(), resets)
        while not self.signals.received:
            if (episode := next(episodes, None)) is None:
                return {task: sum(won) / len(won) for task, won in wins.items() if won}
            if episode.outcome not in UNSCORED:
                wins[episode.task].append(episode.outcome == Outcome.SUCCESS)
        return {}
