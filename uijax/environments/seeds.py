"""Page seeds, in ranges that keep training, validation and evaluation apart."""

from typing import Literal

Split = Literal["test", "validation", "train"]

_SPLITS: tuple[Split, ...] = ("test", "validation", "train")
_RUNS = 10**6
EPISODES = 10**9


def page_seed(split: Split, run_seed: int, index: int) -> int:
    """The seed of a run's `index`-th episode. Every result is exact as a JavaScript number.

    Run seeds count modulo a million, and indices modulo a billion.
    """
    return (_SPLITS.index(split) * _RUNS + run_seed % _RUNS) * EPISODES + index % EPISODES
