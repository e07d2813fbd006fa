"""A page with the commands that were given on it."""

from collections.abc import Sequence
from typing import NamedTuple

from uijax.agents.grounding.data.document import Document
from uijax.environments import seeds

SPLITS = ("train", "dev", "test")
# The environments' seeds that the generated pages of each split come from.
SEED_SPLITS: dict[str, seeds.Split] = {"train": "train", "dev": "validation", "test": "test"}
MAX_COMMAND = 1_000  # The most characters in a command.


class Command(NamedTuple):
    """A command and its answer.

    Attributes:
        id: Its name in results.
        phrase: Its text.
        xid: The element that it means, or `NO_XID` if nothing on the page fits.
        equiv: Other elements that do the same.
        group: Its site, or for a synthetic one its phenomenon. Results are given for each.
    """

    id: str
    phrase: str
    xid: int
    equiv: Sequence[int] = ()
    group: str = ""


class Example(NamedTuple):
    """A page with its commands. It is the unit of a dataset, and of a batch."""

    name: str
    document: Document
    commands: Sequence[Command]
