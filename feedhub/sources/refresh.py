"""Refreshing sources in parallel. One thread talks to the database, in batches; the others only fetch."""

import logging
import threading
import time
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from queue import Empty, SimpleQueue

from feedhub.errors import FeedhubError
from feedhub.site import Site, logs
from feedhub.sources import manage
from feedhub.sources.leases import LEASE, Attempt, Leases, Outcome
from feedhub.sources.reading import read
from feedhub.sources.waiting import Waiting
from feedhub.store import sources
from feedhub.store.records import Source
from feedhub.store.sources import Candidate

WORKERS = 64

_STEP_SECONDS = 0.2
_log = logging.getLogger(__name__)


def refresh(site: Site, *, force: bool = False, workers: int = WORKERS) -> Iterator[Outcome]:
    """Fetch what is due, or with `force` all that is not paused or gone. Yields each outcome once it is stored."""
    refresher = Refresher(site, workers)
    refresher.add_due(force)
    return refresher.finish()


def refresh_one(site: Site, source_id: int) -> Source:
    """Fetch a source whole, even if it is not due, paused or gone, and return it as it then is."""
    source = manage.get(site, source_id)
    site.client().pause(source.host, 0)
    refresher = Refresher(site, by_hand=True)
    refresher.add([Candidate(source.id, source.host, source.checked_at)])
    list(refresher.finish())
    return manage.get(site, source_id)


class Refresher:
    def __init__(self, site: Site, workers: int = WORKERS, by_hand: bool = False) -> None:
        self._site, self._workers, self._by_hand = site, workers, by_hand
        self._slots = threading.Semaphore(workers)
        self._client = site.client()
        self._leases, self._waiting = Leases(inactive_too=by_hand), Waiting()
        self._running: set[int] = set()  # claimed, and not yet stored
        self._queuing: SimpleQueue[Source] = SimpleQueue()
        self._arriving: SimpleQueue[Attempt] = SimpleQueue()
        self._arrived: list[Attempt] = []
        self._renewed = time.monotonic()
        self._cards_replaced = False

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._running)

    def add(self, candidates: Iterable[Candidate]) -> None:
        self._waiting.add(candidate for candidate in candidates if candidate.id not in self._running)

    def add_due(self, force: bool = False) -> None:
        self._client = self._site.client()
        with self._site.database.reading() as connection:
            self.add(sources.candidates(connection, None if force else datetime.now(UTC)))

    def finish(self) -> Iterator[Outcome]:
        while self.busy:
            yield from self.step()

    def step(self) -> list[Outcome]:
        """Store what has arrived, start what can start, and wait a moment for more. Can be repeated after a failure."""
        outcomes, claimed = self._exchange()
        self._running.difference_update(attempt.source.id for attempt in self._arrived)
        self._arrived = []
        for source in claimed:
            self._running.add(source.id)
            self._queuing.put(source)
        for _ in range(self._queuing.qsize()):
            if self._slots.acquire(blocking=False):
                threading.Thread(target=self._fetch_queuing, daemon=True).start()
        for source, status in outcomes:
            _log.info("Source %d (%s): %s", source.id, source.label, source.error or status)
        self._gather()
        return outcomes

    def _gather(self) -> None:
        """Collect finished attempts. While sources still queue for a slot, wait for more, to store them together."""
        end = time.monotonic() + _STEP_SECONDS
        with suppress(Empty):
            while True:
                waits = self.busy and (not self._arrived or self._queuing.qsize() > self._workers // 4)
                self._arrived.append(self._arriving.get(waits, max(end - time.monotonic(), 0)))

    def _exchange(self) -> tuple[list[Outcome], list[Source]]:
        with self._site.database.writing() as connection:
            now = datetime.now(UTC)
            if time.monotonic() - self._renewed > LEASE.total_seconds() / 3:
                self._leases.renew(connection, self._running, now)
                self._renewed = time.monotonic()
            outcomes = self._leases.settle(connection, self._arrived, now)
            fetching = len(self._running) - len(self._arrived)
            # Twice as many as there are slots, so that no slot stands empty while a transaction runs.
            claimed = self._leases.claim(connection, self._waiting, 2 * self._workers - fetching, now)
            self._cards_replaced |= any(outcome.status == "updated" for outcome in outcomes)
            if self._cards_replaced and not (fetching or claimed):
                sources.erase_old_cards(connection)
                self._cards_replaced = False
        return outcomes, claimed

    def _fetch_queuing(self) -> None:
        try:
            while True:
                self._fetch(self._queuing.get_nowait())
        except Empty:
            self._slots.release()

    def _fetch(self, source: Source) -> None:
        try:
            self._arriving.put(Attempt(source, read(self._client, source, datetime.now(UTC), whole=self._by_hand)))
        except FeedhubError as error:
            traceback.clear_frames(error.__traceback__)  # they hold the body
            self._arriving.put(Attempt(source, error))
        except Exception as error:
            # A fault of ours must not stop the others.
            _log.error("Source %d (%s) raised %s", source.id, source.label, logs.without_message(error))
            name = type(error).__name__
            self._arriving.put(Attempt(source, FeedhubError(f"feedhub failed on this feed ({name}). See the log.")))
