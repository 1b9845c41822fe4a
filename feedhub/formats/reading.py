"""The walk that all XML readers share. Whatever no handler takes is kept, so nothing is lost by omission."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from operator import itemgetter
from typing import Any, TypeAlias

from feedhub.extensions import may_repeat, repair_for
from feedhub.extensions.base.repairs import Repair
from feedhub.formats import ids, markers
from feedhub.formats.core_elements import CORE_NAMESPACES, Tree
from feedhub.formats.values import Values
from feedhub.model import Element, Entry, Extensions, Feed, Image, Link, Node, Person, main_link
from feedhub.notes import Notes
from feedhub.syntax import urls
from feedhub.syntax.limits import MAX_REPAIRS, too_faulty
from feedhub.syntax.namespaces import FEEDHUB, URIS, XML, split
from feedhub.syntax.paths import name_of, path_of

Handler: TypeAlias = Callable[["Reader", Any, Element], object]
"""Reads an element into a node. Returns False to decline it, and the element is then kept."""
Table: TypeAlias = Mapping[Any, Handler]
LinkFinder: TypeAlias = Callable[["Reader", Entry, Element], Link | None]
"""Gives an entry that has no link the one that its format implies, and returns that."""

XML_BASE, XML_LANG = XML + "base", XML + "lang"
_RANK = itemgetter(0)
_DATE_TAGS = [
    "{*}" + name
    for name in ("pubDate", "pubdate", "lastBuildDate", "date", "published", "updated", "issued", "modified", "created")
]
_MAX_REMEMBERED = 1000  # tags, and characters in one


class Reader(Values):
    """Reads one XML document into the model, keeping track of its base, its language and the present entry."""

    def __init__(self, root: Element, notes: Notes, base: str | None) -> None:
        super().__init__(notes, base, partial(_date_texts, root), partial(_language, root))
        self.root, self.tree = root, Tree(root, notes)
        self.lang: str | None = None  # in force at the present element
        self.kept = Extensions()  # those of the present feed or entry
        self.permalink_stated: Entry | None = None  # the last entry that said whether its id is a permalink
        self.prefixes = self.tree.prefixes
        self._has_xml_base = False
        self._carried = 0
        self._subjects: dict[object, str] = {}  # how notes name each tag

    def unmark(self) -> None:
        """Remove the values that an earlier conversion derived."""
        if URIS["feedhub"] in self.prefixes:
            markers.unmark(self.root)

    def note(self, code: str, spot: Any, value: str = "") -> None:
        subject = self._subjects.get(spot.tag) or self._subjects.setdefault(spot.tag, f"<{name_of(spot)}>")
        self.notes.add(code, lambda: path_of(spot), subject, value)

    def set_xml_base(self, value: str) -> str:
        """Make an xml:base the base. It goes before the entry's link, so HTML no longer waits for that."""
        self.base = self.resolve(urls.escape(value))
        if urls.has_scheme(self.base):
            self._has_xml_base, self.waiting_html = True, None
        return self.base

    @contextmanager
    def xml_base(self, value: str) -> Iterator[None]:
        """Apply the xml:base of a single element, for as long as that is read."""
        outer = self.base, self._has_xml_base, self.waiting_html
        self.set_xml_base(value)
        yield
        self.base, self._has_xml_base, self.waiting_html = outer

    def enter(self, node: Node, element: Element) -> None:
        """Start on a feed or an entry, with its element's attributes."""
        self.kept = node.extensions
        for key, value in element.items():
            if key == XML_BASE:
                if urls.is_absolute_iri(base := self.set_xml_base(value)):
                    node.attributes = {**(node.attributes or {}), key: base}
            elif key == XML_LANG and (language := self.language(value, element)):
                node.language = self.lang = language
            elif value:
                node.attributes = node.attributes or {}
                node.attributes[foreign_attribute(key)] = value

    def leave(self, node: Node, element: Element) -> None:
        """Finish a feed or an entry: order its links, and note extension elements that it may not repeat."""
        if len(node.links) > 1:
            self.tidy_links(node.links, element)
        first: dict[object, Element] = {}
        for extension in node.extensions:
            if first.setdefault(extension.tag, extension) is not extension and not may_repeat(extension.tag):
                self.note("value-faulty", extension, "a second one")

    def entry(self, feed: Feed, element: Element, tables: "Tables", about: str | None = None) -> None:
        """Read an entry and append it to the feed. `about` is its id in RSS 1.0."""
        outer, self.lang = (self.base, self._has_xml_base), feed.language
        entry = Entry()
        entry.id = about
        if not self._has_xml_base:
            self.start_entry()
        self.enter(entry, element)
        self.fill(entry, element, tables)
        self.leave(entry, element)
        page = main_link(entry.links) or (tables.missing_link and tables.missing_link(self, entry, element))
        self.end_entry(page.href if page else None)
        self.base, self._has_xml_base = outer
        if self.permalink_stated is not entry:
            entry.permalink = ids.is_own_address(entry)
        if entry.language == feed.language:
            entry.language = None
        feed.entries.append(entry)

    def source(self, element: Element, tables: "Tables") -> Feed:
        """Read the feed that an entry was copied from, which takes nothing from that entry but its base."""
        outer = self.kept, self.lang, self.base, self._has_xml_base, self.waiting_html
        source, self.lang, self.waiting_html = Feed(), None, None
        self.enter(source, element)
        self.fill(source, element, tables)
        self.leave(source, element)
        self.kept, self.lang, self.base, self._has_xml_base, self.waiting_html = outer
        return source

    def fill(self, node: object, parent: Element, tables: "Tables") -> None:
        """Hand each child to the first table that knows it. A later table sees all that earlier ones have read."""
        later, has_text = [], bool(parent.text and not parent.text.isspace())
        for child in parent[:]:
            tail = child.tail
            if tail and not tail.isspace():
                has_text = True
            rank, handler = tables[child.tag]
            if rank:
                later.append((rank, handler, child))
            elif handler(self, node, child) is False:
                self.keep(child)
        if later:
            later.sort(key=_RANK)
            for _, handler, child in later:
                if handler(self, node, child) is False:
                    self.keep(child)
        if has_text:
            self._keep_text(parent)

    def _keep_text(self, parent: Element) -> None:
        """Carry the text that stands between an element's children."""
        words = " ".join(filter(None, [parent.text, *(child.tail for child in parent)])).split()
        self.note("value-carried", parent)
        self._carry(markers.kept("#text", " ".join(words)))

    def fill_part(self, part: Person | Image, element: Element, tables: "Tables") -> None:
        """Read the children of a person or an image, which keeps its own extensions."""
        outer, self.kept = self.kept, Extensions()
        self.fill(part, element, tables)
        part.extensions, self.kept = self.kept or None, outer

    def extend(self, element: Element) -> None:
        """Keep an element that no table knows."""
        _handler_for_unknown(str(element.tag))(self, None, element)

    def keep(self, element: Element) -> None:
        """Carry an element that has no place in the model. An empty one says nothing, and is let go."""
        if (element.text or "").strip() or len(element) or any(element.values()):
            self.note("value-carried", element)
            self._carry(markers.make_inert(element))

    def keep_attributes(self, element: Element, attributes: dict[str, str]) -> None:
        """Carry the attributes of an element that have no place in the model."""
        if rest := {key: value for key, value in attributes.items() if value and key != XML + "space"}:
            self.notes.add("value-carried", lambda: path_of(element), f"An attribute of <{name_of(element)}>")
            self._carry(markers.kept(str(element.tag), None, rest))

    def _carry(self, inert: Element) -> None:
        self._carried += 1
        if self._carried > MAX_REPAIRS:
            raise too_faulty()
        self.kept.append(inert)

    def string(self, element: Element) -> str:
        """Return the text of an element that should hold nothing else; empty if it has children."""
        if len(element):
            return ""
        text = (element.text or "").strip()
        if text and element.keys():
            self.keep_attributes(element, dict(element.items()))
        return self.without_cdata_markers(text, element, is_html=False) if "[CDATA[" in text else text


