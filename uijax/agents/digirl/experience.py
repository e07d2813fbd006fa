"""Episodes as arrays: made while they are played or from recordings, and kept on disk by round."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import safetensors.numpy

from uijax import agents
from uijax.agents.common.exploration import temperature_factor
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Trajectory
from uijax.agents.digirl.networks import Networks
from uijax.agents.digirl.networks import make as make_networks
from uijax.environments import Action, AnyTask, Episode, Outcome
from uijax.environments.types import UNSCORED
from uijax.errors import UserError
from uijax.features.per_episode import PerEpisode
from uijax.storage import buckets, files, outputs
from uijax.training import hosts
from uijax.training.acting import Actor

FORMAT_VERSION = 1
_DEFAULT_HORIZON = 20  # For a task that has no step limit.


class Played(NamedTuple):
    """An episode that an actor has played. It has no trajectory if it has no result."""

    seed: int
    trajectory: Trajectory | None


class Sampling(NamedTuple):
    """Each episode has its own temperature, from `temperature` to `spread` times that.

    The paper has no spread.
    """

    temperature: float
    spread: float = 1


class TrainingActor(Actor[Config, Played]):
    """Keeps the arrays of what it saw and did. It may be given the learner's own `networks`."""

    def __init__(self, run: agents.RunContext[Config], networks: Networks | None = None) -> None:
        super().__init__(run)
        if networks is None:
            networks = make_networks(run.config)
            networks.critics()  # So that it also reads what they need.
        self._networks = networks
        self._trajectories = PerEpisode(lambda _: Trajectory())

    def update(self, weights: Any, notes: Sampling) -> None:
        self._params, self._sampling = weights, notes

    def act(self, episodes: Sequence[Episode], /) -> list[Action]:
        states = [self._networks.read(episode) for episode in episodes]
        least, spread = self._sampling
        temperatures = np.array(
            [least * temperature_factor(e, spread) for e in episodes], np.float32
        )
        drawn = self._networks.sample(self._params, episodes, states, temperatures)
        for episode, state, (_, label) in zip(episodes, states, drawn, strict=True):
            self._trajectories[episode].states.append(state)
            self._trajectories[episode].labels.append(label)
        return [action for action, _ in drawn]

    def experience(self, episode: Episode) -> Played:
        if not has_result(episode):
            return Played(episode.seed, None)
        so_far = self._trajectories[episode]
        trajectory = Trajectory(
            states=[*so_far.states, self._networks.read(episode)],
            labels=so_far.labels,
            outcome=float(episode.outcome == Outcome.SUCCESS),
            horizon=horizon_of(episode, self.run.tasks),
        )
        return Played(episode.seed, trajectory)


def has_result(episode: Episode) -> bool:
    """Whether it has an action and was scored."""
    return episode.outcome not in UNSCORED and bool(episode.actions)


def horizon_of(episode: Episode, tasks: Sequence[AnyTask]) -> int:
    """The step limit of the episode's task, if that is among these and has one."""
    limits = (getattr(task, "step_limit", 0) for task in tasks if task.name == episode.task)
    return next(limits, 0) or _DEFAULT_HORIZON


def recorded(networks: Networks, episode: Episode, horizon: int) -> Trajectory:
    """The trajectory of someone else's episode. Where the oracle advised otherwise, that counts."""
    trajectory = Trajectory(outcome=float(episode.outcome == Outcome.SUCCESS), horizon=horizon)
    so_far = Episode(episode.task, episode.seed)  # One object, as networks keep state for each.
    for t, step in enumerate(episode.steps):
        so_far.steps = episode.steps[: t + 1]
        so_far.actions = episode.actions[:t]
        trajectory.states.append(networks.read(so_far))
        if t < len(episode.actions):
            action = step.advice.action if step.advice else episode.actions[t]
            trajectory.labels.append(networks.label(so_far, action) or {})
    return trajectory


class Rounds:
    """All episodes of a run, in memory and in one file for each round.

    Each host plays a share of a round. The filters rank all episodes, so the hosts exchange their
    shares through the folder, and each keeps the whole round.

    Attributes:
        episodes: Those of all rounds, in order.
        count: The number of rounds.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.episodes: list[Trajectory] = []
        self.count = 0

    def add(self, own: Sequence[Trajectory]) -> Sequence[Trajectory]:
        """Stores a round, given this host's share of it, and gives the whole round."""
        file = self._file(self.count)
        whole = own if hosts.count() == 1 else _exchange(own, file)
        if hosts.index() == 0:
            save(file, whole)
        self.episodes += whole
        self.count += 1
        return whole

    def restore(self, count: int) -> None:
        """Reads back the first `count` rounds."""
        self.episodes = [episode for i in range(count) for episode in load(self._file(i))]
        self.count = count

    def _file(self, number: int) -> Path:
        return self._folder / f"{number:06}.safetensors"


def _exchange(own: Sequence[Trajectory], file: Path) -> list[Trajectory]:
    """Every host's share of a round, through temporary files beside the round's."""
    shares = [file.with_suffix(f".host-{host}") for host in range(hosts.count())]
    save(shares[hosts.index()], own)
    hosts.gather(None)  # Waits until every host has written.
    whole = [episode for share in shares for episode in load(share)]
    hosts.gather(None)  # Waits until every host has read.
    shares[hosts.index()].unlink()
    return whole


def save(file: Path, trajectories: Sequence[Trajectory]) -> None:
    """Writes one round as safetensors, with keys such as `EPISODE/states/STEP/NAME`."""
    arrays = {
        f"{i}/{part}/{t}/{name}": np.asarray(array, order="C")
        for i, trajectory in enumerate(trajectories)
        for part in ("states", "labels")
        for t, step in enumerate(getattr(trajectory, part))
        for name, array in step.items()
    }
    facts = [(len(each.labels), each.outcome, each.horizon) for each in trajectories]
    about = {"format_version": str(FORMAT_VERSION), "episodes": json.dumps(facts)}
    outputs.Output(file, outputs.ROUND).write_bytes(safetensors.numpy.save(arrays, about))


def load(file: Path) -> list[Trajectory]:
    """Reads one round."""
    try:
        with buckets.staged(file) as local, safetensors.safe_open(local, "numpy") as stored:
            files.check_version(file, int(stored.metadata()["format_version"]), FORMAT_VERSION)
            trajectories = [
                Trajectory(
                    states=[{} for _ in range(steps + 1)],
                    labels=[{} for _ in range(steps)],
                    outcome=outcome,
                    horizon=horizon,
                )
                for steps, outcome, horizon in json.loads(stored.metadata()["episodes"])
            ]
            for key in stored.keys():  # noqa: SIM118
                i, part, t, name = key.split("/")
                getattr(trajectories[int(i)], part)[int(t)][name] = stored.get_tensor(key)
            return trajectories
    except (OSError, safetensors.SafetensorError) as error:
        raise UserError(f"The run cannot resume without its episodes in {file}: {error}") from None
