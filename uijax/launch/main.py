"""The `uijax` command, which hands over to one of the modules beside it."""

import importlib
import sys

import uijax

COMMANDS = {
    "get_browser": "Find a browser, or install one.",
    "tasks": "List task names.",
    "train": "Train an agent, or resume a run.",
    "teach": "Teach the generalist your own site.",
    "evaluate": "Score a policy and write a report.",
    "compare": "Score every checkpoint of some runs, side by side.",
    "grid": "Train and compare a grid of settings and seeds.",
    "export": "Make a small checkpoint for acting only.",
    "ground": "Find the element that a command means on a page.",
    "run": "Have a trained policy carry out an instruction, or a CSV of records.",
    "serve": "Offer tasks to other trainers through OpenEnv.",
    "collect": "Record a policy's episodes as a dataset.",
    "import_demos": "Convert public MiniWoB++ or Android recordings to a dataset.",
    "record": "Let a person demonstrate tasks.",
    "inspect": "Look at a dataset.",
    "check_accelerator": "Compare the updates and networks on a GPU or TPU with the CPU.",
    "check_device": "Try Android devices before training on them.",
    "check_judge": "Measure a vision-language judge against labelled screenshots.",
    "benchmark": "Measure the environment's speed beside miniwob's, and the learner's.",
    "soak": "Play for long while killing browsers, and check that nothing is lost.",
}


def main() -> None:
    """Runs the command that the first argument names."""
    name = sys.argv.pop(1) if len(sys.argv) > 1 else "--help"
    if name in ("-h", "--help", "help"):
        listed = "\n".join(f"  {command:19}{summary}" for command, summary in COMMANDS.items())
        print(f"Usage: uijax COMMAND [--flag=value ...]\n\n{listed}\n\nEach takes --help.")
    elif name == "--version":
        print(uijax.__version__)
    elif name in COMMANDS:
        importlib.import_module(f"uijax.launch.{name}").main()
    else:
        sys.exit(f"uijax: unknown command {name!r}. The commands are: {', '.join(COMMANDS)}.")


if __name__ == "__main__":
    main()
