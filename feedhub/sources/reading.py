"""Reading one source: from its URL to a card. The feed itself is dropped before anything is stored."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from feedhub import conversion
from feedhub.errors import DocumentError, FeedhubError, MalformedDocument, NotAFeed
from feedhub.fetch import deadline
from feedhub.fetch.answers import Fetched
from feedhub.fetch.client import Client
from feedhub.fetch.conditional import Validators, get_if_changed
from feedhub.fetch.urls import carry_credentials, normalise, without_credentials
from feedhub.memory.turns import turn
from feedhub.sources import cards
from feedhub.sources.errors import NoArticles
from feedhub.sources.schedule import feed_hints
from feedhub.store.records import Card, Hints, Source
from feedhub.syntax.markup import plain
from feedhub.syntax.sniffing import HTML_PAGE

_MAX_ADVERTISED_TRIED = 3


@dataclass(frozen=True, slots=True)
class Digest:
    card: Card
    title: str
    site_url: str | None
    hints: Hints
    reread_at: datetime | None


@dataclass(frozen=True, slots=True)
class Reading:
    url: str  # the one to ask next time
    validators: dict[str, str | None]
    max_age: timedelta | None
    digest: Digest | None  # None if the feed is unchanged


def read(client: Client, source: Source, now: datetime) -> Reading:
    """Until its first success, a source's URL may be that of a page which advertises the feed."""
    outdated = source.reread_at is not None and source.reread_at <= now
    known = Validators(**source.validators) if source.validators and not outdated else None  # type: ignore[arg-type]
    with deadline.within(client.seconds):
        fetched = get_if_changed(client, source.url, known)
        try:
            return _reading(source.url, fetched, source, now)
        except NotAFeed as error:
            if error.kind != HTML_PAGE:
                raise NotAFeed(error.kind, "Give the address of a feed or of its site.") from None
            if source.succeeded_at:
                raise NotAFeed(HTML_PAGE, "If the feed has moved, give its new address.") from None
        return _read_advertised(client, fetched, source, now)


def _read_advertised(client: Client, page: Fetched, source: Source, now: datetime) -> Reading:
    advertised = page.advertised_feeds()
    failures: list[FeedhubError] = []
    for feed in advertised[:_MAX_ADVERTISED_TRIED]:
        try:
            url = carry_credentials(page.url, normalise(feed.url))
            return _reading(url, get_if_changed(client, url, None), source, now)
        except FeedhubError as error:
            failures.append(error)
    if failures:
        kind = NoArticles if isinstance(failures[0], NoArticles) else DocumentError
        raise kind(f"The page advertises a feed, but that cannot be used. {failures[0]}")
    raise NotAFeed(HTML_PAGE, 'It names none in a <link rel="alternate">, so give the feed\'s own address.')


def _reading(asked: str, fetched: Fetched, source: Source, now: datetime) -> Reading:
    digest = None
    if not fetched.unchanged:
        with turn(fetched.held.size):
            digest = _digest(fetched, source, now)
    return Reading(fetched.url if fetched.moved else asked, asdict(Validators.of(fetched)), fetched.max_age, digest)


def _digest(fetched: Fetched, source: Source, now: datetime) -> Digest:
    try:
        # No `base`: an article's relative URLs belong to its site, and the feed may be served from elsewhere.
        feed = conversion.parse(fetched.body, charset=fetched.charset)
    except MalformedDocument as error:
        # The parser's own reason can quote the article.
        raise DocumentError(f"The feed is broken beyond mending at line {error.line}, column {error.column}.") from None
    if not feed.entries:
        raise NoArticles("The feed has no articles.")
    url = without_credentials(fetched.url)
    return Digest(
        card=cards.make_card(feed, url, source.adapter, now),
        title=plain(feed.title),
        site_url=cards.web_link(feed.link(), url),
        hints=feed_hints(feed),
        reread_at=cards.next_change(feed.entries, now),
    )
