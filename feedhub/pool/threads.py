"""Keeping a server's many threads small. What each reserves counts against a cap on memory, even while unused."""

import ctypes
import platform
import threading

_STACK_BYTES = 2 * 1024 * 1024
_M_ARENA_MAX = -8


def reserve_less_memory() -> None:
    """Give threads small stacks and one heap. Call it before any thread starts."""
    threading.stack_size(_STACK_BYTES)
    if platform.libc_ver()[0] == "glibc":
        # An arena reserves 64 MiB, and what one document freed there is of no use to a document in another.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
