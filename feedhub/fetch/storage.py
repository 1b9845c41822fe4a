"""Where requests-cache keeps answers: in bounded memory, and in Redis."""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import TypeVar

from cachetools import LRUCache
from requests.structures import CaseInsensitiveDict
from requests_cache.backends.base import BaseStorage
from requests_cache.models.response import CachedResponse
from requests_cache.serializers.pipeline import SerializerPipeline, Stage

from feedhub.errors import UsageError
from feedhub.fetch.answers import MAX_FRESH

# How long an answer stays in use past its expiry, while its server fails.
MAX_STALE = MAX_FRESH

_BYTES_PER_RECORD = 8192
_REDIS_RETRY_SECONDS = 10
_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class MemoryStorage(BaseStorage[str, CachedResponse]):
    """Holds up to `max_bytes`, and evicts the answer that was used longest ago."""

    def __init__(self, max_bytes: int) -> None:
        super().__init__()
        self._answers: LRUCache[str, CachedResponse] = LRUCache(max_bytes, lambda one: one.size + _BYTES_PER_RECORD)
        self._lock = threading.Lock()

    def __getitem__(self, key: str) -> CachedResponse:
        with self._lock:
            return self._answers[key]

    def __setitem__(self, key: str, answer: CachedResponse) -> None:
        with self._lock, suppress(ValueError):  # it is larger than the whole cache
            self._answers.pop(key, None)
            self._answers[key] = answer

    def __delitem__(self, key: str) -> None:
        with self._lock:
            del self._answers[key]

    def __iter__(self) -> Iterator[str]:
        with self._lock:
            return iter(list(self._answers))

    def __len__(self) -> int:
        return len(self._answers)


class SharedStorage(MemoryStorage):
    """Keeps answers in Redis too. The copies in memory save round trips, and serve while Redis is gone."""

    def __init__(self, max_bytes: int, url: str) -> None:
        super().__init__(max_bytes)
        try:
            import redis
            from requests_cache.backends.redis import RedisDict

            self._connection = redis.Redis.from_url(
                url.removeprefix("redis+"), socket_timeout=1, socket_connect_timeout=1
            )
        except (ImportError, ValueError):
            raise UsageError(
                "FEEDHUB_REDIS_URL must look like redis://host:6379, and needs the extra [redis]."
            ) from None
        serializer = SerializerPipeline([Stage(dumps=_dumps, loads=_loads)], is_binary=True)
        kept = int(MAX_STALE.total_seconds())
        self._redis = RedisDict("feedhub:fetched", connection=self._connection, serializer=serializer, ttl_offset=kept)
        self._redis_error, self._retry_at = redis.RedisError, 0.0

    def __getitem__(self, key: str) -> CachedResponse:
        try:
            own = super().__getitem__(key)
        except KeyError:
            own = None
        if own is None or own.is_expired:
            shared = self._ask_redis(lambda: self._redis.get(key))
            if shared is not None and (own is None or shared.expires > own.expires):
                super().__setitem__(key, own := shared)
        if own is None:
            raise KeyError(key)
        return own

    def __setitem__(self, key: str, answer: CachedResponse) -> None:
        super().__setitem__(key, answer)
        self._ask_redis(lambda: self._redis.update({key: answer}))

    @contextmanager
    def lock(self, key: str, seconds: float) -> Iterator[None]:
        """Hold a lock that all processes share. It lapses after `seconds`, in case its holder is killed."""
        lock = self._connection.lock(f"feedhub:fetching:{key}", seconds, sleep=0.05, blocking_timeout=seconds)
        acquired = self._ask_redis(lock.acquire)
        try:
            yield
        finally:
            if acquired:
                with suppress(self._redis_error):
                    lock.release()

    def _ask_redis(self, action: Callable[[], _T]) -> _T | None:
        if time.monotonic() >= self._retry_at:
            try:
                return action()
            except self._redis_error:
                self._retry_at = time.monotonic() + _REDIS_RETRY_SECONDS
                _log.warning("Redis cannot be used, so this process caches fetched feeds by itself.")
        return None


def _dumps(answer: CachedResponse) -> bytes:
    """Write a line of JSON and then the body. Unlike a pickle, that cannot run code in whoever reads it."""
    fields = [answer.status_code, answer.url, dict(answer.headers), str(answer.created_at), str(answer.expires)]
    return json.dumps(fields).encode() + b"\n" + answer.content


def _loads(data: bytes) -> CachedResponse:
    line, _, body = data.partition(b"\n")
    status, url, headers, *times = json.loads(line)
    answer = CachedResponse(status_code=status, url=url, headers=CaseInsensitiveDict(headers), content=body)
    answer.created_at, answer.expires = map(datetime.fromisoformat, times)
    return answer
