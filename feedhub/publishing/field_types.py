"""Values as people type them, for the models of posts and of the channel."""

import csv
import re
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, StringConstraints

from feedhub.site.inputs import line_or_none, one_line
from feedhub.syntax import urls
from feedhub.syntax.dates import DateReader, is_real
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

_LINE_END = re.compile(r"\r\n?")
_LEADING_BLANK_LINES = re.compile(r"\A(?:[ \t]*+\n)++")


def tidy_lines(text: str) -> str:
    """The first line keeps its indent, which Markdown reads as code."""
    return _LEADING_BLANK_LINES.sub("", FORBIDDEN_CHARACTER.sub("", _LINE_END.sub("\n", text))).rstrip()


def spell_list(names: list[str]) -> str:
    """What `Names` reads back."""
    return ", ".join('"{}"'.format(name.replace('"', '""')) if "," in name or '"' in name else name for name in names)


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


def _real(moment: datetime) -> datetime:
    if not is_real(moment):
        raise ValueError("Give a year between 1000 and 9998.")
    return moment


# In each of these, a blank becomes None or an empty list.
Line = Annotated[Annotated[str, StringConstraints(max_length=1000)] | None, BeforeValidator(line_or_none)]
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
