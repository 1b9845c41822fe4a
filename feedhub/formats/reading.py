"""The walk that all XML readers share. Whatever no handler takes is kept, so nothing is lost by omission."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import attrgetter, itemgetter
from typing import Any, TypeAlias

from feedhub.formats import ids, markers
from feedhub.formats.extension_repairs import REPAIRS, Repair
from feedhub.formats.values import Values
from feedhub.model import Element, Entry, Extensions, Feed, Image, Node, Person
from feedhub.notes import Notes
from feedhub.syntax import namespaces, urls
from feedhub.syntax.limits import MAX_REPAIRS, too_faulty
from feedhub.syntax.namespaces import ATOM, FEEDHUB, RDF, RSS1, URIS, XML, split
from feedhub.syntax.paths import name_of, path_of

Handler: TypeAlias = Callable[["Reader", Any, Element], object]
"""Reads an element into a node. Returns False to decline it, and the element is then kept."""
Table: TypeAlias = Mapping[Any, Handler]

XML_BASE, XML_LANG = XML + "base", XML + "lang"
_TAIL, _RANK = attrgetter("tail"), itemgetter(0)
_MAX_REMEMBERED = 1000  # tags, and characters in one
_OLD_VERSIONS = (URIS["atom03"], URIS["rss090"])
_CORE = ("", ATOM[1:-1], RSS1[1:-1], RDF[1:-1], *_OLD_VERSIONS)


class Reader(Values):
    def __init__(self, root: Element, notes: Notes, base: str | None) -> None:
        super().__init__(notes, base)
        self.root = root
        self.lang: str | None = None  # in force at the present element
        self.kept = Extensions()  # those of the present feed or entry
        self.permalink_stated: Entry | None = None  # the last entry that said whether its id is a permalink
        self.prefixes = namespaces.declared(root)
        self._carried = 0
        self._respell_namespaces()

    def _respell_namespaces(self) -> None:
        wrong = {uri: right for uri in self.prefixes if (right := namespaces.official(uri)) != uri}
        for uri, right in wrong.items():
            self.notes.add("namespace-respelt", path_of(self.root), uri, right)
            self.prefixes[right] = self.prefixes.pop(uri)
        if wrong:
            namespaces.rename(self.root, wrong)

    def move_core(self, found: Element, namespace: str) -> None:
        """Bring the core elements, which share the namespace of `found`, into the one that the tables use."""
        uri = split(str(found.tag))[0]
        if uri != namespace[1:-1]:
            if uri not in _OLD_VERSIONS:
                self.notes.add("namespace-respelt", path_of(found), uri or '""', namespace[1:-1] or '""')
            namespaces.rename(self.root, {uri: namespace[1:-1]})
            self.prefixes.pop(uri, None)

    def children_named(self, parent: Element, name: str) -> list[Element]:
        """In any letter case, and in the parent's namespace or a core one."""
        own = split(str(parent.tag))[0]
        tags = {child.tag for child in parent}
        wanted = [tag for tag in map(str, tags) if split(tag)[1].lower() == name and split(tag)[0] in (own, *_CORE)]
        return list(parent.iterchildren(*(tag if tag[0] == "{" else "{}" + tag for tag in wanted))) if wanted else []

    def unmark(self) -> None:
        if URIS["feedhub"] in self.prefixes:
            markers.unmark(self.root)

    def note(self, code: str, spot: Any, value: str = "") -> None:
        self.notes.add(code, lambda: path_of(spot), f"<{name_of(spot)}>", value)

    def enter(self, node: Node, element: Element) -> None:
        """Start on a feed or an entry, with its element's attributes."""
        self.kept = node.extensions
        for key, value in element.items():
            if key == XML_BASE:
                self.base = self.resolve(urls.escape(value))
                if urls.is_absolute_iri(self.base):
                    node.attributes = {**(node.attributes or {}), key: self.base}
            elif key == XML_LANG and (language := self.language(value, element)):
                node.language = self.lang = language
            elif value:
                node.attributes = node.attributes or {}
                node.attributes[foreign_attribute(key)] = value

    def entry(self, feed: Feed, element: Element, tables: "Tables", about: str | None = None) -> Entry:
        base, self.lang = self.base, feed.language
        entry = Entry(id=about)
        self.enter(entry, element)
        self.fill(entry, element, tables)
        self.base = base
        if len(entry.links) > 1:
            self.tidy_links(entry.links, element)
        if self.permalink_stated is not entry:
            entry.permalink = ids.is_own_address(entry)
        if entry.language == feed.language:
            entry.language = None
        feed.entries.append(entry)
        return entry

    def fill(self, node: object, parent: Element, tables: "Tables") -> None:
        """Hand each child to the first table that knows it. A later table sees all that earlier ones have read."""
        children = parent[:]
        if stray := " ".join(filter(None, [parent.text, *map(_TAIL, children)])).split():
            self.note("value-carried", parent)
            self._carry(markers.kept("#text", " ".join(stray)))
        later = []
        for child in children:
            rank, handler = tables[child.tag]
            if rank:
                later.append((rank, handler, child))
            elif handler(self, node, child) is False:
                self.keep(child)
        later.sort(key=_RANK)
        for _, handler, child in later:
            if handler(self, node, child) is False:
                self.keep(child)

    def fill_part(self, part: Person | Image, element: Element, tables: "Tables") -> None:
        """As `fill`, for a part that keeps its own extensions."""
        outer, self.kept = self.kept, Extensions()
        self.fill(part, element, tables)
        part.extensions, self.kept = self.kept or None, outer

    def extend(self, element: Element) -> None:
        """Take an element that no table knows."""
        _fallback(str(element.tag))(self, None, element)

    def keep(self, element: Element) -> None:
        """Carry an element that has no place in the model. An empty one says nothing, and is let go."""
        if len(element) or any(element.values()) or (element.text or "").strip():
            self.note("value-carried", element)
            self._carry(markers.make_inert(element))

    def keep_attributes(self, element: Element, attributes: dict[str, str]) -> None:
        if rest := {key: value for key, value in attributes.items() if value and key != XML + "space"}:
            self.notes.add("value-carried", lambda: path_of(element), f"An attribute of <{name_of(element)}>")
            self._carry(markers.kept(str(element.tag), None, rest))

    def _carry(self, inert: Element) -> None:
        self._carried += 1
        if self._carried > MAX_REPAIRS:
            raise too_faulty()
        self.kept.append(inert)

    def string(self, element: Element) -> str:
        """The text of an element that should hold nothing else; empty if it has children."""
        if len(element):
            return ""
        text = (element.text or "").strip()
        if text and element.keys():
            self.keep_attributes(element, dict(element.items()))
        return text


