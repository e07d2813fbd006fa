"""What an agent is made of, and agents by name. `docs/extending.md` shows how to write one.

Importing this does not import JAX.
"""

from uijax.agents.registry import get
from uijax.training.agent import Agent, Checkpoint
from uijax.training.config import RunConfig, setting
from uijax.training.state import TrainState
from uijax.training.trainer import Progress, RunContext, Trainer

__all__ = [
    "Agent",
    "Checkpoint",
    "Progress",
    "RunConfig",
    "RunContext",
    "TrainState",
    "Trainer",
    "get",
    "setting",
]
