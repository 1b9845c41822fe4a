"""One HTTP exchange. Each has a connection of its own: feeds are read too seldom for an idle one to survive."""

import http.client
import io
import socket
import ssl
from collections.abc import Mapping
from contextlib import ExitStack, closing
from urllib.parse import unquote, urlsplit

import urllib3

from feedhub.errors import DocumentError, LimitExceeded
from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.answers import Fetched
from feedhub.fetch.connections import connection_to
from feedhub.fetch.errors import FetchError, TooLarge
from feedhub.fetch.limits import admit_large_body
from feedhub.fetch.urls import host_of
from feedhub.syntax.compression import gunzip
from feedhub.syntax.limits import check_size

_ALWAYS_SENT = {"Accept-Encoding": "gzip, deflate", "Connection": "close"}
_CHUNK_BYTES = 1024 * 1024  # a body of more than one chunk is a large one


class _Response(http.client.HTTPResponse):
    def begin(self) -> None:
        """Read the status and the headers, passing over interim answers such as 103 Early Hints."""
        super().begin()
        while self.status < 200:
            self.headers = None  # type: ignore[assignment]
            super().begin()


def exchange(url: str, headers: Mapping[str, str], form: bytes | None, policy: AddressPolicy) -> Fetched:
    """Send a GET, or a POST if there is a form. Raises TimeoutError at the deadline, and otherwise a FetchError."""
    parts, target = urlsplit(url), "/" + url.split("/", 3)[3]
    login = unquote(f"{parts.username}:{parts.password or ''}", "latin-1") if parts.username or parts.password else None
    headers = {"Host": host_of(url), **headers, **urllib3.make_headers(basic_auth=login), **_ALWAYS_SENT}
    try:
        with closing(connection_to(url, policy)) as connection:
            connection.response_class = _Response
            connection.request("GET" if form is None else "POST", target, form, headers)
            with connection.getresponse() as response:
                received = urllib3.HTTPHeaderDict(response.getheaders())
                body = _read_body(response, received) if response.status < 300 else b""
        return Fetched(url, response.status, received, body)
    except (TimeoutError, urllib3.exceptions.TimeoutError):
        raise TimeoutError from None
    except LimitExceeded as error:
        raise TooLarge(str(error)) from None
    except (OSError, ValueError, DocumentError, http.client.HTTPException, urllib3.exceptions.HTTPError) as error:
        raise FetchError(_describe(error)) from None


def _read_body(response: http.client.HTTPResponse, headers: urllib3.HTTPHeaderDict) -> bytes:
    check_size(response.length or 0)
    if "Transfer-Encoding" in headers:
        headers.discard("Content-Length")
    decoder = urllib3.HTTPResponse(response, headers, response.status, preload_content=False)
    with io.BytesIO() as body, ExitStack() as download:
        while chunk := decoder.read(_CHUNK_BYTES, decode_content=True):
            if body.tell() == _CHUNK_BYTES:
                admit_large_body(download)
            body.write(chunk)
            check_size(body.tell())
        return gunzip(body.getvalue())


def _describe(error: Exception) -> str:
    match error:
        case socket.gaierror():
            return "The host's name was not found. Check its spelling."
        case ssl.SSLCertVerificationError():
            return f"The server's certificate cannot be trusted: {error.verify_message.rstrip('.')}."
        case ssl.SSLError() | urllib3.exceptions.SSLError():
            return "No secure connection could be made. The server may not offer https."
        case urllib3.exceptions.DecodeError() | DocumentError():
            return "The answer's compression is broken."
        case urllib3.exceptions.ProtocolError() | http.client.RemoteDisconnected():
            return "The server closed the connection before its answer was complete."
        case OSError():
            return f"The connection failed: {error.strerror or 'no reason given'}."
    return "The server's answer is not valid HTTP."
