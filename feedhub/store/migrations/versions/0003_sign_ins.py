"""Sign-ins, receipts for the admin's forms, former categories, and more about each source."""

from datetime import UTC, datetime

from alembic import op
from sqlalchemy import Column, DateTime, Text, column, table

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("sources", Column("title", Text))
    op.add_column("sources", Column("user_agent", Text))
    op.add_column("sources", Column("read_at", DateTime))
    op.create_table("sign_ins", Column("key", Text, primary_key=True), Column("expires_at", DateTime, nullable=False))
    op.create_table(
        "receipts",
        *(Column(name, Text, primary_key=True) for name in ("form_id", "digest")),
        Column("sent_at", DateTime, nullable=False),
        Column("answer", Text, nullable=False),
    )
    op.create_table("former_categories", Column("key", Text, primary_key=True), Column("name", Text, nullable=False))
    # The same posts now give other feeds, which a reader's If-Modified-Since must not hide.
    settings = table("settings", column("name", Text), column("value", Text))
    now = datetime.now(UTC).isoformat(timespec="seconds")
    op.execute(settings.update().where(settings.c.name == "feeds_modified").values(value=now))
