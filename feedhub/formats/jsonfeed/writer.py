"""Writing JSON Feed 1.1, with a note for each kind of value that it cannot hold."""

from functools import partial
from typing import Any, TypeVar

import msgspec.json

from feedhub.extensions import ROWS
from feedhub.extensions.base.json_objects import to_object
from feedhub.extensions.base.values import seconds_of
from feedhub.formats import derive
from feedhub.formats.jsonfeed.members import CARRIER, OWN, Members, is_sound, unpack
from feedhub.formats.parts.texts import is_prose
from feedhub.formats.writing import Writer, numbered
from feedhub.model import Attachment, Element, Entry, Feed, Image, Link, Node, Person, Text, main_link, media_type_of
from feedhub.notes import Notes
from feedhub.syntax.dates import format_rfc3339
from feedhub.syntax.markup import as_html
from feedhub.syntax.markup import plain as plain_text
from feedhub.syntax.namespaces import MEDIA
from feedhub.syntax.paths import name_of
from feedhub.syntax.urls import is_absolute_iri

T = TypeVar("T")

_THUMBNAIL = MEDIA + "thumbnail"
_VERSION = "https://jsonfeed.org/version/1.1"
_LOST_FROM_NODES = ("contributors", "rights", "attributes")
_LOST_FROM_FEEDS = (
    *("published", "updated", "categories", "generator", "webmaster", "docs"),
    *("cloud", "ttl", "rating", "text_input", "skip_hours", "skip_days", *_LOST_FROM_NODES),
)
# The values that plain output loses with our own member. Its other members only say where a value came from.
_ONLY_IN_OWN = {
    "id": "id",
    "kept": "members of the wrong type",
    "logo": "logo beside its artwork",
    "source": "source",
    "summary_html": "summary's markup",
}
_ROWS: dict[object, Any] = {
    tag: row for row in ROWS for side in (row.on_feed, row.on_entry) for tag in side.child_fields
}


def write(feed: Feed, notes: Notes, *, consume: bool = False, plain: bool = False) -> bytes:
    writer = Writer(notes, consume=consume, plain=plain)
    members = _feed(writer, feed)
    # Each item is encoded at once, so that a large feed's objects are never all in memory.
    items = (_item(writer, feed, entry, identifier) for entry, identifier in numbered(writer, feed))
    members["items"] = [msgspec.Raw(msgspec.json.encode(item)) for item in items]
    return msgspec.json.format(msgspec.json.encode(members), indent=2) + b"\n"


def _feed(writer: Writer, feed: Feed) -> Members:
    links, own = list(feed.links), {"id": feed.id}
    description = feed.description or _marked(writer, "description", feed.extension_body)
    members: Members = {
        "version": _VERSION,
        "title": _text(writer, "title", feed.title) or writer.derived("title", derive.feed_title(feed)),
        "home_page_url": _take(links, main_link(links)),
        "feed_url": _take_relation(links, "self"),
        "next_url": _take_relation(links, "next"),
        "description": _text(writer, "description", description),
        "icon": feed.image_url,
        "favicon": feed.icon,
        "expired": _marked(writer, "expired", feed.itunes.complete or None),
        "hubs": [{"type": "WebSub", "url": link.href} for link in links if link.rel == "hub"],
    }
    if members["icon"] != (logo := feed.image.url if feed.image else None):
        writer.marks.append("icon")
        own["logo"] = logo
    if feed.image and feed.image != Image(feed.image.url):
        writer.note("value-dropped", "image's title, link and size")
    _note_lost(writer, feed, _LOST_FROM_FEEDS, [link for link in links if link.rel != "hub"])
    return _finish(writer, feed, members, own, feed.extensions)


def _item(writer: Writer, feed: Feed, entry: Entry, identifier: str) -> Members:
    writer.check_id(entry, identifier, "id")
    own: Members = {"id": entry.id if entry.id != identifier else None}
    links = [link for link in entry.links if link.rel != "enclosure"]
    image, extensions = _image(writer, feed, entry)
    members: Members = {
        "id": identifier,
        "url": _take(links, main_link(links)),
        "external_url": _take_relation(links, "related"),
        "title": _text(writer, "title", entry.title) or _marked(writer, "title", entry.extension_title),
        **_bodies(writer, entry, own),
        "image": image,
        "date_published": entry.published and format_rfc3339(entry.published),
        "date_modified": entry.updated and format_rfc3339(entry.updated),
        "tags": [category.term for category in entry.categories],
        "attachments": _attachments(writer, entry),
    }
    if any(category.scheme or category.label for category in entry.categories):
        writer.note("value-dropped", "category's scheme or label")
    _note_lost(writer, entry, _LOST_FROM_NODES, links)
    if source := entry.source:
        named = {"title": plain_text(source.title), "home_page_url": source.link(), "feed_url": source.link("self")}
        own["source"] = {name: value for name, value in named.items() if value}
        if source != Feed(title=source.title, links=source.links) or len(source.links) > 2:
            writer.note("value-dropped", "source's other values")
    return _finish(writer, entry, members, own, extensions)


def _image(writer: Writer, feed: Feed, entry: Entry) -> tuple[str | None, list[Element]]:
    """Return an item's image, and the extensions that are left to write.

    JSON Feed's `image` is read as a bare thumbnail, so one that stands alone need not be repeated in `_media`.
    """
    image = entry.image_url
    media = [element for element in entry.extensions if _ROWS.get(element.tag) is Entry.media]
    if len(media) == 1 and media[0].tag == _THUMBNAIL and media[0].keys() == ["url"]:
        url = media[0].get("url", "")
        if url == image or (feed.format == "json" and is_absolute_iri(url)):
            return url, [element for element in entry.extensions if element is not media[0]]
    return _marked(writer, "image", image), entry.extensions


