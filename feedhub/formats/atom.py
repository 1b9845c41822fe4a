"""Atom: reads 0.3 and 1.0, a lone entry too, and writes RFC 4287 through feedgen."""

from functools import partial

from feedgen.entry import FeedEntry

from feedhub.formats import derive, ids
from feedhub.formats.feedgen_hook import built_child, new_generator
from feedhub.formats.markers import remove_own_markup
from feedhub.formats.parts import metadata, modules
from feedhub.formats.parts.links import add_atom_link, set_atom_link
from feedhub.formats.parts.people import add_atom_person
from feedhub.formats.parts.texts import add_atom_text, is_prose, set_atom_text
from feedhub.formats.reading import Reader, Tables
from feedhub.formats.writing import DECLARATION, Writer, add, as_cdata, numbered, root_namespaces
from feedhub.model import Element, Entry, Feed, Link, Person, Text
from feedhub.notes import Notes
from feedhub.syntax.dates import EPOCH, format_rfc3339
from feedhub.syntax.markup import plain
from feedhub.syntax.namespaces import ATOM, split

_FEED = Tables(metadata.FEED | {ATOM + "entry": lambda reader, feed, element: None}, *modules.FEED, on_feed=True)
_ENTRY = Tables(metadata.ENTRY, *modules.ENTRY, on_feed=False)


def read(root: Element, notes: Notes, base: str | None) -> Feed:
    """Read an Atom feed, or a lone entry as a feed of one."""
    reader = Reader(root, notes, base)
    reader.tree.move_core(root, ATOM)
    reader.tree.move_strays(ATOM)
    reader.unmark()
    feed = Feed(format="atom", prefixes=reader.prefixes)
    links = {link.get("rel", "alternate"): link.get("href") for link in root.iterchildren(ATOM + "link", reversed=True)}
    reader.fall_back_to(links.get("self"), links.get("alternate"))
    if split(str(root.tag))[1].lower() == "entry":
        reader.entry(feed, root, _ENTRY)
        return feed
    root.attrib.pop("version", "")
    entries = reader.tree.entries_in([root], ATOM, "entry")
    reader.enter(feed, root)
    reader.fill(feed, root, _FEED)
    reader.leave(feed, root)
    for element in entries:
        reader.entry(feed, element, _ENTRY)
    return feed


def write(feed: Feed, notes: Notes, *, consume: bool = False, plain: bool = False) -> bytes:
    """Write a feed as Atom."""
    writer = Writer(notes, consume=consume, plain=plain)
    namespaces = root_namespaces(feed.prefixes, *(["dcterms"] if feed.published else []), plain=plain)
    generator = new_generator(namespaces, partial(_complete_feed, writer, feed))
    generator.id(writer.iri(feed.id) if feed.id else writer.derived("id", ids.feed_id(feed)))
    generator.title(feed.title.value if feed.title else writer.derived("title", derive.feed_title(feed)))
    generator.updated(derive.feed_date(feed))
    body: bytes = generator.atom_str(pretty=True, xml_declaration=False)
    return DECLARATION + body


def _complete_feed(writer: Writer, feed: Feed, root: Element) -> None:
    """Add all that feedgen has not built, the entries too."""
    if feed.title:
        set_atom_text(built_child(root, "title"), feed.title)
    if not feed.updated:
        writer.derived("updated", root.findtext("updated", ""))
    if not feed.authors and not all(feed.authors_of(entry) or entry.extension_author for entry in feed.entries):
        name = writer.derived("author", feed.extension_author or derive.feed_title(feed))
        add_atom_person(writer, root, "", "author", Person(name))
    if not feed.description and (body := feed.extension_body):
        writer.derived("subtitle", body.value)
        add_atom_text(root, "subtitle", body)
    metadata.add_feed_metadata(writer, root, "", feed)
    writer.finish(root, feed)
    entries = _EntryWriter(writer, feed, root)
    for entry, identifier in numbered(writer, feed):
        entries.add(entry, identifier)
    if writer.plain:
        remove_own_markup(root, writer.notes)


