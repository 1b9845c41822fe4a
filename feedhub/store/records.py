"""What is stored about a source. Of its articles, that is only the present card."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

DateBasis = Literal["published", "updated", "position"]


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    link: str | None
    date: datetime | None  # with the publisher's offset
    date_basis: DateBasis
    image: str | None
    language: str | None


@dataclass(frozen=True, slots=True)
class Permission:
    """The publisher's leave to show its images."""

    granted_by: str
    granted_on: date
    evidence: str


@dataclass(frozen=True, slots=True)
class Hints:
    """What the publisher last said about when to come back. Waits are in seconds."""

    period: float = 0  # ttl or sy:updatePeriod
    max_age: float = 0
    retry_after: float = 0
    skip_hours: tuple[int, ...] = ()
    skip_days: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    id: int = 0  # given when it is stored
    url: str
    host: str
    name: str | None = None
    site_url: str | None = None
    colour: str
    adapter: tuple[str, ...]
    interval_minutes: int
    listed: bool = False
    paused: bool = False
    permission: Permission | None = None

    card: Card | None = None
    validators: dict[str, str | None] | None = None
    reread_at: datetime | None = None  # when a post-dated article starts to count, though the feed is unchanged
    hints: Hints = field(default_factory=Hints)
    next_check: datetime
    checked_at: datetime | None = None
    succeeded_at: datetime | None = None
    failures: int = 0  # in a row
    error: str | None = None
    failing_since: datetime | None = None
    gone: bool = False

    lease: str | None = None
    lease_until: datetime | None = None

    @property
    def label(self) -> str:
        """What pages and logs call it. Never its URL, which can be a secret."""
        return self.name or self.host.removeprefix("www.")

    @property
    def active(self) -> bool:
        return not (self.paused or self.gone)
