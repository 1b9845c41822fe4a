"""From addresses as people give them to feeds: a page stands for its feed, and a site lists its own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urljoin

from feedhub import conversion
from feedhub.errors import DocumentError, UsageError
from feedhub.fetch.errors import BadUrl
from feedhub.fetch.urls import from_typed, normalise, without_credentials
from feedhub.formats import FORMATS, derive
from feedhub.memory.turns import turn
from feedhub.merging.merge import Source
from feedhub.model import Outline
from feedhub.remote import pages
from feedhub.remote.upstream import Copy, FetchQuota, Upstream
from feedhub.syntax.urls import has_http_scheme

MAX_URLS = 20
MAX_LISTED = 200


class Found(NamedTuple):
    url: str
    title: str | None
    type: str | None
    found_in: str  # `address`, `page` or `opml`


def checked_urls(typed: Sequence[str]) -> list[str]:
    urls = list(dict.fromkeys(from_typed(url) for url in typed if url.strip()))
    if not urls:
        raise UsageError("No address was given. Set `url` to a feed's or a site's address.")
    if len(urls) > MAX_URLS:
        raise UsageError(f"There are {len(urls)} addresses, and the limit is {MAX_URLS}. Give fewer.")
    return urls


def feed_copies(upstream: Upstream, urls: Sequence[str], quota: FetchQuota | None) -> list[Copy]:
    """For each URL, its feed or its page's only feed."""
    copies = upstream.copies(urls, quota)
    onward = {}
    for position, copy in enumerate(copies):
        if copy.offered is not None and not copy.error:
            try:
                onward[position] = normalise(pages.only_feed(copy.offered))
            except (DocumentError, BadUrl) as error:
                copies[position] = replace(copy, error=error)
    for position, copy in zip(onward, upstream.copies(list(onward.values()), quota), strict=True):
        failure = copy.error or (DocumentError("The page's feed is a page too.") if copy.offered is not None else None)
        copies[position] = replace(copy, error=failure, fresh_until=min(copy.fresh_until, copies[position].fresh_until))
    return copies


def as_source(url: str, copy: Copy, base: str | None = None, encoding: str | None = None) -> Source:
    return Source(without_credentials(url), copy.error or copy.held.read(), base or copy.url, copy.charset, encoding)


def discover(upstream: Upstream, typed: str, quota: FetchQuota | None) -> list[Found]:
    """The address itself if it is a feed, else its page's feeds; then those in its site's myPublicFeeds.opml."""
    [page] = upstream.copies(checked_urls([typed]), quota)
    if page.error:
        raise page.error.with_traceback(None)
    found = [Found(feed.url, feed.title, feed.type, "page") for feed in page.offered or ()]
    with turn(page.held.size, upstream.room.seat):
        found += _itself(page)
    [listing] = upstream.copies([urljoin(page.url, "/myPublicFeeds.opml")], quota)
    if not listing.error:
        with turn(listing.held.size, upstream.room.seat), suppress(DocumentError):
            found += _listed(conversion.parse_subscriptions(listing.held.read(), base=listing.url).outlines)
    first = {feed.url: feed for feed in reversed(found)}
    return [feed for feed in found if first[feed.url] is feed][:MAX_LISTED]


def _itself(copy: Copy) -> list[Found]:
    try:
        feed = conversion.parse(copy.held.read(), charset=copy.charset)
    except DocumentError:
        return []
    return [Found(copy.url, derive.feed_title(feed), FORMATS[feed.format or ""].media_type, "address")]


def _listed(outlines: list[Outline]) -> list[Found]:
    found = []
    for outline in outlines:
        if outline.xml_url and has_http_scheme(outline.xml_url):
            found.append(Found(outline.xml_url, outline.text or None, None, "opml"))
        found += _listed(outline.children)
    return found
