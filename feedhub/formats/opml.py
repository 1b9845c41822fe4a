"""OPML: reads subscription lists as they come, and writes OPML 2.0."""

import re
from collections.abc import Callable

from lxml import etree
from lxml.etree import SubElement

from feedhub.errors import NotAFeed
from feedhub.formats.core_elements import children_named
from feedhub.formats.markers import DERIVED, remove_own_markup
from feedhub.formats.reading import Reader
from feedhub.formats.writing import Writer, add, root_namespaces, serialise
from feedhub.model import Element, Outline, SubscriptionList
from feedhub.notes import Notes
from feedhub.syntax.dates import format_rfc822
from feedhub.syntax.namespaces import FEEDHUB, split
from feedhub.syntax.urls import escape, has_http_scheme, is_valid_http_url, respell, to_uri
from feedhub.syntax.values import EMAIL, is_placeholder


def _date(reader: Reader, text: str, element: Element) -> str | None:
    moment = reader.date(text, element)
    return format_rfc822(moment) if moment else None


def _matching(pattern: re.Pattern[str]) -> Callable[[Reader, str, Element], str | None]:
    return lambda reader, text, element: text if pattern.fullmatch(text) else None


def _web_address(reader: Reader, text: str, element: Element) -> str | None:
    uri = reader.uri(text, element)
    return uri if uri and has_http_scheme(uri) else None


def _flag(reader: Reader, text: str, element: Element) -> str | None:
    return text.lower() if text.lower() in ("true", "false") else None


_ANY = _matching(re.compile(".*", re.S))
_HEAD: dict[str, Callable[[Reader, str, Element], str | None]] = {
    "title": _ANY,
    "dateCreated": _date,
    "dateModified": _date,
    "ownerName": _ANY,
    "ownerEmail": _matching(EMAIL),
    "ownerId": _web_address,
    "docs": _web_address,
    "expansionState": _matching(re.compile(r"[0-9]++(?:,\s*+[0-9]++)*+")),
    **dict.fromkeys(
        ("vertScrollState", "windowTop", "windowLeft", "windowBottom", "windowRight"), _matching(re.compile("[0-9]+"))
    ),
}
_CHECKED_ATTRIBUTES = {"created": _date, "isComment": _flag, "isBreakpoint": _flag, "language": Reader.language}
_ATTRIBUTES = {
    *_CHECKED_ATTRIBUTES,
    "text",
    "title",
    "type",
    "xmlUrl",
    "htmlUrl",
    "url",
    "description",
    "version",
    "category",
}
_NAMES = {name.lower(): name for name in (*_HEAD, *_ATTRIBUTES)}
# OPML 1 allows any attribute, and OPML 2.0 only those in a namespace. A list that was OPML 1 has this in its prefixes.
_OPML1 = "urn:feedhub:opml1:"
# A feed's address as it is requested, where xmlUrl must escape more to be valid.
_EXACT_URL = FEEDHUB + "xmlUrl"


def read(root: Element, notes: Notes, base: str | None) -> SubscriptionList:
    reader = Reader(root, notes, base)
    reader.tree.move_core(root, "")
    if root.get("version", "").strip() != "2.0":
        reader.prefixes[_OPML1] = "opml1"
    subscriptions = SubscriptionList(prefixes=reader.prefixes)
    reader.kept = subscriptions.extensions
    for head in children_named(root, "head"):
        _read_head(reader, subscriptions, head)
    subscriptions.outlines = _read_outlines(reader, root)
    if not subscriptions.outlines and not children_named(root, "body"):
        raise NotAFeed("an <opml> element with no body")
    return subscriptions


def _read_head(reader: Reader, subscriptions: SubscriptionList, head: Element) -> None:
    for element in list(head):
        name = _NAMES.get(str(element.tag).lower(), "")
        text = reader.string(element) if name in _HEAD and name not in subscriptions.head else ""
        if text and (value := _HEAD[name](reader, text, element)):
            subscriptions.head[name] = value
            head.remove(element)


def _read_outlines(reader: Reader, parent: Element) -> list[Outline]:
    """Read the outlines below `parent`, wherever they stand. Any other element is carried."""
    outlines = []
    for element in parent:
        name = str(element.tag).lower()
        if name == "outline":
            outlines.append(_read_outline(reader, element))
        elif name in ("head", "body") or element.find(".//outline") is not None:
            outlines += _read_outlines(reader, element)
        else:
            reader.extend(element)
    return outlines


