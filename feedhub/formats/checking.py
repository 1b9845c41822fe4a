"""Checking a model that a program has built or edited, before it is written.

The writers expect values as the readers give them. Each check returns its value in that form, or raises an error that
names the field. The model itself is never changed: a part that needs a change is copied.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time
from operator import is_
from typing import Any, TypeAlias, TypeVar, cast

from lxml import etree

from feedhub.errors import UsageError
from feedhub.formats.parts.links import RELATION
from feedhub.formats.parts.texts import is_base64, is_prose, is_xml_type
from feedhub.formats.reading import XML_BASE, foreign_attribute
from feedhub.formats.values import Values
from feedhub.formats.writing import all_extensions
from feedhub.model import (
    Category,
    Cloud,
    Entry,
    Extensions,
    Feed,
    Generator,
    Image,
    Link,
    Outline,
    Person,
    SubscriptionList,
    Text,
    TextInput,
)
from feedhub.model.strings import Categories, Links, People
from feedhub.notes import Note, Notes
from feedhub.syntax import dates, urls
from feedhub.syntax.document import parse_xml
from feedhub.syntax.markup import is_xhtml
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER
from feedhub.syntax.values import CLOUD_PROTOCOLS, EMAIL, FORM_NAME, MAX_IMAGE_HEIGHT, MAX_IMAGE_WIDTH, MEDIA_TYPE

Content = TypeVar("Content", Feed, SubscriptionList)
Check: TypeAlias = Callable[["_Checker", Any, str], Any]
"""Takes a value and its field, such as `feed.entries[0].title`. Returns the value to write; None for an empty one."""
_LIST_TYPES = {Categories, Extensions, Links, People}  # an empty one needs no check


def checked(content: Content, notes: Notes) -> Content:
    """Return the content in the form that the writers expect, or raise a `UsageError` that names the faulty field."""
    checker = _Checker(notes, None)
    if isinstance(content, SubscriptionList):
        return cast(Content, _LIST(checker, content, "subscriptions"))
    # The feed's own links come first, since other URLs resolve against them.
    _expect(content, Feed, "The content", "a Feed or a SubscriptionList")
    own = replace(content, links=_LINKS(_Checker(Notes(), None), content.links or [], "feed.links"))
    checker.fall_back_to(own.link("self"), own.link())
    checker.needs_base = content.format is None
    return cast(Content, _FEED(checker, content, "feed"))


def needs_validation(feed: Feed, notes: list[Note]) -> bool:
    """Whether a program built the whole feed, and its output may have a fault that `checked` does not look for."""
    extensions = list(all_extensions(feed))
    # An element that was read still stands in its document.
    if feed.format or any(element.getparent() is not None for element in extensions):
        return False
    has_attributes = any(part.attributes for node in (feed, *feed.entries) for part in (node, *node.links))
    return bool(extensions) or has_attributes or any(note.code == "value-missing" for note in notes)


class _Checker(Values):
    needs_base = False  # a document may have relative URLs and no base, but a program knows its addresses

    def note(self, code: str, spot: object, value: str = "") -> None:
        self.notes.add(code, str(spot), str(spot).rpartition(".")[2], value)


def _refuse(field: str, value: object, wanted: str) -> UsageError:
    return UsageError(f"{field} must be {wanted}, and is {value!r:.80}.")


def _expect(value: object, kind: Any, field: str, wanted: str) -> None:
    if not isinstance(value, kind):
        raise _refuse(field, value, wanted)


def _string(checker: _Checker, value: Any, field: str) -> str | None:
    if not isinstance(value, str):
        raise _refuse(field, value, "a string")
    if found := FORBIDDEN_CHARACTER.search(value):
        raise UsageError(f"{field} holds U+{ord(found[0]):04X}, a character that feeds cannot hold. Remove it.")
    return value.strip() or None


def _matching(pattern: re.Pattern[str], wanted: str) -> Check:
    def check(checker: _Checker, value: Any, field: str) -> str | None:
        text = _string(checker, value, field)
        if text and not pattern.fullmatch(text):
            raise _refuse(field, value, wanted)
        return text

    return check


def _one_of(words: tuple[str, ...]) -> Check:
    return _matching(re.compile("|".join(words)), f"one of {', '.join(words)}")


def _number(least: int, most: int) -> Check:
    def check(checker: _Checker, value: Any, field: str) -> int:
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            raise _refuse(field, value, f"a whole number from {least} to {most:,}")
        return value

    return check


def _language(checker: _Checker, value: Any, field: str) -> str | None:
    text = _string(checker, value, field)
    language = text and checker.language(text, field)
    if text and not language:
        raise _refuse(field, value, "a language tag such as en or pt-BR")
    return language


def _url(checker: _Checker, value: Any, field: str) -> str | None:
    text = _string(checker, value, field)
    if text is None or urls.is_absolute_iri(text):
        return text
    url = checker.url(text, field)
    if url is None or (checker.needs_base and not urls.has_scheme(url)):
        raise _refuse(field, value, "an absolute URL")
    return url


def _uri(checker: _Checker, value: Any, field: str) -> str | None:
    url = _url(checker, value, field)
    return url and urls.to_uri(url)


def _relation(checker: _Checker, value: Any, field: str) -> str:
    relation = _string(checker, value, field) or "alternate"
    if not RELATION.fullmatch(relation) and not urls.is_absolute_iri(relation):
        raise _refuse(field, value, "one word or a URL")
    return relation


def _date(checker: _Checker, value: Any, field: str) -> datetime:
    moment = checker.date(value.strip(), field) if isinstance(value, str) else value
    if not isinstance(moment, date):
        raise _refuse(field, value, "a datetime")
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    if not dates.is_real(moment):
        raise _refuse(field, moment.isoformat(), "in a year from 1000 to 9998")
    offset = moment.utcoffset()
    if offset is None:
        checker.note("date-without-zone", field, moment.isoformat())
        return moment.replace(tzinfo=UTC)
    # No feed's date can have seconds in its offset, as local mean times do.
    return moment.astimezone(UTC) if offset.total_seconds() % 60 else moment


def _element(checker: _Checker, value: Any, field: str) -> object:
    if not etree.iselement(value) or not str(value.tag).startswith("{"):
        raise _refuse(field, getattr(value, "tag", value), "an lxml element with a namespace")
    return value


def _extensions(checker: _Checker, value: Any, field: str) -> object:
    elements = _each(_element)(checker, value, field)
    return elements if isinstance(elements, Extensions) else Extensions(elements)


def _strings_by_name(checker: _Checker, value: Any, field: str) -> dict[str, str]:
    _expect(value, dict, field, "a dict")
    for name in value:
        try:
            etree.QName(name)
        except (TypeError, ValueError):
            raise _refuse(f"A key of {field}", name, "an XML name") from None
    return {name: _string(checker, text, f"{field}[{name!r}]") or "" for name, text in value.items()}


def _foreign_attributes(checker: _Checker, value: Any, field: str) -> dict[str, str]:
    attributes = _strings_by_name(checker, value, field)
    return {name if name == XML_BASE else foreign_attribute(name): text for name, text in attributes.items()}


def _each(check: Check) -> Check:
    def check_list(checker: _Checker, values: Any, field: str) -> object:
        if isinstance(values, list) and not values:
            return values
        _expect(values, list | tuple, field, "a list")
        results = [check(checker, value, f"{field}[{position}]") for position, value in enumerate(values)]
        if isinstance(values, list) and all(map(is_, results, values)):
            return values
        return [result for result in results if result is not None]

    return check_list


def _distinct(check: Check) -> Check:
    return lambda checker, values, field: list(dict.fromkeys(_each(check)(checker, values, field)))


def _part(kind: type, checks: dict[str, Check], *needed: str) -> Check:
    """Return the check for one of the model's classes. The `needed` fields must not be empty."""

    def check_part(checker: _Checker, part: Any, field: str) -> object:
        if not isinstance(part, kind):
            raise _refuse(field, part, f"a {kind.__name__}")
        changes = {}
        for name, check in checks.items():
            value = getattr(part, name)
            if value or not (value is None or type(value) in _LIST_TYPES):
                result = check(checker, value, f"{field}.{name}")
                if result is not value:
                    changes[name] = result
        for name in needed:
            if changes.get(name, getattr(part, name)) is None:
                raise _refuse(f"{field}.{name}", getattr(part, name), "given")
        return replace(part, **changes) if changes else part

    return check_part


