"""Takes the episode that was saved last out of its dataset again."""

from __future__ import annotations

from uijax import stopping
from uijax.data import datasets
from uijax.storage import files


@stopping.postponed()
def remove_newest(writer: datasets.Writer, key: str) -> None:
    """Removes an episode that is alone in the newest shard of its split, as the recorder's are.

    After a kill at any point, the next `Writer` finds the shard either whole or gone.
    """
    for split, lengths in writer._lengths.items():
        shards = list(datasets._shards(writer.folder, split))
        if not shards or [entry.key for entry in shards[-1][1]] != [key]:
            continue
        shard = shards[-1][0]
        with files.writing(shard):
            writer.reopen()
            partial = shard.replace(datasets._partial_path(shard))
            datasets._index_path(shard).unlink()
            partial.unlink()
        lengths.pop()
        writer.keys.remove(key)
        writer.finish()
        return
    raise ValueError(f"{key} is not alone in a newest shard.")
