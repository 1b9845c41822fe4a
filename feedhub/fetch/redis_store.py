"""Sharing fetched feeds between processes, through Redis. While Redis is gone, all of this does nothing."""

import json
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import TypeVar

import redis
from requests.structures import CaseInsensitiveDict
from requests_cache.backends.redis import RedisDict
from requests_cache.models.response import CachedResponse
from requests_cache.serializers.pipeline import SerializerPipeline, Stage

from feedhub.fetch.answers import MAX_STALE

_RETRY_SECONDS = 10
_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class RedisStore:
    def __init__(self, url: str) -> None:
        # The rate limiter, which has the same setting, spells a socket's scheme redis+unix.
        self._redis = redis.Redis.from_url(url.removeprefix("redis+"), socket_timeout=1, socket_connect_timeout=1)
        serializer = SerializerPipeline([Stage(dumps=_dumps, loads=_loads)], is_binary=True)
        kept = int(MAX_STALE.total_seconds())
        self._answers = RedisDict("feedhub:fetched", connection=self._redis, serializer=serializer, ttl_offset=kept)
        self._retry_at = 0.0

    def get(self, key: str) -> CachedResponse | None:
        return self._attempt(lambda: self._answers.get(key))

    def put(self, key: str, answer: CachedResponse) -> None:
        self._attempt(lambda: self._answers.update({key: answer}))

    @contextmanager
    def lock(self, key: str, seconds: float) -> Iterator[None]:
        """Hold a lock that all processes share. It lapses after `seconds`, in case its holder is killed."""
        lock = self._redis.lock(f"feedhub:fetching:{key}", seconds, sleep=0.05, blocking_timeout=seconds)
        self._attempt(lock.acquire)
        try:
            yield
        finally:
            with suppress(redis.RedisError):  # also if it was never acquired
                lock.release()

    def _attempt(self, action: Callable[[], _T]) -> _T | None:
        if time.monotonic() >= self._retry_at:
            try:
                return action()
            except redis.RedisError:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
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
