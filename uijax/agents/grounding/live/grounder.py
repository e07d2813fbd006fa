"""Finds the element that a command means on a live page, shows it, and acts on it."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from uijax.agents.grounding.data import candidates, ranking, words
from uijax.agents.grounding.data.examples import MAX_COMMAND
from uijax.agents.grounding.live import page as live
from uijax.agents.grounding.live.dialogs import Dialogs
from uijax.agents.grounding.live.reading import Reading, Verdict
from uijax.environments.browser.storage_state import Source
from uijax.errors import UserError
from uijax.evaluation import marks
from uijax.storage import outputs


@dataclasses.dataclass(frozen=True)
class Match:
    """An element that a command may mean.

    Attributes:
        selector: Finds it and nothing else. It is CSS, or across frames and shadow roots a selector
            of Playwright's.
        tag: In lower case.
        text: Its first words, or else its accessible name in lower case.
        score: The probability that it is the one. The default model's is calibrated. Those of
            `retrieval`, `names` and `search` are no probabilities.
    """

    selector: str
    tag: str
    text: str
    score: float


class Grounder:
    """A page that answers commands. It is read once, and again after it has been acted on.

    It refuses to act when nothing fits. In a table or a list of records, it acts only in the one
    row that the command names. A click that deletes, overwrites, pays or sends goes ahead only if
    the command asks for that, and so does a dialog.

    Args:
        page: An address, a saved page, or a page of Playwright's sync API.
        model: `default`, which is `coverage`; `hybrid`, `names`, `search`, `retrieval`, `embedding`
            or `alignment`; or a checkpoint's folder.
        encoder: Another sentence encoder for a model that has one, by name or folder.
        allowed_origins: What an address or a saved page may reach besides its own origin.
        storage_state: Opens an address signed in, as for a `WebTask`.
    """

    def __init__(
        self,
        page: Any,
        model: str | Path = "default",
        *,
        encoder: str | Path | None = None,
        allowed_origins: Sequence[str] = (),
        storage_state: Source | None = None,
    ) -> None:
        from uijax.agents.grounding import loading

        own = isinstance(page, str | Path)
        if storage_state and not own:
            raise UserError("A page of Playwright's gets its storage state from its own context.")
        self._page: live.LivePage = (
            live.OwnPage(page, allowed_origins, storage_state=storage_state)
            if own
            else live.PlaywrightPage(page)
        )
        self._reading: Reading | None = None
        self._found: dict[Match, Verdict] = {}
        try:
            self._model, _ = loading.load(model, encoder)
        except BaseException:
            self.close()
            raise

    def find(self, command: str, top: int = 5, *, typable: bool = False) -> list[Match]:
        """The best elements, best first. With `typable`, only text boxes."""
        checked(command, top)
        reading = self._read()
        scores, nodes = reading.scores(command), reading.nodes
        ranked = [k for k in ranking.order(scores) if not typable or nodes[k].editable]
        if not (best := ranked[:top]):
            raise UserError("The page shows no text box to type into.")
        matches = [
            Match(nodes[k].selector, nodes[k].tag, self._text(k), float(scores[k])) for k in best
        ]
        for match, k in zip(matches, best, strict=True):
            self._found[match] = reading.verdict(command, k)
        return matches

    def nothing_fits(self, command: str) -> float:
        """The probability that no element fits. It is 0 for a model that gives no probabilities."""
        checked(command, 1)
        return ranking.chance_of_nothing(self._model, self._read().scores(command))

    def click(self, match: Match) -> list[str]:
        """Scrolls to the element and clicks it. One that is covered or disabled is refused.

        Gives the text of each `confirm` or `prompt` that it accepted. Declining one is an error.
        """
        verdict = self._verdict(match)
        with self._acting(verdict, verdict.click_refusal) as dialogs:
            self._page.click(verdict.node, dialogs)
        return dialogs.accepted

    def type(self, match: Match, text: str) -> list[str]:
        """Replaces the text in a box. Dialogs are answered and given as by `click`."""
        verdict = self._verdict(match)
        if not verdict.node.editable:
            raise UserError(
                f"{match.selector} is no text box, or is read-only. Find one with typable=True."
            )
        with self._acting(verdict, verdict.type_refusal) as dialogs:
            self._page.fill(verdict.node, text, dialogs)
        return dialogs.accepted

    def screenshot(self, file: str | Path, matches: Sequence[Match] = ()) -> Path:
        """Writes a PNG of the window, scrolled to the first match, with each marked by its rank."""
        output = outputs.Output(file, outputs.PICTURE)
        nodes = [self._verdict(match).node for match in matches]
        output.write_picture(marks.draw(*self._page.picture(nodes)))
        return output.path

    def refresh(self) -> None:
        """Has the next command read the page again. Call it if something else has changed it."""
        self._reading = None

    def close(self) -> None:
        """Ends the browser. A Playwright page is left open."""
        self._page.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self) -> Reading:
        if self._reading:
            return self._reading
        document = self._page.read()
        if document.omitted:
            warnings.warn(f"Only the page's first {live.MAX_NODES:,} nodes are read.", stacklevel=3)
        reading = Reading(self._model, document)
        if not any(chosen := reading.chosen):  # The body alone is no answer.
            raise UserError(
                "The page shows no element to choose from. It may be empty, or need an origin "
                "that is not allowed."
            )
        texts = document.texts(20)
        names = functools.cache(lambda: {c.node: c.name for c in candidates.find(document)})
        self._text = lambda k: texts[chosen[k]] or names().get(chosen[k], "")
        self._reading = reading
        return reading

    def _verdict(self, match: Match) -> Verdict:
        if match not in self._found:
            raise UserError(f"{match!r} is not a result of this Grounder's `find`.")
        return self._found[match]

    @contextlib.contextmanager
    def _acting(self, verdict: Verdict, refusal: str) -> Iterator[Dialogs]:
        if refusal:
            raise UserError(f"{refusal}, so nothing was done.")
        dialogs = Dialogs(verdict.press.dialog_refusal)
        try:
            yield dialogs
        finally:
            self.refresh()
        dialogs.check()


def ground(
    page: Any,
    command: str,
    model: str | Path = "default",
    top: int = 5,
    *,
    encoder: str | Path | None = None,
    allowed_origins: Sequence[str] = (),
    storage_state: Source | None = None,
) -> list[Match]:
    """The elements that one command may mean, best first. `Grounder` has the arguments."""
    checked(command, top)
    with Grounder(
        page, model, encoder=encoder, allowed_origins=allowed_origins, storage_state=storage_state
    ) as grounder:
        return grounder.find(command, top)


def checked(command: str, top: int) -> str:
    """The command as a model reads it. Refuses what no page could answer."""
    if top < 1:
        raise UserError(f"top must be at least 1, not {top}.")
    if len(command) > MAX_COMMAND:
        raise UserError(f"A command has at most {MAX_COMMAND:,} characters, not {len(command):,}.")
    if not words.words(command):
        raise UserError('The command is empty: it has no word. Give one, such as "sign me in".')
    return words.plain(command)
