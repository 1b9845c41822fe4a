"""Settings, read from the environment."""

import os

from feedhub.errors import UsageError

DEFAULT_MAX_DOCUMENT_BYTES = 32 * 1024 * 1024


def max_document_bytes() -> int:
    value = os.environ.get("FEEDHUB_MAX_DOCUMENT_BYTES", "").strip()
    if not value:
        return DEFAULT_MAX_DOCUMENT_BYTES
    if not value.isdecimal() or int(value) == 0:
        raise UsageError(f"FEEDHUB_MAX_DOCUMENT_BYTES is {value!r}. Set it to a number of bytes, such as 33554432.")
    return int(value)
