"""Reading dates in any other spelling than the standards': the clock and the zone here, the day in `odd_days`."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone
from functools import cache, lru_cache
from itertools import islice

from feedhub.syntax import calendars
from feedhub.syntax.date_spellings import respell, tidy
from feedhub.syntax.odd_days import Ambiguous, DayReader
from feedhub.syntax.time_zones import ZONES, zone_of_region

_MAX_LENGTH = 100
_MAX_LENGTH_WITH_MARKUP = 1000
_MAX_SIBLINGS = 2000
_ZONE = (
    r"(?=[A-Z])(?:[A-Z]++(?:/[A-Z_-]*[A-Z])++|(?:gmt|utc?|z|[ecmp][sd]t|ces?t|sel?č|chst)(?![^\W\d])"
    r"|(?!JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)(?-i:[A-Z]{1,5})\b)"
)
_CLOCK = re.compile(
    r"(?P<hour>\d\d?):(?P<minute>\d\d?)"
    r"(?::(?P<second>\d\d?)(?:[.,](?P<fraction>\d+))?)?(?![\d:]) ?"
    r"(?:(?P<half>[ap])\.? ?m\b\.?|(?:Uhr|uur|ч|hrs?|hs|(?-i:h))\b\.?)? ?"
    rf"(?:\(?(?P<zone>{_ZONE}))? ?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>[0-5]\d)?(?![\d:]))?"
    r"(?(sign)(?: ?\([^()]*\)| [A-Z]{2,5}$)?|(?(zone)(?: ?\([^()]*\))?))",
    re.I,
)
_NOT_BEFORE_A_CLOCK = re.compile(r"(?<=[\d+-])(?<! -)")  # these make it a longer number or an offset
_WITHOUT_A_CLOCK = re.compile(
    r"@?(?P<stamp>1\d{9})(?:\d{3}|\d{6}|\d{9}|\.\d++)?"
    r"|\\?/Date\((?P<net_stamp>1\d{9})\d{3}(?:[+-]\d{4})?\)\\?/"
    r"|(?P<iso>\d{8}T\d{4,6}(?:Z|[+-]\d{4})?|\d{4}-W\d\d-\d(?:T.++)?)"
    r"|\d{4}-\d\d-\d\d(?:Z|[+-]\d\d:\d\d)"  # a day with its zone, as in XML Schema
)


class OddDates:
    """Reads one document's odd dates."""

    def __init__(self, siblings: Callable[[], Iterable[str]] | None, language: Callable[[], str | None] | None) -> None:
        def sibling_days() -> list[str]:
            texts = islice(dict.fromkeys(siblings() if siblings else ()), _MAX_SIBLINGS)
            return [_split(tidy(text))[0] for text in texts if len(text) <= _MAX_LENGTH]

        self._read_day = cache(DayReader(sibling_days, language).read)  # a feed has many entries for each day

    def read(self, original: str) -> tuple[datetime | None, str]:
        """Return the moment, and the code of its note."""
        text = tidy(original) if len(original) <= _MAX_LENGTH_WITH_MARKUP else ""
        if not 0 < len(text) <= _MAX_LENGTH:
            return None, "date-unreadable"
        script, gregorian = None, text
        if not original.isascii():
            script, gregorian = calendars.language_of_script(original), calendars.without_era(text)
        moment, remark = self._attempt(gregorian, script)
        if moment is None and (respelt := respell(gregorian)) != gregorian:
            moment, remark = self._attempt(respelt, script)
        if moment is None:
            return None, remark
        remark = "date-converted" if gregorian != text else remark
        if moment.tzinfo:
            return moment, remark or "date-repaired"
        return datetime.combine(moment, moment.time(), UTC), remark or "date-without-zone"

    def _attempt(self, text: str, script: str | None) -> tuple[datetime | None, str]:
        try:
            return self._moment(text, script)
        except Ambiguous:
            return None, "date-ambiguous"
        except (ValueError, OverflowError):
            return None, "date-unreadable"

    def _moment(self, text: str, script: str | None) -> tuple[datetime, str]:
        if " " not in text and (special := _WITHOUT_A_CLOCK.fullmatch(text)):
            if stamp := special["stamp"] or special["net_stamp"]:
                return datetime.fromtimestamp(int(stamp), UTC), ""
            if special["iso"] and int(text[:4]) not in calendars.FOREIGN_YEARS:
                return datetime.fromisoformat(text), ""
            text = f"{text[:10]}T00:00{text[10:]}"
        rest, clock = _split(text)
        day, remark = self._read_day(rest, script)
        return _at_clock(day, clock) if clock else datetime.combine(day, time()), remark


def _split(text: str) -> tuple[str, re.Match[str] | None]:
    """Split a date into what names the day, and its clock with the zone."""
    colon = text.find(":")
    start = colon - (2 if text[colon - 2 : colon - 1].isdigit() else 1)
    clock = _CLOCK.match(text, start) if colon > 0 else None
    if clock is None or _NOT_BEFORE_A_CLOCK.match(text, start):
        return text, None
    day = text[:start]
    return f"{day[:-1] if day[-1:] in 'Tt' and day[-2:-1].isdigit() else day} {text[clock.end() :]}", clock


def _at_clock(day: date, clock: re.Match[str]) -> datetime:
    """Return the moment on `day` that a clock shows, with its zone if it has one."""
    hours, minutes, seconds, fraction, half, zone, sign, zone_hours, zone_minutes = clock.groups()
    hour, second = int(hours), int(seconds or 0)
    if half and hour <= 12:
        hour = hour % 12 + (12 if half in "pP" else 0)
    microsecond = int(fraction.ljust(6, "0")[:6]) if fraction else 0
    if hour == 24:
        day, hour = day + timedelta(1), 0
    # A leap second is read as the one before it.
    local = day.year, day.month, day.day, hour, int(minutes), second - (second == 60), microsecond
    if sign == "-" and not (seconds or zone) and int(zone_hours) >= max(hour, 9) and "-" in clock[0].split()[0]:
        raise Ambiguous  # 10:00-11:00 is far more often a span of time than an offset
    if sign:
        if zone and zone.lower().startswith("etc/"):  # whose signs are POSIX's, the other way round
            sign = "-" if sign == "+" else "+"
        return datetime(*local, tzinfo=_fixed_zone(sign, zone_hours, zone_minutes))
    if not zone:
        return datetime(*local)  # noqa: DTZ001 (the caller notes the missing zone)
    named = ZONES.get(zone.upper()) or zone_of_region(zone, datetime(*local))  # noqa: DTZ001
    if named is None:
        raise Ambiguous
    return datetime(*local, tzinfo=named)


@lru_cache(64)
def _fixed_zone(sign: str, hours: str, minutes: str | None) -> timezone:
    offset = timedelta(hours=int(hours), minutes=int(minutes or 0))
    return timezone(-offset if sign == "-" else offset)
