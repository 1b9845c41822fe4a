"""Reading JSON Feed. Each member that is read is taken out of its object, and the rest is carried."""

from datetime import datetime
from typing import Any

from lxml import etree

from feedhub.errors import NotAFeed
from feedhub.formats import ids
from feedhub.formats.jsonfeed.members import CARRIER, OWN, carrier, pack
from feedhub.formats.values import Values
from feedhub.model import Category, Entry, Extensions, Feed, Image, Link, Node, Person, Text
from feedhub.notes import Notes
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER
from feedhub.syntax.namespaces import MEDIA, URIS
from feedhub.syntax.urls import to_uri
from feedhub.syntax.values import EMAIL, MEDIA_TYPE, whole_number

_FEED_LINKS = {"home_page_url": "alternate", "feed_url": "self", "next_url": "next"}


class _Object:
    """One JSON object, and its place in the document."""

    def __init__(self, values: Values, members: dict[str, Any], place: str) -> None:
        self.values, self.members, self.place = values, members, place
        own = members.pop(OWN, None)
        self.own: dict[str, Any] = own if isinstance(own, dict) else {}
        derived = self.own.get("derived")
        for name in derived if isinstance(derived, list) else ():
            members.pop(str(name), None)

    def text(self, value: object, name: str) -> str | None:
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            return None
        text, dropped = FORBIDDEN_CHARACTER.subn("", str(value))
        if dropped:
            self.values.note("control-character", f"{self.place}/{name}")
        return text.strip()

    def string(self, name: str) -> str | None:
        text = self.text(self.members.get(name), name)
        if text is not None:
            del self.members[name]
        return text or None

    def plain(self, name: str) -> Text | None:
        text = self.string(name)
        return Text(text) if text else None

    def parsed(self, name: str, parse: Any) -> Any:
        """A value that `parse` refuses stays in the object."""
        text = self.string(name)
        value = parse(text, f"{self.place}/{name}") if text else None
        if text and value is None:
            self.members[name] = text
            self.values.note("value-carried", f"{self.place}/{name}")
        return value

    def url(self, name: str) -> str | None:
        url: str | None = self.parsed(name, self.values.url)
        return url

    def date(self, name: str) -> datetime | None:
        moment: datetime | None = self.parsed(name, self.values.date)
        return moment

    def objects(self, name: str) -> list["_Object"]:
        """An array of objects, or a lone one. Anything else in the array stays."""
        found = self.members.get(name)
        if not isinstance(found, list | dict):
            return []
        found = found if isinstance(found, list) else [found]
        self.members[name] = [value for value in found if not isinstance(value, dict)] or None
        return [
            _Object(self.values, value, f"{self.place}/{name}[{position}]")
            for position, value in enumerate(found, 1)
            if isinstance(value, dict)
        ]

    def rest(self) -> dict[str, Any]:
        kept = self.own.get("kept")
        rest = {name: value for name, value in self.members.items() if value is not None}
        return rest | kept if isinstance(kept, dict) else rest

    def carry_rest(self, extensions: Extensions) -> None:
        if rest := self.rest():
            extensions.append(carrier(rest))


def read(document: Any, notes: Notes, base: str | None) -> Feed:
    if not _is_feed(document):
        raise NotAFeed("JSON with no JSON Feed version")
    values = Values(notes, base)
    top = _Object(values, document, "")
    top.string("version")
    values.fall_back_to(*(top.text(document.get(name), name) for name in ("feed_url", "home_page_url")))
    feed = Feed(format="json", description=top.plain("description"), prefixes={URIS["media"]: "media"})
    _read_node(top, feed, _FEED_LINKS)
    feed.id = top.text(top.own.get("id"), OWN) or None
    icon, favicon = top.url("icon"), top.url("favicon")
    feed.image, feed.icon = Image(to_uri(icon)) if icon else None, favicon and to_uri(favicon)
    _read_hubs(top, feed)
    feed.entries = [_read_item(item, feed) for item in top.objects("items")]
    top.carry_rest(feed.extensions)
    return feed


