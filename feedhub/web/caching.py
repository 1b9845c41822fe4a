"""Public answers that are rendered once for each revision of the site.

Asking the database for its revision costs about as much as Flask's own handling of a request. So a request that was
answered before gets that answer again from in front of Flask, and pays only for the question.
"""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import wraps
from math import inf
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, current_app, g, make_response, request
from flask.typing import ResponseReturnValue

from feedhub.publishing.public import next_due
from feedhub.site import Site
from feedhub.store.errors import StoreUnavailable
from feedhub.web.context import current_site
from feedhub.web.prepared import Prepared

_MAX_ANSWERS = 512
_MAX_BYTES = 64 * 1024 * 1024
_MAX_REPLIES = 32
# The host is part of the address, so that a forged Host header changes no one else's answer.
_ADDRESS = ("wsgi.url_scheme", "HTTP_HOST", "SCRIPT_NAME", "PATH_INFO", "QUERY_STRING")
_CONDITIONS = ("HTTP_IF_NONE_MATCH", "HTTP_IF_MODIFIED_SINCE", "HTTP_ACCEPT_ENCODING")
_MAX_KEY_LENGTH = 2000

_Key = tuple[str | None, ...]


@dataclass(slots=True)
class _Answer:
    prepared: Prepared
    modified: datetime | None
    revision: str
    expires: float  # when it changes with no write, as a scheduled post makes it
    replies: dict[_Key, tuple[str, list[tuple[str, str]], bytes]] = field(default_factory=dict)  # by conditions

    def is_current(self, revision: str) -> bool:
        return revision == self.revision and time.time() < self.expires

    def send(self) -> Response:
        since = None if "HTTP_IF_NONE_MATCH" in request.environ else request.if_modified_since
        if since and self.modified and since >= self.modified:
            return Response(status=304, headers=self.prepared.headers)
        response = self.prepared.send()
        if request.if_modified_since and response.last_modified != self.modified:
            # Held back to the present second, it may be the client's own. libcurl would then drop even a 200's body.
            del response.headers["Last-Modified"]
        return response


class _Answers:
    """WSGI middleware, and the store behind it. What must see every request, such as a log, wraps this in turn."""

    def __init__(self, application: WSGIApplication, site: Site) -> None:
        self._application, self._revision = application, site.database.revision
        self._lock = threading.Lock()
        self.by_address: dict[_Key, _Answer] = {}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        answer = self.by_address.get(_key(environ, _ADDRESS)) if environ["REQUEST_METHOD"] == "GET" else None
        if answer and (reply := answer.replies.get(_key(environ, _CONDITIONS))) and self._is_current(answer):
            status, headers, body = reply
            start_response(status, headers.copy())
            return [body]
        return self._application(environ, start_response)

    def _is_current(self, answer: _Answer) -> bool:
        try:
            return answer.is_current(self._revision())
        except StoreUnavailable:
            answer.replies.clear()
            return False  # Flask meets the same fault, and reports it

    def keep(self, address: _Key, new: _Answer) -> None:
        """The oldest make room."""
        with self._lock:
            kept = {key: answer for key, answer in self.by_address.items() if answer.is_current(new.revision)}
            size = new.prepared.size() + sum(answer.prepared.size() for answer in kept.values())
            while kept and (len(kept) >= _MAX_ANSWERS or size > _MAX_BYTES):
                size -= kept.pop(next(iter(kept))).prepared.size()
            self.by_address = kept | {address: new}


def init_app(app: Flask, site: Site) -> None:
    """Call it before anything else adds an `after_request` function, so that a kept reply has all their headers."""
    app.wsgi_app = app.extensions["answers"] = _Answers(app.wsgi_app, site)  # type: ignore[method-assign]
    app.after_request(_keep_reply)


def until_site_changes(view: Callable[..., ResponseReturnValue]) -> Callable[..., Response]:
    """For a view whose 200 depends only on its address and on what is stored. Adds gzip, an ETag and the 304."""

    @wraps(view)
    def cached(**arguments: Any) -> Response:
        site, answers, address = current_site(), current_app.extensions["answers"], _key(request.environ, _ADDRESS)
        revision = site.database.revision()
        answer: _Answer | None = answers.by_address.get(address)
        if not (answer and answer.is_current(revision)):
            due = next_due(site)  # asked first, so that a post which comes due meanwhile outdates the answer
            answer = _answer(make_response(view(**arguments)), revision, due)
            if _is_short(address):
                answers.keep(address, answer)
        g.answer = answer
        return answer.send()

    return cached


def _answer(response: Response, revision: str, due: datetime | None) -> _Answer:
    modified, now = response.last_modified, datetime.now(UTC)
    expires = due.timestamp() if due else inf
    if modified and modified > now:  # HTTP forbids a Last-Modified in the future
        response.last_modified, expires = now, min(expires, modified.timestamp())
    return _Answer(Prepared.of(response), modified, revision, expires)


def _keep_reply(response: Response) -> Response:
    answer: _Answer | None = g.get("answer")
    if answer and request.method == "GET" and response.status_code in (200, 304):
        if len(answer.replies) >= _MAX_REPLIES:
            answer.replies.clear()
        if _is_short(conditions := _key(request.environ, _CONDITIONS)):
            headers = response.get_wsgi_headers(request.environ).to_wsgi_list()
            answer.replies[conditions] = response.status, headers, response.get_data()
    return response


def _key(environ: WSGIEnvironment, names: tuple[str, ...]) -> _Key:
    return tuple(map(environ.get, names))


def _is_short(key: _Key) -> bool:
    return sum(len(part or "") for part in key) <= _MAX_KEY_LENGTH
