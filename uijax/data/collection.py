"""Records a policy's episodes as a dataset."""

from __future__ import annotations

import dataclasses
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import tqdm

from uijax import stopping
from uijax.data import datasets, hiding
from uijax.data.episodes import Demonstration
from uijax.environments import Env, Episode, Outcome, Reset, TimeStep, runner, seeds
from uijax.environments.policies import Policy
from uijax.environments.runtime import fingerprint
from uijax.environments.safety.secrets import Secrets
from uijax.environments.tasks import AnyTask
from uijax.environments.types import UNSCORED, Advice

_ROUND = 200  # Episodes of each task that are scheduled at a time.
_FLUSH_S = 30


def collect(
    env: Env,
    policy: Policy,
    tasks: Sequence[AnyTask],
    episodes: int | Mapping[str, int],
    seed: int,
    output: Path,
    settings: Mapping[str, Any],
    oracle: Policy | None = None,
) -> dict[str, Any]:
    """Plays `episodes` training seeds of each task, skipping those that `output` already holds.

    `episodes` may give a number for each task's name. `settings` names the `player`, and must be
    the same to resume. Tasks and the number of episodes may grow. `oracle` gives each step's
    label, which is otherwise the advice by mouse and keyboard. Returns counts of what was done.
    """
    wanted = episodes if isinstance(episodes, Mapping) else {task.name: episodes for task in tasks}
    most = max(wanted.values(), default=0)
    browser = fingerprint.fingerprint(env)
    counts = {"recorded": 0, "successes": 0, "crashes": 0}
    with datasets.Writer(output, {**settings, "seed": seed}, browser) as writer:
        fingerprint.warn_on_mismatch(writer.browser, browser, str(writer.folder))

        def missing(indices: range) -> Iterator[Reset]:
            for task in tasks:
                for i in indices[: max(wanted[task.name] - indices.start, 0)]:
                    page_seed = seeds.page_seed("train", seed, i)
                    if f"{task.name} {page_seed}" not in writer.keys:
                        yield Reset(task, page_seed)

        secrets: dict[tuple[str, int], Secrets] = {}  # Of the running episodes.

        def note_secrets(episode: Episode) -> TimeStep:
            if not episode.actions:
                secrets[episode.task, episode.seed] = hiding.secrets_at_start(env, episode)
            return episode.steps[-1]

        @stopping.postponed()  # Every episode that has ended is kept.
        def store(ended: Sequence[Episode]) -> None:
            for episode in ended:
                own = secrets.pop((episode.task, episode.seed), Secrets())
                if episode.outcome in UNSCORED:
                    counts["crashes"] += 1
                    continue
                key = f"{episode.task} {episode.seed}"
                stored = _labelled(episode, oracle) if oracle else episode
                stored = hiding.without_secrets(stored, own)
                writer.add(Demonstration(stored, settings["player"], key))
                counts["recorded"] += 1
                counts["successes"] += episode.outcome == Outcome.SUCCESS
            bar.update(len(ended))

        total = sum(1 for _ in missing(range(most)))
        if total:
            writer.reopen()
        began = flushed = time.monotonic()
        with tqdm.tqdm(total=total, desc="Collecting", unit="episode", smoothing=0.02) as bar:
            for start in range(0, most, _ROUND):
                schedule = runner.once_each(missing(range(start, start + _ROUND)))
                for ended in runner.run(env, policy, schedule, wrap_step=note_secrets):
                    if ended:
                        store(ended)
                    if time.monotonic() > flushed + _FLUSH_S:
                        writer.flush()
                        flushed = time.monotonic()
        writer.finish()
        return {**counts, "episodes": len(writer.keys), "seconds": time.monotonic() - began}


def _labelled(episode: Episode, oracle: Policy) -> Episode:
    """The episode with the oracle's own action as each step's advice."""
    *steps, last = episode.steps
    labels = oracle([Episode(episode.task, episode.seed, [step]) for step in steps])
    steps = [step._replace(advice=Advice(each)) for step, each in zip(steps, labels, strict=True)]
    return dataclasses.replace(episode, steps=[*steps, last])
