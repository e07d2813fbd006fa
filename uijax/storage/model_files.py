"""A Hugging Face model's files: from a folder, or by a name such as `owner/model@revision`."""

from __future__ import annotations

import collections
import contextlib
import json
import pickle
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import huggingface_hub
import huggingface_hub.constants
import ml_dtypes
import numpy as np
import safetensors
import tokenizers

from uijax import provider_keys
from uijax.errors import UserError
from uijax.storage import cache

T = TypeVar("T")
_FILES = ["config.json", "preprocessor_config.json", "tokenizer.json", "model*.safetensors"]
_HUB_TIMEOUT_S = 30.0
# The commits of the presets' models, which checkpoints that name no revision were trained with.
_COMMITS = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "google/flan-t5-small": "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "google/siglip-base-patch16-224": "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
    "facebook/dinov2-small": "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
}
_STORAGES = {
    "FloatStorage": np.float32,
    "HalfStorage": np.float16,
    "BFloat16Storage": ml_dtypes.bfloat16,
    "LongStorage": np.int64,
}


class Model:
    """The files of one model. The hub is asked only for one that Hugging Face's cache lacks.

    Attributes:
        folder: Where they are on this machine.
    """

    def __init__(self, name: str) -> None:
        self._name, self.folder = name, Path(name).expanduser()
        if not _is_folder(name):
            with self._reading("is no folder, and could not be downloaded"):
                self.folder = _cached(*_split(name)) or _download(*_split(name))

    def json(self, file: str) -> dict[str, Any]:
        """The contents of one of its JSON files."""
        with self._reading():
            return dict(json.loads((self.folder / file).read_bytes()))

    def tokenizer(self, max_tokens: int) -> tokenizers.Tokenizer:
        """Its tokenizer, which cuts a text at this length and does not pad."""
        with self._reading():
            tokenizer = tokenizers.Tokenizer.from_file(str(self.folder / "tokenizer.json"))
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
            for file in self.folder.glob("*.safetensors"):
                with safetensors.safe_open(file, "numpy") as stored:
                    names = [name for name in stored.keys() if not name.startswith(skip)]  # noqa: SIM118
                    tensors |= {name: stored.get_tensor(name) for name in names}
            tensors = tensors or _read_pytorch(self.folder / "pytorch_model.bin")
            return converter(config, tensors, *arguments)

    @contextlib.contextmanager
    def _reading(self, problem: str = "cannot be used") -> Iterator[None]:
        try:
            yield
        except Exception as error:  # The hub's client and the file readers raise many kinds.
            cause = (str(error).strip() or type(error).__name__).splitlines()[0][:200]
            raise UserError(f"The model {self._name!r} {problem}: {cause}") from None


def pinned(name: str) -> str:
    """A folder as it is, and any other model as `owner/model@commit`, which never changes."""
    if _is_folder(name):
        return name
    repository, revision = _split(name)
    is_commit = re.fullmatch("[0-9a-f]{40}", revision)
    return f"{repository}@{revision if is_commit else Model(name).folder.name}"


def _is_folder(name: str) -> bool:
    return bool(name) and Path(name).expanduser().is_dir()


def _split(name: str) -> tuple[str, str]:
    """The repository and the revision."""
    repository, _, revision = name.partition("@")
    return repository, revision or _COMMITS.get(repository, "main")


def _cached(repository: str, revision: str) -> Path | None:
    """Its folder in Hugging Face's cache. The answer is kept, as their client is slow to import."""
    stored = Path(
        huggingface_hub.constants.HF_HUB_CACHE, f"models--{repository.replace('/', '--')}"
    )
    key = "snapshot", str(stored), revision
    return cache.kept(lambda: _whole_snapshot(repository, revision), key, [stored])


def _whole_snapshot(repository: str, revision: str) -> Path | None:
    try:
        folder = Path(
            huggingface_hub.snapshot_download(
                repository, revision=revision, allow_patterns=_FILES, local_files_only=True
            )
        )
    except FileNotFoundError:
        return None
    # Another program, or an interrupted download, may have left only some of the files.
    config, preprocessor, tokenizer, weights = (any(folder.glob(each)) for each in _FILES)
    return folder if config and weights and (preprocessor or tokenizer) else None


def _download(repository: str, revision: str) -> Path:
    from huggingface_hub.utils import tqdm

    class Bar(tqdm):
        """Appears only once a download takes a while, and so not for a cached model."""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"delay": 1})

    is_exposed = provider_keys.is_exposed(huggingface_hub.constants.ENDPOINT)
    token = False if is_exposed else None  # None is the user's own, if there is one.
    # The first request of a download has no time limit, so it would wait for a silent hub for ever.
    huggingface_hub.model_info(repository, revision=revision, timeout=_HUB_TIMEOUT_S, token=token)
    return Path(
        huggingface_hub.snapshot_download(
            repository, revision=revision, allow_patterns=_FILES, tqdm_class=Bar, token=token
        )
    )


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
