"""How a command's process frees memory. Library calls leave that to their caller."""

import atexit
import ctypes
import gc
import platform

_TRIM_THRESHOLD, _MMAP_MAX, _ARENA_MAX = -1, -4, -8  # The names in `man mallopt`, after `M_`.


def collect_rarely() -> None:
    """Importing and tracing make many objects that stay, which Python would scan over and over."""
    gc.set_threshold(1_000_000, 10, 20)
    atexit.register(gc.freeze)  # Or it would scan them all again as it exits.


def keep_freed_memory() -> None:
    """Keeps glibc from returning an update's scratch memory. Call it before JAX starts threads.

    On a CPU, faulting those pages in again took about a fifth of a small update's processor time.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        for option, value in ((_ARENA_MAX, 1), (_MMAP_MAX, 0), (_TRIM_THRESHOLD, 2**31 - 1)):
            mallopt(option, value)
