"""Checking a model that a program has built or edited, before it is written.

The writers expect values as the readers give them. The model itself is never changed: a part that needs a change is
copied.
"""

import re
from dataclasses import replace
from typing import Any, TypeVar, cast

from lxml import etree

from feedhub.errors import UsageError
from feedhub.formats.field_checks import (
    Check,
    Checker,
    check_date,
    check_extensions,
    check_foreign_attributes,
    check_language,
    check_relation,
    check_string,
    check_string_or_empty,
    check_strings_by_name,
    check_uri,
    check_url,
    distinct,
    each,
    matching,
    number,
    one_of,
    part_of,
    refusal,
)
from feedhub.formats.parts.texts import is_base64, is_prose, is_xml_type
from feedhub.formats.writing import all_extensions
from feedhub.model import (
    Category,
    Cloud,
    Entry,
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
from feedhub.notes import Note, Notes
from feedhub.syntax import dates
from feedhub.syntax.document import parse_xml
from feedhub.syntax.markup import is_xhtml
from feedhub.syntax.values import CLOUD_PROTOCOLS, EMAIL, FORM_NAME, MAX_IMAGE_HEIGHT, MAX_IMAGE_WIDTH, MEDIA_TYPE

Content = TypeVar("Content", bound=Feed | SubscriptionList)


def checked(content: Content, notes: Notes) -> Content:
    """Return the content in the form that the writers expect, or raise a `UsageError` that names the faulty field."""
    checker = Checker(notes, None)
    if isinstance(content, SubscriptionList):
        return cast(Content, _LIST(checker, content, "subscriptions"))
    if not isinstance(content, Feed):
        raise refusal("The content", content, "a Feed or a SubscriptionList")
    # The feed's own links come first, since other URLs resolve against them.
    own = Feed(links=_LINKS(Checker(Notes(), None), content.links, "feed.links"))
    checker.fall_back_to(own.link("self"), own.link())
    checker.needs_base = content.format is None
    return cast(Content, _FEED(checker, content, "feed"))


def needs_validation(feed: Feed, notes: list[Note]) -> bool:
    """Whether a program built the whole feed, and its output may have a fault that `checked` does not look for."""
    extensions = list(all_extensions(feed))
    # An element that was read still stands in its document.
    if feed.format or any(element.getparent() is not None for element in extensions):
        return False
    has_attributes = any(
        node.attributes or any(link.attributes for link in node.links) for node in (feed, *feed.entries)
    )
    return bool(extensions) or has_attributes or any(note.code == "value-missing" for note in notes)


def _text(checker: Checker, value: Any, field: str) -> Text | None:
    text = _content(checker, value, field)
    if text and not is_prose(text):
        raise refusal(field, text, "inline, with the type text, html or xhtml")
    return text


def _content(checker: Checker, value: Any, field: str) -> Text | None:
    text: Text | None = _TEXT(checker, value, field)
    if text is None or not (text.value or text.src):
        return None
    if text.src and (text.value or text.type in ("html", "xhtml")):
        raise refusal(field, text, "empty and of a media type, since it has a src")
    if text.src is None and text.type not in ("text", "html") and (wanted := _misfit(text)):
        raise refusal(field, text.value, f"{wanted}, since its type is {text.type}")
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


def _person(checker: Checker, value: Any, field: str) -> Person | None:
    person: Person | None = _PERSON(checker, value, field)
    if person and not (person.name or person.email or person.uri):
        raise UsageError(f"{field} is empty. Give it a name, an email address or a URL.")
    return person


def _links(checker: Checker, value: Any, field: str) -> list[Link]:
    links: list[Link] = _LINKS(checker, value, field)
    if len(links) > 1 and sum(link.rel == "alternate" for link in links) > 1:
        links = [replace(link) for link in links]
        checker.tidy_links(links, field)
    return links


_media_type = matching(MEDIA_TYPE, "a media type such as audio/mpeg")
_text_type = matching(
    re.compile(f"text|x?html|(?!(?i:multipart)/){MEDIA_TYPE.pattern}"), "text, html, xhtml or a media type"
)
_TEXT = part_of(
    Text, {"value": check_string_or_empty, "type": _text_type, "language": check_language, "src": check_url}, "type"
)
_LINK_FIELDS: dict[str, Check] = {
    "href": check_url,
    "rel": check_relation,
    "type": _media_type,
    "length": number(0, 10**18 - 1),
    "title": check_string,
    "hreflang": check_language,
    "attributes": check_foreign_attributes,
}
_LINKS = each(part_of(Link, _LINK_FIELDS, "href", "rel"))
_PERSON = part_of(
    Person,
    {
        "name": check_string,
        "email": matching(EMAIL, "an email address"),
        "uri": check_url,
        "extensions": check_extensions,
    },
)
_NODE_FIELDS: dict[str, Check] = {
    "id": check_string,
    "title": _text,
    "links": _links,
    "authors": each(_person),
    "contributors": each(_person),
    "categories": each(part_of(Category, dict.fromkeys(("term", "scheme", "label"), check_string), "term")),
    "published": check_date,
    "updated": check_date,
    "rights": _text,
    "language": check_language,
    "extensions": check_extensions,
    "attributes": check_foreign_attributes,
}
_IMAGE_FIELDS: dict[str, Check] = {
    "url": check_uri,
    "title": check_string,
    "link": check_uri,
    "width": number(1, MAX_IMAGE_WIDTH),
    "height": number(1, MAX_IMAGE_HEIGHT),
    "description": check_string,
    "extensions": check_extensions,
}
_CLOUD_FIELDS: dict[str, Check] = {
    "domain": check_string,
    "port": number(1, 65535),
    "path": check_string,
    "register_procedure": check_string_or_empty,
    "protocol": one_of(CLOUD_PROTOCOLS),
}
_TEXT_INPUT_FIELDS: dict[str, Check] = {
    "title": check_string,
    "description": check_string,
    "name": matching(FORM_NAME, "the name of a form's field"),
    "link": check_uri,
}
_STYLESHEETS = each(
    matching(re.compile(r"(?s)(?:(?!\?>).)*+"), 'the inside of <?xml-stylesheet?>, such as href="a.xsl"')
)
_SOURCE_FIELDS: dict[str, Check] = _NODE_FIELDS | {
    "description": _text,
    "generator": part_of(Generator, {"name": check_string, "uri": check_url, "version": check_string}, "name"),
    "icon": check_uri,
    "image": part_of(Image, _IMAGE_FIELDS, "url"),
    "webmaster": _person,
    "docs": check_uri,
    "cloud": part_of(Cloud, _CLOUD_FIELDS, *_CLOUD_FIELDS),
    "ttl": number(1, 2**31 - 1),
    "rating": check_string,
    "text_input": part_of(TextInput, _TEXT_INPUT_FIELDS, *_TEXT_INPUT_FIELDS),
    "stylesheets": _STYLESHEETS,
    "skip_hours": distinct(number(0, 23)),
    "skip_days": distinct(one_of(dates.DAYS)),
}
_ENTRY_FIELDS: dict[str, Check] = _NODE_FIELDS | {
    "summary": _text,
    "content": _content,
    "source": part_of(Feed, _SOURCE_FIELDS, "extensions"),
}
_FEED = part_of(
    Feed, _SOURCE_FIELDS | {"entries": each(part_of(Entry, _ENTRY_FIELDS, "extensions"))}, "entries", "extensions"
)

_OUTLINE_FIELDS: dict[str, Check] = {
    "text": check_string_or_empty,
    **dict.fromkeys(("xml_url", "html_url", "description"), check_string),
    "attributes": check_strings_by_name,
    "extensions": check_extensions,
}
_OUTLINES = _OUTLINE_FIELDS["children"] = each(part_of(Outline, _OUTLINE_FIELDS))
_LIST = part_of(
    SubscriptionList,
    {"head": check_strings_by_name, "outlines": _OUTLINES, "stylesheets": _STYLESHEETS, "extensions": check_extensions},
)
