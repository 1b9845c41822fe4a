"""What is kept of a source's feed. This runs in a worker process, so it imports neither the fetcher nor SQL."""

from dataclasses import dataclass
from datetime import datetime

from feedhub import conversion
from feedhub.errors import DocumentError, MalformedDocument
from feedhub.sources import cards
from feedhub.sources.errors import NoArticles
from feedhub.sources.schedule import feed_hints
from feedhub.store.records import Card, Hints
from feedhub.syntax.markup import plain


@dataclass(frozen=True, slots=True)
class Digest:
    card: Card
    title: str
    site_url: str | None
    hints: Hints
    reread_at: datetime | None


def digest_of(body: bytes, url: str, charset: str | None, adapter: tuple[str, ...], now: datetime) -> Digest:
    try:
        # No `base`: an article's relative URLs belong to its site, and the feed may be served from elsewhere.
        feed = conversion.parse(body, charset=charset)
    except MalformedDocument as error:
        # The parser's own reason can quote the article.
        raise DocumentError(f"The feed is broken beyond mending at line {error.line}, column {error.column}.") from None
    if not feed.entries:
        raise NoArticles("The feed has no articles.")
    return Digest(
        card=cards.make_card(feed, url, adapter, now),
        title=plain(feed.title),
        site_url=cards.web_link(feed.url, url),
        hints=feed_hints(feed),
        reread_at=cards.next_change(feed.entries, now),
    )
