"""The commands as functions, for scripts and notebooks. JAX is imported only when needed."""

from typing import TYPE_CHECKING

from uijax import lazy

if TYPE_CHECKING:
    from uijax.api.checkpoints import export, load_checkpoint, load_policy
    from uijax.api.datasets import collect, import_demos, inspect_dataset, record
    from uijax.api.evaluating import evaluate
    from uijax.api.training import train
else:
    __getattr__, __dir__ = lazy.imports(__name__)

__all__ = [
    "collect",
    "evaluate",
    "export",
    "import_demos",
    "inspect_dataset",
    "load_checkpoint",
    "load_policy",
    "record",
    "train",
]
