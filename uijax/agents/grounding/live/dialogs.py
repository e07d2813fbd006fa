"""The `confirm` and `prompt` dialogs that one action on a live page opens."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable

from uijax.environments.types import Dialog
from uijax.errors import UserError

_LONGEST_QUOTATION = 200


@dataclasses.dataclass
class Dialogs:
    """How an action's dialogs are to be answered, and how they were.

    Attributes:
        refusal: Gives the reason to decline a dialog, or nothing.
        accepted: The text of each that was accepted.
        declined: The others.
    """

    refusal: Callable[[Dialog], str]
    accepted: list[str] = dataclasses.field(default_factory=list)
    declined: list[Dialog] = dataclasses.field(default_factory=list)

    def note(self, dialog: Dialog, is_accepted: bool) -> None:
        """Records the answer that the page got."""
        if is_accepted:
            self.accepted.append(dialog.message)
        else:
            self.declined.append(dialog)

    def check(self) -> None:
        """Raises a `UserError` if a dialog was declined."""
        if self.declined:
            sentences = [f"Accepted the dialog {quoted(message)}." for message in self.accepted]
            first = self.declined[0]
            sentences.append(f"Declined the dialog {quoted(first.message)}: {self.refusal(first)}.")
            raise UserError(printable(" ".join(sentences)))


def quoted(message: str) -> str:
    """The start of a dialog's text, on one line and in quotation marks."""
    line = " ".join(message.split())
    return f"“{printable(line[:_LONGEST_QUOTATION])}”"


def printable(text: str) -> str:
    """A page's text, without any codes for a terminal."""
    return "".join(filter(str.isprintable, text))
