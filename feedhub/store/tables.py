"""The present schema. A change here needs a migration."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text

from feedhub.store.columns import Moment, Typed
from feedhub.store.records import Answer, Card, Hints, Permission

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
    Column("title", Text),
    Column("site_url", Text),
    Column("user_agent", Text),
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
    Column("read_at", Moment),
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

posts = Table(
    "posts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("fingerprint", Text, nullable=False, unique=True),  # of the entry's id
    Column("date", Moment, nullable=False),
    Column("draft", Boolean, nullable=False),
    Column("awaited", Boolean, nullable=False),
    Column("slug", Text, nullable=False),
    Column("document", Text, nullable=False),  # Atom, with one entry
    Column("markdown", Text),
    Index("ix_posts_in_order", "draft", "date", "id"),
    Index("ix_posts_awaited", "awaited", "date"),
    sqlite_autoincrement=True,  # a deleted post's address must not come to mean another
)

post_categories = Table(
    "post_categories",
    metadata,
    Column("key", Text, primary_key=True),
    Column("post_id", Integer, ForeignKey("posts.id"), primary_key=True, index=True),
    Column("name", Text, nullable=False),
)

# Categories that have lost their last post. Their feeds stay, empty.
former_categories = Table(
    "former_categories",
    metadata,
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
)

cloud_subscriptions = Table(
    "cloud_subscriptions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("callback", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("category", Text, nullable=False),
    Column("lapses_at", Moment, nullable=False),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("protocol", Text, nullable=False),
    Column("target", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("due", Moment, nullable=False, index=True),
    Column("give_up_at", Moment, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("error", Text),
    sqlite_autoincrement=True,  # a worker must not settle the delivery that replaced its own
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("key", Text, primary_key=True),  # a hash of the id in the cookie
    Column("expires_at", Moment, nullable=False),
    info={"backed_up": False},  # a restore must not bring back a sign-in that has ended
)

receipts = Table(
    "receipts",
    metadata,
    Column("form_id", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("sent_at", Moment, nullable=False),
    Column("answer", Typed(Answer), nullable=False),
    info={"backed_up": False},
)
