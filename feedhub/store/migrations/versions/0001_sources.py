"""Settings, sources and their cards."""

import secrets

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    settings = op.create_table(
        "settings", Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
    )
    op.bulk_insert(settings, [{"name": name, "value": secrets.token_hex(32)} for name in ("revision", "secret")])
    op.create_table(
        "sources",
        Column("id", Integer, primary_key=True),
        Column("url", Text, nullable=False, unique=True),
        *(Column(name, Text, nullable=False) for name in ("host", "colour", "adapter", "hints")),
        *(Column(name, Text) for name in ("name", "site_url", "permission", "validators", "error", "lease")),
        *(Column(name, Integer, nullable=False) for name in ("position", "interval_minutes", "failures")),
        *(Column(name, Boolean, nullable=False) for name in ("listed", "paused", "gone")),
        *(Column(name, DateTime) for name in ("reread_at", "checked_at", "succeeded_at", "failing_since")),
        Column("next_check", DateTime, nullable=False, index=True),
        Column("lease_until", DateTime, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "cards",
        Column("source_id", Integer, ForeignKey("sources.id"), primary_key=True, autoincrement=False),
        Column("card", Text, nullable=False),
    )