class _EntryWriter:
    """Has feedgen build the elements that Atom requires of an entry, and adds the others."""

    def __init__(self, writer: Writer, feed: Feed, root: Element) -> None:
        self.writer, self.feed, self.root = writer, feed, root
        self.site = derive.site_link(feed)
        # For undated entries. The newest entry's date would change with each new one, and make them look edited.
        self.date = feed.updated or feed.published or EPOCH
        # Making a builder reads the clock, so each is used again. feedgen cannot clear a value, hence there are two.
        self.with_content, self.with_link = FeedEntry(), FeedEntry()
        self.with_link.link(href="")  # feedgen loses a link's other attributes, so each link is filled in afterwards

    def add(self, entry: Entry, identifier: str) -> None:
        """Append one entry to the feed."""
        writer, content = self.writer, entry.content
        writer.check_id(entry, identifier, "id")
        links: list[Link] = entry.links
        required = content or _first_alternate(links) or self._derive_link_or_content(entry)
        element = self._add_required(entry, identifier, required)
        for link in links:
            if link is not required:
                add_atom_link(element, "link", link)
        if summary := entry.summary or _derived_summary(writer, entry):
            add_atom_text(element, "summary", summary)
        if not entry.authors and (entry.extensions or entry.source):
            _add_derived_authors(writer, element, entry)
        metadata.add_credits(writer, element, "", entry)
        if entry.source:
            metadata.add_source(writer, element, "", entry.source)
        writer.finish_entry(element, entry, identifier)

    def _derive_link_or_content(self, entry: Entry) -> Link | Text:
        if address := derive.entry_link(self.feed, entry) or self.site:
            return Link(self.writer.derived("link[1]", address))
        content = entry.summary or entry.title or Text(derive.entry_title(entry))
        self.writer.derived("content", content.value)
        return content

    def _add_required(self, entry: Entry, identifier: str, required: Link | Text) -> Element:
        """Add the entry with its id, title and dates, and its content or else its alternate link."""
        writer, title = self.writer, entry.title
        builder = self.with_link if isinstance(required, Link) else self.with_content
        if isinstance(required, Text) and required.type == "html":
            builder.content(as_cdata(required.value), type="html")
        elif isinstance(required, Text):
            builder.content("")  # feedgen cannot write every type, so the element is filled in below
        builder.id(writer.iri(identifier))
        builder.title(title.value if title else writer.derived("title", derive.entry_title(entry)))
        builder.updated(entry.updated or entry.published or self.date)
        element: Element = builder.atom_entry()
        self.root.append(element)
        built = {child.tag: child for child in element[:]}
        if title and (title.type != "text" or title.language):
            set_atom_text(built["title"], title)
        if isinstance(required, Link):
            set_atom_link(built["link"], required)
        elif required.type != "html" or required.language:
            set_atom_text(built["content"], required)
        derived_date = None if entry.updated else writer.derived("updated", built["updated"].text or "")
        if entry.published:
            add(element, "published", derived_date or format_rfc3339(entry.published))
        return element


def _first_alternate(links: list[Link]) -> Link | None:
    for link in links:
        if link.rel == "alternate":
            return link
    return None


def _add_derived_authors(writer: Writer, element: Element, entry: Entry) -> None:
    """Repeat the authors of the entry's source or its podcast tags, since few readers look for them there."""
    if entry.source and entry.source.authors:
        people = [Person(person.name, person.email, person.uri) for person in entry.source.authors]
    else:
        people = [Person(name)] if (name := entry.extension_author) else []
    for person in people:
        writer.derived("author", person.name or "")
        add_atom_person(writer, element, "", "author", person)


def _derived_summary(writer: Writer, entry: Entry) -> Text | None:
    """Return a summary for an entry that has none, unless its content is text that readers can show."""
    if entry.content and is_prose(entry.content):
        return None
    summary = entry.extension_body
    if entry.content:  # Atom requires a summary beside content that is not text
        summary = summary or Text(plain(entry.title) or derive.entry_title(entry))
    if summary:
        writer.derived("summary", summary.value)
    return summary
