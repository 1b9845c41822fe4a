"""What a fetch brought back, and what its headers say about when to ask again. Times are in seconds."""

import re
import time
from collections.abc import Mapping
from datetime import UTC
from email.message import Message
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from requests import Request, Response
from requests_cache.policy.actions import CacheActions
from requests_cache.policy.settings import CacheSettings

from feedhub.syntax.urls import without_credentials

_WEEK = 7 * 24 * 3600
# The shortest and the longest wait between two requests for a URL.
MIN_FRESH, MAX_FRESH = 5 * 60, _WEEK
# How long an answer stays in use past its expiry, while its server fails.
MAX_STALE = _WEEK
# Some servers answer 304 for ever, so a feed that seems unchanged for this long is fetched whole.
MAX_UNCHANGED = 2 * _WEEK

_SENDABLE = re.compile(r"[\t\x20-\x7e\x80-\xff]{1,1000}")


class Validators(NamedTuple):
    """Exactly as received. They describe `url` alone: elsewhere, the same date could earn a false 304."""

    url: str
    etag: str | None
    last_modified: str | None

    def conditions_for(self, url: str) -> dict[str, str]:
        """Return the headers that make a request for `url` conditional."""
        headers = {"If-None-Match": self.etag, "If-Modified-Since": self.last_modified}
        is_same = without_credentials(self.url) == without_credentials(url)
        return {name: value for name, value in headers.items() if value and is_same}


class Fetched(NamedTuple):
    url: str  # after redirects
    status: int
    headers: Mapping[str, str]
    body: bytes  # unpacked; empty unless the status is a success
    redirects: tuple[int, ...] = ()  # the status of each

    @property
    def base(self) -> str:
        """The address that the document's links resolve against, which has no password."""
        return without_credentials(self.url)

    @property
    def unchanged(self) -> bool:
        return self.status == 304

    @property
    def moved(self) -> bool:
        """Whether it was reached through permanent redirects alone."""
        return bool(self.redirects) and all(status in (301, 308) for status in self.redirects)

    @property
    def charset(self) -> str | None:
        return charset_of(self.headers)

    @property
    def validators(self) -> Validators:
        return Validators(self.url, self.header("ETag"), self.header("Last-Modified"))

    def header(self, name: str) -> str | None:
        """Return a header's value, if it is fit to be stored and sent back."""
        value = self.headers.get(name, "")
        return value if _SENDABLE.fullmatch(value) else None


def charset_of(headers: Mapping[str, str]) -> str | None:
    message = Message()
    message["Content-Type"] = headers.get("Content-Type", "")
    return message.get_content_charset()


def freshness(headers: Mapping[str, str]) -> int | None:
    """Return how long an answer stays fresh, up to MAX_FRESH, or None if its headers do not say.

    requests-cache works it out from `max-age`, `Expires`, `Date` and `Age`.
    """
    if "Cache-Control" not in headers and "Expires" not in headers:
        return None
    directives = [part.strip() for part in headers.get("Cache-Control", "").lower().split(",")]
    if "no-cache" in directives or "no-store" in directives:
        return 0
    response = Response()
    response.request = Request("GET", "key:").prepare()
    # requests-cache takes `immutable` as "for ever", and fails on parts that are not standard.
    response.headers.update(headers, **{"Cache-Control": ",".join(d for d in directives if d.startswith("max-age"))})
    actions = CacheActions.from_request("", response.request, CacheSettings(cache_control=True, expire_after=0))
    actions.update_from_response(response)
    return _bounded(actions.expires.timestamp() - time.time() if actions.expires else 0)


def retry_after(headers: Mapping[str, str]) -> int | None:
    """Return the wait that Retry-After asks for, up to MAX_FRESH. A date counts from the answer's own Date."""
    value = headers.get("Retry-After", "").strip()
    if value.isascii() and value.isdigit():
        return _bounded(float(value))
    until = _timestamp(value)
    return None if until is None else _bounded(until - (_timestamp(headers.get("Date", "")) or time.time()))


def _timestamp(http_date: str) -> float | None:
    try:
        moment = parsedate_to_datetime(http_date)
    except (ValueError, OverflowError):
        return None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def _bounded(seconds: float) -> int:
    return round(min(max(seconds, 0), MAX_FRESH))
