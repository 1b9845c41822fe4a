"""What a developer would write without feedhub."""

import io
from calendar import timegm
from datetime import UTC, datetime
from typing import Any

import feedparser
from feedgen.feed import FeedGenerator
from lxml import etree

from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER


def feedparser_read(data: bytes) -> Any:
    return feedparser.parse(io.BytesIO(data))


def feedparser_to_feedgen(data: bytes, **options: bool) -> bytes:
    """The core fields only."""
    parsed = feedparser.parse(io.BytesIO(data), **options)
    generator = FeedGenerator()
    generator.id(parsed.feed.get("id") or "urn:feed")
    generator.title(_clean(parsed.feed.get("title")))
    generator.link(href=parsed.feed.get("link") or "https://example.com/")
    generator.description(_clean(parsed.feed.get("subtitle")))
    for entry in parsed.entries:
        built = generator.add_entry(order="append")
        built.id(entry.get("id") or entry.get("link") or "urn:entry")
        built.title(_clean(entry.get("title")))
        built.link(href=entry.get("link") or "https://example.com/")
        built.content(_clean(entry.content[0].value if "content" in entry else entry.get("summary")), type="html")
        built.category([{"term": tag.term} for tag in entry.get("tags", []) if tag.term])
        if entry.get("author"):
            built.author(name=entry.author)
        if date := entry.get("published_parsed"):
            built.published(datetime.fromtimestamp(timegm(date), UTC))
    body: bytes = generator.atom_str()
    return body


def lxml_copy(data: bytes) -> bytes:
    return etree.tostring(etree.fromstring(data), encoding="utf-8")


def _clean(text: str | None) -> str:
    """feedgen raises on an empty value or a control character."""
    return FORBIDDEN_CHARACTER.sub("", text or "") or "Untitled"
