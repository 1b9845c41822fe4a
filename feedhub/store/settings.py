"""The site's stored settings, and its revision."""

import secrets

from sqlalchemy import Connection, select

from feedhub.store.tables import settings

CHANGED = "revision changed"  # a key of `Connection.info`


def read(connection: Connection) -> dict[str, str]:
    return {row.name: row.value for row in connection.execute(select(settings))}


def write(connection: Connection, **values: str | None) -> None:
    """Store settings. None removes one."""
    connection.execute(settings.delete().where(settings.c.name.in_(values)))
    if rows := [{"name": name, "value": value} for name, value in values.items() if value is not None]:
        connection.execute(settings.insert(), rows)
    mark_changed(connection)


def probe(connection: Connection) -> None:
    """Write and delete a value as large as a long post. It is random, since PostgreSQL would compress a pattern."""
    connection.execute(settings.insert().values(name="probe", value=secrets.token_hex(32 * 1024)))
    connection.execute(settings.delete().where(settings.c.name == "probe"))


def mark_changed(connection: Connection) -> None:
    """Set a new revision, which outdates all cached pages. It is random, since a restore would rewind a counter."""
    connection.execute(settings.update().where(settings.c.name == "revision").values(value=secrets.token_hex(8)))
    connection.info[CHANGED] = True
