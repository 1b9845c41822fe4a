"""What the long-running commands share."""

import signal
import sys

from feedhub.memory import threads
from feedhub.site import logs


def prepare_to_run() -> None:
    """Log to standard error, keep threads small, and make SIGTERM unwind as Ctrl-C does."""
    logs.to_standard_error()
    threads.economise()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
