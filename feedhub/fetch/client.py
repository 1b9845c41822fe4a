"""Fetching a URL politely: headers, redirects, and the limits for each host."""

import threading
import time
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from math import ceil
from urllib.parse import quote, urlencode

from cachetools import LRUCache

from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.answers import MIN_FRESH, Fetched, Validators, retry_after
from feedhub.fetch.errors import BadStatus, BadUrl, FetchError, HostPaused
from feedhub.fetch.limits import MAX_PER_HOST, KeyedSemaphore, deadline
from feedhub.fetch.transport import exchange
from feedhub.fetch.urls import carry_credentials, host_of, is_upgrade, normalise
from feedhub.syntax.urls import resolve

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
        self, policy: AddressPolicy, about: str = "", seconds: float = DEADLINE_SECONDS, per_host: int = MAX_PER_HOST
    ) -> None:
        self.policy, self.about, self.seconds = policy, about, seconds
        self._slots, self._lock = KeyedSemaphore(per_host), threading.Lock()
        self._paused_until: LRUCache[str, float] = LRUCache(10_000)

    def get(self, url: str, known: Validators | None = None, headers: Mapping[str, str] | None = None) -> Fetched:
        """Fetch a URL, following redirects. Raises a FetchError unless the end is a success, or a 304 for `known`."""
        url, redirects = normalise(url), list[int]()
        with deadline(self.seconds):
            while len(redirects) <= MAX_REDIRECTS:
                conditions = known.conditions_for(url) if known else {}
                answer = self._send(url, {**conditions, **(headers or {})})
                if not (url := _redirect_target(answer)):
                    answer = answer if conditions and answer.unchanged else _successful(answer)
                    return answer._replace(redirects=tuple(redirects))
                redirects.append(answer.status)
        raise FetchError(f"The server redirects in a loop, or more than {MAX_REDIRECTS} times.")

    def post(self, url: str, form: Mapping[str, str]) -> Fetched:
        """Send a form. Follows only a redirect to https on the same host, since no other has asked for it."""
        headers, body = {"Content-Type": "application/x-www-form-urlencoded"}, urlencode(form).encode()
        with deadline(self.seconds):
            answer = self._send(normalise(url), headers, body)
            if is_upgrade(answer.url, target := _redirect_target(answer)):
                answer = self._send(target, headers, body)
        return _successful(answer)

    def pause(self, host: str, seconds: float) -> None:
        """Make no request to a host for so long. 0 ends a pause."""
        with self._lock:
            self._paused_until[host] = time.time() + seconds

    def _send(self, url: str, headers: Mapping[str, str], form: bytes | None = None) -> Fetched:
        """Make one request. A 429, or a 503 with Retry-After, pauses the whole host."""
        host, agent = host_of(url), f"{_product()} (+{self.about})" if self.about else _product()
        with self._slots.hold(host):
            with self._lock:
                if (left := self._paused_until.get(host, 0) - time.time()) > 0:
                    raise HostPaused(host, ceil(left))
            answer = exchange(url, {"User-Agent": agent, "Accept": _ACCEPT, **headers}, form, self.policy)
            wait = retry_after(answer.headers)
            # A notification has its own schedule of retries.
            if form is None and (answer.status == 429 or (answer.status == 503 and wait)):
                self.pause(host, wait := MIN_FRESH if wait is None else wait)
                raise BadStatus(answer.status, wait, host)
            return answer


@cache
def _product() -> str:
    return f"feedhub/{version('feedhub')}"


def _successful(answer: Fetched) -> Fetched:
    if answer.status >= 300:
        raise BadStatus(answer.status, retry_after(answer.headers))
    return answer


def _redirect_target(answer: Fetched) -> str:
    """Return the URL that an answer redirects to, or an empty string."""
    if answer.status not in (301, 302, 303, 307, 308) or "Location" not in answer.headers:
        return ""
    # Headers arrive as Latin-1, so this gives back the server's own bytes.
    target = resolve(quote(answer.headers["Location"].strip(), _VISIBLE_ASCII, "latin-1"), answer.url)
    try:
        return carry_credentials(answer.url, normalise(target))
    except BadUrl as error:
        raise FetchError(f"The server redirects to an address that cannot be used. {error}") from None
