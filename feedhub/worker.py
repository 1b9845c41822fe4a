"""The background work of a site, for `feedhub worker` and inside `feedhub serve`."""

import logging
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from feedhub.pool import threads
from feedhub.publishing.deliveries import deliver_due
from feedhub.site import Site, logs
from feedhub.sources.refresh import Refresher
from feedhub.store.errors import StoreUnavailable

_T = TypeVar("_T")
_POLL_SECONDS = 1.0
_RETRY_SECONDS = 5.0
_log = logging.getLogger(__name__)


def prepare_process() -> None:
    """Set up a long-running command: log to standard error, keep threads small, and unwind on SIGTERM as on Ctrl-C."""
    logs.to_standard_error()
    threads.reserve_less_memory()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))


def run(site: Site, stop: threading.Event) -> None:
    """Fetch each source and send each notification as it comes due, until `stop` is set. Outlasts any failure."""
    sender = threading.Thread(target=_repeat, args=(lambda: site, _notify, stop), name="notifier", daemon=True)
    sender.start()
    try:
        _repeat(lambda: Refresher(site), _refresh_until_next_poll, stop)
    finally:
        stop.set()
        sender.join()


def _repeat(start: Callable[[], _T], step: Callable[[_T, threading.Event], None], stop: threading.Event) -> None:
    """Repeat `step` on what `start` makes. That is made anew after any failure but an outage of the database."""
    state = None
    while not stop.is_set():
        try:
            state = state or start()
            step(state, stop)
        except StoreUnavailable as error:
            _log.warning("%s", error)
            stop.wait(_RETRY_SECONDS)
        except Exception as error:
            _log.error("The worker starts again, after %s", logs.without_message(error))
            state = None
            stop.wait(_RETRY_SECONDS)


def _notify(site: Site, stop: threading.Event) -> None:
    deliver_due(site, stop)
    stop.wait(_POLL_SECONDS)


def _refresh_until_next_poll(refresher: Refresher, stop: threading.Event) -> None:
    refresher.add_due()
    end = time.monotonic() + _POLL_SECONDS
    while refresher.busy and time.monotonic() < end and not stop.is_set():
        refresher.step()
    stop.wait(end - time.monotonic())


@contextmanager
def in_background(site: Site) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=run, args=(site, stop), name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
