"""The waitress server behind `feedhub serve`. It uses waitress's internals, so that library has an upper bound."""

import signal
import time
from collections import Counter
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any, ClassVar
from weakref import WeakSet

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge

from feedhub.fetch.client import DEADLINE_SECONDS
from feedhub.settings import MAX_IMPORT_BYTES
from feedhub.syntax.limits import too_large
from feedhub.web import problems
from feedhub.web.guard import IMPORT_PATH
from feedhub.web.headers import SHARING
from feedhub.web.proxies import Proxies, client_of

# Each connection gets a thread, so a request never queues behind slow ones.
MAX_CONNECTIONS = 512
_MAX_PER_CLIENT = 256
_GRACE_SECONDS = DEADLINE_SECONDS + 5


def listen(app: Flask, host: str, port: int) -> Any:
    """Bind a server for `app`, without running it."""
    sockets: dict[int, Any] = {}
    server: Any = create_server(
        app,
        sockets,
        host=host,
        port=port,
        connection_limit=MAX_CONNECTIONS + 16,  # it counts its own sockets too, and `_Channel` makes room before this
        asyncore_use_poll=True,  # select() fails past 1,024 descriptors
        max_request_body_size=2 * (app.config["MAX_CONTENT_LENGTH"] or 1),
        recv_bytes=256 * 1024,
        clear_untrusted_proxy_headers=False,  # feedhub.web.proxies decides, the same under any server
    )
    server.sockets = sockets
    is_proxy = app.wsgi_app.is_trusted if isinstance(app.wsgi_app, Proxies) else lambda address: False
    for listener in _open(sockets, BaseWSGIServer):
        listener.channel_class = partial(_Channel, is_proxy)
    return server


def serve_until_signal(server: Any) -> None:
    """Serve until SIGTERM or Ctrl-C, then finish the requests under way, unless a second signal follows."""
    sockets, signals = server.sockets, []
    listeners = _open(sockets, BaseWSGIServer)

    def stop(number: int, _frame: object) -> None:
        signals.append(number)
        listeners[0].pull_trigger()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    while not signals:
        wasyncore.loop(1, use_poll=True, map=sockets, count=1)
    for listener in listeners:
        wasyncore.dispatcher.close(listener)  # its own `close` would take the trigger that threads still need
    end = time.monotonic() + _GRACE_SECONDS
    while _open(sockets, HTTPChannel) and len(signals) == 1 and time.monotonic() < end:
        wasyncore.loop(0.05, use_poll=True, map=sockets, count=1)
        for channel in _open(sockets, HTTPChannel):
            if not (channel.request or channel.requests or channel.total_outbufs_len):
                channel.handle_close()


def _open(sockets: dict[int, Any], kind: type) -> list[Any]:
    return [one for one in list(sockets.values()) if isinstance(one, kind)]


class _Parser(HTTPRequestParser):
    """Lets one request at a time be as large as the owner's import. Its token is checked only once it has arrived."""

    path: str
    _imports: ClassVar[WeakSet["_Parser"]] = WeakSet()

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.path.endswith(IMPORT_PATH) and all(other.completed for other in self._imports):
            self._imports.add(self)
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = MAX_IMPORT_BYTES


class _TooLarge(RequestEntityTooLarge):
    """Our own 413, for a body that waitress refuses before the application sees it."""

    def to_response(self, ident: str | None = None) -> Any:
        headers = [("Content-Type", problems.MEDIA_TYPE), *SHARING]
        return f"413 {self.reason}", headers, problems.problem_json(too_large()).encode()


class _Refusal(ErrorTask):
    def execute(self) -> None:
        request: Any = self.request
        if isinstance(request.error, RequestEntityTooLarge):
            request.error = _TooLarge("")
        super().execute()


class _Channel(HTTPChannel):
    """A connection. Past a limit, it closes the oldest one that no thread is serving, of the client with the most."""

    parser_class = _Parser
    error_task_class = _Refusal

    def __init__(self, is_proxy: Callable[[str], bool], server: Any, sock: Any, addr: Any, adj: Any, map: Any) -> None:
        super().__init__(server, sock, addr, adj, map)
        self.client = client_of(addr[0])
        channels = _open(map, _Channel)
        if len(channels) > len(server.task_dispatcher.threads):
            server.task_dispatcher.set_thread_count(len(channels))
        if len(channels) > _MAX_PER_CLIENT:
            client, count = Counter(channel.client for channel in channels).most_common(1)[0]
            own = [channel for channel in channels if channel.client == client]
            if len(channels) > MAX_CONNECTIONS or (count > _MAX_PER_CLIENT and not is_proxy(own[0].addr[0])):
                idle = [channel for channel in own if not channel.requests] or [self]
                min(idle, key=lambda channel: channel.creation_time).handle_close()

    def handle_close(self) -> None:
        self.request = None  # with its temporary file, which would otherwise wait for the garbage collector
        super().handle_close()

    def writable(self) -> bool:
        """Say no while a thread is sending, or the main loop spins and starves that thread of the interpreter.

        The thread wakes the loop when its request is done. One that waits for a full buffer to drain needs it now.
        """
        if self.requests and 0 < self.total_outbufs_len <= self.adj.outbuf_high_watermark:
            if not self.outbuf_lock.acquire(blocking=False):
                return False
            self.outbuf_lock.release()
        return super().writable()
