"""Values that a format requires and a source may lack, worked out from the document alone."""

import re
from datetime import datetime

from feedhub.model import Entry, Feed, Link, Node, Text
from feedhub.syntax.dates import EPOCH
from feedhub.syntax.markup import plain
from feedhub.syntax.namespaces import DC, ITUNES, MEDIA
from feedhub.syntax.urls import is_valid_http_url

_TITLE_LENGTH = 60
_MEDIA_TYPES = {
    **{name: f"image/{name}" for name in ("avif", "gif", "jpeg", "png", "webp")},
    **{name: f"audio/{name}" for name in ("aac", "flac", "ogg", "opus", "wav")},
    **{name: f"video/{name}" for name in ("mp4", "webm")},
    "jpg": "image/jpeg",
    "m4a": "audio/x-m4a",
    "m4v": "video/x-m4v",
    "mov": "video/quicktime",
    "mp3": "audio/mpeg",
    "pdf": "application/pdf",
}


def stated_title(entry: Entry) -> str | None:
    """For an entry with no title: the one in a module's element."""
    return next(filter(None, (entry.extensions.text(module + "title") for module in (DC, ITUNES, MEDIA))), None)


def entry_title(entry: Entry) -> str:
    stated = stated_title(entry)
    words = plain(entry.summary) or plain(entry.content) or plain(entry_summary(entry))
    return stated or first_words(words) or entry.link() or "Untitled"


def feed_title(feed: Feed) -> str:
    address = site_link(feed)
    stated = plain(feed.title) or feed.extensions.text(DC + "title")
    return stated or first_words(plain(feed.description)) or address or "Untitled"


def first_words(text: str, length: int = _TITLE_LENGTH) -> str:
    text = " ".join(text.split(None, length)[:length])
    return text if len(text) <= length else (text[:length].rpartition(" ")[0] or text[:length]) + "…"


def entry_summary(entry: Entry) -> Text | None:
    """For an entry with no body: the one that video sites and podcasts put in their own elements."""
    for extension in entry.extensions:
        for element in extension.iter(MEDIA + "description", ITUNES + "summary", DC + "description"):
            if text := (element.text or "").strip():
                return Text(text, "html" if element.get("type") == "html" else "text")
    return None


def author_name(node: Node) -> str | None:
    return node.extensions.text(ITUNES + "author") if node.extensions else None


def feed_date(feed: Feed) -> datetime:
    if own := feed.updated or feed.published:
        return own
    return max(filter(None, (entry.updated or entry.published for entry in feed.entries)), default=EPOCH)


def entry_link(feed: Feed, entry: Entry) -> str | None:
    """For an entry that has none: its id, if that is a web address which RSS 2.0 has not said is no permalink."""
    return entry.id if entry.id and feed.format != "rss2" and is_valid_http_url(entry.id) else None


def site_link(feed: Feed) -> str | None:
    """The site's address, else the feed's own, else the host of its first article."""
    if page := main_link(feed.links):
        return page.href
    for address in (feed.link("self"), feed.id):
        if address and is_valid_http_url(address):
            return address
    for entry in feed.entries:
        if (address := entry.link()) and is_valid_http_url(address):
            scheme, _, rest = address.partition("://")
            return f"{scheme}://{re.split('[/?#]', rest)[0].rpartition('@')[2]}/"
    return None


def main_link(links: list[Link]) -> Link | None:
    """The alternate link to a web page, else any alternate link."""
    other = None
    for link in links:
        if link.rel == "alternate":
            if link.type is None or "html" in link.type:
                return link
            other = other or link
    return other


def media_type(url: str) -> str:
    """By the file's extension. Not from `mimetypes`, whose answers depend on the machine."""
    extension = url.partition("#")[0].partition("?")[0].rpartition(".")[2].lower()
    return _MEDIA_TYPES.get(extension, "application/octet-stream")
