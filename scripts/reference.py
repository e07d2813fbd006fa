"""Writes the reference of the commands' flags and of the agents' settings, from the code.

Run `python scripts/reference.py` after changing a flag or a setting.
"""

import dataclasses
import importlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from absl import flags

from uijax.agents import registry
from uijax.launch import command
from uijax.launch.main import COMMANDS
from uijax.training.config import BaseConfig, RunConfig, metadata_of

FOLDER = Path(__file__).parents[1] / "docs/reference"
NOTICE = "<!-- Written by scripts/reference.py from the code. Do not edit this page. -->"
_LONGEST_VALUE = 60  # Characters. A default vocabulary would fill the page.
_SHARED = [field.name for field in dataclasses.fields(RunConfig)]


def pages() -> dict[Path, str]:
    """Each page's file and text."""
    return {FOLDER / "commands.md": _commands(), FOLDER / "settings.md": _settings()}


def _commands() -> str:
    parts = [
        NOTICE,
        "# Commands",
        "Run each as `uijax COMMAND --flag=value`. `--noFLAG` turns a switch off, and `--help` "
        "prints what is listed here.",
    ]
    for name in COMMANDS:
        module = importlib.import_module(f"uijax.launch.{name}")
        parts += [f"## uijax {name}", _escaped(module.__doc__ or "").strip()]
        values = flags.FlagValues()
        if hasattr(module, "_define"):
            module._define(values, [])
        own = [values[flag] for flag in values if values[flag].name == flag]
        if name in ("train", "grid"):
            own = [flag for flag in own if not _is_setting(flag)]
            parts.append("It also takes each of [the agent's settings](settings.md) as a flag.")
        rows = [(f"`--{flag.name}`", _value(flag.default), _meaning(flag)) for flag in own]
        if rows:
            parts.append(_table(("Flag", "Default", "Meaning"), rows))
    return "\n\n".join(parts) + "\n"


def _meaning(flag: flags.Flag) -> str:
    choices = ", ".join(f"`{choice}`" for choice in command.choices_of(flag))
    return _escaped(command.help_of(flag)) + (f" One of {choices}." if choices else "")


def _is_setting(flag: flags.Flag) -> bool:
    return flag.name in _SHARED and flag.help == metadata_of(RunConfig, flag.name)["help"]


def _settings() -> str:
    parts = [
        NOTICE,
        "# Settings of the agents",
        "Each setting is a flag of `uijax train` and `uijax grid`, and a keyword of `uijax.train`. "
        "A preset, which `--preset` names, changes several at once. The last column says whether "
        "a setting may change when a run is resumed.",
        "## Shared settings",
        "`grounding` needs no browser, and so lacks the last three.",
        _settings_table(RunConfig(), _SHARED),
    ]
    for agent in registry.NAMES:
        presets = registry.presets(agent)
        default = presets["default"]
        own = [field.name for field in dataclasses.fields(default) if field.name not in _SHARED]
        parts += [f"## {agent}", _settings_table(default, own)]
        rows = [("`default`", _changes(default, RunConfig()))]
        rows += [(f"`{n}`", _changes(p, default)) for n, p in presets.items() if n != "default"]
        parts.append(
            "The preset `default` changes these shared settings, and each other preset is given by "
            "how it differs from `default`."
        )
        parts.append(_table(("Preset", "Settings"), rows))
    return "\n\n".join(parts) + "\n"


def _settings_table(config: BaseConfig, names: Iterable[str]) -> str:
    rows = []
    for name in names:
        about = metadata_of(type(config), name)
        may_change = "Yes" if about["may_change"] else "No"
        default = _value(getattr(config, name))
        rows.append((f"`--{name}`", default, _escaped(about["help"]), may_change))
    return _table(("Flag", "Default", "Meaning", "May change"), rows)


def _changes(config: BaseConfig, base: BaseConfig) -> str:
    before = dataclasses.asdict(base)
    changed = [
        f"`{name}={_shortened(value)}`"
        for name, value in dataclasses.asdict(config).items()
        if before.get(name, value) != value
    ]
    return ", ".join(changed) or "None"


def _value(value: object) -> str:
    return "" if value in (None, "", []) else f"`{_shortened(value)}`"


def _shortened(value: object) -> str:
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def _escaped(text: str) -> str:
    return text.replace("<", "&lt;").replace("|", "\\|")


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(" ".join(c.split()) for c in line) + " |" for line in lines)


if __name__ == "__main__":
    for file, text in pages().items():
        file.write_text(text, "utf-8")
