"""Fetching in threads: one deadline for a whole fetch, and limits on the requests at a time."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from itertools import count
from multiprocessing.pool import ThreadPool
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from feedhub.errors import FeedhubError
from feedhub.fetch.errors import FetchTimeout

MAX_PER_HOST = 2
MAX_LARGE_BODIES = 12
AT_ONCE = 32

_T = TypeVar("_T")
_END: ContextVar[float | None] = ContextVar("deadline", default=None)
_KEEPER: ContextVar[ExitStack | None] = ContextVar("keeper", default=None)


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Limit all that this thread fetches inside the block. An inner limit cannot outlast an outer one."""
    end = time.monotonic() + seconds
    token = _END.set(min(end, _END.get() or end))
    try:
        yield
    except TimeoutError:
        raise FetchTimeout(f"The server did not finish answering within {seconds:g} seconds.") from None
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


_large_bodies = KeyedSemaphore(MAX_LARGE_BODIES)


@contextmanager
def keeping_body() -> Iterator[None]:
    """Count a large body that is fetched inside the block until the block ends, and not only while it arrives."""
    with ExitStack() as stack:
        stack.callback(_KEEPER.reset, _KEEPER.set(stack))
        yield


def admit_large_body(download: ExitStack) -> None:
    """Wait until a body may grow large. This bounds the memory that bodies take."""
    if (keeper := _KEEPER.get()) is None:
        download.enter_context(_large_bodies.hold("arriving"))
        return
    # This wait is for our own parser, so it does not count against the server's time.
    left = seconds_left()
    _END.set(None)
    keeper.enter_context(_large_bodies.hold("kept"))
    _END.set(left and time.monotonic() + left)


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
