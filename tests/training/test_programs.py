"""Programs and weights that are kept give a later process the same results, without tracing."""

import os
import subprocess
import sys

import jax
import numpy as np
import pytest

import uijax
from uijax.storage import cache
from uijax.training import checkpoints

# It prints `traced` before each result for which it traced.
RUNS = """
import dataclasses, sys
import jax, numpy as np
from uijax.storage import cache
from uijax.training import compile_cache, programs

cache._BEGAN_NS = 2**63
compile_cache._MIN_SECONDS = 0
compile_cache.enable()

@dataclasses.dataclass(frozen=True)
class Theirs:
    power: int

@dataclasses.dataclass(frozen=True)
class Ours:
    power: int
    __module__ = "uijax.networks"

@programs.jit
def total(network, x):
    print("traced", end=" ")
    return {"total": (x**network.power).sum()}

def show(network, size):
    print(int(total(network, np.arange(size, dtype=np.float32))["total"]), end=", ")

show(Ours(2), 4)  # From now on, JAX's own cache has this program.
with programs.kept():
    exec(sys.argv[1])
"""


def test_a_later_process_traces_only_what_differs(tmp_path):
    def printed(code, **settings):
        plain = {name: value for name, value in os.environ.items() if not name.startswith("JAX_")}
        plain |= {"XDG_CACHE_HOME": str(tmp_path), **settings}
        said = subprocess.check_output([sys.executable, "-c", RUNS, code], env=plain, text=True)
        return said.split(", ")[1:-1]

    both = "show(Ours(2), 4); show(Theirs(2), 4)"
    assert printed(both) == ["traced 14", "traced 14"]
    others = "show(Ours(3), 4); show(Ours(2), 3); show(Ours(2), 3)"
    setting = "with jax.default_matmul_precision('highest'): show(Ours(2), 4)"
    assert printed(f"{both}; {others}\n{setting}") == [
        *("14", "traced 14"),
        *("traced 36", "traced 5", "5"),
        "traced 14",
    ]
    assert printed("show(Ours(3), 4)", JAX_COMPILATION_CACHE_DIR="") == ["traced 36"]


def test_kept_weights_are_those_of_the_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(cache, "_code", lambda: "unchanged")
    monkeypatch.setattr(cache, "_BEGAN_NS", 2**63)
    restored = uijax.load_checkpoint("qweb-flight").params
    monkeypatch.setattr(checkpoints, "restore", lambda *_: pytest.fail("It was restored again."))
    kept = uijax.load_checkpoint("qweb-flight").params
    assert jax.tree.all(jax.tree.map(np.array_equal, restored, kept))
    assert jax.tree.map(jax.typeof, restored) == jax.tree.map(jax.typeof, kept)
