"""Model-written commands for the tables and forms of real applications.

An application's folder may have `commands-dev.toml` and `commands-test.toml`:

    [[page]]
    path = "/admin/shop/product/"       # Opened signed in, on the first data.
    clicks = ["#show-filters"]          # Optional: CSS selectors, clicked before it is read.
    commands = [
        ["delete the lamp", "tr:nth-child(2) .delete"],  # Each element that this finds is right.
        ["book a flight", ""],                           # Nothing on the page fits.
    ]
"""

from __future__ import annotations

import json
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.live.page import OwnPage
from uijax.benchmark.commands import labelling
from uijax.environments.suites import applications
from uijax.environments.suites.applications import checks, installing, serving
from uijax.errors import UserError

NAMES = ("django-admin", "piccolo-admin", "flask-admin", "roundup")


def pages_of(name: str, split: str) -> list[dict[str, Any]]:
    """The entries of an application's file, if it has one for this split."""
    file = _folder(name) / f"commands-{split}.toml"
    return list(tomllib.loads(file.read_text("utf-8"))["page"]) if file.exists() else []


def examples(name: str, split: str) -> Iterator[Example]:
    """Serves the application, and reads each page. A command's group is the application."""
    for number, (entry, page) in enumerate(opened(name, pages_of(name, split))):
        document = page.read()
        commands = []
        for index, (phrase, selector) in enumerate(entry["commands"]):
            right = labelling.xids(page, selector) if selector else []
            if selector and not right:
                raise UserError(f"{name} shows no {selector} at {entry['path']}.")
            commands.append(labelling.command(f"{name}-{number}-{index}", phrase, right, name))
        yield Example(f"{name} {entry['path']}", document, commands)


def opened(name: str, entries: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], OwnPage]]:
    """Each entry, with a browser that shows its page."""
    if not entries:
        return
    python = installing.python_for(name, _folder(name) / "requirements.txt")
    with serving.running(name, python, _folder(name) / "server.py") as server:
        page = OwnPage(server.blank, storage_state=checks.settings(server)["storage_state"])
        try:
            for entry in entries:
                server.restore()
                page.open(server.origin + entry["path"])
                for selector in entry.get("clicks", ()):
                    page.evaluate(f"document.querySelector({json.dumps(selector)}).click()")
                    page.settle()
                yield entry, page
        finally:
            page.close()


def _folder(name: str) -> Path:
    return Path(applications.__file__).parent / name.replace("-", "_")
