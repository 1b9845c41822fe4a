"""Atom's metadata elements, which also serve inside RSS and for an entry's source."""

from lxml.etree import SubElement

from feedhub.formats import ids
from feedhub.formats.handlers import each, first, read_date, read_uri, simple
from feedhub.formats.parts import channel
from feedhub.formats.parts.categories import add_atom_category, read_category
from feedhub.formats.parts.links import add_atom_link, read_atom_link
from feedhub.formats.parts.people import add_atom_person, read_authors, read_person
from feedhub.formats.parts.texts import add_atom_text, read_atom_content, read_atom_text
from feedhub.formats.reading import XML_LANG, Handler, Reader, Tables
from feedhub.formats.writing import Writer, add
from feedhub.model import Element, Feed, Generator, Image, Node
from feedhub.syntax.dates import format_rfc3339
from feedhub.syntax.namespaces import ATOM, DCTERMS, FEEDHUB


def _read_generator(reader: Reader, element: Element) -> Generator | None:
    attributes = {key: value.strip() for key, value in element.items()}
    address = attributes.pop("uri", "") or attributes.pop("url", "")
    uri = reader.url(address, element) if address else None
    name = (element.text or "").strip() or uri
    if not name or len(element) or (address and not uri):
        return None
    version = attributes.pop("version", None) or None
    reader.keep_attributes(element, attributes)
    return Generator(name, uri, version)


def add_generator(parent: Element, tag: str, generator: Generator) -> None:
    element = add(parent, tag, generator.name)
    for name, value in (("uri", generator.uri), ("version", generator.version)):
        if value:
            element.set(name, value)


def _read_source(reader: Reader, element: Element) -> Feed:
    return reader.source(element, _SOURCE)


def add_source(writer: Writer, parent: Element, namespace: str, source: Feed) -> None:
    """Append an entry's source in Atom's shape."""
    writer, element = writer.nested(), SubElement(parent, namespace + "source")
    if source.id:
        add(element, namespace + "id", writer.iri(source.id))
    elif source.link("self"):
        add(element, namespace + "id", ids.feed_id(source))
        writer.marks.append("id")
    if source.title:
        add_atom_text(element, namespace + "title", source.title)
    if source.updated:
        add(element, namespace + "updated", format_rfc3339(source.updated))
    add_feed_metadata(writer, element, namespace, source)
    writer.finish(element, source)


def add_feed_metadata(writer: Writer, parent: Element, namespace: str, feed: Feed) -> None:
    """Append all of a feed's values but its id, title and updated date."""
    if feed.description:
        add_atom_text(parent, namespace + "subtitle", feed.description)
    for link in feed.links:
        add_atom_link(parent, namespace + "link", link)
    add_credits(writer, parent, namespace, feed)
    if feed.generator:
        add_generator(parent, namespace + "generator", feed.generator)
    if feed.icon:
        add(parent, namespace + "icon", feed.icon)
    if feed.image:
        add(parent, namespace + "logo", feed.image.url)
        if feed.image != Image(feed.image.url) and writer.adds_exact("image's title, link and size", "logo"):
            channel.add_image(writer, parent, FEEDHUB, feed.image)
    if feed.published:
        add(parent, DCTERMS + "issued", format_rfc3339(feed.published))
    if feed.text_input:
        channel.add_text_input(parent, FEEDHUB, "textInput", feed.text_input)
    channel.add_settings(parent, FEEDHUB, feed)


def add_credits(writer: Writer, parent: Element, namespace: str, node: Node) -> None:
    """Append the people, categories and rights, and set the language."""
    if node.language:
        parent.set(XML_LANG, node.language)
    for person in node.authors:
        add_atom_person(writer, parent, namespace, "author", person)
    for person in node.contributors:
        add_atom_person(writer, parent, namespace, "contributor", person)
    for category in node.categories:
        add_atom_category(writer, parent, namespace + "category", category)
    if node.rights:
        add_atom_text(parent, namespace + "rights", node.rights)


def _logo(reader: Reader, text: str, element: Element) -> Image | None:
    url = reader.uri(text, element)
    return Image(url) if url else None


_COMMON: dict[str, Handler] = {
    "author": read_authors,
    "category": read_category,
    "contributor": each("contributors", read_person),
    "id": first("id", simple(lambda reader, text, element: ids.from_iri(text))),
    "link": read_atom_link,
    "published": first("published", read_date),
    "rights": first("rights", read_atom_text),
    "title": first("title", read_atom_text),
    "updated": first("updated", read_date),
    # Atom 0.3's names.
    "copyright": first("rights", read_atom_text),
    "issued": first("published", read_date),
    "modified": first("updated", read_date),
}
_FEED = _COMMON | {
    "generator": first("generator", _read_generator),
    "icon": first("icon", read_uri),
    "logo": first("image", simple(_logo)),
    "subtitle": first("description", read_atom_text),
    "tagline": first("description", read_atom_text),
}
_ENTRY = _COMMON | {
    "content": first("content", read_atom_content),
    "source": first("source", _read_source),
    "summary": first("summary", read_atom_text),
}

ENTRY: dict[str, Handler] = {ns + name: handler for ns in (ATOM, FEEDHUB) for name, handler in _ENTRY.items()}
FEED: dict[str, Handler] = {ns + name: handler for ns in (ATOM, FEEDHUB) for name, handler in _FEED.items()} | {
    FEEDHUB + name: handler for name, handler in channel.HANDLERS.items()
}
_SOURCE = Tables(FEED, {DCTERMS + "issued": _COMMON["published"]})
