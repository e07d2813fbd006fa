"""Finds the element that a command means on a live page, shows it, and acts on it."""

from __future__ import annotations

import contextlib
import dataclasses
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from uijax.agents.grounding import ranking
from uijax.agents.grounding.data.examples import MAX_COMMAND
from uijax.agents.grounding.live import page as live
from uijax.agents.grounding.live.dialogs import Dialogs
from uijax.agents.grounding.live.reading import ScoredPage, Verdict
from uijax.agents.grounding.text import words
from uijax.environments.browser.storage_state import Source
from uijax.errors import UserError
from uijax.evaluation import marks
from uijax.storage import outputs
from uijax.training import programs


@dataclasses.dataclass(frozen=True)
class Match:
    """An element that a command may mean. `Grounder.find` and `ground` give these.

    Attributes:
        selector: A selector that finds this element and no other. It is CSS, unless the element is
            in a frame or a shadow root. Then it is a selector for Playwright's `locator`.
        tag: The element's tag, in lower case.
        text: The first 20 words that the element shows. If it shows none, this is its accessible
            name in lower case, such as the label of a text box.
        score: The probability that this is the element that is meant. The models `retrieval`,
            `names` and `search` give scores that only rank the elements, and are no probabilities.
    """

    selector: str
    tag: str
    text: str
    score: float


