"""Sharing a few slots fairly between clients."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from feedhub.errors import Busy


@dataclass(eq=False, slots=True)
class _Claim:
    client: str
    large: bool
    since: float  # when its client's burst began
    number: int | None = None
    granted: threading.Event = field(default_factory=threading.Event)


class Slots:
    """One client holds at most `share` of the slots, and so do all large jobs together.

    A free slot goes to the client that holds the fewest, and to a small job before a large one. With `patience`, a
    client may wait only in the first so many seconds of a burst of its requests, and is refused at once after that.
    """

    def __init__(self, total: int, share: int, patience: float | None = None) -> None:
        self._free, self._share, self._patience = set(range(total)), share, patience
        self._claims: list[_Claim] = []
        self._lock = threading.Lock()

    @contextmanager
    def hold(self, client: str, *, large: bool = False) -> Iterator[int]:
        """Wait for a slot, and give its number. The lowest free one is taken."""
        with self._lock:
            since = next((one.since for one in self._claims if one.client == client), time.monotonic())
            self._claims.append(claim := _Claim(client, large, since))
            self._grant()
        try:
            claim.granted.wait(self._patience and since + self._patience - time.monotonic())
            if claim.number is None:
                raise Busy("Too many requests are waiting for slow work. Try again shortly.")
            yield claim.number
        finally:
            with self._lock:
                self._claims.remove(claim)
                if claim.number is not None:
                    self._free.add(claim.number)
                    self._grant()

    def _grant(self) -> None:
        while self._free and (claim := self._next()):
            claim.number = min(self._free)
            self._free.remove(claim.number)
            claim.granted.set()

    def _next(self) -> _Claim | None:
        holding = [claim for claim in self._claims if claim.number is not None]
        held, takes_large = Counter(one.client for one in holding), sum(one.large for one in holding) < self._share
        waiting = (one for one in self._claims if one.number is None and (takes_large or not one.large))
        allowed = (one for one in waiting if held[one.client] < self._share)
        return min(allowed, key=lambda claim: (held[claim.client], claim.large), default=None)
