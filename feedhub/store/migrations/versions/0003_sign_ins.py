"""Sign-ins, receipts for the admin's forms, and more about each source."""

from alembic import op
from sqlalchemy import Column, DateTime, Text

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
