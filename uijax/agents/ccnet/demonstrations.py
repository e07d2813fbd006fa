"""The unrolls that CC-Net clones: from a user's dataset, or from the oracle."""

from __future__ import annotations

import collections
import math
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import Config
from uijax.data import collection, datasets, loading
from uijax.environments import Action, Episode, seeds
from uijax.environments.ccnet_actions import by_keys
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy, through_ccnet, with_mistakes
from uijax.storage import buckets
from uijax.training import hosts
from uijax.training.trainer import RunContext

_SAMPLE = 10  # Episodes of each task, from which its length is judged.


def unrolls(run: RunContext[Config], split: str = "train") -> Any:
    """This host's rows [rows, unroll_length, ...] of the run's tasks, with resumable iterators.

    Each row goes on in the next batch, so the LSTM's state can be carried over. `data_fraction`
    leaves the validation split whole.
    """
    config = run.config
    with hosts.first_host_first():  # The others find the dataset and the cache made.
        return loading.load(
            batch_size=config.unroll_length,
            rows=hosts.share(config.batch_size),
            seed=config.seed,
            host=hosts.index(),
            num_hosts=hosts.count(),
            **_source(run, split),
        )


def episodes(run: RunContext[Config]) -> Any:
    """The arrays of each episode that the run clones."""
    return loading.featurized(**_source(run, "train"))


def _source(run: RunContext[Config], split: str) -> dict[str, Any]:
    """The loader's arguments. The oracle's dataset is made first, as far as it is missing."""
    config, workdir = run.config, run.workdir
    if split == "train" and not (config.demonstrations or hosts.index()):
        with buckets.staged(workdir / "demonstrations") as local:
            _collect(run, local)
    return {
        "folder": config.demonstrations or workdir / "demonstrations",
        "split": split,
        "preparation": loading.Preparation(
            max_cut=config.max_cut if config.demonstrations else 0,
            fraction=config.data_fraction if split == "train" else 1.0,
            tasks=tuple(task.name for task in run.tasks),
        ),
        "featurizer": acting.make_featurizer(config),
        "cache": None if buckets.is_remote(workdir) else workdir / "cache",
    }


def _typing_by_keys(running: Sequence[Episode], /) -> list[Action]:
    """The oracle, for an agent that cannot type a field. It goes on from what a box holds."""
    pairs = zip(OraclePolicy()(running), running, strict=True)
    return [by_keys(action, episode.observation.fields) for action, episode in pairs]


def _collect(run: RunContext[Config], folder: Path) -> None:
    config = run.config
    oracle: Policy = OraclePolicy() if config.task_fields else _typing_by_keys
    policy = through_ccnet(with_mistakes(oracle, config.oracle_mistakes, "ccnet"))
    settings = {"player": "scripted oracle", "action_set": "ccnet", "pixels": config.pixels}
    settings |= {"mistakes": config.oracle_mistakes} if config.oracle_mistakes else {}
    settings |= {"complete_dom": True} if config.complete_dom else {}
    framed = config.oracle_frames if config.pixels else 0.0
    settings |= {"frames": framed} if config.pixels and framed < 1 else {}

    def collect(counts: Mapping[str, float], pixels: bool) -> None:
        wanted = {task: math.ceil(count) for task, count in counts.items()}
        seen = config.env_settings | {"pixels": pixels}
        with run.open_env(config.num_envs, oracle=True, **seen) as env:
            collection.collect(env, policy, run.tasks, wanted, config.seed, folder, settings)

    counts = {task.name: float(config.oracle_episodes) for task in run.tasks}
    if config.oracle_steps and config.oracle_episodes > _SAMPLE:
        collect(dict.fromkeys(counts, _SAMPLE), framed == 1)
        for task, length in _lengths(folder, config.seed).items():
            counts[task] = min(config.oracle_steps / length, config.oracle_episodes)
    if framed < 1:
        collect({task: count * (1 - framed) for task, count in counts.items()}, False)
    if framed:
        collect(counts, True)


def _lengths(folder: Path, seed: int) -> dict[str, float]:
    """The mean length of each task's first episodes."""
    first = {str(seeds.page_seed("train", seed, i)) for i in range(_SAMPLE)}
    lengths = collections.defaultdict(list)
    for split in datasets.SPLITS:
        for entry in datasets.Dataset(folder, split).entries():
            if entry.key.rpartition(" ")[2] in first:
                lengths[entry.task].append(max(entry.steps, 1))
    return {task: statistics.fmean(each) for task, each in lengths.items()}
