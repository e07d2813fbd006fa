"""Reads Android in the Wild as it is published: gzipped TFRecords of one `Example` a step."""

from __future__ import annotations

import functools
import gzip
import re
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NoReturn

import google_crc32c
import numpy as np
from google.protobuf.message import DecodeError
from PIL import Image
from tensorflow_datasets.proto import tf_example_pb2

from uijax.data.importers.aitw import Dropped, Step

MAX_RECORD_BYTES = 64 * 2**20  # A raw screenshot of 1440 x 3120 pixels has 13 MB.
MAX_EPISODE_BYTES = 2**30
_PUBLISHED = re.compile(r"(general|google_apps|install|single|web_shopping)-\d+-of-\d+(\.gz)?")
_RENAMED = re.compile(r"[^.].*\.tfrecords?(-\d+-of-\d+)?(\.gz)?")
_HEADER, _CHECKSUM = struct.Struct("<QI"), struct.Struct("<I")


def is_published(name: str) -> bool:
    """Whether a file has the name of one of the dataset's shards."""
    return bool(_PUBLISHED.fullmatch(name.lower()))


def is_shard(name: str) -> bool:
    """Whether it has such a name, or the usual ending of a TFRecord file."""
    return is_published(name) or bool(_RENAMED.fullmatch(name.lower()))


def find(shards: Sequence[Path]) -> Iterator[tuple[Path, Callable[[], list[Step]]]]:
    """Each episode's file and reader. The rest of a file, from any damage on, counts as one.

    An episode is a run of records with one id, as in the dataset's own demonstration code.
    """
    for file in shards:
        held: list[Any] = []
        size = 0
        try:
            for record in _records(file):
                features = tf_example_pb2.Example.FromString(record).features.feature
                if held and (features["episode_id"] != held[0]["episode_id"] or _is_whole(held)):
                    yield file, functools.partial(_steps, held)
                    held, size = [], 0
                if (size := size + len(record)) > MAX_EPISODE_BYTES:
                    raise Dropped("too_large", f"an episode has over {MAX_EPISODE_BYTES >> 20} MB")
                held.append(features)
        except (Dropped, OSError, EOFError, zlib.error, DecodeError) as error:
            if held and _is_whole(held):
                yield file, functools.partial(_steps, held)
            yield file, functools.partial(_refuse, error)
        else:
            if held:
                yield file, functools.partial(_steps, held)


def _is_whole(held: Sequence[Any]) -> bool:
    return list(held[0]["episode_length"].int64_list.value) == [len(held)]


def _refuse(error: Exception) -> NoReturn:
    raise error if isinstance(error, Dropped) else Dropped("damaged_file", str(error)[:200])


def _records(file: Path) -> Iterator[bytes]:
    """Each is a length and that many bytes, with a checksum after both.

    Grain's reader of TFRecords neither unpacks nor checks them.
    """
    if not file.is_file():
        raise OSError("not a file that can be read")
    with gzip.open(file) as stream:
        while header := stream.read(_HEADER.size):
            if header[8:] != _checksum(header[:8]):
                raise OSError("the length of a record fails its checksum")
            if (length := _HEADER.unpack(header)[0]) > MAX_RECORD_BYTES:
                raise Dropped("too_large", f"a step has over {MAX_RECORD_BYTES >> 20} MB")
            record = stream.read(length)
            if stream.read(_CHECKSUM.size) != _checksum(record):
                raise OSError("a record is cut short or fails its checksum")
            yield record


def _checksum(content: bytes) -> bytes:
    """The format's masked CRC-32C."""
    crc = google_crc32c.value(content)
    return _CHECKSUM.pack(((crc >> 15 | crc << 17) + 0xA282EAD8) % 2**32)


def _steps(held: Sequence[Any]) -> list[Step]:
    return list(map(_step, held))


def _step(features: Any) -> Step:
    def one(name: str, kind: str) -> Any:
        if len(values := getattr(features[name], f"{kind}_list").value) != 1:
            raise Dropped("damaged", f"{name} should hold one value of type {kind}")
        return values[0]

    def texts(name: str) -> list[str]:
        return [value.decode() for value in features[name].bytes_list.value]

    instruction = one("goal_info", "bytes").decode()
    shape = [one(f"image/{side}", "int64") for side in ("height", "width", "channels")]
    pixels = np.frombuffer(one("image/encoded", "bytes"), np.uint8)  # Raw, despite the name.
    if min(shape) < 1 or pixels.size != shape[0] * shape[1] * shape[2]:
        raise Dropped("damaged", f"image/encoded has {pixels.size} bytes for the shape {shape}")
    shares = np.reshape(features["image/ui_annotations_positions"].float_list.value, (-1, 4))
    boxes = (shares * (shape[:2] * 2)).tolist()
    words, types = texts("image/ui_annotations_text"), texts("image/ui_annotations_ui_types")
    return Step(
        one("episode_id", "bytes").decode(),
        one("step_id", "int64"),
        one("episode_length", "int64"),
        instruction,
        Image.fromarray(pixels.reshape(shape)).convert("RGB"),
        list(zip(boxes, words, types, strict=True)),
        one("results/action_type", "int64"),
        "".join(texts("results/type_action")),
        list(features["results/yx_touch"].float_list.value),
        list(features["results/yx_lift"].float_list.value),
    )
