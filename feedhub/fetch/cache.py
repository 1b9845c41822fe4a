"""Fetching through requests-cache, which stores answers, expires them and revalidates them."""

import io
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, cast

from requests import PreparedRequest, Response
from requests.adapters import BaseAdapter
from requests.structures import CaseInsensitiveDict
from requests_cache.backends.base import BaseCache
from requests_cache.models.response import CachedResponse
from requests_cache.session import CachedSession

from feedhub.fetch.answers import MAX_UNCHANGED, MIN_FRESH, Fetched, Validators, freshness
from feedhub.fetch.client import Client
from feedhub.fetch.limits import KeyedSemaphore
from feedhub.fetch.storage import MemoryStorage, SharedStorage
from feedhub.fetch.urls import without_credentials

# Headers of our own: a digest of the body, and when it was last received.
DIGEST, _RECEIVED = "Feedhub-Digest", "Feedhub-Received"
# No other header reaches requests-cache, so that it stores no cookie.
_KEPT_HEADERS = ("Content-Type", "ETag", "Last-Modified", "Cache-Control", "Expires", "Date", "Age")

Get = Callable[[Validators | None], Fetched]


class _Backend(BaseCache):
    """requests-cache is given a key in place of the URL, which it would log and which can be a secret."""

    def create_key(self, request: Any, *args: Any, **kwargs: Any) -> str:
        return str(request.url).removeprefix("feed:")

    def send(self, key: str, adapter: BaseAdapter) -> Response:
        session = CachedSession(backend=self, expire_after=MIN_FRESH)
        session.mount("feed:", adapter)
        request = PreparedRequest()
        request.prepare("GET", f"feed:{key}")
        # Without `stream`, requests-cache would decode the old and the new body to compare them.
        return session.send(request, stream=True, allow_redirects=False, proxies={})


class FeedCache(_Backend):
    """Keeps answers in up to `max_bytes` of memory and, given `redis_url`, shares them between processes."""

    def __init__(self, max_bytes: int, redis_url: str = "") -> None:
        super().__init__()
        self._shared = SharedStorage(max_bytes, redis_url) if redis_url else None
        self.responses = MemoryStorage(max_bytes) if self._shared is None else self._shared
        self._writers = KeyedSemaphore(1)

    def fetch(self, key: str, get: Get) -> CachedResponse:
        """Return the answer stored under `key`, after calling `get` if that is missing or has expired."""
        old = self.get_response(key)
        conditional = old is not None and time.time() - float(old.headers[_RECEIVED]) < MAX_UNCHANGED.total_seconds()
        return _storable(self.send(key, _Adapter(get, old.url if old and conditional else None)))

    def save_response(self, response: Response, cache_key: str | None = None, expires: datetime | None = None) -> None:
        self.responses[cache_key or ""] = _storable(response)

    @contextmanager
    def lock(self, key: str, seconds: float) -> Iterator[None]:
        """Keep other threads, and for up to `seconds` other processes, from fetching for the same key."""
        with self._writers.hold(key), self._shared.lock(key, seconds) if self._shared is not None else nullcontext():
            yield


def get_if_changed(client: Client, url: str, known: Validators | None, user_agent: str | None = None) -> Fetched:
    """Fetch conditionally and store nothing. The caller keeps the result's validators once it has used the body."""
    adapter = _Adapter(lambda validators: client.get(url, validators, user_agent), known.url if known else None)
    response = _ValidatorCache(known).send("source", adapter)
    return replace(adapter.fetched, headers=response.headers)


class _ValidatorCache(_Backend):
    """Holds one expired answer, which has validators and no body."""

    def __init__(self, known: Validators | None) -> None:
        super().__init__()
        self._known = known

    def get_response(self, key: str, default: Any = None) -> CachedResponse | None:
        if self._known is None:
            return None
        headers = _present({"ETag": self._known.etag, "Last-Modified": self._known.last_modified})
        return CachedResponse(status_code=200, headers=headers, content=b"", expires=datetime.now(UTC))

    def save_response(self, *args: Any, **kwargs: Any) -> None:
        """Save nothing: before the body is parsed, that could leave us "unchanged" on what we never read."""


class _Adapter(BaseAdapter):
    """Makes requests-cache's request through `get`. Its validators go only to `validated_url`."""

    fetched: Fetched

    def __init__(self, get: Get, validated_url: str | None) -> None:
        self._get, self._validated_url = get, validated_url

    def send(self, request: PreparedRequest, *args: Any, **kwargs: Any) -> Response:
        conditions = map(request.headers.get, ("If-None-Match", "If-Modified-Since"))
        self.fetched = fetched = self._get(
            Validators(self._validated_url, *conditions) if self._validated_url else None
        )
        response = Response()
        response.request, response.url = request, without_credentials(fetched.url)
        response.status_code, response.raw = 304 if fetched.unchanged else 200, io.BytesIO(fetched.body)
        response.headers = _present({name: fetched.header(name) for name in _KEPT_HEADERS})
        response.headers.setdefault("Age", "0")  # or a 304 would leave the stored answer's Age standing
        if not fetched.unchanged:
            response.headers.update({DIGEST: sha256(fetched.body).hexdigest(), _RECEIVED: str(time.time())})
        return response


def _storable(response: Response) -> CachedResponse:
    """Return an answer without its request, to expire when its headers say, but no sooner than MIN_FRESH."""
    body = response.content if isinstance(response, CachedResponse) else cast(io.BytesIO, response.raw).getvalue()
    expires = datetime.now(UTC) + max(freshness(response.headers) or MIN_FRESH, MIN_FRESH)
    return CachedResponse(status_code=200, url=response.url, headers=response.headers, content=body, expires=expires)


def _present(headers: dict[str, str | None]) -> CaseInsensitiveDict[str]:
    return CaseInsensitiveDict({name: value for name, value in headers.items() if value})
