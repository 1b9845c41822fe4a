"""Finding feeds: the one that a page stands for, and all that a site offers."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import urljoin

from feedhub.errors import DocumentError, NotAFeed
from feedhub.fetch.urls import carry_credentials, from_typed, normalise
from feedhub.formats import FORMATS, derive
from feedhub.merging.source import Source
from feedhub.model import Feed
from feedhub.notes import Notes
from feedhub.remote.fetcher import Caller, Fetcher
from feedhub.syntax.discovery import OfferedFeed, advertised_feeds, without_comments
from feedhub.syntax.sniffing import HTML_PAGE
from feedhub.syntax.urls import has_http_scheme, without_credentials

MAX_FOUND = 200


class SeveralFeeds(DocumentError):
    """A page offers several feeds. `pages` has them by its address as it was given, with those of other such pages."""

    code = "several-feeds"

    def __init__(self, pages: dict[str, list[OfferedFeed]]) -> None:
        self.pages, self.feeds = pages, next(iter(pages.values()))
        urls = " ".join(feed.url for feed in self.feeds)
        super().__init__(f"This is a page that offers several feeds. Choose one: {urls}")


@dataclass(frozen=True, slots=True)
class FoundFeed(OfferedFeed):
    found_in: Literal["address", "page", "opml"]


def feed_of_page(page: bytes, url: str, charset: str | None, typed: str) -> str:
    """Return the URL of the one feed that the page at `url` stands for. `typed` is how its address was given."""
    feeds = without_comments(advertised_feeds(page, url, charset))
    if len(feeds) > 1:
        raise SeveralFeeds({typed: feeds})
    if not feeds:
        raise NotAFeed(HTML_PAGE, "It advertises none either. Give the address of the feed itself.")
    return carry_credentials(from_typed(typed), normalise(feeds[0].url))


def discover(fetcher: Fetcher, typed: str, caller: Caller) -> list[FoundFeed]:
    """Return the feeds at an address, and then those in its site's myPublicFeeds.opml."""
    page = fetcher.copy(from_typed(typed), caller)
    if page.error:
        raise page.error
    found: list[FoundFeed] = caller.run(_feeds_in, page)
    listing = fetcher.copy(urljoin(page.url or "", "/myPublicFeeds.opml"), caller)
    if listing.kind == "list":
        found += caller.run(_feeds_in, listing)
    first = {feed.url: feed for feed in reversed(found)}
    return [feed for feed in found if first[feed.url] is feed][:MAX_FOUND]


def _feeds_in(copy: Source) -> list[FoundFeed]:
    url = copy.url or ""
    if copy.kind == "page":
        return [
            FoundFeed(one.url, one.title, one.type, "page") for one in advertised_feeds(copy.body, url, copy.charset)
        ]
    try:
        content = copy.read(Notes())
    except DocumentError:
        return []
    if isinstance(content, Feed):
        return [FoundFeed(url, derive.feed_title(content), FORMATS[content.format or ""].media_type, "address")]
    listed = ((without_credentials(outline.xml_url or ""), outline.text or None) for outline in content.walk())
    return [FoundFeed(url, title, None, "opml") for url, title in listed if has_http_scheme(url)][:MAX_FOUND]
