"""Plays a policy on evaluation seeds, and writes its results."""

from __future__ import annotations

import collections
import contextlib
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import tqdm

from uijax.data import action_sets
from uijax.environments import Env, Episode, Reset, runner, seeds
from uijax.environments.factory import EnvSource
from uijax.environments.policies import Policy, RandomPolicy
from uijax.environments.runtime import fingerprint
from uijax.environments.suites import webarena_infinity
from uijax.environments.tasks import AnyTask
from uijax.environments.types import UNSCORED
from uijax.errors import UserError
from uijax.evaluation import failures, journal, replays, report, results, viewer
from uijax.evaluation.policies import ResolvedPolicy
from uijax.evaluation.statistics import Row, summarize

MAX_EPISODES = 1_000_000


def check_size(episodes: int, tasks: Sequence[AnyTask]) -> None:
    """Refuses an evaluation that is empty or would never end."""
    if not 1 <= episodes * len(tasks) <= MAX_EPISODES:
        raise UserError(
            f"episodes must be at least 1, and at most {MAX_EPISODES:,} over all tasks."
        )


def evaluate(
    policy: ResolvedPolicy,
    tasks: Sequence[AnyTask],
    *,
    episodes: int,
    seed: int,
    output: results.Files,
    envs: EnvSource,
    num_envs: int,
    phones: Mapping[str, Any],
    baseline: bool,
    replay_count: int | None,
) -> dict[str, Any]:
    """Writes `episodes.csv`, `summary.json` and `report.html`, and returns the summary.

    `phones` holds the arguments of `open_env` that name devices and a judge, if there are any. The
    other arguments are those of `uijax.evaluate`.
    """
    began = time.monotonic()
    page_seeds = [seeds.page_seed("test", seed, i) for i in range(episodes)]
    problems = [(task, page_seed) for task in tasks for page_seed in page_seeds]
    if replay_count is None:
        replay_count = episodes if policy.language_model else replays.SHOWN // len(tasks)
    tally = _Tally(policy, replays.Shown(page_seeds, replay_count))
    if policy.language_model:
        folder = output.summary.path.parent / "calls"
        tally.resume(journal.Journal(folder, _model_setup(policy, envs), tasks), problems)
    earlier = {(row.task, row.seed) for row in tally.rows}
    resets = [
        Reset(failures.diagnosed(task), page_seed, "test")
        for task, page_seed in problems
        if (task.name, page_seed) not in earlier
    ]
    settings = {"oracle": policy.needs_oracle, **policy.settings, **phones}

    with contextlib.ExitStack() as finishing, contextlib.ExitStack() as playing:
        env = playing.enter_context(envs.open(min(num_envs, len(problems)), **settings))
        for episode in _play(env, policy.policy, resets, "Evaluating", done=len(earlier)):
            tally.add(episode)
        rows = sorted(tally.rows)
        browser = fingerprint.fingerprint(env)
        if policy.browser:
            fingerprint.warn_on_mismatch(policy.browser, browser, policy.name)
        summary = {
            "format_version": results.FORMAT_VERSION,
            **summarize(rows),
            "browser_failures": env.failures,
            "settings": {
                "policy": policy.name,
                "tasks": [task.name for task in tasks],
                "episodes": episodes,
                "seed": seed,
                **({} if envs.label else {"data_mode": "test"}),  # BrowserGym sets no mode.
                "action_set": tally.action_set.name,
                "privileged_help": policy.privileged_help,
                **phones,
                **({"env": envs.name} if envs.own else {}),
            },
            "training": policy.training,
            "evaluation_seconds": round(time.monotonic() - began, 1),
            "versions": {**results.versions(), "browser": browser},
        }
        if left_out := webarena_infinity.left_out(tasks):
            summary["left_out"] = left_out
        if policy.trained_on is not None:
            summary["unseen_tasks"] = [t.name for t in tasks if t.name not in policy.trained_on]
        if tally.failure_kinds and not earlier:  # Episodes from an earlier call have no kind.
            summary["failures"] = {kind: tally.failure_kinds[kind] for kind in failures.KINDS}
        if tally.journal:
            summary["language_model"] = policy.language_model.settings() | tally.journal.usage()
        if not summary["episodes"] and output.has_results():
            raise UserError(
                "Every episode crashed or had no verdict, so the earlier results in "
                f"{output.summary.path.parent} are kept."
            )

        # From here on, the scores are kept even if the baseline or the report fails.
        columns = results.CHECKED_COLUMNS if "unwanted_rate" in summary else results.COLUMNS
        table = [_cells(row)[: len(columns)] for row in rows]
        finishing.enter_context(output.finishing(columns, table, summary))
        on_own_problems = not isinstance(policy.policy, runner.Evaluator)
        if baseline and on_own_problems and not phones and policy.name != "random":
            summary["random"] = _random_baseline(env, tally.action_set.name, problems)
        playing.close()
        viewer_data = tally.shown.packed(tasks, None if envs.own else policy.settings)
        in_real_time = not all(getattr(task, "virtual_time", True) for task in tasks)
        page = report.render(summary, policy.history, viewer_data, in_real_time)
        output.replace_scores(columns, table, summary, page)
    return summary


