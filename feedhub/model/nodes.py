"""A feed and its entries: their fields, and the one answer to each common question about them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any

from feedhub.extensions import Extensible, Extensions, OnEntry, OnFeed
from feedhub.extensions.base.live_list import LiveList
from feedhub.model import bodies
from feedhub.model.attachments import Attachment, attachments_of, set_attachments
from feedhub.model.parts import Category, Cloud, Generator, Image, Link, Person, TextInput, main_link, parse_person
from feedhub.model.strings import (
    Categories,
    Converting,
    Links,
    ManyOrStrings,
    OneOrString,
    People,
    accepts_strings,
)
from feedhub.notes import Note
from feedhub.syntax.markup import Text

_EMPTY: Any = None  # for a field that `__init__` starts as None or as an empty list


@accepts_strings(title=Text, rights=Text, links=Links, authors=People, contributors=People, categories=Categories)
@accepts_strings(extensions=Extensions)
@dataclass(slots=True, kw_only=True)
class Node(Extensible):
    """What a feed and an entry have in common. A date that was read always carries an offset."""

    id: str | None = None  # RSS 2.0: guid; RSS 1.0: rdf:about
    title: OneOrString[Text] = _EMPTY
    links: ManyOrStrings[Link] = _EMPTY
    authors: ManyOrStrings[Person] = _EMPTY  # RSS 2.0: author or managingEditor; dc:creator
    contributors: ManyOrStrings[Person] = _EMPTY
    categories: ManyOrStrings[Category] = _EMPTY  # also dc:subject
    published: datetime | None = None  # RSS 2.0: pubDate; dc:date
    updated: datetime | None = None  # RSS 2.0: lastBuildDate; dcterms:modified
    rights: OneOrString[Text] = _EMPTY  # RSS 2.0: copyright; dc:rights
    language: str | None = None  # an entry has one only where it differs from the feed's
    extensions: Extensions = field(default_factory=Extensions)
    attributes: dict[str, str] | None = None  # foreign ones, and xml:base

    def _get_url(self) -> str | None:
        """The address of the alternate link; of several, the one to a web page."""
        link = main_link(self.links)
        return link.href if link else None

    def _set_url(self, url: str | None) -> None:
        old = main_link(self.links)
        if url and old and "html" not in (old.type or "html"):
            old = None  # another form of the article, such as a PDF, which stays
        self.links = [*([Link(url)] if url else []), *(link for link in self.links if link is not old)]

    if TYPE_CHECKING:  # which then derive `__init__` from the fields, and must know that it takes `url`
        url: Converting[str | None, str | None] = _EMPTY
    else:
        url = property(_get_url, _set_url)

        def __init__(self, **given: Any) -> None:
            # By hand, since the readers make one for each item, and a dataclass's own would call every setter.
            self.id = self._title = self.published = self.updated = self._rights = None
            self.language = self.attributes = None
            self._links = Links()
            self._authors = People()
            self._contributors = People()
            self._categories = Categories()
            self._extensions = Extensions()
            self._set_defaults()
            if given:
                self._set_all(given)

        def _set_all(self, given: dict[str, Any]) -> None:
            # These two add to `links`, so they come after it.
            added = {name: given.pop(name) for name in ("url", "attachments") if name in given and hasattr(self, name)}
            for name, value in given.items():
                if name not in self.__dataclass_fields__:
                    raise TypeError(f"{type(self).__name__}() got an unexpected keyword argument {name!r}")
                setattr(self, name, value)
            for name, value in added.items():
                if value:
                    setattr(self, name, value)

    def link(self, rel: str = "alternate") -> str | None:
        """Return the address of the first link with this relation."""
        for link in self.links:
            if link.rel == rel:
                return link.href
        return None

    @property
    def date(self) -> datetime | None:
        """When it was published, else when it was updated."""
        return self.published or self.updated

    @property
    def bodies(self) -> list[Text]:
        """Every text that describes it, from its own fields and from its extensions."""
        return [*self._own_bodies(), *bodies.in_extensions(self), *bodies.captions(self)]

    @property
    def body(self) -> Text | None:
        """The fullest of its bodies, not sanitised."""
        return bodies.fullest([*self._own_bodies(), *bodies.in_extensions(self)])[0] or self.extension_body

    @property
    def text(self) -> str:
        """The fullest body as plain text; empty if there is none."""
        words = bodies.fullest([*self._own_bodies(), *bodies.in_extensions(self)])[1]
        return words or next(filter(None, map(str, self.bodies)), "")

    @property
    def html(self) -> str:
        """The fullest body as HTML that is safe to put in a page; empty if there is none."""
        return bodies.safe_html(self.body)

    @property
    def extension_body(self) -> Text | None:
        """The body that video sites and podcasts put in their own elements."""
        if not self.extensions:
            return None
        return bodies.fullest(bodies.in_extensions(self))[0] or next(iter(bodies.captions(self)), None)

    @property
    def extension_title(self) -> str | None:
        """The title that an extension gives."""
        return bodies.title(self)

    @property
    def extension_author(self) -> str | None:
        """The author's name that a podcast's tags give."""
        return bodies.author(self)

    def _own_bodies(self) -> list[Text]:
        return []

    def to_dict(self) -> dict[str, Any]:
        """Return the fields, the answers and the typed namespaces as plain data, which `json.dumps` takes."""
        from feedhub.model.plain_data import node_to_dict

        return node_to_dict(self)


@accepts_strings(summary=Text, content=Text)
@dataclass(slots=True, kw_only=True)
class Entry(Node, OnEntry):
    """An article, an episode or any other item. Strings stand for texts, links, people and categories."""

    permalink: bool = False  # whether `id` is also the article's address (RSS 2.0: isPermaLink)
    summary: OneOrString[Text] = _EMPTY  # RSS: description
    content: OneOrString[Text] = _EMPTY  # RSS: content:encoded
    source: Feed | None = None  # the feed that it was copied from, without entries

    if not TYPE_CHECKING:
        __init__ = Node.__init__

        def _set_defaults(self) -> None:
            self._summary = self._content = self.source = None
            self.permalink = False

    def _own_bodies(self) -> list[Text]:
        return [text for text in (self.content, self.summary) if text]

    @property
    def image_url(self) -> str | None:
        """The article's picture. Avatars, icons, buttons and tracking pixels are passed over."""
        from feedhub.model.pictures import PLACES, find_image  # slow to load, and XML output never needs it

        return find_image(self, PLACES, self.url)

    def _get_attachments(self) -> list[Attachment]:
        """Its enclosures and Media RSS files, each once. One that is added becomes an enclosure."""
        return LiveList(lambda: attachments_of(self, self.links), self._set_attachments)

    def _set_attachments(self, files: Iterable[Attachment | str]) -> None:
        set_attachments(self, self.links, files)

    if TYPE_CHECKING:
        attachments: Converting[list[Attachment], Iterable[Attachment | str]] = _EMPTY
    else:
        attachments = property(_get_attachments, _set_attachments)


