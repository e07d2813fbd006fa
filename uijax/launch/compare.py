"""Scores every checkpoint of some runs, and draws their curves side by side in one report."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command
from uijax.storage import buckets


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_list(
        "runs", None, "Runs, checkpoints or their names, with commas between.", values
    )
    flags.DEFINE_string("output", None, "The folder for the results.", values)
    agents = "The runs' agents, such as my_package.my_agent, unless built in or plug-ins."
    flags.DEFINE_list("agent", "", agents, values)
    command.define_problems(values)
    flags.DEFINE_bool("follow", False, "Waits for new checkpoints until the runs end.", values)
    patience = "Following gives up after this long without a checkpoint."
    flags.DEFINE_float("patience_minutes", 30, patience, 0, flag_values=values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "runs", "output")
    result = uijax.compare(**values.flag_values_dict())
    print(f"{'run':30}{'steps':>13}{'minutes':>9}{'score':>7}")
    for label, run in result["runs"].items():
        for point in run["points"]:
            score = "none" if point["mean_score"] is None else f"{point['mean_score']:.3f}"
            mark = "  chosen by validation" * (point["checkpoint"] == run["chosen"])
            print(f"{label:30}{point['steps']:13,}{point['minutes']:9.1f}{score:>7}{mark}")
    print(f"Report: {buckets.locate(values.output) / 'report.html'}")


def main() -> None:
    """Runs the command."""
    command.run("compare", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
