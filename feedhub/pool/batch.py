"""Running one function over many inputs on all cores, for a command that works on its user's own files."""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from feedhub.pool.processes import exit_with_parent
from feedhub.settings import core_count

_In = TypeVar("_In")
_Out = TypeVar("_Out")
_LARGEST_CHUNK = 16


@contextmanager
def map_on_all_cores(function: Callable[[_In], _Out], inputs: Sequence[_In]) -> Iterator[Iterator[_Out]]:
    """Give the results in order. The function, its inputs and its results must pickle."""
    cores = min(core_count(), len(inputs))
    if cores < 2:
        yield map(function, inputs)
        return
    # A fork needs no imports, which take as long as a hundred feeds. It is unsafe beside threads, and on macOS.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context(method), _prepare)
    try:
        yield pool.map(function, inputs, chunksize=min(1 + len(inputs) // (cores * 16), _LARGEST_CHUNK))
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare() -> None:
    # Ctrl-C stops the parent, which lets each worker finish the file that it may be writing.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()
