"""Writing JSON Feed 1.1, with a note for each kind of value that it cannot hold."""

import json
from typing import Any

from feedhub.formats import derive
from feedhub.formats.jsonfeed import fallbacks
from feedhub.formats.jsonfeed.fallbacks import Fallback
from feedhub.formats.jsonfeed.members import CARRIER, OWN, unpack
from feedhub.formats.parts.texts import is_prose
from feedhub.formats.writing import Writer, numbered
from feedhub.model import Element, Entry, Feed, Image, Link, Node, Person, Text
from feedhub.notes import Notes
from feedhub.syntax.dates import format_rfc3339
from feedhub.syntax.markup import as_html, plain
from feedhub.syntax.paths import name_of

_VERSION = "https://jsonfeed.org/version/1.1"
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)
_LOST_FROM_NODES = ("contributors", "rights", "attributes")
_LOST_FROM_FEEDS = (
    *("published", "updated", "categories", "generator", "webmaster", "docs"),
    *("cloud", "ttl", "rating", "text_input", "skip_hours", "skip_days"),
)
# A member that was carried because its value is unsound would make the output invalid.
_CHECKED = {"id", "url", "language", "date_published", "date_modified", "tags", "size_in_bytes", "mime_type", "items"}

Members = dict[str, Any]


def write(feed: Feed, notes: Notes, *, consume: bool = False) -> bytes:
    writer = Writer(notes, consume=consume)
    links = list(feed.links)
    cover = None if feed.image else fallbacks.image(feed)
    members: Members = {
        "version": _VERSION,
        "title": _plain(writer, "title", feed.title) or writer.derived("title", derive.feed_title(feed)),
        "home_page_url": _take(links, derive.main_link(links)),
        "feed_url": _take_relation(links, "self"),
        "next_url": _take_relation(links, "next"),
        "description": _plain(writer, "description", feed.description),
        "icon": feed.image.url if feed.image else cover and cover.value,
        "favicon": feed.icon,
        "hubs": [{"type": "WebSub", "url": link.href} for link in links if link.rel == "hub"],
    }
    if feed.image and feed.image != Image(feed.image.url):
        writer.note("value-dropped", "image's title, link and size")
    _note_lost(writer, feed, _LOST_FROM_FEEDS)
    members = _finish(writer, feed, members, {"id": feed.id}, [link for link in links if link.rel != "hub"], [cover])
    # Item by item, since one emoji would make the whole text take four bytes for each character.
    items = b", ".join(_dump(_item(writer, entry, identifier)) for entry, identifier in numbered(writer, feed))
    return b'%s, "items": [%s]}\n' % (_dump(members)[:-1], items)


def _dump(members: Members) -> bytes:
    return _ENCODER.encode(members).encode(errors="replace")


def _item(writer: Writer, entry: Entry, identifier: str) -> Members:
    writer.check_id(entry, identifier, "id")
    own: Members = {"id": entry.id if entry.id != identifier else None}
    links = list(entry.links)
    members: Members = {
        "id": identifier,
        "url": _take(links, derive.main_link(links)),
        "external_url": _take_relation(links, "related"),
        "title": _plain(writer, "title", entry.title) if entry.title else derive.stated_title(entry),
        **_bodies(writer, entry, own),
        "date_published": entry.published and format_rfc3339(entry.published),
        "date_modified": entry.updated and format_rfc3339(entry.updated),
        "tags": [category.term for category in entry.categories],
        "attachments": [_attachment(writer, link) for link in links if link.rel == "enclosure"],
    }
    if image := fallbacks.image(entry):
        members["image"] = image.value
    if duration := fallbacks.duration(entry) if members["attachments"] else None:
        members["attachments"][0].setdefault("duration_in_seconds", duration.value)
    if any(category.scheme or category.label for category in entry.categories):
        writer.note("value-dropped", "category's scheme or label")
    _note_lost(writer, entry, ())
    if source := entry.source:
        named = {"title": plain(source.title), "home_page_url": source.link(), "feed_url": source.link("self")}
        own["source"] = {name: value for name, value in named.items() if value}
        if source != Feed(title=source.title, links=source.links) or len(source.links) > 2:
            writer.note("value-dropped", "source's other values")
    return _finish(writer, entry, members, own, [link for link in links if link.rel != "enclosure"], [image, duration])


