"""The models that check what the owner enters for a source."""

import re
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from feedhub.fetch.errors import BadUrl
from feedhub.fetch.urls import from_typed
from feedhub.model.pictures import PLACES
from feedhub.site.inputs import Input, OptionalLine, line_or_none
from feedhub.sources import intervals
from feedhub.syntax.printing import one_line

DEFAULT_ADAPTER = tuple(PLACES)

_PLACE_SYNONYMS = {"content:encoded": "content", "description": "summary"}
_HEX_COLOUR = "(?:[0-9a-fA-F]{3}){1,2}"
_MIN_MINUTES, _MAX_MINUTES = 5, 365 * intervals.DEFAULT_MINUTES


def _url(typed: str) -> str:
    try:
        return from_typed(typed)
    except BadUrl as error:
        raise ValueError(str(error)) from None


def _colour(typed: str) -> str:
    digits = typed.strip().removeprefix("#").lower()
    if not re.fullmatch(_HEX_COLOUR, digits):
        raise ValueError("Give a colour in hex, such as #1e40af.")
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


def _split(value: object) -> object:
    places = value.replace(",", " ").split() if isinstance(value, str) else value
    return tuple(places) if isinstance(places, list) else places


def _adapter(typed: tuple[str, ...]) -> tuple[str, ...]:
    places = tuple(dict.fromkeys(_PLACE_SYNONYMS.get(place.lower(), place.lower()) for place in typed))
    if not PLACES.keys() >= set(places):
        raise ValueError(f"Choose among {', '.join(PLACES)}.")
    return places or DEFAULT_ADAPTER


def _interval(value: object) -> object:
    return intervals.parse(value) if isinstance(value, str) else value


def _in_range(minutes: int) -> int:
    if not _MIN_MINUTES <= minutes <= _MAX_MINUTES:
        raise ValueError("Choose between 5 minutes and 365 days.")
    return minutes


def _header_value(typed: str) -> str:
    if not typed.isascii():
        raise ValueError("Use only unaccented Latin letters, digits and punctuation.")
    return typed


def _today() -> date:
    return datetime.now(UTC).date()


def _not_ahead(day: date) -> date:
    if day > _today() + timedelta(days=1):
        raise ValueError("This day is still to come.")
    return day


def _line(value: object) -> object:
    return one_line(value) if isinstance(value, str) else value


Url = Annotated[str, AfterValidator(_url), Field(description="The address of a feed, or of its site.")]
Colour = Annotated[
    str,
    AfterValidator(_colour),
    Field(description="The brand colour, as #rrggbb.", json_schema_extra={"pattern": rf"^\s*#?{_HEX_COLOUR}\s*$"}),
]
Adapter = Annotated[
    tuple[str, ...],
    BeforeValidator(_split, json_schema_input_type=list[str] | str),
    AfterValidator(_adapter),
    Field(description=f"Where to look for the image, in order. Empty means all of `{'`, `'.join(PLACES)}`."),
]
Interval = Annotated[
    int,
    BeforeValidator(_interval, json_schema_input_type=Annotated[int, Field(ge=_MIN_MINUTES, le=_MAX_MINUTES)] | str),
    AfterValidator(_in_range),
    Field(description="From 5 minutes to 365 days. Text needs a unit, as in `6 hours`."),
]
UserAgent = Annotated[
    Annotated[str, StringConstraints(max_length=300), AfterValidator(_header_value)] | None,
    BeforeValidator(line_or_none),
    Field(description="Sent to this source in place of feedhub's own User-Agent. ASCII only."),
]


class NewSource(Input):
    url: Url
    name: OptionalLine = Field(default=None, description="By default, the feed's title.")
    colour: Colour | None = None
    adapter: Adapter = DEFAULT_ADAPTER
    interval_minutes: Interval = intervals.DEFAULT_MINUTES
    user_agent: UserAgent = None
    listed: bool = Field(default=False, description="Whether the feed's URL may be shown in public.")
    paused: bool = False


class SourceChanges(Input):
    """A field that is left out or null stays as it is, but a null `name` or `user_agent` goes back to the default."""

    url: Url | None = None
    name: OptionalLine = None
    colour: Colour | None = None
    adapter: Adapter | None = None
    interval_minutes: Interval | None = None
    user_agent: UserAgent = None
    listed: bool | None = None
    paused: bool | None = None


class NewPermission(Input):
    granted_by: Annotated[str, StringConstraints(min_length=1, max_length=200), BeforeValidator(_line)]
    granted_on: Annotated[date, AfterValidator(_not_ahead)] = Field(
        default_factory=_today, description="By default, today."
    )
    evidence: Annotated[str, StringConstraints(min_length=1, max_length=4000), BeforeValidator(_line)]


class NewOrder(Input):
    ids: list[int] = Field(description="These come first, in this order. The others follow as they were.")
