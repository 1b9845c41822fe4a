"""Claiming sources and storing what came of them, so that several processes never fetch one twice."""

import secrets
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Literal, NamedTuple

from feedhub.errors import FeedhubError
from feedhub.fetch.errors import BadStatus, HostPaused
from feedhub.sources.errors import DuplicateSource
from feedhub.sources.outcomes import after
from feedhub.sources.reading import Reading
from feedhub.sources.waiting import Waiting
from feedhub.store import sources
from feedhub.store.database import Connection
from feedhub.store.records import Source

# Short, and renewed while the fetch lasts, so that a killed process holds nothing for long.
LEASE = timedelta(seconds=15)

Status = Literal["updated", "unchanged", "postponed", "failed"]


class Attempt(NamedTuple):
    source: Source  # as it was claimed
    result: Reading | FeedhubError


class Outcome(NamedTuple):
    source: Source  # as it is now stored
    status: Status


class Leases:
    """One process's share of the work. Each method runs inside a writing transaction."""

    def __init__(self, inactive_too: bool) -> None:
        self._holder = secrets.token_hex(8)
        self._inactive_too = inactive_too

    def claim(self, connection: Connection, waiting: Waiting, most: int, now: datetime) -> list[Source]:
        """Lease up to `most` waiting sources. One that another process holds stays waiting until that lease ends."""
        busy = Counter(sources.leased_hosts(connection, now))
        claimed: list[Source] = []
        held = []
        while candidates := waiting.take(most - len(claimed), busy):
            present = sources.by_id(connection, [candidate.id for candidate in candidates])
            for candidate in candidates:
                source = present.get(candidate.id)
                if not source or source.checked_at != candidate.checked_at or not (source.active or self._inactive_too):
                    continue
                if source.lease_until and source.lease_until > now:
                    held.append(candidate)
                else:
                    claimed.append(source)
                    busy[source.host] += 1
        waiting.add(held)
        if claimed:
            sources.lease(connection, [source.id for source in claimed], self._holder, now + LEASE)
        return claimed

    def renew(self, connection: Connection, ids: Collection[int], now: datetime) -> None:
        sources.renew_leases(connection, ids, self._holder, now + LEASE)

    def settle(self, connection: Connection, attempts: list[Attempt], now: datetime) -> list[Outcome]:
        """Store each card with its validators, over the source as it is now, since the owner may have edited it."""
        present = sources.by_id(connection, [attempt.source.id for attempt in attempts])
        outcomes, superseded = [], []
        moved_to: set[str] = set()
        for claimed, result in attempts:
            source = present.get(claimed.id)
            if source is None or source.lease != self._holder:
                continue
            source = replace(source, lease=None, lease_until=None)
            if _request_of(source) != _request_of(claimed):
                superseded.append(source)
                continue
            if isinstance(result, Reading) and result.url != source.url:
                if result.url in moved_to or sources.id_of(connection, result.url):
                    result = DuplicateSource("Its address leads to the feed of another source. Remove one of them.")
                else:
                    moved_to.add(result.url)
            outcomes.append(Outcome(after(source, result, now), _status(result)))
        sources.update(connection, superseded + [outcome.source for outcome in outcomes])
        for _, result in attempts:
            if isinstance(result, BadStatus) and result.paused_host and not isinstance(result, HostPaused):
                sources.postpone_host(connection, result.paused_host, now + timedelta(seconds=result.retry_after or 0))
        return outcomes


_request_of = attrgetter("url", "adapter", "validators", "user_agent")


def _status(result: Reading | FeedhubError) -> Status:
    if isinstance(result, Reading):
        return "updated" if result.digest else "unchanged"
    return "postponed" if isinstance(result, HostPaused) else "failed"
