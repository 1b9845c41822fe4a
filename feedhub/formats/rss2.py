"""RSS 2.0: reads 0.91 to 2.0, and writes 2.0 through feedgen."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from feedgen.entry import FeedEntry
from lxml.etree import SubElement

from feedhub.errors import NotAFeed
from feedhub.formats import derive, ids
from feedhub.formats.core_elements import children_named
from feedhub.formats.feedgen_hook import built_child, new_generator
from feedhub.formats.markers import remove_own_markup
from feedhub.formats.parts import channel, metadata, rss_core, rss_writing
from feedhub.formats.reading import Reader
from feedhub.formats.values import is_comments_page
from feedhub.formats.writing import DECLARATION, Writer, add, as_cdata, numbered, root_namespaces
from feedhub.model import Element, Entry, Feed, Generator, Image, Link, Node, Text, media_type_of
from feedhub.notes import Notes
from feedhub.syntax.dates import format_rfc822, format_rfc3339
from feedhub.syntax.markup import plain
from feedhub.syntax.namespaces import ATOM, DCTERMS
from feedhub.syntax.urls import to_uri

_CHANNEL = rss_core.channel_tables("")
_ITEM = rss_core.item_tables("")


def read(root: Element, notes: Notes, base: str | None) -> Feed:
    """Read RSS 0.91 to 2.0."""
    reader = Reader(root, notes, base)
    channels = children_named(root, "channel")
    reader.tree.move_core(channels[0] if channels else root, "")
    reader.tree.move_strays("")
    reader.unmark()
    items = reader.tree.entries_in([*channels, root], "", "item")
    if not channels and not items:
        raise NotAFeed("an <rss> element with no channel")
    feed = Feed(format="rss2", prefixes=reader.prefixes)
    root.attrib.pop("version", "")
    rss_core.read_channels(reader, feed, channels, _CHANNEL)
    for item in items:
        reader.entry(feed, item, _ITEM)
    return feed


def write(feed: Feed, notes: Notes, *, consume: bool = False, plain: bool = False) -> bytes:
    """Write a feed as RSS 2.0."""
    writer = Writer(notes, consume=consume, plain=plain)
    title, link, description, links = rss_writing.channel_basics(writer, feed)
    namespaces = root_namespaces(feed.prefixes, "dc", "dcterms", plain=plain)
    generator = new_generator(namespaces, partial(_complete, writer, feed, link, links))
    generator.title(title)
    generator.link(href=link or "none")
    generator.description(description)
    generator.language(feed.language)
    generator.copyright(feed.rights and rss_writing.title_text(feed.rights, feed))
    generator.generator(feed.generator and feed.generator.name)
    body: bytes = generator.rss_str(pretty=True, xml_declaration=False)
    return DECLARATION + body


def _complete(writer: Writer, feed: Feed, link: str | None, links: list[Link], root: Element) -> None:
    """Add all that feedgen has not built, the items too."""
    element = built_child(root, "channel")
    title, description = element.findtext("title", ""), element.findtext("description", "")
    if link is None:
        element.remove(built_child(element, "link"))
    rss_writing.add_links(writer, element, links)
    rss_writing.add_channel_details(writer, element, feed, title, description)
    rights = element.findtext("copyright") or ""
    rss_writing.add_exact_title(writer, element, "copyright", ATOM + "rights", feed.rights, rights)
    if feed.id:
        add(element, ATOM + "id", writer.iri(feed.id))
    if (generator := feed.generator) and (generator.uri or generator.version):
        _add_exact_generator(writer, element, generator)
    if feed.authors:
        rss_writing.add_authors(writer, element, feed, feed.authors, "managingEditor")
    _add_date(writer, element, "pubDate", DCTERMS + "issued", feed.published)
    _add_date(writer, element, "lastBuildDate", ATOM + "updated", feed.updated)
    _add_categories(writer, element, feed)
    channel.add_settings(element, "", feed)
    if feed.image:
        _add_image(writer, element, feed.image, title, link)
    if feed.text_input:
        channel.add_text_input(element, "", "textInput", feed.text_input)
    writer.finish(element, feed)
    built = FeedEntry()  # one serves all, since making it reads the clock and each item overwrites it
    for entry, identifier in numbered(writer, feed):
        _add_item(writer, element, built, feed, entry, identifier)
    if writer.plain:
        remove_own_markup(root, writer.notes)


def _add_exact_generator(writer: Writer, parent: Element, generator: Generator) -> None:
    if writer.adds_exact("generator's address and version", "generator"):
        metadata.add_generator(parent, ATOM + "generator", generator)


def _add_image(writer: Writer, parent: Element, image: Image, title: str, link: str | None) -> None:
    element = channel.add_image(writer, parent, "", replace(image, title=image.title or title, link=image.link or link))
    rss_writing.mark_image(writer, element, image, title, link)


def _add_item(writer: Writer, parent: Element, built: FeedEntry, feed: Feed, entry: Entry, identifier: str) -> None:
    writer.check_id(entry, identifier, "guid")
    title = rss_writing.title_text(entry.title, feed) if entry.title else ""
    description = rss_writing.summary_html(writer, entry)
    if not title and not description:
        title = writer.derived("title", derive.entry_title(entry))
    link, links = rss_writing.split_links(writer, entry)
    is_own = identifier == entry.id
    # A permalink stands in for a missing link, so an entry that has none must not gain one.
    permalink = link is not None and (entry.permalink if is_own else identifier == link)
    permalink = permalink and ids.can_be_permalink(identifier)
    if link is None and (stand_in := derive.entry_link(feed, entry)):
        link = writer.derived("link", to_uri(stand_in))
    built.title(title)
    built.description(as_cdata(description))
    built.guid(identifier, permalink)
    item: Element = built.rss_entry()
    parent.append(item)
    if link:
        add(item, "link", link)
    _add_item_dates(writer, item, entry)
    if authors := feed.authors_of(entry):
        rss_writing.add_authors(writer, item, entry, authors, "author")
    if entry.categories:
        _add_categories(writer, item, entry)
    if links:
        _add_item_links(writer, item, links)
    if entry.source:
        _add_source(writer, item, entry.source)
    rss_writing.add_exact_title(writer, item, "title", ATOM + "title", entry.title, title)
    rss_writing.add_bodies(writer, item, entry, "description")
    rss_writing.add_entry_details(writer, item, feed, entry)
    writer.finish_entry(item, entry, identifier, permalink if is_own else None)


def _add_date(writer: Writer, parent: Element, name: str, exact_tag: str, moment: datetime | None) -> None:
    if moment:
        add(parent, name, format_rfc822(moment))
        if moment.microsecond and writer.adds_exact(f"{name}'s fraction of a second", name):
            add(parent, exact_tag, format_rfc3339(moment))


def _add_item_dates(writer: Writer, item: Element, entry: Entry) -> None:
    _add_date(writer, item, "pubDate", ATOM + "published", entry.published)
    if entry.updated:
        if not entry.published:
            add(item, "pubDate", writer.derived("pubDate", format_rfc822(entry.updated)))
        add(item, ATOM + "updated", format_rfc3339(entry.updated))


def _add_categories(writer: Writer, parent: Element, node: Node) -> None:
    labelled = False
    for category in node.categories:
        element = add(parent, "category", category.term)
        if category.scheme:
            element.set("domain", category.scheme)
        labelled = labelled or category.label is not None
    if labelled:
        rss_writing.add_exact_categories(writer, parent, node, "category")


def _add_item_links(writer: Writer, item: Element, links: list[Link]) -> None:
    enclosures, links = rss_writing.split_enclosures(writer, links, "enclosure")
    for position, link in enumerate(enclosures, 1):
        length = writer.derived(f"enclosure[{position}]@length", "0") if link.length is None else str(link.length)
        kind = link.type or writer.derived(f"enclosure[{position}]@type", media_type_of(link.href))
        SubElement(item, "enclosure", url=to_uri(link.href), length=length, type=kind).attrib.update(
            link.attributes or ()
        )
    if comments := next(filter(is_comments_page, links), None):
        add(item, "comments", to_uri(comments.href))
        if rss_writing.is_bare(comments, "text/html") or not writer.adds_exact("comments link's details", "comments"):
            links = [link for link in links if link is not comments]
    rss_writing.add_links(writer, item, links)


def _add_source(writer: Writer, item: Element, source: Feed) -> None:
    title, address = plain(source.title), source.link("self") or source.link()
    if address:
        add(item, "source", title).set("url", to_uri(address))
        if source == Feed(title=Text(title) if title else None, links=[Link(to_uri(address), "self")]):
            return
        if not writer.adds_exact("source's other values", "source"):
            return
    rss_writing.add_exact_source(writer, item, source)
