"""The log of a long-running process, on standard error."""

import atexit
import logging
import os
import time
import traceback
from contextlib import suppress
from logging.handlers import QueueHandler, QueueListener
from queue import Full, Queue

_MAX_WAITING_LINES = 20_000


def to_standard_error() -> None:
    formatter = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%SZ")
    formatter.converter = time.gmtime
    handler = _LogQueue(Queue())
    handler.setFormatter(formatter)
    handler.start()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=handler.start)  # for gunicorn's --preload
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("feedhub").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every request that has to wait


class _LogQueue(QueueHandler):
    """Hands lines to a thread that writes them. If nothing reads the log, lines are dropped and the work goes on."""

    def start(self) -> None:
        self.queue = Queue(_MAX_WAITING_LINES)
        listener = QueueListener(self.queue, logging.StreamHandler())
        listener.start()
        atexit.register(listener.stop)

    def enqueue(self, record: logging.LogRecord) -> None:
        with suppress(Full):
            super().enqueue(record)


def without_message(error: BaseException) -> str:
    """Describe an unforeseen error by its kind and place. Its message may quote a feed or a secret."""
    frames = [*traceback.format_tb(error.__traceback__), *getattr(error, "__notes__", ())]
    return f"{type(error).__name__} at:\n{''.join(frames).rstrip()}"
