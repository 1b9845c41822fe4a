"""One HTTP exchange. Each has a connection of its own: feeds are read too seldom for an idle one to survive."""

import http.client
import io
import socket
import ssl
from collections.abc import Mapping
from contextlib import ExitStack, closing
from typing import NamedTuple

import urllib3
from requests.structures import CaseInsensitiveDict

from feedhub.errors import DocumentError, LimitExceeded
from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.connections import connection_to
from feedhub.fetch.errors import FetchError, TooLarge
from feedhub.fetch.limits import admit_large_body
from feedhub.fetch.urls import host_of
from feedhub.syntax.compression import gunzip
from feedhub.syntax.limits import check_size

_CHUNK_BYTES = 1024 * 1024  # a body of more than one chunk is a large one


class Answer(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes  # unpacked; empty unless the status is a success


def exchange(url: str, headers: Mapping[str, str], form: bytes | None, policy: AddressPolicy) -> Answer:
    """Send a GET, or a POST if there is a form. Raises TimeoutError at the deadline, and otherwise a FetchError."""
    headers = {"Host": host_of(url), **headers, "Connection": "close"}
    try:
        with closing(connection_to(url, policy)) as connection:
            connection.request("GET" if form is None else "POST", "/" + url.split("/", 3)[3], form, headers)
            with connection.getresponse() as response:
                received = urllib3.HTTPHeaderDict(response.getheaders())
                body = _read_body(response, received) if response.status < 300 else b""
        return Answer(response.status, CaseInsensitiveDict(received), body)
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
