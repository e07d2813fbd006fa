"""The commands as functions, for scripts and notebooks. JAX is imported only when needed."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from uijax.agents import registry
from uijax.environments import tasks as task_catalog
from uijax.environments.policies import Policy, RandomPolicy
from uijax.errors import UserError
from uijax.training import workdir as workdirs

if TYPE_CHECKING:
    from uijax.evaluation.scoring import Contestant
    from uijax.training.loop import Result


def train(
    workdir: str | Path,
    agent: str | None = None,
    preset: str | None = None,
    tasks: task_catalog.TaskSpec | None = None,
    **settings: Any,
) -> Result:
    """Trains an agent in `workdir`, or resumes the run that is there.

    Args:
        workdir: Where the config, checkpoints and TensorBoard events go.
        agent: Its name. A resumed run knows it.
        preset: A named config. By default the stored one, or for a new run `default`.
        tasks: Names, named sets, folders or task objects.
        **settings: Fields of the agent's config to override.
    """
    folder = Path(workdir).expanduser().absolute()
    stored_agent, stored = workdirs.stored_settings(folder) or (None, {})
    if not (agent := agent or stored_agent):
        raise UserError(f"Name the agent of a new run with --agent: {', '.join(registry.NAMES)}.")
    presets = registry.presets(agent)
    if stored_agent not in (None, agent):
        raise UserError(f"{folder} holds a run of {stored_agent}. Choose a new work directory.")
    if preset not in (None, *presets):
        raise UserError(f"{agent} has no preset {preset!r}. It has: {', '.join(presets)}.")
    if preset:
        stored = {name: stored[name] for name in ("tasks", "seed") if name in stored}
    # A time limit belongs to one call.
    config = presets[preset or "default"].override({**stored, "max_minutes": 0.0, **settings})
    chosen = task_catalog.resolve_tasks(config.tasks if tasks is None else tasks)
    chosen.sort(key=lambda task: task.name)
    config = config.override({"tasks": task_catalog.task_spec(chosen)})

    from uijax.training import loop

    return loop.run(agent, registry.get(agent).make_trainer, config, chosen, folder)


def evaluate(
    policy: str | Path | Policy,
    output: str | Path,
    tasks: task_catalog.TaskSpec | None = None,
    episodes: int = 100,
    seed: int = 0,
    *,
    num_envs: int = 8,
    action_set: str = "element",
    baseline: bool = True,
) -> dict[str, Any]:
    """Scores a policy on unseen seeds. Writes `episodes.csv`, `summary.json` and `report.html`.

    Args:
        policy: A work directory (its best checkpoint), one checkpoint's folder, `random`, or a
            function from running episodes to their actions.
        output: The folder for the results.
        tasks: By default, those that the checkpoint was trained on.
        episodes: How many of each task.
        seed: Picks the evaluation seeds, which no training run can have seen.
        num_envs: Pages that run at once.
        action_set: `element` or `mouse`, for a policy that is not a checkpoint.
        baseline: Whether to play the random policy too, for the report.

    Returns:
        The contents of `summary.json`.
    """
    from uijax.evaluation import scoring

    chosen = None if tasks is None else task_catalog.resolve_tasks(tasks)
    contestant = _contestant(policy, action_set)
    if not chosen:
        if not contestant.training:
            raise UserError("Name the tasks to evaluate on, such as --tasks=click-button.")
        chosen = task_catalog.resolve_tasks(contestant.training["config"]["tasks"])
    return scoring.evaluate(contestant, chosen, episodes, seed, Path(output), num_envs, baseline)


def load_policy(checkpoint: str | Path) -> Policy:
    """The policy of a work directory's best checkpoint, or of one checkpoint's folder."""
    return _load(Path(checkpoint)).policy


def _contestant(policy: str | Path | Policy, action_set: str) -> Contestant:
    from uijax.evaluation.scoring import Contestant

    random = RandomPolicy(action_set)
    if policy == "random":
        return Contestant(random, "random", action_set, "none")
    if isinstance(policy, str | Path):
        return _load(Path(policy))
    name = getattr(policy, "__name__", type(policy).__name__)
    return Contestant(policy, name, action_set, "not stated", getattr(policy, "pixels", False))


def _load(path: Path) -> Contestant:
    from uijax.evaluation.scoring import Contestant

    path = path.expanduser().absolute()
    if not path.is_dir():
        raise UserError(f"There is no folder {path}. A policy is a work directory or `random`.")

    from uijax.training import checkpoints

    checkpoint, run = checkpoints.choose(path)
    info = checkpoints.read_info(checkpoint)
    agent = registry.get(info.agent)
    config = registry.presets(info.agent)["default"].override(info.config)
    # The whole run is the cost, because all of it went into choosing this checkpoint.
    cost = {"steps": run.steps, "updates": run.updates, "seconds": round(run.seconds, 1)}
    return Contestant(
        agent.load_policy(config, checkpoint / "params"),
        f"{info.agent} from {path.name}",
        agent.action_set,
        agent.privileged_help,
        training={**cost, "checkpoint_steps": info.steps, "config": info.config},
        history=run.history,
        browser=info.browser,
    )
