"""Reading the day of an odd date, in digits or with its month's name in any language."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cached_property

from feedhub.syntax import calendars, date_words

_YEAR_FIRST = re.compile(r"(\D*+)(?:(\d{4}) ?[-/. 年년] ?(\d\d?) ?[-/. 月월] ?(\d\d?)|(\d{4})(\d\d)(\d\d))(\D*+)")
_YEAR_LAST = re.compile(r"(\D*+)(\d\d?) ?([-/.]) ?(\d\d?) ?\3 ?(\d{4}|\d\d)(\D*+)")
_YEAR_FIRST_LANGUAGES = ("hu", "ja", "ko", "lt", "mn", "zh")
_NUMBER = re.compile(r"\d++")


class Ambiguous(Exception):
    """A date has several readings, and nothing says which is meant."""


class DayReader:
    """Reads the days of one document. Its other days and its language settle what one day leaves open."""

    def __init__(self, siblings: Callable[[], list[str]], language: Callable[[], str | None] | None) -> None:
        self._find_siblings, self._find_language = siblings, language
        self._months: dict[str, list[date_words.Month]] = {}  # by a day's words

    def read(self, text: str, script: str | None) -> tuple[date, str]:
        """Return the day, and the code of a note if it needs its own. Raises `ValueError` or `Ambiguous`.

        `script` is the language that the date's own digits or letters show.
        """
        if (found := _YEAR_FIRST.fullmatch(text)) and _is_filler(found[1] + found[8]):
            year, month, day = (int(part) for part in found.groups()[1:7] if part)
            return self._in_its_calendar(year, month, day, script)
        if (found := _YEAR_LAST.fullmatch(text)) and _is_filler(found[1] + found[6]):
            month, day, remark = self._month_and_day(found)
            converted = self._in_its_calendar(_full_year(found[5]), month, day, script)
            return converted[0], converted[1] or remark
        first, second = _NUMBER.findall(text)
        digits_of_day, digits_of_year = (second, first) if len(first) == 4 else (first, second)
        year, day = _full_year(digits_of_year), int(digits_of_day)
        if len(digits_of_day) > 2 or (script == "th" and len(digits_of_year) == 2):
            raise ValueError(text)
        # A Gregorian month with a Persian year is a program's mistake, which may mean either calendar.
        if year in calendars.FOREIGN_YEARS and year < 2000:
            raise ValueError(text)
        return self._in_its_calendar(year, self._named_month(text, year, day), day, script)

    def _in_its_calendar(self, year: int, month: int, day: int, script: str | None) -> tuple[date, str]:
        if not calendars.is_foreign(year, script):
            return date(year, month, day), ""
        if converted := calendars.to_gregorian(year, month, day, script or self._language):
            return converted, "date-converted"
        raise ValueError(year)

    def _month_and_day(self, found: re.Match[str]) -> tuple[int, int, str]:
        """Tell day from month in a date such as 03/04/2024."""
        first, separator, second = int(found[2]), found[3], int(found[4])
        if len(found[5]) == 2 and (separator == "-" or self._language in _YEAR_FIRST_LANGUAGES):  # or the year is first
            raise Ambiguous
        if first == second or max(first, second) > 12:
            return min(first, second), max(first, second), ""
        orders = self._sibling_orders.get(separator, set())
        if separator == "." and "month first" not in orders:
            return second, first, ""
        readings = {"month first": (first, second), "day first": (second, first)}
        if len(orders) != 1:
            weekdays, year = date_words.weekdays_named(found[1] + found[6], self._language), _full_year(found[5])
            orders = {order for order, reading in readings.items() if date(year, *reading).weekday() in weekdays}
        if len(orders) != 1:
            raise Ambiguous
        return *readings[min(orders)], "date-order-inferred"

    def _named_month(self, text: str, year: int, day: int) -> int:
        months = self._months_in(text)
        if not months:
            raise ValueError(text)
        if months[0].language == "en":
            return months[0].number
        if len({month.number for month in months}) > 1:  # as listopad is in Polish and Croatian
            months = [month for month in months if month.language == self._language] or months
        months = [month for month in months if month.rank == months[0].rank]
        if len({month.number for month in months}) > 1:
            months = [month for month in months if _fits_weekday(text, year, month, day)] or months
            most = max(self._sibling_languages[month.language] for month in months)
            months = [month for month in months if self._sibling_languages[month.language] == most]
            if len({month.number for month in months}) > 1:
                raise Ambiguous
        return months[0].number

    def _months_in(self, text: str) -> list[date_words.Month]:
        words = _NUMBER.sub(" ", text)
        if words not in self._months:
            self._months[words] = sorted(date_words.months_named(words), key=lambda month: month.rank)
        return self._months[words]

    @cached_property
    def _language(self) -> str | None:
        tag = self._find_language() if self._find_language else None
        return re.split("[-_]", tag.strip().lower())[0] if tag else None

    @cached_property
    def _siblings(self) -> list[str]:
        return self._find_siblings()

    @cached_property
    def _sibling_orders(self) -> dict[str, set[str]]:
        """The orders that the document's unambiguous dates show, for each separator."""
        orders: dict[str, set[str]] = {}
        for found in filter(None, map(_YEAR_LAST.fullmatch, self._siblings)):
            first, second = int(found[2]), int(found[4])
            if 0 < min(first, second) <= 12 < max(first, second) <= 31:
                orders.setdefault(found[3], set()).add("day first" if first > 12 else "month first")
        return orders

    @cached_property
    def _sibling_languages(self) -> Counter[str]:
        return Counter(code for text in self._siblings for code in {month.language for month in self._months_in(text)})


def _is_filler(words: str) -> bool:
    return not words.strip(" ,-") or date_words.says_nothing(words)


def _fits_weekday(text: str, year: int, month: date_words.Month, day: int) -> bool:
    with suppress(ValueError):
        return date(year, month.number, day).weekday() in date_words.weekdays_named(text, month.language)
    return False


def _full_year(digits: str) -> int:
    """Read a year of four digits, or one of two as RFC 2822 says."""
    if len(digits) not in (2, 4):
        raise ValueError(digits)
    return int(digits) + (0 if len(digits) == 4 else 2000 if int(digits) < 50 else 1900)
