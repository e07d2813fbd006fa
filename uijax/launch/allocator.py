"""Keeps glibc from handing an update's scratch memory back to the system after every update."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_MAX, _ARENA_MAX = -1, -4, -8  # The names in `man mallopt`, after `M_`.


def keep_freed_memory() -> None:
    """Call it before JAX starts its threads. It affects the whole process, so only commands do.

    On a CPU, faulting those pages in again took about a fifth of a small update's processor time.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        for option, value in ((_ARENA_MAX, 1), (_MMAP_MAX, 0), (_TRIM_THRESHOLD, 2**31 - 1)):
            mallopt(option, value)
