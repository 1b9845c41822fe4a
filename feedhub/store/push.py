"""rssCloud registrations, and the notifications that wait to be sent."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Literal, NamedTuple, get_args

from sqlalchemy import ColumnElement, Connection, bindparam, select

from feedhub.store.tables import cloud_subscriptions, deliveries

Protocol = Literal["rsscloud", "websub"]
PROTOCOLS: tuple[Protocol, ...] = get_args(Protocol)


class Subscription(NamedTuple):
    callback: str
    topic: str  # the feed's address, as the subscriber spelt it
    category: str  # that feed's key; empty for all posts
    lapses_at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivery:
    id: int = 0  # given when it is stored
    protocol: Protocol
    target: str
    topic: str
    due: datetime  # while a worker has claimed it, the end of that lease
    give_up_at: datetime
    attempts: int = 0  # counts claims, so it also tells one claim from the next
    error: str | None = None


def subscriptions(connection: Connection, now: datetime) -> list[Subscription]:
    query = select(*cloud_subscriptions.c[Subscription._fields]).where(cloud_subscriptions.c.lapses_at > now)
    return [Subscription(*row) for row in connection.execute(query)]


def subscribe(connection: Connection, wanted: Sequence[Subscription], now: datetime) -> None:
    """Store registrations in place of their earlier ones, and delete all that have lapsed."""
    columns, rows = cloud_subscriptions.c, [one._asdict() for one in wanted]
    same = (columns.callback == bindparam("callback")) & (columns.topic == bindparam("topic"))
    connection.execute(cloud_subscriptions.delete().where(same | (columns.lapses_at <= now)), rows)
    connection.execute(cloud_subscriptions.insert(), rows)


def queue(connection: Connection, new: Sequence[Delivery]) -> None:
    """Store notifications. Each replaces an equal one, even one being sent, which may be older than the change."""
    if not new:
        return
    said = {(one.target, one.topic) for one in new}
    present = connection.execute(select(*deliveries.c["id", "target", "topic"]))
    if replaced := [row.id for row in present if (row.target, row.topic) in said]:
        connection.execute(deliveries.delete().where(deliveries.c.id.in_(replaced)))
    rows = [{name: value for name, value in asdict(one).items() if name != "id"} for one in new]
    connection.execute(deliveries.insert(), rows)


def drop_hub_pings(connection: Connection) -> None:
    connection.execute(deliveries.delete().where(deliveries.c.protocol == "websub"))


def waiting(connection: Connection) -> list[Delivery]:
    return [Delivery(**row) for row in connection.execute(select(deliveries).order_by(deliveries.c.id)).mappings()]


def next_due(connection: Connection, now: datetime) -> Delivery | None:
    """Return the next notification to send. First attempts come first, so that dead receivers hold up no others."""
    query = select(deliveries).where(deliveries.c.due <= now).order_by(deliveries.c.attempts, deliveries.c.id)
    row = connection.execute(query.limit(1)).mappings().first()
    return Delivery(**row) if row else None


def claim(connection: Connection, now: datetime, lease: timedelta) -> Delivery | None:
    """Take the next notification to send. No other worker gets it until the lease is over."""
    connection.execute(deliveries.delete().where(deliveries.c.give_up_at <= now))
    if (found := next_due(connection, now)) is None:
        return None
    claimed = replace(found, due=now + lease, attempts=found.attempts + 1)
    connection.execute(deliveries.update().where(_same_claim(found)).values(due=claimed.due, attempts=claimed.attempts))
    return claimed


def postpone(connection: Connection, claimed: Delivery, due: datetime, error: str) -> None:
    connection.execute(deliveries.update().where(_same_claim(claimed)).values(due=due, error=error))


def finish(connection: Connection, claimed: Delivery) -> None:
    connection.execute(deliveries.delete().where(_same_claim(claimed)))


def _same_claim(delivery: Delivery) -> ColumnElement[bool]:
    return (deliveries.c.id == delivery.id) & (deliveries.c.attempts == delivery.attempts)
