"""Imports the public human MiniWoB++ recordings. See `docs/importing.md`."""

from uijax.data.importers.miniwob.importing import import_demos

__all__ = ["import_demos"]
