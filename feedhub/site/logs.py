"""The log of a long-running process, on standard error."""

import atexit
import io
import logging
import os
import time
import traceback
from collections import deque
from logging.handlers import QueueHandler, QueueListener

_MAX_WAITING_LINES = 20_000
_POLL_SECONDS = 0.1
# A pipe keeps writes of this size whole, so the lines of several processes do not mix.
_WHOLE_WRITE_BYTES = 4096
_STANDARD_ERROR = 2


def to_standard_error() -> None:
    """Have a thread write the log, so that the work goes on even if nothing reads it."""
    formatter = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%SZ")
    formatter.converter = time.gmtime
    lines = _Lines()
    output = _BatchingHandler(lines)
    output.setFormatter(formatter)

    def start_writing() -> None:
        listener = QueueListener(lines, output)
        listener.start()
        atexit.register(output.flush)
        atexit.register(listener.stop)

    start_writing()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=start_writing)  # for gunicorn's --preload
    logging.basicConfig(handlers=[_UnformattedQueueHandler(lines)], level=logging.WARNING)
    logging.getLogger("feedhub").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every request that has to wait


class _UnformattedQueueHandler(QueueHandler):
    def prepare(self, record: logging.LogRecord) -> logging.LogRecord:
        """Pass the record on as it is. It stays in this process, so it need not be formatted and copied first."""
        return record


class _Lines:
    """A queue that drops its oldest lines when full. It is polled, since waking a thread for each line is costly."""

    def __init__(self) -> None:
        self._records: deque[logging.LogRecord] = deque(maxlen=_MAX_WAITING_LINES)
        self.put_nowait = self._records.append

    def __len__(self) -> int:
        return len(self._records)

    def get(self, block: bool = True) -> logging.LogRecord:
        while not self._records:
            time.sleep(_POLL_SECONDS)
        return self._records.popleft()


class _BatchingHandler(logging.StreamHandler[io.TextIOWrapper]):
    """Writes to standard error, and flushes only once no more lines are waiting."""

    def __init__(self, waiting: _Lines) -> None:
        buffer = io.BufferedWriter(io.FileIO(_STANDARD_ERROR, "w", closefd=False), _WHOLE_WRITE_BYTES)
        super().__init__(io.TextIOWrapper(buffer, "utf-8", "backslashreplace", write_through=True))
        self._waiting = waiting

    def flush(self) -> None:
        if not self._waiting:
            super().flush()


def without_message(error: BaseException) -> str:
    """Describe an unforeseen error by its kind and place. Its message may quote a feed or a secret."""
    frames = [*traceback.format_tb(error.__traceback__), *getattr(error, "__notes__", ())]
    return f"{type(error).__name__} at:\n{''.join(frames).rstrip()}"
