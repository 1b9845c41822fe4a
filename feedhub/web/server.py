"""The waitress server behind `feedhub serve`."""

import json
import signal
import time
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge

from feedhub.fetch.client import DEADLINE_SECONDS
from feedhub.remote.waiting_room import WaitingRoom
from feedhub.syntax.limits import too_large
from feedhub.web.headers import SHARING

_THREADS = 16
_WAITING_THREADS = 256
_GRACE_SECONDS = DEADLINE_SECONDS + 5


def listen(app: Flask, host: str, port: int) -> Any:
    server = bind(app, host, port, 2 * app.config["MAX_CONTENT_LENGTH"])
    threads: Any = server.task_dispatcher
    # Each request that waits for another server brings a thread with it, so our own pages keep all of theirs.
    room = WaitingRoom(_WAITING_THREADS, lambda taken: threads.set_thread_count(_THREADS + taken))
    app.extensions["relay"].upstream.room = room
    return server


def bind(app: Flask, host: str, port: int, max_body_bytes: int) -> Any:
    server = create_server(
        app,
        host=host,
        port=port,
        threads=_THREADS,
        connection_limit=2 * _WAITING_THREADS,
        asyncore_use_poll=True,  # select() fails past 1,024 descriptors
        max_request_body_size=max_body_bytes,
        recv_bytes=256 * 1024,
        clear_untrusted_proxy_headers=False,  # feedhub.web.proxies decides, the same under any server
    )
    for listener in _open(server, BaseWSGIServer):
        listener.channel_class = _Channel
    return server


def serve_until_signal(server: Any) -> None:
    """After SIGTERM or Ctrl-C it finishes the requests under way, unless a second signal follows."""
    listeners, signals = _open(server, BaseWSGIServer), []

    def stop(number: int, _frame: object) -> None:
        signals.append(number)
        listeners[0].pull_trigger()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    while not signals:
        _poll(server, 1)
    for listener in listeners:
        wasyncore.dispatcher.close(listener)  # its own `close` would take the trigger that threads still need
    end = time.monotonic() + _GRACE_SECONDS
    while _open(server, HTTPChannel) and len(signals) == 1 and time.monotonic() < end:
        _poll(server, 0.05)
        for channel in _open(server, HTTPChannel):
            if not (channel.request or channel.requests or channel.total_outbufs_len):
                channel.handle_close()


def _poll(server: Any, seconds: float) -> None:
    wasyncore.loop(seconds, use_poll=True, map=_sockets(server), count=1)


def _sockets(server: Any) -> Any:
    return server.map if hasattr(server, "map") else server._map


def _open(server: Any, kind: type) -> list[Any]:
    return [one for one in list(_sockets(server).values()) if isinstance(one, kind)]


class _TooLarge(RequestEntityTooLarge):
    """Far past the limit, waitress refuses a body before the application sees it."""

    def to_response(self, ident: str | None = None) -> Any:
        error = too_large()
        problem = {"type": "about:blank", "title": self.reason, "status": 413, "detail": str(error), "code": error.code}
        return (
            f"413 {self.reason}",
            [("Content-Type", "application/problem+json"), *SHARING],
            json.dumps(problem).encode(),
        )


class _Refusal(ErrorTask):
    def execute(self) -> None:
        request: Any = self.request
        if isinstance(request.error, RequestEntityTooLarge):
            request.error = _TooLarge("")
        super().execute()


class _Channel(HTTPChannel):
    error_task_class = _Refusal

    def writable(self) -> bool:
        """Not while a thread is sending, or the main loop spins and starves that thread of the interpreter.

        The thread wakes the loop when its request is done. One that waits for a full buffer to drain needs it now.
        """
        if self.requests and 0 < self.total_outbufs_len <= self.adj.outbuf_high_watermark:
            if not self.outbuf_lock.acquire(blocking=False):
                return False
            self.outbuf_lock.release()
        return super().writable()
