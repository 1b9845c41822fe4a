"""Reading the FILE argument of a command."""

import sys

from feedhub.errors import DocumentError
from feedhub.settings import max_document_bytes


def is_url(name: str) -> bool:
    return "://" in name


def read_input(name: str) -> bytes:
    """A file, or the answer from a URL."""
    if not is_url(name):
        return read_file(name)
    from feedhub.cli.fetching import own_client
    from feedhub.fetch.urls import from_typed

    return own_client().get(from_typed(name)).body


def read_file(name: str) -> bytes:
    """The bytes of a file, or of standard input for `-`. Reads one byte past the size limit, so that it is noticed."""
    limit = max_document_bytes() + 1
    if name == "-":
        return sys.stdin.buffer.read(limit)
    try:
        with open(name, "rb") as file:
            return file.read(limit)
    except OSError as error:
        raise DocumentError(
            f"Cannot read {name}: {error.strerror}. Give a file, a URL, or - for standard input."
        ) from error
