"""Fetching many URLs in parallel for many callers, so that no caller uses up what the others need."""

import operator
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, nullcontext
from datetime import timedelta
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from feedhub.errors import FeedhubError
from feedhub.fetch.cache import FeedCache
from feedhub.fetch.client import MAX_PER_HOST, Client
from feedhub.fetch.errors import FetchTimeout
from feedhub.fetch.limits import KeyedSemaphore, deadline
from feedhub.fetch.urls import host_of
from feedhub.remote.copies import Copies, Copy

# Requests at a time to one host, for all callers together. One caller gets MAX_PER_HOST of them.
PER_HOST = 3 * MAX_PER_HOST
PER_CALLER = 10
# A caller waits this long for a new copy of what we hold, and then gets the old one.
PATIENCE_SECONDS = 8.0
# A copy that expired this long ago is fetched anew even for a caller that is past its quota.
MAX_OVERDUE = timedelta(hours=6)

_MAX_THREADS = 256


class Caller(NamedTuple):
    """Whom a fetch is for. Both functions are called in the caller's own thread."""

    name: str = ""
    charge: Callable[[], None] = lambda: None  # counts one upstream request, or raises if the quota is used up
    run: Callable[..., Any] = operator.call  # calls a function that parses a document


_Pending = dict[Future[Copy], tuple[str, Copy | None]]


class Fetcher:
    """With `waits_for_all`, as on the command line, a call has no time limit beyond that of each fetch."""

    def __init__(
        self, client: Client, cache: FeedCache, per_caller: int = PER_CALLER, waits_for_all: bool = False
    ) -> None:
        self.client, self._copies, self._waits_for_all = client, Copies(client, cache), waits_for_all
        self._host_slots, self._caller_slots = KeyedSemaphore(MAX_PER_HOST), KeyedSemaphore(per_caller)
        self._started: dict[tuple[str, str], Future[Copy]] = {}  # by caller and URL
        self._fetching: set[str] = set()  # those that have their slots

    def copy(self, url: str, caller: Caller) -> Copy:
        [(_, copy)] = self.copies([url], caller)
        return copy

    def copies(self, urls: Iterable[str], caller: Caller) -> Iterator[tuple[str, Copy]]:
        """Yield each normalised URL with its copy, as they arrive. Those that are due are fetched in parallel."""
        pending: _Pending = {}
        arrived: SimpleQueue[Future[Copy]] = SimpleQueue()
        began = time.monotonic()
        for url in dict.fromkeys(urls):
            held = self._copies.held(url)
            if held and (held.fresh_until > time.time() or url in self._fetching):
                yield url, held
            elif isinstance(found := self._start(url, held, caller), Copy):
                yield url, found
            else:
                pending[found] = url, held
                found.add_done_callback(arrived.put)
            if len(pending) >= _MAX_THREADS:
                yield self._next(pending, arrived, began)
        while pending:
            yield self._next(pending, arrived, began)

    def _start(self, url: str, held: Copy | None, caller: Caller) -> Copy | Future[Copy]:
        """Start a fetch, unless the caller has done so already. Past its quota, return what we hold instead."""
        key = caller.name, url
        if future := self._started.get(key):
            return future
        try:
            caller.charge()
        except FeedhubError:
            if held is None:
                raise
            # Without this limit, a reader that always asks in one order would never get its last feeds anew.
            if time.time() - held.fresh_until < MAX_OVERDUE.total_seconds():
                return held
        future = Future()
        if (first := self._started.setdefault(key, future)) is future:
            threading.Thread(target=self._settle, args=(future, *key), daemon=True).start()
        return first

    def _settle(self, future: Future[Copy], caller: str, url: str) -> None:
        try:
            settle = partial(future.set_result, self._fetch(caller, url))
        except Exception as error:
            settle = partial(future.set_exception, error)
        del self._started[caller, url]
        settle()

    def _fetch(self, caller: str, url: str) -> Copy:
        with ExitStack() as stack:
            with nullcontext() if self._waits_for_all else deadline(self.client.seconds):
                stack.enter_context(self._host_slots.hold((caller, host_of(url))))
                stack.enter_context(self._caller_slots.hold(caller))
            self._fetching.add(url)
            stack.callback(self._fetching.discard, url)
            return self._copies.refresh(url)

    def _next(self, pending: _Pending, arrived: SimpleQueue[Future[Copy]], began: float) -> tuple[str, Copy]:
        """Take the next fetch that ends. Once time is up, take any; it goes on, for the next request's sake."""
        seconds = PATIENCE_SECONDS if all(held for _, held in pending.values()) else self.client.seconds + 1
        try:
            future = arrived.get(timeout=None if self._waits_for_all else max(began + seconds - time.monotonic(), 0))
        except Empty:
            future = next(iter(pending))
        future = future if future in pending else next(iter(pending))
        url, held = pending.pop(future)
        try:
            return url, future.result(timeout=0)
        except TimeoutError:
            if held:
                return url, held._replace(stale=held.stale or "as the server is slow to answer.")
            return url, Copy(error=FetchTimeout("It could not be fetched in time, as servers are slow. Try again."))
