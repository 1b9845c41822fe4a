"""Receipts for the admin's forms that have acted, so that none acts twice."""

from datetime import timedelta

from sqlalchemy import Connection, and_, func, or_, select

from feedhub.store.records import Receipt
from feedhub.store.tables import receipts

_KEPT_FOR = timedelta(days=1)


def matching(connection: Connection, form_id: str, digest: str) -> list[Receipt]:
    """Return the receipts of this form, newest first, and the very last one if it has this content."""
    is_last = receipts.c.sent_at == select(func.max(receipts.c.sent_at)).scalar_subquery()
    query = select(receipts).where(or_(receipts.c.form_id == form_id, and_(receipts.c.digest == digest, is_last)))
    return [Receipt(**row) for row in connection.execute(query.order_by(receipts.c.sent_at.desc())).mappings()]


def insert(connection: Connection, receipt: Receipt) -> None:
    """Store a receipt, and delete the old ones."""
    connection.execute(receipts.delete().where(receipts.c.sent_at < receipt.sent_at - _KEPT_FOR))
    connection.execute(receipts.insert().values(receipt._asdict()))
