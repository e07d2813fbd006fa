"""Makes datasets of episodes, and looks at them."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uijax.agents import registry
from uijax.api import policies
from uijax.data.action_sets import held
from uijax.environments import tasks as task_catalog
from uijax.environments.factory import EnvSource, EnvSpec, on_cluster, phone_settings
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy, with_mistakes
from uijax.environments.suites.applications import serving
from uijax.environments.suites.applications.scripts import Scripted
from uijax.environments.suites.judged import JudgedTask
from uijax.environments.tasks.jobs import Job
from uijax.errors import UserError
from uijax.storage import buckets, files

_MAX_COLLECTED = 10_000_000
_UNSTORED = ("guard", "dialogs", "allowed")  # They follow from the policy, and may quote a task.


@serving.stopped_afterwards()
def collect(
    policy: str | Path | Policy,
    output: str | Path,
    tasks: task_catalog.TaskSpec,
    episodes: int = 100,
    seed: int = 0,
    *,
    pixels: bool = False,
    mistakes: float = 0.0,
    coached: bool = False,
    answer_fields: bool = False,
    action_set: str | None = None,
    num_envs: int = 16,
    devices: str = "",
    judge: str = "",
    device_reset: str = "home",
    agent: registry.AgentSpec | None = None,
    env: EnvSpec | None = None,
    ray: str = "",
) -> dict[str, Any]:
    """Records a policy's episodes on training seeds as a dataset.

    Episodes that the dataset already holds are skipped, so call it again to resume or to add more.

    Args:
        policy: A run's work directory (which stands for its best checkpoint), a checkpoint's
            folder, the name of a shipped checkpoint, `oracle`, `random`, `word-match` or
            `openai:MODEL`. It may also be a function that takes a list of running episodes and
            returns their actions, or `module:NAME` of one. The function may be `async`.
        output: The dataset's folder.
        tasks: The tasks to play, in any form that `evaluate` takes.
        episodes: How many episodes of each task the dataset should hold.
        seed: Picks the page seeds.
        pixels: Whether to store a screenshot with each step.
        mistakes: The share of actions that are replaced by random ones, from 0 to 1. With the
            oracle, its own action stays as each step's label.
        coached: Whether to store all of the oracle's advice on each step, which the generalist's
            `demonstrations` need. The policy is then the oracle, or a generalist with which the
            oracle shares the acting as in DAgger.
        answer_fields: Whether the natural-language email tasks may give their answer as fields.
        action_set: How a policy that is not a checkpoint acts, as for `evaluate`.
        num_envs: How many pages run at once.
        devices: The Android devices that play phone tasks in place of the simulated phone, as
            serial numbers with commas between, or `all`. They need a `judge`.
        judge: The vision-language model that gives a phone's reward, as `gemini:MODEL` or
            `openai:MODEL@URL`.
        device_reset: What is done to a device before each episode: `home`, `stop:PACKAGE`,
            `clear:PACKAGE` or `snapshot:NAME`.
        agent: The code of a checkpoint whose agent is neither built in nor a plug-in: an `Agent`,
            or the name of a module that has one as `AGENT`.
        env: Your own environment in place of the browser: an open `Env`, a function of `num_envs`
            that opens one, or `module:NAME` of either.
        ray: Puts the browsers on a Ray cluster: `ADDRESS:PORT` of its head, `auto` for the one that
            this machine is in, or `local` to start one.

    Returns:
        A dictionary with this call's counts of `recorded` episodes, `successes` and `crashes`, its
        `seconds`, and the number of `episodes` that the dataset now holds.
    """
    chosen = task_catalog.resolve_tasks(tasks)
    envs = EnvSource.of(env)
    if coached and (mistakes or action_set):
        raise UserError("A coached policy takes no mistakes and no action_set. Leave them out.")
    if coached:
        resolved = policies.coached(policy, chosen)
    else:
        resolved = policies.resolve(policy, agent=agent, action_set=action_set, tasks=chosen)
    if not (0 <= mistakes <= 1 and 1 <= episodes <= _MAX_COLLECTED):
        raise UserError(f"mistakes must be 0 to 1, and episodes 1 to {_MAX_COLLECTED:,}.")
    if mistakes and isinstance(resolved.policy, Scripted):
        raise UserError("A goal's scripted solution cannot recover from mistakes. Leave them out.")

    settings: dict[str, Any] = {"pixels": pixels, "answer_fields": answer_fields}
    settings.update(resolved.settings)
    if resolved.action_set == "web":
        settings["accessibility"] = True
    if coached:
        settings["complete_dom"] = True
    if any(isinstance(task, Job | JudgedTask) for task in chosen):  # All that teaching needs.
        settings.update(accessibility=True, complete_dom=True, final_observation=True)

    # The dataset stores this description, and a later call must match it.
    player = resolved.name
    if resolved.training:
        player += f", step {resolved.training['checkpoint_steps']}"
    stored = {"player": player, "action_set": resolved.action_set, "mistakes": mistakes}
    stored |= {name: value for name, value in settings.items() if name not in _UNSTORED}
    if coached:
        stored["coached"] = True
    if envs.own:
        stored["env"] = envs.name

    actor = resolved.actor
    if mistakes:
        actor = held(with_mistakes(actor, mistakes, resolved.action_set), resolved.action_set)
    is_labelled = resolved.needs_oracle and not coached
    oracle = OraclePolicy.with_actions(resolved.action_set) if is_labelled else None

    from uijax.data import collection

    settings |= phone_settings(envs, devices, judge, device_reset)
    num_envs = min(num_envs, episodes * len(chosen))
    with (
        _staged(output) as folder,
        on_cluster(envs, ray) as envs,
        envs.open(num_envs, oracle=resolved.needs_oracle, **settings) as opened,
    ):
        return collection.collect(opened, actor, chosen, episodes, seed, folder, stored, oracle)


def import_demos(
    source: str | Path, output: str | Path, answer_fields: bool = False
) -> dict[str, Any]:
    """Converts public recordings of MiniWoB++ or of Android in the Wild to a dataset.

    Call it again to resume.

    Args:
        source: A recording (`.json` or `.json.gz`), a tar archive, a TFRecord file, or a folder of
            those.
        output: The dataset's folder.
        answer_fields: Whether to keep the answer that the natural-language email tasks give as
            fields.

    Returns:
        The contents of the dataset's `import.json`: how many recordings were `read` and `kept`, how
        many were `dropped` for each reason, and how many `episodes` the dataset holds.
    """
    from uijax.data.importers import miniwob

    with _staged(output) as folder:
        return miniwob.import_demos(source, folder, answer_fields)


@serving.stopped_afterwards()
def record(
    tasks: task_catalog.TaskSpec,
    output: str | Path,
    port: int = 0,
    seed: int = 0,
    player: str = "human",
) -> dict[str, Any]:
    """Serves a local page on which a person plays tasks, and saves each episode, until Ctrl-C.

    It prints the page's address first. Call it again to add more episodes.

    Args:
        tasks: The tasks to play, in any form that `evaluate` takes. They take turns.
        output: The dataset's folder.
        port: The page's port on 127.0.0.1, or 0 for any free one.
        seed: Picks the page seeds, which are training seeds.
        player: The name of whoever plays, which is stored with each episode.

    Returns:
        A dictionary with this call's counts of `recorded` episodes and `successes`, and the number
        of `episodes` that the dataset now holds.
    """
    from uijax.data import recorder

    with _staged(output) as folder:
        return recorder.record(tasks, folder, port, seed, player)


def inspect_dataset(
    dataset: str | Path, output: str | Path, tasks: str = "", episodes: str = ""
) -> dict[str, dict[str, Any]]:
    """Writes a web page that describes a dataset and replays some of its episodes.

    Args:
        dataset: The dataset's folder.
        output: The HTML file to write.
        tasks: The names of the tasks whose episodes are shown, with commas between. By default all.
        episodes: Which episodes of each task are shown, such as `3,40-60`, or `-5` for the newest
            five. By default it shows some of the first, of the newest and of those that failed.

    Returns:
        For each task's name, its `episodes`, `success_rate`, `mean_steps` and `max_steps`.
    """
    from uijax.evaluation import inspection

    return inspection.inspect(buckets.locate(dataset), buckets.locate(output), tasks, episodes)


@contextlib.contextmanager
def _staged(output: str | Path) -> Iterator[Path]:
    """The dataset's local folder. Its writer locks only that, so a bucket is locked here."""
    place = buckets.locate(output)
    lock = files.locked(place) if buckets.is_remote(place) else contextlib.nullcontext()
    with lock, buckets.staged(place) as folder:
        yield folder
