"""JSON Feed: reads 1 and 1.1, and writes 1.1."""

from feedhub.formats.jsonfeed.reader import read
from feedhub.formats.jsonfeed.writer import write

__all__ = ["read", "write"]
