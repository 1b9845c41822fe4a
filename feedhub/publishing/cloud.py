"""The site's rssCloud: who may register for notifications, and how they prove that they want them."""

import re
import secrets
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode, urlsplit

from feedhub.fetch.client import Client
from feedhub.fetch.errors import BadUrl, FetchError
from feedhub.fetch.urls import is_upgrade, normalise
from feedhub.publishing.addresses import FeedName
from feedhub.publishing.deliveries import client_for
from feedhub.publishing.errors import RegistrationRefused
from feedhub.site import Site
from feedhub.store import posts, push
from feedhub.store.database import Connection
from feedhub.store.push import Subscription
from feedhub.syntax.values import whole_number

LIFETIME = timedelta(hours=25)
MAX_SUBSCRIPTIONS = 1000
MAX_PER_HOST = 50

_URL_FIELD = re.compile(r"url[0-9]{0,9}")
_HOST = re.compile(r"[\w.-]++|\[?[0-9A-Fa-f:.]++\]?")


def register(site: Site, form: Mapping[str, str], caller: str) -> None:
    """Register or renew the handler in a `pleaseNotify` form, which came from the address `caller`."""
    address = site.profile().public_address
    if not address:
        raise RegistrationRefused("This site has no public address yet, so it sends no notifications.")
    callback, now = _callback(form, caller), datetime.now(UTC)
    topics = list(dict.fromkeys(url.strip() for name, url in form.items() if _URL_FIELD.fullmatch(name)))
    if not topics:
        raise RegistrationRefused("Give the feed's address as url1.")
    with site.database.reading() as connection:
        _check_limits(connection, callback, topics, now)
        wanted = [
            Subscription(callback, url, _category(connection, url, address, now), now + LIFETIME) for url in topics
        ]
    _verify(client_for(site, "rsscloud"), callback, topics[0], by_challenge=bool(form.get("domain", "").strip()))
    with site.database.writing() as connection:
        _check_limits(connection, callback, topics, now)
        push.subscribe(connection, wanted, now)


def _callback(form: Mapping[str, str], caller: str) -> str:
    protocol, domain, typed_port, path = (form.get(name, "").strip() for name in ("protocol", "domain", "port", "path"))
    if protocol.lower() not in ("http-post", "https-post"):
        raise RegistrationRefused("The protocol must be http-post.")
    host, port = domain or caller, whole_number(typed_port)
    if not (_HOST.fullmatch(host) and port and path):
        raise RegistrationRefused("Give a port and a path and, if any domain, a bare host name.")
    scheme = "https" if port == 443 or protocol.lower() == "https-post" else "http"
    host = f"[{host.strip('[]')}]" if ":" in host else host
    try:
        return normalise(f"{scheme}://{host}:{port}/{path.removeprefix('/')}")
    except BadUrl as error:
        raise RegistrationRefused(str(error)) from None


def _category(connection: Connection, url: str, address: str, now: datetime) -> str:
    """Return the category of the feed at `url`, which may have either scheme."""
    try:
        given, own = normalise(url).partition("://")[2], address.partition("://")[2]
    except BadUrl:
        given, own = "", address
    name = FeedName.at(given[len(own) :]) if given.startswith(own) and "#" not in url and url.isprintable() else None
    if name is None or not _is_served(connection, name.category, now):
        raise RegistrationRefused(f"This cloud serves only the feeds of {address}/, such as {address}/feed.xml.")
    return name.category


def _is_served(connection: Connection, category: str, now: datetime) -> bool:
    return bool(
        not category or posts.newest(connection, 0, 1, now, category) or posts.remembered_category(connection, category)
    )


def _check_limits(connection: Connection, callback: str, topics: list[str], now: datetime) -> None:
    held = {(one.callback, one.topic) for one in push.subscriptions(connection, now)}
    held |= {(callback, topic) for topic in topics}
    if len(held) > MAX_SUBSCRIPTIONS:
        raise RegistrationRefused(f"This cloud is full, at {MAX_SUBSCRIPTIONS:,} registrations. Poll the feed instead.")
    host = urlsplit(callback).hostname
    if sum(urlsplit(one).hostname == host for one, _ in held) > MAX_PER_HOST:
        raise RegistrationRefused(f"One host can hold at most {MAX_PER_HOST} registrations.")


def _verify(client: Client, callback: str, topic: str, *, by_challenge: bool) -> None:
    """Call the handler. A named host must echo a challenge, and the caller's own address need only answer."""
    challenge = secrets.token_hex(16)
    try:
        if not by_challenge:
            client.post(callback, {"url": topic})
            return
        query = urlencode({"url": topic, "challenge": challenge})
        answer = client.get(f"{callback}{'&' if '?' in callback else '?'}{query}")
    except FetchError as error:
        raise RegistrationRefused(f"The call to your handler failed. {error}") from None
    # Not merely containing it, as any page does that quotes its own address.
    is_upgraded = len(answer.redirects) == 1 and is_upgrade(callback, answer.url)
    if (answer.redirects and not is_upgraded) or answer.body[:1000].strip() != challenge.encode():
        raise RegistrationRefused(
            "Your handler must answer with the challenge alone, and redirect only to its own https."
        )
