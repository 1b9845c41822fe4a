"""Connections that go only to permitted addresses, and end at the deadline."""

import os
import socket
import ssl
import threading
from contextlib import suppress
from http.client import HTTPConnection
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import certifi
from cachetools import cached

from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.errors import RefusedAddress
from feedhub.fetch.limits import in_background, seconds_left

# An address that swallows packets must leave time for the host's next one.
_SECONDS_PER_ADDRESS = 4.0


class _TimedSocket(socket.socket):
    def recv_into(self, *args: Any, **kwargs: Any) -> int:
        """Read within the time that is left. A socket's own timeout starts again at every byte."""
        self.settimeout(seconds_left())
        return super().recv_into(*args, **kwargs)


class _TimedTlsSocket(_TimedSocket, ssl.SSLSocket):
    pass


def connection_to(url: str, policy: AddressPolicy) -> HTTPConnection:
    """Open a connection to a normalised URL's server, with TLS for https."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80))
    sock = connection.sock = _TimedSocket(fileno=_open_socket(connection.host, connection.port, policy).detach())
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    sock.settimeout(seconds_left())  # bounds the whole TLS handshake
    if parts.scheme == "https":
        bundle = os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("SSL_CERT_FILE") or certifi.where()
        connection.sock = _tls_context(bundle).wrap_socket(sock, server_hostname=connection.host.rstrip("."))
    return connection


@cached({}, condition=threading.Condition())  # it is slow to make, so threads wait for the first one
def _tls_context(bundle: str) -> ssl.SSLContext:
    context = ssl.create_default_context(cafile=bundle)
    context.sslsocket_class = _TimedTlsSocket
    context.set_alpn_protocols(["http/1.1"])
    return context


def _look_up(host: str) -> list[str]:
    with suppress(ValueError):
        return [str(ip_address(host))]
    # The resolver takes no timeout, so it runs where it can be left behind.
    answer = in_background(socket.getaddrinfo, host, None, 0, socket.SOCK_STREAM)
    return [str(row[4][0]) for row in answer.result(seconds_left())]


def _open_socket(host: str, port: int, policy: AddressPolicy) -> socket.socket:
    """Connect to the very address that was checked, so that a second DNS answer cannot change it."""
    permitted = [address for address in _look_up(host) if policy.permits(address)]
    if not permitted:
        raise RefusedAddress(f"The host's address is not public, and {policy.setting} does not list its network.")
    for address in permitted[:-1]:
        with suppress(OSError):
            return socket.create_connection((address, port), min(seconds_left() or 0, _SECONDS_PER_ADDRESS))
    return socket.create_connection((permitted[-1], port), seconds_left())
