"""Slow requests: bounding the web threads that they hold, and answering them in a worker process."""

import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from io import SEEK_END, BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from flask import Flask, Response, g, request
from werkzeug.exceptions import RequestEntityTooLarge

from feedhub import pool
from feedhub.errors import Busy
from feedhub.pool.processes import warm_ups
from feedhub.pool.slots import Slots
from feedhub.syntax.limits import too_large
from feedhub.web.context import service
from feedhub.web.documents import MAX_KEPT_BYTES
from feedhub.web.problems import wants_page
from feedhub.web.proxies import client_address
from feedhub.web.site_details import site_details

_IN_MEMORY_BYTES = 256 * 1024
_PATIENCE_SECONDS = 2
# Fewer than the connections that `feedhub serve` allows a client, which can thus still see the site.
_MAX_PER_CLIENT = 224
# What a worker learns of a request. Cookies and tokens are not among it.
_ENVIRON = (
    *("REQUEST_METHOD", "SCRIPT_NAME", "PATH_INFO", "QUERY_STRING", "SERVER_NAME", "SERVER_PORT", "CONTENT_TYPE"),
    *("HTTP_HOST", "HTTP_ACCEPT", "wsgi.url_scheme"),
)


class DiskFull(Busy):
    code = "disk-full"


class Jobs:
    """For a server with so many `threads`. A worker calls `worker_app` for its own application."""

    def __init__(self, threads: int, worker_app: Callable[[], Flask]) -> None:
        self.threads = Slots(threads * 7 // 8, min(threads * 3 // 4, _MAX_PER_CLIENT), _PATIENCE_SECONDS)
        self.worker_app = worker_app
        warm_ups.add(worker_app)


def slow_request() -> AbstractContextManager[int]:
    """Hold one of the web threads that may wait for a worker or another server. The rest serve the site's pages."""
    return service(Jobs).threads.hold(client_address())


def answer_in_worker(view: Callable[[], Response], size: int) -> Response:
    """Call `view`, which must pickle, in a worker and inside a copy of this request. `size` is its documents'."""
    environ = {name: request.environ[name] for name in _ENVIRON if name in request.environ}
    environ["feedhub.site"] = site_details() if wants_page() else g.get("site_details")
    with pool.reserve(client_address(), size) as worker:
        # Read only now, so that the requests which wait hold no document in memory.
        body = request.stream.read() if request.method == "POST" else b""
        return Response(*worker.call(_answer, service(Jobs).worker_app, environ, body, view))


def answer_upload_in_worker(view: Callable[[], Response]) -> Response:
    """Receive the whole body, so that a slow upload holds no worker, and then call `view` in one."""
    with SpooledTemporaryFile(_IN_MEMORY_BYTES) as spool:
        try:
            with slow_request():
                return answer_in_worker(view, _receive(spool))
        except Exception:
            # The page that reports the error fills its form from the body again, if that is small.
            is_kept = wants_page() and spool.seek(0, SEEK_END) <= 2 * MAX_KEPT_BYTES
            spool.seek(0)
            request.stream = BytesIO(spool.read() if is_kept else b"")
            raise


def _receive(spool: IO[bytes]) -> int:
    """Copy the body into `spool`, which then stands in for it, and return its size."""
    try:
        shutil.copyfileobj(request.stream, spool, _IN_MEMORY_BYTES)
        size = spool.tell()
        spool.seek(0)
    except RequestEntityTooLarge:
        raise too_large() from None
    except OSError as error:
        raise DiskFull(f"The server cannot hold a large document now ({error.strerror}). Try later.") from None
    request.stream = spool
    return size


def _answer(
    app: Callable[[], Flask], environ: dict[str, Any], body: bytes, view: Callable[[], Response]
) -> tuple[bytes, int, list[tuple[str, str]]]:
    with app().request_context({**environ, "wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}):
        g.site_details, request.max_content_length = environ["feedhub.site"], len(body) + 1
        response = view()
        return response.get_data(), response.status_code, list(response.headers)
