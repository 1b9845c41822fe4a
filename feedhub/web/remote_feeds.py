"""Feeds by URL, as requests ask for them: fetched for a client, rendered in a worker, and cached."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote, urlencode

from flask import Response, request

from feedhub import pool
from feedhub.errors import DocumentError, FeedhubError, UsageError
from feedhub.fetch.answers import MIN_FRESH
from feedhub.fetch.urls import from_typed
from feedhub.merging.source import Source
from feedhub.remote.discovery import SeveralFeeds
from feedhub.remote.fetcher import PURPOSE, Caller, Fetcher
from feedhub.remote.sources import load_sources
from feedhub.syntax.urls import without_credentials
from feedhub.web.context import service
from feedhub.web.documents import typed
from feedhub.web.jobs import answer_in_worker, slow_request
from feedhub.web.parameters import Converting, Merging
from feedhub.web.proxies import client_address
from feedhub.web.rate_limits import limit
from feedhub.web.response_cache import Entry, Rendered, ResponseCache
from feedhub.web.site_details import public_address, site_details

_MAX_QUERY_BYTES = 16_000
_RESULT_SECONDS = 24 * 3600


class Loop(FeedhubError):
    code = "loop"
    status = 508


def current_caller() -> Caller:
    name = client_address()
    return Caller(name, _charge, partial(pool.run, client=name))


def refuse_loops(*, may_be_validated: bool = False) -> None:
    """Refuse a request that a feedhub makes for a stranger, so that it cannot start another."""
    if (purpose := request.headers.get(PURPOSE)) and not (may_be_validated and purpose == "validation"):
        raise Loop("This address leads back to feedhub's own fetcher. Give the original feed's address.")


def _charge() -> None:
    """Count a fetch against the client's quota, and bring the address in the User-Agent up to date."""
    limit("requests that make this server fetch", "120 per minute")
    service(Fetcher).client.about = site_details().about


def answer_query(query: Merging, render: Callable[[list[Source], Any], Response], *, page: bool = False) -> Response:
    """Answer with what `render` makes of the query's sources. It runs again only when one of them has changed."""
    if len(request.query_string) > _MAX_QUERY_BYTES:
        raise UsageError(f"The query is longer than the limit of {_MAX_QUERY_BYTES:,} bytes. Give fewer addresses.")
    refuse_loops(may_be_validated=not page)
    cache = service(ResponseCache)
    key = (render, query, request.url_root, page and site_details()._replace(revision=""))
    if (entry := cache.peek(key)) is None:
        with slow_request():
            sources, fresh_until = _load(query, page)
            version = hash((public_address(), *(source.version for source in sources)))
            entry = cache.get((key, version), lambda: _render(partial(render, sources, query), sources))
        cache.put(key, entry := Entry(entry.result, min(entry.expires, fresh_until)))
    return entry.send()


def _load(query: Merging, page: bool) -> tuple[list[Source], float]:
    query.selection()  # a faulty one is refused before anything is fetched
    caller, expand_lists = current_caller(), getattr(query, "to", "") != "opml"
    sources, fresh_until = load_sources(service(Fetcher), query.url, caller, expand_lists, query.base, query.encoding)
    errors = [source.error for source in sources if source.error]
    if page and (choices := [error.pages for error in errors if isinstance(error, SeveralFeeds)]):
        raise SeveralFeeds({url: feeds for pages in choices for url, feeds in pages.items()})
    if len(errors) == len(sources):
        raise errors[0]
    return sources, fresh_until


def _render(view: Callable[[], Response], sources: list[Source]) -> Entry:
    try:
        response = answer_in_worker(view, sum(len(source.body) for source in sources))
    except DocumentError as error:
        error.__context__ = None
        return Entry(error.with_traceback(None), time.time() + MIN_FRESH)
    return Entry(Rendered(response), time.time() + _RESULT_SECONDS)


def subscription_url(*, passwords: bool = False) -> str:
    """Return the address at which a reader can poll the feed that the request describes."""
    urls = [url if passwords or "@" not in url else without_credentials(from_typed(url)) for url in typed("url")]
    names = [field.alias or name for name, field in Converting.model_fields.items() if name not in ("to", "report")]
    pairs = [*(("url", url) for url in urls), ("to", (typed("to") or ["atom"])[0])]
    pairs += [(name, value) for name in names for value in typed(name)]
    return f"{public_address()}/convert?{urlencode(pairs, safe=':/', quote_via=quote)}"
