"""Follows the scripted oracle through generated sites, and writes commands for its pages."""

from __future__ import annotations

import itertools
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from uijax.agents.grounding.data import document
from uijax.agents.grounding.data.business import commands
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.data.examples import SEED_SPLITS, Example
from uijax.agents.grounding.live import page as live
from uijax.environments import Episode, Reset, VectorEnv, resolve_tasks, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.environments.tasks import AnyTask

# Each family of tasks, with its share of the pages.
_FAMILIES = {"tables": 9, "editing": 7, "record": 2, "settings": 1, "navigate": 1, "login": 1}
_MIN_WIDTH = 700  # Of the window, which ends a task's name.
_PAGES_PER_EPISODE = 2
_MAX_STEPS = 8
_IN_A_ROW = 20  # Episodes of one task, since another needs a new tab.
_DECOYS = Path(__file__).with_name("decoys.js").read_text("utf-8")
_READ = f"__uijax.readDocument({json.dumps(document.ATTRIBUTES.pattern)})"

Screen = tuple[str, Document, list[commands.Control]]


def examples(split: str, count: int) -> Iterator[Example]:
    """About `count` pages. Those of `test` are from `sites_test`, which has styles of its own."""
    writer = commands.Writer()
    for name, page, controls in screens(split, count):
        if written := writer.write(name, page, controls):
            yield Example(name, page, written)


def screens(split: str, count: int) -> Iterator[Screen]:
    """Pages of each family in turn, with their names and their controls."""
    tasks = resolve_tasks("sites_test" if split == "test" else "sites_train")
    with VectorEnv(1, oracle=True, max_elements=live.MAX_NODES) as env:
        for family, share in _FAMILIES.items():
            in_family = [task for task in tasks if f"-{family}-" in task.name]
            wide = [task for task in in_family if int(task.name.rpartition("-")[2]) >= _MIN_WIDTH]
            wanted = round(count * share / sum(_FAMILIES.values()))
            yield from itertools.islice(_endless_screens(env, wide, split), wanted)


def _endless_screens(env: VectorEnv, tasks: Sequence[AnyTask], split: str) -> Iterator[Screen]:
    for number in itertools.count():
        task = tasks[number // _IN_A_ROW % len(tasks)]
        yield from _of_episode(env, task, seeds.page_seed(SEED_SPLITS[split], 0, number))


def _of_episode(env: VectorEnv, task: AnyTask, seed: int) -> Iterator[Screen]:
    """A few of an episode's pages, which differ in the controls that they have."""
    episode = Episode(task.name, seed, list(env.step([Reset(task, seed)])))
    found: dict[object, tuple[Document, list[commands.Control]]] = {}
    while not episode.steps[-1].done and len(episode.actions) < _MAX_STEPS:
        page = document.from_page(env.evaluate(0, f"({_DECOYS})(), {_READ}"))
        controls = [commands.Control.of(f) for f in env.evaluate(0, "__uijax.sites.meanings()")]
        if any(each.group not in ("navigation", "caption") for each in controls) or not found:
            found[frozenset((each.key, each.field) for each in controls)] = page, controls
        episode.actions += OraclePolicy()([episode])
        episode.steps += env.step(episode.actions[-1:])
    name = f"{task.name}-{seed}"
    kept = random.Random(name).sample(list(found.values()), min(len(found), _PAGES_PER_EPISODE))
    for index, (page, controls) in enumerate(kept):
        nodes = [node._replace(selector="") for node in page.nodes]
        yield f"{name}-{index}", page._replace(nodes=nodes), controls
