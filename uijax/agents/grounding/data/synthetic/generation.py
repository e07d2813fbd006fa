"""Renders the synthetic pages of a split in a real browser, and gives each its commands."""

from __future__ import annotations

import contextlib
import json
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from uijax.agents.grounding.data import candidates, document
from uijax.agents.grounding.data.document import NO_XID, Document
from uijax.agents.grounding.data.examples import SEED_SPLITS, Example
from uijax.agents.grounding.data.synthetic import commands, sites
from uijax.agents.grounding.data.synthetic.lexicon import Meaning, sections
from uijax.agents.grounding.data.synthetic.markup import Target
from uijax.agents.grounding.live import page as live
from uijax.agents.grounding.text import words
from uijax.environments import Reset, VectorEnv, resolve_tasks, runner, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.environments.tasks import AnyTask

_WINDOWS = ((800, 600), (1024, 768), (1280, 1024))
_BORROWED = 10  # One page in this many is MiniWoB++'s, and as many are the phone's.
_KINDS = {  # That of a `Target`, by that of a `Candidate`.
    **{kind: kind for kind in ("link", "button", "list")},
    **dict.fromkeys(("text", "heading"), "text"),
    **dict.fromkeys(("checkbox", "radio"), "tick"),
    **dict.fromkeys(("box", "password", "area"), "box"),
}


def examples(split: str, count: int) -> Iterator[Example]:
    """About `count` pages. No page and no MiniWoB++ task is in two splits."""
    borrowed = count // _BORROWED
    miniwob = [task for task in resolve_tasks("ccnet104") if _split_of(task) == split]
    phone = resolve_tasks("phone_test" if split == "test" else "phone_train")
    yield from _from_sites(split, count - 2 * borrowed)
    yield from _from_episodes(split, miniwob, borrowed)
    yield from _from_episodes(split, phone, borrowed)


def _split_of(task: AnyTask) -> str:
    """By a hash of its name, one task in eight is in `dev`, and one in `test`."""
    return {6: "dev", 7: "test"}.get(zlib.crc32(task.name.encode()) % 8, "train")


def _from_sites(split: str, count: int) -> Iterator[Example]:
    with tempfile.TemporaryDirectory() as folder:
        blank = Path(folder, "blank.html")
        blank.write_text("<!DOCTYPE html>")
        with contextlib.closing(live.OwnPage(blank)) as page:
            for first, window in enumerate(_WINDOWS):
                page.open(blank, size=window)
                for index in range(first, count, len(_WINDOWS)):
                    name = f"site-{split}-{index}"
                    markup, targets = sites.page(name)
                    page.evaluate(
                        f"void (document.documentElement.innerHTML = {json.dumps(markup)})"
                    )
                    labelled = _labelled(page.read())
                    yield Example(name, labelled, commands.write(name, labelled, targets))


def _labelled(page: Document) -> Document:
    """The page with its `data-xid`s as its xids, and no longer among its attributes."""
    nodes = []
    for node in page.nodes:
        attributes = dict(node.attributes)
        xid = int(attributes.pop("data-xid", NO_XID))
        nodes.append(node._replace(attributes=attributes, xid=xid, selector=""))
    return page._replace(nodes=nodes)


def _from_episodes(split: str, tasks: list[AnyTask], count: int) -> Iterator[Example]:
    """A screen from each of `count` episodes of the scripted oracle."""
    resets = [
        Reset(tasks[i * len(tasks) // count], seeds.page_seed(SEED_SPLITS[split], 0, i))
        for i in range(count)
    ]
    with VectorEnv(4, oracle=True) as env:
        episodes = sorted(runner.play(env, OraclePolicy(), resets), key=lambda e: e.seed)
    for episode in episodes:
        observation = episode.steps[episode.seed % max(len(episode.actions), 1)].observation
        # The instruction is no part of the page.
        elements = [e for e in observation.elements if e.id != "query"]
        page = document.from_elements(elements, observation.size[0])
        name = f"{episode.task[:40]}-{episode.seed}"
        if written := commands.write(name, page, _targets(page)):
            yield Example(name, page, written)


def _targets(page: Document) -> list[Target]:
    """Where we did not write the page, its captions are what `candidates` reads of it."""
    known = {  # By a caption, and by whether it is that of a box.
        (caption.lower(), name == "boxes"): each
        for name, section in sections().items()
        for each in section
        for caption in each.captions
    }
    targets = []
    for found in candidates.find(page):
        kind = _KINDS.get(found.kind)
        xid = page.nodes[found.node].xid
        caption = " ".join(found.name.split()[:8]).strip(":")
        if kind and xid != NO_XID and len("".join(words.words(caption))) > 1:
            meaning = known.get((caption, kind in ("box", "list")), Meaning(caption, (caption,)))
            targets.append(Target(xid, kind, caption, meaning, rank=int(kind != "text")))
    return targets
