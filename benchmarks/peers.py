"""What a developer would write without feedhub."""

import base64
import io
import subprocess
from calendar import timegm
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

import fastfeedparser
import feedparser
import feedparser_rs
from feedgen.feed import FeedGenerator
from lxml import etree

from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

PARSERS: dict[str, Callable[[bytes], object]] = {
    "feedparser-rs": feedparser_rs.parse,
    "the same, leaving HTML unread": partial(feedparser_rs.parse, sanitize_html=False, resolve_relative_uris=False),
    "fastfeedparser": fastfeedparser.parse,
}


def reads(parse: Callable[[bytes], object], data: bytes) -> bool:
    """Whether a parser accepts a document."""
    try:
        parse(data)
    except ValueError:
        return False
    return True


@contextmanager
def feedsmith() -> Iterator[Callable[[bytes], float]]:
    """Start Node, and give a function that returns feedsmith's time for a document; NaN if it refuses that."""
    folder = Path(__file__).parent
    if not (folder / "node_modules" / "feedsmith").is_dir():
        raise SystemExit("feedsmith is not installed. Run: npm install --prefix benchmarks --no-package-lock")
    with subprocess.Popen(["node", folder / "feedsmith.mjs"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:

        def time_of(data: bytes) -> float:
            assert node.stdin
            assert node.stdout
            node.stdin.write(base64.b64encode(data) + b"\n")
            node.stdin.flush()
            return float(node.stdout.readline())

        yield time_of


def feedparser_read(data: bytes) -> Any:
    return feedparser.parse(io.BytesIO(data))


def feedparser_to_feedgen(data: bytes, **options: bool) -> bytes:
    """Convert a feed to Atom, with its core fields only."""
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


def feedgen_build(count: int) -> bytes:
    generator = FeedGenerator()
    generator.title("Garden Notes")
    generator.link(href="https://example.com/")
    generator.description("Notes")
    for number in range(count):
        built, address = generator.add_entry(order="append"), f"https://example.com/{number}"
        built.id(address)
        built.title("Hello")
        built.link(href=address)
        built.published(datetime(2024, 7, 9, tzinfo=UTC))
        built.description("Words")
    body: bytes = generator.rss_str(pretty=True)
    return body


def lxml_copy(data: bytes) -> bytes:
    return etree.tostring(etree.fromstring(data), encoding="utf-8")


def _clean(text: str | None) -> str:
    """Return a text that feedgen accepts. It raises on an empty value or a control character."""
    return FORBIDDEN_CHARACTER.sub("", text or "") or "Untitled"
