"""The types of extension values. Each knows its right spellings, reads the loose ones, and writes a Python value."""

import math
import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any, Generic, TypeVar

from feedhub.syntax import urls, values
from feedhub.syntax.dates import format_rfc822, format_rfc3339, parse_standard

T = TypeVar("T")

_DECIMAL = r"[+-]?(?:\d++(?:\.\d*+)?|\.\d++)(?:[eE][+-]?\d++)?"
_CLOCK = re.compile(r"(?:(?:(\d{1,5}) ?: ?)?(\d{1,5}) ?: ?)?(\d{1,9}(?:\.\d*+)?)", re.ASCII)
_UNITS = (
    r"(?i)(?:PT)?(?=\d)(?:(\d{1,5}(?:\.\d++)?) ?h(?:ours?|rs?)?,? ?)?"
    r"(?:(\d{1,5}(?:\.\d++)?) ?m(?:in(?:ute)?s?\.?)?,? ?)?(?:(\d{1,9}(?:\.\d++)?) ?s(?:ec(?:ond)?s?)?)?"
)
_W3C_DATE = r"\d{4}(?:-\d\d(?:-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?)?)?"


class ValueType(Generic[T]):
    """A type of value. `expected` says in words what a right one is."""

    expected = "text"
    pattern = r"(?s).*"  # of the right spellings
    python_types: tuple[type, ...] = (str,)  # those that `spell` takes
    is_free = False  # whether every text is right
    exact = False  # whether white space around the text is a fault

    @cached_property
    def is_right(self) -> Callable[[str], object]:
        """A quick test of whether a text is spelt as the spec says."""
        return re.compile(self.pattern, re.ASCII).fullmatch

    @cached_property
    def is_usual(self) -> Callable[[str], object]:
        """The quickest test that passes only right texts, and nearly all of them."""
        return self.is_right

    def parse(self, text: str) -> T | None:
        """Read a text, even a loosely spelt one. Returns None where its meaning is not plain."""
        raise NotImplementedError

    def spell(self, value: Any) -> str:
        return str(value)

    def repair(self, text: str) -> str | None:
        """Return the right spelling of a faulty text, or None where its meaning is not plain."""
        value = self.parse(text)
        right = None if value is None else self.spell(value)
        return right if right and self.is_right(right) else None

    def to_json(self, text: str) -> object:
        return self.parse(text)


class String(ValueType[str]):
    """Free text of up to `limit` characters. Past a `soft` limit, apps only cut it short."""

    def __init__(self, limit: int | None = None, *, soft: bool = False, may_be_blank: bool = True) -> None:
        self.limit, self.soft, self.may_be_blank = limit, soft, may_be_blank
        if limit and not soft:
            self.expected, self.is_right = f"text of at most {limit:,} characters", lambda text: len(text) <= limit
        else:
            self.is_free = True

    def parse(self, text: str) -> str | None:
        return text or None


class Pattern(ValueType[str]):
    """Text with a syntax of its own. `respell` knows its common misspellings."""

    def __init__(self, pattern: str, expected: str, respell: Callable[[str], str | None] | None = None) -> None:
        self.pattern, self.expected, self._respell = pattern, expected, respell

    def parse(self, text: str) -> str | None:
        return (self._respell and not self.is_right(text) and self._respell(text)) or text or None


class Keyword(ValueType[str]):
    """One of a few words. With `any_case`, the validator lets another letter case pass."""

    def __init__(self, *words: str, any_case: bool = False, synonyms: Mapping[str, str] | None = None) -> None:
        self.words, self.any_case, self.synonyms = words, any_case, synonyms or {}
        self.expected = "one of " + ", ".join(words)
        self.is_right = frozenset(words).__contains__
        self._spellings = {word.lower(): word for word in words} | dict(self.synonyms)

    def parse(self, text: str) -> str | None:
        return self._spellings.get(text.lower(), text or None)


class Flag(ValueType[bool]):
    """A bool, spelt as the first or the second word of a `Keyword`."""

    expected = "true or false"
    python_types = (bool,)

    def __init__(self, keyword: Keyword, *, exact: bool = False) -> None:
        self.keyword, self.exact, self.is_right = keyword, exact, keyword.is_right
        self._meanings: dict[str | None, bool] = dict(zip(keyword.words, (True, False), strict=True))

    def parse(self, text: str) -> bool | None:
        return self._meanings.get(self.keyword.parse(text))

    def spell(self, value: bool) -> str:
        return self.keyword.words[not value]


class Presence(ValueType[bool]):
    """True where an empty element is there."""

    expected, pattern, python_types = "true or false", "", (bool,)

    def parse(self, text: str) -> bool:
        return True

    def spell(self, value: bool) -> str:
        return ""


