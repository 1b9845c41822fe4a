"""Reading one source: from its URL to a card. The feed itself is dropped before anything is stored."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from feedhub import pool
from feedhub.errors import FeedhubError, NotAFeed
from feedhub.fetch.answers import MAX_UNCHANGED, Fetched, Validators, freshness
from feedhub.fetch.cache import get_if_changed
from feedhub.fetch.client import Client
from feedhub.fetch.limits import deadline, keeping_body
from feedhub.fetch.urls import carry_credentials, normalise
from feedhub.sources.digest import Digest, digest_of
from feedhub.store.records import Source
from feedhub.syntax.discovery import advertised_feeds, without_comments
from feedhub.syntax.sniffing import HTML_PAGE

_MAX_ADVERTISED_TRIED = 3
_POOL_CLIENT = "sources"


@dataclass(frozen=True, slots=True)
class Reading:
    url: str  # the one to ask next time
    validators: dict[str, str | None]
    fresh_for: int | None  # in seconds; None if the server does not say
    digest: Digest | None  # None if the feed is unchanged


def read(client: Client, source: Source, now: datetime, *, whole: bool = False) -> Reading:
    """Fetch a source and make its card. With `whole`, the request is not conditional.

    Until its first success, a source's URL may be that of a page which advertises the feed.
    """
    whole |= source.reread_at is not None and source.reread_at <= now
    whole |= source.read_at is not None and source.read_at <= now - timedelta(seconds=MAX_UNCHANGED)
    known = Validators(**source.validators) if source.validators and not whole else None  # type: ignore[arg-type]
    try:
        with keeping_body():
            fetched = _fetch(client, source.url, known, source)
            return _reading(source.url, fetched, source, now)
    except NotAFeed as error:
        if error.kind != HTML_PAGE:
            raise NotAFeed(error.kind, "Give the address of a feed or of its site.") from None
        if source.succeeded_at:
            raise NotAFeed(HTML_PAGE, "If the feed has moved, give its new address.") from None
    return _read_advertised(client, fetched, source, now)


def _read_advertised(client: Client, page: Fetched, source: Source, now: datetime) -> Reading:
    arguments = page.body, page.base, page.charset
    feeds = without_comments(pool.run(advertised_feeds, *arguments, client=_POOL_CLIENT, size=len(page.body)))
    failures: list[FeedhubError] = []
    with deadline(client.seconds):
        for feed in feeds[:_MAX_ADVERTISED_TRIED]:
            try:
                url = carry_credentials(page.url, normalise(feed.url))
                with keeping_body():
                    return _reading(url, _fetch(client, url, None, source), source, now)
            except FeedhubError as error:
                failures.append(error)
    if not failures:
        raise NotAFeed(HTML_PAGE, "It links to no feed either, so give the feed's own address.")
    # The error keeps its class, so that the site is treated as its feed would be.
    failures[0].args = (f"The page advertises a feed, but that cannot be used. {failures[0]}",)
    raise failures[0]


def _fetch(client: Client, url: str, known: Validators | None, source: Source) -> Fetched:
    headers = {"User-Agent": source.user_agent} if source.user_agent else {}
    return get_if_changed(lambda validators: client.get(url, validators, headers), known)


def _reading(asked: str, fetched: Fetched, source: Source, now: datetime) -> Reading:
    digest = None
    if not fetched.unchanged:
        arguments = fetched.body, fetched.base, fetched.charset, source.adapter, now
        digest = pool.run(digest_of, *arguments, client=_POOL_CLIENT, size=len(fetched.body))
    url = fetched.url if fetched.moved else asked
    return Reading(url, fetched.validators._asdict(), freshness(fetched.headers), digest)
