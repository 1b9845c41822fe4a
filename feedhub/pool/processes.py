"""One worker process, and its limits of time and memory."""

import multiprocessing
import os
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TYPE_CHECKING, Any, TypeVar

from feedhub.errors import Busy, FeedhubError, LimitExceeded
from feedhub.settings import max_document_bytes

if TYPE_CHECKING:  # Pebble is slow to import, and a command that only uses `batch` does not need it
    from pebble import ProcessPool

MAX_SECONDS = 60
MAX_MEMORY_BYTES = 1024**3

# A worker calls these as it starts, so that its first job does not wait for imports.
warm_ups: set[Callable[[], object]] = set()

_T = TypeVar("_T")


class Worker:
    """A Pebble pool of one process. In a larger pool, a process that is killed from outside can stall the others."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        self._lock = threading.RLock()

    def start(self) -> "ProcessPool":
        """Start the process, unless it is running."""
        from pebble import ProcessPool

        with self._lock:
            # Asking whether a pool is active starts it. A fork would copy the locks that other threads hold.
            while self._pool is None or not self._pool.active:
                self.stop()
                self._pool = ProcessPool(1, 0, _prepare, [tuple(warm_ups)], multiprocessing.get_context("spawn"))
            return self._pool

    def stop(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
            if pool:
                pool.stop()  # type: ignore[no-untyped-call]
                pool.join()

    def call(self, function: Callable[..., _T], *arguments: Any) -> _T:
        """Call `function` in the process. Past a limit, the process is replaced and the job is refused."""
        from pebble import ProcessExpired

        try:
            return self.start().submit(_work, MAX_SECONDS, max_document_bytes(), function, arguments).result()
        except TimeoutError:
            raise _too_costly(f"{MAX_SECONDS} seconds") from None
        except MemoryError:
            self.stop()
            raise _too_costly(f"{MAX_MEMORY_BYTES // 2**20:,} MiB of memory") from None
        except (ProcessExpired, BrokenExecutor):
            self.stop()
            raise Busy("The process that worked on the document was stopped. Try again.") from None


def _too_costly(limit: str) -> LimitExceeded:
    return LimitExceeded(f"The work on this document takes more than the limit of {limit}. Send fewer entries.")


def _prepare(functions: tuple[Callable[[], object], ...]) -> None:
    exit_with_parent()
    if sys.platform == "linux":  # elsewhere this limit is missing, or does not count what malloc maps
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (min(MAX_MEMORY_BYTES, hard) if hard > 0 else MAX_MEMORY_BYTES, hard))
    for function in functions:
        function()


def exit_with_parent() -> None:
    """Have this process end with its parent, even if that is killed in the middle of a job."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _work(size_limit: int, function: Callable[..., _T], arguments: tuple[Any, ...]) -> _T:
    # The library reads this setting at each call, and the caller's may have changed since the process started.
    os.environ["FEEDHUB_MAX_DOCUMENT_BYTES"] = str(size_limit)
    try:
        return function(*arguments)
    except FeedhubError:
        raise
    except Exception as error:
        traceback.clear_frames(error.__traceback__)  # they hold the document, and memory may have run out
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # a traceback does not pickle
        raise
