"""Copying all that one database holds into another of the same schema, whichever kind each is."""

from sqlalchemy import Connection, Table, func, select, text

from feedhub.store import settings
from feedhub.store.tables import metadata, posts, sources

# What a site has before its owner has done anything.
_SEEDED = {"revision", "secret", "feed_id", "founded", "feeds_modified", "listening_address"}
_BATCH_ROWS = 200


def counts(connection: Connection) -> tuple[int, int]:
    """Count the posts and the sources."""
    first, second = (connection.scalar(select(func.count()).select_from(table)) or 0 for table in (posts, sources))
    return first, second


def is_untouched(connection: Connection) -> bool:
    return not any(counts(connection)) and settings.read(connection).keys() <= _SEEDED


def replace_everything(origin: Connection, target: Connection) -> None:
    for table in reversed(metadata.sorted_tables):
        target.execute(table.delete())
    for table in (table for table in metadata.sorted_tables if table.info.get("backed_up", True)):
        for rows in origin.execute(select(table).execution_options(yield_per=_BATCH_ROWS)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
        if table.autoincrement_column is not None:
            _continue_ids_after(target, table, max(_last_id(origin, table), _last_id(target, table)))
    settings.mark_changed(target)


def _last_id(connection: Connection, table: Table) -> int:
    """Return the highest id ever given, since a new post must not take the address of a deleted one."""
    if connection.dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = :name"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id'))"
    given = connection.scalar(text(query), {"name": table.name}), connection.scalar(select(func.max(table.c.id)))
    return max(one or 0 for one in given)


def _continue_ids_after(connection: Connection, table: Table, last: int) -> None:
    values = {"name": table.name, "last": last}
    if connection.dialect.name == "sqlite":
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        connection.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)
    elif last:
        connection.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), values)
