"""Package metadata. Tool settings are in pyproject.toml."""

import re
from pathlib import Path

from setuptools import find_packages, setup

ROOT = Path(__file__).parent
VERSION = re.findall(r'__version__ = "(.+)"', (ROOT / "uijax/__init__.py").read_text("utf-8"))[0]

setup(
    name="uijax",
    version=VERSION,
    description="Agents that operate web pages, in JAX, with a fast and repeatable browser.",
    long_description=(ROOT / "README.md").read_text("utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    python_requires=">=3.11",
    packages=find_packages(include=["uijax", "uijax.*"]),
    package_data={
        "": [
            "*.css",
            "*.csv",
            "*.html",
            "*.j2",
            "*.js",
            "*.jsx",
            "*.toml",
            "*.txt",
            "html/*",
            "page/**/*",
            "js/**/*.js",
            "package*.json",
            "py.typed",
        ],
        "uijax": ["checkpoints/**/*"],
        "uijax.environments.apps": ["*/*.yaml"],
        "uijax.benchmark.accelerator": ["batches/*.npz"],
    },
    # Lower bounds admit Google Colab's versions. `make test-oldest` and `make test-newest` test
    # the two ends.
    install_requires=[
        "absl-py>=1.4,<3",
        "adbutils>=2.12,<3",
        "array-record>=0.8.3,<0.11",
        "chex>=0.1.90,<0.2",
        "cloudpickle>=3.1,<4",
        "etils[epath]>=1.14,<2",
        "filelock>=3.13",  # JAX needs it to bound the size of its compilation cache.
        "flax>=0.11.2,<0.13",
        "google-crc32c>=1.7,<2",
        "google-genai>=2.12,<4",
        "grain>=0.2.18,<0.3",
        "gymnasium>=1.3,<2",
        "huggingface_hub>=1.27,<3",
        "importlib_resources>=6.5,<8",  # TFDS's builders import it without requiring it.
        "jax>=0.7.2,<0.13",
        "Jinja2>=3.1,<4",
        "matplotlib>=3.10,<4",
        "miniwob==1.1.0",  # Its pages are the tasks, so another version is another benchmark.
        "ml_dtypes>=0.6,<1",
        # On Python 3.11, 0.7.0 adds half a second to every start. JAX 0.12.2 needs it, but also
        # needs a later Python.
        "ml_dtypes!=0.7.0; python_version < '3.12'",
        "numpy>=2.1,<3",
        "openai>=2.54,<4",
        "optax>=0.2.8,<0.3",
        "orbax-checkpoint>=0.12.4,<0.13",
        "orjson>=3.12,<4",
        "pillow>=11.3,<14",
        "playwright>=1.66,<2",
        "psutil>=5.9.5,<8",
        "PyYAML>=6,<7",
        "regex>=2025.11.3",
        "requests>=2.32,<3",  # The checks of WebArena-Infinity import it.
        "rlax>=0.1.8,<0.2",  # Earlier ones can bring a distrax that this JAX cannot import.
        "safetensors>=0.8,<1",
        "snowballstemmer>=3.0.1,<4",
        "tenacity>=8.2.3,<10",
        "tensorboardX>=2.6.5,<3",
        "tensorflow-datasets>=4.9.10,<5",
        # 1.21.0 needs protobuf 6.31 without saying so, and beside an older one it breaks TFDS.
        "tensorflow-metadata>=1.17.2,!=1.21.0",
        "threadpoolctl>=3.5,<4",
        "tokenizers>=0.22.2,<0.24",  # What `transformers` allows, so that both can be installed.
        "tqdm>=4.67,<5",
    ],
    extras_require={
        "dev": [
            "hypothesis>=6.177,<7",
            "ipykernel>=6.17.1,<8",
            "mkdocs>=1.6.1,<2",
            "mkdocstrings-python>=2,<3",
            "mypy>=2.5,<2.6",
            "nbclient>=0.10,<1",
            "pytest>=9.2,<10",
            "pytest-timeout>=2.3,<3",
            "pytest-xdist>=3.9,<4",
            "ruff>=0.17.8,<0.18",
            "setuptools>=68",  # The tests install the examples with no network.
            "uv>=0.13,<1",
        ],
        "cuda": ["jax[cuda13]"],
        "cuda12": ["jax[cuda12]"],  # For a driver before 580, or compute capability below 7.5.
        "gcs": ["gcsfs"],
        "ray": ["ray>=2.61,<3"],
        "serve": ["openenv>=0.10,<0.11"],
        "tpu": ["gcsfs", "jax[tpu]"],
        # Only for the slow tests that hold the Linen ports against their originals.
        "reference": ["torch>=2.13,<3", "transformers>=5.27,<6"],
    },
    entry_points={"console_scripts": ["uijax = uijax.launch.main:main"]},
)
