"""Atom: reads 0.3 and 1.0, a lone entry too, and writes RFC 4287 through feedgen."""

from datetime import datetime
from functools import partial

from feedgen.entry import FeedEntry

from feedhub.formats import derive, ids
from feedhub.formats.feedgen_hook import built_child, new_generator
from feedhub.formats.parts import metadata, modules
from feedhub.formats.parts.links import add_atom_link, describe_atom_link
from feedhub.formats.parts.people import add_atom_person
from feedhub.formats.parts.texts import add_atom_text, is_prose, set_atom_text
from feedhub.formats.reading import Reader, Tables
from feedhub.formats.writing import DECLARATION, Writer, add, as_cdata, numbered, remove_own_markup, root_namespaces
from feedhub.model import Element, Entry, Feed, Link, Person, Text
from feedhub.notes import Notes
from feedhub.syntax.dates import EPOCH, format_rfc3339
from feedhub.syntax.markup import plain
from feedhub.syntax.namespaces import ATOM, split

_FEED = Tables(metadata.FEED | {ATOM + "entry": lambda reader, feed, element: None}, *modules.FEED)
_ENTRY = Tables(metadata.ENTRY, *modules.ENTRY)


def read(root: Element, notes: Notes, base: str | None) -> Feed:
    reader = Reader(root, notes, base)
    reader.move_core(root, ATOM)
    reader.adopt_strays(ATOM)
    reader.unmark()
    feed = Feed(format="atom", prefixes=reader.prefixes)
    links = {link.get("rel", "alternate"): link.get("href") for link in root.iterchildren(ATOM + "link", reversed=True)}
    reader.fall_back_to(links.get("self"), links.get("alternate"))
    if split(str(root.tag))[1].lower() == "entry":
        reader.entry(feed, root, _ENTRY)
        return feed
    root.attrib.pop("version", "")
    reader.enter(feed, root)
    reader.fill(feed, root, _FEED)
    reader.tidy_links(feed.links, root)
    for element in reader.children_named(root, "entry"):
        reader.entry(feed, element, _ENTRY)
    return feed


def write(feed: Feed, notes: Notes, *, consume: bool = False, plain: bool = False) -> bytes:
    writer = Writer(notes, consume=consume, plain=plain)
    namespaces = root_namespaces(feed.prefixes, *(["dcterms"] if feed.published else []), plain=plain)
    generator = new_generator(namespaces, partial(_complete_feed, writer, feed))
    generator.id(writer.iri(feed.id) if feed.id else writer.derived("id", ids.feed_id(feed)))
    generator.title(feed.title.value if feed.title else writer.derived("title", derive.feed_title(feed)))
    generator.updated(derive.feed_date(feed))
    body: bytes = generator.atom_str(pretty=True, xml_declaration=False)
    return DECLARATION + body


def _complete_feed(writer: Writer, feed: Feed, root: Element) -> None:
    if feed.title:
        set_atom_text(built_child(root, "title"), feed.title)
    if not feed.updated:
        writer.derived("updated", built_child(root, "updated").text or "")
    if not feed.authors and not all(feed.authors_of(entry) or entry.extension_author for entry in feed.entries):
        name = writer.derived("author", feed.extension_author or derive.feed_title(feed))
        add_atom_person(writer, root, "", "author", Person(name))
    if not feed.description and (body := feed.extension_body):
        writer.derived("subtitle", body.value)
        add_atom_text(root, "subtitle", body)
    metadata.add_feed_metadata(writer, root, "", feed)
    writer.finish(root, feed)
    # The newest entry's date would change with each new entry, and make every undated one look edited.
    date, site = feed.updated or feed.published or EPOCH, derive.site_link(feed)
    builders = FeedEntry(), FeedEntry()
    for entry, identifier in numbered(writer, feed):
        stand_in = None if entry.link() else derive.entry_link(feed, entry) or site
        element = _add_entry(writer, root, builders, entry, identifier, date, stand_in)
        _complete_entry(writer, element, entry)
        writer.finish_entry(element, entry, identifier)
    if writer.plain:
        remove_own_markup(root, writer.notes)


def _add_entry(
    writer: Writer,
    root: Element,
    builders: tuple[FeedEntry, FeedEntry],
    entry: Entry,
    identifier: str,
    feed_date: datetime,
    stand_in: str | None,
) -> Element:
    """The elements that Atom requires: id, title, updated, and content or else an alternate link."""
    writer.check_id(entry, identifier, "id")
    iri = writer.iri(identifier)
    title = entry.title.value if entry.title else writer.derived("title", derive.entry_title(entry))
    content = entry.content
    links: list[Link] = entry.links
    if not content and entry.link() is None:
        if stand_in:
            links = [Link(writer.derived("link[1]", stand_in)), *links]
        else:
            content = entry.summary or entry.title or Text(derive.entry_title(entry))
            writer.derived("content", content.value)
    link = None if content else next(link for link in links if link.rel == "alternate")
    # Making a builder reads the clock, so they are used again: one for entries with content, one for those without.
    built = builders[content is None]
    built.id(iri)
    built.title(title)
    built.updated(entry.updated or entry.published or feed_date)
    if link:
        built.link({"href": link.href}, replace=True)
    elif content and content.type == "html":
        built.content(as_cdata(content.value), type="html")
    else:
        built.content("")
    element: Element = built.atom_entry()
    root.append(element)
    updated = built_child(element, "updated").text or ""
    if not entry.updated:
        writer.derived("updated", updated)
    if entry.published:
        add(element, "published", format_rfc3339(entry.published) if entry.updated else updated)
    if entry.title and (entry.title.type != "text" or entry.title.language):
        set_atom_text(built_child(element, "title"), entry.title)
    if link:
        describe_atom_link(built_child(element, "link"), link)
    elif content and (content.type != "html" or content.language):
        set_atom_text(built_child(element, "content"), content)
    for other in links:
        if other is not link:
            add_atom_link(element, "link", other)
    return element


def _complete_entry(writer: Writer, element: Element, entry: Entry) -> None:
    if summary := entry.summary or _derived_summary(writer, entry):
        add_atom_text(element, "summary", summary)
    if not entry.authors:
        # Few readers look for an author in the source or in iTunes' element.
        name = entry.extension_author
        inherited = (entry.source and entry.source.authors) or ([Person(name)] if name else [])
        for person in inherited:
            writer.derived("author", person.name or "")
            add_atom_person(writer, element, "", "author", Person(person.name, person.email, person.uri))
    metadata.add_credits(writer, element, "", entry)
    if entry.source:
        metadata.add_source(writer, element, "", entry.source)


def _derived_summary(writer: Writer, entry: Entry) -> Text | None:
    if entry.content and is_prose(entry.content):
        return None
    summary = entry.extension_body
    if entry.content:  # Atom requires a summary beside content that is not text
        summary = summary or Text(plain(entry.title) or derive.entry_title(entry))
    if summary:
        writer.derived("summary", summary.value)
    return summary
