"""Adding, changing and removing sources."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from math import ceil
from typing import Any, Generic, TypeVar

from feedhub.errors import FeedhubError
from feedhub.fetch.errors import BadStatus, FetchTimeout
from feedhub.fetch.urls import host_of
from feedhub.site import Site
from feedhub.sources import identity
from feedhub.sources.errors import DuplicateSource, NoArticles, UnknownSource
from feedhub.sources.inputs import NewPermission, NewSource, SourceChanges
from feedhub.sources.outcomes import after
from feedhub.sources.reading import Reading, read
from feedhub.sources.schedule import rescheduled
from feedhub.store import sources
from feedhub.store.database import Connection
from feedhub.store.records import Hints, Permission, Source

_T = TypeVar("_T")
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Page(Generic[_T]):
    sources: list[_T]
    number: int
    last: int  # the number of the last page
    skipped: int  # how many sources the earlier pages hold
    counts: dict[str, int]  # of each selection


def page(site: Site, number: int, size: int, selection: sources.Selection = "all") -> Page[Source]:
    """Return one page of the sources. A number past the end gives the last page, since the list may have shrunk."""
    with site.database.snapshot() as connection:
        counts = sources.counts(connection)
        last = max(ceil(counts[selection] / size), 1)
        number = min(max(number, 1), last)
        skipped = (number - 1) * size
        return Page(sources.selected(connection, selection, skipped, size), number, last, skipped, counts)


def all_sources(site: Site, selection: sources.Selection = "all") -> list[Source]:
    with site.database.reading() as connection:
        return sources.selected(connection, selection)


def get(site: Site, source_id: int) -> Source:
    with site.database.reading() as connection:
        return _existing(connection, source_id)


def unread(new: NewSource, now: datetime) -> Source:
    """Build a source that has not been read, and is due at once."""
    values: dict[str, Any] = new.model_dump() | {"colour": new.colour or identity.default_colour(new.url)}
    return Source(**values, host=host_of(new.url), next_check=now)


def add(site: Site, new: NewSource) -> Source:
    """Read a source and store it. A wrong address is refused, but a server in trouble is added and tried again."""
    with site.database.reading() as connection:
        _refuse_duplicate(connection, new.url)
    source = unread(new, datetime.now(UTC))
    result: Reading | FeedhubError
    try:
        result = read(site.client(), source, source.next_check)
    except (BadStatus, FetchTimeout, NoArticles) as error:
        if isinstance(error, BadStatus) and error.answered < 500 and error.answered != 429:
            raise
        result = error
    source = after(source, result, datetime.now(UTC))
    with site.database.writing() as connection:
        _refuse_duplicate(connection, source.url)
        [source] = sources.insert(connection, [source])
    _log.info("Source %d (%s): %s", source.id, source.label, source.error or "added")
    return source


def edit(site: Site, source_id: int, changes: SourceChanges) -> Source:
    given = changes.model_dump(exclude_unset=True)
    values = {name: value for name, value in given.items() if value is not None or name in ("name", "user_agent")}
    with site.database.writing() as connection:
        before = _existing(connection, source_id)
        source = replace(before, **values)
        if source.url != before.url:
            _refuse_duplicate(connection, source.url)
        source = _with_consequences(before, source, datetime.now(UTC))
        sources.update(connection, [source])
    return source


def _with_consequences(before: Source, source: Source, now: datetime) -> Source:
    """Return an edited source with its health and schedule reset as far as the edit requires."""
    if source.url != before.url:
        source = replace(source, host=host_of(source.url), hints=Hints(), succeeded_at=None, gone=False)
        source = replace(source, failures=0, error=None, failing_since=None)
        source = identity.after_edit(before, source)
    needs_title = before.name and not (source.name or source.title)
    if needs_title or any(getattr(source, name) != getattr(before, name) for name in ("url", "adapter", "user_agent")):
        # The card must be made again, which a 304 would prevent.
        return replace(source, validators=None, checked_at=None, next_check=now)
    return rescheduled(source)


def set_permission(site: Site, source_id: int, given: NewPermission | None) -> Source:
    """Record the permission for images, or withdraw it if `given` is None."""
    with site.database.writing() as connection:
        permission = Permission(**given.model_dump()) if given else None
        source = replace(_existing(connection, source_id), permission=permission)
        if permission and not source.succeeded_at:  # the card is from the old address, and the permission for the new
            source = replace(source, card=None)
        sources.update(connection, [source])
    return source


def reorder(site: Site, first: Sequence[int]) -> None:
    """Put these sources first. The others follow as they were."""
    with site.database.writing() as connection:
        order = sources.order(connection)
        if unknown := set(first) - set(order):
            raise _unknown(min(unknown))
        if order:
            sources.reorder(connection, list(dict.fromkeys([*first, *order])))


def move(site: Site, source_id: int, position: int) -> Source:
    """Put a source at `position`, which counts from 1."""
    with site.database.writing() as connection:
        source = _existing(connection, source_id)
        order = [one for one in sources.order(connection) if one != source_id]
        order.insert(min(max(position - 1, 0), len(order)), source_id)
        sources.reorder(connection, order)
    return source


def remove(site: Site, source_id: int) -> Source:
    with site.database.writing() as connection:
        source = _existing(connection, source_id)
        sources.delete(connection, source_id)
    return source


def _existing(connection: Connection, source_id: int) -> Source:
    if source := sources.by_id(connection, [source_id]).get(source_id):
        return source
    raise _unknown(source_id)


def _unknown(source_id: int) -> UnknownSource:
    return UnknownSource(f"There is no source {source_id}. It may have been removed.")


def _refuse_duplicate(connection: Connection, url: str) -> None:
    if other := sources.id_of(connection, url):
        raise DuplicateSource(f"This feed is already source {other}, {_existing(connection, other).label}.")