def _bodies(writer: Writer, entry: Entry, own: Members) -> Members:
    content, summary = entry.content, entry.summary
    if content and not is_prose(content):
        words = plain_text(content)
        writer.note("value-dropped", "content's media type" if words else "content that is not inline text")
        content = Text(words) if words else None
    if content is None and summary:
        content, summary, own["content_is_summary"] = summary, None, True
    if content is None and (content := entry.extension_body):
        writer.marks.append("content_text" if content.type == "text" else "content_html")
    if content is None:
        return {"content_text": writer.derived("content_text", plain_text(entry.title) or derive.entry_title(entry))}
    members = {"content_text": content.value} if content.type == "text" else {"content_html": as_html(content)}
    if summary:
        members["summary"] = plain_text(summary)
        if summary.type != "text" and members["summary"] != summary.value:
            own["summary_html"] = as_html(summary)
            writer.marks.append("summary")
    return members


def _attachments(writer: Writer, entry: Entry) -> list[Members]:
    enclosures = (link for link in entry.links if link.rel == "enclosure")
    return [_attachment(writer, file, next(enclosures, None)) for file in entry.attachments]


def _attachment(writer: Writer, file: Attachment, link: Link | None) -> Members:
    """Return the object for a file. `link` is its enclosure, if it is not from Media RSS alone."""
    members: Members = {"url": file.url, "mime_type": file.type, "title": file.title, "size_in_bytes": file.length}
    if file.type is None:
        members["mime_type"] = media_type_of(file.url)
        writer.note("value-derived", "attachment's mime_type", members["mime_type"])
    carried = link.attributes.get(CARRIER) if link and link.attributes else None
    if "duration_in_seconds" not in (carried or ""):
        members["duration_in_seconds"] = seconds_of(file.duration)
    if link is None:
        return _completed(writer, members, {"from": "_media"}, None)
    if link.hreflang or set(link.attributes or ()) - {CARRIER}:
        writer.note("value-dropped", "enclosure's other attributes")
    stated = {"mime_type": link.type, "title": link.title, "size_in_bytes": link.length}
    return _completed(writer, members, {"derived": [name for name in stated if members[name] != stated[name]]}, carried)


def _author(writer: Writer, person: Person) -> Members:
    if person.uri and person.email:
        writer.note("value-dropped", "author's email beside a URL")
    members = {"name": person.name, "url": person.uri or (person.email and f"mailto:{person.email}")}
    return _completed(writer, members, {}, _carried(writer, person.extensions or []))


def _text(writer: Writer, name: str, text: Text | None) -> str:
    if text and text.type != "text" and "<" in text.value:
        writer.note("value-dropped", f"{name}'s markup")
    return plain_text(text)


def _marked(writer: Writer, name: str, value: T) -> T:
    """Mark a member whose value the output also holds in another place, so that it is not read twice."""
    if value:
        writer.marks.append(name)
    return value


def _take(links: list[Link], link: Link | None) -> str | None:
    if link is None:
        return None
    links.remove(link)
    return link.href


def _take_relation(links: list[Link], relation: str) -> str | None:
    return _take(links, next((link for link in links if link.rel == relation), None)) if links else None


def _note_lost(writer: Writer, node: Node, fields: tuple[str, ...], links: list[Link]) -> None:
    for field in fields:
        if getattr(node, field):
            writer.note("value-dropped", field.replace("_", " "))
    for link in links:
        writer.note("value-dropped", f"link with rel {link.rel}")


def _finish(writer: Writer, node: Node, members: Members, own: Members, extensions: list[Element]) -> Members:
    """Add what a feed and an item have in common: language, authors, namespaces and carried members."""
    members["language"] = node.language
    members["authors"] = [_author(writer, person) for person in node.authors]
    if not node.authors and (name := _marked(writer, "authors", node.extension_author)):
        members["authors"] = [{"name": name}]
    by_row: dict[Any, list[Element]] = {}
    for element in extensions:
        by_row.setdefault(_ROWS.get(element.tag), []).append(element)
    carried = _carried(writer, by_row.pop(None, []))
    for row, elements in by_row.items():
        members[f"_{row.name}"] = to_object(row.fields_on(node), elements, partial(_note_dropped, writer))
    own["derived"], writer.marks = writer.marks, []
    return _completed(writer, members, own, carried)


def _carried(writer: Writer, elements: list[Element]) -> str | None:
    """Return the members that an earlier JSON Feed had. The other elements have no place in JSON."""
    carried = None
    for element in elements:
        if element.tag == CARRIER and carried is None:
            carried = element.text
        else:
            _note_dropped(writer, element)
    return carried


def _note_dropped(writer: Writer, element: Element) -> None:
    writer.note("value-dropped", f"extension <{name_of(element)}>")


def _completed(writer: Writer, members: Members, own: Members, carried: str | None) -> Members:
    """Return an object without its empty members, and with the `carried` ones and our own."""
    members = {name: value for name, value in members.items() if value or value == 0}
    for name, value in unpack(carried).items() if carried else ():
        present = members.get(name)
        if present is None and is_sound(name, value):
            members[name] = value
        elif name == "hubs" and is_sound(name, value):
            members[name] += value
        elif name[:1] == "_" and isinstance(present, dict) and isinstance(value, dict):
            members[name] = value | present
        else:
            own.setdefault("kept", {})[name] = value
    own = {name: value for name, value in own.items() if value}
    if writer.plain:
        for name in filter(_ONLY_IN_OWN.__contains__, own):
            writer.note("not-plain", _ONLY_IN_OWN[name])
    elif own:
        members[OWN] = own
    return members
