"""Measures a vision-language judge against labelled screenshots."""

from collections.abc import Sequence
from pathlib import Path

from absl import flags

from uijax.evaluation import judging
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "judge",
        None,
        "Names the vision-language model to measure, as gemini:MODEL or openai:MODEL@URL.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "labels",
        None,
        "Names a file of JSON lines, each with an image, a task and its true success.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "output", "judge.json", "Names the JSON file for the judge's verdicts.", flag_values=values
    )


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "judge", "labels")
    output = Path(values.output).expanduser()
    result = judging.measure(values.judge, Path(values.labels).expanduser(), output)
    for kind, count in result["counts"].items():
        print(f"{kind.replace('_', ' '):16}{count:6}")
    print("Error: {:.1%} ({:.1%} to {:.1%})".format(result["error"], *result["error_interval"]))
    print(f"Each verdict: {output.absolute()}")


def main() -> None:
    """Runs the command."""
    command.run("check_judge", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
