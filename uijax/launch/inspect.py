"""Shows a dataset's counts and lengths by task, and writes a page with some of its episodes."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command
from uijax.storage import buckets


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("dataset", None, "The dataset's folder.", values)
    flags.DEFINE_string("output", None, "The page. By default dataset.html in that folder.", values)
    flags.DEFINE_string("tasks", "", "Whose episodes are shown. By default all.", values)
    which = "Which of each task, as in 3,40-60, or -5 for the newest five."
    flags.DEFINE_string("episodes", "", which, values)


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
