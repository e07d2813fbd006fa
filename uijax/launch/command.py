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
from uijax.agents.text import request_parameters
from uijax.agents.text.chat import PREFIX, ChatPolicy
from uijax.environments.policies import ACTION_SETS
from uijax.environments.text.pages import VIEWS
from uijax.errors import UserError
from uijax.launch import allocator
from uijax.storage import files
from uijax.training import compiling, devices

Define = Callable[[flags.FlagValues, Sequence[str]], None]
Execute = Callable[[flags.FlagValues], int | None]

TASKS_HELP = (
    "With commas between, give tasks (click-button), sets (ccnet104), real applications "
    "(django-admin) or their goals (django-admin:sort), real forms (real-logins:FOLDER or "
    "real-records:FOLDER), WebArena-Infinity (webarena-infinity:root=FOLDER), task pages or their "
    "folders, task files, or my_module:TASKS."
)
_ABSL_REPEAT_NOTE = ";\n    repeat this option to specify a list of values"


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
    flags.DEFINE_string(
        "devices",
        "",
        "Plays phone tasks on these Android devices, which needs a --judge. Give serial "
        "numbers with commas between, or `all`. Each may end in @HOST:PORT of an adb server.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "judge",
        "",
        "Names the vision-language model that gives a phone's reward, as gemini:MODEL or "
        "openai:MODEL@URL.",
        flag_values=values,
    )
    define_device_reset(values)


def define_device_reset(values: flags.FlagValues) -> None:
    """The flag that says how an Android device is reset."""
    flags.DEFINE_string(
        "device_reset",
        "home",
        "Says what is done to a device before each episode: home, stop:PACKAGE+PACKAGE, "
        "clear:PACKAGE+PACKAGE or snapshot:NAME.",
        flag_values=values,
    )


def define_agent(values: flags.FlagValues) -> None:
    """The flag that names a checkpoint's code."""
    flags.DEFINE_string(
        "agent",
        None,
        "Names the module of the checkpoint's agent, such as my_package.my_agent. It is "
        "needed only if the agent is neither built in nor a plug-in.",
        flag_values=values,
    )


def define_env(values: flags.FlagValues) -> None:
    """The flag that names the user's own environment."""
    flags.DEFINE_string(
        "env",
        None,
        "Uses your own environment in place of the browser. Give my_module:NAME of a function "
        "that takes num_envs and opens it.",
        flag_values=values,
    )


def define_ray(values: flags.FlagValues) -> None:
    """The flag that names a Ray cluster."""
    flags.DEFINE_string(
        "ray",
        "",
        "Puts the browsers, and any actors, on a Ray cluster. Give ADDRESS:PORT of its head, auto "
        "for the one that this machine is in, or local to start one.",
        flag_values=values,
    )


def define_actors(values: flags.FlagValues) -> None:
    """The flags that say where a run acts."""
    flags.DEFINE_integer(
        "actors",
        None,
        "Sets how many processes act apart from the learner, and share --num_envs among them. "
        "With 0 the learner's own process acts. By default it depends on the run.",
        lower_bound=0,
        flag_values=values,
    )
    define_ray(values)


def define_action_set(values: flags.FlagValues) -> None:
    """The flag that says how the oracle and the random policy act."""
    flags.DEFINE_enum(
        "action_set",
        None,
        ACTION_SETS,
        "Says how a policy that is not a checkpoint acts. By default the oracle uses mouse "
        "and random uses element. On generated sites both use web, as the oracle does on real "
        "applications.",
        flag_values=values,
    )


def define_view(values: flags.FlagValues) -> None:
    """The flags that say how a language model sees a page."""
    flags.DEFINE_enum(
        "view",
        ChatPolicy.view,
        VIEWS,
        "Shows a language model each page as its accessibility tree or as pruned HTML.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "screenshot",
        False,
        "Also shows a language model a screenshot, with numbered marks on its elements.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "budget",
        ChatPolicy.budget,
        "Limits how many characters of a page a language model is shown.",
        flag_values=values,
    )


def define_base_url(values: flags.FlagValues) -> None:
    """The flag that names a language model's server."""
    flags.DEFINE_string(
        "base_url",
        None,
        "Gives the address of the server of an openai:MODEL, such as "
        "http://localhost:8000/v1. Any server with OpenAI's API will do.",
        flag_values=values,
    )


