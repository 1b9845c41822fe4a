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
    number: int | None = None
    since: float = field(default_factory=time.monotonic)  # when its client's burst began
    granted: threading.Event = field(default_factory=threading.Event)


class Slots:
    """One client holds at most `share` of the slots, and so do all large jobs together.

    A free slot goes to the client that holds the fewest, and to a small job before a large one. With `patience`, a
    client may wait only in the first so many seconds of a burst of its requests, and is refused at once after that.
    """

    def __init__(self, total: int, share: int, patience: float | None = None) -> None:
        self._share, self._patience = share, patience
        self._free = set(range(total))
        self._holding: list[_Claim] = []
        self._waiting: list[_Claim] = []
        self._lock = threading.Lock()

    @contextmanager
    def hold(self, client: str, *, large: bool = False) -> Iterator[int]:
        """Wait for a slot, and give its number. The lowest free one is taken."""
        claim = _Claim(client, large)
        try:
            with self._lock:
                claim.since = min(one.since for one in (claim, *self._holding, *self._waiting) if one.client == client)
                self._waiting.append(claim)
                self._grant()
            claim.granted.wait(self._patience and claim.since + self._patience - time.monotonic())
            if claim.number is None:
                raise Busy("Too many requests are waiting for slow work. Try again shortly.")
            yield claim.number
        finally:
            self._release(claim)

    def _release(self, claim: _Claim) -> None:
        with self._lock:
            if claim.number is None:
                self._waiting.remove(claim)
            else:
                self._holding.remove(claim)
                self._free.add(claim.number)
                self._grant()

    def _grant(self) -> None:
        while self._free and self._waiting and (claim := self._next()):
            self._waiting.remove(claim)
            self._holding.append(claim)
            claim.number = min(self._free)
            self._free.remove(claim.number)
            claim.granted.set()

    def _next(self) -> _Claim | None:
        held = Counter(claim.client for claim in self._holding)
        takes_large = sum(claim.large for claim in self._holding) < self._share
        allowed = (one for one in self._waiting if held[one.client] < self._share and (takes_large or not one.large))
        return min(allowed, key=lambda claim: (held[claim.client], claim.large), default=None)
