"""Connections that go only to permitted addresses, and end at the deadline."""

import http.client
import io
import os
import socket
import ssl
import threading
from contextlib import suppress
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


def connection_to(url: str, policy: AddressPolicy) -> http.client.HTTPConnection:
    """Open a connection to a normalised URL's server, with TLS for https."""
    parts = urlsplit(url)
    host, secure = parts.hostname or "", parts.scheme == "https"
    port = parts.port or (443 if secure else 80)
    sock = _open_socket(host, port, policy)
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    sock.settimeout(seconds_left())  # bounds the whole TLS handshake
    if secure:
        bundle = os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("SSL_CERT_FILE") or certifi.where()
        sock = _tls_context(bundle).wrap_socket(sock, server_hostname=host.rstrip("."))
    connection = http.client.HTTPConnection(host, port)
    connection.sock, connection.response_class = sock, _Response
    return connection


@cached({}, condition=threading.Condition())  # it is slow to make, so threads wait for the first one
def _tls_context(bundle: str) -> ssl.SSLContext:
    context = ssl.create_default_context(cafile=bundle)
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


class _TimedReader(io.RawIOBase):
    def __init__(self, sock: socket.socket, stream: io.RawIOBase) -> None:
        self._socket, self._stream = sock, stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int | None:
        self._socket.settimeout(seconds_left())
        return self._stream.readinto(buffer)

    def close(self) -> None:
        self._stream.close()
        super().close()


class _Response(http.client.HTTPResponse):
    """Reads the status line, the headers and the body against the deadline."""

    def __init__(self, sock: socket.socket, *args: Any, **kwargs: Any) -> None:
        super().__init__(sock, *args, **kwargs)
        self.fp = io.BufferedReader(_TimedReader(sock, self.fp.detach()), 65536)

    def begin(self) -> None:
        """Read the status and the headers, passing over interim answers such as 103 Early Hints."""
        super().begin()
        while self.status < 200:
            self.headers = None  # type: ignore[assignment]
            super().begin()
