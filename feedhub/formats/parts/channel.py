"""The parts of a channel that only RSS has. Other formats carry them, in the same shape, in the feedhub namespace."""

from collections.abc import Callable
from copy import copy
from functools import partial

from lxml.etree import SubElement

from feedhub.formats.handlers import first, local_attributes, read_string, read_uri, simple
from feedhub.formats.parts.people import read_person, spell_person, survives_as_text
from feedhub.formats.reading import Handler, Reader, Tables
from feedhub.formats.writing import Writer, add
from feedhub.model import Cloud, Element, Feed, Image, Person, TextInput
from feedhub.syntax.dates import DAYS
from feedhub.syntax.namespaces import FEEDHUB, RDF, RSS1, split
from feedhub.syntax.values import CLOUD_PROTOCOLS, FORM_NAME, MAX_IMAGE_HEIGHT, MAX_IMAGE_WIDTH, whole_number

_DAYS = {spelling.lower(): day for day in DAYS for spelling in (day, day[:3])}
_HOURS = {spelling: hour % 24 for hour in range(25) for spelling in (str(hour), f"{hour:02}")}
_IMAGE_PARTS = ("url", "title", "link", "width", "height", "description")
_TEXT_INPUT_PARTS = ("title", "description", "name", "link")


def _positive(limit: int) -> Callable[[Reader, Element], object]:
    def parse(reader: Reader, text: str, element: Element) -> int | None:
        number = whole_number(text)
        return number if number and number <= limit else None

    return simple(parse)


def _absolute_uri(reader: Reader, text: str, element: Element) -> str | None:
    """Read a URL, but no prose, which would otherwise turn into a relative URL."""
    return None if " " in text and "/" not in text else reader.uri(text, element)


_IMAGE = Tables(
    {
        namespace + name: first(name, read)
        for namespace in ("", RSS1, FEEDHUB)
        for name, read in {
            "url": read_uri,
            "title": read_string,
            "link": read_uri,
            "width": _positive(MAX_IMAGE_WIDTH),
            "height": _positive(MAX_IMAGE_HEIGHT),
            "description": read_string,
        }.items()
    }
)


def read_image(reader: Reader, element: Element) -> Image | None:
    stated = element.findtext("{*}url") if len(element) else element.text
    address = (stated or "").strip() or element.get(RDF + "about", "").strip()
    url = reader.uri(address, element) if address else None
    if url is None:
        return None
    image = Image(url)
    if len(element):
        if stated is not None:
            next(element.iterchildren("{*}url")).clear(keep_tail=True)
        reader.fill_part(image, element, _IMAGE)
    reader.keep_attributes(element, {key: value for key, value in element.items() if value != address})
    return image


def add_image(
    writer: Writer, parent: Element, namespace: str, image: Image, parts: tuple[str, ...] = _IMAGE_PARTS
) -> Element:
    """Append an image. Its `parts` go in the format's namespace, and the others in ours."""
    element = SubElement(parent, namespace + "image")
    for name in _IMAGE_PARTS:
        if value := getattr(image, name):
            add(element, (namespace if name in parts else FEEDHUB) + name, str(value))
    writer.carry(element, image.extensions or [])
    return element


def read_text_input(reader: Reader, element: Element) -> TextInput | None:
    parts = {split(str(child.tag))[1]: (child.text or "").strip() for child in element if not len(child)}
    title, description, name, address = (parts.get(part, "") for part in _TEXT_INPUT_PARTS)
    link = reader.uri(address, element) if address else None
    if not (title and description and link and FORM_NAME.fullmatch(name)):
        return None
    if len(element) > len(_TEXT_INPUT_PARTS) or any(value != address for value in element.values()):
        reader.keep(copy(element))
    return TextInput(title, description, name, link)


def add_text_input(parent: Element, namespace: str, name: str, text_input: TextInput) -> Element:
    element = SubElement(parent, namespace + name)
    for part in _TEXT_INPUT_PARTS:
        add(element, namespace + part, getattr(text_input, part))
    return element


def _read_cloud(reader: Reader, element: Element) -> Cloud | None:
    attributes = local_attributes(element)
    domain, port, path, procedure, protocol = (
        attributes.pop(name, "") for name in ("domain", "port", "path", "registerprocedure", "protocol")
    )
    number = whole_number(port)
    if not (domain and number and number < 65536 and path and protocol.lower() in CLOUD_PROTOCOLS):
        return None
    reader.keep_attributes(element, attributes)
    return Cloud(domain, number, path, procedure, protocol.lower())


def _read_skips(field: str, spellings: dict[str, object], reader: Reader, feed: Feed, element: Element) -> bool:
    skips, understood = getattr(feed, field), not (element.text or "").strip()
    for child in element:
        text = (child.text or "").strip()
        value = spellings.get(text.lower())
        understood = understood and value is not None and not (child.tail or "").strip()
        if value is not None and value not in skips:
            skips.append(value)
        if value is not None and str(value) != text:
            reader.note("value-repaired", child, text)
    return understood


def _read_webmaster(reader: Reader, element: Element) -> Person | None:
    person = None if len(element) else read_person(reader, element)
    return person if person and survives_as_text(person) else None


HANDLERS: dict[str, Handler] = {
    "cloud": first("cloud", _read_cloud),
    "docs": first("docs", simple(_absolute_uri)),
    "image": first("image", read_image),
    "rating": first("rating", read_string),
    "skipDays": partial(_read_skips, "skip_days", dict(_DAYS)),
    "skipHours": partial(_read_skips, "skip_hours", dict(_HOURS)),
    "textInput": first("text_input", read_text_input),
    "ttl": first("ttl", _positive(2**31 - 1)),
    "webMaster": first("webmaster", _read_webmaster),
}


def add_settings(parent: Element, namespace: str, feed: Feed) -> None:
    """Append a channel's webmaster, docs, ttl, rating, cloud and skipped times."""
    if feed.webmaster:
        add(parent, (namespace if feed.webmaster.email else FEEDHUB) + "webMaster", spell_person(feed.webmaster))
    for name, value in (("docs", feed.docs), ("ttl", feed.ttl), ("rating", feed.rating)):
        if value:
            add(parent, namespace + name, str(value))
    if cloud := feed.cloud:
        element = SubElement(parent, namespace + "cloud", domain=cloud.domain, port=str(cloud.port), path=cloud.path)
        element.attrib.update({"registerProcedure": cloud.register_procedure, "protocol": cloud.protocol})
    for name, part, skips in (("skipHours", "hour", feed.skip_hours), ("skipDays", "day", feed.skip_days)):
        if skips:
            element = SubElement(parent, namespace + name)
            for skip in skips:
                add(element, namespace + part, str(skip))
