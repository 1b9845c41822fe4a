"""Unpacking a gzip file, such as `feed.xml.gz`."""

import gzip
import io
import zlib

from feedhub.errors import DocumentError
from feedhub.settings import max_document_bytes
from feedhub.syntax.limits import check_size


def gunzip(data: bytes) -> bytes:
    """Unpack a gzip file, but no further than the size limit. Other data is returned as it is."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(max_document_bytes() + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise DocumentError(f"The gzip file is damaged or cut off ({error}). Send all of it, or unpack it.") from None
    check_size(len(unpacked))
    return unpacked
