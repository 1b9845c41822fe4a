"""Who a request is from. Forwarded headers count only from the proxies that FEEDHUB_TRUSTED_PROXIES lists."""

import os
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address
from ssl import SSLSocket
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

from feedhub.fetch.addresses import AddressPolicy

_UNIX_SOCKET = "unix"


def client_address() -> str:
    """Return the name under which the present request's client is limited."""
    return client_of(request.remote_addr or "")


def client_of(address: str) -> str:
    """Return an address, or for IPv6 its /64, since one customer has all of that."""
    if ":" in address:
        with suppress(ValueError):
            parsed = IPv6Address(address)
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


class Proxies:
    """WSGI middleware that applies a trusted proxy's forwarded headers."""

    def __init__(self, application: WSGIApplication, trusted: str) -> None:
        self._application = application
        self._networks = AddressPolicy.parse(trusted.replace(_UNIX_SOCKET, ""), "FEEDHUB_TRUSTED_PROXIES")
        self._any, self._unix_socket = bool(trusted), _UNIX_SOCKET in trusted

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "gunicorn.socket" in environ:
            _undo_gunicorns_trust(environ)
        if self._any and self.is_trusted(environ.get("REMOTE_ADDR", "")):
            self._apply_headers(environ)
        return self._application(environ, start_response)

    def is_trusted(self, address: str) -> bool:
        return _is_address(address) and self._networks.lists(address) if address else self._unix_socket

    def _apply_headers(self, environ: WSGIEnvironment) -> None:
        """Read each header from its end, since proxies append to a list that the client began."""
        for hop in _from_the_end(environ, "HTTP_X_FORWARDED_FOR"):
            if not _is_address(hop):
                break
            environ["REMOTE_ADDR"] = hop
            if not self._networks.lists(hop):
                break
        if (scheme := _from_the_end(environ, "HTTP_X_FORWARDED_PROTO")[0].lower()) in ("http", "https"):
            environ["wsgi.url_scheme"] = scheme
        if host := _from_the_end(environ, "HTTP_X_FORWARDED_HOST")[0]:
            environ["HTTP_HOST"] = host


def _undo_gunicorns_trust(environ: WSGIEnvironment) -> None:
    """Drop the scheme and the path's prefix that gunicorn takes from the headers of any client on loopback."""
    environ["wsgi.url_scheme"] = "https" if isinstance(environ["gunicorn.socket"], SSLSocket) else "http"
    if "HTTP_SCRIPT_NAME" in environ:
        path, prefix = environ["SCRIPT_NAME"] + environ["PATH_INFO"], os.environ.get("SCRIPT_NAME", "")
        environ["SCRIPT_NAME"], environ["PATH_INFO"] = prefix, path.removeprefix(prefix)


def _from_the_end(environ: WSGIEnvironment, header: str) -> list[str]:
    return [value.strip() for value in reversed(environ.get(header, "").split(","))]


def _is_address(text: str) -> bool:
    try:
        # An IPv6 zone is free text, which has no place in a log or a rate limit's key.
        return bool(ip_address(text)) and "%" not in text
    except ValueError:
        return False
