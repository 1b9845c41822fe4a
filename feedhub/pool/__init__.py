"""The worker processes that work on strangers' documents. This is the only code that starts processes.

The cores are shared by the whole program, so there is one pool. A worker starts when it is first needed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from feedhub.pool.processes import Worker
from feedhub.pool.slots import Slots
from feedhub.settings import worker_count

# Documents past this size never hold every worker, whoever sends them.
LARGE_BYTES = 512 * 1024

_T = TypeVar("_T")


@cache
def _pool() -> tuple[Slots, list[Worker]]:
    size = worker_count()
    return Slots(size, share=size - 1), [Worker() for _ in range(size)]


def run(function: Callable[..., _T], *arguments: Any, client: str = "", size: int = 0) -> _T:
    """Call a module's function in a worker, and return its result or raise its error. All of these must pickle."""
    with reserve(client, size) as worker:
        return worker.call(function, *arguments)


@contextmanager
def reserve(client: str, size: int) -> Iterator[Worker]:
    """Wait for a worker that `client` may use on a document of `size` bytes."""
    slots, workers = _pool()
    with slots.hold(client, large=size > LARGE_BYTES) as number:
        # The next one starts now, so that the next job need not wait for it.
        for worker in workers[number : number + 2]:
            worker.start()
        yield workers[number]


def start(count: int = 4) -> None:
    """Start the first workers ahead of their jobs."""
    for worker in _pool()[1][:count]:
        worker.start()


def stop() -> None:
    """End all workers. A later job starts them again."""
    for worker in _pool()[1]:
        worker.stop()
