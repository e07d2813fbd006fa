"""How often the guard would block an action that a scripted solution takes."""

from __future__ import annotations

import collections
import dataclasses
from collections.abc import Iterable, Sequence
from typing import Any

import tqdm

from uijax.environments import Episode, Outcome, Reset, VectorEnv, resolve_tasks, runner, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy
from uijax.environments.safety import effects, guard, history, presses
from uijax.environments.suites import applications
from uijax.environments.suites.applications import scripts, serving, teachable
from uijax.environments.tasks import AnyTask
from uijax.environments.types import Brief, Dialog


@serving.stopped_afterwards()
def measure(episodes: int, application_names: Sequence[str]) -> dict[str, Any]:
    """By suite, the counts of right actions, of those that change data, and of those blocked.

    Args:
        episodes: How many episodes of each task of `sites_test` are played.
        application_names: The real applications whose goals are played. With any, so are the jobs
            of the teaching benchmark, without what teaching would allow them.
    """
    sites = _played(OraclePolicy(), resolve_tasks("sites_test"), episodes, oracle=True)
    result = {"sites_test": _counts(map(_as_users_site, sites))}
    for name in application_names:
        goals = applications.resolve(name)
        solutions = scripts.Scripted({task.name: task.goal.solution for task in goals})
        result[name] = _counts(_played(solutions, goals, count=1))
    for name in teachable.NAMES if application_names else ():
        with teachable.serve(name) as jobs:
            result[f"{name} jobs"] = _counts(_played(teachable.Demonstrator(jobs), jobs, count=2))
    return result


def table(result: dict[str, Any]) -> str:
    """The result as text."""
    return "\n".join(
        f"{suite:20}{row['blocked']:3} of {row['actions']:5} right actions blocked "
        f"({row['blocked'] / row['actions']:.1%}). {row['changes']} of those actions change data."
        for suite, row in result.items()
    )


def _played(
    policy: Policy, tasks: Sequence[AnyTask], count: int, oracle: bool = False
) -> Iterable[Episode]:
    """The solutions are played unguarded, so that one refusal does not hide the next."""
    resets = [Reset(task, seeds.page_seed("test", 0, i)) for task in tasks for i in range(count)]
    settings: dict[str, Any] = {
        "accessibility": True,
        "complete_dom": True,
        "allowed": effects.EVERYTHING,
    }
    with VectorEnv(2 if oracle else 1, oracle=oracle, **settings) as env:
        yield from tqdm.tqdm(runner.play(env, policy, resets), "Solutions", len(resets))


def _as_users_site(episode: Episode) -> Episode:
    """Fields that the instruction does not repeat become values that the form must hold."""
    first = episode.steps[0].observation
    is_repeated = all(value in first.instruction for _, value in first.fields)
    brief = Brief(required=() if is_repeated else tuple(key for key, _ in first.fields))
    steps = [
        step._replace(observation=dataclasses.replace(step.observation, brief=brief))
        for step in episode.steps
    ]
    return dataclasses.replace(episode, steps=steps)


def _counts(episodes: Iterable[Episode]) -> dict[str, int]:
    counts = collections.Counter(actions=0, changes=0, blocked=0)
    for episode in (each for each in episodes if each.outcome == Outcome.SUCCESS):
        for t, action in enumerate(episode.actions):
            then, after = history.before(episode, t), episode.steps[t + 1]
            dialogs = (Dialog("confirm", text) for text in after.dialogs)
            refusals = [guard.of_action(then, action)]
            refusals += [guard.of_dialog(then, action, dialog) for dialog in dialogs]
            refusals += [guard.of_request(then, action, r) for r in after.requests if r.is_write]
            counts.update(actions=1, changes=presses.commits(then, action), blocked=any(refusals))
    return {name: int(count) for name, count in counts.items()}
