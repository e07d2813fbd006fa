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
from uijax.launch import command
from uijax.storage import buckets
from uijax.training import workdir
from uijax.training.config import BaseConfig, RunConfig, kind_of, metadata_of

_PLACES = ("actors", "ray")  # A run does not store where it acted.
_DEFINERS: dict[type, Any] = {
    bool: flags.DEFINE_bool,
    int: flags.DEFINE_integer,
    float: flags.DEFINE_float,
    str: flags.DEFINE_string,
}


def _define(values: flags.FlagValues, arguments: Sequence[str]) -> None:
    flags.DEFINE_string(
        "workdir",
        None,
        "Names the run's folder, which holds its config, checkpoints and TensorBoard events.",
        flag_values=values,
    )
    built_in = ", ".join(registry.NAMES)
    flags.DEFINE_string(
        "agent",
        None,
        f"Names the agent of a new run: {built_in}, a plug-in, or a module that has an AGENT.",
        flag_values=values,
    )
    command.define_env(values)
    command.define_actors(values)
    flags.DEFINE_string(
        "preset",
        None,
        "Names the agent's config to start from, such as default or paper.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "coordinator",
        None,
        "Joins a run on several hosts. Give ADDRESS:PORT of host 0, or auto to let JAX detect "
        "the cluster.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "hosts",
        None,
        "Gives the number of hosts, if --coordinator is an address.",
        lower_bound=1,
        flag_values=values,
    )
    flags.DEFINE_integer(
        "host",
        None,
        "Gives the index of this host, from 0, if --coordinator is an address.",
        lower_bound=0,
        flag_values=values,
    )
    # The other flags are the fields of the agent's config, so the agent must be known first.
    if parse_known(values, arguments):
        define_settings(values, _config_of(values))


def _config_of(values: flags.FlagValues) -> BaseConfig:
    """The defaults of the agent that --agent names, or else of the run in --workdir."""
    agent = values.agent
    stored = workdir.stored_settings(buckets.locate(values.workdir)) if values.workdir else None
    if stored:
        stored_agent, _ = stored
        if agent or stored_agent not in registry.NAMES:
            agent = registry.stored(stored_agent, values.workdir, agent)
        else:
            agent = stored_agent
    return registry.preset(agent, values.preset or "default") if agent else RunConfig()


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
    given = command.given(values)
    command.prepare_to_train()
    result = uijax.train(**given)
    folder = shlex.quote(str(result.workdir))
    code = _naming_code(given)
    placed = [f" --{name}={shlex.quote(str(given[name]))}" for name in _PLACES if name in given]
    resume = f"uijax train --workdir={folder}{code}{''.join(placed)}"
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
    names = []
    if "agent" in given and given["agent"] not in registry.names():
        names.append("agent")
    task_names = given.get("tasks", "").split(",")
    if any(references.is_reference(name) or task_file.is_named(name) for name in task_names):
        names.append("tasks")
    if "env" in given:
        names.append("env")
    return "".join(f" --{name}={shlex.quote(given[name])}" for name in names)


def main() -> None:
    """Runs the command."""
    command.run("train", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
