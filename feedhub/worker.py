"""The background work of a site, for `feedhub worker` and inside `feedhub serve`."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from feedhub.grid.refresh import Refresher
from feedhub.site import Site
from feedhub.store.errors import StoreUnavailable

_POLL_SECONDS = 1.0
_RETRY_SECONDS = 5.0
_log = logging.getLogger(__name__)


def run(site: Site, stop: threading.Event) -> None:
    """Fetch each source as it comes due, until `stop` is set. Outlasts any failure."""
    refresher = None
    while not stop.is_set():
        try:
            refresher = refresher or Refresher(site)
            _refresh_until_next_poll(refresher, stop)
        except StoreUnavailable as error:
            _log.warning("%s", error)
            stop.wait(_RETRY_SECONDS)
        except Exception:
            _log.exception("Refreshing failed, and starts again.")
            refresher = None
            stop.wait(_RETRY_SECONDS)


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
