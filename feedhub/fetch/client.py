"""Fetching a URL: sessions on the guarded transport, and redirects."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from requests import RequestException, Response, Session
from requests_cache import CachedSession
from requests_cache.backends.base import BaseCache

from feedhub.fetch import deadline
from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.answers import Fetched, retry_after
from feedhub.fetch.errors import BadStatus, BadUrl, FetchError
from feedhub.fetch.transport import Transport
from feedhub.fetch.urls import carry_credentials, is_upgrade, normalise
from feedhub.memory.held import Held
from feedhub.settings import max_document_bytes
from feedhub.syntax.urls import resolve

DEADLINE_SECONDS = 30.0
MAX_REDIRECTS = 10

_ACCEPT = (
    "application/rss+xml, application/atom+xml, application/feed+json, application/rdf+xml, "
    "application/xml;q=0.9, text/xml;q=0.9, */*;q=0.5"
)
_VISIBLE_ASCII = "".join(map(chr, range(33, 127)))


@cache
def _product() -> str:
    return f"feedhub/{version('feedhub')}"


class _LeavesRedirects(Session):
    def get_redirect_target(self, resp: Response) -> None:
        """The client follows them, so that each hop is checked and cached by itself."""


class _CachedSession(_LeavesRedirects, CachedSession):
    pass


class Client:
    """Safe to share between threads. `about` is the page that the User-Agent links to."""

    def __init__(
        self,
        policy: AddressPolicy,
        about: str | None = None,
        seconds: float = DEADLINE_SECONDS,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self._headers = {"Accept": _ACCEPT, "Accept-Encoding": "gzip, deflate", **(headers or {})}
        self.about = about
        self.seconds = seconds
        self._transport = Transport(policy, seconds, max_document_bytes())
        self._uncached = self._guard(_LeavesRedirects())

    def cached_session(self, backend: BaseCache, **settings: Any) -> Session:
        """A session to pass to `get`, with requests-cache's `settings`. No body reaches its `backend`."""
        # By default, keys leave out `api_key` and the like, and one caller would get another's answer.
        return self._guard(_CachedSession(backend=backend, ignored_parameters=(), **settings))

    def get(self, url: str, session: Session | None = None) -> Fetched:
        """Follows redirects. Raises a FetchError unless the end is a success."""
        asked = url = normalise(url)
        redirects: list[int] = []
        with deadline.within(self.seconds):
            while (response := self._send(session or self._uncached, "GET", url)).is_redirect:
                if len(redirects) == MAX_REDIRECTS:
                    raise FetchError(f"The server redirects in a loop, or more than {MAX_REDIRECTS} times.")
                redirects.append(response.status_code)
                url = _redirect_target(url, response.headers["Location"])
        return replace(
            _success(url, response, tuple(redirects)), upgraded=len(redirects) == 1 and is_upgrade(asked, url)
        )

    def post(self, url: str, form: Mapping[str, str]) -> Fetched:
        """Send a form. Follows only a redirect to https on the same host, since no other has asked for it."""
        url = normalise(url)
        response = self._send(self._uncached, "POST", url, form)
        if response.is_redirect and is_upgrade(url, target := _redirect_target(url, response.headers["Location"])):
            url, response = target, self._send(self._uncached, "POST", target, form)
        return _success(url, response, ())

    def _guard(self, session: Session) -> Session:
        session.trust_env = False  # no .netrc and no proxies
        session.headers.update(self._headers)
        session.mount("http://", self._transport)
        session.mount("https://", self._transport)
        return session

    def _send(self, session: Session, method: str, url: str, form: Mapping[str, str] | None = None) -> Response:
        agent = f"{_product()} (+{self.about})" if self.about else _product()
        try:
            return session.request(method, url, data=form, headers={"User-Agent": agent}, allow_redirects=False)
        except (RequestException, UnicodeError):
            raise BadUrl("The address cannot be sent in a request. Check its host name and password.") from None


def _redirect_target(url: str, location: str) -> str:
    # Headers arrive as Latin-1, so this gives back the server's own bytes.
    target = resolve(quote(location.strip(), _VISIBLE_ASCII, "latin-1"), url)
    try:
        return carry_credentials(url, normalise(target))
    except BadUrl as error:
        raise FetchError(f"The server redirects to an address that cannot be used. {error}") from None


def _success(url: str, response: Response, redirects: tuple[int, ...]) -> Fetched:
    if not 200 <= response.status_code < 300:
        raise BadStatus(response.status_code, retry_after(response.headers))
    unchanged = getattr(response, "revalidated", False)
    return Fetched(url, response.headers, getattr(response, "held", None) or Held(), redirects, unchanged)
