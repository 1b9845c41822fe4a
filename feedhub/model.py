"""The one neutral model that every reader fills and every writer drains. It is shaped like Atom.

A field holds only what the publisher said. What a target format requires beyond that is derived by its writer.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element


class Extensions(list[Element]):
    """Foreign elements, whole. Their tags carry the namespace URI; prefixes and order do not affect equality."""

    __slots__ = ()

    def find(self, tag: str) -> Element | None:
        """The first element with this `{namespace}name`."""
        return next((element for element in self if element.tag == tag), None)

    def text(self, tag: str) -> str | None:
        element = self.find(tag)
        return None if element is None else (element.text or "").strip() or None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list) and sorted(map(_shape, self)) == sorted(map(_shape, other))

    def __ne__(self, other: object) -> bool:
        return not self == other


def _shape(element: Element) -> str:
    children = [(_shape(child), (child.tail or "").strip()) for child in element]
    return f"<{element.tag!r} {sorted(element.items())} {(element.text or '').strip()!r} {children}>"


@dataclass(slots=True)
class Text:
    """Text that knows its type: `text`, `html`, `xhtml` (the markup inside the div), or a content's media type."""

    value: str
    type: str = "text"
    language: str | None = None  # only where it differs from the entry's
    src: str | None = None  # Atom's out-of-line content


@dataclass(slots=True)
class Link:
    """RSS's `link` is rel `alternate`, its `enclosure` is `enclosure`, and its `comments` is `replies`."""

    href: str
    rel: str = "alternate"
    type: str | None = None
    length: int | None = None
    title: str | None = None
    hreflang: str | None = None
    attributes: dict[str, str] | None = None  # foreign ones, such as thr:count


@dataclass(slots=True)
class Person:
    name: str | None = None
    email: str | None = None
    uri: str | None = None
    extensions: Extensions | None = None


@dataclass(slots=True)
class Category:
    term: str
    scheme: str | None = None  # RSS: domain
    label: str | None = None


@dataclass(slots=True)
class Generator:
    name: str
    uri: str | None = None
    version: str | None = None


@dataclass(slots=True)
class Image:
    """RSS's `image`, Atom's `logo`, JSON Feed's `icon`."""

    url: str
    title: str | None = None
    link: str | None = None
    width: int | None = None
    height: int | None = None
    description: str | None = None
    extensions: Extensions | None = None


@dataclass(slots=True)
class Cloud:
    domain: str
    port: int
    path: str
    register_procedure: str
    protocol: str


@dataclass(slots=True)
class TextInput:
    title: str
    description: str
    name: str
    link: str


@dataclass(slots=True, kw_only=True)
class Node:
    """What a feed and an entry have in common. Dates always carry an offset."""

    id: str | None = None  # RSS 2.0: guid; RSS 1.0: rdf:about
    title: Text | None = None
    links: list[Link] = field(default_factory=list)
    authors: list[Person] = field(default_factory=list)  # RSS 2.0: author or managingEditor; dc:creator
    contributors: list[Person] = field(default_factory=list)
    categories: list[Category] = field(default_factory=list)  # also dc:subject
    published: datetime | None = None  # RSS 2.0: pubDate; dc:date
    updated: datetime | None = None  # RSS 2.0: lastBuildDate; dcterms:modified
    rights: Text | None = None  # RSS 2.0: copyright; dc:rights
    language: str | None = None  # an entry has one only where it differs from the feed's
    extensions: Extensions = field(default_factory=Extensions)
    attributes: dict[str, str] | None = None  # foreign ones, and xml:base

    def link(self, rel: str = "alternate") -> str | None:
        """The address of the first link with this relation."""
        for link in self.links:
            if link.rel == rel:
                return link.href
        return None


@dataclass(slots=True, kw_only=True)
class Entry(Node):
    permalink: bool = False  # whether `id` is also the article's address (RSS 2.0: isPermaLink)
    summary: Text | None = None  # RSS: description
    content: Text | None = None  # RSS: content:encoded
    source: "Feed | None" = None  # the feed that it was copied from, without entries


@dataclass(slots=True, kw_only=True)
class Feed(Node):
    description: Text | None = None  # Atom: subtitle
    generator: Generator | None = None
    icon: str | None = None  # JSON Feed: favicon
    image: Image | None = None
    webmaster: Person | None = None
    docs: str | None = None
    cloud: Cloud | None = None
    ttl: int | None = None  # minutes
    rating: str | None = None
    text_input: TextInput | None = None
    skip_hours: list[int] = field(default_factory=list)  # 0 to 23, UTC
    skip_days: list[str] = field(default_factory=list)  # "Monday" to "Sunday"
    entries: list[Entry] = field(default_factory=list)
    format: str | None = field(default=None, compare=False)  # what it was read from
    prefixes: dict[str, str] = field(default_factory=dict, compare=False)  # the source's, by namespace URI

    def authors_of(self, entry: Entry) -> list[Person]:
        """An entry's own authors, else its source's, else the feed's. RSS has no such inheritance."""
        if entry.authors:
            return entry.authors
        if entry.source and entry.source.authors:
            return entry.source.authors
        return [] if self.format in ("rss1", "rss2") else self.authors


@dataclass(slots=True)
class Outline:
    """A subscription if it has `xml_url`; otherwise a folder or a plain line."""

    text: str
    xml_url: str | None = None
    html_url: str | None = None
    description: str | None = None
    attributes: dict[str, str] = field(default_factory=dict)  # all others
    children: list["Outline"] = field(default_factory=list)
    extensions: Extensions = field(default_factory=Extensions)


@dataclass(slots=True)
class SubscriptionList:
    """An OPML document."""

    head: dict[str, str] = field(default_factory=dict)  # by OPML's element names, such as "title"
    outlines: list[Outline] = field(default_factory=list)
    extensions: Extensions = field(default_factory=Extensions)
    prefixes: dict[str, str] = field(default_factory=dict, compare=False)
