"""Generated documents. Each kind takes a number of entries, and is the same in every run."""

import random
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

_WORDS = "the a soil seed frost apple graft prune water shade compost Gießkanne café – it’s spring and of in".split()  # noqa: SIM905
_NEWEST = datetime(2024, 7, 9, 10, tzinfo=UTC)
_NAMESPACES = (
    'xmlns:atom="http://www.w3.org/2005/Atom" xmlns:content="http://purl.org/rss/1.0/modules/content/" '
    'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"'
)
_ODD_DATES = ("%a, %d %b %Y %H:%M:%S CEST", "%B %d, %Y %I:%M %p", "%d.%m.%Y %H:%M", "mar, %d lug %Y %H:%M:%S +0200")


def read_folder(folder: Path) -> list[bytes]:
    return [path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()]


def _words(number: int, count: int) -> str:
    return " ".join(random.Random(number).choices(_WORDS, k=count))


def _moment(number: int) -> datetime:
    return _NEWEST - timedelta(hours=number)


def _rss(count: int, rest_of_item: Callable[[int], str], date: Callable[[int], str] | None = None) -> bytes:
    items = "".join(
        f"<item>\n  <title>{_words(n, 7)}</title>\n  <link>https://example.com/{n}</link>\n"
        f'  <guid isPermaLink="false">entry-{n}</guid>\n'
        f"  <pubDate>{date(n) if date else format_datetime(_moment(n))}</pubDate>\n  {rest_of_item(n)}\n</item>\n"
        for n in range(count)
    )
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0" {_NAMESPACES}><channel><title>Garden Notes</title>'
        "<link>https://example.com/</link><description>Notes</description><language>en</language>"
        f'<atom:link rel="self" href="https://example.com/feed.xml"/>\n{items}</channel></rss>'
    ).encode()


def _summary(number: int) -> str:
    return f"<description>{_words(number + 1, 40)}</description>"


def headlines(count: int) -> bytes:
    return _rss(count, _summary)


def articles(count: int) -> bytes:
    def rest(n: int) -> str:
        body = "".join(f'<p>{_words(n + p, 100)} <a href="https://example.com/{p}">more</a></p>' for p in range(8))
        credits = "<dc:creator>Garden Desk</dc:creator><category>Soil</category><category>Seeds</category>"
        return f"{credits}{_summary(n)}<content:encoded><![CDATA[{body}]]></content:encoded>"

    return _rss(count, rest)


def linked_articles(count: int, site: str) -> bytes:
    """Bodies with a link and an image in each paragraph. An empty `site` makes them relative."""

    def rest(n: int) -> str:
        paragraphs = (
            f'<p>{_words(n + p, 30)} <a href="{site}/posts/{n}/{p}">more</a><img src="{site}/i/{n}-{p}.jpg" alt=""></p>'
            for p in range(22)
        )
        return f"<content:encoded><![CDATA[{''.join(paragraphs)}]]></content:encoded>"

    return _rss(count, rest)


def rdf_headlines(count: int) -> bytes:
    """RSS 1.0, whose items stand beside the channel."""
    addresses = [f"https://example.com/{n}" for n in range(count)]
    sequence = "".join(f'<rdf:li rdf:resource="{address}"/>' for address in addresses)
    items = "".join(
        f'<item rdf:about="{address}"><title>{_words(n, 7)}</title><link>{address}</link>{_summary(n)}'
        f"<dc:date>{_moment(n).isoformat()}</dc:date><dc:publisher>Garden Desk</dc:publisher></item>\n"
        for n, address in enumerate(addresses)
    )
    return (
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" '
        f'{_NAMESPACES}><channel rdf:about="https://example.com/feed.rdf"><title>Garden Notes</title>'
        "<link>https://example.com/</link><description>Notes</description>"
        f"<items><rdf:Seq>{sequence}</rdf:Seq></items></channel>\n{items}</rdf:RDF>"
    ).encode()


def podcast(count: int) -> bytes:
    return _rss(
        count,
        lambda n: (
            f'{_summary(n)}<enclosure url="https://example.com/{n}.mp3" length="{9000 + n}" type="audio/mpeg"/>'
            f"<itunes:duration>{600 + n}</itunes:duration><itunes:episode>{n + 1}</itunes:episode>"
            f'<itunes:explicit>false</itunes:explicit><itunes:image href="https://example.com/{n}.jpg"/>'
            f"<itunes:author>Garden Radio</itunes:author><itunes:summary>{_words(n, 30)}</itunes:summary>"
        ),
    )


def ill_formed(count: int) -> bytes:
    return b"\n" + _rss(count, lambda n: f"<description>Q&A&nbsp;{_words(n, 40)}<br>\x08{_words(n, 9)}</description>")


def odd_dates(count: int) -> bytes:
    return _rss(count, _summary, lambda n: _moment(n).replace(day=n % 28 + 1).strftime(_ODD_DATES[n % 4]))


def unreadable_dates(count: int) -> bytes:
    return _rss(count, _summary, lambda n: f"{n % 28 + 1} Gartenmond{'e' * (n % 12)} 2024 10:00")


def faulty(count: int) -> bytes:
    return _rss(
        count,
        lambda n: f'{_summary(n)}<author>Desk {n}</author><enclosure url="/{n} a.mp3" length="?"/><mood>{n}</mood>',
    )


def subscriptions(count: int) -> bytes:
    outlines = "".join(
        f'<outline type="rss" text="{_words(n, 3)}" xmlUrl="https://example.com/{n}/feed?a=1&amp;b=2"/>\n'
        for n in range(count)
    )
    return f'<opml version="2.0"><head><title>List</title></head><body>\n{outlines}</body></opml>'.encode()


# Each kind's maker, and its number of entries when it is timed beside a peer.
KINDS: dict[str, tuple[Callable[[int], bytes], int]] = {
    "2 KB feed": (headlines, 4),
    "podcast of 5,000 episodes": (podcast, 5000),
    "25 MB feed": (articles, 4600),
    "ill-formed feed": (ill_formed, 2000),
    "only odd dates": (odd_dates, 2000),
    "a fault in every item": (faulty, 2000),
    "OPML of 10,000 feeds": (subscriptions, 10_000),
}
