"""The commands as functions, for scripts and notebooks. JAX is imported only when needed."""

from __future__ import annotations

import contextlib
import dataclasses
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uijax.agents import registry
from uijax.api import policies
from uijax.environments import tasks as task_catalog
from uijax.environments.factory import open_env
from uijax.environments.phone.tasks import warn_on_overlap
from uijax.environments.policies import (
    Policy,
    with_mistakes,
)
from uijax.errors import UserError
from uijax.storage import buckets
from uijax.training import workdir as workdirs
from uijax.training.config import RunConfig

if TYPE_CHECKING:
    from uijax.training.loop import Result

_MAX_COLLECTED = 10_000_000
_PATHS = ("initial", "demonstrations", "inet", "knowledge", "glove")  # Settings that name a path.


def train(
    workdir: str | Path,
    agent: str | None = None,
    preset: str | None = None,
    tasks: task_catalog.TaskSpec | None = None,
    *,
    coordinator: str = "",
    hosts: int = 0,
    host: int = -1,
    **settings: Any,
) -> Result:
    """Trains an agent in `workdir`, or resumes the run that is there.

    Args:
        workdir: Where the config, checkpoints and TensorBoard events go. It may be in a bucket.
        agent: Its name. A resumed run knows it.
        preset: A named config. By default the stored one, or for a new run `default`.
        tasks: Names, named sets, folders or task objects.
        coordinator: For a job on several hosts, `ADDRESS:PORT` of host 0, or `auto` to let JAX
            detect the cluster.
        hosts: With an address, how many there are.
        host: Which one this is, from 0.
        **settings: Fields of the agent's config to override.
    """
    folder = buckets.locate(workdir)
    stored_agent, stored = workdirs.stored_settings(folder) or (None, {})
    if not (agent := agent or stored_agent):
        raise UserError(f"Name the agent of a new run with --agent: {', '.join(registry.NAMES)}.")
    base = registry.preset(agent, preset or "default")
    if stored_agent not in (None, agent):
        raise UserError(f"{folder} holds a run of {stored_agent}. Choose a new work directory.")
    if preset:
        stored = {name: stored[name] for name in ("tasks", "seed") if name in stored}
    # A time limit belongs to one call.
    config = base.override({**stored, "max_minutes": 0.0, **settings})
    if isinstance(config, RunConfig):
        chosen = task_catalog.resolve_tasks(config.tasks if tasks is None else tasks)
        chosen.sort(key=lambda task: task.name)
        config = config.override({"tasks": task_catalog.task_spec(chosen)})

    from uijax.training import hosts as cluster
    from uijax.training import loop

    if coordinator or hosts or host >= 0:
        cluster.join(coordinator, hosts, host)
    method = registry.get(agent)
    if cluster.count() > 1 and not method.many_hosts:
        raise UserError(f"{agent} trains on one host. Leave out --coordinator.")
    if isinstance(config, RunConfig):
        return loop.run(agent, method.make_trainer, config, chosen, folder)

    from uijax.grounding.data import datasets

    config = config.override({"tasks": datasets.canonical(str(tasks or config.tasks))})
    return loop.run_on_data(agent, method.make_trainer, config, folder)


