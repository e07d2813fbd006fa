"""What every command does around its one library call: flags, help and errors."""

import dataclasses
import io
import sys
import textwrap
import warnings
from collections.abc import Callable, Sequence
from typing import Any

from absl import app, flags, logging

from uijax import stopping
from uijax.agents.text.chat import PREFIX, ChatPolicy
from uijax.environments.text.pages import VIEWS
from uijax.errors import UserError
from uijax.launch import allocator
from uijax.storage import files
from uijax.training import devices

Define = Callable[[flags.FlagValues, Sequence[str]], None]
Execute = Callable[[flags.FlagValues], int | None]


def run(name: str, summary: str | None, define: Define, execute: Execute) -> None:
    """Parses `sys.argv` with a command's own flags, executes it, and exits with its status."""
    allocator.collect_rarely()
    values = flags.FlagValues()

    def parse(argv: list[str]) -> list[str]:
        flags.FLAGS.mark_as_parsed()
        values.set_gnu_getopt()
        define(values, argv[1:])
        if {"-h", "--help", "--helpfull"} & set(argv):
            print(f"uijax {name}: {summary}\n{_describe(values)}")
            sys.exit(0)
        try:
            _, *rest = values(argv)
        except flags.Error as error:
            raise UserError(f"{error} See `uijax {name} --help`.") from None
        if rest:
            raise UserError(f"Unexpected argument {rest[0]!r}. Flags look like --name=value.")
        return argv[:1]

    def main(_: list[str]) -> int | None:
        logging.set_verbosity(logging.WARNING)
        if isinstance(sys.stdout, io.TextIOWrapper):  # A page's text may be beyond the locale.
            sys.stdout.reconfigure(errors="backslashreplace")
        warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
        if name not in ("train", "grid", "benchmark"):
            devices.leave_room_for_training()
        return execute(values)

    try:
        with stopping.orderly_exit():
            app.run(main, flags_parser=parse)
    except UserError as error:
        sys.exit(f"uijax {name}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        sys.stdout = None  # Its reader has gone, as `head` does, so there is nothing to flush.
        sys.exit(141)
    except Exception as error:  # A library may be writing a cache or a temporary file.
        if not (cause := files.lack_of_space(error)):
            raise
        place = getattr(error, "filename", None) or "a file"
        sys.exit(f"uijax {name}: Cannot write {place}: {cause}. Free some space.")


def define_phones(values: flags.FlagValues) -> None:
    """The flags that put phone tasks on real devices, or under a judge."""
    devices = "Android serials or `all`, each perhaps with @HOST:PORT. They need a judge."
    flags.DEFINE_string("devices", "", devices, values)
    flags.DEFINE_string(
        "judge", "", "Gives a phone's reward: gemini:MODEL or openai:MODEL@URL.", values
    )
    resets = "home, stop:PACKAGE+PACKAGE, clear:PACKAGE+PACKAGE or snapshot:NAME."
    flags.DEFINE_string("device_reset", "home", resets, values)


def define_agent(values: flags.FlagValues) -> None:
    """The flag that names a checkpoint's code."""
    help_text = "The checkpoint's agent, such as my_package.my_agent, unless built in or a plug-in."
    flags.DEFINE_string("agent", None, help_text, values)


def define_env(values: flags.FlagValues) -> None:
    """The flag that names the user's own environment."""
    help_text = "Your own environment, as my_module:NAME of a function that takes num_envs."
    flags.DEFINE_string("env", None, help_text, values)


def define_view(values: flags.FlagValues) -> None:
    """The flags that say how a language model sees a page."""
    flags.DEFINE_enum("view", ChatPolicy.view, VIEWS, "How the model sees a page.", values)
    flags.DEFINE_bool("screenshot", False, "Also shows it the screen, with numbered marks.", values)
    flags.DEFINE_integer(
        "budget", ChatPolicy.budget, "The most characters of a page.", flag_values=values
    )


def define_model(values: flags.FlagValues) -> None:
    """The flags of a policy that is named as openai:MODEL."""
    server = "For openai:MODEL, any compatible server, such as http://localhost:8000/v1."
    flags.DEFINE_string("base_url", None, server, values)
    define_view(values)
    flags.DEFINE_integer("max_tokens", ChatPolicy.max_tokens, "Of a reply.", flag_values=values)
    flags.DEFINE_float("temperature", None, "By default the server's own.", 0, flag_values=values)


def with_model(values: flags.FlagValues) -> dict[str, Any]:
    """The flags' values, with those of `define_model` made into the `policy`."""
    given: dict[str, Any] = values.flag_values_dict()
    options = {field.name: given.pop(field.name) for field in dataclasses.fields(ChatPolicy)[1:]}
    if values.policy.startswith(PREFIX):
        return given | {"policy": ChatPolicy.named(values.policy, **options)}
    if stray := [name for name in options if values[name].present]:
        raise UserError(f"--{stray[0]} is only for a policy that is named as openai:MODEL.")
    return given


def define_problems(values: flags.FlagValues) -> None:
    """The flags that say what a policy is scored on."""
    flags.DEFINE_string("tasks", None, "By default, those that it was trained on.", values)
    flags.DEFINE_integer("episodes", 100, "How many of each task.", 1, flag_values=values)
    flags.DEFINE_integer("seed", 0, "Picks the evaluation seeds.", flag_values=values)
    flags.DEFINE_integer("num_envs", 8, "Pages that run at once.", 1, flag_values=values)
    splits = "For a grounding model, whose --tasks is a dataset: dev, test, train or all."
    flags.DEFINE_string("split", "test", splits, values)
    define_env(values)


def define_encoder(values: flags.FlagValues) -> None:
    """The flag that replaces the hybrid grounding model's encoder."""
    help_text = "Another sentence encoder for the hybrid grounding model: a name or a folder."
    flags.DEFINE_string("encoder", None, help_text, values)


def define_origins(values: flags.FlagValues) -> None:
    """The flags that let a page reach further, and start signed in."""
    signed_in = "Starts signed in: a file saved by Playwright's storage_state."
    flags.DEFINE_string("storage_state", None, signed_in, values)
    help_text = "What the page may reach besides its own origin, such as https://cdn.example.com."
    flags.DEFINE_list("allowed_origins", "", help_text, values)


def require(values: flags.FlagValues, *names: str) -> None:
    """Refuses to go on without these flags."""
    for name in names:
        if not values[name].value:
            raise UserError(f"--{name} is needed. {values[name].help}")


def _describe(values: flags.FlagValues) -> str:
    lines = []
    for flag in (values[name] for name in values):
        default = "" if flag.default is None else f"={textwrap.shorten(str(flag.default), 60)}"
        lines.append(f"\n  --{flag.name}{default}\n{flags.text_wrap(flag.help, 96, ' ' * 6)}")
    return "".join(lines)
