"""What a success or a failure makes of a source."""

from dataclasses import replace
from datetime import datetime

from feedhub.errors import FeedhubError
from feedhub.fetch.errors import BadStatus
from feedhub.fetch.urls import host_of
from feedhub.site.inputs import one_line
from feedhub.sources.naming import usable_name
from feedhub.sources.reading import Reading
from feedhub.sources.schedule import rescheduled
from feedhub.store.records import Source


def after(source: Source, result: Reading | FeedhubError, now: datetime) -> Source:
    changed = _succeeded(source, result, now) if isinstance(result, Reading) else _failed(source, result, now)
    return rescheduled(replace(changed, checked_at=now))


def _succeeded(source: Source, reading: Reading, now: datetime) -> Source:
    if digest := reading.digest:
        source = replace(
            source,
            card=digest.card,
            hints=digest.hints,
            reread_at=digest.reread_at,
            name=source.name or usable_name(digest.title, source.url),
            site_url=digest.site_url or source.site_url,
        )
    # A 304 that leaves max-age out leaves it as it was.
    max_age = source.hints.max_age if reading.max_age is None else reading.max_age.total_seconds()
    return replace(
        source,
        url=reading.url,
        host=host_of(reading.url),
        validators=reading.validators,
        hints=replace(source.hints, max_age=max_age, retry_after=0),
        succeeded_at=now,
        failures=0,
        error=None,
        failing_since=None,
        gone=False,
    )


def _failed(source: Source, error: FeedhubError, now: datetime) -> Source:
    answered, retry_after = (error.answered, error.retry_after) if isinstance(error, BadStatus) else (None, None)
    return replace(
        source,
        hints=replace(source.hints, retry_after=retry_after.total_seconds() if retry_after else 0),
        failures=source.failures + 1,
        error=one_line(str(error)),
        failing_since=source.failing_since or now,
        gone=source.gone or answered == 410,
    )
