"""The present schema. A change here needs a migration."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, MetaData, Table, Text

from feedhub.store.columns import Moment, Typed
from feedhub.store.records import Card, Hints, Permission

metadata = MetaData()

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("url", Text, nullable=False, unique=True),
    Column("host", Text, nullable=False),
    Column("name", Text),
    Column("site_url", Text),
    Column("colour", Text, nullable=False),
    Column("adapter", Typed(tuple[str, ...]), nullable=False),
    Column("interval_minutes", Integer, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("permission", Typed(Permission)),
    Column("validators", Typed(dict[str, str | None])),
    Column("reread_at", Moment),
    Column("hints", Typed(Hints), nullable=False),
    Column("next_check", Moment, nullable=False, index=True),
    Column("checked_at", Moment),
    Column("succeeded_at", Moment),
    Column("failures", Integer, nullable=False),
    Column("error", Text),
    Column("failing_since", Moment),
    Column("gone", Boolean, nullable=False),
    Column("lease", Text),
    Column("lease_until", Moment, index=True),
    sqlite_autoincrement=True,  # a removed source's id must not come to mean another
)

# Apart from `sources`, so that its pages can be rewritten by themselves: see `erase_old_cards`.
cards = Table(
    "cards",
    metadata,
    Column("source_id", Integer, ForeignKey("sources.id"), primary_key=True, autoincrement=False),
    Column("card", Typed(Card), nullable=False),
)
