"""Where compiled programs are kept."""

import os
import subprocess
import sys

import pytest

COMPILES = """
import jax
from uijax.training import compile_cache
compile_cache._MIN_SECONDS = 0
compile_cache.enable()
print(jax.jit(lambda x: x + 1)(1))
"""


@pytest.mark.parametrize(
    ("settings", "used"),
    [
        ({"XDG_CACHE_HOME": "cache"}, {"cache"}),
        ({"XDG_CACHE_HOME": "cache", "JAX_COMPILATION_CACHE_DIR": ""}, set()),
        ({"XDG_CACHE_HOME": "/dev/null"}, set()),
    ],
    ids=["default", "the user's own setting", "no place to write"],
)
def test_programs_are_kept_in_the_cache_folder(tmp_path, settings, used):
    plain = {name: value for name, value in os.environ.items() if not name.startswith("JAX_")}
    said = subprocess.run(
        [sys.executable, "-c", COMPILES], env=plain | settings, cwd=tmp_path, capture_output=True
    )
    assert said.stdout == b"2\n" and b"Warning" not in said.stderr
    assert {path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*-cache")} == used
