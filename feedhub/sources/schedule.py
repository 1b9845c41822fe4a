"""When to fetch a source next."""

from dataclasses import replace
from datetime import UTC, timedelta

from feedhub.model import Feed
from feedhub.store.records import Hints, Source
from feedhub.syntax.dates import DAYS

_HOUR, _DAY = 3600, 86400
_LONGEST_HINT = 7 * _DAY
_PERIODS = {"hourly": _HOUR, "daily": _DAY, "weekly": 7 * _DAY, "monthly": 30 * _DAY, "yearly": 365 * _DAY}


def feed_hints(feed: Feed) -> Hints:
    """Return what a feed says about when to fetch it again."""
    period = _PERIODS.get(feed.sy.update_period or "", 0) / (feed.sy.update_frequency or 1)
    return Hints(
        period=max(period, (feed.ttl or 0) * 60),
        skip_hours=tuple(sorted(set(feed.skip_hours))),
        skip_days=tuple(day for day in DAYS if day in feed.skip_days),
    )


def usual_interval(source: Source) -> timedelta:
    """Return the owner's interval, or the publisher's where that is longer."""
    asked = min(max(source.hints.period, source.hints.max_age), _LONGEST_HINT)
    return timedelta(seconds=max(source.interval_minutes * 60, asked))


def rescheduled(source: Source) -> Source:
    """Return the source with the next check that follows from its last one."""
    if source.checked_at is None:
        return source
    hints, wait = source.hints, usual_interval(source).total_seconds()
    if source.failures:
        wait = min(wait, _HOUR * 2 ** min(source.failures - 1, 20))
    wait = max(wait, min(max(hints.period, hints.max_age, hints.retry_after), _LONGEST_HINT))
    moment = source.checked_at.astimezone(UTC) + timedelta(seconds=wait)
    last = max(moment, source.checked_at + timedelta(seconds=_LONGEST_HINT))
    while moment < last and (moment.hour in hints.skip_hours or DAYS[moment.weekday()] in hints.skip_days):
        moment = moment.replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
    return replace(source, next_check=min(moment, last))
