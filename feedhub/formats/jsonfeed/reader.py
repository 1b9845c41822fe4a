"""Reading JSON Feed."""

from typing import Any, NamedTuple

from lxml import etree

from feedhub.errors import NotAFeed
from feedhub.extensions import ROWS, itunes, media, repair_for
from feedhub.extensions.base.json_objects import from_object
from feedhub.extensions.base.values import BOOLEAN, COUNT, seconds_of
from feedhub.formats import ids
from feedhub.formats.jsonfeed.members import CARRIER, OWN, carrier
from feedhub.formats.jsonfeed.objects import JsonObject
from feedhub.formats.values import Values
from feedhub.model import Category, Entry, Extensions, Feed, Image, Link, Node, Person, Text
from feedhub.model.pictures import find_image
from feedhub.notes import Notes
from feedhub.syntax.urls import to_uri
from feedhub.syntax.values import EMAIL

_FEED_LINKS = {"home_page_url": "alternate", "feed_url": "self", "next_url": "next"}
_NAMESPACES = {f"_{row.name}": row for row in ROWS}
_PLACES_IN_EXTENSIONS = ("media:content", "media:thumbnail", "itunes:image")


def read(document: Any, notes: Notes, base: str | None) -> Feed:
    if not _is_feed(document):
        raise NotAFeed("JSON with no JSON Feed version")
    items = document["items"] if isinstance(document.get("items"), list) else []
    dates = [item.get(name) for item in items if isinstance(item, dict) for name in ("date_published", "date_modified")]
    values = Values(notes, base, lambda: (date for date in dates if isinstance(date, str)))
    top = JsonObject(values, document, "")
    top.string("version")
    values.fall_back_to(*(url for name in ("feed_url", "home_page_url") if isinstance(url := document.get(name), str)))
    feed = Feed(format="json", description=top.plain("description"))
    _read_node(top, feed, _FEED_LINKS)
    _read_namespaces(top, feed, feed)
    feed.id = top.text(top.own.get("id"), OWN) or None
    logo, favicon = top.url("icon") or top.text(top.own.get("logo"), OWN), top.url("favicon")
    feed.image, feed.icon = Image(to_uri(logo)) if logo else None, favicon and to_uri(favicon)
    top.typed("expired", bool, BOOLEAN.parse)
    _read_hubs(top, feed)
    feed.entries = [_read_item(item, feed) for item in top.objects("items")]
    top.carry_rest(feed.extensions)
    return feed


def _is_feed(document: Any) -> bool:
    """Tell a JSON Feed by its version, or failing that by members that only a feed's items have."""
    if not isinstance(document, dict):
        return False
    items = document["items"] if isinstance(document.get("items"), list) else []
    has_bodies = any(isinstance(item, dict) and item.keys() & {"content_html", "content_text"} for item in items)
    return has_bodies or "jsonfeed.org" in str(document.get("version"))


def _read_node(source: JsonObject, node: Node, relations: dict[str, str]) -> None:
    node.title = source.plain("title")
    node.language = source.parsed("language", source.values.language)
    node.links.extend(Link(url, relation) for name, relation in relations.items() if (url := source.url(name)))
    # Version 1.1 feeds repeat their first author in version 1's member.
    current, old = _read_authors(source, "authors"), _read_authors(source, "author")
    if current or old:
        node.authors = current + [person for person in old[:1] if person not in current] + old[1:]


class _Member(NamedTuple):
    """Lets an extension's repair note its findings at a member, in place of the element that was made from it."""

    holder: JsonObject
    name: str

    def note(self, code: str, spot: object, value: str = "") -> None:
        self.holder.note(code, self.name, value)

    def url(self, text: str, spot: object) -> str | None:
        return self.holder.values.url(text, f"{self.holder.place}/{self.name}")


def _read_namespaces(source: JsonObject, node: Node, feed: Feed) -> None:
    """Turn members such as `_itunes` into elements. What the namespace does not declare stays in the member."""
    for name in [name for name in source.members if name in _NAMESPACES]:
        if isinstance(members := source.members[name], dict) and members:
            row = _NAMESPACES[name]
            elements, rest = from_object(row.fields_on(node), members)
            source.members[name] = rest or None
            node.extensions += elements
            for element in elements:
                if repair := repair_for(element.tag):
                    repair(_Member(source, name), element)
            if elements:
                feed.prefixes[row.namespace.uri] = row.namespace.prefix


def _read_authors(source: JsonObject, name: str) -> list[Person]:
    return [person for author in source.objects(name, string_is="name") if (person := _read_author(author))]