def _bodies(writer: Writer, entry: Entry, own: Members) -> Members:
    content, summary = entry.content, entry.summary
    if content and not is_prose(content):
        words = plain(content)
        writer.note("value-dropped", "content's media type" if words else "content that is not inline text")
        content = Text(words) if words else None
    if content is None and summary:
        content, summary, own["content_is_summary"] = summary, None, True
    content = content or derive.entry_summary(entry)
    if content is None:
        return {"content_text": writer.derived("content_text", plain(entry.title) or derive.entry_title(entry))}
    members = {"content_text": content.value} if content.type == "text" else {"content_html": as_html(content)}
    if summary:
        members["summary"] = plain(summary)
        if summary.type != "text" and members["summary"] != summary.value:
            own["summary_html"] = as_html(summary)
            writer.marks.append("summary")
    return members


def _attachment(writer: Writer, link: Link) -> Members:
    members: Members = {"url": link.href, "mime_type": link.type, "title": link.title, "size_in_bytes": link.length}
    if link.type is None:
        members |= {"mime_type": derive.media_type(link.href), OWN: {"derived": ["mime_type"]}}
        writer.note("value-derived", "attachment's mime_type", derive.media_type(link.href))
    if link.hreflang or set(link.attributes or ()) - {CARRIER}:
        writer.note("value-dropped", "enclosure's other attributes")
    return _with_carried(members, (link.attributes or {}).get(CARRIER))


def _author(writer: Writer, person: Person) -> Members:
    if person.uri and person.email:
        writer.note("value-dropped", "author's email beside a URL")
    members = {"name": person.name, "url": person.uri or (person.email and f"mailto:{person.email}")}
    return _with_extensions(writer, members, person.extensions or [])


def _plain(writer: Writer, name: str, text: Text | None) -> str:
    if text and text.type != "text" and "<" in text.value:
        writer.note("value-dropped", f"{name}'s markup")
    return plain(text)


def _take(links: list[Link], link: Link | None) -> str | None:
    if link is None:
        return None
    links.remove(link)
    return link.href


def _take_relation(links: list[Link], relation: str) -> str | None:
    return _take(links, next((link for link in links if link.rel == relation), None))


def _note_lost(writer: Writer, node: Node, fields: tuple[str, ...]) -> None:
    for field in (*_LOST_FROM_NODES, *fields):
        if getattr(node, field):
            writer.note("value-dropped", field.replace("_", " "))


def _finish(
    writer: Writer, node: Node, members: Members, own: Members, lost: list[Link], used: list[Fallback | None]
) -> Members:
    for link in lost:
        writer.note("value-dropped", f"link with rel {link.rel}")
    members["language"] = node.language
    members["authors"] = [_author(writer, person) for person in node.authors]
    if author := None if node.authors else fallbacks.author(node):
        members["authors"] = [{"name": author.value}]
    members[OWN] = {name: value for name, value in (*own.items(), ("derived", writer.marks)) if value}
    writer.marks = []
    told = [stand_in.whole for stand_in in (*used, author) if stand_in]
    return _with_extensions(writer, members, [element for element in node.extensions if element not in told])


def _with_extensions(writer: Writer, members: Members, extensions: list[Element]) -> Members:
    carried = None
    for element in extensions:
        if element.tag == CARRIER and carried is None:
            carried = element.text
        else:
            writer.note("value-dropped", f"extension <{name_of(element)}>")
    return _with_carried(members, carried)


def _with_carried(members: Members, carried: str | None) -> Members:
    """Without the members that are empty, and with those that an earlier JSON Feed had."""
    members = {name: value for name, value in members.items() if value or value == 0}
    for name, value in unpack(carried).items() if carried else ():
        if name == "hubs" and isinstance(value, list):
            members[name] = members.get(name, []) + value
        elif name in members or name in _CHECKED:
            members.setdefault(OWN, {}).setdefault("kept", {})[name] = value
        else:
            members[name] = value
    return members
