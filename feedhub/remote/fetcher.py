"""Fetching many URLs in parallel for many callers, so that no caller uses up what the others need."""

import operator
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from feedhub.errors import FeedhubError
from feedhub.fetch.cache import FeedCache
from feedhub.fetch.client import MAX_PER_HOST, Client
from feedhub.fetch.errors import FetchTimeout
from feedhub.fetch.limits import KeyedSemaphore
from feedhub.fetch.urls import host_of
from feedhub.remote.copies import LASTING, Copies, Copy

# Requests at a time to one host, for all callers together. One caller gets MAX_PER_HOST of them.
PER_HOST = 3 * MAX_PER_HOST
PER_CALLER = 10
# A caller waits this long for a new copy of what we hold, and then gets the old one.
PATIENCE_SECONDS = 8.0

_MAX_STARTED = 256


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
        self._under_way: dict[tuple[str, str], Future[Copy]] = {}

    def copy(self, url: str, caller: Caller) -> Copy:
        [(_, copy)] = self.copies([url], caller)
        return copy

    def copies(self, urls: Iterable[str], caller: Caller) -> Iterator[tuple[str, Copy]]:
        """Yield each normalised URL with its copy, as they arrive. Those that are due are fetched in parallel."""
        pending: _Pending = {}
        arrived: SimpleQueue[Future[Copy]] = SimpleQueue()
        started = time.monotonic()
        try:
            for url in dict.fromkeys(urls):
                held = self._copies.held(url)
                found = self._start(url, held, caller)
                if isinstance(found, Copy):
                    yield url, found
                    continue
                pending[found] = url, held
                found.add_done_callback(arrived.put)
                if len(pending) >= _MAX_STARTED:
                    yield self._next(pending, arrived, started)
            while pending:
                yield self._next(pending, arrived, started)
        except GeneratorExit:
            for future in pending:
                future.cancel()
            raise

    def _start(self, url: str, held: Copy | None, caller: Caller) -> Copy | Future[Copy]:
        """Start a fetch if one is due and allowed. Otherwise return the copy, or the fetch that is under way."""
        if held and held.fresh_until > time.time():
            return held
        key = caller.name, url
        if future := self._under_way.get(key):
            return held or future
        try:
            caller.charge()
        except FeedhubError:
            if held is None:
                raise
            # A reader that always asks in the same order would never get its last feeds anew.
            if time.time() - held.fresh_until < LASTING.total_seconds():
                return held
        future = Future()
        if (first := self._under_way.setdefault(key, future)) is future:
            future.add_done_callback(lambda _: self._under_way.pop(key))
            threading.Thread(target=self._fetch, args=(url, caller.name, future), daemon=True).start()
        return first

    def _fetch(self, url: str, caller: str, future: Future[Copy]) -> None:
        with self._host_slots.hold((caller, host_of(url))), self._caller_slots.hold(caller):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._copies.refresh(url))
                except Exception as error:
                    future.set_exception(error)

    def _next(self, pending: _Pending, arrived: SimpleQueue[Future[Copy]], started: float) -> tuple[str, Copy]:
        """Take the next fetch that ends. Once time is up, give up on one instead; if it has begun, it goes on."""
        seconds = PATIENCE_SECONDS if all(held for _, held in pending.values()) else self.client.seconds + 1
        future = next(iter(pending))
        with suppress(Empty):
            while True:
                done = arrived.get(
                    timeout=None if self._waits_for_all else max(started + seconds - time.monotonic(), 0)
                )
                if done in pending:
                    future = done
                    break
        url, held = pending.pop(future)
        if not future.cancel() and future.done():
            return url, future.result()
        late = FetchTimeout("There was no time to fetch it, since other servers were slow. Try again.")
        return url, held or Copy(error=late)
