"""Prints the path of the browser that uijax uses, and first installs one if there is none."""

from absl import flags

from uijax.environments.browser import locate
from uijax.launch import command


def _execute(_: flags.FlagValues) -> None:
    print(f"Browser: {locate.ensure_browser()}")


def main() -> None:
    """Runs the command."""
    command.run("get_browser", __doc__, lambda *_: None, _execute)


if __name__ == "__main__":
    main()
