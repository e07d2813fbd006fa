"""Train and evaluate agents that operate web pages. Importing this registers the Gymnasium ids."""

from uijax.api import (
    collect,
    evaluate,
    export,
    import_demos,
    inspect_dataset,
    load_policy,
    record,
    train,
)
from uijax.comparing import compare
from uijax.environments import registration
from uijax.errors import UserError
from uijax.grids import run_grid
from uijax.grounder import Grounder, Match, ground
from uijax.running import run
from uijax.training.config import Cell, Grid, Run

__version__ = "0.1.0"
__all__ = [
    "Cell",
    "Grid",
    "Grounder",
    "Match",
    "Run",
    "UserError",
    "collect",
    "compare",
    "evaluate",
    "export",
    "ground",
    "import_demos",
    "inspect_dataset",
    "load_policy",
    "record",
    "run",
    "run_grid",
    "train",
]

registration.register_gymnasium_ids()
