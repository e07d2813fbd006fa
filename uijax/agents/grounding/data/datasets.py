"""TFDS builders for phrasenode's layout and for synthetic pages. An example is one page.

Each is built once, under `TFDS_DATA_DIR` (by default `~/tensorflow_datasets`), and is named by a
hash of what it was built from. It is a cache: deleting it loses nothing.
"""

from __future__ import annotations

import bisect
import hashlib
import itertools
import os
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import tensorflow_datasets as tfds

from uijax.agents.grounding.data import phrasenode
from uijax.agents.grounding.data.business import generation as business
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import SPLITS, Command, Example
from uijax.agents.grounding.data.synthetic import generation
from uijax.environments.sites import page as site_page
from uijax.errors import UserError
from uijax.storage import buckets, files

SYNTHETIC_PAGES = 2_400
_SYNTHETIC = re.compile(r"(?P<kind>synthetic|generated)(?::pages=(?P<pages>[1-9]\d{1,5}))?")


class _LocalInfo(tfds.core.DatasetInfo):
    def initialize_from_bucket(self) -> None:
        """Looks for nothing in TFDS's public bucket, which has none of these datasets."""


class _Builder(tfds.core.GeneratorBasedBuilder):
    VERSION = tfds.core.Version("1.0.0")
    DESCRIPTION = ""

    def __init__(self, identity: str, data_dir: str | Path | None) -> None:
        root = data_dir or os.environ.get("TFDS_DATA_DIR") or "~/tensorflow_datasets"
        folder = Path(root, "uijax", identity)
        super().__init__(data_dir=files.make_folder(folder), file_format="array_record")

    def _info(self) -> Any:
        text = tfds.features.Text
        command = {
            "id": text(),
            "phrase": text(),
            "xid": np.int64,
            "equiv": text(),
            "group": text(),
        }
        features = {
            "name": text(),
            "width": np.float32,
            "nodes": text(),  # JSON rows in the order of `Node`.
            "commands": tfds.features.Sequence(command),
        }
        return _LocalInfo(
            builder=self,
            description=self.DESCRIPTION,
            features=tfds.features.FeaturesDict(features),
        )

    def _generate_examples(self, examples: Iterator[Example]) -> Iterator[tuple[int, Any]]:
        for key, (name, document, commands) in enumerate(examples):
            record = {
                "name": name,
                "width": document.width,
                "nodes": orjson.dumps(list(map(tuple, document.nodes))).decode(),
                "commands": [
                    c._asdict() | {"equiv": " ".join(map(str, c.equiv))} for c in commands
                ],
            }
            yield key, record


class Phrasenode(_Builder):
    """A local copy of the phrasenode dataset, or anything in its layout.

    Attributes:
        pages: The commands, by split and by the file of their page.
    """

    DESCRIPTION = "Commands on web pages, in the layout of Pasupat et al. (2018)."

    def __init__(self, source: str | Path, data_dir: str | Path | None = None) -> None:
        self.pages = phrasenode.read_splits(buckets.fetched(buckets.locate(source)))
        statuses = [file.stat() for pages in self.pages.values() for file in pages]
        versions = [(status.st_mtime_ns, status.st_size) for status in statuses]
        super().__init__(_digest(repr((self.pages, versions)).encode()), data_dir)

    def _split_generators(self, _: Any) -> dict[str, Any]:
        return {split: self._generate_examples(self._read(split)) for split in self.pages}

    def _read(self, split: str) -> Iterator[Example]:
        skipped = []  # The number of commands on each page that is left out.
        for file, commands in self.pages[split].items():
            document = phrasenode.read_page(file)
            if phrasenode.is_usable(document):
                yield Example(file.stem.removeprefix("info-"), document, commands)
            else:
                skipped.append(len(commands))
        if skipped:
            message = (
                f"{len(skipped):,} pages of {split} have one element or more than "
                f"{phrasenode.MAX_ELEMENTS:,}. They are left out, with {sum(skipped):,} commands."
            )
            if len(skipped) == len(self.pages[split]):
                raise UserError(f"{message} That is all of them.")
            warnings.warn(message, stacklevel=1)


