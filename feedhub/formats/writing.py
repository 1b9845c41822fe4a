"""What all XML writers share: marking derived values, carrying extensions, declaring namespaces."""

from collections.abc import Iterator
from copy import copy

from lxml import etree
from lxml.etree import CDATA, SubElement

from feedhub.formats import ids
from feedhub.formats.markers import DERIVED
from feedhub.model import Element, Entry, Feed, Node
from feedhub.notes import Notes
from feedhub.syntax.limits import Repetition
from feedhub.syntax.namespaces import FEEDHUB, PREFIXES, URIS, split

DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_NEVER_AT_ROOT = {URIS[prefix] for prefix in ("atom", "atom03", "rss1", "rss090", "xhtml", "xml")}
_MAX_ROOT_NAMESPACES = 64


class Writer:
    """Keeps the notes and the marks of one output.

    With `consume`, extension elements are moved out of the model instead of copied, which is faster. With `plain`,
    nothing is marked.
    """

    def __init__(self, notes: Notes, *, consume: bool, plain: bool = False) -> None:
        self.notes = notes
        self.plain = plain
        self.consume = consume
        self.repetition = Repetition()
        self.number = 0  # of the present entry; 0 for the feed
        self.marks: list[str] = []  # what is derived in the present element

    def nested(self) -> "Writer":
        """Return a writer, with marks of its own, for an element of Atom's shape inside the present one."""
        writer = Writer(self.notes, consume=self.consume, plain=self.plain)
        writer.number = self.number
        return writer

    def place(self) -> str:
        return f"entry {self.number}" if self.number else "feed"

    def note(self, code: str, subject: str, value: str = "") -> None:
        self.notes.add(code, self.place, f"{'entry' if self.number else 'feed'} {subject}", value)

    def derived(self, mark: str, value: str) -> str:
        """Mark and note a value that the source lacks."""
        self.marks.append(mark)
        self.repetition.add(len(value))
        self.note("value-derived", mark, value)
        return value

    def adds_exact(self, lost: str, *marks: str) -> bool:
        """Whether to write an exact value beside the elements named by `marks`, which hold only a part of it.

        Without the marks a reader would see the value twice, so plain output notes what is `lost` instead.
        """
        if self.plain:
            self.note("not-plain", lost)
        else:
            self.marks += marks
        return not self.plain

    def iri(self, identifier: str, subject: str = "id") -> str:
        """Return an id as an IRI, with a note if it had to be encoded."""
        iri = ids.to_iri(identifier)
        if iri is not identifier:
            self.note("id-encoded", subject, identifier)
        return iri

    def check_id(self, entry: Entry, identifier: str, mark: str) -> None:
        """Mark and note an id that is not the entry's own."""
        if entry.id is None:
            self.derived(mark, identifier)
        elif identifier != entry.id:
            self.marks.append(mark)
            self.note("id-repeated", "id", entry.id)

    def beside(self, parent: Element) -> Element:
        """Return the element that elements of Atom's shape are to be appended to."""
        return parent

    def holder(self, parent: Element, extension: Element) -> Element:
        """Return the element that an extension element is to be appended to."""
        return parent

    def finish_entry(self, parent: Element, entry: Entry, identifier: str, permalink: bool | None = None) -> None:
        """Finish an entry, carrying its id if that was replaced. `permalink` is what RSS 2.0's guid says."""
        if entry.id is not None:
            if identifier != entry.id:
                add(parent, FEEDHUB + "id", ids.to_iri(entry.id))
            if entry.permalink != (ids.is_own_address(entry) if permalink is None else permalink):
                add(parent, FEEDHUB + "isPermaLink", "true" if entry.permalink else "false")
        self.finish(parent, entry)

    def finish(self, parent: Element, node: Node) -> None:
        """Add a feed's or an entry's foreign attributes, its extensions and the list of its derived values."""
        if node.attributes:
            parent.attrib.update(node.attributes)
        if node.extensions:
            self.carry(parent, node.extensions)
        if self.marks:
            if not self.plain:
                add(parent, DERIVED, " ".join(self.marks))
            self.marks.clear()

    def carry(self, parent: Element, extensions: list[Element]) -> None:
        """Append extension elements, whole."""
        for original in extensions:
            # To move many descendants whose namespace is declared further out, lxml would take quadratic time.
            has_children = len(original) > 0
            element = original if self.consume and not has_children else copy(original)
            element.tail = None
            self.holder(parent, element).append(element)
            if has_children:
                keep_verbatim(element)


def add(parent: Element, tag: str, text: str | CDATA) -> Element:
    element = SubElement(parent, tag)
    element.text = text
    return element


def as_cdata(html: str) -> str | CDATA:
    """Return HTML as CDATA, which is quicker to write and easier to read, unless it has a carriage return."""
    return CDATA(html) if "<" in html and "\r" not in html else html


def mark(parent: Element, *marks: str) -> None:
    """Append the list of an element's derived values."""
    add(parent, DERIVED, " ".join(marks))


def keep_verbatim(element: Element) -> None:
    """Shield an element's children from indentation, and from the output's default namespace."""
    element.text = element.text or ""
    for child in element.iterdescendants("{}*"):
        if child.nsmap.get(None) != "":
            child.set("xmlns", "")


def all_extensions(feed: Feed) -> Iterator[Element]:
    """Yield the extension elements of a feed and of its entries, sources, people and image."""
    for node in (feed, *feed.entries, *(entry.source for entry in feed.entries if entry.source)):
        yield from node.extensions
        for person in (*node.authors, *node.contributors):
            yield from person.extensions or ()
    yield from (feed.image and feed.image.extensions) or ()


def with_known_prefixes(feed: Feed) -> dict[str, str]:
    """Return the feed's prefixes by URI, and the usual one of each known namespace that was added since reading."""
    tags = {part.tag for element in all_extensions(feed) for part in (element.iter() if len(element) else (element,))}
    added = {split(str(tag))[0] for tag in tags}.intersection(PREFIXES).difference(feed.prefixes)
    return feed.prefixes | {uri: PREFIXES[uri] for uri in sorted(added)}


def root_namespaces(prefixes: dict[str, str], *own: str, plain: bool = False) -> dict[str, str]:
    """Return what the root declares: a format's `own` prefixes, ours, and those of the source's extensions."""
    declarations = {prefix: URIS[prefix] for prefix in (*own, "feedhub")}
    for uri, source_prefix in list(prefixes.items())[:_MAX_ROOT_NAMESPACES]:
        prefix = PREFIXES.get(uri) or (source_prefix if source_prefix not in URIS else "")
        if prefix and uri not in _NEVER_AT_ROOT:
            declarations.setdefault(prefix, uri)
    if plain:
        del declarations["feedhub"]
    return declarations


def serialise(root: Element) -> bytes:
    """Return a tree as an indented document in UTF-8."""
    return DECLARATION + etree.tostring(root, encoding="utf-8", xml_declaration=False, pretty_print=True)


def numbered(writer: Writer, feed: Feed) -> Iterator[tuple[Entry, str]]:
    """Yield each entry with its id, and keep the writer's place up to date."""
    for writer.number, pair in enumerate(zip(feed.entries, ids.entry_ids(feed.entries), strict=True), 1):
        yield pair
    writer.number = 0
