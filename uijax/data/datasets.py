"""Datasets of episodes: TFDS in ArrayRecord, with no TensorFlow and no network.

A dataset grows by whole shards. `dataset_info.json`, which TFDS needs in order to open it, is
there only while the dataset is whole.
"""

from __future__ import annotations

import contextlib
import json
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

import tensorflow_datasets as tfds
import tqdm
from array_record.python import array_record_module

from uijax import stopping
from uijax.data import action_sets, episodes
from uijax.data.episodes import Demonstration
from uijax.environments.types import Episode
from uijax.errors import UserError
from uijax.storage import buckets, files

NAME = "uijax_episodes"
SPLITS = ("train", "validation")
_HELD_OUT = 20  # One episode in this many.
_SHARD_EPISODES, _SHARD_BYTES = 500, 64 * 2**20
_TEMPLATE = "{DATASET}-{SPLIT}.{FILEFORMAT}-{SHARD_INDEX}"
_ABOUT, _INFO = "uijax.json", "dataset_info.json"


class Entry(NamedTuple):
    """What the index says of one stored episode."""

    key: str
    digest: str
    task: str
    player: str
    steps: int
    reward: float
    outcome: str


def _shard_path(folder: Path, split: str, number: int) -> Path:
    return folder / f"{NAME}-{split}.array_record-{number:05}"


def _index_path(shard: Path) -> Path:
    return shard.parent / "index" / f"{shard.name}.json"


def _partial_path(shard: Path) -> Path:
    return shard.with_name(f".{shard.name}.partial")


def _shards(folder: Path, split: str) -> Iterator[tuple[Path, list[Entry]]]:
    number = 0
    while (shard := _shard_path(folder, split, number)).exists():
        try:
            entries = [Entry(*row) for row in json.loads(_index_path(shard).read_bytes())]
        except (OSError, ValueError, TypeError) as error:
            raise UserError(f"The index of {shard} is damaged or missing: {error}") from None
        yield shard, entries
        number += 1


def _whole_shards(folder: Path, split: str) -> Iterator[list[Entry]]:
    """The entries of each shard, once all its records have been read back. Refuses any damage."""
    advice = "Copy the dataset again, or choose a new folder."
    count = 0
    for shard, entries in tqdm.tqdm(_shards(folder, split), "Checking", unit=" shards", delay=2):
        if _count_readable(shard) != len(entries):
            raise UserError(f"{shard} is damaged or cut short. {advice}")
        count += 1
        yield entries
    following = _shard_path(folder, split, count)
    if _partial_path(following).exists():  # A kill came between an index and its shard.
        _index_path(following).unlink(missing_ok=True)
    pattern = f"{NAME}-{split}.array_record-{'[0-9]' * 5}"
    traces = (len([*folder.glob(each)]) for each in (pattern, f"index/{pattern}.json"))
    if count < max(*traces, _count_listed(folder, split)):
        raise UserError(f"{following} is missing. {advice}")


def _count_readable(shard: Path) -> int:
    """Its records, or -1 if a checksum fails."""
    reader = array_record_module.ArrayRecordReader(str(shard))
    try:
        count = len(reader.read_all())
        reader.close()
    except (RuntimeError, ValueError, IndexError):
        return -1
    return count


def _count_listed(folder: Path, split: str) -> int:
    """How many shards TFDS's file lists. It is written anew in any case, so it may be damaged."""
    try:
        splits = json.loads((folder / _INFO).read_bytes())["splits"]
        return sum(len(each["shardLengths"]) for each in splits if each["name"] == split)
    except (OSError, ValueError, KeyError, TypeError):
        return 0


