"""Recognising dates in other calendars than the Gregorian, and converting those that arithmetic settles."""

import re
from datetime import date, timedelta

_PERSIAN_YEARS, _BUDDHIST_YEARS = range(1380, 1420), range(2540, 2590)
# What the decades around today are called in the Persian, Islamic, Buddhist and Hebrew calendars.
# No feed means these years in the Gregorian one.
FOREIGN_YEARS = frozenset((*_PERSIAN_YEARS, *range(1420, 1462), *_BUDDHIST_YEARS, *range(5760, 5800)))

_PERSIAN_MONTHS = re.findall(r"\S+", "فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند")
_PERSIAN_DATE = rf"(\d\d?) ({'|'.join(_PERSIAN_MONTHS)})(?: ماه)?[،,]? (\d{{4}})"
_YEAR_ZERO_OF_ERA = {"令和": 2018, "平成": 1988, "昭和": 1925, "民國": 1911, "民国": 1911}
_ERA_YEAR = rf"(?:中華)?({'|'.join(_YEAR_ZERO_OF_ERA)}) ?(\d{{1,3}}|元) ?年"


def with_numeric_persian_month(text: str) -> str:
    """Rewrite a date with a Persian month's name as year/month/day, still in that calendar."""
    found = re.search(_PERSIAN_DATE, text.replace("ي", "ی"))  # Arabic keyboards have another letter for it
    if found is None:
        return text
    return f"{text[: found.start()]}{found[3]}/{_PERSIAN_MONTHS.index(found[2]) + 1}/{found[1]}{text[found.end() :]}"


def without_era(text: str) -> str:
    """Rewrite the year of a Japanese or Taiwanese era, such as 令和6年, as the Gregorian one."""
    return re.sub(_ERA_YEAR, lambda era: f"{_YEAR_ZERO_OF_ERA[era[1]] + int(era[2].replace('元', '1'))}年", text)


def language_of_script(text: str) -> str | None:
    """Return `fa`, `th` or `ne` if a date is in the script of a language that has its own calendar."""
    if re.search(f"[۰-۹]|شنبه|{'|'.join(_PERSIAN_MONTHS)}", text.replace("ي", "ی")):
        return "fa"
    return "th" if re.search("[\u0e00-\u0e7f]", text) else "ne" if re.search("[\u0900-\u097f]", text) else None


def is_foreign(year: int, script: str | None) -> bool:
    """Whether a year is another calendar's. Nepal's is only 57 years ahead, so that takes its script to tell."""
    return year in FOREIGN_YEARS or (script == "ne" and year >= 2060)


def to_gregorian(year: int, month: int, day: int, language: str | None) -> date | None:
    """Convert a day in the calendar of `language`. None for any other: an Islamic month depends on the country."""
    if language == "th" and year in _BUDDHIST_YEARS:
        return date(year - 543, month, day)
    if language == "fa" and year in _PERSIAN_YEARS and 1 <= month <= 12 and 1 <= day <= 30 + (month <= 6):
        found = _persian_new_year(year) + timedelta(30 * (month - 1) + min(month - 1, 6) + day - 1)
        return found if found < _persian_new_year(year + 1) else None
    return None


def _persian_new_year(year: int) -> date:
    """Return a Persian year's first day. Eight years in 33 are leap years, which holds for centuries around today."""
    return date(2020, 3, 20) + timedelta(365 * (year - 1399) + (8 * year + 21) // 33 - (8 * 1399 + 21) // 33)
