"""The parts of an agent that a variant replaces. They travel with its config's class."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import Any, TypeVar

from uijax.errors import UserError

T = TypeVar("T")
Replace = Callable[[Any, T], T]  # From the config and the usual part to the part to use.
ExtraLoss = Callable[[Any, Any, Any, Any], Any]  # (config, params, batch, output) -> a scalar.

NAMES = ("torso", "network", "featurizer", "optimizer", "extra_loss")


def _usual(_config: object, usual: T) -> T:
    return usual


@dataclasses.dataclass(frozen=True)
class Parts:
    """`Agent.variant` describes each. By default they change nothing."""

    torso: Replace[Any] = _usual
    network: Replace[Any] = _usual
    featurizer: Replace[Any] = _usual
    optimizer: Replace[Any] = _usual
    extra_loss: ExtraLoss | None = None


def extra_loss(config: Any, params: Any, batch: Any, output: Any) -> dict[str, Any]:
    """The config's added loss as a metric, or no metric if it has none. Add the values."""
    if config.parts.extra_loss is None:
        return {}
    value = config.parts.extra_loss(config, params, batch, output)
    if value is None or getattr(value, "shape", ()) != ():
        raise UserError(f"extra_loss must return a scalar, not {getattr(value, 'shape', None)}.")
    return {"loss/extra": value}
