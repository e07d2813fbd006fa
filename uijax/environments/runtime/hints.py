"""Tells the user, once, of each thing that a page was kept from doing."""

from collections.abc import Iterable

from absl import logging

from uijax.environments.browser import origins

_MOST = 10  # A page can ask for any number of origins.


class Hints:
    """Those of one `VectorEnv`."""

    def __init__(self) -> None:
        self._given: set[str] = set()

    def of_blocked(self, blocked: Iterable[str]) -> None:
        """Names the origins that the page could not reach."""
        for origin in blocked:
            self._give(f"The page was kept from {origin}. {origins.how_to_allow(origin)}")

    def of_denied_download(self) -> None:
        """Says how a download would have been kept."""
        self._give(
            "The page offered a file, which was not saved. To keep downloads, give "
            "--downloads=FOLDER, or set the task's downloads."
        )

    def _give(self, hint: str) -> None:
        if hint not in self._given and len(self._given) < _MOST:
            self._given.add(hint)
            logging.warning("%s", hint)