class Tables(dict[object, tuple[int, Handler]]):
    """For each tag, the rank and the handler of the first table that knows it, if need be in another letter case."""

    def __init__(self, *tables: Table) -> None:
        for rank, table in reversed(list(enumerate(tables))):
            self.update((tag, (rank, handler)) for tag, handler in table.items())
        self._spellings = {str(tag).lower(): tag for tag in sorted(self, key=lambda tag: -self[tag][0])}

    def __missing__(self, key: object) -> tuple[int, Handler]:
        tag = str(key)
        route: tuple[int, Handler]
        if known := self._spellings.get(tag.lower()):
            route = self[known][0], partial(_read_respelt, self[known][1], split(str(known))[1])
        else:
            route = 0, _fallback(tag)
        if len(self) < _MAX_REMEMBERED and len(tag) < _MAX_REMEMBERED:
            self[key] = route
        return route


def _fallback(tag: str) -> Handler:
    if split(tag)[0] in _CORE:
        return _keep
    return partial(_repair_extension, REPAIRS[tag]) if tag in REPAIRS else _read_extension


def _read_respelt(handler: Handler, name: str, reader: Reader, node: object, element: Element) -> object:
    """For a name in the wrong letter case, such as `pubdate`."""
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
    """The name under which an unknown attribute is valid in every format."""
    uri, name = split(key)
    return FEEDHUB + name if uri in _CORE or uri == XML[1:-1] else key
