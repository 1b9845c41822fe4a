"""What the owner sees of a source, in the admin, the API and `sources list --json`."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Literal, get_args

from pydantic import BaseModel, Field

from feedhub.site import Site
from feedhub.site.inputs import ModelT
from feedhub.sources.leases import Status
from feedhub.store import sources
from feedhub.store.records import DateBasis, Permission, Source

State = Literal["ok", "waiting", "failing", "paused", "gone"]

# A running worker starts a due source within seconds.
_OVERDUE = timedelta(minutes=15)


class CardReport(BaseModel):
    title: str
    link: str | None
    date: datetime | None
    date_basis: DateBasis
    image: str | None
    image_shown: bool


class SourceReport(BaseModel):
    id: int
    url: str
    name: str
    site_url: str | None
    colour: str
    adapter: tuple[str, ...]
    interval_minutes: int
    user_agent: str | None
    listed: bool
    paused: bool
    permission: Permission | None
    state: State
    last_success: datetime | None
    next_check: datetime | None = Field(description="Null while it is paused or gone.")
    error: str | None
    failing_since: datetime | None
    image_missing: bool
    card: CardReport | None


def report(source: Source) -> SourceReport:
    card = source.card
    derived = {
        "name": source.label,
        "state": _state(source),
        "last_success": source.succeeded_at,
        "next_check": source.next_check if source.active else None,
        "image_missing": bool(card and not card.image),
        "card": card and _fill(CardReport, card, {"image_shown": bool(card.image and source.permission)}),
    }
    return _fill(SourceReport, source, derived)


def _fill(model: type[ModelT], record: object, derived: Mapping[str, object]) -> ModelT:
    copied = {name: getattr(record, name) for name in model.model_fields if name not in derived}
    return model(**copied, **derived)


def _state(source: Source) -> State:
    if not source.active:
        return "gone" if source.gone else "paused"
    if source.error:
        return "failing"
    return "ok" if source.checked_at else "waiting"


def summary(statuses: Sequence[Status]) -> str:
    """Say in one sentence how a refresh went."""
    counts = [f"{statuses.count(status)} {status}" for status in get_args(Status) if status in statuses]
    return ", ".join(counts) + "." if counts else "No source needed fetching."


def count_overdue(site: Site) -> int:
    """Count the sources that are long overdue. If there are any, no worker is running."""
    with site.database.reading() as connection:
        return len(sources.candidates(connection, datetime.now(UTC) - _OVERDUE))
