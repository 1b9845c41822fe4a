"""One time limit for a whole fetch. A socket's own timeout starts again at every byte, so a drip never meets it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_END: ContextVar[float | None] = ContextVar("deadline", default=None)


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Limit all that this thread fetches inside the block. An inner limit cannot outlast an outer one."""
    end = time.monotonic() + seconds
    token = _END.set(min(end, _END.get() or end))
    try:
        yield
    finally:
        _END.reset(token)


def is_running() -> bool:
    return _END.get() is not None


def remaining() -> float:
    """The seconds left. Raises TimeoutError when there are none."""
    left = (_END.get() or 0) - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left
