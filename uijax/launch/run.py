"""Has a trained policy carry out an instruction on a page, and writes a replay."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.api import running
from uijax.environments import Outcome
from uijax.environments.types import GAVE_UP
from uijax.errors import UserError
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("url", None, "An address, or a saved page.", values)
    flags.DEFINE_string("instruction", None, "What to do. Quote what is to be typed.", values)
    policy = "A run, a checkpoint, or openai:MODEL. On most sites, generalist does best."
    flags.DEFINE_string("policy", "pointer-miniwob", policy, values)
    flags.DEFINE_string("output", "replay.html", "The replay's file.", values)
    fields = "KEY=VALUE, in place of the instruction's quoted parts. Repeat the flag for more."
    flags.DEFINE_multi_string("field", None, fields, values)
    limit = "The step limit. By default 10, or 40 for the generalist."
    flags.DEFINE_integer("max_steps", None, limit, flag_values=values)
    flags.DEFINE_string("until", "", "Stops once the page shows this text, or fails.", values)
    for name, side in zip(("width", "height"), running.WINDOW, strict=True):
        flags.DEFINE_integer(name, side, "Of the window.", flag_values=values)
    command.define_origins(values)
    command.define_agent(values)
    command.define_model(values)


def _execute(values: flags.FlagValues) -> int:
    command.require(values, "url", "instruction")
    given = command.with_model(values)
    pairs = [each.partition("=")[::2] for each in given.pop("field") or ()]
    if not all(map(all, pairs)):
        raise UserError("A --field must look like --field=city=Oslo.")
    size = given.pop("width"), given.pop("height")
    result = uijax.run(**given, fields=dict(pairs) or None, size=size)
    address = None
    for number, step in enumerate(result["steps"], 1):
        if address != (address := step["url"]):
            _print(f"At {address}")
        _print(f"{number:3}. {step['action']}")
        for text in step["dialogs"]:
            _print(f"     A dialog was accepted: {text}")
        if step["error"]:
            _print(f"     Refused: {step['error']}")
    if result["url"] != address:
        _print(f"At {result['url']}")
    if result["answer"] and result["answer"] != GAVE_UP:
        _print(f"Its answer: {result['answer']}")
    print(f"It stopped because {result['reason']}.\nReplay: {result['replay']}")
    if not values["policy"].present:
        print("This policy knows only MiniWoB++. For other sites, try --policy=generalist.")
    failed = (
        result["outcome"] != Outcome.SUCCESS if values.until else result["outcome"] == Outcome.CRASH
    )
    return int(failed)


def _print(line: str) -> None:
    """A page's text must not steer the terminal."""
    print("".join(character if character.isprintable() else " " for character in line))


def main() -> None:
    """Runs the command."""
    command.run("run", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