class Whole(ValueType[int]):
    """A whole number of at least 0 or 1, or with None, of any sign."""

    python_types = (int, float)

    def __init__(self, least: int | None) -> None:
        self.least = least
        self.expected = "a whole number" if least is None else f"a whole number of {least} or more"
        self.pattern = {None: r"[+-]?\d{1,18}", 0: r"\d{1,18}", 1: r"(?!0*+\Z)\d{1,18}"}[least]

    def parse(self, text: str) -> int | None:
        if (number := values.whole_number(text)) is not None:
            return number
        match = re.fullmatch(r"([+-]?[0-9]{1,18})(?:\.0{1,2})?", text)  # 1.000 may be a thousand
        return int(match[1]) if match else None


class Number(ValueType[float]):
    """A decimal number within bounds. A whole one is read as an int."""

    python_types = (int, float)

    def __init__(self, expected: str, least: float = -math.inf, most: float = math.inf) -> None:
        self.expected, self.least, self.most = expected, least, most
        self.is_right = lambda text: (number := self.parse(text)) is not None and least <= number <= most

    def parse(self, text: str) -> float | None:
        is_number = re.fullmatch(_DECIMAL, text, re.ASCII) and math.isfinite(float(text))
        return _shortest(float(text)) if is_number else None

    def spell(self, value: float) -> str:
        return str(_shortest(value))


class Duration(ValueType[timedelta]):
    """A length of time, or a place in a recording. It is written as seconds, which are rounded if `whole`."""

    python_types = (timedelta, int, float)

    def __init__(self, pattern: str, expected: str, *, whole: bool = False) -> None:
        self.pattern, self.expected, self.whole = pattern, expected, whole

    def parse(self, text: str) -> timedelta | None:
        match = _CLOCK.fullmatch(text) or re.fullmatch(_UNITS, text, re.ASCII)
        if match is None or (self.whole and "." in text and re.fullmatch(r"\d\d?\.[0-5]\d", text)):
            return None  # 12.30 may be minutes and seconds
        hours, minutes, seconds = map(float, match.groups("0"))
        return timedelta(seconds=3600 * hours + 60 * minutes + seconds)

    def spell(self, value: timedelta | float) -> str:
        seconds = value.total_seconds() if isinstance(value, timedelta) else value
        return str(_shortest(round(seconds, 0 if self.whole else 3)))

    def to_json(self, text: str) -> object:
        return seconds_of(self.parse(text))


class Date(ValueType[datetime]):
    """A moment. One without a zone is taken as UTC, unless the type allows `local` times."""

    python_types = (datetime,)

    def __init__(
        self, pattern: str, expected: str, spell: Callable[[datetime], str] = format_rfc3339, *, local: bool = False
    ) -> None:
        self.pattern, self.expected, self._spell, self.local = pattern, expected, spell, local

    def parse(self, text: str) -> datetime | None:
        padded = (text + "-01-01")[:10] if re.fullmatch(r"\d{4}(?:-\d\d)?", text) else text
        try:
            return parse_standard(text) or self._zoned(datetime.fromisoformat(padded))
        except ValueError:
            return None

    def spell(self, value: datetime) -> str:
        return self._spell(self._zoned(value))

    def repair(self, text: str) -> str | None:
        moment = parse_standard(text)  # any other would need a zone to be invented
        return None if moment is None else self.spell(moment)

    def to_json(self, text: str) -> object:
        """RFC 3339, but a year or a day alone stays as it is."""
        moment = parse_standard(text)
        return format_rfc3339(moment) if moment else text or None

    def _zoned(self, moment: datetime) -> datetime:
        return moment if moment.tzinfo or self.local else moment.replace(tzinfo=UTC)


class Url(ValueType[str]):
    """An absolute address, in ASCII unless it is an `iri`. With `web`, it is http or https."""

    def __init__(self, *, iri: bool = False, web: bool = False) -> None:
        self.iri, self.web = iri, web
        self.expected = "an absolute URL, such as https://example.com/a"
        self.is_right = self._is_right

    @cached_property
    def is_usual(self) -> Callable[[str], object]:
        return urls.USUAL_URL.fullmatch

    def _is_right(self, text: str) -> bool:
        if urls.USUAL_URL.fullmatch(text):
            return True
        return (self.iri or text.isascii()) and (urls.is_valid_http_url if self.web else urls.is_absolute_iri)(text)

    def parse(self, text: str) -> str | None:
        return text or None

    def repair(self, text: str) -> str | None:
        right = urls.escape(text) if self.iri else urls.to_uri(urls.escape(text))
        return right if self.is_right(right) else None


