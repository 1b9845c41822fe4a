"""Reading the FILE argument of a command."""

import sys
from typing import TYPE_CHECKING

from feedhub.errors import DocumentError
from feedhub.settings import max_document_bytes
from feedhub.syntax.compression import gunzip

if TYPE_CHECKING:
    from feedhub.merging.source import Source


def is_url(name: str) -> bool:
    return "://" in name


def read_file(name: str, max_bytes: int | None = None) -> bytes:
    """Read a file, or standard input for `-`, up to one byte past the size limit, so that the excess is noticed."""
    limit = (max_bytes or max_document_bytes()) + 1
    if name == "-":
        return sys.stdin.buffer.read(limit)
    try:
        with open(name, "rb") as file:
            return file.read(limit)
    except OSError as error:
        raise DocumentError(
            f"Cannot read {name}: {error.strerror}. Give a file, a URL, or - for standard input."
        ) from error


def file_source(name: str, base: str | None, encoding: str | None) -> "Source":
    """Read a file as a source for a merge, where a failure to read it is not the end."""
    from feedhub.merging.source import Source

    try:
        return Source(name, gunzip(read_file(name)), base, encoding=encoding)
    except DocumentError as error:
        return Source(name, error)
