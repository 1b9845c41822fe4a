"""Fetching many URLs in parallel for many callers, so that no caller uses up what the others need."""

import logging
import operator
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack
from typing import Any, NamedTuple

from feedhub.errors import FeedhubError
from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.answers import Fetched, Validators
from feedhub.fetch.cache import FeedCache
from feedhub.fetch.client import Client
from feedhub.fetch.errors import FetchError, FetchTimeout
from feedhub.fetch.limits import MAX_PER_HOST, KeyedSemaphore, deadline, in_background
from feedhub.fetch.urls import host_of
from feedhub.merging.source import Source
from feedhub.remote.copies import Copies
from feedhub.syntax.urls import without_credentials

# The header by which a feedhub knows a request that another makes for a stranger.
PURPOSE = "Feedhub-Fetching-For"
# Requests at a time to one host, for all callers together. One caller gets MAX_PER_HOST of them.
PER_HOST = 3 * MAX_PER_HOST
PER_CALLER = 32
# A caller waits this long for a new copy of what we hold, and then gets the old one.
PATIENCE_SECONDS = 8.0
# A copy that expired this long ago is fetched anew even for a caller that is past its quota.
MAX_OVERDUE_SECONDS = 6 * 3600

_SLOW = "as the server is slow to answer."
_LATE = "It could not be fetched in time, as servers are slow. Try again."
_log = logging.getLogger(__name__)


class Caller(NamedTuple):
    """Whom a fetch is for. Both functions are called in the caller's own thread."""

    name: str = ""
    charge: Callable[[], None] = lambda: None  # counts one upstream request, or raises if the quota is used up
    run: Callable[..., Any] = operator.call  # calls a function that parses a document


class Fetcher:
    def __init__(self, policy: AddressPolicy, cache: FeedCache) -> None:
        self.client, self._copies = Client(policy, per_host=PER_HOST), Copies(cache, str(policy.allowed))
        self._host_slots, self._caller_slots = KeyedSemaphore(MAX_PER_HOST), KeyedSemaphore(PER_CALLER)
        self._starting = KeyedSemaphore(1)
        self._started: dict[tuple[str, str], Future[Source]] = {}  # by caller and URL
        self._fetching: set[str] = set()  # those that no longer wait for a slot

    def get_uncached(self, caller: Caller, url: str, known: Validators | None) -> Fetched:
        """Fetch the present document, to validate it."""
        caller.charge()
        with self._slots(caller.name, url):
            return self._get(url, known, "validation")

    def copy(self, url: str, caller: Caller) -> Source:
        [(_, copy)] = self.copies([url], caller)
        return copy

    def copies(self, urls: Iterable[str], caller: Caller) -> Iterator[tuple[str, Source]]:
        """Yield each normalised URL with its copy, as they arrive. A fetch that takes too long goes on unwatched."""
        pending: dict[Future[Source], tuple[str, Source | None]] = {}
        began = time.monotonic()
        for url in dict.fromkeys(urls):
            held = self._copies.held(url)
            with self._starting.hold((caller.name, url)):  # so that requests which arrive together are charged once
                found = self._copy_or_fetch(url, held, caller)
            if isinstance(found, Source):
                yield url, found
            else:
                pending[found] = url, held
        while pending:
            seconds = PATIENCE_SECONDS if all(held for _, held in pending.values()) else self.client.seconds + 1
            for future in wait(pending, began + seconds - time.monotonic(), FIRST_COMPLETED).done or list(pending):
                url, held = pending.pop(future)
                try:
                    yield url, future.result(timeout=0)
                except (TimeoutError, FetchTimeout):
                    late = Source(without_credentials(url), FetchTimeout(_LATE))
                    yield url, held._replace(stale=held.stale or _SLOW) if held else late

    def _copy_or_fetch(self, url: str, held: Source | None, caller: Caller) -> Source | Future[Source]:
        """Return what we hold if it is fresh, is being renewed, or the quota is used up. Otherwise start a fetch."""
        if held and (held.fresh_until > time.time() or url in self._fetching):
            return held
        if started := self._started.get((caller.name, url)):
            return started
        try:
            caller.charge()
        except FeedhubError as error:
            # Without this limit, a reader that always asks in one order would never get its last feeds anew.
            if held is None or time.time() - held.fresh_until < MAX_OVERDUE_SECONDS:
                return held or Source(without_credentials(url), error)
        future = self._started[caller.name, url] = in_background(self._refresh, caller.name, url)
        future.add_done_callback(lambda _: self._started.pop((caller.name, url), None))
        return future

    def _refresh(self, caller: str, url: str) -> Source:
        with self._slots(caller, url) as stack:
            self._fetching.add(url)
            stack.callback(self._fetching.discard, url)
            return self._copies.refresh(url, self._get, self.client.seconds)

    def _slots(self, caller: str, url: str) -> ExitStack:
        """Wait for one of the caller's slots for this host, and one for all hosts. Leaving the stack frees them."""
        with ExitStack() as stack, deadline(self.client.seconds):
            stack.enter_context(self._host_slots.hold((caller, host_of(url))))
            stack.enter_context(self._caller_slots.hold(caller))
            return stack.pop_all()

    def _get(self, url: str, known: Validators | None, purpose: str = "feed") -> Fetched:
        """Fetch a URL and log the outcome. The log names only the host, since the rest can be a secret."""
        try:
            answer = self.client.get(url, known, {PURPOSE: purpose})
        except FetchError as error:
            _log.info("Fetched from %s: %s", host_of(url), error)
            raise
        _log.info("Fetched from %s: %s", host_of(url), "unchanged" if answer.unchanged else f"{len(answer.body)} bytes")
        return answer
