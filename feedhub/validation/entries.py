"""Rules about a feed's entries taken together, whatever the format."""

from datetime import datetime
from itertools import pairwise

from feedhub.validation.run import Entry, Run, Where


def remember(run: Run, where: Where, published: str, updated: str = "") -> None:
    """Record an entry's dates for `check_order`, once they have been checked."""
    run.entries.append(Entry(where, run.moments.get(published), run.moments.get(updated)))


def report_authorless(run: Run) -> None:
    """Report the entries that have no author, in a feed that has none for them to inherit."""
    for entry in run.authorless:
        run.report("missing-author", entry)


def check_order(run: Run) -> None:
    """Report entries that are newest first by neither of their two dates."""
    by_published = _first_rise([(entry.published or entry.updated, entry.where) for entry in run.entries])
    by_updated = _first_rise([(entry.updated or entry.published, entry.where) for entry in run.entries])
    if by_published and by_updated:
        moment, where = by_published
        run.report("not-newest-first", where, moment.isoformat())


def _first_rise(entries: list[tuple[datetime | None, Where]]) -> tuple[datetime, Where] | None:
    dated = [(moment, where) for moment, where in entries if moment]
    return next((later for earlier, later in pairwise(dated) if later[0] > earlier[0]), None)
