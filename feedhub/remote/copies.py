"""The copies that we hold of other servers' documents, and what we remember of those servers' failures."""

import json
import re
import time
from collections.abc import Callable
from contextlib import nullcontext
from datetime import UTC, datetime
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from requests.structures import CaseInsensitiveDict
from requests_cache.models.response import CachedResponse

from feedhub.fetch.answers import MAX_STALE, MIN_FRESH, Fetched, Validators, charset_of
from feedhub.fetch.cache import FeedCache
from feedhub.fetch.errors import BadStatus, FetchError, HostPaused
from feedhub.fetch.limits import KeyedSemaphore
from feedhub.fetch.urls import host_of
from feedhub.merging.source import Source
from feedhub.syntax.discovery import kind_of
from feedhub.syntax.urls import without_credentials

# Some large hosts answer 404 for hours by mistake. After this many seconds, it is believed.
LASTING = 6 * 3600

_FAILURE = "Feedhub-Failure"
_FEED_TYPE = re.compile(rb"application/(?:rss|atom|rdf|feed)\+", re.I)
_END_OF_AN_ENTRY = re.compile(rb"</(?:\w++:)?(?:item|entry)\b", re.I)
_END_OF_THE_ROOT = re.compile(rb"</(?:\w++:)?(?:rss|rdf|feed|opml)\s*+>", re.I)


class _Failure(NamedTuple):
    """Stored as a header of the last good answer, which then expires at the time of the next try."""

    usable_until: float  # of that answer
    message: str = ""
    code: str = ""
    status: int = 0  # of our own error
    answered: int = 0  # the server's status
    since: float = 0  # when it first answered so


class Copies:
    """Servers with the same `scope` may share their copies. It names the networks that they permit."""

    def __init__(self, cache: FeedCache, scope: str) -> None:
        self._cache, self._scope, self._locks = cache, scope, KeyedSemaphore(1)

    def held(self, url: str) -> Source | None:
        """Return what a subscriber can be given without a request. If that is no longer fresh, a request is due."""
        if (answer := self._cache.get_response(self._key(url))) is None:
            return None
        copy = _as_source(url, answer)
        return None if copy.error and answer.is_expired else copy

    def refresh(self, url: str, get: Callable[[str, Validators | None], Fetched], seconds: float) -> Source:
        """Fetch a URL with `get`, in up to `seconds`, unless another thread or process has done so meanwhile."""

        def get_usable(known: Validators | None) -> Fetched:
            if (pause := self._cache.get_response(self._key(host_of(url)))) and not pause.is_expired:
                raise HostPaused(host_of(url), pause.expires_delta or 0)
            fetched = get(url, known)
            if held and not fetched.unchanged and _usefulness(fetched.body) < _usefulness(held.body):
                raise FetchError("The server sent an error page or a broken document in place of the feed.")
            return fetched

        key, shared = self._key(url), self._cache.shared
        with self._locks.hold(key), shared.lock(key, seconds + 5) if shared else nullcontext():
            if (held := self.held(url)) and held.fresh_until > time.time():
                return held
            try:
                return _as_source(url, self._cache.fetch(key, get_usable))
            except FetchError as error:
                return _as_source(url, self._remember(key, error))

    def _remember(self, key: str, error: FetchError) -> CachedResponse:
        """Store a failure with the last good answer, and any pause of its host for the other processes."""
        now, wait, old = time.time(), error.retry_after or 0, self._cache.get_response(key) or CachedResponse()
        last, answered = _failure_of(old), error.answered if isinstance(error, BadStatus) else 0
        if isinstance(error, BadStatus) and error.paused_host:
            self._cache.put(self._key(error.paused_host), CachedResponse(expires=_moment(now + wait)))
        since = last.since if last.answered == answered else now
        next_try = _moment(now + (wait if isinstance(error, HostPaused) else max(wait, MIN_FRESH)))
        answer = CachedResponse.from_response(old if now < last.usable_until else CachedResponse(), expires=next_try)
        failure = _Failure(last.usable_until, str(error), error.code, error.status, answered, since)
        answer.headers = CaseInsensitiveDict({**answer.headers, _FAILURE: json.dumps(failure)})
        self._cache.put(key, answer)
        return answer

    def _key(self, name: str) -> str:
        return sha256(f"{name} {self._scope}".encode()).hexdigest()


def _as_source(url: str, answer: CachedResponse) -> Source:
    """Return the last good copy if that is recent and any failure may pass, and otherwise the failure."""
    now, until, failure = time.time(), _expiry(answer), _failure_of(answer)
    copy = Source(without_credentials(url), answer.content, answer.url, charset_of(answer.headers), fresh_until=until)
    is_usable = now < failure.usable_until
    if is_usable and not failure.code:
        return copy
    is_gone = failure.answered == 410 or (failure.answered == 404 and (not is_usable or now - failure.since >= LASTING))
    status, reason = failure.answered if is_gone else failure.status, failure.message
    if status in (502, 504):
        reason += f" The next try is at {answer.expires:%Y-%m-%d %H:%M} UTC."
        if is_usable and failure.answered != 401:
            return copy._replace(stale=f"from {answer.created_at:%Y-%m-%d %H:%M} UTC. {reason}")
    error = FetchError(reason)
    error.code, error.status, error.retry_after = failure.code, status, max(ceil(until - now), 1)
    return Source(copy.name, error, fresh_until=until)


def _failure_of(answer: CachedResponse) -> _Failure:
    stored = answer.headers.get(_FAILURE)
    return _Failure(*json.loads(stored)) if stored else _Failure(_expiry(answer) + MAX_STALE)


def _usefulness(body: bytes) -> int:
    """Rank a document without parsing it: 3 if it is whole, 2 if it is cut off, 1 for a page that names a feed."""
    kind = kind_of(body)
    if kind == "page":
        return 1 if _FEED_TYPE.search(body) else 0
    if kind == "other":
        return 0
    end = body[-65536:].replace(b"\0", b"")  # also for UTF-16
    if _END_OF_THE_ROOT.search(end) or (end.rstrip().endswith(b"}") and b"jsonfeed.org" in body):
        return 3
    return 2 if _END_OF_AN_ENTRY.search(body) else 0


def _expiry(answer: CachedResponse) -> float:
    return answer.expires.timestamp() if answer.expires else 0


def _moment(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)
