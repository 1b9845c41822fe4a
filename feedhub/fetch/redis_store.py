"""What processes share through Redis. While Redis is gone, each process goes on by itself."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import redis
from msgspec import msgpack
from requests_cache.backends.redis import RedisDict
from requests_cache.models.response import CachedResponse
from requests_cache.serializers import CattrStage, SerializerPipeline, Stage

from feedhub.fetch.answers import MAX_STALE

_RETRY_SECONDS = 10
# Unlike a pickle, this cannot run code in whoever reads it.
_MSGPACK = SerializerPipeline([CattrStage(), Stage(dumps=msgpack.encode, loads=msgpack.decode)], is_binary=True)
_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class RedisStore:
    def __init__(self, url: str) -> None:
        self.redis = redis.Redis.from_url(url.removeprefix("redis+"), socket_timeout=1, socket_connect_timeout=1)
        self._answers = RedisDict("feedhub:copies", connection=self.redis, serializer=_MSGPACK, ttl_offset=MAX_STALE)
        self._retry_at = 0.0

    def get(self, key: str) -> CachedResponse | None:
        return self.attempt(lambda: self._answers.get(key))

    def put(self, key: str, answer: CachedResponse) -> None:
        self.attempt(lambda: self._answers.update({key: answer}))

    @contextmanager
    def lock(self, key: str, seconds: float) -> Iterator[None]:
        """Hold a lock that all processes share. It lapses after `seconds`, in case its holder is killed."""
        lock = self.redis.lock(f"feedhub:fetching:{key}", seconds, sleep=0.05, blocking_timeout=seconds)
        self.attempt(lock.acquire)
        try:
            yield
        finally:
            with suppress(redis.RedisError):  # also if it was never acquired
                lock.release()

    def attempt(self, action: Callable[[], _T]) -> _T | None:
        """Return what `action` does, or None if Redis fails or has just failed."""
        if time.monotonic() >= self._retry_at:
            try:
                return action()
            except redis.RedisError:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
                _log.warning("Redis cannot be used, so this process caches feeds and counts rates by itself.")
        return None
