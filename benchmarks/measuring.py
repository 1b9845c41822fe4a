"""Timing two pieces of work fairly, and reporting their ratio."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    peer: str
    ratio: float
    detail: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def is_short(self) -> bool:
        return self.ratio < (self.at_least or 0) or (self.at_most is not None and self.ratio > self.at_most)

    def __str__(self) -> str:
        target = f"≥ {self.at_least:g}" if self.at_least else f"≤ {self.at_most:g}" if self.at_most else ""
        cells = (self.work, self.peer, f"{self.ratio:.2f}×", target + " SHORT" * self.is_short, self.detail)
        return f"| {' | '.join(cells)} |"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_times(*works: Callable[[], object], rounds: int = 3, at_least_seconds: float = 1.0) -> list[float]:
    """Each one's best time. They take turns, so that a change in the machine's load falls on all alike."""
    times: list[list[float]] = []
    while len(times) < rounds or sum(map(sum, times)) < at_least_seconds:
        times.append([seconds(work) for work in works])
    return [min(column) for column in zip(*times, strict=True)]


def best_totals(documents: list[bytes], *works: Callable[[bytes], object], rounds: int = 3) -> list[float]:
    """Each one's best time for each document, summed. They take turns on every document."""
    passes = [[[seconds(partial(work, one)) for work in works] for one in documents] for _ in range(rounds)]
    by_document = [map(min, zip(*times, strict=True)) for times in zip(*passes, strict=True)]
    return [sum(column) for column in zip(*by_document, strict=True)]


def speed(size: int, taken: float) -> str:
    return f"{taken * 1000:,.1f} ms, {size / taken / 1e6:.1f} MB/s"