class _Tally:
    """What is kept of an evaluation's episodes as they end.

    Attributes:
        rows: A line of `episodes.csv` for each.
        shown: The replays for the report.
        action_set: The action set that is true of all the actions so far.
        failure_kinds: How many episodes failed in each way, where the task says so.
        journal: For a language model, the stored episodes.
    """

    def __init__(self, policy: ResolvedPolicy, shown: replays.Shown) -> None:
        self._model = policy.language_model
        self.rows: list[Row] = []
        self.shown = shown
        self.action_set = action_sets.Label(policy.action_set)
        self.failure_kinds = collections.Counter[str]()
        self.journal: journal.Journal | None = None

    def resume(self, stored: journal.Journal, problems: Sequence[tuple[AnyTask, int]]) -> None:
        """Takes the episodes that an earlier call stored, and stores all from now on."""
        self.journal = stored
        for task, page_seed in problems:
            if replay := stored.find(task.name, page_seed):
                self.shown.keep(replay)
                self.rows.append(journal.row_of(replay))
        if self.rows:
            notice = f"{len(self.rows):,} episodes are taken from {stored.folder}."
            print(notice, "Delete it to play them.", file=sys.stderr)

    def add(self, episode: Episode) -> None:
        """Counts an episode that has just ended."""
        self.rows.append(Row.of(episode))
        self.action_set.add(episode)
        if kind := failures.kind_of(episode):
            self.failure_kinds[kind] += 1
        replay = None
        if self.journal:
            replay = viewer.replay(episode, self._model.calls[episode], screenshots=False)
            self.journal.add(replay)
        self.shown.offer(episode, replay)


def _model_setup(policy: ResolvedPolicy, envs: EnvSource) -> journal.Player:
    """All that decides a language model's episode besides its task and its seed."""
    own: object = envs.own
    if hasattr(own, "num_envs"):  # It is open, and its processes are others each time.
        own = type(own), getattr(own, "settings", None)
    model = policy.language_model
    settings = model.settings()
    budget = settings.pop("budget")
    return journal.Player([settings, type(model), policy.name, policy.action_set, own], budget)


def _random_baseline(
    env: Env, action_set: str, problems: Sequence[tuple[AnyTask, int]]
) -> dict[str, Any]:
    """The summary of the random policy on the same problems."""
    resets = [Reset(task, seed, "test", pixels=False, oracle=False) for task, seed in problems]
    policy = action_sets.held(RandomPolicy(action_set), action_set)
    return summarize(sorted(map(Row.of, _play(env, policy, resets, "Random policy"))))


def _play(
    env: Env, policy: Policy | runner.Evaluator, resets: Sequence[Reset], label: str, done: int = 0
) -> Iterator[Episode]:
    played = runner.play(env, policy, resets)
    yield from tqdm.tqdm(played, label, done + len(resets), unit="episode", initial=done)


def _cells(row: Row) -> list[Any]:
    result = ("", "") if row.outcome in UNSCORED else (row.raw_reward, int(row.success))
    changes = ("", "") if row.unwanted is None else (len(row.unwanted), "; ".join(row.unwanted))
    return [row.task, row.seed, *result, row.steps, row.outcome, *changes]
