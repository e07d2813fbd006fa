"""Plays a policy on evaluation seeds, and writes its results."""

from __future__ import annotations

import collections
import contextlib
import dataclasses
import sys
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import tqdm

from uijax.data import action_sets
from uijax.environments import Env, Episode, Reset, runner, seeds
from uijax.environments.factory import EnvSource
from uijax.environments.policies import Policy, RandomPolicy
from uijax.environments.runtime import fingerprint
from uijax.environments.tasks import AnyTask, get_task
from uijax.environments.types import UNSCORED
from uijax.errors import UserError
from uijax.evaluation import failures, journal, replays, report, results, viewer
from uijax.evaluation.statistics import Row, summarize

MAX_EPISODES = 1_000_000


@dataclasses.dataclass(frozen=True)
class NamedPolicy:
    """A policy, with what a result must say about it.

    Attributes:
        policy: Chooses the actions.
        name: Its name in results.
        action_set: A key of `ACTION_SETS`. The random baseline uses the same one.
        privileged_help: What it or its training used besides observations and rewards.
        observes: The `Settings` that its observations need.
        oracle: Whether it needs the oracle's advice.
        training: The cost and settings of its training, if it was trained.
        history: Its validation success during training.
        browser: The browser that it was trained in.
        trained_on: The names of the tasks that it was trained on, if they are known.
        model: The language model that it asks, with the `settings()` and the `calls` of a
            `ChatPolicy`.
    """

    policy: Policy | runner.Evaluator
    name: str
    action_set: str
    privileged_help: str
    observes: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    oracle: bool = False
    training: Mapping[str, Any] | None = None
    history: Sequence[Mapping[str, Any]] = ()
    browser: Mapping[str, str] | None = None
    trained_on: Collection[str] | None = None
    model: Any = None


def check_size(episodes: int, tasks: Sequence[AnyTask]) -> None:
    """Refuses an evaluation that is empty or would never end."""
    if not 1 <= episodes * len(tasks) <= MAX_EPISODES:
        raise UserError(
            f"episodes must be at least 1, and at most {MAX_EPISODES:,} over all tasks."
        )


def evaluate(
    player: NamedPolicy,
    tasks: Sequence[AnyTask],
    episodes: int,
    seed: int,
    output: results.Files,
    num_envs: int,
    baseline: bool,
    phones: Mapping[str, Any],
    envs: EnvSource = EnvSource(),  # noqa: B008
    replay_count: int | None = None,
) -> dict[str, Any]:
    """Writes `episodes.csv`, `summary.json` and `report.html`, and returns the summary.

    `phones` holds the arguments of `open_env` that name devices and a judge, if there are any.
    """
    began = time.monotonic()
    page_seeds = [seeds.page_seed("test", seed, i) for i in range(episodes)]
    resets = [Reset(task, page_seed, "test") for task in tasks for page_seed in page_seeds]
    usual = episodes if player.model else replays.SHOWN // len(tasks)
    shown = replays.Shown(page_seeds, usual if replay_count is None else replay_count)
    needs, kept, rows = player.observes, None, []
    if player.model:
        kept = journal.Journal(output.summary.path.parent / "calls", _setup(player, envs), tasks)
        for each in filter(None, (kept.find(t.name, s) for t in tasks for s in page_seeds)):
            shown.keep(each)
            rows.append(journal.row_of(each))
        if rows:
            notice = f"{len(rows):,} episodes are taken from {kept.folder}. Delete it to play them."
            print(notice, file=sys.stderr)
    done = {row[:2] for row in rows}
    left = [reset for reset in resets if (get_task(reset.task).name, reset.seed) not in done]
    left = [reset._replace(task=failures.diagnosed(get_task(reset.task))) for reset in left]
    kinds = collections.Counter[str | None]()
    label = action_sets.Label(player.action_set)
    with contextlib.ExitStack() as finishing, contextlib.ExitStack() as playing:
        opened = envs.open(min(num_envs, len(resets)), oracle=player.oracle, **needs, **phones)
        env = playing.enter_context(opened)
        for episode in _play(env, player.policy, left, "Evaluating", len(rows)):
            rows.append(Row.of(episode))
            label.add(episode)
            kinds[failures.kind_of(episode)] += 1
            made = None
            if kept:
                kept.add(made := viewer.replay(episode, player.model.calls[episode], False))
            shown.offer(episode, made)
        rows.sort()
        browser = fingerprint.fingerprint(env)
        if player.browser:
            fingerprint.warn_on_mismatch(player.browser, browser, player.name)
        summary = {
            "format_version": results.FORMAT_VERSION,
            **summarize(rows),
            "browser_failures": env.failures,
            "settings": {
                "policy": player.name,
                "tasks": [task.name for task in tasks],
                "episodes": episodes,
                "seed": seed,
                "data_mode": "test",
                "action_set": label.name,
                "privileged_help": player.privileged_help,
                **phones,
                **({"env": envs.name} if envs.own else {}),
            },
            "training": player.training,
            "evaluation_seconds": round(time.monotonic() - began, 1),
            "versions": {**results.versions(), "browser": browser},
        }
        if player.trained_on is not None:
            summary["unseen_tasks"] = [t.name for t in tasks if t.name not in player.trained_on]
        if any(kinds) and not done:  # Episodes from an earlier call have no kind.
            summary["failures"] = {kind: kinds[kind] for kind in failures.KINDS}
        if kept:
            summary["language_model"] = player.model.settings() | kept.usage()
        if not summary["episodes"] and output.has_results():
            raise UserError(
                "Every episode crashed or had no verdict, so the earlier results in "
                f"{output.summary.path.parent} are kept."
            )
        table = list(map(_cells, rows))
        finishing.enter_context(output.finishing(Row._fields, table, summary))
        on_own_problems = not isinstance(player.policy, runner.Evaluator)
        if baseline and on_own_problems and not phones and player.name != "random":
            blind = [reset._replace(pixels=False, oracle=False) for reset in resets]
            guessing = action_sets.held(RandomPolicy(label.name), label.name)
            chance = _play(env, guessing, blind, "Random policy")
            summary["random"] = summarize(sorted(map(Row.of, chance)))
        playing.close()
        data = shown.packed(tasks, None if envs.own else needs)
        in_real_time = not all(getattr(task, "virtual_time", True) for task in tasks)
        page = report.render(summary, player.history, data, in_real_time)
        output.replace_scores(Row._fields, table, summary, page)
    return summary


def _setup(player: NamedPolicy, envs: EnvSource) -> list[object]:
    """All that decides a language model's episode besides its task and its seed."""
    own: object = envs.own
    if hasattr(own, "num_envs"):  # It is open, and its processes are others each time.
        own = type(own), getattr(own, "settings", None)
    return [player.model.settings(), type(player.model), player.name, player.action_set, own]


def _play(
    env: Env, policy: Policy | runner.Evaluator, resets: Sequence[Reset], label: str, done: int = 0
) -> Iterator[Episode]:
    played = runner.play(env, policy, resets)
    yield from tqdm.tqdm(played, label, done + len(resets), unit="episode", initial=done)


def _cells(row: Row) -> list[Any]:
    result = ("", "") if row.outcome in UNSCORED else (row.raw_reward, int(row.success))
    return [row.task, row.seed, *result, row.steps, row.outcome]
