"""Reading dates in any other spelling than the standards': the clock and the zone here, the day in `odd_days`."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, time, timedelta, timezone
from itertools import islice

from feedhub.syntax import calendars
from feedhub.syntax.date_spellings import respell, tidy
from feedhub.syntax.odd_days import Ambiguous, DayReader
from feedhub.syntax.time_zones import OFFSETS, REGIONS, offset_of

_MAX_LENGTH = 100
_MAX_LENGTH_WITH_MARKUP = 1000
_MAX_SIBLINGS = 2000
_ZONE = (
    rf"[A-Z]++(?:/[A-Z_-]*[A-Z])++|(?:{'|'.join(OFFSETS | REGIONS)})(?![^\W\d])"
    r"|(?!JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)(?-i:[A-Z]{1,5})\b"
)
_CLOCK = re.compile(
    r"(?:(?<=\d)T|(?<![\d:+-])|(?<= -))(?P<hour>\d\d?):(?P<minute>\d\d?)"
    r"(?::(?P<second>\d\d?)(?:[.,](?P<fraction>\d+))?)?(?![\d:]) ?"
    r"(?:(?P<half>[ap])\.? ?m\b\.?|(?:Uhr|uur|ч|hrs?|hs|(?-i:h))\b\.?)? ?"
    rf"(?:\(?(?P<zone>{_ZONE}))? ?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>[0-5]\d)?(?![\d:]))?"
    r"(?(sign)(?: ?\([^()]*\)| [A-Z]{2,5}$)?|(?(zone)(?: ?\([^()]*\))?))",
    re.I,
)
_TIMESTAMP = re.compile(r"@?(1\d{9})(?:\d{3}|\d{6}|\d{9}|\.\d++)?|\\?/Date\((1\d{9})\d{3}(?:[+-]\d{4})?\)\\?/")
_COMPACT_ISO = re.compile(r"\d{8}T\d{4,6}(?:Z|[+-]\d{4})?|\d{4}-W\d\d-\d(?:T.++)?")
_DAY_WITH_ZONE = re.compile(r"(\d{4}-\d\d-\d\d)(Z|[+-]\d\d:\d\d)")  # XML Schema's date


class OddDates:
    """Reads one document's odd dates."""

    def __init__(self, siblings: Callable[[], Iterable[str]] | None, language: Callable[[], str | None] | None) -> None:
        def sibling_days() -> list[str]:
            texts = islice(dict.fromkeys(siblings() if siblings else ()), _MAX_SIBLINGS)
            return [_split(tidy(text))[0] for text in texts if len(text) <= _MAX_LENGTH]

        self._days = DayReader(sibling_days, language)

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
        return moment.replace(tzinfo=UTC), remark or "date-without-zone"

    def _attempt(self, text: str, script: str | None) -> tuple[datetime | None, str]:
        try:
            return self._moment(text, script)
        except Ambiguous:
            return None, "date-ambiguous"
        except (ValueError, OverflowError):
            return None, "date-unreadable"

    def _moment(self, text: str, script: str | None) -> tuple[datetime, str]:
        if stamp := _TIMESTAMP.fullmatch(text):
            return datetime.fromtimestamp(int(stamp[1] or stamp[2]), UTC), ""
        if _COMPACT_ISO.fullmatch(text) and int(text[:4]) not in calendars.FOREIGN_YEARS:
            return datetime.fromisoformat(text), ""
        if day_only := _DAY_WITH_ZONE.fullmatch(text):
            text = f"{day_only[1]}T00:00{day_only[2]}"
        rest, clock = _split(text)
        day, remark = self._days.read(rest, script)
        if clock is None:
            return datetime.combine(day, time()), remark
        hour, second = int(clock["hour"]), int(clock["second"] or 0)
        if clock["half"] and hour <= 12:
            hour = hour % 12 + (12 if clock["half"] in "pP" else 0)
        if hour > 24 or second > 60:
            raise ValueError(text)
        # A leap second is the one before it, and 24:00 is the next day's start.
        microsecond = int((clock["fraction"] or "").ljust(6, "0")[:6])
        local = datetime.combine(day, time(hour % 24, int(clock["minute"]), min(second, 59), microsecond))
        local += timedelta(hour // 24)
        return local.replace(tzinfo=_zone(clock, local)), remark


def _split(text: str) -> tuple[str, re.Match[str] | None]:
    """Split a date into what names the day, and its clock with the zone."""
    clock = _CLOCK.search(text)
    return f"{text[: clock.start()]} {text[clock.end() :]}" if clock else text, clock


def _zone(clock: re.Match[str], local: datetime) -> timezone | None:
    if clock["sign"]:
        offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
        return timezone(-offset if clock["sign"] == "-" else offset)
    if not clock["zone"]:
        return None
    if (named := offset_of(clock["zone"], local)) is None:
        raise Ambiguous
    return timezone(named)
