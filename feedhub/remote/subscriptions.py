"""Feeds by URL as subscribers poll them. A result is made once, and serves until one of its sources changes."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

from cachetools import LRUCache

from feedhub.errors import LimitExceeded
from feedhub.memory.turns import turn
from feedhub.merging.merge import Source, combine
from feedhub.merging.selection import Selection
from feedhub.model import Feed, SubscriptionList
from feedhub.notes import Notes
from feedhub.remote import locating
from feedhub.remote.upstream import Copy, FetchQuota, Upstream
from feedhub.settings import max_document_bytes
from feedhub.syntax.limits import check_parts

CACHE_BYTES = 64 * 1024 * 1024

_BYTES_PER_RECORD = 32 * 1024  # its key, and the headers of its replies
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
            CACHE_BYTES, lambda made: min(size_of(made.result) + _BYTES_PER_RECORD, CACHE_BYTES)
        )
        self._lock = threading.Lock()
        # Clients that arrive together take turns, and all but the first find the result made.
        self._turns = [threading.Lock() for _ in range(64)]

    def fresh(self, key: Hashable) -> _Result | None:
        with self._lock:
            made = self._made.get(key)
        return made.result if made and made.fresh_until > self.upstream.clock() else None

    def refresh(
        self,
        key: Hashable,
        query: Query,
        quota: FetchQuota,
        render: Callable[[Feed | SubscriptionList, Notes], _Result],
    ) -> _Result:
        copies = locating.feed_copies(self.upstream, query.urls, quota)
        versions = [copy.version for copy in copies]
        with self._turns[hash(key) % len(self._turns)]:
            with self._lock:
                made = self._made.get(key)
            if made and made.versions == versions:
                result = made.result
            else:
                with turn(_total_size(copies), self.upstream.room.seat):
                    notes = Notes()
                    result = render(combine(_sources(query, copies), query.selection, notes), notes)
            with self._lock:
                self._made[key] = _Made(result, versions, min(copy.fresh_until for copy in copies))
        return result


def _total_size(copies: list[Copy]) -> int:
    size, limit = sum(copy.held.size for copy in copies if not copy.error), max_document_bytes()
    if size > limit:
        raise LimitExceeded(f"Together these feeds are larger than the limit of {limit:,} bytes. Merge fewer.")
    return size


def _sources(query: Query, copies: list[Copy]) -> list[Source]:
    """A merge holds all its sources at once, so together they have the limits of one document."""
    pairs = zip(query.urls, copies, strict=True)
    sources = [locating.as_source(url, copy, query.base, query.encoding) for url, copy in pairs]
    if len(sources) > 1:
        check_parts(b"".join(source.data for source in sources if isinstance(source.data, bytes)))
    return sources
