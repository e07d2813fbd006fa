"""The import: reads each recording, converts it, checks it, stores it and counts it."""

from __future__ import annotations

import collections
import contextlib
import dataclasses
import gc
import hashlib
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tqdm

from uijax.data import datasets, episodes
from uijax.data.episodes import Demonstration
from uijax.data.importers import aitw, aitw_records
from uijax.data.importers.miniwob import conversion, recordings, sources, text_check
from uijax.data.importers.miniwob.reasons import Dropped, Reason
from uijax.data.importers.miniwob.text_check import Verdict
from uijax.environments.types import Episode
from uijax.errors import UserError
from uijax.storage import outputs

FORMAT_VERSION = 1
_REPORT = "import.json"
_FLUSH_S = 30
_SNIFFED = 20  # The first files, which tell MiniWoB++ recordings from Android ones.
_EXAMPLES = 5  # For each reason.
_COUNTS = (
    "read",
    "kept",
    "successful_read",
    "successful_kept",
    "typing_checked",
    "typing_matched",
    "typing_other_locale",
)
# In uijax's browser, the keys of such a recording would not give the text that it was rewarded for.
_UNTRUE = {Verdict.MISMATCHED: Reason.WRONG_TEXT, Verdict.OTHER_LOCALE: Reason.OTHER_LOCALE}


def import_demos(
    source: str | Path, output: str | Path, answer_fields: bool = False
) -> dict[str, Any]:
    """Converts people's MiniWoB++ or Android recordings to a dataset. Run it again to resume.

    Args:
        source: A recording, a tar archive, a TFRecord file, or a folder that holds them.
        output: The dataset's folder.
        answer_fields: Keeps the answer that the natural-language email tasks give as fields.

    Returns:
        The counts, which are also written to `import.json` in `output`.
    """
    source, output = (Path(os.path.abspath(os.path.expanduser(p))) for p in (source, output))
    if os.path.realpath(source) == os.path.realpath(output):
        raise UserError(f"{output} is the source. Choose another folder for the output.")
    paths = sources.list_files(source, output)
    shards = [path for path in paths if aitw_records.is_shard(path.name)]
    paths = [path for path in paths if not aitw_records.is_shard(path.name)]
    # Android in the Wild comes with JSON files of its splits, which are no recordings.
    if not paths or any(aitw_records.is_published(shard.name) for shard in shards):
        return aitw.store(aitw_records.find(shards), source, output)
    if any(map(aitw.is_episode, paths[:_SNIFFED])):
        return aitw.import_episodes(paths, source, output)
    settings = {"player": "human", "source": str(source), "answer_fields": answer_fields}
    with datasets.Writer(output, settings) as writer:
        file = outputs.Output(output / _REPORT, outputs.IMPORT_REPORT)
        run, flushed = _Import(writer, file, answer_fields), time.monotonic()
        for found in tqdm.tqdm(sources.recordings(paths), desc="Importing", unit=" recordings"):
            with _no_cycle_collection():
                run.take(found)
            if time.monotonic() > flushed + _FLUSH_S:
                writer.flush()
                flushed = time.monotonic()
        report = run.report()
        file.write_json(report)
        writer.finish()
    return report


@contextlib.contextmanager
def _no_cycle_collection() -> Iterator[None]:
    """A recording is up to a million objects with no cycle, which the collector walks in vain."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class _Import:
    """Counts every recording afresh, so that a resumed import has the totals of an unbroken one."""

    def __init__(self, writer: datasets.Writer, file: outputs.Output, answer_fields: bool) -> None:
        self._writer, self._file, self._answer_fields = writer, file, answer_fields
        self._stored = {key.rpartition(" ")[2] for key in writer.keys}
        self._seen: set[str] = set()
        self._counts = dict.fromkeys(_COUNTS, 0)
        self._dropped: collections.Counter[str] = collections.Counter()
        self._examples: dict[str, list[str]] = {}

    def take(self, found: sources.Found) -> None:
        self._counts["read"] += 1
        name = os.fsencode("/".join(found.path.parts[-2:])).decode(errors="replace")
        try:
            self._keep(recordings.parse(found.read(), found.path), name)
        except Dropped as dropped:
            self._dropped[dropped.reason.value] += 1
            examples = self._examples.setdefault(dropped.reason.value, [])
            if len(examples) < _EXAMPLES:
                examples.append(f"{name}: {dropped.detail}" if dropped.detail else name)

    def _keep(self, recording: recordings.Recording, name: str) -> None:
        self._counts["successful_read"] += recording.successful
        episode = conversion.convert(recording, self._answer_fields)
        verdict = text_check.check(episode, recording)
        identity = _identity(episode, recording)
        if identity in self._seen:
            raise Dropped(Reason.DUPLICATE)
        self._seen.add(identity)
        self._counts["typing_checked"] += verdict != Verdict.NOT_TYPED
        self._counts["typing_matched"] += verdict in (Verdict.MATCHED, Verdict.OTHER_LOCALE)
        self._counts["typing_other_locale"] += verdict == Verdict.OTHER_LOCALE
        if verdict in _UNTRUE:
            raise Dropped(_UNTRUE[verdict])
        if identity not in self._stored:
            self._writer.reopen()  # Until now, an earlier import was still whole.
            self._file.remove()
            self._writer.add(Demonstration(episode, "human", f"{name} {identity}"))
        self._counts["kept"] += 1
        self._counts["successful_kept"] += recording.successful

    def report(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            **self._counts,
            "dropped": dict(self._dropped.most_common()),
            "dropped_examples": self._examples,
            "episodes": len(self._writer.keys),
        }


def _identity(episode: Episode, recording: recordings.Recording) -> str:
    """Equal for copies of a recording, however they were saved and whatever folder they are in."""
    content = episodes.digest(dataclasses.replace(episode, task=""))
    times = [state.time for state in recording.states]
    return hashlib.sha256(repr((content, recording.reward, times)).encode()).hexdigest()[:16]