class Grounder:
    """A web page on which commands in plain words find elements, click them and type into them.

    Use it in a `with` block, or call `close`. The page is read at the first command, and again
    after each `click` or `type`. Call `refresh` if it changes in any other way.

    ```python
    with uijax.Grounder("docs/shop.html") as page:
        page.click(page.find("sign me in")[0])
    ```

    It refuses to act when nothing on the page fits the command. In a table or a list of records, it
    acts only in the one row that the command names. A click that deletes, overwrites, pays or sends
    goes ahead only if the command asks for that, and the same holds for accepting a dialog.

    Args:
        page: An address or the path of a saved page, which is opened in a browser of its own. It
            may also be a page of Playwright's sync API, which is used as it is.
        model: The name of a shipped model, or the folder of a run or a checkpoint. The names are
            `coverage` (also called `default`), `hybrid`, `retrieval`, `embedding`, `alignment`,
            `names` and `search`.
        encoder: The name or folder of a sentence encoder to use in place of the model's own. Only
            `coverage`, `hybrid` and `search` have one.
        allowed_origins: The origins that an address or a saved page may reach besides its own.
        storage_state: Cookies and local storage with which to open an address signed in, as for a
            `WebTask`. It cannot be given with a page of Playwright's.
        ignore_https_errors: Whether to accept a certificate that cannot be verified.

    Raises:
        UserError: If the page cannot be opened, or the model cannot be loaded.
    """

    @programs.kept()
    def __init__(
        self,
        page: Any,
        model: str | Path = "default",
        *,
        encoder: str | Path | None = None,
        allowed_origins: Sequence[str] = (),
        storage_state: Source | None = None,
        ignore_https_errors: bool = False,
    ) -> None:
        is_own = isinstance(page, str | Path)
        if storage_state and not is_own:
            raise UserError("A page of Playwright's gets its storage state from its own context.")
        self._page: live.LivePage
        with live.head_start() if is_own else contextlib.nullcontext():
            from uijax.agents.grounding import loading  # It is slow to import, as it needs JAX.

            if is_own:
                self._page = live.OwnPage(
                    page,
                    allowed_origins,
                    storage_state=storage_state,
                    ignore_https_errors=ignore_https_errors,
                )
            else:
                self._page = live.PlaywrightPage(page)
        self._scored: ScoredPage | None = None
        self._verdicts: dict[Match, Verdict] = {}
        try:
            self._model, _ = loading.load(model, encoder)
        except BaseException:
            self.close()
            raise

    @programs.kept()
    def find(self, command: str, top: int = 5, *, typable: bool = False) -> list[Match]:
        """Ranks the page's elements for a command.

        There is always a best element, even if none fits. `nothing_fits` tells that case apart.

        Args:
            command: What is wanted, such as "sign me in", in at most 1,000 characters.
            top: The most elements to give.
            typable: Whether to rank only the text boxes that can be typed into.

        Returns:
            The best elements, best first.

        Raises:
            UserError: If the command has no word or is too long, or the page has nothing to rank.
        """
        checked(command, top)
        page = self._read()
        scores = page.scores(command)
        ranked = ranking.order(scores)
        if typable:
            ranked = [k for k in ranked if page.nodes[k].editable]
        if not ranked:
            raise UserError("The page shows no text box to type into.")
        matches = []
        for k in ranked[:top]:
            node = page.nodes[k]
            match = Match(node.selector, node.tag, page.text(k), float(scores[k]))
            self._verdicts[match] = page.verdict(command, k)
            matches.append(match)
        return matches

    @programs.kept()
    def nothing_fits(self, command: str) -> float:
        """The probability that no element of the page fits the command.

        It is what the elements' scores leave of 1. The `coverage` model is trained to give it, and
        it is always 0 for a model whose scores are no probabilities.
        """
        checked(command, 1)
        return ranking.chance_of_nothing(self._model, self._read().scores(command))

    def click(self, match: Match) -> list[str]:
        """Scrolls to an element and clicks it.

        Args:
            match: A result of this object's `find`. The click is judged by the command given there.

        Returns:
            The text of each `confirm` or `prompt` dialog that the click opened and was accepted.

        Raises:
            UserError: If the click is refused, if the element is gone, covered or disabled, or if a
                dialog was declined. The message gives the reason.
        """
        verdict = self._verdict(match)
        with self._acting(verdict, verdict.click_refusal) as dialogs:
            self._page.click(verdict.node, dialogs)
        return dialogs.accepted

    def type(self, match: Match, text: str) -> list[str]:
        """Replaces the text in a box.

        Args:
            match: A text box from this object's `find`. Use `typable=True` there to get one.
            text: The box's new text.

        Returns:
            The text of each dialog that was accepted, as for `click`.

        Raises:
            UserError: If the element takes no text, or for any of the reasons of `click`.
        """
        verdict = self._verdict(match)
        if not verdict.node.editable:
            raise UserError(
                f"{match.selector} is no text box, or is read-only. Find one with typable=True."
            )
        with self._acting(verdict, verdict.type_refusal) as dialogs:
            self._page.fill(verdict.node, text, dialogs)
        return dialogs.accepted

    def screenshot(self, file: str | Path, matches: Sequence[Match] = ()) -> Path:
        """Writes a picture of the window.

        Args:
            file: The PNG file to write.
            matches: Results of `find`. Each is marked with its rank, and the page is scrolled to
                the first.

        Returns:
            The path of the file.
        """
        output = outputs.Output(file, outputs.PICTURE)
        nodes = [self._verdict(match).node for match in matches]
        output.write_picture(marks.draw(*self._page.picture(nodes)))
        return output.path

    def refresh(self) -> None:
        """Has the next command read the page again. Call it if something else has changed it."""
        self._scored = None

    def close(self) -> None:
        """Ends the browser that it started. A page of Playwright's is left open."""
        self._page.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self) -> ScoredPage:
        if self._scored:
            return self._scored
        document = self._page.read()
        if document.omitted:
            warnings.warn(f"Only the page's first {live.MAX_NODES:,} nodes are read.", stacklevel=3)
        page = ScoredPage(self._model, document)
        if page.candidates in ([], [0]):  # Node 0 is the body, which alone is no answer.
            raise UserError(
                "The page shows no element to choose from. It may be empty, or need an origin "
                "that is not allowed."
            )
        self._scored = page
        return page

    def _verdict(self, match: Match) -> Verdict:
        if match not in self._verdicts:
            raise UserError(f"{match!r} is not a result of this Grounder's `find`.")
        return self._verdicts[match]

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
    ignore_https_errors: bool = False,
) -> list[Match]:
    """Finds the elements that one command may mean on a page.

    It opens the page and loads the model on every call. For several commands, or to click or type,
    use a `Grounder`.

    Args:
        page: An address, the path of a saved page, or a page of Playwright's sync API.
        command: What is wanted, such as "sign me in", in at most 1,000 characters.
        model: The name of a shipped model, or the folder of a run or a checkpoint. `Grounder` lists
            the names.
        top: The most elements to give.
        encoder: The name or folder of a sentence encoder to use in place of the model's own.
        allowed_origins: The origins that an address or a saved page may reach besides its own.
        storage_state: Cookies and local storage with which to open an address signed in.
        ignore_https_errors: Whether to accept a certificate that cannot be verified.

    Returns:
        The best elements, best first.

    Raises:
        UserError: If the command has no word or is too long, if the page cannot be opened or has
            nothing to rank, or if the model cannot be loaded.
    """
    checked(command, top)
    with Grounder(
        page,
        model,
        encoder=encoder,
        allowed_origins=allowed_origins,
        storage_state=storage_state,
        ignore_https_errors=ignore_https_errors,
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
