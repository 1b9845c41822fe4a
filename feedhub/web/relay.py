"""The application's fetching for strangers: its guard, its caches and its limits."""

from contextlib import suppress

from flask import Flask, current_app, request

from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.client import Client
from feedhub.remote.errors import Loop
from feedhub.remote.subscriptions import Subscriptions
from feedhub.remote.upstream import Upstream
from feedhub.remote.waiting_room import WaitingRoom
from feedhub.settings import Settings
from feedhub.store.errors import StoreUnavailable
from feedhub.web.context import current_site, public_address
from feedhub.web.prepared import Prepared
from feedhub.web.rate_limits import RateLimit

# Half of the 16 threads that the manual gives gunicorn. `feedhub serve` adds a thread for each seat instead.
SEATS = 8

_PURPOSE = "Feedhub-Fetching-For"


class Relay:
    def __init__(self, settings: Settings) -> None:
        policy = AddressPolicy.parse(settings.public_fetch_allow, "FEEDHUB_PUBLIC_FETCH_ALLOW")
        self.upstream = Upstream(Client(policy, headers={_PURPOSE: "feed"}), WaitingRoom(SEATS))
        self.subscriptions = Subscriptions(self.upstream, Prepared.size)
        self.inspector = Client(policy, headers={_PURPOSE: "validation"})
        self.quota = _FetchQuota("requests that make this server fetch", "120 per minute")


class _FetchQuota(RateLimit):
    def check(self) -> None:
        """Comes before each fetch, which makes it the time to learn the address for the User-Agent."""
        super().check()
        relay = current_relay()
        with suppress(StoreUnavailable):
            relay.upstream.client.about = relay.inspector.about = current_site().client().about


def init_app(app: Flask, settings: Settings) -> None:
    app.extensions["relay"] = Relay(settings)


def current_relay() -> Relay:
    relay: Relay = current_app.extensions["relay"]
    return relay


def refuse_loops(*, may_be_validated: bool = False) -> None:
    """A request that a feedhub makes for a stranger must not start another, here or at a second feedhub."""
    purpose = request.environ.get("HTTP_FEEDHUB_FETCHING_FOR")
    if purpose and not (may_be_validated and purpose == "validation"):
        raise Loop


def own_address() -> str:
    """These routes work without the database too."""
    try:
        return public_address()
    except StoreUnavailable:
        return request.url_root.rstrip("/")
