"""Giving an answer again from in front of Flask, whose handling of a request costs more than a cached answer does."""

from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, g, request

from feedhub.web.prepared import Key, Prepared

# The host is part of the address, so that a forged Host header changes no one else's answer.
_ADDRESS = ("wsgi.url_scheme", "HTTP_HOST", "SCRIPT_NAME", "PATH_INFO", "QUERY_STRING")
_CONDITIONS = ("HTTP_IF_NONE_MATCH", "HTTP_IF_MODIFIED_SINCE", "HTTP_ACCEPT_ENCODING", "HTTP_FEEDHUB_FETCHING_FOR")
_MAX_KEY_LENGTH = 2000
_MAX_REPLIES = 32

Cache = Callable[[Key], Prepared | None]
"""Gives the answer for an address, while that still holds."""


class _Replay:
    """WSGI middleware. What must see every request, such as a log, wraps this in turn."""

    def __init__(self, application: WSGIApplication, caches: tuple[Cache, ...]) -> None:
        self._application, self._caches = application, caches

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "GET":
            address = address_of(environ)
            for cache in self._caches:
                if (prepared := cache(address)) and (reply := prepared.replies.get(_conditions_of(environ))):
                    status, headers, body = reply
                    start_response(status, headers.copy())
                    return [body]
        return self._application(environ, start_response)


def init_app(app: Flask, *caches: Cache) -> None:
    """Call it before anything else adds an `after_request` function, so that a kept reply has all their headers."""
    app.wsgi_app = _Replay(app.wsgi_app, caches)  # type: ignore[method-assign]
    app.after_request(_keep_reply)


def reply_is_from(prepared: Prepared) -> None:
    """Lets the present request's reply be given again."""
    g.prepared = prepared


def _keep_reply(response: Response) -> Response:
    prepared: Prepared | None = g.get("prepared")
    if prepared and request.method == "GET" and response.status_code in (200, 304) and not response.is_streamed:
        if len(prepared.replies) >= _MAX_REPLIES:
            prepared.replies.clear()
        if is_short(conditions := _conditions_of(request.environ)):
            headers = response.get_wsgi_headers(request.environ).to_wsgi_list()
            prepared.replies[conditions] = response.status, headers, response.get_data()
    return response


def address_of(environ: WSGIEnvironment) -> Key:
    return tuple(map(environ.get, _ADDRESS))


def _conditions_of(environ: WSGIEnvironment) -> Key:
    return tuple(map(environ.get, _CONDITIONS))


def is_short(key: Key) -> bool:
    return sum(len(part or "") for part in key) <= _MAX_KEY_LENGTH
