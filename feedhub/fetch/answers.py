"""What a fetch brought back, and what its headers mean."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.message import Message
from email.utils import parsedate_to_datetime

from feedhub.fetch.urls import without_credentials
from feedhub.memory.held import Held
from feedhub.memory.turns import turn
from feedhub.syntax.discovery import Advertised, advertised_feeds

# A page names its feeds in its head, and nothing else bounds the number of its elements.
_MAX_PAGE_BYTES = 2 * 1024 * 1024
_MAX_AGE = re.compile(r'(?:^|,)\s*+max-age\s*+=\s*+"?([0-9]++)', re.I)


@dataclass(frozen=True, slots=True)
class Fetched:
    url: str  # after redirects
    headers: Mapping[str, str]
    held: Held
    redirects: tuple[int, ...]  # the status of each
    unchanged: bool  # the server answered 304, so the body is empty
    upgraded: bool = False  # its only redirect led to https on the same host

    @property
    def body(self) -> bytes:
        """Unpacks it. A server does so only in the document's turn."""
        return self.held.read()

    def advertised_feeds(self) -> list[Advertised]:
        """If it is a page. Takes a turn of its own."""
        with turn(self.held.size):
            return advertised_feeds(self.held.read(_MAX_PAGE_BYTES), without_credentials(self.url), self.charset)

    @property
    def moved(self) -> bool:
        """Whether it was reached through permanent redirects alone."""
        return bool(self.redirects) and all(status in (301, 308) for status in self.redirects)

    @property
    def charset(self) -> str | None:
        message = Message()
        message["Content-Type"] = self.headers.get("Content-Type", "")
        return message.get_content_charset()

    @property
    def max_age(self) -> timedelta | None:
        match = _MAX_AGE.search(self.headers.get("Cache-Control", ""))
        return _seconds(match[1]) if match else None


def retry_after(headers: Mapping[str, str]) -> timedelta | None:
    """A date counts from the server's own clock, where the answer gives it."""
    value = headers.get("Retry-After", "").strip()
    if value.isascii() and value.isdigit():
        return _seconds(value)
    if until := _http_date(value):
        return max(until - (_http_date(headers.get("Date", "")) or datetime.now(UTC)), timedelta())
    return None


def _seconds(digits: str) -> timedelta:
    # Ten digits are already decades, and more would overflow.
    return timedelta(seconds=int(digits.lstrip("0")[:10] or 0))


def _http_date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
