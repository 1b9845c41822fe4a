"""Other servers' documents, kept in memory, so that any number of subscribers cost a publisher one request."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Protocol

from cachetools import LRUCache

from feedhub.errors import FeedhubError
from feedhub.fetch.answers import Fetched, Validators, freshness
from feedhub.fetch.cache import get_if_changed
from feedhub.fetch.client import Client
from feedhub.fetch.errors import BadStatus, FetchError
from feedhub.fetch.urls import host_of, without_credentials
from feedhub.memory.held import Held
from feedhub.memory.turns import Overloaded
from feedhub.remote import pages
from feedhub.remote.errors import Busy
from feedhub.remote.waiting_room import WaitingRoom
from feedhub.syntax.discovery import Advertised

MIN_INTERVAL = timedelta(minutes=5)
MAX_INTERVAL = timedelta(weeks=1)
MAX_FETCHES = 100
CACHE_BYTES = 96 * 1024 * 1024

_BYTES_PER_RECORD = 8192
_log = logging.getLogger(__name__)


class FetchQuota(Protocol):
    """A client's allowance of upstream requests."""

    def check(self) -> None: ...

    def count(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Copy:
    """The outcome of the last request for a URL. After a failure, the last body stays only to be revalidated."""

    fresh_until: float = 0.0
    error: FeedhubError | None = None
    url: str = ""  # after redirects, without any password
    held: Held = field(default_factory=Held)  # empty for a page
    charset: str | None = None
    offered: list[Advertised] | None = None  # by a page
    validators: Validators | None = None
    max_age: timedelta | None = None

    @property
    def version(self) -> object:
        """Equal for copies that give the same result."""
        return str(self.error) if self.error else (self.held.digest, self.url, self.charset)


def fetch_logged(client: Client, url: str, known: Validators | None) -> Fetched:
    """The log names only the host, since the rest of a URL can be a secret."""
    try:
        fetched = get_if_changed(client, url, known)
    except FeedhubError as error:
        _log.info("Fetched from %s: %s", host_of(url), error)
        raise
    _log.info("Fetched from %s: %s", host_of(url), "unchanged" if fetched.unchanged else f"{len(fetched.body)} bytes")
    return fetched


class Upstream:
    def __init__(
        self,
        client: Client,
        room: WaitingRoom,
        capacity: int = CACHE_BYTES,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.client, self.room, self.clock = client, room, clock
        self._copies: LRUCache[str, Copy] = LRUCache(capacity, lambda copy: min(_size_of(copy), capacity))
        self._under_way: dict[str, Future[Copy]] = {}
        self._lock = threading.Lock()

    def copies(self, urls: Sequence[str], quota: FetchQuota | None) -> list[Copy]:
        """Fetches in parallel those normalised URLs that are due."""
        found = [self._start(url, quota) for url in urls]
        if awaited := [copy for copy in found if isinstance(copy, Future)]:
            with self.room.seat():
                wait(awaited)
        return [copy.result() if isinstance(copy, Future) else copy for copy in found]

    def _start(self, url: str, quota: FetchQuota | None) -> Copy | Future[Copy]:
        with self._lock:
            known = self._known(url)
        if known:
            return known
        if quota:
            quota.check()
        with self._lock:
            if known := self._known(url):
                return known
            if len(self._under_way) >= MAX_FETCHES:
                raise Busy
            future = self._under_way[url] = Future()
            threading.Thread(target=self._refresh, args=(url, self._copies.get(url), future), daemon=True).start()
        if quota:
            quota.count()
        return future

    def _known(self, url: str) -> Copy | Future[Copy] | None:
        """While one client waits for a new copy, the others get the old one."""
        copy, future = self._copies.get(url), self._under_way.get(url)
        if copy and (copy.fresh_until > self.clock() or (future and not copy.error)):
            return copy
        return future

    def _refresh(self, url: str, old: Copy | None, future: Future[Copy]) -> None:
        try:
            copy = self._fetch(url, old or Copy())
            with self._lock:
                self._copies[url] = copy
            future.set_result(copy)
        except Exception as error:
            future.set_exception(error)
        finally:
            with self._lock:
                del self._under_way[url]

    def _fetch(self, url: str, old: Copy) -> Copy:
        try:
            fetched = fetch_logged(self.client, url, old.validators)
        except (FetchError, Overloaded) as error:
            asked = error.asked_wait if isinstance(error, BadStatus) else None
            error.__context__ = None  # with the traceback, it would keep the refused body
            return replace(old, fresh_until=self._after(asked), error=error.with_traceback(None))
        if fetched.unchanged:
            max_age = old.max_age if freshness(fetched.headers) is None else freshness(fetched.headers)
            return replace(old, fresh_until=self._after(max_age), error=None, max_age=max_age)
        final = without_credentials(fetched.url)
        offered = pages.feeds_of(fetched)
        held = Held([fetched.body]) if offered is None else Held()
        validators, max_age = fetched.validators, freshness(fetched.headers)
        return Copy(self._after(max_age), None, final, held, fetched.charset, offered, validators, max_age)

    def _after(self, asked: timedelta | None) -> float:
        return self.clock() + min(max(asked or MIN_INTERVAL, MIN_INTERVAL), MAX_INTERVAL).total_seconds()


def _size_of(copy: Copy) -> int:
    offered = sum(len(feed.url) + len(feed.title or "") for feed in copy.offered or ())
    return copy.held.size + offered + _BYTES_PER_RECORD
