"""The last resort for XML that cannot be mended: feedparser reads its core fields."""

import io
import re
from typing import Any

from feedhub.formats import jsonfeed
from feedhub.model import Feed
from feedhub.notes import Notes

# feedparser takes over a second for each megabyte of ill-formed XML.
_MAX_CHARACTERS = 2_000_000


def salvage(text: str, notes: Notes, base: str | None) -> Feed | None:
    """None where there is no entry to save. The fields go through JSON Feed's reader, which checks each value."""
    if len(text) > _MAX_CHARACTERS:
        return None
    import feedparser

    # It takes quadratic time over blank lines before the root, and raises on some character references.
    text = re.sub(r"\n\s*+\n", "\n", text.lstrip())
    try:
        parsed = feedparser.parse(io.BytesIO(text.encode(errors="replace")), sanitize_html=False)
    except (ValueError, OverflowError, AssertionError, LookupError, TypeError, AttributeError):
        return None
    if not parsed.get("version") or not parsed.entries:
        return None
    top = parsed.feed
    document = {"title": top.get("title"), "home_page_url": top.get("link"), "description": top.get("subtitle")}
    feed = jsonfeed.read({**document, "items": list(map(_item, parsed.entries))}, notes, base)
    feed.format = "atom" if parsed.version.startswith("atom") else "rss1" if parsed.version == "rss10" else "rss2"
    return feed


def _item(entry: Any) -> dict[str, Any]:
    bodies = [content.get("value") for content in entry.get("content", [])]
    return {
        "id": entry.get("id"),
        "url": entry.get("link"),
        "title": entry.get("title"),
        "content_html": bodies[0] if bodies else entry.get("summary"),
        "date_published": dict.get(entry, "published"),
        "date_modified": dict.get(entry, "updated"),
        "author": entry.get("author"),
        "tags": [tag.get("term") or "" for tag in entry.get("tags", [])],
        "attachments": [
            {"url": link.get("href"), "mime_type": link.get("type"), "size_in_bytes": link.get("length")}
            for link in entry.get("enclosures", [])
        ],
    }