def _is_feed(document: Any) -> bool:
    """By its version, or failing that by members that only a feed's items have."""
    if not isinstance(document, dict):
        return False
    items = document["items"] if isinstance(document.get("items"), list) else []
    has_bodies = any(isinstance(item, dict) and item.keys() & {"content_html", "content_text"} for item in items)
    return has_bodies or "jsonfeed.org" in str(document.get("version"))


def _read_node(source: _Object, node: Node, relations: dict[str, str]) -> None:
    node.title = source.plain("title")
    node.language = source.parsed("language", source.values.language)
    node.links = [Link(url, relation) for name, relation in relations.items() if (url := source.url(name))]
    if name := isinstance(source.members.get("author"), str) and source.string("author"):
        node.authors.append(Person(name))
    # Version 1.1 feeds repeat their first author in version 1's member.
    current, old = (list(filter(None, map(_read_author, source.objects(name)))) for name in ("authors", "author"))
    node.authors += current + [person for person in old[:1] if person not in current] + old[1:]


def _read_author(source: _Object) -> Person | None:
    person = Person(source.string("name"), uri=source.url("url"))
    if person.uri and EMAIL.fullmatch(address := person.uri.removeprefix("mailto:")) and address != person.uri:
        person.email, person.uri = address, None
    if not (person.name or person.email or person.uri):
        person.uri = source.url("avatar")
    if rest := source.rest():
        person.extensions = Extensions([carrier(rest)])
    return person if person.name or person.email or person.uri else None


def _read_hubs(top: _Object, feed: Feed) -> None:
    others = []
    for hub in top.objects("hubs"):
        if str(hub.members.get("type")).lower() == "websub" and (url := hub.url("url")):
            feed.links.append(Link(url, "hub"))
        else:
            others.append(hub.members)
    if others:
        top.members["hubs"] = others


def _read_item(item: _Object, feed: Feed) -> Entry:
    entry = Entry(id=item.string("id") or item.text(item.own.get("id"), OWN) or None)
    _read_node(item, entry, {"url": "alternate", "external_url": "related"})
    entry.language = entry.language if entry.language != feed.language else None
    entry.published, entry.updated = item.date("date_published"), item.date("date_modified")
    _read_bodies(item, entry)
    _read_tags(item, entry)
    if isinstance(source := item.own.get("source"), dict):
        entry.source = Feed()
        _read_node(_Object(item.values, source, f"{item.place}/{OWN}/source"), entry.source, _FEED_LINKS)
    entry.links += filter(None, (_read_attachment(attachment, entry) for attachment in item.objects("attachments")))
    item.values.tidy_links(entry.links, item.place)
    entry.permalink = ids.is_own_address(entry)
    if image := item.url("image"):
        entry.extensions.append(etree.Element(MEDIA + "thumbnail", url=to_uri(image), nsmap={"media": URIS["media"]}))
    item.carry_rest(entry.extensions)
    return entry


def _read_bodies(item: _Object, entry: Entry) -> None:
    html = item.string("content_html")
    body = item.values.html(html, f"{item.place}/content_html") if html else item.plain("content_text")
    if item.own.get("content_is_summary") is True:
        entry.summary = body
        return
    summary_html = item.text(item.own.get("summary_html"), OWN)
    entry.content, entry.summary = body, Text(summary_html, "html") if summary_html else item.plain("summary")


def _read_tags(item: _Object, entry: Entry) -> None:
    tags = item.members.get("tags")
    terms = [item.text(tag, "tags") for tag in (tags if isinstance(tags, list) else [tags])]
    entry.categories = [Category(term) for term in terms if term]
    if None not in terms:
        del item.members["tags"]


def _read_attachment(source: _Object, entry: Entry) -> Link | None:
    url = source.url("url")
    if url is None:
        source.carry_rest(entry.extensions)
        return None
    kind = source.parsed("mime_type", lambda text, spot: text if MEDIA_TYPE.fullmatch(text) else None)
    length = source.parsed("size_in_bytes", lambda text, spot: whole_number(text.removesuffix(".0")))
    link = Link(url, "enclosure", kind, length, source.string("title"))
    if rest := source.rest():
        link.attributes = {CARRIER: pack(rest)}
    return link
