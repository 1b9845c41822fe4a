"""The waitress server behind `feedhub serve`."""

from typing import Any

from flask import Flask
from waitress.server import create_server

from feedhub.live.waiting_room import WaitingRoom

_THREADS = 16
_WAITING_THREADS = 256


def listen(app: Flask, host: str, port: int) -> Any:
    server = create_server(
        app,
        host=host,
        port=port,
        threads=_THREADS,
        connection_limit=2 * _WAITING_THREADS,
        asyncore_use_poll=True,  # select() fails past 1,024 descriptors
        max_request_body_size=2 * app.config["MAX_CONTENT_LENGTH"],
    )
    threads: Any = server.task_dispatcher
    # Each request that waits for another server brings a thread with it, so our own pages keep all of theirs.
    room = WaitingRoom(_WAITING_THREADS, lambda taken: threads.set_thread_count(_THREADS + taken))
    app.extensions["relay"].upstream.room = room
    return server
