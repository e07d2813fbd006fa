"""Exploration that several agents share."""

import random

from uijax.environments import Episode


def temperature_factor(episode: Episode, spread: float) -> float:
    """From 1 to `spread`, evenly on a log scale. The episode's seed fixes it."""
    return float(spread ** random.Random(f"T{episode.seed}").random())
