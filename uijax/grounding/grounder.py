"""Finds the element that a command means on a live page, shows it, and acts on it."""

from __future__ import annotations

import dataclasses
import functools
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np

from uijax.environments.browser.storage_state import Source
from uijax.errors import UserError
from uijax.evaluation import marks
from uijax.grounding import live
from uijax.grounding.data import candidates, ranking, words
from uijax.grounding.data.document import Node
from uijax.grounding.data.examples import MAX_COMMAND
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
        from uijax.grounding import loading

        own = isinstance(page, str | Path)
        if storage_state and not own:
            raise UserError("A page of Playwright's gets its storage state from its own context.")
        self._page: live.LivePage = (
            live.OwnPage(page, allowed_origins, storage_state=storage_state)
            if own
            else live.PlaywrightPage(page)
        )
        self._encoded: Any = None
        self._latest: dict[str, np.ndarray] = {}  # The last command's scores on this reading.
        self._found: dict[Match, Node] = {}
        try:
            self._model, _ = loading.load(model, encoder)
        except BaseException:
            self.close()
            raise

    def find(self, command: str, top: int = 5, *, typable: bool = False) -> list[Match]:
        """The best elements, best first. With `typable`, only text boxes."""
        scores = self._scores(checked(command, top))
        nodes = self._nodes
        best = [k for k in ranking.order(scores) if not typable or nodes[k].editable][:top]
        if not best:
            raise UserError("The page shows no text box to type into.")
        matches = [
            Match(nodes[k].selector, nodes[k].tag, self._text(k), float(scores[k])) for k in best
        ]
        self._found |= {match: nodes[k] for match, k in zip(matches, best, strict=True)}
        return matches

    def nothing_fits(self, command: str) -> float:
        """The probability that no element fits. Only the default model ever gives more than 0."""
        return ranking.chance_of_nothing(self._model, self._scores(checked(command, 1)))

    def click(self, match: Match) -> None:
        """Scrolls to the element and clicks it. One that is covered or disabled is refused."""
        self._page.click(self._node(match))
        self.refresh()

    def type(self, match: Match, text: str) -> None:
        """Replaces the text in a box."""
        if not (node := self._node(match)).editable:
            raise UserError(
                f"{match.selector} is no text box, or is read-only. Find one with typable=True."
            )
        self._page.fill(node, text)
        self.refresh()

    def screenshot(self, file: str | Path, matches: Sequence[Match] = ()) -> Path:
        """Writes a PNG of the window, scrolled to the first match, with each marked by its rank."""
        output = outputs.Output(file, outputs.PICTURE)
        output.write_picture(marks.draw(*self._page.picture([*map(self._node, matches)])))
        return output.path

    def refresh(self) -> None:
        """Has the next command read the page again. Call it if something else has changed it."""
        self._encoded = None

    def close(self) -> None:
        """Ends the browser. A Playwright page is left open."""
        self._page.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _scores(self, command: str) -> np.ndarray:
        if self._encoded is None:
            self._read()
        if command not in self._latest:
            self._latest = {command: np.asarray(self._model.scores(self._encoded, [command])[0])}
        return self._latest[command]

    def _read(self) -> None:
        document = self._page.read()
        if document.omitted:
            warnings.warn(f"Only the page's first {live.MAX_NODES:,} nodes are read.", stacklevel=4)
        chosen, encoded = self._model.read(document)
        if not any(chosen):  # The body alone is no answer.
            raise UserError(
                "The page shows no element to choose from. It may be empty, or need an origin "
                "that is not allowed."
            )
        texts = document.texts(20)
        names = functools.cache(lambda: {c.node: c.name for c in candidates.find(document)})
        self._nodes, self._encoded = [document.nodes[i] for i in chosen], encoded
        self._latest = {}
        self._text = lambda k: texts[chosen[k]] or names().get(chosen[k], "")

    def _node(self, match: Match) -> Node:
        if match not in self._found:
            raise UserError(f"{match!r} is not a result of this Grounder's `find`.")
        return self._found[match]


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
