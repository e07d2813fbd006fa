"""The unrolls that CC-Net clones: from a user's dataset, or from the oracle."""

from __future__ import annotations

import collections
import math
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, cast

import jax
import numpy as np

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import Config
from uijax.data import collection, datasets, loading
from uijax.environments import Action, Episode, seeds
from uijax.environments.ccnet_actions import by_keys
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy, through_ccnet, with_mistakes
from uijax.networks import ccnet
from uijax.storage import buckets
from uijax.training import hosts
from uijax.training.trainer import RunContext

_LENGTH_SAMPLE = 10  # The episodes of each task from which its mean length is judged.


class Demonstrations(ccnet.Inputs):
    """Unrolls to clone, each of `unroll_length` steps."""

    memory: np.ndarray  # [B, lstm_layers, 2, width], before the first step.
    valid: np.ndarray  # [B, T], which is false where the agent cannot express the action.


class Sampler(Protocol):
    """Draws the batches to clone. A row goes on in a later batch, with its LSTM state."""

    def draw(self, update: int) -> Demonstrations:
        """This host's rows of the batch for the update of this number. `record` must follow."""

    def record(self, log_prob: Any, memory: Any) -> None:
        """Takes the labels' log-probabilities [B, T] in the last batch, and the memory after it."""

    def snapshot(self) -> dict[str, Any]:
        """Its entries of the trainer's snapshot."""

    def resume(self, snapshot: Mapping[str, Any]) -> None:
        """Goes on from the trainer's snapshot."""


class UniformSampler:
    """The paper's `Sampler`, which draws every episode equally often."""

    def __init__(self, run: RunContext[Config]) -> None:
        self._run = run
        self._unrolls = iter(unrolls(run))
        self._memory = acting.blank_memory(run.config, run.config.batch_size)  # Of all hosts' rows.

    def draw(self, update: int) -> Demonstrations:
        memory = hosts.part(np.asarray(self._memory))
        return cast(Demonstrations, next(self._unrolls) | {"memory": memory})

    def record(self, log_prob: Any, memory: Any) -> None:
        self._memory = memory

    def snapshot(self) -> dict[str, Any]:
        of_each_host = hosts.gather(self._unrolls.get_state())
        positions = {
            name: [np.int32(of_row) for state in of_each_host for of_row in state[name]]
            for name in ("episodes", "steps")
        }
        return {"memory": self._memory, "loader": positions}

    def resume(self, snapshot: Mapping[str, Any]) -> None:
        run = self._run
        positions = jax.tree.map(int, snapshot["loader"])
        if run.previous_hosts == run.hosts:
            self._memory = snapshot["memory"]
            self._unrolls.set_state({name: hosts.part(rows) for name, rows in positions.items()})
            return
        # The episodes are dealt to the hosts anew, so each row starts a new one. The position in
        # the stream is scaled, so that as much of the data counts as read.
        first = (1 + max(positions["episodes"])) * run.previous_hosts // run.hosts
        rows = hosts.share(run.config.batch_size)
        self._unrolls.set_state({"episodes": range(first, first + rows), "steps": [0] * rows})


def unrolls(run: RunContext[Config], split: str = "train") -> Any:
    """This host's rows [rows, unroll_length, ...] of the run's tasks, with resumable iterators.

    Each row goes on in the next batch, so the LSTM's state can be carried over. `data_fraction`
    leaves the validation split whole.
    """
    config = run.config
    with hosts.first_host_first():  # The others find the cache made.
        return loading.load(
            batch_size=config.unroll_length,
            rows=hosts.share(config.batch_size),
            seed=config.seed,
            host=hosts.index(),
            num_hosts=hosts.count(),
            **_loader_arguments(run, split),
        )


def episodes(run: RunContext[Config]) -> Any:
    """The arrays of each episode that the run clones."""
    return loading.featurized(**_loader_arguments(run, "train"))


