"""Tries Android devices: the screen, the view tree, typing into a focused box, a reset, a swipe."""

from collections.abc import Sequence

from absl import flags

from uijax.environments.phone.android import check
from uijax.launch import command
from uijax.storage import files


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "devices",
        None,
        "Names the Android devices to try, as serial numbers with commas between, or `all`. "
        "Each may end in @HOST:PORT of an adb server.",
        flag_values=values,
    )
    command.define_device_reset(values)
    flags.DEFINE_string(
        "output", "device-check", "Names the folder for the screenshots.", flag_values=values
    )


def _execute(values: flags.FlagValues) -> int:
    command.require(values, "devices")
    folder = files.make_folder(values.output)
    all_passed = True
    for name, passed, found in check.check(values.devices, values.device_reset, folder):
        print(f"{name:20}{'ok' if passed else 'FAILED':8}{found}", flush=True)
        all_passed = all_passed and passed
    print(f"Screenshots: {folder}")
    return 0 if all_passed else 1


def main() -> None:
    """Runs the command."""
    command.run("check_device", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
