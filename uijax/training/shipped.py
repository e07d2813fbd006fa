"""Checkpoints inside the package. This does not import JAX."""

from pathlib import Path

from uijax.errors import UserError
from uijax.storage import buckets

FOLDER = Path(__file__).parent.parent / "checkpoints"


def names() -> list[str]:
    """The names of the shipped checkpoints."""
    return sorted(path.parent.name for path in FOLDER.glob("*/info.json"))


def locate(name: str | Path) -> Path:
    """The folder of this path, or else the shipped checkpoint of this name."""
    if (path := buckets.locate(name)).is_dir():
        return path
    if name in names():
        return FOLDER / name
    raise UserError(
        f"There is no folder {path}. Name a work directory, a checkpoint's folder, "
        f"or one of: {', '.join([*names(), 'oracle', 'random'])}."
    )
