"""The checks for single fields of a built model. Each returns the value as a reader would give it, or raises."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time
from operator import is_
from typing import Any, TypeAlias

from lxml import etree

from feedhub.errors import UsageError
from feedhub.formats.parts.links import RELATION
from feedhub.formats.reading import XML_BASE, foreign_attribute
from feedhub.formats.values import Values
from feedhub.model import Extensions
from feedhub.model.strings import Categories, Links, People
from feedhub.syntax import dates, urls
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

Check: TypeAlias = Callable[["Checker", Any, str], Any]
"""Takes a value and its field, such as `feed.entries[0].title`. Returns the value to write; None for an empty one."""
_LIST_TYPES = {Categories, Extensions, Links, People}  # an empty one needs no check


class Checker(Values):
    """Repairs values as the readers do. A note's place is the field."""

    needs_base = False  # a document may have relative URLs and no base, but a program knows its addresses

    def note(self, code: str, spot: object, value: str = "") -> None:
        self.notes.add(code, str(spot), str(spot).rpartition(".")[2], value)


def refusal(field: str, value: object, wanted: str) -> UsageError:
    return UsageError(f"{field} must be {wanted}, and is {value!r:.80}.")


def expect(value: object, kind: Any, field: str, wanted: str) -> None:
    if not isinstance(value, kind):
        raise refusal(field, value, wanted)


def check_string(checker: Checker, value: Any, field: str) -> str | None:
    if not isinstance(value, str):
        raise refusal(field, value, "a string")
    if found := FORBIDDEN_CHARACTER.search(value):
        raise UsageError(f"{field} holds U+{ord(found[0]):04X}, a character that feeds cannot hold. Remove it.")
    return value.strip() or None


def matching(pattern: re.Pattern[str], wanted: str) -> Check:
    def check(checker: Checker, value: Any, field: str) -> str | None:
        text = check_string(checker, value, field)
        if text and not pattern.fullmatch(text):
            raise refusal(field, value, wanted)
        return text

    return check


def one_of(words: tuple[str, ...]) -> Check:
    return matching(re.compile("|".join(words)), f"one of {', '.join(words)}")


def number(least: int, most: int) -> Check:
    def check(checker: Checker, value: Any, field: str) -> int:
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            raise refusal(field, value, f"a whole number from {least} to {most:,}")
        return value

    return check


def check_language(checker: Checker, value: Any, field: str) -> str | None:
    text = check_string(checker, value, field)
    language = text and checker.language(text, field)
    if text and not language:
        raise refusal(field, value, "a language tag such as en or pt-BR")
    return language


def check_url(checker: Checker, value: Any, field: str) -> str | None:
    text = check_string(checker, value, field)
    if text is None or urls.is_absolute_iri(text):
        return text
    url = checker.url(text, field)
    if url is None or (checker.needs_base and not urls.has_scheme(url)):
        raise refusal(field, value, "an absolute URL")
    return url


def check_uri(checker: Checker, value: Any, field: str) -> str | None:
    url = check_url(checker, value, field)
    return url and urls.to_uri(url)


def check_relation(checker: Checker, value: Any, field: str) -> str:
    relation = check_string(checker, value, field) or "alternate"
    if not RELATION.fullmatch(relation) and not urls.is_absolute_iri(relation):
        raise refusal(field, value, "one word or a URL")
    return relation


def check_date(checker: Checker, value: Any, field: str) -> datetime:
    moment = checker.date(value.strip(), field) if isinstance(value, str) else value
    if not isinstance(moment, date):
        raise refusal(field, value, "a datetime")
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    if not dates.is_real(moment):
        raise refusal(field, moment.isoformat(), "in a year from 1000 to 9998")
    offset = moment.utcoffset()
    if offset is None:
        checker.note("date-without-zone", field, moment.isoformat())
        return moment.replace(tzinfo=UTC)
    # No feed's date can have seconds in its offset, as local mean times do.
    return moment.astimezone(UTC) if offset.total_seconds() % 60 else moment


def _element(checker: Checker, value: Any, field: str) -> object:
    if not etree.iselement(value) or not str(value.tag).startswith("{"):
        raise refusal(field, getattr(value, "tag", value), "an lxml element with a namespace")
    return value


def check_extensions(checker: Checker, value: Any, field: str) -> object:
    elements = each(_element)(checker, value, field)
    return elements if isinstance(elements, Extensions) else Extensions(elements)


def check_strings_by_name(checker: Checker, value: Any, field: str) -> dict[str, str]:
    expect(value, dict, field, "a dict")
    for name in value:
        try:
            etree.QName(name)
        except (TypeError, ValueError):
            raise refusal(f"A key of {field}", name, "an XML name") from None
    return {name: check_string(checker, text, f"{field}[{name!r}]") or "" for name, text in value.items()}


def check_foreign_attributes(checker: Checker, value: Any, field: str) -> dict[str, str]:
    attributes = check_strings_by_name(checker, value, field)
    return {name if name == XML_BASE else foreign_attribute(name): text for name, text in attributes.items()}


def each(check: Check) -> Check:
    """Return the check for a list. Values that turn out empty are dropped."""

    def check_list(checker: Checker, values: Any, field: str) -> object:
        if isinstance(values, list) and not values:
            return values
        expect(values, list | tuple, field, "a list")
        results = [check(checker, value, f"{field}[{position}]") for position, value in enumerate(values)]
        if isinstance(values, list) and all(map(is_, results, values)):
            return values
        return [result for result in results if result is not None]

    return check_list


def distinct(check: Check) -> Check:
    """Return the check for a list whose repeats are dropped."""
    return lambda checker, values, field: list(dict.fromkeys(each(check)(checker, values, field)))


def part_of(kind: type[Any], checks: dict[str, Check], *needed: str) -> Check:
    """Return the check for one of the model's classes. The `needed` fields must not be empty."""

    def check_part(checker: Checker, part: Any, field: str) -> object:
        if not isinstance(part, kind):
            raise refusal(field, part, f"a {kind.__name__}")
        changes = {}
        for name, check in checks.items():
            value = getattr(part, name)
            if value or not (value is None or type(value) in _LIST_TYPES):
                result = check(checker, value, f"{field}.{name}")
                if result is not value:
                    changes[name] = result
        for name in needed:
            if changes.get(name, getattr(part, name)) is None:
                raise refusal(f"{field}.{name}", getattr(part, name), "given")
        return replace(part, **changes) if changes else part

    return check_part


def check_string_or_empty(checker: Checker, value: Any, field: str) -> str:
    return check_string(checker, value, field) or ""
