"""Forwarded headers, which count only from the proxies that FEEDHUB_TRUSTED_PROXIES lists."""

import os
from collections.abc import Iterable
from ipaddress import ip_address
from ssl import SSLSocket
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from feedhub.fetch.addresses import AddressPolicy

_UNIX_SOCKET = "unix"


class Proxies:
    """WSGI middleware."""

    def __init__(self, application: WSGIApplication, trusted: str) -> None:
        self._application = application
        self._networks = AddressPolicy.parse(trusted.replace(_UNIX_SOCKET, ""), "FEEDHUB_TRUSTED_PROXIES")
        self._any, self._unix_socket = bool(trusted), _UNIX_SOCKET in trusted

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "gunicorn.socket" in environ:
            _undo_gunicorns_trust(environ)
        if self._any and self._is_proxy(environ.get("REMOTE_ADDR", "")):
            self._believe(environ)
        return self._application(environ, start_response)

    def _is_proxy(self, address: str) -> bool:
        return _is_address(address) and self._networks.lists(address) if address else self._unix_socket

    def _believe(self, environ: WSGIEnvironment) -> None:
        """Each proxy appends to a list that the client began, so it is read from the end."""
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
    """By default it takes the scheme and the path's prefix from the headers of any client on loopback."""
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
