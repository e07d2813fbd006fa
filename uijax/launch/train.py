"""Trains an agent, or resumes the run in --workdir. With --agent, --help lists its settings."""

import dataclasses
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from absl import flags

import uijax
from uijax import references
from uijax.agents import registry
from uijax.environments.tasks import task_file
from uijax.errors import UserError
from uijax.launch import allocator, command
from uijax.storage import buckets
from uijax.training import compiling, workdir
from uijax.training.config import BaseConfig, RunConfig, kind_of, metadata_of

_DEFINERS: dict[type, Any] = {
    bool: flags.DEFINE_bool,
    int: flags.DEFINE_integer,
    float: flags.DEFINE_float,
    str: flags.DEFINE_string,
}


def _define(values: flags.FlagValues, arguments: Sequence[str]) -> None:
    flags.DEFINE_string("workdir", None, "The run's folder.", values)
    named = f"One of {', '.join(registry.NAMES)}, a plug-in, or a module that has an AGENT."
    flags.DEFINE_string("agent", None, named, values)
    command.define_env(values)
    flags.DEFINE_string("preset", None, "A named config, such as default or paper.", values)
    joining = "For several hosts: ADDRESS:PORT of host 0, or auto to let JAX detect the cluster."
    flags.DEFINE_string("coordinator", None, joining, values)
    flags.DEFINE_integer("hosts", None, "With an address: how many.", 1, flag_values=values)
    flags.DEFINE_integer("host", None, "Which one this is, from 0.", 0, flag_values=values)
    # The other flags are the fields of the agent's config, so the agent must be known first.
    if parse_known(values, arguments):
        stored = values.workdir and workdir.stored_settings(buckets.locate(values.workdir))
        agent = values.agent
        if stored and (agent or stored[0] not in registry.NAMES):
            agent = registry.stored(stored[0], values.workdir, agent)
        agent = agent or (stored[0] if stored else None)
        config = registry.preset(agent, values.preset or "default") if agent else RunConfig()
        define_settings(values, config)


def parse_known(values: flags.FlagValues, arguments: Sequence[str]) -> bool:
    """Parses the flags defined so far. If that fails, the full parse will say what is wrong."""
    try:
        values(["", *arguments], known_only=True)
    except flags.Error:
        return False
    return True


def define_settings(values: flags.FlagValues, config: BaseConfig) -> None:
    """Makes each field of a config a flag."""
    for field in dataclasses.fields(config):
        if field.name not in values:  # A grid has flags of its own.
            define = _DEFINERS[kind_of(field)]
            help_text = metadata_of(type(config), field.name).get("help", "")
            define(field.name, getattr(config, field.name), help_text, flag_values=values)


def _execute(values: flags.FlagValues) -> int:
    command.require(values, "workdir")
    given: dict[str, Any] = {name: values[name].value for name in values if values[name].present}
    allocator.keep_freed_memory()
    compiling.keep_loops_rolled()
    result = uijax.train(**given)
    folder = shlex.quote(str(result.workdir))
    code = _naming_code(given)
    resume = f"uijax train --workdir={folder}{code}"
    if result.out_of_time:
        raise UserError(f"Nothing was trained. To go on: {resume}")
    print(f"Saved at step {result.steps:,}, after {result.minutes:.1f} minutes of training.")
    if result.signal:
        print(f"To go on: {resume}")
        return 128 + result.signal
    print(f"To evaluate: uijax evaluate --policy={folder} --output={folder}/evaluation{code}")
    return 0


def _naming_code(given: Mapping[str, Any]) -> str:
    """The flags that name the user's code. A run does not import that by itself."""
    needed = {
        "agent": given.get("agent") not in registry.names(),
        "tasks": any(
            references.is_reference(name) or task_file.is_named(name)
            for name in given.get("tasks", "").split(",")
        ),
        "env": True,
    }
    return "".join(f" --{n}={shlex.quote(given[n])}" for n in needed if needed[n] and n in given)


def main() -> None:
    """Runs the command."""
    command.run("train", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