def _loader_arguments(run: RunContext[Config], split: str) -> dict[str, Any]:
    config = run.config
    return {
        "folder": config.demonstrations or run.workdir / "demonstrations",
        "split": split,
        "preparation": loading.Preparation(
            max_cut=config.max_cut if config.demonstrations else 0,
            fraction=config.data_fraction if split == "train" else 1.0,
            tasks=tuple(task.name for task in run.tasks),
        ),
        "featurizer": acting.make_featurizer(config),
        "cache": None if buckets.is_remote(run.workdir) else run.workdir / "cache",
    }


# The oracle's dataset.


def collect_if_missing(run: RunContext[Config]) -> None:
    """Unless the run was given a dataset, host 0 makes the oracle's, as far as it is missing."""
    if run.config.demonstrations or hosts.index() != 0:
        return
    with buckets.staged(run.workdir / "demonstrations") as folder:
        _collect_dataset(run, folder)


def _collect_dataset(run: RunContext[Config], folder: Path) -> None:
    config = run.config
    share_with_frames = config.oracle_frames if config.pixels else 0.0
    counts = {task.name: float(config.oracle_episodes) for task in run.tasks}
    if config.oracle_steps and config.oracle_episodes > _LENGTH_SAMPLE:
        sample = dict.fromkeys(counts, _LENGTH_SAMPLE)
        _collect_up_to(run, folder, sample, pixels=share_with_frames == 1)
        for task, length in _mean_lengths(folder, config.seed).items():
            counts[task] = min(config.oracle_steps / length, config.oracle_episodes)

    # A task's first episodes have no frames, and the rest have.
    if share_with_frames < 1:
        without_frames = {task: count * (1 - share_with_frames) for task, count in counts.items()}
        _collect_up_to(run, folder, without_frames, pixels=False)
    if share_with_frames > 0:
        _collect_up_to(run, folder, counts, pixels=True)


def _collect_up_to(
    run: RunContext[Config], folder: Path, counts: Mapping[str, float], *, pixels: bool
) -> None:
    """Plays the episodes that the dataset lacks, until it has `counts` of each task."""
    config = run.config
    oracle: Policy = OraclePolicy() if config.task_fields else _typing_by_keys
    policy = through_ccnet(with_mistakes(oracle, config.oracle_mistakes, "ccnet"))
    wanted = {task: math.ceil(count) for task, count in counts.items()}
    env_settings = config.env_settings | {"pixels": pixels}
    with run.open_env(config.num_envs, oracle=True, **env_settings) as env:
        collection.collect(
            env, policy, run.tasks, wanted, config.seed, folder, _dataset_settings(config)
        )


def _dataset_settings(config: Config) -> dict[str, Any]:
    """What the dataset records of how it was made. It can be extended only with the same."""
    settings: dict[str, Any] = {
        "player": "scripted oracle",
        "action_set": "ccnet",
        "pixels": config.pixels,
    }
    if config.oracle_mistakes:
        settings["mistakes"] = config.oracle_mistakes
    if config.complete_dom:
        settings["complete_dom"] = True
    if config.pixels and config.oracle_frames < 1:
        settings["frames"] = config.oracle_frames
    return settings


def _typing_by_keys(running: Sequence[Episode], /) -> list[Action]:
    """The oracle, for an agent that cannot type a field. It goes on from what a box holds."""
    pairs = zip(OraclePolicy()(running), running, strict=True)
    return [by_keys(action, episode.observation.fields) for action, episode in pairs]


def _mean_lengths(folder: Path, seed: int) -> dict[str, float]:
    """The mean length of each task's first episodes."""
    first_seeds = {str(seeds.page_seed("train", seed, i)) for i in range(_LENGTH_SAMPLE)}
    lengths = collections.defaultdict(list)
    for split in datasets.SPLITS:
        for entry in datasets.Dataset(folder, split).entries():
            _, _, page_seed = entry.key.rpartition(" ")
            if page_seed in first_seeds:
                lengths[entry.task].append(max(entry.steps, 1))
    return {task: statistics.fmean(of_task) for task, of_task in lengths.items()}
