"""The copies that we hold of other servers' documents, and what we remember of those servers' failures."""

import logging
import re
import time
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from requests.structures import CaseInsensitiveDict
from requests_cache.models.response import CachedResponse

from feedhub.errors import FeedhubError
from feedhub.fetch.answers import MAX_STALE, MIN_FRESH, Fetched, Validators, charset_of
from feedhub.fetch.cache import DIGEST, FeedCache
from feedhub.fetch.client import Client
from feedhub.fetch.errors import BadStatus, FetchError, HostPaused
from feedhub.fetch.urls import host_of
from feedhub.syntax.discovery import kind_of

# Some large hosts answer 404 for hours by mistake. After this long, it is believed.
LASTING = timedelta(hours=6)

_FEED_TYPE = re.compile(rb"application/(?:rss|atom|rdf|feed)\+", re.I)
_END_OF_AN_ENTRY = re.compile(rb"</(?:\w++:)?(?:item|entry)\b", re.I)
_END_OF_THE_ROOT = re.compile(rb"</(?:\w++:)?(?:rss|rdf|feed|opml)\s*+>", re.I)
_log = logging.getLogger(__name__)


class Copy(NamedTuple):
    """A document, or the `error` that says why there is none."""

    fresh_until: float = 0
    error: FeedhubError | None = None
    url: str = ""  # after redirects, without any password
    body: bytes = b""
    charset: str | None = None
    digest: str = ""
    stale: str = ""  # why it is the last good copy, and not a fresh one


def fetch_logged(client: Client, url: str, known: Validators | None) -> Fetched:
    """Fetch a URL and log the outcome. The log names only the host, since the rest can be a secret."""
    try:
        fetched = client.get(url, known)
    except FetchError as error:
        _log.info("Fetched from %s: %s", host_of(url), error)
        raise
    _log.info("Fetched from %s: %s", host_of(url), "unchanged" if fetched.unchanged else f"{len(fetched.body)} bytes")
    return fetched


class Copies:
    """A failure is cached beside the last good answer, and expires at the time of the next try."""

    def __init__(self, client: Client, cache: FeedCache) -> None:
        self._client, self._cache = client, cache

    def held(self, url: str) -> Copy | None:
        """Return what a subscriber can be given without a request. If that is no longer fresh, a request is due."""
        answer = self._cache.get_response(self._key(url))
        if answer is not None and not answer.is_expired:
            return _copy(answer)
        if answer is not None and time.time() > _expiry(answer) + MAX_STALE.total_seconds():
            answer = None
        failure, pause = self._last_failure(url, answer), self._cache.get_response(self._key("failure", host_of(url)))
        if pause is not None and not pause.is_expired and (failure is None or failure.is_expired):
            failure = pause
        if failure is None:
            return None if answer is None else _copy(answer)
        copy = _after_failure(answer, failure)
        return None if copy.error and failure.is_expired else copy

    def refresh(self, url: str) -> Copy:
        """Fetch a URL, unless another thread or process has done so meanwhile."""
        with self._cache.lock(self._key(url), self._client.seconds + 5):
            held = self.held(url)
            if held and held.fresh_until > time.time():
                return held
            try:
                return _copy(self._cache.fetch(self._key(url), lambda known: self._get(url, known, held)))
            except FetchError as error:
                failure = self._remember(url, error)
                return _after_failure(self._cache.get_response(self._key(url)) if held else None, failure)

    def _get(self, url: str, known: Validators | None, held: Copy | None) -> Fetched:
        fetched = fetch_logged(self._client, url, known)
        if held and not fetched.unchanged and _usefulness(fetched.body) < _usefulness(held.body):
            raise FetchError("The server sent an error page or a broken document in place of the feed.")
        return fetched

    def _remember(self, url: str, error: FetchError) -> CachedResponse:
        now, wait = datetime.now(UTC), timedelta(seconds=error.retry_after or 0)
        answered = error.answered if isinstance(error, BadStatus) else 0
        if isinstance(error, BadStatus) and error.paused_host:
            pause = _record(HostPaused(error.paused_host, wait), 429, now, now + wait)
            self._cache.put(self._key("failure", error.paused_host), pause)
            if isinstance(error, HostPaused):
                return pause
        last = self._last_failure(url, self._cache.get_response(self._key(url)))
        since = last.created_at if last is not None and last.status_code == answered else now
        failure = _record(error, answered, since, now + max(wait, MIN_FRESH))
        self._cache.put(self._key("failure", url), failure)
        return failure

    def _last_failure(self, url: str, answer: CachedResponse | None) -> CachedResponse | None:
        """Return the URL's last failure, unless `answer` came after it."""
        failure = self._cache.get_response(self._key("failure", url))
        return None if failure is None or (answer is not None and answer.created_at > failure.created_at) else failure

    def _key(self, *parts: str) -> str:
        # Servers that share a Redis may permit different networks.
        return sha256(" ".join((*parts, *map(str, self._client.policy.allowed))).encode()).hexdigest()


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


def _record(error: FetchError, answered: int, since: datetime, until: datetime) -> CachedResponse:
    """Return a failure in the form that the cache stores, with the status that a subscriber is to get."""
    is_gone = answered == 410 or (answered == 404 and datetime.now(UTC) - since >= LASTING)
    headers = CaseInsensitiveDict({"Code": error.code, "Status": str(answered if is_gone else error.status)})
    return CachedResponse(
        status_code=answered, headers=headers, content=str(error).encode(), created_at=since, expires=until
    )


def _after_failure(answer: CachedResponse | None, failure: CachedResponse) -> Copy:
    """Return the last good answer if the failure may pass, and otherwise the failure."""
    until, status = _expiry(failure), int(failure.headers["Status"])
    reason = failure.content.decode()
    if answer is None and failure.status_code == 404:  # there is no copy to serve while we wait to see if it lasts
        status = 404
    if status in (502, 504):
        reason += f" The next try is at {datetime.fromtimestamp(until, UTC):%Y-%m-%d %H:%M} UTC."
        if answer is not None and failure.status_code != 401:
            return _copy(answer, reason)._replace(fresh_until=until)
    error = FetchError(reason)
    error.code, error.status, error.retry_after = failure.headers["Code"], status, max(ceil(until - time.time()), 1)
    return Copy(until, error)


def _copy(answer: CachedResponse, reason: str = "") -> Copy:
    stale = reason and f"from {answer.created_at:%Y-%m-%d %H:%M} UTC. {reason}"
    charset, digest = charset_of(answer.headers), answer.headers[DIGEST]
    return Copy(_expiry(answer), None, answer.url, answer.content, charset, digest, stale)


def _expiry(answer: CachedResponse) -> float:
    return answer.expires.timestamp() if answer.expires else 0