class Tables(dict[object, tuple[int, Handler]]):
    """Gives each tag the rank and the handler of the first table that knows it, if need be in another letter case.

    `on_feed` says whether the tables read a feed, an entry (False) or a part of one (None).
    """

    def __init__(self, *tables: Table, on_feed: bool | None = None, missing_link: LinkFinder | None = None) -> None:
        self.on_feed, self.missing_link = on_feed, missing_link
        for rank, table in reversed(list(enumerate(tables))):
            self.update((tag, (rank, handler)) for tag, handler in table.items())
        self._spellings = {str(tag).lower(): tag for tag in sorted(self, key=lambda tag: -self[tag][0])}

    def __missing__(self, key: object) -> tuple[int, Handler]:
        tag = str(key)
        route: tuple[int, Handler]
        if known := self._spellings.get(tag.lower()):
            route = self[known][0], partial(_read_respelt, self[known][1], split(str(known))[1])
        else:
            route = 0, _handler_for_unknown(tag, self.on_feed)
        if len(self) < _MAX_REMEMBERED and len(tag) < _MAX_REMEMBERED:
            self[key] = route
        return route


def _date_texts(root: Element) -> list[str]:
    return [text.strip() for element in root.iter(*_DATE_TAGS) if (text := element.text)]


def _language(root: Element) -> str | None:
    return root.findtext(".//{*}language", "").strip() or root.get(XML_LANG)


def _handler_for_unknown(tag: str, on_feed: bool | None = None) -> Handler:
    if split(tag)[0] in CORE_NAMESPACES:
        return _keep
    repair = repair_for(tag, on_feed)
    return partial(_repair_extension, repair) if repair else _read_extension


def _read_respelt(handler: Handler, name: str, reader: Reader, node: object, element: Element) -> object:
    """Read an element whose name is in the wrong letter case, such as `pubdate`."""
    reader.note("name-respelt", element, f"<{name}>")
    return handler(reader, node, element)


def _keep(reader: Reader, node: object, element: Element) -> None:
    reader.keep(element)


def _read_extension(reader: Reader, node: object, element: Element) -> None:
    reader.kept.append(element)


def _repair_extension(repair: Repair, reader: Reader, node: object, element: Element) -> None:
    repair(reader, element)
    reader.kept.append(element)


def foreign_attribute(key: str) -> str:
    """Return the name under which an unknown attribute is valid in every format."""
    uri, name = split(key)
    return FEEDHUB + name if uri in CORE_NAMESPACES or uri == XML[1:-1] else key
