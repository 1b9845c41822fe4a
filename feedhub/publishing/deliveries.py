"""Sending the stored notifications. Any number of workers can do so at once."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from pydantic import BaseModel, Field

from feedhub.errors import FeedhubError
from feedhub.fetch.addresses import owner_policy, public_policy
from feedhub.fetch.client import Client
from feedhub.fetch.urls import host_of
from feedhub.publishing.announcing import announce_due_posts
from feedhub.site import Site
from feedhub.store import push
from feedhub.store.push import Delivery, Protocol

_SECONDS = 8.0
# Longer than a call can take, so that only a killed worker's claim runs out.
LEASE = timedelta(seconds=20)
_SENDERS = 4
_LONGEST_WAIT = timedelta(hours=1)
_log = logging.getLogger(__name__)


class PushReport(BaseModel):
    subscribers: int = Field(description="The rssCloud registrations that have not lapsed.")
    waiting: int = Field(description="Notifications that are still to be sent.")
    errors: dict[str, str] = Field(description="Why the last attempt failed, by host.")


def push_report(site: Site) -> PushReport:
    with site.database.reading() as connection:
        waiting, subscribers = push.waiting(connection), push.subscriptions(connection, datetime.now(UTC))
    errors = {host_of(one.target): one.error for one in waiting if one.error}
    return PushReport(subscribers=len(subscribers), waiting=len(waiting), errors=errors)


def client_for(site: Site, protocol: Protocol) -> Client:
    """Return the client for a protocol. The hub is the owner's choice and a callback a stranger's, so guards differ."""
    policy = owner_policy(site.settings) if protocol == "websub" else public_policy(site.settings)
    return Client(policy, f"{site.profile().public_address}/subscribe", _SECONDS)


def deliver_due(site: Site, stop: threading.Event | None = None) -> None:
    """Send the notifications that are due. Once `stop` is set, return when the calls under way have ended."""
    announce_due_posts(site)
    with site.database.reading() as connection:
        if not push.next_due(connection, datetime.now(UTC)):
            return
    clients = {protocol: client_for(site, protocol) for protocol in push.PROTOCOLS}
    with ThreadPoolExecutor(_SENDERS, "delivery") as pool:
        for sender in [
            pool.submit(_send_until_done, site, clients, stop or threading.Event()) for _ in range(_SENDERS)
        ]:
            sender.result()


def _send_until_done(site: Site, clients: dict[Protocol, Client], stop: threading.Event) -> None:
    while not stop.is_set():
        with site.database.writing() as connection:
            delivery = push.claim(connection, datetime.now(UTC), LEASE)
        if delivery is None:
            return
        error = _send(clients[delivery.protocol], delivery)
        with site.database.writing() as connection:
            if error and (due := retry_at(delivery, error, datetime.now(UTC))):
                push.postpone(connection, delivery, due, str(error))
            else:
                push.finish(connection, delivery)


def _send(client: Client, delivery: Delivery) -> FeedhubError | None:
    is_hub = delivery.protocol == "websub"
    form = {"hub.mode": "publish", "hub.url": delivery.topic} if is_hub else {"url": delivery.topic}
    try:
        client.post(delivery.target, form)
    except FeedhubError as error:
        _log.info("Notifying %s failed. %s", host_of(delivery.target), error)
        return error
    _log.info("Notified %s.", host_of(delivery.target))
    return None


def retry_at(delivery: Delivery, error: FeedhubError, now: datetime) -> datetime | None:
    """Return when to try again, or None to give up. The wait doubles, and is at least what the receiver asked for."""
    wait = min(timedelta(seconds=2 ** min(delivery.attempts, 20)), _LONGEST_WAIT)
    wait = max(wait, timedelta(seconds=error.retry_after or 0))
    return now + wait if wait < delivery.give_up_at - now else None
