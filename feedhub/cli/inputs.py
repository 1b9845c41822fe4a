"""Reading the FILE argument of a command."""

import sys

from feedhub.errors import DocumentError
from feedhub.settings import max_document_bytes


def read_input(name: str) -> bytes:
    """The bytes of a file, or of standard input for `-`. Reads one byte past the size limit, so that it is noticed."""
    limit = max_document_bytes() + 1
    if name == "-":
        return sys.stdin.buffer.read(limit)
    try:
        with open(name, "rb") as file:
            return file.read(limit)
    except OSError as error:
        raise DocumentError(f"Cannot read {name}: {error.strerror}. Give a file, or - for standard input.") from error
