"""Limits per client. A view asks for the ones it needs, so other routes pay nothing."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from math import ceil
from typing import TypeVar

import limits
from flask import Flask, current_app, request
from limits.errors import ConfigurationError, StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import MovingWindowRateLimiter, RateLimiter
from werkzeug.exceptions import TooManyRequests

from feedhub.errors import UsageError

_T = TypeVar("_T")
_log = logging.getLogger(__name__)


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
    """`what` is plural, as in "Too many wrong tokens"; `rate` is such as "10 per 5 minutes"."""

    def __init__(self, what: str, rate: str) -> None:
        self._what, self._rate = what, limits.parse(rate)

    def check(self) -> None:
        """Raise a 429 if this client has used up its share."""
        window = _counting(lambda limiter: limiter.get_window_stats(self._rate, self._what, _client()))
        if window.remaining <= 0:
            seconds = max(ceil(window.reset_time - time.time()), 1)
            raise TooManyRequests(f"Too many {self._what}. Try again in {seconds} seconds.", retry_after=seconds)

    def count(self) -> None:
        _counting(lambda limiter: limiter.hit(self._rate, self._what, _client()))


def _counting(action: Callable[[RateLimiter], _T]) -> _T:
    shared, own = current_app.extensions["rate_limits"]
    if shared:
        try:
            return action(shared)
        except StorageError:
            _log.warning("Redis cannot be reached, so this process counts rates by itself.")
    return action(own)


def _client() -> str:
    address = request.remote_addr or ""
    with suppress(ValueError):
        # One customer has a whole /64.
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
