"""RSS 1.0: reads 0.90 and 1.0, and writes 1.0 as sound RDF."""

from dataclasses import replace

from lxml import etree
from lxml.etree import SubElement

from feedhub.formats import derive, ids
from feedhub.formats.core_elements import children_named
from feedhub.formats.markers import LITERAL, remove_own_markup
from feedhub.formats.parts import channel, metadata, rss_core, rss_writing
from feedhub.formats.parts.links import add_atom_link
from feedhub.formats.rdf import TRACKBACKS, is_sound_property, respell_trackback
from feedhub.formats.reading import XML_BASE, XML_LANG, Reader
from feedhub.formats.writing import Writer, add, as_cdata, numbered, root_namespaces, serialise
from feedhub.model import Element, Entry, Feed, Generator, Link, Node
from feedhub.notes import Notes
from feedhub.syntax.dates import format_rfc3339
from feedhub.syntax.namespaces import ATOM, DC, DCTERMS, ENC, FEEDHUB, RDF, RSS1, URIS
from feedhub.syntax.urls import to_uri

_ABOUT, _RESOURCE = RDF + "about", RDF + "resource"
_CHANNEL = rss_core.channel_tables(RSS1, "")
_ITEM = rss_core.item_tables(RSS1, "")


def read(root: Element, notes: Notes, base: str | None) -> Feed:
    """Read RSS 0.90 or 1.0."""
    reader = Reader(root, notes, base)
    reader.tree.move_core(next(root.iterchildren("{*}channel", "{*}item")), RSS1)
    reader.tree.move_strays(RSS1)
    channels = children_named(root, "channel")
    items = _in_sequence(channels, reader.tree.entries_in([root, *channels], RSS1, "item"))
    reader.unmark()
    feed = Feed(id=_take_about(channels[0]) if channels else None, format="rss1", prefixes=reader.prefixes)
    for element in channels:
        _drop_references(root, element)
    rss_core.read_channels(reader, feed, channels, _CHANNEL)
    for item in items:
        reader.entry(feed, item, _ITEM, _take_about(item))
    return feed


def _take_about(element: Element) -> str | None:
    about = element.attrib.pop(_ABOUT, "") or element.attrib.pop("about", "")
    return ids.from_iri(about.strip()) or None


def _in_sequence(channels: list[Element], items: list[Element]) -> list[Element]:
    """Sort the items as the channel's `items` lists them, if it lists every one."""
    listed = [
        (entry.get(_RESOURCE) or entry.get("resource") or "").strip()
        for element in channels
        for entry in element.iterfind(f"{RSS1}items/{RDF}Seq/{RDF}li")
    ]
    addresses = [item.get(_ABOUT, "").strip() for item in items]
    if addresses == listed or not set(addresses) <= set(listed):
        return items
    positions = {about: position for position, about in reversed(list(enumerate(listed)))}
    return [item for _, item in sorted(zip(addresses, items, strict=True), key=lambda pair: positions[pair[0]])]


def _drop_references(root: Element, element: Element) -> None:
    """Remove the channel's references to its items, image and text input, which stand beside it."""
    beside = {child.tag for child in root}
    for reference in list(element.iterchildren(RSS1 + "items", RSS1 + "image", RSS1 + "textinput")):
        if reference.tag == RSS1 + "items" or (not len(reference) and reference.tag in beside):
            reference.clear()  # or lxml would take quadratic time to move the children's namespaces along
            element.remove(reference)


class _RdfWriter(Writer):
    """Puts all that is not sound RDF inside one literal property."""

    _literal: Element | None = None

    def beside(self, parent: Element) -> Element:
        if self._literal is None or self._literal.getparent() is not parent:
            self._literal = SubElement(parent, LITERAL, {RDF + "parseType": "Literal"})
        return self._literal

    def holder(self, parent: Element, extension: Element) -> Element:
        if self.number and extension.tag in TRACKBACKS:  # the module is for items only
            respell_trackback(extension)
        return parent if is_sound_property(extension) else self.beside(parent)


def write(feed: Feed, notes: Notes, *, consume: bool = False, plain: bool = False) -> bytes:
    """Write a feed as RSS 1.0."""
    writer = _RdfWriter(notes, consume=consume, plain=plain)
    prefixes = root_namespaces(feed.prefixes, "rdf", "atom", "content", "dc", "dcterms", "enc", plain=plain)
    root = etree.Element(RDF + "RDF", nsmap=dict([(None, URIS["rss1"]), *prefixes.items()]))
    element = _add_channel(writer, root, feed)
    sequence = SubElement(SubElement(element, RSS1 + "items"), RDF + "Seq")
    site = derive.site_link(feed)
    for entry, identifier in numbered(writer, feed):
        about = writer.iri(identifier)
        SubElement(sequence, RDF + "li").set(_RESOURCE, about)
        item = SubElement(root, RSS1 + "item")
        item.set(_ABOUT, about)
        writer.check_id(entry, identifier, "@rdf:about")
        _fill_item(writer, item, feed, entry, site)
        writer.finish_entry(item, entry, identifier)
    if plain:
        remove_own_markup(root, notes)
    return serialise(root)


