"""Values as people type them, for the models of posts and of the channel."""

import csv
import re
from datetime import datetime
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, StringConstraints

from feedhub.extensions.itunes import DURATION
from feedhub.site.inputs import line_or_none
from feedhub.syntax import urls
from feedhub.syntax.dates import DateReader, is_real
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER
from feedhub.syntax.printing import one_line
from feedhub.syntax.values import EMAIL

_LINE_END = re.compile(r"\r\n?")
_LEADING_BLANK_LINES = re.compile(r"\A(?:[ \t]*+\n)++")
_SIZE = re.compile(r"([0-9][0-9,.'’_ ]{0,30}?) ?(?:([kmgt])(i)?b?|b|bytes?)?", re.I)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([,.'’_ ])[0-9]{3}(?:\1[0-9]{3})*+")


def tidy_lines(text: str) -> str:
    """Return the text with plain line ends and no blank lines around it. Its indent stays, as Markdown reads it."""
    return _LEADING_BLANK_LINES.sub("", FORBIDDEN_CHARACTER.sub("", _LINE_END.sub("\n", text))).rstrip()


def spell_list(names: list[str]) -> str:
    """Join the names into one line that `Names` reads back."""
    return ", ".join('"{}"'.format(name.replace('"', '""')) if "," in name or '"' in name else name for name in names)


def spell_duration(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def lower_or_none(value: object) -> object:
    return line_or_none(value.lower()) if isinstance(value, str) else value


def _lines(value: object) -> object:
    return tidy_lines(value) or None if isinstance(value, str) else value


def _names(value: object) -> object:
    if isinstance(value, str):
        try:
            value = next(csv.reader([one_line(value)], skipinitialspace=True))
        except csv.Error:
            raise ValueError("Give short names, with commas between them.") from None
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return list(dict.fromkeys(filter(None, map(one_line, value))))
    return [] if value is None else value


def _web_url(typed: str) -> str:
    url = urls.to_uri(urls.escape(typed))
    if not urls.is_valid_http_url(url):
        raise ValueError("Give a whole http or https address, such as https://example.com/page.")
    return url


def _date(value: object) -> object:
    if not isinstance(value, str):
        return value
    if not value.strip():
        return None
    moment, remark = DateReader().read(value.strip())
    if moment is None:
        fault = "has an ambiguous day or zone" if remark == "date-ambiguous" else "is not a date"
        raise ValueError(f"This {fault}. Write it like 2024-05-06 09:00 +02:00.")
    return moment


def _size(value: object) -> object:
    """Read a size such as `12,345,678`, `12 MB` or `11.8 MiB` as bytes."""
    if not isinstance(typed := line_or_none(value), str):
        return typed
    if size := _SIZE.fullmatch(typed):
        number, unit, is_binary = size.groups()
        if (grouped := _THOUSANDS.fullmatch(number)) and not (unit and number.count(".") == 1):
            number = number.replace(grouped[1], "")
        if re.fullmatch(r"[0-9]++(?:[.,][0-9]++)?" if unit else "[0-9]++", number):
            factor = (1024 if is_binary else 1000) ** ("kmgt".index(unit.lower()) + 1 if unit else 0)
            return round(Decimal(number.replace(",", ".")) * factor)
    raise ValueError("Give a size, such as 12 MB or 12,345,678.")


def _seconds(value: object) -> object:
    if not isinstance(typed := line_or_none(value), str | float):
        return typed
    duration = DURATION.parse(str(typed))
    if duration is None:
        raise ValueError("Give a duration in seconds, or such as 1:02:03.")
    return round(duration.total_seconds())


def _switch(value: object) -> object:
    if not isinstance(typed := lower_or_none(value), str):
        return typed
    if typed not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ValueError("Give yes or no.")
    return typed in ("true", "yes", "on", "1")


def _email(typed: str) -> str:
    if not EMAIL.fullmatch(typed):
        raise ValueError("Give an email address, such as desk@example.com.")
    return typed


def _real(moment: datetime) -> datetime:
    if not is_real(moment):
        raise ValueError("Give a year between 1000 and 9998.")
    return moment


# In each of these, a blank becomes None or an empty list.
Line = Annotated[Annotated[str, StringConstraints(max_length=1000)] | None, BeforeValidator(line_or_none)]
ShortLine = Annotated[Annotated[str, StringConstraints(max_length=255)] | None, BeforeValidator(line_or_none)]
Email = Annotated[Annotated[str, Field(max_length=255), AfterValidator(_email)] | None, BeforeValidator(line_or_none)]
Switch = Annotated[bool | None, BeforeValidator(_switch, json_schema_input_type=bool | str | None)]
Count = Annotated[Annotated[int, Field(ge=1, le=1_000_000_000)] | None, BeforeValidator(line_or_none)]
_Bytes = Annotated[int, Field(ge=0, lt=10**18)]
Size = Annotated[_Bytes | None, BeforeValidator(_size, json_schema_input_type=_Bytes | str | None)]
_Seconds = Annotated[int, Field(ge=0, le=100_000_000)]
Duration = Annotated[_Seconds | None, BeforeValidator(_seconds, json_schema_input_type=float | str | None)]
Lines = Annotated[Annotated[str, StringConstraints(max_length=1_000_000)] | None, BeforeValidator(_lines)]
WebUrl = Annotated[str, StringConstraints(max_length=2000), AfterValidator(_web_url)]
OptionalUrl = Annotated[WebUrl | None, BeforeValidator(line_or_none)]
Date = Annotated[
    Annotated[AwareDatetime, AfterValidator(_real)] | None, BeforeValidator(_date, json_schema_input_type=str | None)
]
Names = Annotated[
    list[Annotated[str, StringConstraints(max_length=200)]],
    Field(max_length=100, description="Up to 100 names of 200 characters: a list, or one text with commas."),
    BeforeValidator(_names, json_schema_input_type=list[str] | str | None),
]
KeptElements = Annotated[
    list[str], Field(description="The extension elements to keep, by name or id. An empty list removes them all.")
]
RemovedElements = Annotated[list[str], Field(description="The extension elements to remove, by name or id.")]
