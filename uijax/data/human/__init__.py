"""Imports the public human MiniWoB++ recordings. See `docs/importing.md`."""

from uijax.data.human.importing import import_demos

__all__ = ["import_demos"]