def define_model(values: flags.FlagValues) -> None:
    """The flags of a policy that is named as openai:MODEL."""
    define_base_url(values)
    define_view(values)
    flags.DEFINE_integer(
        "max_tokens",
        ChatPolicy.max_tokens,
        "Limits the length of a language model's reply, in tokens. By default the limit is 2,048, "
        "or 16,384 once the model's reasoning has needed more.",
        flag_values=values,
    )
    flags.DEFINE_float(
        "temperature",
        None,
        "Sets a language model's sampling temperature. By default the server chooses it.",
        lower_bound=0,
        flag_values=values,
    )
    flags.DEFINE_multi_string(
        "parameters",
        None,
        "Adds NAME=VALUE to each request to a language model, as in reasoning_effort=low. The "
        "value is JSON or plain text, and null removes the parameter. Repeat it for each one.",
        flag_values=values,
    )


def with_model(values: flags.FlagValues) -> dict[str, Any]:
    """The flags' values, with those of `define_model` made into the `policy`."""
    arguments: dict[str, Any] = values.flag_values_dict()
    names = [field.name for field in dataclasses.fields(ChatPolicy) if field.name != "model"]
    options = {name: arguments.pop(name) for name in names}
    if values.policy.startswith(PREFIX):
        options["parameters"] = request_parameters.parse(options["parameters"] or ())
        return arguments | {"policy": ChatPolicy.named(values.policy, **options)}
    if stray := [name for name in options if values[name].present]:
        raise UserError(f"--{stray[0]} is only for a policy that is named as openai:MODEL.")
    return arguments


def define_problems(values: flags.FlagValues) -> None:
    """The flags that say what a policy is scored on."""
    flags.DEFINE_string(
        "tasks",
        None,
        "Names the tasks to score on, by default those that the policy was trained on. "
        f"{TASKS_HELP} For a grounding model, it names a dataset.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "episodes",
        100,
        "Sets how many episodes of each task are played.",
        lower_bound=1,
        flag_values=values,
    )
    flags.DEFINE_integer(
        "seed",
        0,
        "Picks the evaluation seeds, which no training run can have seen.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "num_envs", 8, "Sets how many pages run at once.", lower_bound=1, flag_values=values
    )
    flags.DEFINE_string(
        "split",
        "test",
        "Says which part of the dataset a grounding model is scored on: dev, test, train or all.",
        flag_values=values,
    )
    define_env(values)


def define_encoder(values: flags.FlagValues) -> None:
    """The flag that replaces a grounding model's encoder."""
    flags.DEFINE_string(
        "encoder",
        None,
        "Gives a grounding model another sentence encoder, by its name or its folder.",
        flag_values=values,
    )


def define_origins(values: flags.FlagValues) -> None:
    """The flags that let a page reach further, and start signed in."""
    flags.DEFINE_string(
        "storage_state",
        None,
        "Starts signed in, from a file that Playwright's storage_state saved.",
        flag_values=values,
    )
    flags.DEFINE_list(
        "allowed_origins",
        "",
        "Lists the origins that the page may reach besides its own, such as "
        "https://cdn.example.com.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "ignore_https_errors",
        False,
        "Accepts a certificate that cannot be verified, such as a self-signed one.",
        flag_values=values,
    )


def require(values: flags.FlagValues, *names: str) -> None:
    """Refuses to go on without these flags. The help of each must begin with a verb."""
    for name in names:
        if not values[name].value:
            purpose = help_of(values[name])
            raise UserError(f"--{name} is needed. It {purpose[0].lower()}{purpose[1:]}")


def given(values: flags.FlagValues) -> dict[str, Any]:
    """The values of the flags that are on the command line."""
    return {name: values[name].value for name in values if values[name].present}


def prepare_to_train() -> None:
    """Sets up this process's allocator and compiler for training. Call it before JAX starts."""
    allocator.keep_freed_memory()
    compiling.keep_loops_rolled()


def help_of(flag: flags.Flag[Any]) -> str:
    """A flag's help as it was written, without the choices and the note that absl adds."""
    text = flag.help.removesuffix(_ABSL_REPEAT_NOTE)
    return text.partition(">: ")[2] if choices_of(flag) else text


def choices_of(flag: flags.Flag[Any]) -> Sequence[str]:
    """The values that a flag may take, or none if it takes any."""
    return getattr(flag.parser, "enum_values", ())


def _describe(values: flags.FlagValues) -> str:
    entries = []
    for name in values:
        flag = values[name]
        default = "" if flag.default is None else f"={textwrap.shorten(str(flag.default), 60)}"
        text = help_of(flag)
        if choices := choices_of(flag):
            text += f" The choices are {', '.join(choices)}."
        entries.append(f"\n  --{name}{default}\n{flags.text_wrap(text, 96, ' ' * 6)}")
    return "".join(entries)
