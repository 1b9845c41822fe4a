"""Dates in any other spelling than the standards'.

dateparser takes milliseconds a call, and a feed may have thousands of dates. So the clock and the zone are split off
here, and dateparser is asked only about the words of the day, once for each month and year that the document names.
"""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

from feedhub.syntax.date_spellings import respell, tidy
from feedhub.syntax.dates import MONTHS, RFC822_ZONES, is_real

_MAX_LENGTH = 100
_MAX_MISSES = 12
_MAX_QUESTIONS = 600
_ZONES = RFC822_ZONES | {
    "UTC": "+0000",
    "WET": "+0000",
    "WEST": "+0100",
    "CET": "+0100",
    "MEZ": "+0100",
    "CEST": "+0200",
    "MESZ": "+0200",
    "EET": "+0200",
    "EEST": "+0300",
    "MSK": "+0300",
    "JST": "+0900",
    "KST": "+0900",
    # Bangladesh shares the name, but does not use it in feeds.
    "BST": "+0100",
}
_AMBIGUOUS_ZONES = {"IST", "AST", "GST", "SST", "ECT", "AMT"}
# Their offset depends on the day.
_REGIONS = {"ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver", "PT": "America/Los_Angeles"}
_CLOCK = re.compile(
    r"(?:T|\b(?:at|um|à|alle|a las) |(?<![\d:+-])|(?<= -))(?P<hour>\d\d?):(?P<minute>\d\d?)"
    r"(?::(?P<second>\d\d?)(?:[.,](?P<fraction>\d+))?)? ?(?:(?P<half>[ap])\.?m\b\.?|Uhr\b)? ?"
    r"(?P<zone>[A-Z]++(?:/[A-Z_]++)++|[A-Z]{1,5}\b)? ?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>[0-5]\d)?(?!\d))?"
    r"(?: ?\([^()]*\)| [A-Z]{3,4}$)?",
    re.I,
)
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/. 年년] ?(\d\d?) ?[-/. 月월] ?(\d\d?)[日일]?(?: ?\(.\))?|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_LEADING_WEEKDAY = re.compile(r"^(?:[^\W\d]+\.?,|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?) ?", re.I)
_DAY_NUMBER = re.compile(r"(?<!\d)(\d\d?)(?:st|nd|rd|th)?(?!\d)")
_ENGLISH = re.compile(r"15[ -]([a-z]{3,9})\.?,?[ -](\d{4}|\d\d)|([a-z]{3,9})\.? 15,? (\d{4})", re.I)
_FULL_MONTHS = "january february march april may june july august september october november december"
_ENGLISH_MONTHS = {
    name.lower(): number for names in (MONTHS, _FULL_MONTHS.split()) for number, name in enumerate(names, 1)
}


class _Ambiguous(Exception):
    pass


class OddDates:
    def __init__(self) -> None:
        self._answers: dict[str, datetime | None] = {}
        self._misses = 0

    def read(self, text: str) -> tuple[datetime | None, str]:
        text = tidy(text)
        try:
            moment = None if len(text) > _MAX_LENGTH else self._moment(text) or self._moment(respell(text))
        except _Ambiguous:
            return None, "date-ambiguous"
        except (ValueError, OverflowError):
            moment = None
        if moment is None or not is_real(moment):
            return None, "date-unreadable"
        return (moment, "date-repaired") if moment.tzinfo else (moment.replace(tzinfo=UTC), "date-without-zone")

    def _moment(self, text: str) -> datetime | None:
        if re.fullmatch(r"1\d{9}(?:\d{3}|\.\d++)?", text):
            return datetime.fromtimestamp(int(text[:10]), UTC)
        if re.fullmatch(r"\d{8}T\d{4,6}(?:Z|[+-]\d{4})?", text):
            return datetime.fromisoformat(text)
        clock = _CLOCK.search(text)
        rest = f"{text[: clock.start()]} {text[clock.end() :]}" if clock else text
        day = self._day(_LEADING_WEEKDAY.sub("", " ".join(rest.split()).strip(" ,-|@")))
        if day is None or clock is None:
            return datetime.combine(day, time()) if day else None
        hour = int(clock["hour"])
        if clock["half"] and hour <= 12:
            hour = hour % 12 + (12 if clock["half"] in "pP" else 0)
        microsecond = int((clock["fraction"] or "").ljust(6, "0")[:6])
        # A leap second is the one before it, and 24:00 is the next day's start.
        time_of_day = time(hour % 24, int(clock["minute"]), min(int(clock["second"] or 0), 59), microsecond)
        if hour > 24 or int(clock["second"] or 0) > 60:
            return None
        local = datetime.combine(day + timedelta(hour // 24), time_of_day)
        return local.replace(tzinfo=self._zone(clock, local))

    def _zone(self, clock: re.Match[str], local: datetime) -> timezone | None:
        if clock["sign"]:
            offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
            return timezone(-offset if clock["sign"] == "-" else offset)
        name = (clock["zone"] or "").upper()
        if not name:
            return None
        if name in _ZONES:
            sample: datetime | None = datetime.fromisoformat(f"2000-01-15T12:00{_ZONES[name]}")
        elif name in _REGIONS or "/" in name:
            sample = _in_region(local, _REGIONS.get(name, clock["zone"]))
        else:
            sample = None if name in _AMBIGUOUS_ZONES else self._ask(f"15 January 2000 12:00 {name}")
        known = sample and sample.utcoffset()
        if not isinstance(known, timedelta) or known.seconds % 60:
            raise _Ambiguous
        return timezone(known)

    def _day(self, text: str) -> date | None:
        if match := _YEAR_FIRST.fullmatch(text):
            return date(*(int(part) for part in match.groups() if part))
        if match := _YEAR_LAST.fullmatch(text):
            return _numeric_day(int(match[1]), match[2], int(match[3]), _full_year(match[4]))
        number = _DAY_NUMBER.search(text)
        if number is None or not _names_its_month(text):
            return None
        mid_month = f"{text[: number.start()]}15{text[number.end() :]}"
        english = _ENGLISH.fullmatch(mid_month)
        if english and (month := _ENGLISH_MONTHS.get((english[1] or english[3]).lower())):
            return date(_full_year(english[2] or english[4]), month, int(number[1]))
        answer = self._ask(mid_month)
        return answer.date().replace(day=int(number[1])) if answer and answer.day == 15 else None

    def _ask(self, text: str) -> datetime | None:
        if text not in self._answers:
            if self._misses >= _MAX_MISSES or len(self._answers) >= _MAX_QUESTIONS:
                return None
            import dateparser

            self._answers[text] = dateparser.parse(
                text, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"], "DATE_ORDER": "DMY"}
            )
            self._misses += self._answers[text] is None
        return self._answers[text]


def _in_region(local: datetime, region: str) -> datetime | None:
    try:
        return local.replace(tzinfo=ZoneInfo(region))
    except (LookupError, OSError):
        return None


def _names_its_month(text: str) -> bool:
    """dateparser reads any further number as something, or passes over it, and never says so."""
    numbers = len(re.findall(r"\d++", text))
    return bool(re.search(r"[^\W\d]", text)) and numbers == (3 if re.search(r"\d[月월]|tháng ?\d", text) else 2)


def _numeric_day(first: int, separator: str, second: int, year: int) -> date:
    if separator == "." or first > 12 or first == second:
        return date(year, second, first)
    if second > 12:
        return date(year, first, second)
    raise _Ambiguous


def _full_year(digits: str) -> int:
    """Two digits are read as RFC 2822 says."""
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < 50 else 1900)
