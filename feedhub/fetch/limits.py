"""Fetching in threads: one deadline for a whole fetch, and limits on the requests at a time."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from multiprocessing.pool import ThreadPool
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from feedhub.errors import FeedhubError

MAX_PER_HOST = 2
AT_ONCE = 32

_T = TypeVar("_T")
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


def in_background(function: Callable[..., _T], *arguments: Any) -> Future[_T]:
    """Call a function in a thread that, unlike an executor's, does not keep the program from ending."""
    future: Future[_T] = Future()

    def run() -> None:
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def for_each_url(function: Callable[[str], _T], urls: Iterable[str]) -> Iterator[tuple[str, _T | FeedhubError]]:
    """Call a function on any number of URLs, AT_ONCE in parallel, and yield each outcome as it arrives."""
    hosts = {url: url.partition("//")[2].partition("/")[0].lower() for url in urls}
    places, slots = defaultdict[str, Iterator[int]](count), KeyedSemaphore(MAX_PER_HOST)

    def attempt(url: str) -> tuple[str, _T | FeedhubError]:
        try:
            with slots.hold(hosts[url]):  # waiting here does not count against a fetch's deadline
                return url, function(url)
        except FeedhubError as error:
            return url, error

    with ThreadPool(AT_ONCE) as threads:
        # The hosts take turns, so that the threads do not all wait for one.
        yield from threads.imap_unordered(attempt, sorted(hosts, key=lambda url: next(places[hosts[url]])))
