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
            "*.txt",
            "html/*",
            "js/**/*.js",
            "py.typed",
        ],
        "uijax": ["checkpoints/**/*"],
    },
    # Lower bounds are the oldest versions that the tests have passed on.
    install_requires=[
        "absl-py>=2.5,<3",
        "adbutils>=2.12,<3",
        "array-record>=0.10,<0.11",
        "chex>=0.1.92,<0.2",
        "etils[epath]>=1.15,<2",
        "flax>=0.12.8,<0.13",
        "google-genai>=3.12,<4",
        "grain>=0.2.19,<0.3",
        "gymnasium>=1.4,<2",
        "huggingface_hub>=2.8,<3",
        "importlib_resources>=7.1,<8",  # TFDS's builders import it without requiring it.
        "jax>=0.10.2,<0.13",
        "Jinja2>=3.1,<4",
        "matplotlib>=3.11,<4",
        "miniwob==1.1.0",  # Its pages are the tasks, so another version is another benchmark.
        "ml_dtypes>=0.7,<1",
        "numpy>=2.4,<3",
        "openai>=3.76,<4",
        "optax>=0.2.9,<0.3",
        "orbax-checkpoint>=0.12.13,<0.13",
        "orjson>=3.13,<4",
        "pillow>=13,<14",
        "playwright>=1.66,<2",
        "psutil>=7.2,<8",
        "regex>=2026.12.23",
        "rlax>=0.1.9,<0.2",
        "safetensors>=0.8,<1",
        "snowballstemmer>=3.2,<4",
        "tensorboardX>=2.6.5,<3",
        "tensorflow-datasets>=4.9.10,<5",
        "tokenizers>=0.23.1,<0.24",  # What `transformers` allows, so that both can be installed.
        "tqdm>=4.70,<5",
    ],
    extras_require={
        "dev": [
            "hypothesis>=6.177,<7",
            "ipykernel>=7.4,<8",
            "mypy>=2.5,<2.6",
            "nbclient>=0.11,<1",
            "pytest>=9.2,<10",
            "pytest-xdist>=3.9,<4",
            "ruff>=0.17.8,<0.18",
        ],
        "cuda": ["jax[cuda13]"],
        "gcs": ["gcsfs"],
        "tpu": ["gcsfs", "jax[tpu]"],
        # Only for the slow tests that hold the Linen ports against their originals.
        "reference": ["torch>=2.13,<3", "transformers>=5.27,<6"],
    },
    entry_points={"console_scripts": ["uijax = uijax.launch.main:main"]},
)
