"""The site's stored settings, and its revision."""

import secrets

from sqlalchemy import Connection, select

from feedhub.store.tables import settings


def read(connection: Connection) -> dict[str, str]:
    return {row.name: row.value for row in connection.execute(select(settings))}


def write(connection: Connection, **values: str | None) -> None:
    """None removes a setting."""
    connection.execute(settings.delete().where(settings.c.name.in_(values)))
    if rows := [{"name": name, "value": value} for name, value in values.items() if value is not None]:
        connection.execute(settings.insert(), rows)
    mark_changed(connection)


def probe(connection: Connection) -> None:
    """Needs the room of a long post, and changes nothing. Random, since PostgreSQL would compress a pattern."""
    connection.execute(settings.insert().values(name="probe", value=secrets.token_hex(32 * 1024)))
    connection.execute(settings.delete().where(settings.c.name == "probe"))


def mark_changed(connection: Connection) -> None:
    """Outdate every process's rendered pages. Not a counter, which a restored backup would make repeat."""
    connection.execute(settings.update().where(settings.c.name == "revision").values(value=secrets.token_hex(8)))
