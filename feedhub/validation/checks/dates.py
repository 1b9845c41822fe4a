"""Dates: RFC 822, RFC 3339 and W3C-DTF. The fix for a bad one is the same moment, rightly spelt."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from feedhub.syntax.dates import DAYS, MONTHS, RFC822_ZONES, DateReader, format_rfc822, format_rfc3339, parse_standard
from feedhub.validation.run import Fault, Run
from feedhub.validation.wording import write

_FIRST_PLAUSIBLE_YEAR = 1990
_LONGEST = 200
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
# All that RFC 822 allows, once comments are gone: any case and spacing, two-digit years, military zones.
_ANY_RFC822 = (
    rf"(?ai)(?:({'|'.join(day[:3] for day in DAYS)}) ?, ?)?(\d\d?) ({'|'.join(MONTHS)}) (\d\d|\d{{4}}) "
    rf"(\d\d:\d\d(?::\d\d)?) ([+-]\d\d[0-5]\d|{'|'.join(RFC822_ZONES)}|[A-IK-Y])"
)
_ANY_ISO = r"(?a)(\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:[0-5]\d)?)?)?)?"


def rfc822(value: str, run: Run) -> Fault | None:
    if value[4:5] != "-" and (moment := parse_standard(value)):
        return _plausible(value, moment, run)
    match = re.fullmatch(_ANY_RFC822, _without_comments(value))
    if match is None or (moment := _rfc822_moment(match)) is None:
        return _misspelt("bad-rfc822-date", value, run, format_rfc822)
    right = format_rfc822(moment)
    if match[1] and match[1].title() != right[:3]:
        return Fault("wrong-weekday", right=value.replace(match[1], right[:3], 1))
    is_leap_second = parse_standard(value.replace(":60 ", ":59 ")) is not None
    is_military = len(match[6]) == 1 and match[6] not in "Zz"  # whose offset is in doubt
    obsolete = Fault("obsolete-date-form", fix=write(right), right=None if is_military else right)
    return _plausible(value, moment, run) or (None if is_leap_second else obsolete)


def rfc3339(value: str, run: Run) -> Fault | None:
    if value[4:5] == "-" and value[16:17] == ":" and (moment := parse_standard(value)):
        return _plausible(value, moment, run)
    match = re.fullmatch(_ANY_ISO, value)
    if match and match[5] and match[6] and (moment := _iso_moment(match)):
        return _plausible(value, moment, run)
    return _misspelt("bad-rfc3339-date", value, run, format_rfc3339)


def w3cdtf(value: str, run: Run) -> Fault | None:
    """Check a year, a month, a day, or a time with its zone."""
    match = re.fullmatch(_ANY_ISO, value)
    if match and (match[6] or not match[4]) and (moment := _iso_moment(match)):
        return _plausible(value, moment, run)
    return _misspelt("bad-w3cdtf-date", value, run, format_rfc3339)


def any_w3cdtf(value: str, run: Run) -> Fault | None:
    """Check a date that is not one of publication, and so may be at any time."""
    fault = w3cdtf(value, run)
    return fault if fault and fault.code == "bad-w3cdtf-date" else None


def iso8601(value: str, run: Run) -> Fault | None:
    """Check the time of an event, which may be local."""
    match = re.fullmatch(_ANY_ISO, value)
    return None if match and _iso_moment(match) else _misspelt("bad-w3cdtf-date", value, run, format_rfc3339)


def timestamp(value: str, run: Run) -> Fault | None:
    """Check Podcasting 2.0's ISO 8601, which is wider than W3C-DTF: its own examples have offsets with no colon."""
    try:
        datetime.fromisoformat(value)
    except ValueError:
        is_sound = False
    else:
        is_sound = " " not in value
    return None if is_sound else Fault("bad-value", "an ISO 8601 date and time")


def _plausible(value: str, moment: datetime, run: Run) -> Fault | None:
    if moment.year < _FIRST_PLAUSIBLE_YEAR:
        return Fault("implausible-date")
    if moment > run.tomorrow:
        return Fault("future-date")
    run.moments[value] = moment
    return None


def _misspelt(code: str, value: str, run: Run, spell: Callable[[datetime], str]) -> Fault:
    """Make the fault of a date in another spelling. A reading that needs a guess is advice, and no correction."""
    date = _Misspelt(value, run.date_reader, spell)
    return Fault(code, "", date.advice, "", date.right)


class _Misspelt(NamedTuple):
    value: str
    reader: DateReader
    spell: Callable[[datetime], str]

    def advice(self) -> str:
        moment, remark = self.reader.read(self.value)
        if moment is None:
            return ""
        return write(self.spell(moment)) + (" That takes the time for UTC." if remark == "date-without-zone" else "")

    def right(self) -> str | None:
        moment, remark = self.reader.read(self.value)
        # A format that needs a time writes a whole day as its start in UTC.
        is_certain = remark in ("", "date-repaired") or _DAY.fullmatch(self.value)
        return self.spell(moment) if moment and is_certain else None


def _without_comments(value: str) -> str:
    if len(value) > _LONGEST:
        return ""
    removed = "(" in value
    while removed:
        value, count = re.subn(r"\((?:[^()\\]|\\.)*+\)", " ", value)
        removed = count > 0
    return " ".join(value.split())


def _rfc822_moment(match: re.Match[str]) -> datetime | None:
    _, day, month, year, time, zone = match.groups()
    if len(year) == 2:
        year = ("20" if year < "50" else "19") + year
    # RFC 2822 reads the military zones as UTC, since RFC 822 got their signs backwards.
    offset = zone if zone[0] in "+-" else RFC822_ZONES.get(zone.upper(), "Z")
    return _moment(f"{year}-{MONTHS.index(month.title()) + 1:02}-{day:0>2}", time[:5], time[5:], offset)


def _iso_moment(match: re.Match[str]) -> datetime | None:
    year, month, day, time, seconds, zone = match.groups()
    return _moment(f"{year}-{month or '01'}-{day or '01'}", time or "00:00", seconds or "", zone or "Z")


def _moment(day: str, time: str, seconds: str, zone: str) -> datetime | None:
    try:
        # Python has no leap seconds.
        return None if time >= "24" else datetime.fromisoformat(f"{day}T{time}{seconds.replace(':60', ':59')}{zone}")
    except ValueError:
        return None
