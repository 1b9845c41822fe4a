"""From typed addresses to the sources of a merge: a page stands for its feed, and a list for its feeds."""

import operator
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from feedhub.errors import DocumentError, LimitExceeded, UsageError
from feedhub.fetch.errors import BadUrl
from feedhub.fetch.urls import from_typed, normalise
from feedhub.merging.source import Listing, Source
from feedhub.model import SubscriptionList
from feedhub.notes import Notes
from feedhub.remote.discovery import feed_of_page
from feedhub.remote.fetcher import Caller, Fetcher
from feedhub.settings import max_document_bytes
from feedhub.syntax.urls import without_credentials

MAX_URLS = 20
MAX_LISTED = 100


def load_sources(
    fetcher: Fetcher, typed: Iterable[str], caller: Caller, expand_lists: bool, base: str | None, encoding: str | None
) -> tuple[list[Source], float]:
    """Fetch the documents that a stranger asks for. Returns them with the time at which the first one expires."""
    urls = {from_typed(url): url for url in typed}
    if len(urls) > MAX_URLS:
        raise UsageError(f"There are {len(urls)} addresses, and the limit is {MAX_URLS}. Give fewer.")
    given = _within_size_limit(_feed_copies(fetcher, urls, caller))
    sources = [given[url]._replace(url=base or given[url].url, encoding=encoding) for url in urls]
    sources, listed = read_lists(sources, caller.run) if expand_lists else (sources, {})
    if len(listed) > MAX_LISTED:
        raise LimitExceeded(
            f"The list has {len(listed):,} feeds, and the limit is {MAX_LISTED}. Split it, or use `feedhub convert`."
        )
    copies = _within_size_limit(chain(given.items(), _feed_copies(fetcher, {url: url for url in listed}, caller)))
    sources = [copies[url]._replace(listed_in=listing) for url, listing in listed.items()] + sources
    return sources, min(copy.fresh_until for copy in copies.values())


def _feed_copies(fetcher: Fetcher, urls: dict[str, str], caller: Caller) -> Iterator[tuple[str, Source]]:
    """Yield each URL with its document, or with its page's feed, as they arrive. `urls` says how each was typed."""
    pages: dict[str, list[tuple[str, float]]] = {}
    for url, copy in fetcher.copies(urls, caller):
        if copy.kind != "page":
            yield url, copy
            continue
        try:
            feed = caller.run(feed_of_page, copy.body, copy.url, copy.charset, urls[url])
            pages.setdefault(feed, []).append((url, copy.fresh_until))
        except (DocumentError, BadUrl) as error:
            yield url, Source(copy.name, error, fresh_until=copy.fresh_until)
    for feed, copy in fetcher.copies(pages, caller):
        if copy.kind == "page":
            copy = Source(copy.name, DocumentError("The page's feed is a page too."), fresh_until=copy.fresh_until)
        for url, fresh_until in pages[feed]:
            yield url, copy._replace(name=without_credentials(url), fresh_until=min(copy.fresh_until, fresh_until))


def read_lists(
    sources: list[Source], run: Callable[..., Any] = operator.call
) -> tuple[list[Source], dict[str, Listing]]:
    """Take the subscription lists out of `sources`. Returns what remains, and each feed's URL with its list."""
    remaining, listed = [source for source in sources if source.kind != "list"], dict[str, Listing]()
    for source in (source for source in sources if source.kind == "list"):
        try:
            urls, unusable = run(_read_list, source)
        except DocumentError as error:
            urls, unusable = {}, [source._replace(data=error)]
        listed |= urls
        remaining += unusable
    return remaining, listed


def _read_list(source: Source) -> tuple[dict[str, Listing], list[Source]]:
    """Return the URLs of a list's feeds, and a failed source for each address that cannot be fetched."""
    content, urls, unusable = source.read(Notes()), {}, []
    if isinstance(content, SubscriptionList):
        title = content.head.get("title")
        listing = Listing(source.name if source.url else title or source.name, title)
        for address in filter(None, (outline.xml_url for outline in content.walk())):
            try:
                urls[from_typed(address) if "://" in address else normalise(address)] = listing
            except BadUrl as error:
                unusable.append(Source(without_credentials(address), error, listed_in=listing))
    if not urls:
        raise DocumentError("This subscription list has no feed with an http or https address.")
    return urls, unusable[:MAX_LISTED]


def _within_size_limit(arriving: Iterable[tuple[str, Source]]) -> dict[str, Source]:
    """Collect copies. A merge holds all of them at once, so together they have the limit of one document."""
    copies, size, limit = {}, 0, max_document_bytes()
    for url, copy in arriving:
        copies[url], size = copy, size + len(copy.body)
        if size > limit:
            raise LimitExceeded(f"Together these feeds are larger than the limit of {limit:,} bytes. Merge fewer.")
    return copies
