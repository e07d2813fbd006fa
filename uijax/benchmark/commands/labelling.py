"""A command whose answer is given as a selector, on a page that is open."""

from __future__ import annotations

import json

from uijax.agents.grounding.data.document import NO_XID
from uijax.agents.grounding.data.examples import Command
from uijax.agents.grounding.live.page import OwnPage

_PARTS = """[...document.querySelectorAll({})]
    .flatMap((each) => [each, ...each.querySelectorAll('*'), ...(each.labels ?? [])])
    .map(__uijax.refOf).filter(Boolean)"""


def xids(page: OwnPage, selector: str) -> list[int]:
    """What a selector finds on the page as it was last read, with its contents and its labels."""
    return list(page.evaluate(_PARTS.format(json.dumps(selector))))


def command(name: str, phrase: str, right: list[int], group: str) -> Command:
    """The first of the right elements is its target. With none, nothing on the page fits."""
    return Command(name, phrase, right[0] if right else NO_XID, right[1:], group)
