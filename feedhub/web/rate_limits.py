"""Limits per client. A view asks for the ones it needs, so other routes pay nothing."""

import time
from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

import limits
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter, RateLimiter

from feedhub.errors import FeedhubError
from feedhub.web.context import service
from feedhub.web.proxies import client_address

if TYPE_CHECKING:
    from feedhub.fetch.redis_store import RedisStore


class TooManyRequests(FeedhubError):
    code = "too-many-requests"
    status = 429


class RateCounts:
    """Kept in Redis if there is one that answers, and otherwise in this process."""

    def __init__(self, redis: "RedisStore | None") -> None:
        self._redis, self._own = redis, MovingWindowRateLimiter(MemoryStorage())
        storage = RedisStorage("redis://", connection_pool=redis.redis.connection_pool) if redis else None
        self._shared = MovingWindowRateLimiter(storage) if storage else self._own

    def apply(self, action: Callable[[RateLimiter], int]) -> int:
        shared = self._redis.attempt(lambda: action(self._shared)) if self._redis else None
        return action(self._own) if shared is None else shared


def limit(what: str, rate: str, *, count: bool = True) -> None:
    """Raise a 429 if this client has used up `rate`, and otherwise count one more. `what` is as in "wrong tokens"."""
    key = limits.parse(rate), what, client_address()

    def seconds_to_wait(limiter: RateLimiter) -> int:
        is_allowed = limiter.hit(*key) if count else limiter.test(*key)
        return 0 if is_allowed else max(ceil(limiter.get_window_stats(*key).reset_time - time.time()), 1)

    if seconds := service(RateCounts).apply(seconds_to_wait):
        error = TooManyRequests(f"Too many {what}. Try again in {seconds} seconds.")
        error.retry_after = seconds
        raise error
