"""Small feeds for sources, and short ways to add them."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from feedhub.sources import manage
from feedhub.sources.inputs import NewSource
from feedhub.sources.refresh import refresh
from feedhub.store import sources
from feedhub.syntax.namespaces import URIS

TOKEN = "a token for tests"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
IMAGE = "https://example.com/roses.jpg"
WITH_IMAGE = f'<enclosure url="{IMAGE}" type="image/jpeg" length="1"/>'

_NAMESPACES = " ".join(f'xmlns:{name}="{URIS[name]}"' for name in ("atom", "content", "dc", "itunes", "media", "sy"))


def item(title="Roses", inner="", date="09 Jul 2024 10:00:00 GMT", link="https://example.com/1"):
    return (
        f"<item><title>{title}</title><link>{link}</link>{f'<pubDate>{date}</pubDate>' if date else ''}{inner}</item>"
    )


def rss(*items, channel="", title="Garden Notes", link="https://example.com/"):
    head = f"<title>{title}</title><link>{link}</link><description>Notes</description>{channel}"
    return f'<rss version="2.0" {_NAMESPACES}><channel>{head}{"".join(items or [item()])}</channel></rss>'.encode()


def opml(*urls):
    outlines = "".join(f'<outline type="rss" xmlUrl="{url}"/>' for url in urls)
    return f'<opml version="2.0"><head/><body>{outlines}</body></opml>'.encode()


def add(site, url, **options):
    return manage.add(site, NewSource(url=url, **options))


def refreshed(site, force=True):
    """The statuses of one refresh."""
    return [outcome.status for outcome in refresh(site, force=force)]


def only(site):
    (source,) = manage.all_sources(site)
    return source


def overwrite(site, source, **values):
    with site.database.writing() as connection:
        sources.update(connection, [replace(source, **values)])


def ago(**span):
    return datetime.now(UTC) - timedelta(**span)
