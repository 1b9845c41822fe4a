"""The URLs that can be fetched."""

import re
from urllib.parse import quote, urlsplit, urlunsplit

from urllib3.util import parse_url

from feedhub.fetch.errors import BadUrl
from feedhub.syntax.urls import SENDABLE, has_http_scheme

MAX_URL_LENGTH = 2000

_DEFAULT_PORTS = {"http": 80, "https": 443}
_FEED_SCHEME = re.compile(r"^(?:feed:(?=https?:)|(?:feed|itpc|pcast):(?=//))", re.I)
_SCHEME_NOT_PORT = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*+:(?!\d++(?:[/?#]|$))")
_ORIGIN_OR_FRAGMENT = re.compile(r"^[^/]*+//[^\\/?#]*+|#.*", re.S)
_STRAY_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})")
_DOT_SEGMENT = re.compile(r"/\.\.?(?:/|\Z)")
_SENDABLE = "!$%&'()*+,/:;=?@" + SENDABLE
_HOST = re.compile(r"\[[0-9a-f:.]++\]|(?:[a-z0-9_-]{1,63}+(?:\.|$))++")


def normalise(url: str) -> str:
    """Return an http or https URL in ASCII, without its fragment and with one spelling of its host and port.

    The path and the query keep their bytes where those can be sent, since a signature may cover them.
    """
    if not has_http_scheme(url):
        raise BadUrl("Only http and https addresses can be fetched.")
    try:
        parts = parse_url(url)
        path, mark, query = quote(_STRAY_PERCENT.sub("%25", _ORIGIN_OR_FRAGMENT.sub("", url)), _SENDABLE).partition("?")
    except ValueError:
        parts = None
    if parts is None or not _HOST.fullmatch(parts.host or ""):
        raise BadUrl("The address has no usable host name or port. Write it like https://example.com/feed.xml.")
    if not path.startswith("/") or _DOT_SEGMENT.search(path):
        path = parts.path or "/"
    port = None if parts.port == _DEFAULT_PORTS[parts.scheme or ""] else parts.port
    url = parts._replace(port=port, path=path, query=query if mark else None, fragment=None).url
    if len(url) > MAX_URL_LENGTH:
        raise BadUrl(f"The address is longer than the limit of {MAX_URL_LENGTH:,} characters.")
    return url


def from_typed(text: str) -> str:
    """Normalise an address as people type or paste it, also with no scheme, in angle brackets, or as `feed://`."""
    url = _FEED_SCHEME.sub("", text.strip().removeprefix("<").removesuffix(">"))
    return normalise(url if _SCHEME_NOT_PORT.match(url) else "https://" + url.removeprefix("//"))


def host_of(url: str) -> str:
    """Return the server that a normalised URL names: its host, with the port where that is not the default."""
    return urlsplit(url).netloc.rpartition("@")[2]


def carry_credentials(origin: str, target: str) -> str:
    """Give `target` the password of `origin`, if it is on the same server and does not leave https."""
    before, after = urlsplit(origin), urlsplit(target)
    if before.username and after.netloc == host_of(origin) and after.scheme in (before.scheme, "https"):
        return urlunsplit(after._replace(netloc=before.netloc))
    return target


def is_upgrade(origin: str, target: str) -> bool:
    """Whether a redirect leads from http to https on the same host name."""
    before, after = urlsplit(origin), urlsplit(target)
    return (before.scheme, after.scheme) == ("http", "https") and before.hostname == after.hostname
