"""Fetching a URL politely: headers, redirects, and the limits for each host."""

import threading
from base64 import b64encode
from collections.abc import Mapping
from copy import copy
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from typing import Self
from urllib.parse import quote, unquote_to_bytes, urlencode, urlsplit

from cachetools import LRUCache

from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.answers import MIN_FRESH, Fetched, Validators, retry_after
from feedhub.fetch.errors import BadStatus, BadUrl, FetchError, FetchTimeout, HostPaused
from feedhub.fetch.limits import MAX_PER_HOST, KeyedSemaphore, deadline
from feedhub.fetch.transport import Answer, exchange
from feedhub.fetch.urls import carry_credentials, host_of, is_upgrade, normalise
from feedhub.syntax.urls import resolve, without_credentials

DEADLINE_SECONDS = 30.0
MAX_REDIRECTS = 10

_ACCEPT = (
    "application/rss+xml, application/atom+xml, application/feed+json, application/rdf+xml, "
    "application/xml;q=0.9, text/xml;q=0.9, */*;q=0.5"
)
_VISIBLE_ASCII = "".join(map(chr, range(33, 127)))


class Client:
    """Safe to share between threads. `about` is the page that the User-Agent links to."""

    def __init__(
        self,
        policy: AddressPolicy,
        about: str | None = None,
        seconds: float = DEADLINE_SECONDS,
        headers: Mapping[str, str] | None = None,
        per_host: int = MAX_PER_HOST,
    ) -> None:
        self.policy, self.about, self.seconds = policy, about, seconds
        self._headers = {"Accept": _ACCEPT, "Accept-Encoding": "gzip, deflate", **(headers or {})}
        self._slots, self._lock = KeyedSemaphore(per_host), threading.Lock()
        self._paused_until: LRUCache[str, datetime] = LRUCache(10_000)

    def with_headers(self, headers: Mapping[str, str]) -> Self:
        """Return a client that sends these headers, and shares this one's pauses and limits for each host."""
        other = copy(self)
        other._headers = {**self._headers, **headers}
        return other

    def get(self, url: str, known: Validators | None = None, user_agent: str | None = None) -> Fetched:
        """Fetch a URL, following redirects. Raises a FetchError unless the end is a success, or a 304 for `known`."""
        asked = url = normalise(url)
        redirects: list[int] = []
        with deadline(self.seconds):
            while True:
                conditions = _conditions(url, known)
                answer = self._send(url, {**conditions, **({"User-Agent": user_agent} if user_agent else {})})
                if (target := _redirect_target(url, answer)) is None:
                    break
                if len(redirects) == MAX_REDIRECTS:
                    raise FetchError(f"The server redirects in a loop, or more than {MAX_REDIRECTS} times.")
                redirects.append(answer.status)
                url = target
        unchanged = answer.status == 304 and bool(conditions)
        if answer.status >= 300 and not unchanged:
            raise BadStatus(answer.status, retry_after(answer.headers))
        upgraded = len(redirects) == 1 and is_upgrade(asked, url)
        return Fetched(url, answer.headers, answer.body, tuple(redirects), unchanged, upgraded)

    def post(self, url: str, form: Mapping[str, str]) -> Fetched:
        """Send a form. Follows only a redirect to https on the same host, since no other has asked for it."""
        url, body = normalise(url), urlencode(form).encode()
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        with deadline(self.seconds):
            answer = self._send(url, headers, body)
            if (target := _redirect_target(url, answer)) and is_upgrade(url, target):
                url, answer = target, self._send(target, headers, body)
        if answer.status >= 300:
            raise BadStatus(answer.status, retry_after(answer.headers))
        return Fetched(url, answer.headers, answer.body)

    def resume(self, host: str) -> None:
        """End the pause that a host has asked for."""
        with self._lock:
            self._paused_until.pop(host, None)

    def _send(self, url: str, headers: Mapping[str, str], form: bytes | None = None) -> Answer:
        agent = f"{_product()} (+{self.about})" if self.about else _product()
        headers = {"User-Agent": agent, **self._headers, **_authorization(url), **headers}
        try:
            with self._slots.hold(host_of(url)):
                if form is None:
                    return self._get_unless_paused(url, headers)
                return exchange(url, headers, form, self.policy)  # a notification has its own schedule of retries
        except TimeoutError:
            raise FetchTimeout(f"The server did not finish answering within {self.seconds:g} seconds.") from None

    def _get_unless_paused(self, url: str, headers: Mapping[str, str]) -> Answer:
        """Make one request. A 429, or a 503 with Retry-After, pauses the whole host."""
        host, now = host_of(url), datetime.now(UTC)
        with self._lock:
            until = self._paused_until.get(host, now)
        if until > now:
            raise HostPaused(host, until - now)
        answer = exchange(url, headers, None, self.policy)
        wait = retry_after(answer.headers)
        if answer.status == 429 or (answer.status == 503 and wait):
            wait = MIN_FRESH if wait is None else wait
            with self._lock:
                self._paused_until[host] = datetime.now(UTC) + wait
            raise BadStatus(answer.status, wait, host)
        return answer


@cache
def _product() -> str:
    return f"feedhub/{version('feedhub')}"


def _authorization(url: str) -> dict[str, str]:
    parts = urlsplit(url)
    if not (parts.username or parts.password):
        return {}
    return {
        "Authorization": "Basic " + b64encode(unquote_to_bytes(f"{parts.username}:{parts.password or ''}")).decode()
    }


def _conditions(url: str, known: Validators | None) -> dict[str, str]:
    if known is None or without_credentials(known.url) != without_credentials(url):
        return {}
    headers = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified}
    return {name: value for name, value in headers.items() if value}


def _redirect_target(url: str, answer: Answer) -> str | None:
    if answer.status not in (301, 302, 303, 307, 308) or "Location" not in answer.headers:
        return None
    # Headers arrive as Latin-1, so this gives back the server's own bytes.
    target = resolve(quote(answer.headers["Location"].strip(), _VISIBLE_ASCII, "latin-1"), url)
    try:
        return carry_credentials(url, normalise(target))
    except BadUrl as error:
        raise FetchError(f"The server redirects to an address that cannot be used. {error}") from None
