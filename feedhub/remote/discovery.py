"""Finding feeds: the one that a page stands for, those in a subscription list, and all that a site offers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import urljoin

from feedhub import conversion
from feedhub.errors import DocumentError, NotAFeed, UsageError
from feedhub.fetch.urls import carry_credentials, from_typed, normalise
from feedhub.formats import FORMATS, derive
from feedhub.model import Feed, Outline
from feedhub.notes import Notes
from feedhub.remote.errors import SeveralFeeds
from feedhub.remote.fetcher import Caller, Fetcher
from feedhub.syntax.discovery import advertised_feeds, kind_of, without_comments
from feedhub.syntax.sniffing import HTML_PAGE
from feedhub.syntax.urls import has_http_scheme, without_credentials

MAX_FOUND = 200
NO_ADDRESS = "No address was given. Set `url` to a feed's or a site's address."


class Found(NamedTuple):
    url: str
    title: str | None
    type: str | None
    found_in: str  # `address`, `page` or `opml`


def feed_of_page(page: bytes, url: str, charset: str | None, typed: str) -> str:
    """Return the URL of the one feed that the page at `url` stands for. `typed` is how its address was given."""
    feeds = without_comments(advertised_feeds(page, url, charset))
    if len(feeds) > 1:
        raise SeveralFeeds(feeds, typed)
    if not feeds:
        raise NotAFeed(HTML_PAGE, "It advertises none either. Give the address of the feed itself.")
    return carry_credentials(from_typed(typed), normalise(feeds[0].url))


def listed_feeds(outlines: Iterable[Outline]) -> list[Found]:
    """Return the http and https feeds of a subscription list, from all its folders."""
    return [
        Found(outline.xml_url, outline.text or None, None, "opml")
        for outline in flattened(outlines)
        if outline.xml_url and has_http_scheme(outline.xml_url)
    ]


def flattened(outlines: Iterable[Outline]) -> Iterator[Outline]:
    for outline in outlines:
        yield outline
        yield from flattened(outline.children)


def discover(fetcher: Fetcher, typed: str, caller: Caller) -> list[Found]:
    """Return the feeds at an address, and then those in its site's myPublicFeeds.opml."""
    if not typed.strip():
        raise UsageError(NO_ADDRESS)
    page = fetcher.copy(from_typed(typed), caller)
    if page.error:
        raise page.error
    found: list[Found] = caller.run(_feeds_in, page.body, page.url, page.charset)
    listing = fetcher.copy(urljoin(page.url, "/myPublicFeeds.opml"), caller)
    if kind_of(listing.body) == "list":
        found += caller.run(_feeds_in, listing.body, listing.url, listing.charset)
    first = {feed.url: feed for feed in reversed(found)}
    return [feed for feed in found if first[feed.url] is feed][:MAX_FOUND]


def _feeds_in(body: bytes, url: str, charset: str | None) -> list[Found]:
    if kind_of(body) == "page":
        return [Found(feed.url, feed.title, feed.type, "page") for feed in advertised_feeds(body, url, charset)]
    try:
        content = conversion.read(body, Notes(), base=url, charset=charset)
    except DocumentError:
        return []
    if isinstance(content, Feed):
        return [Found(url, derive.feed_title(content), FORMATS[content.format or ""].media_type, "address")]
    return [feed._replace(url=without_credentials(feed.url)) for feed in listed_feeds(content.outlines)[:MAX_FOUND]]
