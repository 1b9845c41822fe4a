"""The last resort for XML that cannot be mended: feedparser reads its core fields."""

import io
import re
from typing import Any

from feedhub.formats import jsonfeed
from feedhub.model import Feed
from feedhub.notes import Notes
from feedhub.syntax.markup import Text, plain
from feedhub.syntax.values import whole_number

# feedparser takes over a second for each megabyte of ill-formed XML.
_MAX_CHARACTERS = 2_000_000


def salvage(text: str, notes: Notes, base: str | None) -> Feed | None:
    """Read a feed with feedparser. None where it finds none. JSON Feed's reader then checks each value."""
    if len(text) > _MAX_CHARACTERS or not text.lstrip().startswith("<"):
        return None
    import feedparser

    # It takes quadratic time over blank lines before the root, and raises on some character references.
    text = re.sub(r"\n\s*+\n", "\n", text.lstrip())
    try:
        parsed = feedparser.parse(io.BytesIO(text.encode(errors="replace")), sanitize_html=False)
    except (ValueError, OverflowError, AssertionError, LookupError, TypeError, AttributeError):
        return None
    top, version = parsed.feed, parsed.get("version", "")
    if not parsed.entries and not (version and top.get("title")):
        return None
    document = {
        "version": "https://jsonfeed.org/version/1.1",
        "title": _plain(top, "title"),
        "home_page_url": top.get("link"),
        "description": _plain(top, "subtitle"),
        "language": top.get("language"),
        "icon": top.get("image", {}).get("href"),
        "authors": _authors(top),
    }
    feed = jsonfeed.read(_filled(document) | {"items": list(map(_item, parsed.entries))}, notes, base)
    feed.format = "atom" if version.startswith("atom") else "rss1" if version == "rss10" else "rss2"
    return feed


def _item(entry: Any) -> dict[str, Any]:
    body = next(iter(entry.get("content", [])), None) or entry.get("summary_detail", {})
    item = {
        "id": entry.get("id"),
        "url": entry.get("link"),
        "title": _plain(entry, "title"),
        "content_text" if body.get("type") == "text/plain" else "content_html": body.get("value"),
        "summary": _plain(entry, "summary") if entry.get("summary") != body.get("value") else None,
        # feedparser's own `get` would give one date for the other.
        "date_published": dict.get(entry, "published"),
        "date_modified": dict.get(entry, "updated"),
        "authors": _authors(entry),
        "tags": [tag["term"] for tag in entry.get("tags", []) if tag.get("term")],
        "attachments": [
            _filled({"url": link.get("href"), "mime_type": link.get("type"), "size_in_bytes": _length(link)})
            for link in entry.get("enclosures", [])
        ],
    }
    return _filled(item)


def _plain(node: Any, field: str) -> str:
    is_html = node.get(f"{field}_detail", {}).get("type", "text/plain") != "text/plain"
    return plain(Text(node.get(field, ""), "html" if is_html else "text"))


def _authors(node: Any) -> list[dict[str, Any]]:
    people = ({"name": one.get("name") or one.get("email"), "url": one.get("href")} for one in node.get("authors", []))
    return list(filter(None, map(_filled, people)))


def _length(link: Any) -> int | None:
    return whole_number(link.get("length", ""))


def _filled(members: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in members.items() if value}
