"""Starts or resumes a run."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uijax.agents import lineage, registry
from uijax.environments import tasks as task_catalog
from uijax.environments.factory import EnvSource, EnvSpec
from uijax.environments.tasks.base import check_oracles, is_on_phone
from uijax.errors import UserError
from uijax.storage import buckets
from uijax.training import info as infos
from uijax.training import pinning, upgrades
from uijax.training import workdir as workdirs
from uijax.training.agent import DatasetAgent

if TYPE_CHECKING:
    from uijax.training.loop import Result


def train(
    workdir: str | Path,
    agent: registry.AgentSpec | None = None,
    preset: str | None = None,
    tasks: task_catalog.TaskSpec | None = None,
    *,
    env: EnvSpec | None = None,
    coordinator: str = "",
    hosts: int = 0,
    host: int = -1,
    **settings: Any,
) -> Result:
    """Trains an agent in `workdir`, or resumes the run that is there.

    Args:
        workdir: Where the config, checkpoints and TensorBoard events go. It may be in a bucket.
        agent: An `Agent`, its name, or a module that has one as `AGENT`. A resumed run knows a
            built-in agent or a plug-in.
        preset: A named config. By default the stored one, or for a new run `default`.
        tasks: Names, named sets, folders, task objects, or `module:NAME` of those.
        env: The user's own `Env`, a function of `num_envs` that opens one, or `module:NAME` of
            either. A resumed run needs it again.
        coordinator: For a job on several hosts, `ADDRESS:PORT` of host 0, or `auto` to let JAX
            detect the cluster.
        hosts: With an address, how many there are.
        host: Which one this is, from 0.
        **settings: Fields of the agent's config to override.
    """
    folder = buckets.locate(workdir)
    stored_agent, stored = workdirs.stored_settings(folder) or (None, {})
    if stored_agent:
        method = registry.stored(stored_agent, folder, agent)
    elif agent:
        method = registry.get(agent)
    else:
        raise UserError(f"Name the agent of a new run with --agent: {', '.join(registry.names())}.")
    if preset:
        stored = {name: stored[name] for name in ("tasks", "seed") if name in stored}
    # A time limit belongs to one call.
    config = method.preset(preset or "default")
    config = config.override({**upgrades.settings(stored, config), "max_minutes": 0.0, **settings})
    config = config.override(workdirs.inherited(folder, config)).override(settings)
    envs, chosen = EnvSource.of(env), []
    if isinstance(method, DatasetAgent):
        if envs.own:
            raise UserError(f"{method.name} learns from a dataset, and takes no --env.")
        config = config.override({"tasks": method.dataset_name(str(tasks or config.tasks))})
    else:
        _check_env(envs, folder)
        if tasks is not None:
            chosen = task_catalog.resolve_tasks(tasks)
        elif stored_agent:
            chosen = task_catalog.stored_tasks(config.tasks)
        elif envs.own:
            raise UserError(
                f"Name the tasks that {envs.name} plays, as in --tasks=my_module:TASKS."
            )
        else:
            chosen = task_catalog.resolve_tasks(config.tasks)
        chosen.sort(key=lambda task: task.name)
        config = config.override({"tasks": task_catalog.task_spec(chosen)})
        if not envs.own:
            _check_pair(method.name, config, chosen)
    config = pinning.pinned(config, folder)
    stages = [] if infos.latest(folder) else lineage.of_new_run(config)

    from uijax.training import hosts as cluster
    from uijax.training import loop

    if coordinator or hosts or host >= 0:
        cluster.join(coordinator, hosts, host)
    if cluster.count() > 1 and not method.many_hosts:
        raise UserError(f"{method.name} trains on one host. Leave out --coordinator.")
    return loop.run(method, config, chosen, folder, envs, stages)


def _check_pair(agent: str, config: Any, tasks: Sequence[task_catalog.AnyTask]) -> None:
    """Refuses tasks that an agent cannot learn, before a browser starts."""
    for task in tasks if agent in registry.NAMES else ():
        if is_on_phone(task) != (config.action_set == "phone"):
            raise UserError(
                f"{agent} cannot play {task.name} with these settings. Only digirl plays a phone, "
                "and it needs --preset=miniwob for a web page."
            )
    if config.env_settings.get("oracle") or getattr(config, "clones_oracle", False):
        check_oracles(tasks)


def _check_env(envs: EnvSource, folder: Path) -> None:
    """Refuses to resume a run in another environment than its own."""
    if (latest := infos.latest(folder)) and (own := infos.read_info(latest).env) != envs.name:
        advice = "Give that again with --env" if own else "Leave out --env"
        raise UserError(
            f"{folder} was trained in {own or 'a built-in environment'}. {advice}, or start a new "
            "run from it with --initial."
        )
