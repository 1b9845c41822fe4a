"""Slow requests: bounding the web threads that they hold, and answering them in a worker process."""

import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from io import SEEK_END, BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from flask import Flask, Response, current_app, g, request
from werkzeug.exceptions import RequestEntityTooLarge

from feedhub import pool
from feedhub.errors import Busy
from feedhub.pool.processes import warm_ups
from feedhub.pool.slots import Slots
from feedhub.syntax.limits import too_large
from feedhub.web import masthead
from feedhub.web.context import current_site
from feedhub.web.documents import MAX_KEPT_BYTES
from feedhub.web.problems import wants_page
from feedhub.web.proxies import client_address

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


def init_app(app: Flask, threads: int, worker_app: Callable[[], Flask]) -> None:
    """Set up for a server with so many `threads`. A worker calls `worker_app` for its own application."""
    app.extensions["slow_requests"] = Slots(
        threads * 7 // 8, share=min(threads * 3 // 4, _MAX_PER_CLIENT), patience=_PATIENCE_SECONDS
    )
    app.extensions["worker_app"] = worker_app
    warm_ups.add(worker_app)
    app.context_processor(lambda: g.get("page_context", {}))


def page_context() -> dict[str, Any]:
    """Return what every page shows of the site. A worker has no database, and is given this instead."""
    return {"demo": current_site().settings.demo, "masthead": masthead.current()}


def slow_request() -> AbstractContextManager[int]:
    """Hold one of the web threads that may wait for a worker or another server. The rest serve the site's pages."""
    slots: Slots = current_app.extensions["slow_requests"]
    return slots.hold(client_address())


def answer_in_worker(view: Callable[..., Response], *arguments: Any, size: int, page: bool = False) -> Response:
    """Call `view` in a worker, inside a copy of this request. `page` says that it renders one whoever asks."""
    environ = {name: request.environ[name] for name in _ENVIRON if name in request.environ}
    context = page_context() if page or wants_page() else {}
    with pool.reserve(client_address(), size) as worker:
        # Read only now, so that the requests which wait hold no document in memory.
        body = request.stream.read() if request.method == "POST" else b""
        job = (current_app.extensions["worker_app"], environ, body, context, view, arguments)
        return Response(*worker.call(_answer, *job))


def answer_upload_in_worker(view: Callable[..., Response], *arguments: Any) -> Response:
    """Receive the whole body, so that a slow upload holds no worker, and then call `view` in one."""
    with SpooledTemporaryFile(_IN_MEMORY_BYTES) as spool:
        try:
            with slow_request():
                return answer_in_worker(view, *arguments, size=_receive(spool))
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
    worker_app: Callable[[], Flask],
    environ: dict[str, Any],
    body: bytes,
    context: dict[str, Any],
    view: Callable[..., Response],
    arguments: tuple[Any, ...],
) -> tuple[bytes, int, list[tuple[str, str]]]:
    with worker_app().request_context({**environ, "wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}):
        g.page_context, request.max_content_length = context, len(body) + 1
        response = view(*arguments)
        return response.get_data(), response.status_code, list(response.headers)
