"""Makes datasets of episodes, and looks at them."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uijax.agents import registry
from uijax.api import action_sets, policies
from uijax.data.action_sets import held
from uijax.environments import tasks as task_catalog
from uijax.environments.factory import EnvSource, EnvSpec, phone_settings
from uijax.environments.policies import Policy, with_mistakes
from uijax.environments.tasks.jobs import Job
from uijax.errors import UserError
from uijax.storage import buckets, files

_MAX_COLLECTED = 10_000_000
_UNSTORED = ("guard", "dialogs", "allowed")  # They follow from the player, and may quote a task.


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
    agent: registry.AgentSpec | None = None,
    env: EnvSpec | None = None,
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
        devices: As for `evaluate`, and so are `judge`, `device_reset`, `agent` and `env`.

    Returns:
        This call's `recorded`, `successes`, `crashes` and `seconds`, and the dataset's `episodes`.
    """
    chosen, envs = task_catalog.resolve_tasks(tasks), EnvSource.of(env)
    player = policies.find(policies.checkpoint_of(policy, agent) or policy, action_set, chosen)
    player = action_sets.settle(player, action_set, chosen)
    if not (0 <= mistakes <= 1 and 1 <= episodes <= _MAX_COLLECTED):
        raise UserError(f"mistakes must be 0 to 1, and episodes 1 to {_MAX_COLLECTED:,}.")
    options: dict[str, Any] = {"pixels": pixels, "answer_fields": answer_fields, **player.observes}
    if player.action_set == "web":
        options["accessibility"] = True
    if any(isinstance(task, Job) for task in chosen):  # All that teaching needs.
        options |= dict.fromkeys(("accessibility", "complete_dom", "final_observation"), True)
    name = player.name
    if player.training:
        name += f", step {player.training['checkpoint_steps']}"
    settings = {"player": name, "action_set": player.action_set, "mistakes": mistakes}
    settings |= {key: value for key, value in options.items() if key not in _UNSTORED}
    settings |= {"env": envs.name} if envs.own else {}
    erring = with_mistakes(policies.acting(player), mistakes, player.action_set)
    erring = held(erring, player.action_set) if mistakes else erring
    oracle = action_sets.oracle_of(player.action_set) if player.oracle else None

    from uijax.data import collection

    options |= phone_settings(envs, devices, judge, device_reset)
    with (
        _staged(output) as folder,
        envs.open(min(num_envs, episodes * len(chosen)), oracle=player.oracle, **options) as opened,
    ):
        return collection.collect(opened, erring, chosen, episodes, seed, folder, settings, oracle)


def import_demos(
    source: str | Path, output: str | Path, answer_fields: bool = False
) -> dict[str, Any]:
    """Converts the public human recordings to a dataset, and returns `import.json`'s counts."""
    from uijax.data.importers import miniwob

    with _staged(output) as folder:
        return miniwob.import_demos(source, folder, answer_fields)


def record(
    tasks: task_catalog.TaskSpec,
    output: str | Path,
    port: int = 0,
    seed: int = 0,
    player: str = "human",
) -> dict[str, Any]:
    """Serves a local page on which a person plays tasks into a dataset, until Ctrl-C."""
    from uijax.data import recorder

    with _staged(output) as folder:
        return recorder.record(tasks, folder, port, seed, player)


def inspect_dataset(
    dataset: str | Path, output: str | Path, tasks: str = "", episodes: str = ""
) -> dict[str, dict[str, Any]]:
    """Writes a page about a dataset to `output`, and returns its counts and lengths by task.

    Args:
        dataset: Its folder.
        output: The page's file.
        tasks: Whose episodes are shown, with commas between. By default all.
        episodes: Which of each task, such as `3,40-60`, or `-5` for the newest five. By default
            some of the first, of the newest and of those that failed.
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
