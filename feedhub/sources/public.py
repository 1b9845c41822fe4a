"""What anyone may see of the sources. Public pages and feeds are made from these alone, so none can leak the rest."""

from dataclasses import dataclass, replace
from math import ceil

from feedhub.model import Entry, Feed, Link, Outline, Person, SubscriptionList, Text, media_type_of
from feedhub.site import Site
from feedhub.sources import intervals, manage
from feedhub.sources.errors import NoSuchPage
from feedhub.sources.lists import subscription_list
from feedhub.sources.schedule import usual_interval
from feedhub.store.records import Card, Source
from feedhub.store.sources import Selection
from feedhub.syntax.dates import EPOCH
from feedhub.syntax.urls import without_credentials

LATEST_TITLE = "The latest from elsewhere"


@dataclass(frozen=True, slots=True)
class PublicSource:
    name: str
    colour: str
    site_url: str | None
    feed_url: str | None  # only if it is listed
    interval: str | None  # None while it is not being read
    card: Card | None  # with an image only if that is permitted


def public_sources(site: Site) -> list[PublicSource]:
    return [as_public(source) for source in manage.all_sources(site)]


def page(site: Site, number: int, size: int, selection: Selection) -> manage.Page[PublicSource]:
    found = manage.page(site, number, size, selection)
    if found.number != number:
        raise NoSuchPage(f"There is no such page. The last one is page {found.last}.")
    return manage.Page([as_public(source) for source in found.sources], number, found.last, found.skipped, found.counts)


def as_public(source: Source) -> PublicSource:
    # A private feed often gives its own address as the site's, or as an article's.
    own = () if source.listed else (source.url, (source.validators or {}).get("url") or source.url)
    secrets = {_comparable(url) for url in own}

    def shown(url: str | None) -> str | None:
        return url if url and _comparable(url) not in secrets else None

    card = source.card
    if card and not source.permission:
        card = replace(card, image=None, link=None if _links_to_image(card) else card.link)
    return PublicSource(
        name=source.label,
        colour=source.colour,
        site_url=shown(source.site_url),
        feed_url=without_credentials(source.url) if source.listed else None,
        interval=intervals.describe(ceil(usual_interval(source).total_seconds() / 60)) if source.active else None,
        card=card and replace(card, link=shown(card.link), image=shown(card.image)),
    )


def _links_to_image(card: Card) -> bool:
    link = card.link or ""
    is_own_image = bool(card.image and _comparable(link) == _comparable(card.image))
    return card.link_is_image or is_own_image or (media_type_of(link) or "").startswith("image/")


def _comparable(url: str) -> str:
    """Return a URL without the parts in which two spellings of it can differ."""
    return without_credentials(url).partition("://")[2].partition("#")[0].rstrip("/").lower()


def latest_feed(site: Site, home: str, own_address: str, media_type: str) -> Feed:
    """Build a feed of the present headlines and links, newest first."""
    entries = [_entry(source, source.card) for source in public_sources(site) if source.card]
    entries.sort(key=lambda entry: entry.updated or EPOCH, reverse=True)
    return Feed(
        id=own_address,
        title=Text(LATEST_TITLE),
        description=Text("The latest article from each of the sites that this site reads."),
        links=[Link(home), Link(own_address, "self", media_type)],
        # Atom would lend this date to an undated card, which would then look newest.
        updated=entries[0].updated if entries and entries[-1].updated else None,
        entries=entries,
    )


def _entry(source: PublicSource, card: Card) -> Entry:
    return Entry(
        id=card.link,
        permalink=bool(card.link),
        title=Text(card.title),
        links=[Link(card.link)] if card.link else [],
        authors=[Person(source.name)],
        published=card.date if card.date_basis == "published" else None,
        updated=card.date,
        language=card.language,
    )


def listed_sources(site: Site) -> SubscriptionList:
    outlines = [
        Outline(source.name, source.feed_url, source.site_url) for source in public_sources(site) if source.feed_url
    ]
    return subscription_list("The sites that this site reads", outlines)
