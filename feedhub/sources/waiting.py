"""The sources that wait to be fetched, queued by host."""

from collections import Counter, deque
from collections.abc import Iterable

from feedhub.fetch.limits import MAX_PER_HOST
from feedhub.store.sources import Candidate


class Waiting:
    def __init__(self) -> None:
        self._queues: dict[str, deque[Candidate]] = {}
        self._ids: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self._ids)

    def add(self, candidates: Iterable[Candidate]) -> None:
        for candidate in candidates:
            if candidate.id not in self._ids:
                self._ids.add(candidate.id)
                self._queues.setdefault(candidate.host, deque()).append(candidate)

    def take(self, most: int, busy: Counter[str]) -> list[Candidate]:
        """Take up to `most`, only from hosts with a slot to spare, so that no thread sits waiting behind a slow one."""
        taken: list[Candidate] = []
        for host, queue in self._queues.items():
            if len(taken) >= most:
                break
            taken += [queue.popleft() for _ in range(min(len(queue), MAX_PER_HOST - busy[host], most - len(taken)))]
        for host in {candidate.host for candidate in taken}:
            if queue := self._queues.pop(host):
                self._queues[host] = queue  # to the back, so that all hosts advance together
        self._ids.difference_update(candidate.id for candidate in taken)
        return taken
