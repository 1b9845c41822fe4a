"""Large documents take turns. Parsed, one can be over a hundred times its size, and more threads parse no faster."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from feedhub.errors import FeedhubError

SMALL_BYTES = 32 * 1024
LARGE_BYTES = 512 * 1024

_PATIENCE_SECONDS = 120
# Apart, so that ordinary feeds never wait behind the largest.
_MEDIUM, _LARGE = threading.Semaphore(2), threading.Semaphore(1)


class Overloaded(FeedhubError):
    code = "busy"
    status = 503


@contextmanager
def turn(size: int, while_waiting: Callable[[], AbstractContextManager[None]] = nullcontext) -> Iterator[None]:
    """Read and parse a document of `size` bytes inside it, and do nothing there that waits for the network."""
    if size <= SMALL_BYTES:
        yield
        return
    lane = _LARGE if size > LARGE_BYTES else _MEDIUM
    if not lane.acquire(blocking=False):
        with while_waiting():
            if not lane.acquire(timeout=_PATIENCE_SECONDS):
                raise Overloaded("Too many large documents are waiting for their turn. Try again in a minute.")
    try:
        yield
    finally:
        lane.release()
