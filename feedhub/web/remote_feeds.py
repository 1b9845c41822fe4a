"""Feeds by URL, as requests ask for them: fetched for a client, rendered in a worker, and cached."""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from flask import Flask, Response, current_app, request

from feedhub import pool
from feedhub.errors import DocumentError, UsageError
from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.answers import MIN_FRESH
from feedhub.fetch.cache import FeedCache
from feedhub.fetch.client import Client
from feedhub.fetch.urls import from_typed
from feedhub.merging.merge import combine
from feedhub.merging.source import Source
from feedhub.model import Feed, SubscriptionList
from feedhub.notes import Notes
from feedhub.remote.errors import Loop, SeveralFeeds
from feedhub.remote.fetcher import PER_HOST, Caller, Fetcher
from feedhub.remote.sources import load_sources
from feedhub.settings import Settings
from feedhub.store.errors import StoreUnavailable
from feedhub.syntax.urls import without_credentials
from feedhub.web.context import current_site, public_address
from feedhub.web.documents import typed
from feedhub.web.jobs import answer_in_worker, page_context, slow_request
from feedhub.web.parameters import Converting, Merging
from feedhub.web.proxies import client_address
from feedhub.web.rate_limits import RateLimit
from feedhub.web.response_cache import Entry, Rendered, response_cache

_PURPOSE = "Feedhub-Fetching-For"
_QUOTA = RateLimit("requests that make this server fetch", "120 per minute")
_MAX_QUERY_BYTES = 16_000
_RESULT_SECONDS = 24 * 3600

_Query = TypeVar("_Query", bound=Merging)
Render = Callable[[Feed | SubscriptionList, Notes, _Query, str], Response]
"""Makes the answer from the content, its notes, the query, and the site's address."""


class ChoiceNeeded(SeveralFeeds):
    """Each of `pages` offers several feeds."""

    def __init__(self, pages: list[SeveralFeeds]) -> None:
        vars(self).update(vars(pages[0]), pages=pages)
        self.args = pages[0].args


def init_app(app: Flask, settings: Settings) -> None:
    policy = AddressPolicy.parse(settings.public_fetch_allow, "FEEDHUB_PUBLIC_FETCH_ALLOW")
    client = Client(policy, headers={_PURPOSE: "feed"}, per_host=PER_HOST)
    app.extensions["fetcher"] = Fetcher(client, FeedCache(settings.cache_bytes, settings.redis_url))
    app.extensions["validation_client"] = client.with_headers({_PURPOSE: "validation"})


def current_fetcher() -> Fetcher:
    fetcher: Fetcher = current_app.extensions["fetcher"]
    return fetcher


def validation_client() -> Client:
    client: Client = current_app.extensions["validation_client"]
    return client


def current_caller() -> Caller:
    name = client_address()
    return Caller(name, _charge, partial(pool.run, client=name))


def _charge() -> None:
    """Count a fetch against the client's quota, and bring the address in the User-Agent up to date."""
    _QUOTA.check()
    _QUOTA.count()
    with suppress(StoreUnavailable):
        current_fetcher().client.about = validation_client().about = current_site().client().about


def refuse_loops(*, may_be_validated: bool = False) -> None:
    """Refuse a request that a feedhub makes for a stranger, so that it cannot start another."""
    purpose = request.environ.get("HTTP_FEEDHUB_FETCHING_FOR")
    if purpose and not (may_be_validated and purpose == "validation"):
        raise Loop


def answer_query(query: _Query, render: Render[_Query], *, page: bool = False) -> Response:
    """Answer with what `render` makes of the query's feeds. It runs again only when a source has changed."""
    if len(request.query_string) > _MAX_QUERY_BYTES:
        raise UsageError(f"The query is longer than the limit of {_MAX_QUERY_BYTES:,} bytes. Give fewer addresses.")
    key = (render, query, request.url_root, *(page_context().values() if page else ()))
    if (entry := response_cache().peek(key)) is None:
        with slow_request():
            entry = _refresh(key, query, render, page)
        response_cache().put(key, entry)
    return entry.send()


def _refresh(key: Hashable, query: _Query, render: Render[_Query], page: bool) -> Entry:
    merges_lists = getattr(query, "to", "") != "opml"
    options: dict[str, Any] = {"expand_lists": merges_lists, "base": query.base, "encoding": query.encoding}
    query.selection()  # a faulty one is refused before anything is fetched
    loaded = load_sources(current_fetcher(), query.url, current_caller(), **options)
    if page and (choices := [one.data for one in loaded.sources if isinstance(one.data, SeveralFeeds)]):
        raise ChoiceNeeded(choices)
    loaded.raise_if_all_failed()
    entry = response_cache().get((key, loaded.version), lambda: _render(loaded.sources, query, render, page))
    return Entry(entry.result, min(entry.expires, loaded.fresh_until))


def _render(sources: list[Source], query: _Query, render: Render[_Query], page: bool) -> Entry:
    size = sum(len(source.data) for source in sources if isinstance(source.data, bytes))
    try:
        response = answer_in_worker(_combine, sources, query, render, _own_address(), size=size, page=page)
    except DocumentError as error:
        error.__context__ = None
        return Entry(error.with_traceback(None), time.time() + MIN_FRESH.total_seconds())
    return Entry(Rendered(response), time.time() + _RESULT_SECONDS)


def _combine(sources: list[Source], query: _Query, render: Render[_Query], root: str) -> Response:
    notes = Notes()
    return render(combine(sources, query.selection(), notes), notes, query, root)


def _own_address() -> str:
    try:
        return public_address()
    except StoreUnavailable:  # these routes work without the database too
        return request.url_root.rstrip("/")


def subscription_url(root: str, *, passwords: bool = False) -> str:
    """Return the address, on the site at `root`, at which a reader can poll the feed that the request describes."""
    urls = [url if passwords or "@" not in url else without_credentials(from_typed(url)) for url in typed("url")]
    names = [field.alias or name for name, field in Converting.model_fields.items() if name not in ("to", "report")]
    pairs = [*(("url", url) for url in urls), ("to", (typed("to") or ["atom"])[0])]
    pairs += [(name, value) for name in names for value in typed(name)]
    return f"{root}/convert?{urlencode(pairs, safe=':/', quote_via=quote)}"
