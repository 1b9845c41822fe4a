"""The one adapter under every session: an exchange with a permitted address, within the deadline and the size cap."""

import http.client
import logging
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any
from weakref import WeakValueDictionary

import urllib3
from requests import PreparedRequest, Response
from requests.adapters import BaseAdapter
from requests.structures import CaseInsensitiveDict

from feedhub.fetch import deadline
from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.connections import connection_to
from feedhub.fetch.errors import FetchError, FetchTimeout
from feedhub.fetch.urls import host_of
from feedhub.memory.held import Held
from feedhub.memory.spool import CHUNK_BYTES

MAX_PER_HOST = 2

# These loggers quote URLs and unparsed parts of answers.
for _name in ("urllib3.connection", "urllib3.response", "requests_cache.session", "requests_cache.policy.actions"):
    logging.getLogger(_name).addFilter(lambda record: not deadline.is_running())


class Transport(BaseAdapter):
    """Each exchange has a connection of its own: feeds are read too seldom for an idle one to survive."""

    def __init__(self, policy: AddressPolicy, seconds: float, max_bytes: int) -> None:
        self.policy, self.seconds, self.max_bytes = policy, seconds, max_bytes
        self._turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    def send(self, request: PreparedRequest, *args: Any, **kwargs: Any) -> Response:
        url = request.url or ""
        try:
            with deadline.within(self.seconds), self._turn(host_of(url)):
                return self._exchange(request, url)
        except (TimeoutError, urllib3.exceptions.TimeoutError):
            raise FetchTimeout(f"The server did not finish answering within {self.seconds:g} seconds.") from None
        except (OSError, ValueError, http.client.HTTPException, urllib3.exceptions.HTTPError) as error:
            raise FetchError(_describe(error)) from None

    def close(self) -> None:
        """No connection outlives its exchange."""

    @contextmanager
    def _turn(self, host: str) -> Iterator[None]:
        with self._lock:
            turns = self._turns.setdefault(host, threading.Semaphore(MAX_PER_HOST))
        if not turns.acquire(timeout=deadline.remaining()):
            raise TimeoutError
        try:
            yield
        finally:
            turns.release()

    def _exchange(self, request: PreparedRequest, url: str) -> Response:
        response = Response()
        with closing(connection_to(url, self.policy)) as connection:
            headers: dict[str, Any] = {**request.headers, "Connection": "close"}
            body: Any = request.body
            connection.request(request.method or "GET", request.path_url, body, headers, preload_content=False)
            with closing(connection.getresponse()) as answer:
                held = Held(self._chunks(answer) if 200 <= answer.status < 300 else ())
        # The body travels beside the response, which would hold it uncompressed.
        vars(response).update(_content=b"", held=held)
        response.url, response.request, response.status_code = url, request, answer.status
        response.headers = CaseInsensitiveDict(answer.headers)
        # A session takes its cookies from the raw answer, so it is given a blank one.
        response.raw = urllib3.HTTPResponse(status=answer.status, request_url=url)
        return response

    def _chunks(self, answer: urllib3.HTTPResponse) -> Iterator[bytes]:
        self._check_size(answer.length_remaining or 0)
        size = 0
        for chunk in answer.stream(CHUNK_BYTES, decode_content=True):
            size += len(chunk)
            self._check_size(size)
            yield chunk

    def _check_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise FetchError(f"The answer is larger than the limit of {self.max_bytes:,} bytes.")


def _describe(error: Exception) -> str:
    match error:
        case socket.gaierror():
            return "The host's name was not found. Check its spelling."
        case ssl.SSLCertVerificationError():
            return f"The server's certificate cannot be trusted: {error.verify_message.rstrip('.')}."
        case ssl.SSLError() | urllib3.exceptions.SSLError():
            return "No secure connection could be made. The server may not offer https."
        case urllib3.exceptions.DecodeError():
            return "The answer's compression is broken."
        case urllib3.exceptions.ProtocolError() | http.client.RemoteDisconnected():
            return "The server closed the connection before its answer was complete."
        case OSError():
            return f"The connection failed: {error.strerror or 'no reason given'}."
    return "The server's answer is not valid HTTP."
