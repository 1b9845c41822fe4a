"""From typed addresses to the sources of a merge: a page stands for its feed, and a list for its feeds."""

import operator
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from feedhub.errors import DocumentError, FeedhubError, LimitExceeded, UsageError
from feedhub.fetch.errors import BadUrl
from feedhub.fetch.urls import from_typed, normalise
from feedhub.merging.source import Listing, Source
from feedhub.model import SubscriptionList
from feedhub.notes import Notes
from feedhub.remote.copies import Copy
from feedhub.remote.discovery import NO_ADDRESS, feed_of_page, flattened
from feedhub.remote.fetcher import Caller, Fetcher
from feedhub.settings import max_document_bytes
from feedhub.syntax.discovery import kind_of
from feedhub.syntax.urls import without_credentials

MAX_URLS = 20
MAX_LISTED = 100


class Loaded(NamedTuple):
    sources: list[Source]
    version: Hashable  # equal for sources that give the same result
    fresh_until: float  # by time.time()

    def raise_if_all_failed(self) -> None:
        errors = [source.data for source in self.sources if isinstance(source.data, FeedhubError)]
        if len(errors) == len(self.sources):
            raise errors[0]


def checked_urls(typed: Sequence[str]) -> dict[str, str]:
    """Return each address once, normalised, with how it was typed."""
    urls = {from_typed(url): url for url in typed if url.strip()}
    if not urls:
        raise UsageError(NO_ADDRESS)
    if len(urls) > MAX_URLS:
        raise UsageError(f"There are {len(urls)} addresses, and the limit is {MAX_URLS}. Give fewer.")
    return urls


def load_sources(
    fetcher: Fetcher,
    typed: Sequence[str],
    caller: Caller,
    *,
    expand_lists: bool = True,
    base: str | None = None,
    encoding: str | None = None,
) -> Loaded:
    """Fetch the documents that a stranger asks for, within the limits of one request."""
    urls = checked_urls(typed)
    given = _within_size_limit(_feed_copies(fetcher, urls, caller))
    sources = [_as_source(url, given[url], base, encoding) for url in urls]
    sources, listed = read_lists(sources, caller.run) if expand_lists else (sources, {})
    if len(listed) > MAX_LISTED:
        raise LimitExceeded(
            f"The list has {len(listed):,} feeds, and the limit is {MAX_LISTED}. Split it, or use `feedhub convert`."
        )
    copies = _within_size_limit(chain(given.items(), _feed_copies(fetcher, {url: url for url in listed}, caller)))
    sources = [_as_source(url, copies[url], listed_in=listed[url]) for url in listed] + sources
    version = frozenset(
        (url, copy.digest, copy.url, copy.charset, copy.stale, str(copy.error)) for url, copy in copies.items()
    )
    return Loaded(sources, version, min(copy.fresh_until for copy in copies.values()))


def _feed_copies(fetcher: Fetcher, urls: dict[str, str], caller: Caller) -> Iterator[tuple[str, Copy]]:
    """Yield each URL with its document, or with its page's feed, as they arrive. `urls` says how each was typed."""
    pages: dict[str, list[tuple[str, float]]] = {}
    for url, copy in fetcher.copies(urls, caller):
        if kind_of(copy.body) != "page":
            yield url, copy
            continue
        try:
            feed = caller.run(feed_of_page, copy.body, copy.url, copy.charset, urls[url])
            pages.setdefault(feed, []).append((url, copy.fresh_until))
        except (DocumentError, BadUrl) as error:
            yield url, Copy(copy.fresh_until, error)
    for feed, copy in fetcher.copies(pages, caller):
        if kind_of(copy.body) == "page":
            copy = Copy(copy.fresh_until, DocumentError("The page's feed is a page too."))
        for url, fresh_until in pages[feed]:
            yield url, copy._replace(fresh_until=min(copy.fresh_until, fresh_until))


def _as_source(
    url: str, copy: Copy, base: str | None = None, encoding: str | None = None, listed_in: Listing | None = None
) -> Source:
    data = copy.error or copy.body
    return Source(without_credentials(url), data, base or copy.url, copy.charset, encoding, copy.stale, listed_in)


def read_lists(
    sources: list[Source], run: Callable[..., Any] = operator.call
) -> tuple[list[Source], dict[str, Listing]]:
    """Take the subscription lists out of `sources`. Returns what remains, and each feed's URL with its list."""
    remaining, listed = [source for source in sources if not source.is_list], dict[str, Listing]()
    for source in (source for source in sources if source.is_list):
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
        for address in filter(None, (outline.xml_url for outline in flattened(content.outlines))):
            try:
                urls[from_typed(address) if "://" in address else normalise(address)] = listing
            except BadUrl as error:
                unusable.append(Source(without_credentials(address), error, listed_in=listing))
    if not urls:
        raise DocumentError("This subscription list has no feed with an http or https address.")
    return urls, unusable[:MAX_LISTED]


def _within_size_limit(arriving: Iterable[tuple[str, Copy]]) -> dict[str, Copy]:
    """Collect copies. A merge holds all of them at once, so together they have the limit of one document."""
    copies, size, limit = {}, 0, max_document_bytes()
    for url, copy in arriving:
        copies[url], size = copy, size + len(copy.body)
        if size > limit:
            raise LimitExceeded(f"Together these feeds are larger than the limit of {limit:,} bytes. Merge fewer.")
    return copies