def _text(checker: _Checker, value: Any, field: str) -> Text | None:
    text = _content(checker, value, field)
    if text and not is_prose(text):
        raise _refuse(field, text, "inline, with the type text, html or xhtml")
    return text


def _content(checker: _Checker, value: Any, field: str) -> Text | None:
    text: Text | None = _TEXT(checker, value, field)
    if text is None or not (text.value or text.src):
        return None
    if text.src and (text.value or text.type in ("html", "xhtml")):
        raise _refuse(field, text, "empty and of a media type, since it has a src")
    if text.src is None and text.type not in ("text", "html") and (wanted := _misfit(text)):
        raise _refuse(field, text.value, f"{wanted}, since its type is {text.type}")
    return text


def _misfit(text: Text) -> str | None:
    """Return what the value would have to be to fit its type, or None if it fits."""
    if text.type == "xhtml":
        return None if is_xhtml(text.value) else "well-formed XML"
    if is_xml_type(text.type):
        try:
            parse_xml(text.value.encode())
        except etree.XMLSyntaxError:
            return "well-formed XML"
        return None
    return None if text.type.lower().startswith("text/") or is_base64(text.value) else "Base64"


def _person(checker: _Checker, value: Any, field: str) -> Person | None:
    person: Person | None = _PERSON(checker, value, field)
    if person and not (person.name or person.email or person.uri):
        raise UsageError(f"{field} is empty. Give it a name, an email address or a URL.")
    return person


