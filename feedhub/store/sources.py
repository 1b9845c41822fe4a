"""Reading and writing sources."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, func, select, true

from feedhub.store.records import Source
from feedhub.store.settings import mark_changed
from feedhub.store.tables import cards, sources

MAX_ID = 2**31 - 1

_FIELDS = [column.name for column in sources.c if column.name not in ("id", "position")]
_SELECT = select(sources.c.id, *sources.c[tuple(_FIELDS)], cards.c.card).select_from(sources.outerjoin(cards))
_SELECT_BY_ID = _SELECT.where(sources.c.id.in_(bindparam("ids", expanding=True)))
_UPDATE = sources.update().where(sources.c.id == bindparam("source_id"))

Selection = Literal["all", "failing", "with_card", "listed"]
_SELECTIONS = {
    "all": true(),
    "failing": sources.c.error.is_not(None) & (sources.c.gone | ~sources.c.paused),
    "with_card": cards.c.card.is_not(None),
    "listed": sources.c.listed,
}


class Candidate(NamedTuple):
    """A source to fetch. If `checked_at` has changed by its turn, another process has fetched it."""

    id: int
    host: str
    checked_at: datetime | None


def selected(connection: Connection, selection: Selection, skip: int = 0, most: int | None = None) -> list[Source]:
    """Return the selected sources, in the owner's order."""
    query = _SELECT.where(_SELECTIONS[selection]).order_by(sources.c.position).offset(skip).limit(most)
    return [Source(**row) for row in connection.execute(query).mappings()]


def counts(connection: Connection) -> dict[str, int]:
    """Count the sources of each selection."""
    columns = (func.count().filter(condition) for condition in _SELECTIONS.values())
    row = connection.execute(select(*columns).select_from(sources.outerjoin(cards))).one()
    return dict(zip(_SELECTIONS, row, strict=True))


def by_id(connection: Connection, ids: Collection[int]) -> dict[int, Source]:
    rows = connection.execute(_SELECT_BY_ID, {"ids": [one for one in ids if 0 < one <= MAX_ID]})
    return {row["id"]: Source(**row) for row in rows.mappings()}


def id_of(connection: Connection, url: str) -> int | None:
    found: int | None = connection.scalar(select(sources.c.id).where(sources.c.url == url))
    return found


def urls(connection: Connection) -> set[str]:
    return set(connection.scalars(select(sources.c.url)))


def order(connection: Connection) -> list[int]:
    return list(connection.scalars(select(sources.c.id).order_by(sources.c.position)))


def candidates(connection: Connection, due_by: datetime | None) -> list[Candidate]:
    """Return the active sources that are due, longest due first. If `due_by` is None, return every active one."""
    query = select(*sources.c[Candidate._fields]).where(~sources.c.paused, ~sources.c.gone)
    if due_by:
        query = query.where(sources.c.next_check <= due_by)
    return [Candidate(*row) for row in connection.execute(query.order_by(sources.c.next_check, sources.c.position))]


def leased_hosts(connection: Connection, now: datetime) -> list[str]:
    """Return the host of each source that some process is fetching."""
    return list(connection.scalars(select(sources.c.host).where(sources.c.lease_until > now)))


def lease(connection: Connection, ids: Collection[int], holder: str, until: datetime) -> None:
    connection.execute(sources.update().where(sources.c.id.in_(ids)).values(lease=holder, lease_until=until))


def renew_leases(connection: Connection, ids: Collection[int], holder: str, until: datetime) -> None:
    held = sources.update().where(sources.c.id.in_(ids), sources.c.lease == holder)
    connection.execute(held.values(lease_until=until))


def postpone_host(connection: Connection, host: str, until: datetime) -> None:
    """Make no source of this host due before `until`."""
    due_sooner = sources.update().where(sources.c.host == host, sources.c.next_check < until)
    connection.execute(due_sooner.values(next_check=until))


def insert(connection: Connection, new: Sequence[Source]) -> list[Source]:
    """Add sources at the end of the list, and return them with their ids."""
    if not new:
        return []
    first = (connection.scalar(select(func.max(sources.c.position))) or 0) + 1
    rows = [_row(source, position=position) for position, source in enumerate(new, first)]
    ids = {row.url: row.id for row in connection.execute(sources.insert().returning(*sources.c["id", "url"]), rows)}
    stored = [replace(source, id=ids[source.url]) for source in new]
    _write_cards(connection, stored)
    return stored


def update(connection: Connection, changed: Sequence[Source]) -> None:
    """Write sources back whole, cards included. They must have been read in this transaction."""
    if changed:
        connection.execute(_UPDATE, [_row(source, source_id=source.id) for source in changed])
        connection.execute(cards.delete().where(cards.c.source_id.in_([source.id for source in changed])))
        _write_cards(connection, changed)


def reorder(connection: Connection, ids: Sequence[int]) -> None:
    connection.execute(_UPDATE, [{"source_id": one, "position": position} for position, one in enumerate(ids, 1)])
    mark_changed(connection)


def delete(connection: Connection, source_id: int) -> None:
    connection.execute(cards.delete().where(cards.c.source_id == source_id))
    connection.execute(sources.delete().where(sources.c.id == source_id))
    erase_old_cards(connection)
    mark_changed(connection)


def erase_old_cards(connection: Connection) -> None:
    """Rewrite the table of cards, since SQLite leaves a copy behind when it moves a row between pages."""
    if connection.dialect.name == "sqlite":
        rows = [tuple(row) for row in connection.exec_driver_sql("SELECT source_id, card FROM cards")]
        connection.execute(cards.delete())
        if rows:
            connection.exec_driver_sql("INSERT INTO cards (source_id, card) VALUES (?, ?)", rows)


def _write_cards(connection: Connection, owners: Sequence[Source]) -> None:
    if rows := [{"source_id": source.id, "card": source.card} for source in owners if source.card]:
        connection.execute(cards.insert(), rows)
    mark_changed(connection)


def _row(source: Source, **more: int) -> dict[str, Any]:
    return {name: getattr(source, name) for name in _FIELDS} | more
