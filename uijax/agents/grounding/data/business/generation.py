"""Follows the scripted oracle through generated sites, and words commands for what it passes."""

from __future__ import annotations

import itertools
import json
import random
from collections.abc import Iterator
from pathlib import Path

from uijax.agents.grounding.data import document
from uijax.agents.grounding.data.business import commands
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.live import page
from uijax.environments import Episode, Reset, VectorEnv, resolve_tasks, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.environments.tasks import AnyTask

_FAMILIES = {"tables": 9, "editing": 7, "record": 2, "settings": 1, "navigate": 1, "login": 1}
_SEEDS: dict[str, seeds.Split] = {"train": "train", "dev": "validation", "test": "test"}
_NARROWEST, _PER_EPISODE, _STEPS = 700, 2, 8
_IN_A_ROW = 20  # Episodes of one task, since another needs a new tab.
_DECOYS = Path(__file__).with_name("decoys.js").read_text("utf-8")
_READ = f"__uijax.readDocument({json.dumps(document.ATTRIBUTES.pattern)})"

Screen = tuple[str, Document, list[commands.Control]]


def examples(split: str, count: int) -> Iterator[Example]:
    """About `count` pages. Those of `test` are from `sites_test`, which has styles of its own."""
    writer = commands.Writer()
    for name, read, controls in screens(split, count):
        if written := writer.write(name, read, controls):
            yield Example(name, read, written)


def screens(split: str, count: int) -> Iterator[Screen]:
    """Pages of each family in turn, with their names and their controls."""
    tasks = resolve_tasks("sites_test" if split == "test" else "sites_train")
    with VectorEnv(1, oracle=True, max_elements=page.MAX_NODES) as env:
        for family, share in _FAMILIES.items():
            own = [t for t in tasks if f"-{family}-" in t.name]
            own = [t for t in own if int(t.name.rpartition("-")[2]) >= _NARROWEST]
            played = (
                _of_episode(
                    env, own[n // _IN_A_ROW % len(own)], seeds.page_seed(_SEEDS[split], 0, n)
                )
                for n in itertools.count()
            )
            wanted = round(count * share / sum(_FAMILIES.values()))
            yield from itertools.islice(itertools.chain.from_iterable(played), wanted)


def _of_episode(env: VectorEnv, task: AnyTask, seed: int) -> Iterator[Screen]:
    """A few of an episode's pages, which differ in the controls that they have."""
    episode = Episode(task.name, seed, list(env.step([Reset(task, seed)])))
    found: dict[object, tuple[Document, list[commands.Control]]] = {}
    while not episode.steps[-1].done and len(episode.actions) < _STEPS:
        read = document.from_page(env.evaluate(0, f"({_DECOYS})(), {_READ}"))
        controls = [commands.Control.of(f) for f in env.evaluate(0, "__uijax.sites.meanings()")]
        if any(each.group not in ("navigation", "caption") for each in controls) or not found:
            found[frozenset((each.key, each.field) for each in controls)] = read, controls
        episode.actions += OraclePolicy()([episode])
        episode.steps += env.step(episode.actions[-1:])
    name = f"{task.name}-{seed}"
    kept = random.Random(name).sample(list(found.values()), min(len(found), _PER_EPISODE))
    for index, (read, controls) in enumerate(kept):
        nodes = [node._replace(selector="") for node in read.nodes]
        yield f"{name}-{index}", read._replace(nodes=nodes), controls