def _add_channel(writer: Writer, root: Element, feed: Feed) -> Element:
    # A channel is about the feed's or the site's address, which the id of another format need not be.
    own = feed.id if feed.format == "rss1" else None
    about = writer.iri(own) if own else writer.derived("@rdf:about", ids.feed_id(feed))
    element = SubElement(root, RSS1 + "channel", {_ABOUT: about})
    title, link, description, links = rss_writing.channel_basics(writer, feed)
    for name, text in (("title", title), ("link", link), ("description", description)):
        if text:
            add(element, RSS1 + name, text)
    if feed.id and not own:
        add(element, ATOM + "id", writer.iri(feed.id))
    if feed.language:
        root.set(XML_LANG, feed.language)
        add(element, DC + "language", feed.language)
    if feed.rights:
        rss_writing.add_dc_rights(writer, element, feed, feed.rights)
    if feed.authors:
        rss_writing.add_authors(writer, element, feed, feed.authors, None)
    _add_dates_and_subjects(writer, element, feed)
    _add_image_and_text_input(writer, root, element, feed, title, link)
    rss_writing.add_channel_details(writer, element, feed, title, description)
    for other in links:
        # RDF wants attributes in a namespace, but WebSub and paging need these links as they are.
        add_atom_link(element if writer.plain else writer.beside(element), ATOM + "link", other)
    if generator := feed.generator:
        if writer.plain and generator != Generator(generator.name):
            writer.note("not-plain", "generator's address and version")
            generator = Generator(generator.name)
        metadata.add_generator(element if writer.plain else writer.beside(element), ATOM + "generator", generator)
    settings = etree.Element("settings")
    channel.add_settings(settings, FEEDHUB, feed)
    writer.carry(element, list(settings))
    writer.finish(element, feed)
    if base := element.attrib.pop(XML_BASE, None):
        root.set(XML_BASE, base)
    return element


def _add_image_and_text_input(
    writer: Writer, root: Element, parent: Element, feed: Feed, title: str, link: str | None
) -> None:
    if image := feed.image:
        SubElement(parent, RSS1 + "image", {_RESOURCE: image.url})
        whole = replace(image, title=image.title or title, link=image.link or link)
        element = channel.add_image(writer, root, RSS1, whole, ("url", "title", "link"))
        element.set(_ABOUT, image.url)
        rss_writing.mark_image(writer, element, image, title, link)
    if feed.text_input:
        SubElement(parent, RSS1 + "textinput", {_RESOURCE: feed.text_input.link})
        channel.add_text_input(root, RSS1, "textinput", feed.text_input).set(_ABOUT, feed.text_input.link)


def _fill_item(writer: Writer, item: Element, feed: Feed, entry: Entry, site: str | None) -> None:
    title = (
        rss_writing.title_text(entry.title, feed) if entry.title else writer.derived("title", derive.entry_title(entry))
    )
    add(item, RSS1 + "title", title)
    link, links = rss_writing.split_links(writer, entry)
    if link is None and (stand_in := derive.entry_link(feed, entry) or site):
        link = writer.derived("link", to_uri(stand_in))
    if link:
        add(item, RSS1 + "link", link)
    else:
        writer.note("value-missing", "link")
    description = rss_writing.summary_html(writer, entry)
    if description:
        add(item, RSS1 + "description", as_cdata(description))
    if authors := feed.authors_of(entry):
        rss_writing.add_authors(writer, item, entry, authors, None)
    _add_dates_and_subjects(writer, item, entry)
    rss_writing.add_bodies(writer, item, entry, RSS1 + "description")
    rss_writing.add_entry_details(writer, item, feed, entry)
    if links:
        _add_item_links(writer, item, links)
    rss_writing.add_exact_title(writer, item, "title", ATOM + "title", entry.title, title)
    if entry.source:
        rss_writing.add_exact_source(writer, item, entry.source)


def _add_dates_and_subjects(writer: Writer, parent: Element, node: Node) -> None:
    if node.published:
        add(parent, DC + "date", format_rfc3339(node.published))
    if node.updated:
        if node.published:  # some readers let dcterms:modified replace dc:date
            add(parent, DCTERMS + "issued", format_rfc3339(node.published))
        else:
            add(parent, DC + "date", writer.derived("dc:date", format_rfc3339(node.updated)))
        add(parent, DCTERMS + "modified", format_rfc3339(node.updated))
    for category in node.categories:
        add(parent, DC + "subject", category.term)
    if node.categories and any(category.scheme or category.label for category in node.categories):
        rss_writing.add_exact_categories(writer, parent, node, "dc:subject")


def _add_item_links(writer: Writer, item: Element, links: list[Link]) -> None:
    enclosures, links = rss_writing.split_enclosures(writer, links, "enc:enclosure")
    for link in enclosures:
        element = SubElement(item, ENC + "enclosure", {_RESOURCE: to_uri(link.href), **(link.attributes or {})})
        if link.length is not None:
            element.set(ENC + "length", str(link.length))
        if link.type:
            element.set(ENC + "type", link.type)
    rss_writing.add_links(writer, item, links)
