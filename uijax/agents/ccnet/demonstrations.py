"""The unrolls that CC-Net clones: from a user's dataset, or from the oracle."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import Config
from uijax.data import collection, loading
from uijax.environments import Action, Episode
from uijax.environments.ccnet_actions import by_keys
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy, through_ccnet, with_mistakes
from uijax.storage import buckets
from uijax.training import hosts
from uijax.training.trainer import RunContext


def unrolls(run: RunContext[Config], split: str = "train") -> Any:
    """This host's rows [rows, unroll_length, ...] of the run's tasks, with resumable iterators.

    Each row goes on in the next batch, so the LSTM's state can be carried over. `data_fraction`
    leaves the validation split whole.
    """
    config, workdir = run.config, run.workdir
    preparation = loading.Preparation(
        max_cut=config.max_cut if config.demonstrations else 0,
        fraction=config.data_fraction if split == "train" else 1.0,
        tasks=tuple(task.name for task in run.tasks),
    )
    with hosts.first_host_first():  # The others find the dataset and the cache made.
        folder = config.demonstrations or workdir / "demonstrations"
        if split == "train" and not (config.demonstrations or hosts.index()):
            with buckets.staged(workdir / "demonstrations") as local:
                _collect(run, local)
        stream = loading.load(
            folder,
            config.unroll_length,
            rows=hosts.share(config.batch_size),
            split=split,
            seed=config.seed,
            host=hosts.index(),
            num_hosts=hosts.count(),
            preparation=preparation,
            featurizer=acting.make_featurizer(config),
            cache=None if buckets.is_remote(workdir) else workdir / "cache",
        )
    return stream


def _typing_by_keys(episodes: Sequence[Episode], /) -> list[Action]:
    """The oracle, for an agent that cannot type a field. It goes on from what a box holds."""
    pairs = zip(OraclePolicy()(episodes), episodes, strict=True)
    return [by_keys(action, episode.observation.fields) for action, episode in pairs]


def _collect(run: RunContext[Config], folder: Path) -> None:
    config = run.config
    oracle: Policy = OraclePolicy() if config.task_fields else _typing_by_keys
    policy = through_ccnet(with_mistakes(oracle, config.oracle_mistakes, "ccnet"))
    settings = {"player": "scripted oracle", "action_set": "ccnet", "pixels": config.pixels}
    settings |= {"mistakes": config.oracle_mistakes} if config.oracle_mistakes else {}
    with run.open_env(config.num_envs, oracle=True, pixels=config.pixels) as env:
        collection.collect(
            env, policy, run.tasks, config.oracle_episodes, config.seed, folder, settings
        )