class Points(ValueType[list[tuple[float, float]]]):
    """Pairs of a latitude and a longitude. A `closed` ring ends at its first point."""

    python_types = (list, tuple)

    def __init__(self, expected: str, least: int, most: float = math.inf, *, closed: bool = False) -> None:
        self.expected, self.least, self.most, self.closed = expected, least, most, closed
        self.is_right = lambda text: self.fault(text) is None

    def fault(self, text: str) -> str | None:
        """Return what a faulty text should have been, in words."""
        points = self.parse(text)
        if points is None or not self.least <= len(points) <= self.most:
            return self.expected
        if any(abs(latitude) > 90 or abs(longitude) > 180 for latitude, longitude in points):
            return f"{self.expected}, each a latitude (±90) and then a longitude (±180)"
        return "a ring that ends at its first point" if self.closed and points[0] != points[-1] else None

    def parse(self, text: str) -> list[tuple[float, float]] | None:
        words = text.replace(",", " ").split()
        numbers = [number for word in words if (number := DECIMAL.parse(word)) is not None]
        if not words or len(numbers) < len(words) or len(numbers) % 2:
            return None
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    def spell(self, value: Any) -> str:
        return " ".join(DECIMAL.spell(number) for point in value for number in point)


class Point(ValueType[tuple[float, float]]):
    """A latitude and a longitude."""

    expected, python_types = "a latitude and a longitude", (list, tuple)

    def __init__(self) -> None:
        self.points = Points("one point", 1, 1)
        self.is_right = self.points.is_right

    def parse(self, text: str) -> tuple[float, float] | None:
        points = self.points.parse(text)
        return points[0] if points and len(points) == 1 else None

    def spell(self, value: Any) -> str:
        return self.points.spell([value])


def seconds_of(duration: timedelta | None) -> float | None:
    """Return a duration as JSON has it: in seconds, and as an int where they are whole."""
    return None if duration is None else _shortest(duration.total_seconds())


def _shortest(number: float) -> float:
    """Return a whole number as an int, so that it is written without ".0"."""
    return int(number) if abs(number) < 1e15 and number == int(number) else number


TEXT = String()
PLAIN = String()  # text in which HTML is a fault
HTML = String()
ANYTHING = String()  # text, or any elements

_TRUTHS = {"yes": "true", "1": "true", "explicit": "true", "no": "false", "0": "false", "clean": "false"}
BOOLEAN = Flag(Keyword("true", "false", synonyms=_TRUTHS))
ANY_CASE_BOOLEAN = Flag(Keyword("true", "false", any_case=True, synonyms=_TRUTHS))
YES_OR_NO = Flag(Keyword("yes", "no", any_case=True, synonyms={"true": "yes", "false": "no"}))
PRESENCE = Presence()

INTEGER, COUNT, POSITIVE = Whole(None), Whole(0), Whole(1)
DECIMAL = Number("a decimal number")
NON_NEGATIVE = Number("a decimal number of 0 or more", 0)
LATITUDE = Number("a latitude from -90 to 90", -90, 90)
LONGITUDE = Number("a longitude from -180 to 180", -180, 180)
POINT = Point()
SECONDS = Duration(r"\d++(?:\.\d*+)?", "a number of seconds")

RFC822 = Date(r"(?:\w{3}, ?)?\d\d? \w{3} \d{2,4} \d\d:\d\d(?::\d\d)? \S+", "a date and time", format_rfc822)
W3CDTF = Date(_W3C_DATE, "a date and time")
ANY_W3CDTF = Date(_W3C_DATE, "a date and time")  # not a date of publication, so no year is implausible
LOCAL_DATE = Date(r"\d{4}[-\dT:.Z+]*+", "a date and time", local=True)
TIMESTAMP = Date(r"\d{4}[-\dT:.Z+]*+", "a date and time")

URL, IRI = Url(), Url(iri=True)
IRI_REFERENCE = Pattern("", "an absolute or relative URL", urls.escape)
IRI_REFERENCE.is_right = urls.is_iri_reference
LANGUAGE = Pattern("", "a language code such as en or pt-BR", values.repair_language)
LANGUAGE.is_right = values.is_language
MEDIA_TYPE = Pattern(values.MEDIA_TYPE.pattern, "a media type such as audio/mpeg", values.repair_media_type)
EMAIL = Pattern(values.EMAIL.pattern, "an email address")
CONTACT = Pattern(rf".*?(?<![^\s<:]){values.EMAIL.pattern}.*", "an email address")  # a name may stand beside it
COUNTRIES = Pattern(r"[A-Za-z]{2}(?: ++[A-Za-z]{2})*+", "a country code such as US")
