"""A Hugging Face model's files, by its name or from a folder."""

from __future__ import annotations

import collections
import contextlib
import json
import pickle
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import huggingface_hub
import huggingface_hub.utils
import ml_dtypes
import numpy as np
import safetensors
import tokenizers

from uijax.errors import UserError

T = TypeVar("T")
_FILES = ["config.json", "preprocessor_config.json", "tokenizer.json", "model*.safetensors"]
_STORAGES = {
    "FloatStorage": np.float32,
    "HalfStorage": np.float16,
    "BFloat16Storage": ml_dtypes.bfloat16,
    "LongStorage": np.int64,
}


class _Bar(huggingface_hub.utils.tqdm):
    """Appears only once a download takes a while, and so not for a cached model."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"delay": 1})


class Model:
    """The files of one model. A name is downloaded once, to Hugging Face's own cache."""

    def __init__(self, name: str) -> None:
        self._name, self._folder = name, Path(name).expanduser()
        if not (name and self._folder.is_dir()):
            with self._reading("is no folder, and could not be downloaded"):
                self._folder = Path(
                    huggingface_hub.snapshot_download(name, allow_patterns=_FILES, tqdm_class=_Bar)
                )

    def json(self, file: str) -> dict[str, Any]:
        """The contents of one of its JSON files."""
        with self._reading():
            return dict(json.loads((self._folder / file).read_bytes()))

    def tokenizer(self, max_tokens: int) -> tokenizers.Tokenizer:
        """Its tokenizer, which cuts a text at this length and does not pad."""
        with self._reading():
            tokenizer = tokenizers.Tokenizer.from_file(str(self._folder / "tokenizer.json"))
        tokenizer.enable_truncation(max_tokens)
        tokenizer.no_padding()
        return tokenizer

    def convert(
        self, converter: Callable[..., T], *arguments: Any, skip: tuple[str, ...] = ()
    ) -> T:
        """What a port makes of its config and weights, but for those that start with `skip`."""
        config = self.json("config.json")
        with self._reading():
            tensors: dict[str, np.ndarray] = {}
            for file in self._folder.glob("*.safetensors"):
                with safetensors.safe_open(file, "numpy") as stored:
                    names = [name for name in stored.keys() if not name.startswith(skip)]  # noqa: SIM118
                    tensors |= {name: stored.get_tensor(name) for name in names}
            tensors = tensors or _read_pytorch(self._folder / "pytorch_model.bin")
            return converter(config, tensors, *arguments)

    @contextlib.contextmanager
    def _reading(self, problem: str = "cannot be used") -> Iterator[None]:
        try:
            yield
        except Exception as error:  # The hub's client and the file readers raise many kinds.
            cause = (str(error).strip() or type(error).__name__).splitlines()[0][:200]
            raise UserError(f"The model {self._name!r} {problem}: {cause}") from None


def _read_pytorch(file: Path) -> dict[str, np.ndarray]:
    """A saved state dict, as AutoUI was published. Its pickle may build only tensors."""

    def tensor(storage: np.ndarray, offset: int, shape: Any, strides: Any, *_: Any) -> np.ndarray:
        size = storage.itemsize  # NumPy checks that these strides stay inside the buffer.
        return np.ndarray(shape, storage.dtype, storage, offset * size, [s * size for s in strides])

    with zipfile.ZipFile(file) as archive:
        root = archive.namelist()[0].partition("/")[0]

        class Reader(pickle.Unpickler):
            def find_class(self, module: str, name: str) -> Any:
                known = {"OrderedDict": collections.OrderedDict, "_rebuild_tensor_v2": tensor}
                if name not in known | _STORAGES:
                    raise ValueError(f"{file.name} holds {module}.{name}, and not only weights")
                return (known | _STORAGES)[name]

            def persistent_load(self, saved: Any) -> np.ndarray:
                return np.frombuffer(archive.read(f"{root}/data/{saved[2]}"), saved[1])

        return dict(Reader(archive.open(f"{root}/data.pkl")).load())
