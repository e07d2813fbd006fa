"""Episodes as arrays: made while they are played or from recordings, and kept on disk by round."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy

from uijax.agents.common.exploration import temperature_factor
from uijax.agents.digirl.networks import Arrays, Networks
from uijax.environments import Action, Episode, Outcome
from uijax.errors import UserError
from uijax.features.per_episode import PerEpisode
from uijax.storage import buckets, files, outputs

FORMAT_VERSION = 1


@dataclasses.dataclass
class Trajectory:
    """An episode of T steps.

    Attributes:
        states: T + 1, once it has ended.
        labels: Each action's arrays. They are empty if the actor has no such action.
        outcome: R, which is 1 or 0.
        horizon: H, the steps that it was allowed.
    """

    states: list[Arrays] = dataclasses.field(default_factory=list)
    labels: list[Arrays] = dataclasses.field(default_factory=list)
    outcome: float = 0.0
    horizon: int = 1


class Player:
    """A policy that keeps the arrays of what it saw and did.

    Each episode has its own temperature, from `least` to `spread` times that.
    """

    def __init__(self, networks: Networks, params: Any, least: float, spread: float = 1) -> None:
        self._networks, self._params = networks, params
        self._temperature = PerEpisode(lambda e: least * temperature_factor(e, spread))
        self._kept = PerEpisode(lambda _: Trajectory())

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        states = list(map(self._networks.read, episodes))
        temperatures = np.array([self._temperature[episode] for episode in episodes], np.float32)
        drawn = self._networks.sample(self._params, episodes, states, temperatures)
        for episode, state, (_, label) in zip(episodes, states, drawn, strict=True):
            self._kept[episode].states.append(state)
            self._kept[episode].labels.append(label)
        return [action for action, _ in drawn]

    def finish(self, episode: Episode, horizon: int) -> Trajectory:
        """The trajectory of an episode that it has played to the end."""
        states = [*self._kept[episode].states, self._networks.read(episode)]
        won = float(episode.outcome == Outcome.SUCCESS)
        return Trajectory(states, self._kept[episode].labels, won, horizon)


def recorded(networks: Networks, episode: Episode, horizon: int) -> Trajectory:
    """The trajectory of someone else's episode. Where the oracle advised otherwise, that counts."""
    so_far = Episode(episode.task, episode.seed)
    made = Trajectory(outcome=float(episode.outcome == Outcome.SUCCESS), horizon=horizon)
    for t, step in enumerate(episode.steps):
        so_far.steps, so_far.actions = episode.steps[: t + 1], episode.actions[:t]
        made.states.append(networks.read(so_far))
        if t < len(episode.actions):
            action = step.advice.action if step.advice else episode.actions[t]
            made.labels.append(networks.label(so_far, action) or {})
    return made


def save(file: Path, trajectories: Sequence[Trajectory]) -> None:
    """Writes one round as safetensors."""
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
            made = [
                Trajectory([{} for _ in range(steps + 1)], [{} for _ in range(steps)], *rest)
                for steps, *rest in json.loads(stored.metadata()["episodes"])
            ]
            for key in stored.keys():  # noqa: SIM118
                i, part, t, name = key.split("/")
                getattr(made[int(i)], part)[int(t)][name] = stored.get_tensor(key)
            return made
    except (OSError, safetensors.SafetensorError) as error:
        raise UserError(f"The run cannot resume without its episodes in {file}: {error}") from None