def _read_outline(reader: Reader, element: Element) -> Outline:
    attributes = _read_attributes(reader, element)
    is_feed_type = attributes.get("type", "").lower() in ("rss", "atom")
    address = attributes.pop("xmlUrl", "") or (attributes.pop("url", "") if is_feed_type else "")
    if address and attributes.get("type", "rss") != "rss":
        reader.note("value-repaired", element, f"type={attributes['type']}")
    elif is_feed_type and not address:
        reader.note("value-repaired", element, f"type={attributes['type']} on a folder")
    if address or is_feed_type:
        attributes.pop("type", None)
    text = attributes.pop("text", "") or attributes.get("title", "")
    if attributes.get("title") == text:
        del attributes["title"]
    if link := _address(reader, attributes.pop("url", ""), element):
        attributes["url"] = link
    if (exact := attributes.pop(_EXACT_URL, "")) and escape(exact) == address:
        address = exact
    feed = address if _needs_escape_only_in_writing(address) else _address(reader, address, element)
    site = _address(reader, attributes.pop("htmlUrl", ""), element)
    outline = Outline(text, feed, site, attributes.pop("description", None), attributes)
    outer, reader.kept = reader.kept, outline.extensions
    outline.children = _read_outlines(reader, element)
    reader.kept = outer
    return outline


def _needs_escape_only_in_writing(url: str) -> bool:
    """Whether a URL is sound but for characters that a request carries as they are, such as those of `tag[]=x`."""
    return escape(url) != url and respell(url, None, to_send=True) == url and is_valid_http_url(escape(url))


def _address(reader: Reader, text: str, element: Element) -> str | None:
    """Read an address, which is never dropped for its spelling, but only if it is a placeholder."""
    url = reader.url(text, element) if text else None
    return url or (None if is_placeholder(text) else text or None)


def _read_attributes(reader: Reader, element: Element) -> dict[str, str]:
    """Read an outline's attributes, but for those that feedhub derived and those that are empty."""
    derived = element.attrib.pop(DERIVED, "").split()
    attributes = {}
    for key, text in element.items():
        key = key.removeprefix(f"{{{_OPML1}}}")
        name, value = _NAMES.get(key.lower(), key), text.strip()
        if name != key:
            reader.notes.add("name-respelt", "outline", f"The attribute {key}", name)
        if name in derived or (not value and key.lower() in _NAMES):
            continue
        if check := _CHECKED_ATTRIBUTES.get(name):
            checked = check(reader, value, element)
            if checked is None:
                reader.note("value-carried", element)
            name, value = (name, checked) if checked else (FEEDHUB + split(name)[1], value)
        attributes[name] = value
    return attributes


def write(subscriptions: SubscriptionList, notes: Notes, *, consume: bool = False, plain: bool = False) -> bytes:
    writer = Writer(notes, consume=consume, plain=plain)
    root = etree.Element("opml", version="2.0", nsmap=root_namespaces(subscriptions.prefixes, plain=plain))
    head, body = SubElement(root, "head"), SubElement(root, "body")
    for name, text in subscriptions.head.items():
        add(head, name, text)
    writer.carry(head, subscriptions.extensions)
    for outline in subscriptions.outlines:
        _add_outline(writer, body, outline)
    _place_unknown_attributes(body, notes, was_opml1=_OPML1 in subscriptions.prefixes, plain=plain)
    if not subscriptions.outlines:
        notes.add("value-missing", "body", "an outline")
    if plain:
        remove_own_markup(root, notes)
    etree.cleanup_namespaces(root)
    return serialise(root)


def _place_unknown_attributes(body: Element, notes: Notes, *, was_opml1: bool, plain: bool) -> None:
    """Move OPML 1's free attributes into a namespace. In OPML 2.0 they stay, for the program that wrote them."""
    for outline in body.iter("outline"):
        unknown = [name for name in outline.keys() if name not in _ATTRIBUTES and name[0] != "{"]  # noqa: SIM118
        if not unknown or outline.get("type", "rss").lower() not in ("rss", "link", "include"):
            continue  # a type of the list's own may have any attributes
        for name in unknown:
            if not was_opml1:
                notes.add("attribute-kept", "outline", name)
            elif plain:
                notes.add("not-plain", "outline", f"the attribute {name}")
                del outline.attrib[name]
            else:
                notes.add("attribute-moved", "outline", name)
                outline.set(f"{{{_OPML1}}}{name}", outline.attrib.pop(name))


def _add_outline(writer: Writer, parent: Element, outline: Outline) -> None:
    name = outline.text or outline.html_url or outline.xml_url or "Untitled"
    attributes, derived = {"text": name, "title": name}, [] if outline.text else ["text", "title"]
    if outline.xml_url:
        attributes |= {"type": "rss", "xmlUrl": outline.xml_url, "description": name}
        derived += [] if outline.description else ["description"]
        if _needs_escape_only_in_writing(outline.xml_url):
            attributes |= {"xmlUrl": escape(outline.xml_url), _EXACT_URL: outline.xml_url}
            writer.notes.add("url-repaired", f"outline {name!r}", "xmlUrl", outline.xml_url)
    for key, value in (("htmlUrl", outline.html_url), ("description", outline.description)):
        if value:
            attributes[key] = value
    attributes |= outline.attributes
    attributes |= {key: to_uri(attributes[key]) for key in ("htmlUrl", "url") if key in attributes}
    element = SubElement(parent, "outline", attributes)
    for key in derived:
        writer.notes.add("value-derived", f"outline {name!r}", f"outline {key}", name)
    if derived:
        element.set(DERIVED, " ".join(derived))
    writer.carry(element, outline.extensions)
    for child in outline.children:
        _add_outline(writer, element, child)
