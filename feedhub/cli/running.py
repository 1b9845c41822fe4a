"""What the long-running commands share."""

import logging
import signal
import sys


def prepare_to_run() -> None:
    """Log to standard error, and make SIGTERM unwind as Ctrl-C does."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("feedhub").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every request that has to wait
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
