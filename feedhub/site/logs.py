"""The log of a long-running process, on standard error."""

import logging
import time
import traceback

TIME_FORMAT = "%Y-%m-%dT%H:%M:%SZ"


def to_standard_error() -> None:
    formatter, handler = (
        logging.Formatter("%(asctime)s %(levelname)s %(message)s", TIME_FORMAT),
        logging.StreamHandler(),
    )
    formatter.converter = time.gmtime
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("feedhub").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every request that has to wait


def without_message(error: BaseException) -> str:
    """An unforeseen error's kind and place. Its message may quote a feed or a secret."""
    frames = [*traceback.format_tb(error.__traceback__), *getattr(error, "__notes__", ())]
    return f"{type(error).__name__} at:\n{''.join(frames).rstrip()}"
