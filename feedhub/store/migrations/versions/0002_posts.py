"""Posts, rssCloud registrations and waiting notifications."""

from datetime import UTC, datetime
from uuid import uuid4

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, Text, column, table

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    values = {"feed_id": uuid4().urn, "founded": now, "feeds_modified": now}
    settings = table("settings", column("name", Text), column("value", Text))
    op.bulk_insert(settings, [{"name": name, "value": value} for name, value in values.items()])
    op.create_table(
        "posts",
        Column("id", Integer, primary_key=True),
        Column("fingerprint", Text, nullable=False, unique=True),
        Column("date", DateTime, nullable=False),
        *(Column(name, Boolean, nullable=False) for name in ("draft", "awaited")),
        *(Column(name, Text, nullable=False) for name in ("slug", "document")),
        Column("markdown", Text),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_posts_in_order", "posts", ["draft", "date", "id"])
    op.create_index("ix_posts_awaited", "posts", ["awaited", "date"])
    op.create_table(
        "post_categories",
        Column("key", Text, primary_key=True),
        Column("post_id", Integer, ForeignKey("posts.id"), primary_key=True, index=True),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "cloud_subscriptions",
        Column("id", Integer, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("callback", "topic", "category")),
        Column("lapses_at", DateTime, nullable=False),
    )
    op.create_table(
        "deliveries",
        Column("id", Integer, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("protocol", "target", "topic")),
        Column("due", DateTime, nullable=False, index=True),
        Column("give_up_at", DateTime, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("error", Text),
        sqlite_autoincrement=True,
    )
