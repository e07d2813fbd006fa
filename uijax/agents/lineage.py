"""What went into a checkpoint's weights: the tasks and the privileged help of every run."""

from collections.abc import Sequence
from pathlib import Path

from uijax.agents import registry
from uijax.environments.suites import webarena_infinity
from uijax.environments.tasks import stored_tasks
from uijax.errors import UserError
from uijax.training import info as infos
from uijax.training import shipped, upgrades
from uijax.training.config import BaseConfig
from uijax.training.info import Info, Stage

_UNKNOWN = Stage(tasks=None, privileged_help="training that is not recorded")


def stage(config: BaseConfig) -> Stage:
    """What a run with these settings adds."""
    return Stage(tasks=config.tasks, privileged_help=config.privileged_help)


def of_new_run(config: BaseConfig) -> list[Stage]:
    """The stages of its starting weights, if it has any, and then its own."""
    earlier = of(infos.choose(shipped.locate(config.initial))[1]) if config.initial else []
    return [*earlier, stage(config)]


def of(info: Info) -> list[Stage]:
    """A checkpoint's stages, oldest first. Where it lists none, its settings give them."""
    if info.lineage:
        return info.lineage
    try:
        preset = registry.stored(info.agent, info.agent).preset()
        config = preset.override(upgrades.settings(info.config, preset))
    except UserError:  # The code of its agent is not here.
        return [_UNKNOWN]
    if config.initial and config.initial not in shipped.names():
        return [_UNKNOWN, stage(config)]  # That folder may be gone, or hold another run by now.
    earlier = of(infos.read_info(shipped.FOLDER / config.initial)) if config.initial else []
    return [*earlier, stage(config)]


def privileged_help(stages: Sequence[Stage]) -> str:
    """That of the last stage, and any other that its starting weights had."""
    *earlier, own = (each["privileged_help"] for each in stages)
    others = "; ".join(each for each in dict.fromkeys(earlier) if each not in ("none", own))
    if not others:
        return own
    inherited = f"in its starting weights: {others}"
    return inherited if own == "none" else f"{own}; {inherited}"


def task_names(stages: Sequence[Stage]) -> set[str] | None:
    """Every task that a stage trained on, or None if those of one are not known."""
    names: set[str] = set()
    for spec in {each["tasks"] for each in stages}:
        if spec is None:
            return None
        names |= _names(spec)
    return names


def _names(spec: str) -> set[str]:
    try:
        return {task.name for task in stored_tasks(spec)}
    except UserError:  # Some were made in Python, or lie on another machine.
        parts = spec.split(",")
        if len(parts) > 1:
            return set().union(*map(_names, parts))
        suite, stem = spec.partition(":")[0], Path(spec).stem
        real_form = f"{suite}:{stem}"
        return {spec, stem, real_form, webarena_infinity.naming.task_name(spec)}
