"""Converts public MiniWoB++ or Android-in-the-Wild recordings. Run it again to resume."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.errors import UserError
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "source",
        None,
        "Names a recording (.json or .json.gz), a tar archive, a TFRecord file, or a folder "
        "of those.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "output",
        None,
        "Names the folder of the dataset, which is made or added to.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "answer_fields",
        False,
        "Keeps the answer that the natural-language email tasks give as fields.",
        flag_values=values,
    )


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "source", "output")
    result = uijax.import_demos(**values.flag_values_dict())
    print(f"Read {result['read']:,} recordings and kept {result['kept']:,}.")
    for reason, count in result["dropped"].items():
        print(f"Dropped {count:,} as {reason}, such as {result['dropped_examples'][reason][0]}")
    if checked := result.get("typing_checked"):
        matched = result["typing_matched"]
        print(f"The actions leave the recorded text in {matched:,} of the {checked:,} that type.")
    if not result["episodes"]:
        raise UserError(f"Nothing in {values.source} could be kept, so there is no dataset.")
    print(f"{values.output} holds {result['episodes']:,} episodes.")


def main() -> None:
    """Runs the command."""
    command.run("import_demos", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
