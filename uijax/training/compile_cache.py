"""Keeps compiled programs in the user's cache folder, so that a second run need not compile."""

import functools
import hashlib
import os
import platform
from pathlib import Path

import jax

from uijax.storage import files

_MAX_BYTES = 2**31  # Past this, the programs that were used longest ago are dropped.
_MIN_SECONDS = 0.1  # Of a compilation that is worth keeping.


@functools.cache
def enable() -> None:
    """Turns on JAX's cache, unless the user has set up their own or the folder is read-only."""
    if jax.config.values["jax_compilation_cache_dir"] is not None:
        return
    folder = files.cache_folder() / "xla" / processor()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        return
    if os.access(folder, os.W_OK):
        jax.config.update("jax_compilation_cache_dir", str(folder))
        jax.config.update("jax_compilation_cache_max_size", _MAX_BYTES)
        jax.config.update("jax_persistent_cache_min_compile_time_secs", _MIN_SECONDS)


def is_on() -> bool:
    """Whether compiled programs are kept, which a user may have turned off."""
    settings = jax.config.values
    return bool(settings["jax_compilation_cache_dir"] and settings["jax_enable_compilation_cache"])


def processor() -> str:
    """Names this kind of CPU. Machines may share a home folder, and not their instructions."""
    about = Path("/proc/cpuinfo")
    lines = about.read_text().splitlines() if about.exists() else []
    features = next((line for line in lines if line.startswith(("flags", "Features"))), "")
    return f"{platform.machine()}-{hashlib.sha256(features.encode()).hexdigest()[:8]}"
