"""Reading dates as feeds spell them, and writing them as the specs do."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from feedhub.syntax.calendars import FOREIGN_YEARS
from feedhub.syntax.time_zones import RFC822_ZONES as RFC822_ZONES

if TYPE_CHECKING:
    from feedhub.syntax.odd_dates import OddDates

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

_MONTH_NUMBERS = {name: f"{number:02}" for number, name in enumerate(MONTHS, 1)}
_WEEKDAYS = tuple(day[:3] for day in DAYS)
_RFC822 = re.compile(
    rf"(?:({'|'.join(_WEEKDAYS)}), ?)?(\d\d?) ({'|'.join(MONTHS)}) (\d{{4}}) (\d\d:\d\d(?::\d\d)?) "
    rf"([+-]\d\d[0-5]\d|{'|'.join(RFC822_ZONES)})",
    re.ASCII,
)
_RFC3339 = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:[0-5]\d)", re.ASCII)


def parse_standard(text: str) -> datetime | None:
    """Read a date in the usual spelling of RFC 822 (with the right weekday) or RFC 3339."""
    try:
        if match := _RFC822.fullmatch(text):
            weekday, day, month, year, time, zone = match.groups()
            moment = datetime.fromisoformat(
                f"{year}-{_MONTH_NUMBERS[month]}-{day.zfill(2)}T{time}{RFC822_ZONES.get(zone, zone)}"
            )
            if weekday and weekday != _WEEKDAYS[moment.weekday()]:
                return None
        elif _RFC3339.fullmatch(text):
            moment = datetime.fromisoformat(text)
        else:
            return None
    except ValueError:
        return None
    return moment if is_real(moment) else None


def is_real(moment: datetime) -> bool:
    """Whether the year is a real one. 0001 and 9999 are placeholders for no date, and overflow in arithmetic."""
    return 1000 <= moment.year < 9999


class DateReader:
    """Reads one document's dates.

    Where a date is unclear by itself, it asks once for the texts of all the document's dates, or for its language.
    """

    def __init__(
        self, siblings: Callable[[], Iterable[str]] | None = None, language: Callable[[], str | None] | None = None
    ) -> None:
        self._siblings, self._language = siblings, language
        self._odd: OddDates | None = None

    def read(self, text: str) -> tuple[datetime | None, str]:
        """Return the moment, and the code of the note that it needs, if any."""
        moment = parse_standard(text)
        if moment and moment.year not in FOREIGN_YEARS:
            return moment, ""
        if self._odd is None:
            from feedhub.syntax.odd_dates import OddDates  # most feeds never need it

            self._odd = OddDates(self._siblings, self._language)
        moment, remark = self._odd.read(text)
        return (None, "date-unreadable") if moment and not is_real(moment) else (moment, remark)


def format_rfc822(moment: datetime) -> str:
    """Write an RFC 822 date, in English whatever the locale, with the date's own offset."""
    iso = moment.isoformat("T", "seconds")
    weekday, month = _WEEKDAYS[moment.weekday()], MONTHS[moment.month - 1]
    return f"{weekday}, {iso[8:10]} {month} {iso[:4]} {iso[11:19]} {iso[19:22]}{iso[23:25]}"


def format_rfc3339(moment: datetime) -> str:
    """Write an RFC 3339 date, which is also a W3C-DTF one."""
    return moment.isoformat()


EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
