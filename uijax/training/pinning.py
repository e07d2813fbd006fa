"""Ties a run to one commit of each pretrained model, so that no upstream edit changes it."""

from pathlib import Path

from uijax.training import info, shipped, workdir
from uijax.training.config import C


def pinned(config: C, folder: Path) -> C:
    """The config of the run in this folder, with its models as `owner/model@commit`.

    A model keeps the commit that the run has, or that its starting weights were trained with.
    """
    if not config._pretrained:
        return config
    from uijax.storage import model_files  # The hub's client is slow to import.

    stored = workdir.stored_settings(folder)
    earlier = stored[1] if stored else {}
    if config.initial and not stored:
        earlier = info.choose(shipped.locate(config.initial))[1].config
    names = {}
    for setting in config._pretrained:
        given, had = getattr(config, setting), earlier.get(setting, "")
        is_same = given in (had, had.partition("@")[0])
        name = had if is_same else given
        names[setting] = name if stored and is_same else model_files.pinned(name)
    return config.override(names)
