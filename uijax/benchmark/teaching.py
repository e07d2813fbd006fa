"""How well jobs on real applications are taught, beside replays of a recording."""

from __future__ import annotations

import dataclasses
import functools
import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import uijax
from uijax.agents import registry
from uijax.agents.generalist.teaching import demonstrations, report
from uijax.agents.generalist.teaching.recordings import Recording
from uijax.api.policies import web_policy
from uijax.environments import Action, Episode, VectorEnv, resolve_tasks
from uijax.environments.policies import Policy, observation_settings
from uijax.environments.safety import effects
from uijax.environments.suites.applications import teachable
from uijax.errors import UserError
from uijax.evaluation.statistics import interval
from uijax.storage import files
from uijax.training import checkpoints
from uijax.training.info import Info

HEADLINE = "five-demonstrations"
_UNTRAINED = ("zero-shot", "plain-replay", "replay-by-rows")
_TAUGHT: dict[str, tuple[int, dict[str, Any]]] = {  # Demonstrations of each job, and settings.
    HEADLINE: (5, {}),
    "one-demonstration": (1, {}),
    "demonstrations-alone": (5, {"practice": False}),
    "reward-alone": (0, {}),
    "from-nothing": (5, {"initial": None}),
    "digirl": (5, {"method": "digirl"}),
    "vmpo": (5, {"method": "vmpo"}),
}
CELLS = (*_UNTRAINED, *_TAUGHT)
_EPISODES, _SITE_EPISODES = 10, 8
_PARTS = {
    "usual": "Unseen values",
    "restyled": "Restyled",
    "sites_test_before": "sites_test before",
    "sites_test": "sites_test after",
}


class _Replay:
    """Replays one recording of each job, with the episode's values."""

    accessibility = complete_dom = True
    allowed = effects.EVERYTHING  # It confirms what the recording did.

    def __init__(self, shown: Sequence[Episode], by_rows: bool) -> None:
        self._recordings = {e.task: Recording.of(e, dict(e.observation.fields)) for e in shown}
        self._by_rows = by_rows

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [
            self._recordings[e.task].action(e, dict(e.observation.fields), self._by_rows)
            for e in episodes
        ]


def measure(
    names: Sequence[str], cells: Sequence[str], seed_count: int, minutes: float, workdir: str | None
) -> list[dict[str, Any]]:
    """A row for each application, cell and seed. With `workdir`, a row is measured only once.

    Only the headline cell has more than one seed. It is also scored on the held-out generated
    sites, and so is the untaught generalist on the same ones, as `sites_test_before`.
    """
    if unknown := set(cells) - set(CELLS):
        raise UserError(f"There is no cell {unknown.pop()!r}. Use {', '.join(CELLS)}.")
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, cell, seed in _runs(names, cells, seed_count):
            row = {"application": name, "cell": cell, "seed": seed, "minutes": minutes}
            folder = Path(workdir or scratch, f"{name}-{cell}-{seed}-{minutes:g}")
            row |= _once(folder, functools.partial(_measure, name, cell, seed, minutes))
            if cell == HEADLINE:
                folder = folder.with_name(f"generalist-{seed}")
                row["sites_test_before"] = _once(folder, functools.partial(_untaught, seed))
            rows.append(row)
    return rows


def table(rows: Sequence[dict[str, Any]]) -> str:
    """Each cell's mean over its seeds, by application."""
    lines = [" " * 37 + "".join(f"{title:>22}" for title in _PARTS.values())]
    for key in dict.fromkeys((row["application"], row["cell"]) for row in rows):
        own = [row for row in rows if (row["application"], row["cell"]) == key]
        line = f"{key[0]:15}{key[1]:22}"
        for part in _PARTS:
            if scores := [row[part] for row in own if part in row]:
                rate = sum(score["success_rate"] for score in scores) / len(scores)
                low, high = interval(rate, sum(score["episodes"] for score in scores))
                line += f"{f'{rate:.0%} ({low:.0%} to {high:.0%})':>22}"
        lines.append(line)
    return "\n".join(lines)


def _runs(
    names: Sequence[str], cells: Sequence[str], seed_count: int
) -> Iterator[tuple[str, str, int]]:
    for seed in range(seed_count):
        yield from ((n, c, seed) for c in cells for n in names if c == HEADLINE or not seed)


def _once(folder: Path, find: Callable[[Path], dict[str, Any]]) -> dict[str, Any]:
    """What `find` gives in an empty folder, unless an earlier call has stored that."""
    if not (file := files.make_folder(folder) / "row.json").exists():
        with tempfile.TemporaryDirectory(dir=folder) as run:
            files.write_json(file, find(Path(run)))
    return dict(json.loads(file.read_bytes()))


def _untaught(seed: int, _: Path) -> dict[str, Any]:
    return _on_sites(web_policy("generalist"), seed)


def _on_sites(policy: Policy, seed: int) -> dict[str, Any]:
    return _score(policy, list(resolve_tasks("sites_test")), _SITE_EPISODES, seed, "sites_test")


def _score(
    policy: Policy, tasks: Sequence[Any], episodes: int, seed: int, label: str
) -> dict[str, Any]:
    with VectorEnv(1, **observation_settings(policy)) as env:
        return report.score(env, policy, tasks, episodes, seed, label).summary


def _measure(name: str, cell: str, seed: int, minutes: float, folder: Path) -> dict[str, Any]:
    row: dict[str, Any] = {}
    with teachable.serve(name) as jobs:
        policy = _policy(jobs, cell, seed, minutes, folder)
        row["usual"] = _score(policy, jobs, _EPISODES, seed, f"{name}, {cell}")
    with teachable.serve(name, restyled=True) as jobs:
        row["restyled"] = _score(policy, jobs, _EPISODES, seed, f"{name}, {cell}, restyled")
    if cell == HEADLINE:
        row["sites_test"] = _on_sites(policy, seed)
    return row


def _policy(
    jobs: Sequence[teachable.AppJob], cell: str, seed: int, minutes: float, folder: Path
) -> Policy:
    if cell == "zero-shot":
        return web_policy("generalist")
    count, settings = _TAUGHT.get(cell, (1, {}))
    shown = folder / "demonstrations" if count else None
    if shown:
        uijax.collect(teachable.Demonstrator(jobs), shown, jobs, count, seed, num_envs=1)
    if shown and cell in _UNTRAINED:
        return _Replay(demonstrations.read(shown, jobs), by_rows=cell == "replay-by-rows")
    if "initial" in settings:
        agent, settings = registry.get("generalist"), {"initial": folder / "untrained"}
        config = agent.preset().override({"seed": seed})
        about = Info(agent.name, dataclasses.asdict(config), {})
        checkpoints.export(settings["initial"], about, agent.initial_params(config))
    taught = uijax.teach(jobs, folder / "run", shown, minutes, episodes=0, seed=seed, **settings)
    return web_policy(folder / "run" if taught["updates"] else "generalist")
