"""Choosing a feed's latest article, and making its card."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from feedhub.model import Entry, Feed
from feedhub.model.picture_kinds import is_image
from feedhub.model.pictures import PLACES, find_image
from feedhub.store.records import Card, DateBasis
from feedhub.syntax.dates import EPOCH
from feedhub.syntax.markup import plain
from feedhub.syntax.printing import one_line
from feedhub.syntax.urls import escape, is_valid_http_url, resolve
from feedhub.syntax.values import is_language

MAX_TITLE_LENGTH = 300
MAX_LINK_LENGTH = 4000

_LEEWAY = timedelta(days=1)
_DATE_FIELDS: tuple[DateBasis, ...] = ("published", "updated")


def latest(entries: Sequence[Entry], now: datetime) -> tuple[Entry, datetime | None, DateBasis]:
    """Return the newest entry, ranking each by its published date, else its updated date. A tie goes to the first."""
    # The epoch is what a missing date turns into.
    earliest, last = EPOCH + _LEEWAY, now + _LEEWAY
    dated = []
    for entry in entries:
        for basis in _DATE_FIELDS:
            if (date := getattr(entry, basis)) and earliest < date <= last:
                dated.append((entry, date, basis))
                break
    return max(dated, key=lambda found: found[1]) if dated else (entries[0], None, "position")


def next_change(entries: Sequence[Entry], now: datetime) -> datetime | None:
    """Return when the first date that is now too far ahead starts to count."""
    last = now + _LEEWAY
    ahead = [date for entry in entries for date in (entry.published, entry.updated) if date and date > last]
    return min(ahead) - _LEEWAY if ahead else None


def make_card(feed: Feed, url: str, adapter: Sequence[str], now: datetime) -> Card:
    """Make the card of the feed that came from `url`. No title is taken from a body, since no body may be stored."""
    entry, date, basis = latest(feed.entries, now)
    link = web_link(entry.url, url) or web_link(entry.id if entry.permalink else None, None)
    language = (entry.title and entry.title.language) or entry.language or feed.language
    return Card(
        title=shortened(plain(entry.title) or entry.extension_title or "", MAX_TITLE_LENGTH) or "Untitled",
        link=link,
        date=date,
        date_basis=basis,
        image=web_link(find_image(entry, adapter, link or url), None),
        language=language if language and is_language(language) else None,
        link_is_image=bool(link) and link in _image_addresses(entry, link),
    )


def _image_addresses(entry: Entry, base: str | None) -> set[str | None]:
    pictures = (picture for place in PLACES.values() for picture in place(entry))
    return {web_link(picture.url, base) for picture in pictures if is_image(picture)}


def web_link(url: str | None, base: str | None) -> str | None:
    """Return the absolute form of an http or https link, and None for any other."""
    if not url or len(url) > MAX_LINK_LENGTH:
        return None
    url = resolve(escape(url), base)
    return url if is_valid_http_url(url) else None


def shortened(text: str, length: int) -> str:
    text = one_line(text)
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
