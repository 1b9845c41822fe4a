"""The admin's open sign-ins."""

from datetime import datetime

from sqlalchemy import Connection, exists, select

from feedhub.store.tables import sign_ins


def insert(connection: Connection, key: str, now: datetime, expires_at: datetime) -> None:
    """Store a sign-in, and delete those that have expired."""
    connection.execute(sign_ins.delete().where(sign_ins.c.expires_at <= now))
    connection.execute(sign_ins.insert().values(key=key, expires_at=expires_at))


def is_open(connection: Connection, key: str, now: datetime) -> bool:
    return bool(connection.scalar(select(exists().where(sign_ins.c.key == key, sign_ins.c.expires_at > now))))


def delete(connection: Connection, key: str) -> None:
    connection.execute(sign_ins.delete().where(sign_ins.c.key == key))
