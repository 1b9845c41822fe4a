"""Fetching many URLs in parallel for many callers, so that no caller uses up what the others need."""

import operator
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack
from datetime import timedelta
from typing import Any, NamedTuple

from feedhub.errors import FeedhubError
from feedhub.fetch.cache import FeedCache
from feedhub.fetch.client import Client
from feedhub.fetch.errors import FetchTimeout
from feedhub.fetch.limits import MAX_PER_HOST, KeyedSemaphore, deadline, in_background
from feedhub.fetch.urls import host_of
from feedhub.remote.copies import Copies, Copy

# Requests at a time to one host, for all callers together. One caller gets MAX_PER_HOST of them.
PER_HOST = 3 * MAX_PER_HOST
PER_CALLER = 32
# A caller waits this long for a new copy of what we hold, and then gets the old one.
PATIENCE_SECONDS = 8.0
# A copy that expired this long ago is fetched anew even for a caller that is past its quota.
MAX_OVERDUE = timedelta(hours=6)

_SLOW = "as the server is slow to answer."
_LATE = "It could not be fetched in time, as servers are slow. Try again."


class Caller(NamedTuple):
    """Whom a fetch is for. Both functions are called in the caller's own thread."""

    name: str = ""
    charge: Callable[[], None] = lambda: None  # counts one upstream request, or raises if the quota is used up
    run: Callable[..., Any] = operator.call  # calls a function that parses a document


class Fetcher:
    def __init__(self, client: Client, cache: FeedCache) -> None:
        self.client, self._copies = client, Copies(client, cache)
        self._host_slots, self._caller_slots = KeyedSemaphore(MAX_PER_HOST), KeyedSemaphore(PER_CALLER)
        self._starting = KeyedSemaphore(1)
        self._started: dict[tuple[str, str], Future[Copy]] = {}  # by caller and URL
        self._fetching: set[str] = set()  # those that no longer wait for a slot

    def copy(self, url: str, caller: Caller) -> Copy:
        [(_, copy)] = self.copies([url], caller)
        return copy

    def copies(self, urls: Iterable[str], caller: Caller) -> Iterator[tuple[str, Copy]]:
        """Yield each normalised URL with its copy, as they arrive. A fetch that takes too long goes on unwatched."""
        pending: dict[Future[Copy], tuple[str, Copy | None]] = {}
        began = time.monotonic()
        for url in dict.fromkeys(urls):
            held = self._copies.held(url)
            with self._starting.hold((caller.name, url)):  # so that requests which arrive together are charged once
                found = self._copy_or_fetch(url, held, caller)
            if isinstance(found, Copy):
                yield url, found
            else:
                pending[found] = url, held
        while pending:
            seconds = PATIENCE_SECONDS if all(held for _, held in pending.values()) else self.client.seconds + 1
            for future in wait(pending, began + seconds - time.monotonic(), FIRST_COMPLETED).done or list(pending):
                url, held = pending.pop(future)
                try:
                    yield url, future.result(timeout=0)
                except TimeoutError:
                    yield url, held._replace(stale=held.stale or _SLOW) if held else Copy(error=FetchTimeout(_LATE))

    def _copy_or_fetch(self, url: str, held: Copy | None, caller: Caller) -> Copy | Future[Copy]:
        """Return what we hold if it is fresh, is being renewed, or the quota is used up. Otherwise start a fetch."""
        if held and (held.fresh_until > time.time() or url in self._fetching):
            return held
        if started := self._started.get((caller.name, url)):
            return started
        try:
            caller.charge()
        except FeedhubError as error:
            if held is None:
                return Copy(error=error)
            # Without this limit, a reader that always asks in one order would never get its last feeds anew.
            if time.time() - held.fresh_until < MAX_OVERDUE.total_seconds():
                return held
        future = self._started[caller.name, url] = in_background(self._fetch, caller.name, url)
        future.add_done_callback(lambda _: self._started.pop((caller.name, url), None))
        return future

    def _fetch(self, caller: str, url: str) -> Copy:
        with ExitStack() as stack:
            with deadline(self.client.seconds):
                stack.enter_context(self._host_slots.hold((caller, host_of(url))))
                stack.enter_context(self._caller_slots.hold(caller))
            self._fetching.add(url)
            stack.callback(self._fetching.discard, url)
            return self._copies.refresh(url)