class Writer:
    """Adds demonstrations to a new dataset, or to one that was begun with the same `settings`.

    Use it as a context. Leaving the context keeps all that was added, also after Ctrl-C or SIGTERM,
    but only `finish` makes the dataset readable. A kill loses what was added since the last
    `flush`. A dataset with a damaged or missing shard is refused.

    Args:
        folder: The dataset's folder.
        settings: What must be the same in order to add to it, as JSON values. An `action_set` among
            them is corrected if an episode has actions from outside it.
        browser: The fingerprint of the browser that plays the episodes, if one does.

    Attributes:
        keys: The keys of all its episodes.
        digests: Their `episodes.digest` values.
        browser: The fingerprint stored when it was begun.
    """

    def __init__(
        self,
        folder: str | Path,
        settings: Mapping[str, Any],
        browser: Mapping[str, str] | None = None,
    ) -> None:
        self.folder = files.make_folder(folder)
        self._exit = contextlib.ExitStack()
        with self._exit as stack:
            stack.enter_context(stopping.orderly_exit())
            stack.enter_context(files.locked(self.folder))
            self.browser = self._claim(json.loads(json.dumps(settings)), browser)
            self.keys: set[str] = set()
            self.digests: set[str] = set()
            self._lengths: dict[str, list[int]] = {split: [] for split in SPLITS}
            self._open: dict[str, _Shard] = {}
            for split in SPLITS:
                for entries in _whole_shards(self.folder, split):
                    self._lengths[split].append(len(entries))
                    self.keys.update(entry.key for entry in entries)
                    self.digests.update(entry.digest for entry in entries)
            labelled = self._about["settings"].get("action_set")
            self._label = action_sets.Label(labelled, bool(self.keys)) if labelled else None
            self._exit = stack.pop_all()

    def _claim(self, settings: dict[str, Any], browser: Mapping[str, str] | None) -> Any:
        if not (self.folder / _ABOUT).exists():
            if any(not path.name.startswith(".") for path in self.folder.iterdir()):
                raise UserError(f"{self.folder} holds other files. Choose a new or empty folder.")
            about = {
                "format_version": episodes.FORMAT_VERSION,
                "settings": settings,
                "browser": browser,
            }
            files.write_json(self.folder / _ABOUT, about)
        stored = files.read_versioned(self.folder / _ABOUT, episodes.FORMAT_VERSION)
        old = stored["settings"] | stored.get("claimed", {})
        if changed := [name for name in {**old, **settings} if old.get(name) != settings.get(name)]:
            said = "; ".join(
                f"{n} is {old.get(n)!r} there and {settings.get(n)!r} here" for n in changed
            )
            raise UserError(
                f"{self.folder} was begun with other settings: {said}. Choose a new folder."
            )
        self._about = stored
        return stored["browser"]

    @stopping.postponed()
    def add(self, demonstration: Demonstration) -> None:
        """Stores an episode. Its content decides its split, so equal ones are never apart."""
        if self._about["format_version"] < episodes.FORMAT_VERSION:  # Its old episodes stay valid.
            self._about["format_version"] = episodes.FORMAT_VERSION
            files.write_json(self.folder / _ABOUT, self._about)
        episode, digest = demonstration.episode, episodes.digest(demonstration.episode)
        self._correct_label(episode)
        split = SPLITS[int(digest, 16) % _HELD_OUT == 0]
        record = episodes.features().serialize_example(episodes.encode(demonstration))
        if split not in self._open:
            self._open[split] = _Shard(_shard_path(self.folder, split, len(self._lengths[split])))
        facts = episode.task, demonstration.player, len(episode.actions), episode.reward
        shard = self._open[split]
        shard.write(record, Entry(demonstration.key, digest, *facts, str(episode.outcome)))
        self.keys.add(demonstration.key)
        self.digests.add(digest)
        if len(shard.entries) >= _SHARD_EPISODES or shard.size >= _SHARD_BYTES:
            self._commit(split)

    def _correct_label(self, episode: Episode) -> None:
        if not self._label:
            return
        self._label.add(episode)
        settings = self._about["settings"]
        if settings["action_set"] != self._label.name:
            # The command that began the dataset must still be able to add to it.
            self._about.setdefault("claimed", {"action_set": settings["action_set"]})
            settings["action_set"] = self._label.name
            files.write_json(self.folder / _ABOUT, self._about)

    @stopping.postponed()
    def remove_newest(self, key: str) -> None:
        """Removes an episode that is alone in the newest shard of its split, as a recorder's are.

        After a kill at any point, the next `Writer` finds the shard either whole or gone.
        """
        for split, lengths in self._lengths.items():
            shards = list(_shards(self.folder, split))
            if not shards or [entry.key for entry in shards[-1][1]] != [key]:
                continue
            shard, (entry,) = shards[-1]
            with files.writing(shard):
                self.reopen()
                partial = shard.replace(_partial_path(shard))
                _index_path(shard).unlink()
                partial.unlink()
            lengths.pop()
            self.keys.remove(entry.key)
            self.finish()
            return
        raise ValueError(f"{key} is not alone in a newest shard.")

    def reopen(self) -> None:
        """Marks the dataset as unfinished, before work that must all be done for it to be whole."""
        (self.folder / _INFO).unlink(missing_ok=True)

    @stopping.postponed()
    def flush(self) -> None:
        """Makes all that was added outlive a kill."""
        for split in list(self._open):
            self._commit(split)

    def finish(self) -> None:
        """Flushes, and makes the dataset readable with all that it holds. More may be added."""
        self.flush()
        if not self.keys:
            return
        identity = tfds.core.DatasetIdentity(
            NAME, tfds.core.Version(f"{episodes.FORMAT_VERSION}.0.0"), str(self.folder), __name__
        )
        info = tfds.core.DatasetInfo(
            builder=identity, features=episodes.features(), description="Episodes from uijax."
        )
        info.set_file_format("array_record")
        info.set_splits(
            tfds.core.SplitDict([self._split_info(s) for s in SPLITS if self._lengths[s]])
        )
        with (
            files.writing(self.folder / _INFO),
            tempfile.TemporaryDirectory(dir=self.folder, prefix=".") as scratch,
        ):
            info.write_to_directory(scratch)
            for name in ("features.json", _INFO):
                Path(scratch, name).replace(self.folder / name)

    def _split_info(self, split: str) -> Any:
        lengths = self._lengths[split]
        size = sum(_shard_path(self.folder, split, i).stat().st_size for i in range(len(lengths)))
        template = tfds.core.ShardedFileTemplate(
            data_dir=self.folder,
            template=_TEMPLATE,
            dataset_name=NAME,
            split=split,
            filetype_suffix="array_record",
        )
        return tfds.core.SplitInfo(split, list(lengths), size, template)

    def _commit(self, split: str) -> None:
        shard = self._open.pop(split)
        if shard.commit():
            self._lengths[split].append(len(shard.entries))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._exit:
            self.flush()


