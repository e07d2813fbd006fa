"""Tries Android devices: the screen, the view tree, typing into a focused box, a reset, a swipe."""

from collections.abc import Sequence

from absl import flags

from uijax.environments.phone.android import check
from uijax.launch import command
from uijax.storage import files


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("devices", None, "Serials or `all`, each perhaps with @HOST:PORT.", values)
    resets = "home, stop:PACKAGE+PACKAGE, clear:PACKAGE+PACKAGE or snapshot:NAME."
    flags.DEFINE_string("device_reset", "home", resets, values)
    flags.DEFINE_string("output", "device-check", "The folder for the screenshots.", values)


def _execute(values: flags.FlagValues) -> int:
    command.require(values, "devices")
    folder, failures = files.make_folder(values.output), 0
    for name, passed, found in check.check(values.devices, values.device_reset, folder):
        print(f"{name:20}{'ok' if passed else 'FAILED':8}{found}", flush=True)
        failures += not passed
    print(f"Screenshots: {folder}")
    return min(failures, 1)


def main() -> None:
    """Runs the command."""
    command.run("check_device", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
