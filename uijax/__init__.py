"""Train and evaluate agents that operate web pages. Importing this registers the Gymnasium ids."""

from uijax.api import collect, evaluate, import_demos, inspect_dataset, load_policy, record, train
from uijax.environments import registration
from uijax.errors import UserError

__version__ = "0.1.0"
__all__ = ["UserError", "collect", "evaluate", "import_demos", "inspect_dataset", "load_policy", "record", "train"]

registration.register_gymnasium_ids()