def evaluate(
    policy: str | Path | Policy,
    output: str | Path,
    tasks: task_catalog.TaskSpec | None = None,
    episodes: int = 100,
    seed: int = 0,
    *,
    num_envs: int = 8,
    action_set: str | None = None,
    baseline: bool = True,
    inet: str | Path | None = None,
    knowledge: str | Path = "flight",
    devices: str = "",
    judge: str = "",
    device_reset: str = "home",
    split: str = "test",
    encoder: str | Path | None = None,
) -> dict[str, Any]:
    """Scores a policy on unseen seeds. Writes `episodes.csv`, `summary.json` and `report.html`.

    Args:
        policy: A work directory (its best checkpoint), a checkpoint's folder or shipped name,
            `oracle`, `random`, or a function from running episodes to their actions.
        output: The folder for the results.
        tasks: By default, those that the checkpoint was trained on.
        episodes: How many of each task.
        seed: Picks the evaluation seeds, which no training run can have seen.
        num_envs: Pages that run at once.
        action_set: `element`, `mouse` or `ccnet`, for a policy that is not a checkpoint. By
            default `mouse` for the oracle and `element` for others. On a phone, always its own.
        baseline: Whether to play the random policy too, for the report.
        inet: A trained INET. The policy then gets its instructions for the random policy's goal
            pages, in place of the pages' own.
        knowledge: With `inet`, the lists that the random policy types from.
        devices: Android devices that play phone tasks, in place of the simulated phone.
        judge: The vision-language model that gives their reward. The random policy is left out.
        device_reset: What is done to a device before each episode.
        split: For a grounding model, whose `tasks` is a dataset: `dev`, `test`, `train` or `all`.
            Every command in it is scored.
        encoder: For the hybrid grounding model, another sentence encoder.

    Returns:
        The contents of `summary.json`.
    """
    from uijax.evaluation import results, scoring

    if _grounds(policy):
        return _evaluate_grounding(str(policy), buckets.locate(output), tasks, split, encoder)
    if encoder or split != "test":
        raise UserError("split and encoder are only for a grounding model.")
    chosen = None if tasks is None else task_catalog.resolve_tasks(tasks)
    contestant = policies.find(policy, action_set, chosen or ())
    if not chosen:
        if not contestant.training:
            raise UserError("Name the tasks to evaluate on, such as --tasks=click-button.")
        chosen = task_catalog.resolve_tasks(contestant.training["config"]["tasks"])
    if contestant.training and contestant.action_set == "phone":
        with contextlib.suppress(UserError):  # Its list may be on another machine.
            warn_on_overlap(
                task_catalog.resolve_tasks(contestant.training["config"]["tasks"]), chosen
            )
    if inet:
        from uijax.agents.meta_qweb import problems

        trial = problems.OnGeneratedInstructions(
            policies.acting(contestant), problems.Instructor(inet, knowledge)
        )
        name = f"{contestant.name}, on the instructions of {Path(inet).name}"
        contestant = dataclasses.replace(contestant, policy=trial, name=name)
    phones = _phones(devices, judge, device_reset)
    scoring.check_size(episodes, chosen)
    with results.claim(buckets.locate(output)) as files:
        return scoring.evaluate(
            contestant, chosen, episodes, seed, files, num_envs, baseline, phones
        )


def collect(
    policy: str | Path | Policy,
    output: str | Path,
    tasks: task_catalog.TaskSpec,
    episodes: int = 100,
    seed: int = 0,
    *,
    pixels: bool = False,
    mistakes: float = 0.0,
    answer_fields: bool = False,
    action_set: str | None = None,
    num_envs: int = 16,
    devices: str = "",
    judge: str = "",
    device_reset: str = "home",
) -> dict[str, Any]:
    """Records episodes on training seeds as a dataset, skipping those that it already holds.

    Args:
        policy: As for `evaluate`.
        output: The dataset's folder.
        tasks: Names, named sets, folders or task objects.
        episodes: How many of each task.
        seed: Picks the page seeds.
        pixels: Whether to store screenshots.
        mistakes: The share of actions that are replaced by random ones. With the oracle, its own
            action stays as each step's label.
        answer_fields: Whether the natural-language email tasks may give their answer as fields.
        action_set: As for `evaluate`.
        num_envs: Pages that run at once.
        devices: As for `evaluate`, and so are `judge` and `device_reset`.

    Returns:
        This call's `recorded`, `successes`, `crashes` and `seconds`, and the dataset's `episodes`.
    """
    chosen = task_catalog.resolve_tasks(tasks)
    player = policies.find(policy, action_set, chosen)
    if not (0 <= mistakes <= 1 and 1 <= episodes <= _MAX_COLLECTED):
        raise UserError(f"mistakes must be 0 to 1, and episodes 1 to {_MAX_COLLECTED:,}.")
    options: dict[str, Any] = {"pixels": pixels, "answer_fields": answer_fields, **player.observes}
    name = player.name
    if player.training:
        name += f", step {player.training['checkpoint_steps']}"
    settings = {"player": name, "action_set": player.action_set, "mistakes": mistakes, **options}
    erring = with_mistakes(policies.acting(player), mistakes, player.action_set)

    from uijax.data import collection

    options |= _phones(devices, judge, device_reset)
    with (
        buckets.staged(buckets.locate(output)) as folder,
        open_env(min(num_envs, episodes * len(chosen)), oracle=player.oracle, **options) as env,
    ):
        return collection.collect(env, erring, chosen, episodes, seed, folder, settings)


