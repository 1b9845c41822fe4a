"""Recording that the feeds have changed, and who must hear of it. Nothing here opens a connection to anyone."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from feedhub.publishing.addresses import feeds_of
from feedhub.site import Site
from feedhub.store import feed_clock, posts, push
from feedhub.store import settings as stored
from feedhub.store.database import Connection
from feedhub.store.push import Delivery

HUB = "hub"  # the setting's name

_HUB_RETRY_PERIOD = timedelta(hours=25)
# An import can touch thousands of categories, and each is four pings.
_MAX_HUB_CATEGORIES = 25


def announce(site: Site, connection: Connection, categories: Collection[str] | None) -> None:
    """Record that the feeds change, and queue the notifications. `categories` is None for all of them.

    Call it in the transaction that makes the change, before making it.
    """
    now = datetime.now(UTC)
    feed_clock.advance(connection, now)
    _queue(site, connection, categories, now)


def announce_due_posts(site: Site) -> None:
    """Queue the notifications for scheduled posts whose time has come. The posts themselves show without this."""
    now = datetime.now(UTC)
    with site.database.reading() as connection:
        if not posts.any_arrived(connection, now):
            return
    with site.database.writing() as connection:
        if posts.any_arrived(connection, now):  # another worker may have come first
            _queue(site, connection, posts.take_arrived(connection, now), now)


def _queue(site: Site, connection: Connection, categories: Collection[str] | None, now: datetime) -> None:
    values = stored.read(connection)
    address = site.profile_from(values).public_address
    if not address:
        return
    deliveries = [
        Delivery(protocol="rsscloud", target=one.callback, topic=one.topic, due=now, give_up_at=one.lapses_at)
        for one in push.subscriptions(connection, now)
        if categories is None or not one.category or one.category in categories
    ]
    if hub := values.get(HUB):
        keys = [use.key for use in posts.categories(connection, now)] if categories is None else sorted(categories)
        deliveries += [
            Delivery(
                protocol="websub", target=hub, topic=address + name.path, due=now, give_up_at=now + _HUB_RETRY_PERIOD
            )
            for key in ("", *keys[:_MAX_HUB_CATEGORIES])
            for name in feeds_of(key)
        ]
    push.queue(connection, deliveries)
