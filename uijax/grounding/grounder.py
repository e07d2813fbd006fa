"""Finds the element that a command means on a live page, shows it, and acts on it."""

from __future__ import annotations

import dataclasses
import functools
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from uijax.environments.browser.storage_state import Source
from uijax.errors import UserError
from uijax.evaluation import marks
from uijax.grounding import live, records
from uijax.grounding.data import candidates, ranking, words
from uijax.grounding.data.document import Node
from uijax.grounding.data.examples import MAX_COMMAND
from uijax.storage import outputs

_LEAST_OF_A_BOX = 0.05  # Under this score, the command is about something else.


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


class _Found(NamedTuple):
    """The node of a match, and what `find` knew against acting on it."""

    node: Node
    refusal: str  # The reason, or nothing.


class Grounder:
    """A page that answers commands. It is read once, and again after it has been acted on.

    It refuses to act if the best element is probably not the one, as when nothing fits. In a table
    or a list of records, it acts only in the one row that the command names.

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
        self._found: dict[Match, _Found] = {}
        try:
            self._model, _ = loading.load(model, encoder)
        except BaseException:
            self.close()
            raise

    def find(self, command: str, top: int = 5, *, typable: bool = False) -> list[Match]:
        """The best elements, best first. With `typable`, only text boxes."""
        checked(command, top)
        scores, nodes = self._scores(command), self._nodes
        ranked = [k for k in ranking.order(scores) if not typable or nodes[k].editable]
        if not (best := ranked[:top]):
            raise UserError("The page shows no text box to type into.")
        matches = [
            Match(nodes[k].selector, nodes[k].tag, self._text(k), float(scores[k])) for k in best
        ]
        doubt = self._doubt(scores, ranked, typable)
        for match, k in zip(matches, best, strict=True):
            self._found[match] = _Found(nodes[k], self._records.refusal(command, k) or doubt)
        return matches

    def nothing_fits(self, command: str) -> float:
        """The probability that no element fits. It is 0 for a model that gives no probabilities."""
        checked(command, 1)
        return ranking.chance_of_nothing(self._model, self._scores(command))

    def click(self, match: Match) -> None:
        """Scrolls to the element and clicks it. One that is covered or disabled is refused."""
        self._page.click(self._allowed(match))
        self.refresh()

    def type(self, match: Match, text: str) -> None:
        """Replaces the text in a box."""
        if not self._node(match).editable:
            raise UserError(
                f"{match.selector} is no text box, or is read-only. Find one with typable=True."
            )
        self._page.fill(self._allowed(match), text)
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
            scores = np.asarray(self._model.scores(self._encoded, [words.plain(command)])[0])
            are_probabilities = ranking.gives_probabilities(self._model)
            scores = self._records.in_named_rows(command, scores, are_probabilities)
            self._latest = {command: scores}
        return self._latest[command]

    def _doubt(self, scores: np.ndarray, ranked: Sequence[int], typable: bool) -> str:
        """Why not to act on this ranking, if there is a reason."""
        best = scores[ranked[0]]
        if not ranking.gives_probabilities(self._model):
            return "" if best > 0 else "No element that shares a word with the command fits it"
        if (nothing := ranking.chance_of_nothing(self._model, scores)) > scores.max():
            return f"Probably nothing on the page fits ({nothing:.3f})"
        # The caller knows that a box is meant, so a box has only the other boxes to beat.
        least = max(scores[ranked].sum() / 2, _LEAST_OF_A_BOX) if typable else 0.5
        if best < least:
            return f"The best element is more likely wrong than right ({best:.3f})"
        return ""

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
        self._records, self._latest = records.Records(document, chosen), {}
        self._text = lambda k: texts[chosen[k]] or names().get(chosen[k], "")

    def _node(self, match: Match) -> Node:
        if match not in self._found:
            raise UserError(f"{match!r} is not a result of this Grounder's `find`.")
        return self._found[match].node

    def _allowed(self, match: Match) -> Node:
        node = self._node(match)
        if refusal := self._found[match].refusal:
            raise UserError(f"{refusal}, so nothing was done.")
        return node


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
