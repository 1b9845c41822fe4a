"""Feeds by URL as subscribers poll them. A result is made once, and serves until one of its sources changes."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

from cachetools import LRUCache

from feedhub.live import locating
from feedhub.live.merging import combine
from feedhub.live.selection import Selection
from feedhub.live.upstream import Toll, Upstream
from feedhub.model import Feed, SubscriptionList
from feedhub.notes import Notes

CACHE_BYTES = 64 * 1024 * 1024

_Result = TypeVar("_Result")


class Query(NamedTuple):
    urls: list[str]
    selection: Selection
    base: str | None = None
    encoding: str | None = None


class _Made(NamedTuple, Generic[_Result]):
    result: _Result
    versions: list[object]  # of the sources
    fresh_until: float


class Subscriptions(Generic[_Result]):
    """A `key` stands for a query and for how its result is rendered."""

    def __init__(self, upstream: Upstream, size_of: Callable[[_Result], int]) -> None:
        self.upstream = upstream
        self._made: LRUCache[Hashable, _Made[_Result]] = LRUCache(
            CACHE_BYTES, lambda made: min(size_of(made.result), CACHE_BYTES)
        )
        self._lock = threading.Lock()
        # Clients that arrive together take turns, and all but the first find the result made.
        self._turns = [threading.Lock() for _ in range(64)]

    def fresh(self, key: Hashable) -> _Result | None:
        with self._lock:
            made = self._made.get(key)
        return made.result if made and made.fresh_until > self.upstream.clock() else None

    def refresh(
        self, key: Hashable, query: Query, toll: Toll, render: Callable[[Feed | SubscriptionList, Notes], _Result]
    ) -> _Result:
        copies = locating.feed_copies(self.upstream, query.urls, toll)
        versions: list[object] = [str(copy.error) if copy.error else copy.digest for copy in copies]
        with self._turns[hash(key) % len(self._turns)]:
            with self._lock:
                made = self._made.get(key)
            if made and made.versions == versions:
                result = made.result
            else:
                pairs, notes = zip(query.urls, copies, strict=True), Notes()
                sources = [locating.as_source(url, copy, query.base, query.encoding) for url, copy in pairs]
                result = render(combine(sources, query.selection, notes), notes)
            with self._lock:
                self._made[key] = _Made(result, versions, min(copy.fresh_until for copy in copies))
        return result
