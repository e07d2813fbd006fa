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

from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.live.page import OwnPage
from uijax.benchmark.commands import labelling
from uijax.errors import UserError

# A command, the kind in DuckDuckGo's labels, and that in Formasaurus's.
_KINDS = (
    ("enter my username", "username", "us"),
    ("type my username or email", "", "ue"),
    ("type in the password", "password", "p1"),
    ("repeat the password to confirm it", "", "p2"),
    ("put in my email address", "emailAddress", "e1"),
    ("enter the email a second time", "", "e2"),
    ("fill in my first name", "firstName", "n1"),
    ("add my middle name", "middleName", "n2"),
    ("my surname is Okafor", "lastName", "n3"),
    ("write my full name", "fullName", "nf"),
    ("enter the name of my company", "", "no"),
    ("give my telephone number", "phone", "ph"),
    ("enter my street address", "addressStreet", "Ad Sa A1"),
    ("add the second line of the address", "addressStreet2", "A2"),
    ("the city is Leeds", "addressCity", "Ci"),
    ("choose my state or province", "addressProvince", "St"),
    ("type my postcode", "addressPostalCode", "Zi"),
    ("select my country", "addressCountryCode", "Co"),
    ("enter my date of birth", "birthday", "bD"),
    ("pick the day I was born", "birthdayDay", "bd"),
    ("pick the month I was born", "birthdayMonth", "bm"),
    ("pick the year I was born", "birthdayYear", "by"),
    ("choose my gender", "", "ge"),
    ("type the credit card number", "cardNumber", "c#"),
    ("enter the card's security code", "cardSecurityCode", "cs"),
    ("enter the card's expiry date", "expiration", ""),
    ("solve the captcha", "", "ca"),
    ("agree to the terms", "", "tC"),
    ("keep me signed in", "", "rC"),
    ("sign me up for the newsletter", "", "eC"),
    ("write my message", "", "CC"),
    ("enter the subject", "", "CT"),
    ("add my website", "", "ws"),
    ("search for shoes", "", "qq"),
    ("submit the form", "submit", "Bs"),
)
_LEAST = 2  # Commands on a form. With one, there is often nothing else to choose.
_SHOW = Path(__file__).with_suffix(".js").read_text("utf-8")


def duckduckgo(folder: Path) -> Iterator[Example]:
    """The forms in `logins/` and `records/`, as for `benchmark.real_forms`."""
    if not (files := sorted(folder.glob("*/*.html"))):
        raise UserError(f"{folder} has no page that ends in .html in logins/ or records/.")
    with _blank() as page:
        for file in files:
            yield from _example(page, file, -1, {}, 1)


def formasaurus(folder: Path) -> Iterator[Example]:
    """The forms of the package Formasaurus, from its folder `formasaurus/data`."""
    try:
        index = json.loads((folder / "index.json").read_text("utf-8-sig"))
        listed = {name: list(each.get("visible_html_fields", ())) for name, each in index.items()}
    except (OSError, ValueError, AttributeError) as error:
        raise UserError(f"{folder} is not Formasaurus's data folder: {error}.") from None
    if missing := next((name for name in listed if not (folder / name).is_file()), None):
        raise UserError(f"{folder} lacks {missing}, which its index.json lists.")
    with _blank() as page:
        for name, forms in listed.items():
            for number, kinds in enumerate(forms):
                if kinds and len(set(kinds.values())) >= _LEAST:
                    yield from _example(page, folder / name, number, kinds, 2)


@contextlib.contextmanager
def _blank() -> Iterator[OwnPage]:
    with tempfile.TemporaryDirectory() as folder:
        (blank := Path(folder, "blank.html")).write_text("<!DOCTYPE html>")
        with contextlib.closing(OwnPage(blank)) as page:
            yield page


def _example(
    page: OwnPage, file: Path, number: int, kinds: Mapping[str, str], column: int
) -> Iterator[Example]:
    arguments = [file.read_text("utf-8", "replace"), number, kinds]
    page.evaluate(f"({_SHOW})(...{json.dumps(arguments)})")
    page.settle()  # A picture button has no size until its picture has failed to load.
    document, name = page.read(), f"{file.name} {max(number, 0)}"
    right: dict[str, list[int]] = collections.defaultdict(list)
    for kind, xids in page.evaluate("window.answers()"):
        right[kind] += xids
    commands = [
        labelling.command(f"{name} {index}", row[0], xids, row[0])
        for index, row in enumerate(_KINDS)
        if (xids := [xid for kind in row[column].split() for xid in right[kind]])
    ]
    if len(commands) >= _LEAST:
        yield Example(name, document, commands)
