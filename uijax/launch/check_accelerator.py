"""Compares every update and shipped network on this machine's GPUs or TPUs with its CPU."""

import time
from collections.abc import Sequence
from typing import Any

from absl import flags

from uijax.launch import command
from uijax.storage import outputs

_FORMAT_VERSION = 1
_SECONDS = 450  # A timing is left out if it would end later than this.


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_list(
        "only",
        "",
        "Runs only the checks whose names contain one of these, with commas between. Examples are "
        "ccnet, update/qweb, network/ and speed.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "output", None, "Names a JSON file to write the result to.", flag_values=values
    )


def _execute(values: flags.FlagValues) -> int:
    began = time.monotonic()
    output = values.output and outputs.Output(values.output, outputs.BENCHMARK)
    command.prepare_to_train()
    from uijax.benchmark.accelerator import check, speed

    names = check.select(values.only)
    about = check.about()
    result: dict[str, Any] = {"format_version": _FORMAT_VERSION, **about, "rows": [], "speed": []}
    result["left_out"] = check.LEFT_OUT

    def report(key: str, entry: dict[str, Any], line: str) -> None:
        result[key].append(entry)
        result["seconds"] = time.monotonic() - began
        if output:  # After each one, as a driver's fault may end the process.
            output.write_json(result)
        print(line, flush=True)

    print(f"Checking {about['devices']} x {about['device']} against one CPU in float32.")
    if about["platform"] == "cpu":
        print("JAX is using no GPU or TPU, so this says nothing about one.")
    if compared := [name for name in names if name != check.SPEED]:
        print("The figures are relative errors. The first may take a minute or two to come.\n")
        print(check.HEADER, flush=True)
        for row in check.run(compared):
            report("rows", row.to_json(), row.line())
    if check.SPEED in names:
        print("\nCompiling and timing CC-Net's paper preset.", flush=True)
        for timed in speed.measure(deadline=began + _SECONDS):
            report("speed", timed, speed.line(timed))

    verdicts = [entry["verdict"] for entry in result["rows"] + result["speed"]]
    passed, skipped = verdicts.count("ok"), verdicts.count("skipped")
    failed = len(verdicts) - passed - skipped
    print(f"\n{check.LEFT_OUT}")
    print(f"{passed} passed, {failed} failed and {skipped} skipped in {result['seconds']:.0f} s.")
    return 1 if failed else 0


def main() -> None:
    """Runs the command."""
    command.run("check_accelerator", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
