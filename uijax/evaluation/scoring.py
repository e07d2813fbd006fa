"""Plays a policy on evaluation seeds, and writes its results."""

from __future__ import annotations

import dataclasses
import time
from collections.abc import Mapping, Sequence
from typing import Any

import tqdm

from uijax.environments import Env, Episode, Reset, runner, seeds
from uijax.environments.factory import EnvSource
from uijax.environments.policies import Policy, RandomPolicy
from uijax.environments.runtime import fingerprint
from uijax.environments.tasks import AnyTask
from uijax.environments.types import UNSCORED
from uijax.errors import UserError
from uijax.evaluation import replays, report, results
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


Contestant = NamedPolicy  # Its name in release 0.1.0.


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
) -> dict[str, Any]:
    """Writes `episodes.csv`, `summary.json` and `report.html`, and returns the summary.

    `phones` holds the arguments of `open_env` that name devices and a judge, if there are any.
    """
    began = time.monotonic()
    resets = [
        Reset(task, seeds.page_seed("test", seed, i), "test")
        for task in tasks
        for i in range(episodes)
    ]
    examples = replays.Examples()
    needs = player.observes
    with envs.open(min(num_envs, len(resets)), oracle=player.oracle, **needs, **phones) as env:
        browser = fingerprint.fingerprint(env)
        if player.browser:
            fingerprint.warn_on_mismatch(player.browser, browser, player.name)
        rows = _play(env, player.policy, resets, "Evaluating", examples)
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
                "action_set": player.action_set,
                "privileged_help": player.privileged_help,
                **phones,
                **({"env": envs.name} if envs.own else {}),
            },
            "training": player.training,
            "evaluation_seconds": round(time.monotonic() - began, 1),
            "versions": {**results.versions(), "browser": browser},
        }
        # The scores are safe on disk before the rest, which only serves the report.
        output.replace_scores(Row._fields, map(_cells, rows), summary)
        on_own_problems = not isinstance(player.policy, runner.Evaluator)
        if baseline and on_own_problems and not phones and player.name != "random":
            blind = [reset._replace(pixels=False, oracle=False) for reset in resets]
            chance = _play(env, RandomPolicy(player.action_set), blind, "Random policy")
            summary["random"] = summarize(chance)
            output.summary.write_json(summary)
    shown = examples.chosen()
    shown = shown if envs.own else replays.with_screenshots(shown, tasks, needs)
    output.report.write_text(report.render(summary, player.history, shown))
    return summary


def _play(
    env: Env,
    policy: Policy | runner.Evaluator,
    resets: Sequence[Reset],
    label: str,
    examples: replays.Examples | None = None,
) -> list[Row]:
    rows = []
    episode: Episode
    for episode in tqdm.tqdm(runner.play(env, policy, resets), label, len(resets), unit="episode"):
        rows.append(Row.of(episode))
        if examples:
            examples.offer(episode)
    return sorted(rows)


def _cells(row: Row) -> list[Any]:
    result = ("", "") if row.outcome in UNSCORED else (row.raw_reward, int(row.success))
    return [row.task, row.seed, *result, row.steps, row.outcome]
