"""One line of the log for each request."""

import logging
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# A post's address ends in its words, and a mistyped path can hold a feed's URL.
_SHOWN_PATH = re.compile(r"/posts/\d{1,20}/|[\w/.-]{0,60}", re.ASCII)
_log = logging.getLogger(__name__)


def logged(application: WSGIApplication) -> WSGIApplication:
    """Wrap a WSGI application, to log each request's client, method, path, status and duration."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.monotonic()

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            client, path = environ.get("REMOTE_ADDR") or "-", _shown(environ["PATH_INFO"][:100])
            milliseconds = (time.monotonic() - began) * 1000
            _log.info("%s %.10s %s %.3s %dms", client, environ["REQUEST_METHOD"], path, status, milliseconds)
            return start_response(status, headers, exc_info)

        return application(environ, start)

    return serve


def _shown(path: str) -> str:
    start = _SHOWN_PATH.findall(path)[0]
    return path if start == path else f"{start}..."
