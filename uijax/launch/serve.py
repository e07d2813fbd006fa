"""Offers tasks to TRL and other trainers, through OpenEnv's protocol."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "tasks",
        None,
        f"Names the only tasks that a client can open. {command.TASKS_HELP}",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "port",
        8000,
        "Sets the port to listen on. With 0, any free port is taken.",
        lower_bound=0,
        upper_bound=65535,
        flag_values=values,
    )
    flags.DEFINE_string(
        "host",
        "127.0.0.1",
        "Sets the address to listen on. Any but loopback needs a token in UIJAX_SERVE_TOKEN.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "max_sessions", 32, "Sets how many clients can play at once.", flag_values=values
    )
    flags.DEFINE_float(
        "idle_minutes",
        10,
        "Closes a session that sends nothing for this many minutes.",
        flag_values=values,
    )
    flags.DEFINE_enum(
        "split",
        "train",
        ["train", "test"],
        "Gives clients the page seeds and data of training, or those of evaluation.",
        flag_values=values,
    )
    command.define_view(values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "tasks")
    uijax.serve(**values.flag_values_dict())


def main() -> None:
    """Runs the command."""
    command.run("serve", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
