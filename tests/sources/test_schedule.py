from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from feedhub.conversion import parse
from feedhub.sources import intervals
from feedhub.sources.inputs import NewSource
from feedhub.sources.manage import unread
from feedhub.sources.schedule import feed_hints, rescheduled
from feedhub.store.records import Hints
from feedhub.syntax.dates import DAYS
from tests.support.sources import rss

FRIDAY_NOON = datetime(2024, 7, 12, 12, tzinfo=UTC)


def hours_to_wait(**values):
    source = replace(unread(NewSource(url="example.com"), FRIDAY_NOON), checked_at=FRIDAY_NOON, **values)
    return (rescheduled(source).next_check - FRIDAY_NOON) / timedelta(hours=1)


@pytest.mark.parametrize(
    ("channel", "hours"),
    [
        ("", 24),
        ("<ttl>60</ttl>", 24),
        ("<ttl>2880</ttl>", 48),
        ("<ttl>999999</ttl>", 168),
        ("<sy:updatePeriod> Weekly </sy:updatePeriod><sy:updateFrequency>2</sy:updateFrequency>", 84),
        ("<sy:updatePeriod>yearly</sy:updatePeriod><sy:updateFrequency>0</sy:updateFrequency>", 168),
        ("<skipHours><hour>12</hour><hour>13</hour></skipHours>", 26),
        ("<skipDays><day>Saturday</day><day>Sunday</day></skipDays>", 60),
        (f"<skipDays>{''.join(f'<day>{day}</day>' for day in DAYS)}</skipDays>", 168),
    ],
)
def test_never_sooner_than_the_feed_allows(channel, hours):
    assert hours_to_wait(hints=feed_hints(parse(rss(channel=channel)))) == hours


def test_retries_double_up_to_the_interval_for_ever():
    assert [hours_to_wait(failures=count) for count in (1, 2, 3, 4, 5, 6, 10_000)] == [1, 2, 4, 8, 16, 24, 24]
    assert hours_to_wait(failures=1, interval_minutes=30) == 0.5


def test_retries_obey_the_publisher_too():
    assert hours_to_wait(failures=1, hints=Hints(period=3 * 3600)) == 3
    assert hours_to_wait(failures=1, hints=Hints(retry_after=1e9)) == 168


def test_the_owner_may_wait_longer_than_a_week():
    assert hours_to_wait(interval_minutes=30 * 1440, hints=Hints(max_age=1e9)) == 720


@pytest.mark.parametrize(("typed", "minutes"), [("90m", 90), (" 1.5 Hours", 90), ("daily", 1440), ("2 weeks", 20160)])
def test_intervals_as_people_type_them(typed, minutes):
    assert intervals.parse(typed) == intervals.parse(intervals.describe(minutes)) == minutes


@pytest.mark.parametrize("typed", ["6", "", "1 month", "-1h"])
def test_unclear_intervals_are_refused(typed):
    with pytest.raises(ValueError, match="unit"):
        intervals.parse(typed)