def _links(checker: _Checker, value: Any, field: str) -> list[Link]:
    links: list[Link] = _LINKS(checker, value, field)
    if len(links) > 1 and sum(link.rel == "alternate" for link in links) > 1:
        links = [replace(link) for link in links]
        checker.tidy_links(links, field)
    return links


def _or_empty(checker: _Checker, value: Any, field: str) -> str:
    return _string(checker, value, field) or ""


_media_type = _matching(MEDIA_TYPE, "a media type such as audio/mpeg")
_text_type = _matching(
    re.compile(f"text|x?html|(?!(?i:multipart)/){MEDIA_TYPE.pattern}"), "text, html, xhtml or a media type"
)
_TEXT = _part(Text, {"value": _or_empty, "type": _text_type, "language": _language, "src": _url}, "type")
_LINK_FIELDS: dict[str, Check] = {
    "href": _url,
    "rel": _relation,
    "type": _media_type,
    "length": _number(0, 10**18 - 1),
    "title": _string,
    "hreflang": _language,
    "attributes": _foreign_attributes,
}
_LINKS = _each(_part(Link, _LINK_FIELDS, "href", "rel"))
_PERSON = _part(
    Person,
    {"name": _string, "email": _matching(EMAIL, "an email address"), "uri": _url, "extensions": _extensions},
)
_NODE_FIELDS: dict[str, Check] = {
    "id": _string,
    "title": _text,
    "links": _links,
    "authors": _each(_person),
    "contributors": _each(_person),
    "categories": _each(_part(Category, dict.fromkeys(("term", "scheme", "label"), _string), "term")),
    "published": _date,
    "updated": _date,
    "rights": _text,
    "language": _language,
    "extensions": _extensions,
    "attributes": _foreign_attributes,
}
_IMAGE_FIELDS: dict[str, Check] = {
    "url": _uri,
    "title": _string,
    "link": _uri,
    "width": _number(1, MAX_IMAGE_WIDTH),
    "height": _number(1, MAX_IMAGE_HEIGHT),
    "description": _string,
    "extensions": _extensions,
}
_CLOUD_FIELDS: dict[str, Check] = {
    "domain": _string,
    "port": _number(1, 65535),
    "path": _string,
    "register_procedure": _or_empty,
    "protocol": _one_of(CLOUD_PROTOCOLS),
}
_TEXT_INPUT_FIELDS: dict[str, Check] = {
    "title": _string,
    "description": _string,
    "name": _matching(FORM_NAME, "the name of a form's field"),
    "link": _uri,
}
_STYLESHEETS = _each(
    _matching(re.compile(r"(?s)(?:(?!\?>).)*+"), 'the inside of <?xml-stylesheet?>, such as href="a.xsl"')
)
_SOURCE_FIELDS: dict[str, Check] = _NODE_FIELDS | {
    "description": _text,
    "generator": _part(Generator, {"name": _string, "uri": _url, "version": _string}, "name"),
    "icon": _uri,
    "image": _part(Image, _IMAGE_FIELDS, "url"),
    "webmaster": _person,
    "docs": _uri,
    "cloud": _part(Cloud, _CLOUD_FIELDS, *_CLOUD_FIELDS),
    "ttl": _number(1, 2**31 - 1),
    "rating": _string,
    "text_input": _part(TextInput, _TEXT_INPUT_FIELDS, *_TEXT_INPUT_FIELDS),
    "stylesheets": _STYLESHEETS,
    "skip_hours": _distinct(_number(0, 23)),
    "skip_days": _distinct(_one_of(dates.DAYS)),
}
_ENTRY_FIELDS: dict[str, Check] = _NODE_FIELDS | {
    "summary": _text,
    "content": _content,
    "source": _part(Feed, _SOURCE_FIELDS, "extensions"),
}
_FEED = _part(
    Feed, _SOURCE_FIELDS | {"entries": _each(_part(Entry, _ENTRY_FIELDS, "extensions"))}, "entries", "extensions"
)

_OUTLINE_FIELDS: dict[str, Check] = {
    "text": _or_empty,
    **dict.fromkeys(("xml_url", "html_url", "description"), _string),
    "attributes": _strings_by_name,
    "extensions": _extensions,
}
_OUTLINES = _OUTLINE_FIELDS["children"] = _each(_part(Outline, _OUTLINE_FIELDS))
_LIST = _part(
    SubscriptionList,
    {"head": _strings_by_name, "outlines": _OUTLINES, "stylesheets": _STYLESHEETS, "extensions": _extensions},
)