def import_demos(
    source: str | Path, output: str | Path, answer_fields: bool = False
) -> dict[str, Any]:
    """Converts the public human recordings to a dataset, and returns `import.json`'s counts."""
    from uijax.data import human

    with buckets.staged(buckets.locate(output)) as folder:
        return human.import_demos(source, folder, answer_fields)


def record(
    tasks: task_catalog.TaskSpec,
    output: str | Path,
    port: int = 0,
    seed: int = 0,
    player: str = "human",
) -> dict[str, Any]:
    """Serves a local page on which a person plays tasks into a dataset, until Ctrl-C."""
    from uijax.data import recorder

    with buckets.staged(buckets.locate(output)) as folder:
        return recorder.record(tasks, folder, port, seed, player)


def inspect_dataset(dataset: str | Path, output: str | Path) -> dict[str, dict[str, Any]]:
    """Writes a page about a dataset to `output`, and returns its counts and lengths by task."""
    from uijax.evaluation import inspection

    return inspection.inspect(buckets.locate(dataset), buckets.locate(output))


def load_policy(checkpoint: str | Path) -> Policy:
    """The policy of a work directory's best checkpoint, or of a checkpoint's folder or name."""
    return policies.acting(policies.load(checkpoint))


def export(policy: str | Path, output: str | Path) -> Path:
    """Copies a checkpoint to a new folder, with only its weights, in float16."""
    from uijax.agents import trained
    from uijax.training import checkpoints

    _, info, run, _, params = trained.load(policy)
    # The rest of the run went into choosing this checkpoint, so it is part of the cost.
    earlier = {name: spent - getattr(info, name) for name, spent in run.cost().items()}
    paths = {name: Path(value).name for name, value in info.config.items() if name in _PATHS}
    info = dataclasses.replace(info, config=info.config | paths, earlier=earlier)
    checkpoints.export(folder := buckets.locate(output), info, params)
    return folder


def _grounds(policy: object) -> bool:
    from uijax.training import checkpoints, shipped

    if not isinstance(policy, str | os.PathLike) or policy in ("oracle", "random"):
        return False
    return checkpoints.choose(shipped.locate(os.fspath(policy)))[1].agent == "grounding"


def _evaluate_grounding(
    name: str, output: Path, data: object, split: str, encoder: str | Path | None
) -> dict[str, Any]:
    from uijax.evaluation import results
    from uijax.grounding import evaluation, loading
    from uijax.grounding.data import datasets
    from uijax.training import shipped

    model, (folder, info, run, config, _) = loading.load(shipped.locate(name), encoder)
    source = datasets.canonical(str(data or config.tasks))
    settings = {"policy": f"{config.model} model from {folder}", "tasks": source, "split": split}
    about = {
        "settings": {**settings, "privileged_help": config.privileged_help},
        "training": {**run.cost(), "checkpoint_steps": info.steps, "config": info.config},
    }
    examples = datasets.load(source, split)
    with results.claim(output) as files:
        return evaluation.evaluate(model, examples, files, about)


def _phones(devices: str, judge: str, device_reset: str) -> dict[str, Any]:
    return (
        {"devices": devices, "judge": judge, "device_reset": device_reset}
        if devices or judge
        else {}
    )
