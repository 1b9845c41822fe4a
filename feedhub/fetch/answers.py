"""What a fetch brought back, and what its headers say about when to ask again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.message import Message
from email.utils import parsedate_to_datetime

from requests import PreparedRequest, Response
from requests_cache.policy.actions import CacheActions
from requests_cache.policy.settings import CacheSettings

# The shortest and the longest wait between two requests for a URL.
MIN_FRESH = timedelta(minutes=5)
MAX_FRESH = timedelta(weeks=1)
# How long an answer stays in use past its expiry, while its server fails.
MAX_STALE = timedelta(weeks=1)
# Some servers answer 304 for ever, so a feed that seems unchanged for this long is fetched whole.
MAX_UNCHANGED = timedelta(weeks=2)

_SENDABLE = re.compile(r"[\t\x20-\x7e\x80-\xff]{1,1000}")


@dataclass(frozen=True, slots=True)
class Validators:
    """Exactly as received. They describe `url` alone: elsewhere, the same date could earn a false 304."""

    url: str
    etag: str | None
    last_modified: str | None


@dataclass(frozen=True, slots=True)
class Fetched:
    url: str  # after redirects
    headers: Mapping[str, str]
    body: bytes
    redirects: tuple[int, ...] = ()  # the status of each
    unchanged: bool = False  # the server answered 304, so the body is empty
    upgraded: bool = False  # its only redirect led to https on the same host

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


def freshness(headers: Mapping[str, str]) -> timedelta | None:
    """Return how long an answer stays fresh, up to MAX_FRESH, or None if its headers do not say.

    requests-cache works it out from `max-age`, `Expires`, `Date` and `Age`.
    """
    if "Cache-Control" not in headers and "Expires" not in headers:
        return None
    directives = [part.strip() for part in headers.get("Cache-Control", "").lower().split(",")]
    if "no-cache" in directives or "no-store" in directives:
        return timedelta()
    response = Response()
    response.request = PreparedRequest()
    response.request.prepare_headers({})
    # requests-cache takes `immutable` as "for ever", and fails on parts that are not standard.
    response.headers.update(headers, **{"Cache-Control": ",".join(d for d in directives if d.startswith("max-age"))})
    actions = CacheActions.from_request("", response.request, CacheSettings(cache_control=True, expire_after=0))
    actions.update_from_response(response)
    now = datetime.now(UTC)
    return timedelta(seconds=round(min(max((actions.expires or now) - now, timedelta()), MAX_FRESH).total_seconds()))


def retry_after(headers: Mapping[str, str]) -> timedelta | None:
    """Return the wait that Retry-After asks for, up to MAX_FRESH. A date counts from the answer's own Date."""
    value = headers.get("Retry-After", "").strip()
    if value.isascii() and value.isdigit():
        return min(timedelta(seconds=int(value.lstrip("0")[:10] or 0)), MAX_FRESH)
    if until := _http_date(value):
        return min(max(until - (_http_date(headers.get("Date", "")) or datetime.now(UTC)), timedelta()), MAX_FRESH)
    return None


def _http_date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