class SyntheticCommands(_Builder):
    """Generated commands on our own pages, MiniWoB++'s and the simulated phone's.

    Eight pages in ten are our static mock sites, and the other two sources give one each. `dev`
    and `test` each have an eighth as many pages as `train`.
    """

    DESCRIPTION = "Synthetic commands, from uijax."

    def __init__(self, pages: int = SYNTHETIC_PAGES, data_dir: str | Path | None = None) -> None:
        self._train_pages = pages
        sources = [file for folder in self._folders() for file in sorted(folder.glob("*.*"))]
        super().__init__(f"{pages}-{_digest(b''.join(map(Path.read_bytes, sources)))}", data_dir)

    def _folders(self) -> list[Path]:
        """Where the generator's files are. A change to any of them makes a new dataset."""
        return [Path(generation.__file__).parent]

    def _pages_of(self, split: str, count: int) -> Iterator[Example]:
        return generation.examples(split, count)

    def _split_generators(self, _: Any) -> dict[str, Any]:
        counts = dict.fromkeys(SPLITS, self._train_pages // 8) | {"train": self._train_pages}
        return {
            split: self._generate_examples(self._pages_of(split, count))
            for split, count in counts.items()
        }


class GeneratedCommands(SyntheticCommands):
    """Seven pages in ten are states that the oracle passes on the generated working sites.

    The rest are as in `synthetic`, and so are the sizes of the splits.
    """

    def _folders(self) -> list[Path]:
        scripts = site_page.FOLDER.parent / "js" / "sites"
        return [*super()._folders(), Path(business.__file__).parent, site_page.FOLDER, scripts]

    def _pages_of(self, split: str, count: int) -> Iterator[Example]:
        of_sites = count * 7 // 10
        yield from business.examples(split, of_sites)
        yield from generation.examples(split, count - of_sites)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Examples(Sequence[Example]):
    """The pages of some splits, each read from disk when it is asked for."""

    def __init__(self, sources: Sequence[Any]) -> None:
        self._sources = sources
        self._starts = [0, *itertools.accumulate(map(len, sources))]

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: Any) -> Any:
        if not 0 <= index < len(self):
            raise IndexError(index)
        part = bisect.bisect(self._starts, index) - 1
        record = self._sources[part][int(index) - self._starts[part]]
        columns = (record["commands"][name] for name in Command._fields)
        commands = [
            Command(
                name.decode(), phrase.decode(), int(xid), [*map(int, equiv.split())], group.decode()
            )
            for name, phrase, xid, equiv, group in zip(*columns, strict=True)
        ]
        nodes = [Node(*row) for row in orjson.loads(record["nodes"])]
        return Example(record["name"].decode(), Document(nodes, float(record["width"])), commands)


def canonical(data: str | Path) -> str:
    """A name for the dataset that holds in any working directory."""
    name = str(data).strip().lower()
    return name if _SYNTHETIC.fullmatch(name) else str(buckets.locate(data))


def load(data: str | Path, split: str) -> Examples:
    """A split, or `all`, of the dataset that the config's `tasks` would name."""
    if split not in (*SPLITS, "all"):
        raise UserError(f"Unknown split {split!r}. The splits are {', '.join(SPLITS)} and all.")
    name = canonical(data)
    builder: _Builder
    if synthetic := _SYNTHETIC.fullmatch(name):
        kind = SyntheticCommands if synthetic["kind"] == "synthetic" else GeneratedCommands
        builder = kind(int(synthetic["pages"] or SYNTHETIC_PAGES))
    else:
        builder = Phrasenode(name)
        if split not in (*builder.pages, "all"):
            raise UserError(f"{name} has no {split} split. It has: {', '.join(builder.pages)}.")
    builder.download_and_prepare(
        download_config=tfds.download.DownloadConfig(try_download_gcs=False)
    )
    wanted = [each for each in SPLITS if each in builder.info.splits and split in (each, "all")]
    return Examples([builder.as_data_source(each) for each in wanted])
