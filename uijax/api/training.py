"""Starts or resumes a run."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uijax.agents import lineage, registry
from uijax.environments import tasks as task_catalog
from uijax.environments.factory import EnvSource, EnvSpec
from uijax.environments.remote.cluster import joined
from uijax.environments.suites.applications import serving
from uijax.environments.tasks.base import check_oracles, is_on_phone
from uijax.errors import UserError
from uijax.storage import buckets
from uijax.training import info as infos
from uijax.training import pinning, placement, upgrades
from uijax.training import workdir as workdirs
from uijax.training.agent import DatasetAgent

if TYPE_CHECKING:
    from uijax.training.loop import Result


@serving.stopped_afterwards()
def train(
    workdir: str | Path,
    agent: registry.AgentSpec | None = None,
    preset: str | None = None,
    tasks: task_catalog.TaskSpec | None = None,
    *,
    env: EnvSpec | None = None,
    actors: int | None = None,
    ray: str = "",
    coordinator: str = "",
    hosts: int = 0,
    host: int = -1,
    **settings: Any,
) -> Result:
    """Trains an agent in `workdir`, or resumes the run that is there.

    A resumed run keeps its agent, tasks and settings, except for those that are given again. The
    first Ctrl-C saves a checkpoint and returns.

    Args:
        workdir: The folder for the config, the checkpoints and the TensorBoard events. It may be in
            a bucket.
        agent: The name of an agent, such as `qweb` or `ccnet`, an `Agent`, or the name of a module
            that has one as `AGENT`. A resumed run needs it only if the agent is neither built in
            nor a plug-in.
        preset: The name of one of the agent's configs, such as `paper`. By default a new run uses
            `default`.
        tasks: The tasks to train on, in any form that `evaluate` takes. By default they are the
            preset's. For a grounding model, this is a dataset.
        env: Your own environment in place of the browser: an open `Env`, a function of `num_envs`
            that opens one, or `module:NAME` of either. A resumed run needs it again.
        actors: How many processes act apart from the learner, and share `num_envs` among them.
            With 0 the learner's own process acts. By default it depends on the run, as
            `docs/reference/actors.md` says.
        ray: Puts the actors and the browsers on a Ray cluster: `ADDRESS:PORT` of its head, `auto`
            for the one that this machine is in, or `local` to start one.
        coordinator: For a run on several hosts, `ADDRESS:PORT` of host 0, or `auto` to let JAX
            detect the cluster.
        hosts: With a coordinator's address, the number of hosts.
        host: With a coordinator's address, the index of this host, from 0.
        **settings: Fields of the agent's config to override, such as `total_steps=10_000` or
            `max_minutes=5`. `uijax train --agent=NAME --help` lists them.

    Returns:
        An object with the run's `workdir`, its `steps` and `minutes` so far, the latest validation
        `success` of each task, and the number of the `signal` that stopped it, or 0.

    Raises:
        UserError: A setting is wrong, or the agent cannot learn the tasks.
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
    config = method.preset(preset or "default")
    # A time limit belongs to one call, so the stored one is dropped.
    config = config.override({**upgrades.settings(stored, config), "max_minutes": 0.0, **settings})
    config = config.override(workdirs.inherited(folder, config)).override(settings)

    envs = EnvSource.of(env)
    chosen: list[task_catalog.AnyTask] = []
    if isinstance(method, DatasetAgent):
        if envs.own or ray or actors:
            flag = "--env" if envs.own else "--ray" if ray else "--actors"
            raise UserError(f"{method.name} learns from a dataset, and takes no {flag}.")
        config = config.override({"tasks": method.dataset_name(str(tasks or config.tasks))})
    else:
        _check_env(envs, folder)
        chosen = _choose_tasks(tasks, config.tasks, envs, is_resumed=bool(stored_agent))
        chosen.sort(key=lambda task: task.name)
        config = config.override({"tasks": task_catalog.task_spec(chosen)})
        if not envs.own:
            _check_pair(method.name, config, chosen)
        placement.check(actors, ray, config, chosen, envs)
    config = pinning.pinned(config, folder)
    stages = [] if infos.latest(folder) else lineage.of_new_run(config)

    from uijax.training import hosts as cluster
    from uijax.training import loop

    if coordinator or hosts or host >= 0:
        cluster.join(coordinator, hosts, host)
    if cluster.count() > 1 and not method.many_hosts:
        raise UserError(f"{method.name} trains on one host. Leave out --coordinator.")
    with joined(ray) as ray_cluster:
        envs = dataclasses.replace(envs, cluster=ray_cluster)
        return loop.run(method, config, chosen, folder, envs, stages, actors)


def _choose_tasks(
    given: task_catalog.TaskSpec | None, configured: str, envs: EnvSource, *, is_resumed: bool
) -> list[task_catalog.AnyTask]:
    """The tasks that the user gave, or else those that the config names."""
    if given is not None:
        return task_catalog.resolve_tasks(given)
    if is_resumed:
        return task_catalog.stored_tasks(configured)
    if envs.own:
        raise UserError(f"Name the tasks that {envs.name} plays, as in --tasks=my_module:TASKS.")
    return task_catalog.resolve_tasks(configured)


def _check_pair(agent: str, config: Any, tasks: Sequence[task_catalog.AnyTask]) -> None:
    """Refuses tasks that an agent cannot learn, before a browser starts."""
    for task in tasks:
        if agent in registry.NAMES and is_on_phone(task) != (config.action_set == "phone"):
            raise UserError(
                f"{agent} cannot play {task.name} with these settings. Only digirl plays a phone, "
                "and it needs --preset=miniwob for a web page."
            )
    if config.env_settings.get("oracle") or getattr(config, "clones_oracle", False):
        check_oracles(tasks)


def _check_env(envs: EnvSource, folder: Path) -> None:
    """Refuses to resume a run in another environment than its own."""
    latest = infos.latest(folder)
    if not latest:
        return
    own = infos.read_info(latest).env
    if own != envs.name:
        advice = "Give that again with --env" if own else "Leave out --env"
        raise UserError(
            f"{folder} was trained in {own or 'a built-in environment'}. {advice}, or start a new "
            "run from it with --initial."
        )
