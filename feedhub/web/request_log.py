"""One line for each request. A request only notes its facts, and a thread writes them out in batches."""

import atexit
import os
import re
import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from feedhub.site.logs import TIME_FORMAT

_BATCH_SECONDS = 0.2
# If nothing reads the log, old lines go, and requests are still answered.
_MAX_WAITING_LINES = 20_000
# A pipe keeps writes of this size whole, so the lines of several processes do not mix.
_WHOLE_WRITE_BYTES = 4096
_STANDARD_ERROR = 2
# A post's address ends in its words, and a mistyped path can hold a feed's URL.
_SHOWN_PATH = re.compile(r"/posts/\d{1,20}/|[\w/.-]{0,60}", re.ASCII)


class RequestLog:
    """WSGI middleware."""

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._waiting: deque[tuple[float, float, str, str, str, str]] = deque(maxlen=_MAX_WAITING_LINES)
        self._start()
        atexit.register(self._write_waiting)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._start)  # for gunicorn's --preload

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.time()

        def note(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            client, path = environ.get("REMOTE_ADDR") or "-", environ["PATH_INFO"][:100]
            self._waiting.append((began, time.time(), client, environ["REQUEST_METHOD"], path, status))
            return start_response(status, headers, exc_info)

        return self._application(environ, note)

    def _start(self) -> None:
        self._writing = threading.Lock()
        threading.Thread(target=self._keep_writing, name="request log", daemon=True).start()

    def _keep_writing(self) -> None:
        while True:
            time.sleep(_BATCH_SECONDS)
            self._write_waiting()

    def _write_waiting(self) -> None:
        with self._writing, suppress(OSError):
            batch = ""
            for _ in range(len(self._waiting)):
                began, ended, client, method, path, status = self._waiting.popleft()
                milliseconds = int((ended - began) * 1000)
                line = f"{_stamp(int(ended))} INFO {client} {method:.10} {_shown(path)} {status:.3} {milliseconds}ms\n"
                if len(batch) + len(line) > _WHOLE_WRITE_BYTES:
                    os.write(_STANDARD_ERROR, batch.encode())
                    batch = ""
                batch += line
            if batch:
                os.write(_STANDARD_ERROR, batch.encode())


@lru_cache(maxsize=1)
def _stamp(second: int) -> str:
    return time.strftime(TIME_FORMAT, time.gmtime(second))


@lru_cache(maxsize=256)
def _shown(path: str) -> str:
    start = _SHOWN_PATH.findall(path)[0]
    return path if start == path else f"{start}..."
