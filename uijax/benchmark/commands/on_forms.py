"""Real sites' forms whose boxes and buttons people labelled by kind. Each kind has one command.

The commands are model-written. Each form is shown alone and unstyled, without its scripts.
"""

from __future__ import annotations

import collections
import contextlib
import json
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.live.page import OwnPage
from uijax.benchmark.commands import labelling
from uijax.errors import UserError


class _Kind(NamedTuple):
    """A kind of control: its command, and its labels in each corpus, with spaces between."""

    command: str
    duckduckgo: str
    formasaurus: str


_KINDS = (
    _Kind("enter my username", "username", "us"),
    _Kind("type my username or email", "", "ue"),
    _Kind("type in the password", "password", "p1"),
    _Kind("repeat the password to confirm it", "", "p2"),
    _Kind("put in my email address", "emailAddress", "e1"),
    _Kind("enter the email a second time", "", "e2"),
    _Kind("fill in my first name", "firstName", "n1"),
    _Kind("add my middle name", "middleName", "n2"),
    _Kind("my surname is Okafor", "lastName", "n3"),
    _Kind("write my full name", "fullName", "nf"),
    _Kind("enter the name of my company", "", "no"),
    _Kind("give my telephone number", "phone", "ph"),
    _Kind("enter my street address", "addressStreet", "Ad Sa A1"),
    _Kind("add the second line of the address", "addressStreet2", "A2"),
    _Kind("the city is Leeds", "addressCity", "Ci"),
    _Kind("choose my state or province", "addressProvince", "St"),
    _Kind("type my postcode", "addressPostalCode", "Zi"),
    _Kind("select my country", "addressCountryCode", "Co"),
    _Kind("enter my date of birth", "birthday", "bD"),
    _Kind("pick the day I was born", "birthdayDay", "bd"),
    _Kind("pick the month I was born", "birthdayMonth", "bm"),
    _Kind("pick the year I was born", "birthdayYear", "by"),
    _Kind("choose my gender", "", "ge"),
    _Kind("type the credit card number", "cardNumber", "c#"),
    _Kind("enter the card's security code", "cardSecurityCode", "cs"),
    _Kind("enter the card's expiry date", "expiration", ""),
    _Kind("solve the captcha", "", "ca"),
    _Kind("agree to the terms", "", "tC"),
    _Kind("keep me signed in", "", "rC"),
    _Kind("sign me up for the newsletter", "", "eC"),
    _Kind("write my message", "", "CC"),
    _Kind("enter the subject", "", "CT"),
    _Kind("add my website", "", "ws"),
    _Kind("search for shoes", "", "qq"),
    _Kind("submit the form", "submit", "Bs"),
)
_MIN_COMMANDS = 2  # On a form. With only one, there is often nothing else to choose.
_WHOLE_BODY = -1  # In place of the number of a form.
_SHOW = Path(__file__).with_suffix(".js").read_text("utf-8")


def duckduckgo(folder: Path) -> Iterator[Example]:
    """The forms in `logins/` and `records/`, as for `suites.real_forms`."""
    files = sorted(folder.glob("*/*.html"))
    if not files:
        raise UserError(f"{folder} has no page that ends in .html in logins/ or records/.")
    labels = {kind.command: kind.duckduckgo for kind in _KINDS}
    with _blank() as page:
        for file in files:
            yield from _example(page, file, _WHOLE_BODY, {}, labels)


def formasaurus(folder: Path) -> Iterator[Example]:
    """The forms of the package Formasaurus, from its folder `formasaurus/data`."""
    try:
        index = json.loads((folder / "index.json").read_text("utf-8-sig"))
        listed = {name: list(each.get("visible_html_fields", ())) for name, each in index.items()}
    except (OSError, ValueError, AttributeError) as error:
        raise UserError(f"{folder} is not Formasaurus's data folder: {error}.") from None
    if missing := next((name for name in listed if not (folder / name).is_file()), None):
        raise UserError(f"{folder} lacks {missing}, which its index.json lists.")
    labels = {kind.command: kind.formasaurus for kind in _KINDS}
    with _blank() as page:
        for name, forms in listed.items():
            for number, kinds in enumerate(forms):
                if kinds and len(set(kinds.values())) >= _MIN_COMMANDS:
                    yield from _example(page, folder / name, number, kinds, labels)


@contextlib.contextmanager
def _blank() -> Iterator[OwnPage]:
    with tempfile.TemporaryDirectory() as folder:
        blank = Path(folder, "blank.html")
        blank.write_text("<!DOCTYPE html>")
        with contextlib.closing(OwnPage(blank)) as page:
            yield page


def _example(
    page: OwnPage, file: Path, number: int, kinds: Mapping[str, str], labels: Mapping[str, str]
) -> Iterator[Example]:
    """A file's form of this number, if it has enough commands.

    `kinds` has the label of each control by its name, unless the markup gives it. `labels` has
    those that answer each command.
    """
    arguments = [file.read_text("utf-8", "replace"), number, kinds]
    page.evaluate(f"({_SHOW})(...{json.dumps(arguments)})")
    page.settle()  # A picture button has no size until its picture has failed to load.
    document = page.read()
    name = f"{file.name} {max(number, 0)}"
    right: dict[str, list[int]] = collections.defaultdict(list)
    for kind, xids in page.evaluate("window.answers()"):
        right[kind] += xids
    commands = []
    for index, (phrase, its_labels) in enumerate(labels.items()):
        if xids := [xid for label in its_labels.split() for xid in right[label]]:
            commands.append(labelling.command(f"{name} {index}", phrase, xids, group=phrase))
    if len(commands) >= _MIN_COMMANDS:
        yield Example(name, document, commands)
