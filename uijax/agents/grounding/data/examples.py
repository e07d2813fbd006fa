"""A page with the commands that were given on it."""

from collections.abc import Sequence
from typing import NamedTuple

from uijax.agents.grounding.data.document import Document

SPLITS = ("train", "dev", "test")
MAX_COMMAND = 1_000  # Characters.


class Command(NamedTuple):
    """A command and its answer.

    Attributes:
        id: Its name in results.
        phrase: What was said.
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
    """The unit of a dataset, and of a batch."""

    name: str
    document: Document
    commands: Sequence[Command]
