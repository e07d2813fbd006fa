"""Shows a dataset's counts and lengths by task, and writes a page with some of its episodes."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command
from uijax.storage import buckets


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("dataset", None, "Names the folder of the dataset.", flag_values=values)
    flags.DEFINE_string(
        "output",
        None,
        "Names the HTML file to write. By default it is dataset.html in the dataset's folder.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "tasks",
        "",
        "Shows only the episodes of these tasks, with commas between. By default it shows all.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "episodes",
        "",
        "Says which episodes of each task are shown, as in 3,40-60, or -5 for the newest five.",
        flag_values=values,
    )


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "dataset")
    output = buckets.locate(values.output or buckets.locate(values.dataset) / "dataset.html")
    figures = uijax.inspect_dataset(values.dataset, output, values.tasks, values.episodes)
    print(f"{'task':30}{'episodes':>9}{'success':>9}{'mean steps':>12}{'most':>6}")
    for task, row in figures.items():
        print(
            f"{task:30}{row['episodes']:9,}{row['success_rate']:9.1%}"
            f"{row['mean_steps']:12.1f}{row['max_steps']:6}"
        )
    print(f"Episodes: {output}")


def main() -> None:
    """Runs the command."""
    command.run("inspect", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
