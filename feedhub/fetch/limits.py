"""Limits on fetching: one deadline for a whole fetch, and a number of requests at a time."""

import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

_END: ContextVar[float | None] = ContextVar("deadline", default=None)


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Limit all that this thread fetches inside the block. An inner limit cannot outlast an outer one.

    A socket's own timeout is not enough: it starts again at every byte.
    """
    end = time.monotonic() + seconds
    token = _END.set(min(end, _END.get() or end))
    try:
        yield
    finally:
        _END.reset(token)


def seconds_left() -> float | None:
    """Return the time until the deadline, or None if there is none. Raises TimeoutError once it has passed."""
    if (end := _END.get()) is None:
        return None
    if (left := end - time.monotonic()) <= 0:
        raise TimeoutError
    return left


class KeyedSemaphore:
    """Lets `size` threads at a time work for each key."""

    def __init__(self, size: int) -> None:
        self._size, self._lock = size, threading.Lock()
        self._semaphores: WeakValueDictionary[Hashable, threading.Semaphore] = WeakValueDictionary()

    @contextmanager
    def hold(self, key: Hashable = None) -> Iterator[None]:
        """Wait for a free slot, until the deadline if there is one, and keep it inside the block."""
        with self._lock:
            semaphore = self._semaphores.setdefault(key, threading.Semaphore(self._size))
        if not semaphore.acquire(timeout=seconds_left()):
            raise TimeoutError
        try:
            yield
        finally:
            semaphore.release()
