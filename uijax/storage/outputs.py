"""The one rule for every output: uijax replaces or deletes a file only if it wrote that file.

It knows its own files by their content, so the rule holds for results that were copied, moved to a
bucket or written by an earlier release. An empty file, such as `mktemp` makes, has nothing to lose.
"""

from __future__ import annotations

import contextlib
import io
import json
import re
import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any, NamedTuple

from PIL import Image, PngImagePlugin

from uijax import stopping
from uijax.errors import UserError
from uijax.storage import buckets, files

_HEAD_BYTES = 4096
_SOFTWARE = "uijax"  # In a PNG's text chunk of that name.
_LOCK = ".uijax-results.lock"


class Kind(NamedTuple):
    """A kind of output.

    Attributes:
        name: What messages call it.
        recognises: Whether uijax wrote the open file as one of this kind.
    """

    name: str
    recognises: Callable[[IO[bytes]], bool]


def _begins(pattern: bytes) -> Callable[[IO[bytes]], bool]:
    return lambda file: bool(re.match(pattern, file.read(_HEAD_BYTES), re.DOTALL))


def _has_keys(*choices: str) -> Callable[[IO[bytes]], bool]:
    """Recognises `files.write_json`'s layout, with all the keys of one of the choices."""

    def recognises(file: IO[bytes]) -> bool:
        if not (head := file.read(_HEAD_BYTES)).startswith(b'{\n  "format_version": '):
            return False
        try:
            keys = json.loads(head + file.read()).keys()
        except ValueError:
            return False
        return any(keys >= set(choice.split()) for choice in choices)

    return recognises


PAGE = Kind(
    "report",
    _begins(rb'<!doctype html>\n.*"Content-Security-Policy"\n[^\n]*\n<title>uijax: '),
)
PICTURE = Kind("picture", _begins(rb"\x89PNG.*tEXtSoftware\0" + _SOFTWARE.encode()))
# Format 1 left Matplotlib's name in the figure, which is 880 pixels wide.
GRID_FIGURE = Kind(
    "figure", _begins(rb"\x89PNG.*(tEXtSoftware\0uijax|IHDR\0\0\x03\x70.*Software\0Matplotlib)")
)
EPISODE_TABLE = Kind(
    "table of episodes",
    _begins(
        rb"task,seed,raw_reward,success,steps,outcome"
        rb"(,id,group,[a-z_,]*,top_five|,unwanted,unwanted_changes)?\n"
    ),
)
SUMMARY = Kind("summary", _has_keys("success_rate settings versions"))
EPISODE = Kind("episode of a language model", _has_keys("replay"))
COMPARISON = Kind("comparison", _has_keys("settings runs"))
GRID = Kind("grid's result", _has_keys("title cells"))
GRID_CELL = Kind("grid cell's record", _has_keys("asked"))
IMPORT_REPORT = Kind("report of an import", _has_keys("read kept dropped"))
VERDICTS = Kind("judge's result", _has_keys("judge counts screens"))
BENCHMARK = Kind(
    "benchmark's result",
    _has_keys(
        *"rows phone grounding transfer learner accessibility text size clock start".split(),
        *"latency teaching batch guard commands actors sites tables training waiting".split(),
    ),
)
TEACHING = Kind("result of teaching", _has_keys("before after practice"))
# A spreadsheet may have saved it again, with more columns.
RECORD_RESULTS = Kind(
    "table of results", _begins(rb"(?i)(?=[^\r\n]*\bstatus\b)[^\r\n]*\buijax_key\b")
)
SOAK = Kind("soak's result", _has_keys("browsers_killed"))
ROUND = Kind("round of episodes", _begins(rb'.{8}\{"__metadata__":\{"(format_version|episodes)"'))
REPLAY = Kind("replay buffer", _begins(rb"PK\x03\x04.{26}uijax_replay\.npy"))
MARKER = Kind("marker", lambda _: False)  # It is always empty.


class Output:
    """A file that a command will write. Make it before the long work, which it may refuse.

    Attributes:
        path: Where the file is. If it is new, its text gets the permissions `mode`.
    """

    def __init__(self, path: str | Path, kind: Kind, mode: int = 0o666) -> None:
        self.path, self._kind, self._mode = buckets.locate(path), kind, mode
        files.make_folder(self.path.parent)
        self._check()

    def write_bytes(self, content: bytes) -> None:
        """Replaces the file in one step."""
        self._check()
        files.write_bytes(self.path, content)

    def write_text(self, text: str) -> None:
        """Replaces the file in one step."""
        self._check()
        files.write_text(self.path, text, self._mode)

    def write_json(self, value: Mapping[str, Any]) -> None:
        """Replaces the file in one step."""
        self._check()
        files.write_json(self.path, value)

    def write_picture(self, image: Image.Image) -> None:
        """Replaces the file in one step, with a PNG that names uijax as its software."""
        (about := PngImagePlugin.PngInfo()).add_text("Software", _SOFTWARE)
        image.save(png := io.BytesIO(), "PNG", pnginfo=about, icc_profile=None)
        self.write_bytes(png.getvalue())

    def has_content(self) -> bool:
        """Whether the file holds an earlier result."""
        if not self.path.exists():
            return False
        with self.path.open("rb") as file:
            return bool(file.read(1))

    def remove(self) -> None:
        """Deletes the file, unless there is none or it has become someone else's."""
        if self.path.exists() and self._may_replace():
            self.path.unlink()

    def _check(self) -> None:
        if self.path.is_dir():
            raise UserError(f"{self.path} is a folder, and uijax needs that name for a file.")
        if not self._may_replace():
            raise UserError(
                f"{self.path} is no {self._kind.name} that uijax wrote, so uijax will not replace "
                "it. Move it, or choose another place for the output."
            )

    def _may_replace(self) -> bool:
        if not self.path.exists():
            return True
        if not (buckets.is_remote(self.path) or self.path.is_file()):  # A device or a pipe.
            return False
        try:
            with self.path.open("rb") as file:
                is_empty = not file.read(1)
                file.seek(0)
                return is_empty or self._kind.recognises(file)
        except OSError as error:
            raise UserError(f"Cannot read {self.path}: {error.strerror}.") from None


def write_together(contents: Mapping[Output, str | Mapping[str, Any]]) -> None:
    """Replaces files that must agree, with text or JSON. A failure to write replaces none of them.

    A bucket cannot rename, so there they are replaced one after another.
    """
    with stopping.postponed(), contextlib.ExitStack() as stack:
        drafts: dict[Path, Path] = {}
        for output in contents:
            output._check()
        for output, content in contents.items():
            draft = output.path
            if not buckets.is_remote(draft):
                target = output.path.resolve()
                draft = drafts[target] = target.with_name(f".uijax-{uuid.uuid4().hex}.partial")
                stack.callback(draft.unlink, missing_ok=True)
            try:
                if isinstance(content, str):
                    files.write_text(draft, content)
                else:
                    files.write_json(draft, content)
            except UserError as error:
                raise UserError(str(error).replace(str(draft), str(output.path))) from None
        for target, draft in drafts.items():
            with files.writing(target):
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)


@contextlib.contextmanager
def claim(folder: str | Path, kinds: Mapping[str, Kind]) -> Iterator[list[Output]]:
    """The files of these names in a folder of results, which no other command writes meanwhile."""
    found = files.make_folder(folder)
    with files.locked(found, _LOCK, keep=False):
        yield [Output(found / name, kind) for name, kind in kinds.items()]
