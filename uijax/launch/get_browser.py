"""Opens a page in the browser and prints its path. Installs one first if none can start."""

from absl import flags

from uijax.environments import get_browser
from uijax.launch import command


def _execute(_: flags.FlagValues) -> None:
    print(f"Browser: {get_browser.ensure_browser()}")


def main() -> None:
    """Runs the command."""
    command.run("get_browser", __doc__, lambda *_: None, _execute)


if __name__ == "__main__":
    main()
