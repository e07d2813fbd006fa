"""Offers tasks to TRL and other trainers, through OpenEnv's protocol."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("tasks", None, "The only tasks that a client can open.", values)
    flags.DEFINE_integer("port", 8000, "0 is any free one.", 0, 65535, values)
    host = "The address to listen on. Any but loopback needs a token in UIJAX_SERVE_TOKEN."
    flags.DEFINE_string("host", "127.0.0.1", host, values)
    flags.DEFINE_integer("max_sessions", 32, "Clients that can play at once.", flag_values=values)
    idle = "A session that sends nothing for so long is closed."
    flags.DEFINE_float("idle_minutes", 10, idle, flag_values=values)
    flags.DEFINE_enum("split", "train", ["train", "test"], "Of the page seeds and data.", values)
    command.define_view(values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "tasks")
    uijax.serve(**values.flag_values_dict())


def main() -> None:
    """Runs the command."""
    command.run("serve", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
