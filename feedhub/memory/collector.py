"""Resting the garbage collector, which would walk a large document's model again and again while it grows."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from feedhub.memory.turns import LARGE_BYTES

# One holder at a time, so that overlapping documents cannot keep the collector off for good.
_resting = threading.Lock()


@contextmanager
def resting(size: int) -> Iterator[None]:
    """For the work on a document of `size` bytes."""
    if size <= LARGE_BYTES or not gc.isenabled() or not _resting.acquire(blocking=False):
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        _resting.release()
