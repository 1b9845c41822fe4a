"""Values that a format requires and a source may lack, worked out from the document alone."""

import re
from datetime import datetime

from feedhub.model import Entry, Feed, main_link
from feedhub.syntax.dates import EPOCH
from feedhub.syntax.markup import plain
from feedhub.syntax.urls import is_valid_http_url

_TITLE_LENGTH = 60


def entry_title(entry: Entry) -> str:
    """Return a title for an entry that has none: an extension's, else its first words, else its link."""
    if stated := entry.extension_title:
        return stated
    words = plain(entry.summary) or plain(entry.content) or plain(entry.extension_body)
    return first_words(words) or entry.link() or "Untitled"


def feed_title(feed: Feed) -> str:
    """Return the feed's title as plain text, or the nearest thing to one."""
    stated = plain(feed.title) or feed.extension_title
    return stated or first_words(plain(feed.description or feed.extension_body)) or site_link(feed) or "Untitled"


def first_words(text: str, length: int = _TITLE_LENGTH) -> str:
    """Return the start of a text on one line, cut between words to about `length` characters."""
    text = " ".join(text.split(None, length)[:length])
    return text if len(text) <= length else (text[:length].rpartition(" ")[0] or text[:length]) + "…"


def feed_date(feed: Feed) -> datetime:
    """Return when the feed was updated. If it does not say, that is the newest date in it."""
    if feed.updated:
        return feed.updated
    dates = [date for node in (feed, *feed.entries) for date in (node.published, node.updated) if date]
    return max(dates, default=EPOCH)


def entry_link(feed: Feed, entry: Entry) -> str | None:
    """Return a link for an entry that has none: its id, if that is a web address and may be a permalink."""
    return entry.id if entry.id and feed.format != "rss2" and is_valid_http_url(entry.id) else None


def site_link(feed: Feed) -> str | None:
    """Return the site's address, else the feed's own, else the host of its first article."""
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
