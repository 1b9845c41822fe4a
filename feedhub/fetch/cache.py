"""Fetching through requests-cache, which stores answers, expires them and revalidates them."""

import io
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, cast

from cachetools import LRUCache
from requests import PreparedRequest, Request, Response
from requests.adapters import BaseAdapter
from requests.structures import CaseInsensitiveDict
from requests_cache.backends.base import BaseCache
from requests_cache.models.response import CachedResponse
from requests_cache.session import CachedSession

from feedhub.fetch.answers import MAX_UNCHANGED, MIN_FRESH, Fetched, Validators, freshness

if TYPE_CHECKING:  # it needs the extra [redis]
    from feedhub.fetch.redis_store import RedisStore

_RECEIVED = "Feedhub-Received"  # when the body last arrived
# No other header reaches requests-cache, so that it stores no cookie.
_KEPT_HEADERS = ("Content-Type", "ETag", "Last-Modified", "Cache-Control", "Expires", "Date", "Age")
_BYTES_PER_RECORD = 8192

Get = Callable[[Validators | None], Fetched]


class FeedCache(BaseCache):
    """A backend that keeps up to `max_bytes` in memory, and shares its answers with other processes through Redis."""

    def __init__(self, max_bytes: int, shared: "RedisStore | None" = None) -> None:
        super().__init__()
        self._memory: LRUCache[str, CachedResponse] = LRUCache(max_bytes, lambda one: one.size + _BYTES_PER_RECORD)
        self._lock, self.shared = threading.Lock(), shared

    def fetch(self, key: str, get: Get) -> CachedResponse:
        """Return the answer stored under `key`, after calling `get` if that is missing or has expired."""
        old = self.get_response(key) or CachedResponse()
        is_conditional = time.time() - float(old.headers.get(_RECEIVED, 0)) < MAX_UNCHANGED
        return _storable(_Request(get, old.url if is_conditional else None).through(self, key))

    def get_response(self, key: str, default: Any = None) -> CachedResponse | None:
        with self._lock:
            own = self._memory.get(key)
        shared = self.shared.get(key) if self.shared and (own is None or own.is_expired) else None
        if shared and (own is None or (shared.expires_unix or 0) > (own.expires_unix or 0)):
            self._keep(key, own := shared)
        return own

    def save_response(self, response: Response, cache_key: str | None = None, expires: datetime | None = None) -> None:
        self.put(cache_key or "", _storable(response))

    def put(self, key: str, answer: CachedResponse) -> None:
        self._keep(key, answer)
        if self.shared:
            self.shared.put(key, answer)

    def _keep(self, key: str, answer: CachedResponse) -> None:
        with self._lock, suppress(ValueError):  # it is larger than the whole cache
            self._memory.pop(key, None)
            self._memory[key] = answer


def get_if_changed(get: Get, known: Validators | None) -> Fetched:
    """Fetch conditionally and store nothing. The caller keeps the result's validators once it has used the body."""
    cache, request = BaseCache(), _Request(get, known.url if known else None)
    if known:
        headers = _present({"ETag": known.etag, "Last-Modified": known.last_modified})
        cache.responses["source"] = CachedResponse(headers=headers, expires=datetime.now(UTC))
    response = request.through(cache, "source", read_only=True)
    return request.fetched._replace(headers=response.headers)


class _Request(BaseAdapter):
    """One request by requests-cache, which `get` carries out. Its validators go only to `validated_url`."""

    def __init__(self, get: Get, validated_url: str | None) -> None:
        self._get, self._validated_url = get, validated_url

    def through(self, cache: BaseCache, key: str, read_only: bool = False) -> Response:
        """Send it. requests-cache sees `key` in place of the URL, which it would log and which can be a secret."""
        session = CachedSession(backend=cache, expire_after=MIN_FRESH, key_fn=_key_of, read_only=read_only)
        session.mount("key:", self)
        # Without `stream`, requests-cache would decode the old and the new body to compare them.
        return session.send(Request("GET", f"key:{key}").prepare(), stream=True, allow_redirects=False, proxies={})

    def send(self, request: PreparedRequest, *args: Any, **kwargs: Any) -> Response:
        url, conditions = self._validated_url, map(request.headers.get, ("If-None-Match", "If-Modified-Since"))
        self.fetched = fetched = self._get(Validators(url, *conditions) if url else None)
        response = Response()
        response.request, response.url = request, fetched.base
        response.status_code, response.raw = 304 if fetched.unchanged else 200, io.BytesIO(fetched.body)
        response.headers = _present({name: fetched.header(name) for name in _KEPT_HEADERS})
        response.headers.setdefault("Age", "0")  # or a 304 would leave the stored answer's Age standing
        if not fetched.unchanged:
            response.headers[_RECEIVED] = str(time.time())
        return response


def _key_of(request: PreparedRequest, **_: Any) -> str:
    return str(request.url).removeprefix("key:")


def _storable(response: Response) -> CachedResponse:
    """Return an answer without its request, to expire when its headers say, but no sooner than MIN_FRESH."""
    body = response.content if isinstance(response, CachedResponse) else cast(io.BytesIO, response.raw).getvalue()
    headers = _present({name: response.headers.get(name) for name in (*_KEPT_HEADERS, _RECEIVED)})
    expires = datetime.now(UTC) + timedelta(seconds=max(freshness(headers) or 0, MIN_FRESH))
    return CachedResponse(status_code=200, url=response.url, headers=headers, content=body, expires=expires)


def _present(headers: Mapping[str, str | None]) -> CaseInsensitiveDict[str]:
    return CaseInsensitiveDict({name: value for name, value in headers.items() if value})
