"""Train and evaluate agents that operate web pages. Importing this registers the Gymnasium ids."""

from typing import TYPE_CHECKING

from uijax import lazy
from uijax.environments.gym import registration
from uijax.storage import cache as _cache  # noqa: F401  # It notes when this code was read.

if TYPE_CHECKING:
    from uijax.agents.grounding.live.grounder import Grounder, Match, ground
    from uijax.api import (
        collect,
        evaluate,
        export,
        import_demos,
        inspect_dataset,
        load_checkpoint,
        load_policy,
        record,
        train,
    )
    from uijax.api.comparing import compare
    from uijax.api.grids import run_grid
    from uijax.api.records import run_records
    from uijax.api.running import run
    from uijax.api.serving import serve
    from uijax.api.teaching import teach
    from uijax.errors import UserError
    from uijax.training.grid import Cell, Grid, Run
else:
    __getattr__, __dir__ = lazy.imports(__name__)

__version__ = "0.2.0"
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
    "load_checkpoint",
    "load_policy",
    "record",
    "run",
    "run_grid",
    "run_records",
    "serve",
    "teach",
    "train",
]

registration.register_gymnasium_ids()