@accepts_strings(description=Text, generator=Generator, image=Image, webmaster=parse_person)
@dataclass(slots=True, kw_only=True)
class Feed(Node, OnFeed):
    """A feed in any format. Strings stand for texts, links, people and categories."""

    description: OneOrString[Text] = _EMPTY  # Atom: subtitle
    generator: OneOrString[Generator] = _EMPTY
    icon: str | None = None  # JSON Feed: favicon
    image: OneOrString[Image] = _EMPTY
    webmaster: OneOrString[Person] = _EMPTY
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
    notes: list[Note] = field(default_factory=list, compare=False, repr=False)  # what was mended in reading
    stylesheets: list[str] = field(default_factory=list, compare=False, repr=False)  # each <?xml-stylesheet?>'s data

    if not TYPE_CHECKING:
        __init__ = Node.__init__

        def _set_defaults(self) -> None:
            self._description = self._generator = self._image = self._webmaster = None
            self.icon = self.docs = self.cloud = self.ttl = self.rating = self.text_input = self.format = None
            self.skip_hours, self.skip_days, self.entries, self.notes, self.stylesheets = [], [], [], [], []
            self.prefixes = {}

    def _own_bodies(self) -> list[Text]:
        return [self.description] if self.description else []

    @property
    def image_url(self) -> str | None:
        """A podcast's artwork, else the feed's logo."""
        from feedhub.model.pictures import find_artwork

        return find_artwork(self, self.image)

    def authors_of(self, entry: Entry) -> list[Person]:
        """Return an entry's own authors, else its source's, else the feed's. RSS has no such inheritance."""
        if entry.authors:
            return entry.authors
        if entry.source and entry.source.authors:
            return entry.source.authors
        return [] if self.format in ("rss1", "rss2") else self.authors
