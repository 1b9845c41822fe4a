"""What to make of a web page that was given instead of a feed."""

from feedhub.errors import NotAFeed
from feedhub.fetch.answers import Fetched
from feedhub.remote.errors import SeveralFeeds
from feedhub.syntax.discovery import Advertised, advertised_feeds
from feedhub.syntax.sniffing import HTML_PAGE, is_page

_MAX_FEEDS = 50


def feeds_of(fetched: Fetched) -> list[Advertised] | None:
    """None if it is not a page."""
    if not is_page(fetched.body[:8192].decode("utf-8-sig", "ignore")):
        return None
    return advertised_feeds(fetched.body, fetched.url, fetched.charset)


def only_feed(feeds: list[Advertised]) -> str:
    if len(feeds) > 1:
        raise SeveralFeeds(feeds)
    if not feeds:
        raise NotAFeed(HTML_PAGE, "It advertises none either. Give the address of the feed itself.")
    return feeds[0].url
