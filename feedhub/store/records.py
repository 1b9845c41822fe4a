"""The stored records of sources and of forms. Of a source's articles, only the present card is stored."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal, NamedTuple

DateBasis = Literal["published", "updated", "position"]


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    link: str | None
    date: datetime | None  # with the publisher's offset
    date_basis: DateBasis
    image: str | None
    language: str | None
    link_is_image: bool = False  # then it needs the permission too


@dataclass(frozen=True, slots=True)
class Permission:
    """The publisher's permission to show its images."""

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
    name: str | None = None  # the owner's choice
    title: str | None = None  # the feed's own, at the last reading
    site_url: str | None = None
    user_agent: str | None = None  # None for feedhub's own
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
    read_at: datetime | None = None  # when the whole body was last read
    failures: int = 0  # in a row
    error: str | None = None
    failing_since: datetime | None = None
    gone: bool = False

    lease: str | None = None
    lease_until: datetime | None = None

    @property
    def label(self) -> str:
        """The name for pages and logs. It is never the URL, which can be a secret."""
        return self.name or self.title or self.host.removeprefix("www.")

    @property
    def active(self) -> bool:
        return not (self.paused or self.gone)


@dataclass(frozen=True, slots=True)
class Answer:
    """What a form was answered: a redirect with messages, or a page."""

    location: str | None
    messages: list[tuple[str, str]]  # each with its tone first
    page: str


class Receipt(NamedTuple):
    form_id: str  # new each time that the form is shown
    digest: str  # of the form's address and values
    sent_at: datetime
    answer: Answer
