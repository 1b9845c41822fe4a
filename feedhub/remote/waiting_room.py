"""A bound on the server's threads that wait for other servers."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from feedhub.remote.errors import Busy

_PATIENCE_SECONDS = 2.0


class WaitingRoom:
    """With all seats taken, others queue while seats keep changing hands, and are refused at once when none has lately.

    A server that can add threads passes `on_change`, and hears how many seats are taken.
    """

    def __init__(self, seats: int, on_change: Callable[[int], None] = lambda taken: None) -> None:
        self._seats, self._on_change = seats, on_change
        self._taken, self._last_seated = 0, 0.0
        self._freed = threading.Condition()

    @contextmanager
    def seat(self) -> Iterator[None]:
        with self._freed:
            while self._taken == self._seats:
                patience = self._last_seated + _PATIENCE_SECONDS - time.monotonic()
                if patience <= 0:
                    raise Busy
                self._freed.wait(patience)
            self._taken, self._last_seated = self._taken + 1, time.monotonic()
            self._on_change(self._taken)
        try:
            yield
        finally:
            with self._freed:
                self._taken -= 1
                self._on_change(self._taken)
                self._freed.notify()