def _read_author(source: JsonObject) -> Person | None:
    person = Person(source.string("name"), uri=source.url("url"))
    if person.uri and EMAIL.fullmatch(address := person.uri.removeprefix("mailto:")) and address != person.uri:
        person.email, person.uri = address, None
    if not (person.name or person.email or person.uri):
        person.uri = source.url("avatar")
    _repair_url(source, "avatar")
    if packed := source.packed_rest():
        person.extensions = Extensions([carrier(packed)])
    return person if person.name or person.email or person.uri else None


def _repair_url(source: JsonObject, name: str) -> None:
    """Repair and resolve an address that the model has no field for, in place."""
    if url := source.url(name):
        source.members[name] = url


def _read_hubs(top: JsonObject, feed: Feed) -> None:
    others = []
    for hub in top.objects("hubs", string_is="url"):
        if str(hub.members.get("type", "websub")).lower() == "websub" and (url := hub.url("url")):
            feed.links.append(Link(url, "hub"))
        else:
            others.append(hub.members)
    if others:
        top.members["hubs"] = others + top.members.get("hubs", [])


def _read_item(item: JsonObject, feed: Feed) -> Entry:
    entry = Entry()
    item.values.start_entry()
    entry.id = item.string("id") or item.text(item.own.get("id"), OWN) or None
    _read_node(item, entry, {"url": "alternate", "external_url": "related"})
    _read_namespaces(item, entry, feed)
    entry.language = entry.language if entry.language != feed.language else None
    entry.published, entry.updated = item.date("date_published"), item.date("date_modified")
    _read_bodies(item, entry)
    _read_tags(item, entry)
    if isinstance(source := item.own.get("source"), dict):
        entry.source = Feed()
        _read_node(JsonObject(item.values, source, f"{item.place}/{OWN}/source"), entry.source, _FEED_LINKS)
    _read_attachments(item, entry)
    item.values.tidy_links(entry.links, item.place)
    item.values.end_entry(entry.url)
    entry.permalink = ids.is_own_address(entry)
    if (image := item.url("image")) and image != find_image(entry, _PLACES_IN_EXTENSIONS, None):
        nsmap = {media.MEDIA.prefix: media.MEDIA.uri}
        entry.extensions.insert(0, etree.Element(media.MEDIA.tag("thumbnail"), url=to_uri(image), nsmap=nsmap))
        feed.prefixes[media.MEDIA.uri] = media.MEDIA.prefix
    _repair_url(item, "banner_image")
    item.carry_rest(entry.extensions)
    return entry


def _read_bodies(item: JsonObject, entry: Entry) -> None:
    html = item.string("content_html")
    place = f"{item.place}/content_html"
    html = html and item.values.without_cdata_markers(html, place, is_html=True)
    body = item.values.html(html, place) if html else item.plain("content_text")
    if item.own.get("content_is_summary") is True:
        entry.summary = body
        return
    summary_html = item.text(item.own.get("summary_html"), OWN)
    entry.content, entry.summary = body, Text(summary_html, "html") if summary_html else item.plain("summary")


def _read_tags(item: JsonObject, entry: Entry) -> None:
    tags = item.members.pop("tags", None)
    if tags and not isinstance(tags, list):
        item.note("value-repaired", "tags", tags)
        tags = tags.split(",") if isinstance(tags, str) else list(tags.values()) if isinstance(tags, dict) else [tags]
    for tag in tags or ():
        if term := item.text(tag, "tags"):
            entry.categories.append(Category(term))
        elif term is None and tag is not None:
            item.members.setdefault("tags", []).append(tag)
            item.note("value-carried", "tags")


def _read_attachments(item: JsonObject, entry: Entry) -> None:
    """Read each as an enclosure, but for those that only repeat a file of `_media`."""
    sources = [source for source in item.objects("attachments", string_is="url") if "from" not in source.own]
    if not sources:
        return
    pairs = [(source, link) for source in sources if (link := _read_attachment(source, entry))]
    entry.links += (link for _, link in pairs)
    for (source, link), known in zip(pairs, entry.attachments, strict=False):
        source.typed("duration_in_seconds", float, lambda text: seconds_of(itunes.DURATION.parse(text)))
        if known.duration and seconds_of(known.duration) == source.members.get("duration_in_seconds"):
            del source.members["duration_in_seconds"]  # an extension says the same
        if packed := source.packed_rest():
            link.attributes = {CARRIER: packed}


def _read_attachment(source: JsonObject, entry: Entry) -> Link | None:
    url = source.url("url")
    if url is None:
        source.carry_rest(entry.extensions)
        return None
    kind = source.parsed("mime_type", source.values.media_type)
    source.typed("size_in_bytes", float, COUNT.parse)
    length = COUNT.repair(str(source.members.get("size_in_bytes")))
    if length:
        del source.members["size_in_bytes"]
    return Link(url, "enclosure", kind, int(length) if length else None, source.string("title"))
