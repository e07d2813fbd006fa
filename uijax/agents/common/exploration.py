"""Exploration that several agents share."""

import random

from uijax.environments import Episode


def temperature_factor(episode: Episode, spread: float) -> float:
    """A log-uniform factor from 1 to `spread`, which the episode's seed fixes."""
    return float(spread ** random.Random(f"T{episode.seed}").random())