class _Shard:
    """A shard that is being written, under a hidden name until it is committed."""

    def __init__(self, path: Path) -> None:
        self._path, self._partial = path, _partial_path(path)
        self._writer = array_record_module.ArrayRecordWriter(
            str(self._partial), "group_size:1,zstd:3"
        )
        self.entries: list[Entry] = []
        self.size = 0

    def write(self, record: bytes, entry: Entry) -> None:
        with files.writing(self._path):
            self._writer.write(record)
        self.entries.append(entry)
        self.size += len(record)

    def commit(self) -> bool:
        index = _index_path(self._path)
        try:
            with files.writing(self._path):
                self._writer.close()
                reader = array_record_module.ArrayRecordReader(str(self._partial))
                whole = reader.num_records() == len(self.entries)  # Not so after a second Ctrl-C.
                reader.close()
                if whole:
                    files.make_folder(index.parent)
                    files.write_text(index, json.dumps(self.entries))
                    self._partial.replace(self._path)
                return bool(whole)
        finally:
            if not self._path.exists():
                index.unlink(missing_ok=True)
                self._partial.unlink(missing_ok=True)


class Dataset:
    """One split of a whole dataset, as a sequence of `Demonstration`s that grain can read.

    Attributes:
        folder: The dataset's folder, or the local copy of one in a bucket.
        about: Its format version, settings and browser fingerprint.
    """

    def __init__(self, folder: str | Path, split: str = "train") -> None:
        self.folder, self.split = buckets.fetched(buckets.locate(folder)), split
        if split not in SPLITS:
            raise UserError(f"Unknown split {split!r}. The splits are {' and '.join(SPLITS)}.")
        if not (self.folder / _ABOUT).is_file():
            raise UserError(f"{folder} is not a uijax dataset: it has no {_ABOUT}.")
        self.about = files.read_versioned(self.folder / _ABOUT, episodes.FORMAT_VERSION)
        if not (self.folder / _INFO).is_file():
            raise UserError(
                f"{self.folder} is unfinished or empty. Run the command that began it again."
            )
        with self._reading():
            builder = tfds.builder_from_directory(self.folder)
            present = split in builder.info.splits
            self._source = builder.as_data_source(split) if present else []

    def __len__(self) -> int:
        return len(self._source)

    def __getitem__(self, index: int) -> Demonstration:
        if not 0 <= index < len(self):
            raise IndexError(index)
        with self._reading():
            return episodes.decode(self._source[index])

    def entries(self) -> Iterator[Entry]:
        """The index, in the order of the episodes. It is far quicker to read than they are."""
        stored = (entry for _, entries in _shards(self.folder, self.split) for entry in entries)
        count = 0
        for count, entry in zip(range(1, len(self) + 1), stored, strict=False):  # noqa: B007
            yield entry
        if count < len(self):
            raise UserError(f"{self.folder} is damaged: a shard is missing. Copy it again.")

    def __repr__(self) -> str:
        return f"Dataset({self.split}, {len(self)} episodes)"

    @contextlib.contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # TFDS, protobuf and ArrayRecord raise many kinds.
            cause = (str(error) or type(error).__name__).splitlines()[0][:200]
            raise UserError(f"{self.folder} is damaged ({cause}). Copy it again.") from None
