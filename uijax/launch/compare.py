"""Scores every checkpoint of some runs, and draws their curves side by side in one report."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command
from uijax.storage import buckets


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_list(
        "runs",
        None,
        "Lists the runs' folders, checkpoints' folders or shipped names, with commas between.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "output", None, "Names the folder for the results and the report.", flag_values=values
    )
    flags.DEFINE_list(
        "agent",
        "",
        "Lists the modules of the runs' agents, such as my_package.my_agent. It is needed "
        "only for agents that are neither built in nor plug-ins.",
        flag_values=values,
    )
    command.define_problems(values)
    flags.DEFINE_bool(
        "follow", False, "Waits for new checkpoints until every run has ended.", flag_values=values
    )
    flags.DEFINE_float(
        "patience_minutes",
        30,
        "Makes --follow give up after this many minutes without a new checkpoint.",
        lower_bound=0,
        flag_values=values,
    )


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "runs", "output")
    result = uijax.compare(**values.flag_values_dict())
    points = [point for run in result["runs"].values() for point in run["points"]]
    unwanted = f"{'unwanted':>10}" if any("unwanted_rate" in point for point in points) else ""
    print(f"{'run':30}{'steps':>13}{'minutes':>9}{'score':>7}{unwanted}")
    for label, run in result["runs"].items():
        for point in run["points"]:
            score = "none" if point["mean_score"] is None else f"{point['mean_score']:.3f}"
            mark = "  chosen by validation" if point["checkpoint"] == run["chosen"] else ""
            rate = f"{point['unwanted_rate']:10.1%}" if "unwanted_rate" in point else ""
            print(f"{label:30}{point['steps']:13,}{point['minutes']:9.1f}{score:>7}{rate}{mark}")
    for sentence in result.get("verdict", ()):
        print(sentence)
    print(f"Report: {buckets.locate(values.output) / 'report.html'}")


def main() -> None:
    """Runs the command."""
    command.run("compare", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
