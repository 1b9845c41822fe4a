"""Large bodies, in and out. A slow client holds a temporary file, and neither memory nor another's turn."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from typing import IO

from flask import Flask, Request, Response, after_this_request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.utils import cached_property

from feedhub.memory.spool import CHUNK_BYTES, NoRoom, Spool
from feedhub.memory.turns import SMALL_BYTES, turn
from feedhub.syntax.limits import too_large
from feedhub.web.relay import current_relay

_LARGE_ANSWER_BYTES = 4 * 1024 * 1024


class _Request(Request):
    """Whoever first asks for a large body waits until all of it has arrived, and then for its turn."""

    _held: ExitStack | None = None

    @cached_property
    def stream(self) -> IO[bytes]:
        if "HTTP_TRANSFER_ENCODING" not in self.environ and (self.content_length or 0) <= SMALL_BYTES:
            return super().stream
        try:
            self._body = Spool(iter(partial(super().stream.read, CHUNK_BYTES), b""))
        except RequestEntityTooLarge:
            raise too_large() from None
        self._held = ExitStack()
        self._held.enter_context(turn(self._body.size, current_relay().upstream.room.seat))
        after_this_request(spooled)
        return self._body.file

    def close(self) -> None:
        if self._held:
            self._held.close()
            # Cycles can keep a request until the next garbage collection, which must not keep its document.
            for name in ("_body", "_cached_data", "form"):
                vars(self).pop(name, None)
        super().close()


def init_app(app: Flask) -> None:
    app.request_class = _Request


def spooled(response: Response) -> Response:
    if (response.content_length or 0) > _LARGE_ANSWER_BYTES:
        with suppress(NoRoom):
            response.response = _chunks(Spool(response.iter_encoded()))
    return response


def _chunks(spool: Spool) -> Iterator[bytes]:
    yield from iter(partial(spool.file.read, 16 * CHUNK_BYTES), b"")
