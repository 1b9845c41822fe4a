"""What a success or a failure makes of a source."""

from dataclasses import replace
from datetime import datetime, timedelta

from feedhub.errors import FeedhubError
from feedhub.fetch.errors import BadStatus, HostPaused
from feedhub.fetch.urls import host_of
from feedhub.sources.identity import after_reading, usable_name
from feedhub.sources.reading import Reading
from feedhub.sources.schedule import rescheduled
from feedhub.store.records import Source
from feedhub.syntax.printing import one_line


def after(source: Source, result: Reading | FeedhubError, now: datetime) -> Source:
    """Return the source as a reading or a failure leaves it, with its next check."""
    if isinstance(result, HostPaused):
        return replace(source, next_check=max(source.next_check, now + timedelta(seconds=result.retry_after or 0)))
    if isinstance(result, Reading):
        return rescheduled(after_reading(source, _succeeded(source, result, now)))
    return rescheduled(_failed(source, result, now))


def _succeeded(source: Source, reading: Reading, now: datetime) -> Source:
    if digest := reading.digest:
        source = replace(
            source,
            card=digest.card,
            hints=digest.hints,
            reread_at=digest.reread_at,
            read_at=now,
            title=usable_name(digest.title, source.url),
            site_url=digest.site_url or source.site_url,
        )
    # A 304 that says nothing of freshness leaves it as it was.
    max_age = source.hints.max_age if reading.fresh_for is None else reading.fresh_for
    return replace(
        source,
        url=reading.url,
        host=host_of(reading.url),
        validators=reading.validators,
        hints=replace(source.hints, max_age=max_age, retry_after=0),
        checked_at=now,
        succeeded_at=now,
        read_at=source.read_at or now,
        failures=0,
        error=None,
        failing_since=None,
        gone=False,
    )


def _failed(source: Source, error: FeedhubError, now: datetime) -> Source:
    return replace(
        source,
        hints=replace(source.hints, retry_after=error.retry_after or 0),
        checked_at=now,
        failures=source.failures + 1,
        error=one_line(str(error)),
        failing_since=source.failing_since or now,
        gone=source.gone or (isinstance(error, BadStatus) and error.answered == 410),
    )
