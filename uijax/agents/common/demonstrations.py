"""The two sources of demonstrations: the scripted oracle, and a stored dataset."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import tqdm

from uijax.data import datasets
from uijax.environments import Episode, Reset, runner
from uijax.environments.oracles import OraclePolicy
from uijax.training import hosts
from uijax.training.trainer import RunContext

_ORACLE_ENVS = 4


def from_oracle(
    run: RunContext[Any], resets: Sequence[Reset], *, elements: bool = False, **env_settings: Any
) -> list[Episode]:
    """Has the oracle play these resets, in further environments of the run's kind.

    Args:
        run: The run that learns from the episodes.
        resets: The task and the seed of each episode.
        elements: Whether the oracle uses element actions, and not the pointer and the keys.
        env_settings: What the observations must hold, such as `pixels=True`.

    Returns:
        Every episode, failures included, in the order in which they ended.
    """
    with run.open_env(_ORACLE_ENVS, oracle=True, **env_settings) as env:
        played = runner.play(env, OraclePolicy(elements=elements), resets)
        return list(tqdm.tqdm(played, desc="Oracle", total=len(resets), leave=False))


def from_dataset(
    folder: str | Path,
    *,
    keep: Callable[[datasets.Entry], bool] = lambda entry: True,
    split_across_hosts: bool = False,
) -> Iterator[Episode]:
    """Reads a dataset's episodes one at a time: the training split, and then the validation split.

    Args:
        folder: The dataset.
        keep: Says from an episode's entry in the index whether to read the episode. It is asked
            only after the episode before has been yielded.
        split_across_hosts: Whether each host reads only its own part of each split.
    """
    for split in datasets.SPLITS:
        dataset = datasets.Dataset(folder, split)
        indices = range(len(dataset))
        if split_across_hosts:
            indices = hosts.part(indices)
        for index, entry in enumerate(dataset.entries()):
            if index in indices and keep(entry):
                yield dataset[index].episode


def task_names(folder: str | Path) -> set[str]:
    """The tasks that a dataset has episodes of. This reads only its index."""
    return {
        entry.task
        for split in datasets.SPLITS
        for entry in datasets.Dataset(folder, split).entries()
    }
