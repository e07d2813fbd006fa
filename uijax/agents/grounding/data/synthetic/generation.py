"""Renders the synthetic pages of a split in a real browser, and gives each its commands."""

from __future__ import annotations

import json
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from uijax.agents.grounding.data import candidates, document, words
from uijax.agents.grounding.data.document import NO_XID, Document
from uijax.agents.grounding.data.examples import SPLITS, Example
from uijax.agents.grounding.data.synthetic import commands, sites
from uijax.agents.grounding.data.synthetic.lexicon import Meaning, sections
from uijax.agents.grounding.data.synthetic.markup import Target
from uijax.agents.grounding.live import page as live
from uijax.environments import Reset, VectorEnv, resolve_tasks, runner, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.environments.tasks import AnyTask

_WINDOWS = ((800, 600), (1024, 768), (1280, 1024))
_BORROWED = 10  # One page in this many is MiniWoB++'s, and as many are the phone's.
_SEEDS: dict[str, seeds.Split] = {"train": "train", "dev": "validation", "test": "test"}
_KINDS = {"link": "link", "button": "button", "text": "text", "heading": "text", "list": "list"}
_KINDS |= {"checkbox": "tick", "radio": "tick"} | dict.fromkeys(("box", "password", "area"), "box")


def examples(split: str, count: int) -> Iterator[Example]:
    """About `count` pages. No page and no MiniWoB++ task is in two splits."""
    share = count // _BORROWED
    yield from _own(split, count - 2 * share)
    tasks = [
        t
        for t in resolve_tasks("ccnet104")
        if SPLITS[max(zlib.crc32(t.name.encode()) % 8 - 5, 0)] == split
    ]
    yield from _played(split, tasks, share)
    yield from _played(
        split, resolve_tasks("phone_test" if split == "test" else "phone_train"), share
    )


def _own(split: str, count: int) -> Iterator[Example]:
    with tempfile.TemporaryDirectory() as folder:
        (blank := Path(folder, "blank.html")).write_text("<!DOCTYPE html>")
        page = live.OwnPage(blank)
        try:
            for first, window in enumerate(_WINDOWS):
                page.open(blank, size=window)
                for index in range(first, count, len(_WINDOWS)):
                    markup, targets = sites.page(name := f"site-{split}-{index}")
                    page.evaluate(
                        f"void (document.documentElement.innerHTML = {json.dumps(markup)})"
                    )
                    labelled = _labelled(page.read())
                    yield Example(name, labelled, commands.write(name, labelled, targets))
        finally:
            page.close()


def _labelled(read: Document) -> Document:
    """The page with its `data-xid`s as its xids, and no longer among its attributes."""
    nodes = []
    for node in read.nodes:
        attributes = dict(node.attributes)
        xid = int(attributes.pop("data-xid", NO_XID))
        nodes.append(node._replace(attributes=attributes, xid=xid, selector=""))
    return read._replace(nodes=nodes)


def _played(split: str, tasks: list[AnyTask], count: int) -> Iterator[Example]:
    """A screen from each of `count` episodes of the scripted oracle."""
    resets = [
        Reset(tasks[i * len(tasks) // count], seeds.page_seed(_SEEDS[split], 0, i))
        for i in range(count)
    ]
    with VectorEnv(4, oracle=True) as env:
        episodes = sorted(runner.play(env, OraclePolicy(), resets), key=lambda e: e.seed)
    for episode in episodes:
        seen = episode.steps[episode.seed % max(len(episode.actions), 1)].observation
        # The instruction is no part of the page.
        elements = [e for e in seen.elements if e.id != "query"]
        read = document.from_elements(elements, seen.size[0])
        name = f"{episode.task[:40]}-{episode.seed}"
        if written := commands.write(name, read, _targets(read)):
            yield Example(name, read, written)


def _targets(read: Document) -> list[Target]:
    """Where we did not write the page, its captions are what `candidates` reads of it."""
    known = {
        (caption.lower(), name == "boxes"): each
        for name, section in sections().items()
        for each in section
        for caption in each.captions
    }
    targets = []
    for found in candidates.find(read):
        kind, xid = _KINDS.get(found.kind), read.nodes[found.node].xid
        caption = " ".join(found.name.split()[:8]).strip(":")
        if kind and xid != NO_XID and len("".join(words.words(caption))) > 1:
            meaning = known.get((caption, kind in ("box", "list")), Meaning(caption, (caption,)))
            targets.append(Target(xid, kind, caption, meaning, rank=int(kind != "text")))
    return targets
