"""Limits per client. A view asks for the ones it needs, so other routes pay nothing."""

import logging
import time
from collections.abc import Callable
from math import ceil
from typing import TypeVar

import limits
from flask import Flask, current_app
from limits.errors import ConfigurationError, StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import MovingWindowRateLimiter, RateLimiter

from feedhub.errors import FeedhubError, UsageError
from feedhub.web.proxies import client_address

_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class TooManyRequests(FeedhubError):
    code = "too-many-requests"
    status = 429

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


def init_app(app: Flask, redis_url: str) -> None:
    shared = None
    if redis_url:
        try:
            storage = storage_from_string(redis_url, wrap_exceptions=True, socket_timeout=1, socket_connect_timeout=1)
        except (ConfigurationError, ValueError):
            raise UsageError(
                "FEEDHUB_REDIS_URL must look like redis://host:6379, and needs the extra [redis]."
            ) from None
        shared = MovingWindowRateLimiter(storage)
    app.extensions["rate_limits"] = shared, MovingWindowRateLimiter(MemoryStorage())


class RateLimit:
    """A rate that one client may not pass. `what` is plural, as in "Too many wrong tokens"."""

    def __init__(self, what: str, rate: str) -> None:
        self._what, self._rate = what, limits.parse(rate)

    def check(self) -> None:
        """Raise a 429 if this client has used up its share."""
        window = _counting(lambda limiter: limiter.get_window_stats(self._rate, self._what, client_address()))
        if window.remaining <= 0:
            seconds = max(ceil(window.reset_time - time.time()), 1)
            raise TooManyRequests(f"Too many {self._what}. Try again in {seconds} seconds.", seconds)

    def count(self) -> None:
        _counting(lambda limiter: limiter.hit(self._rate, self._what, client_address()))


def _counting(action: Callable[[RateLimiter], _T]) -> _T:
    shared, own = current_app.extensions["rate_limits"]
    if shared:
        try:
            return action(shared)
        except StorageError:
            _log.warning("Redis cannot be reached, so this process counts rates by itself.")
    return action(own)
