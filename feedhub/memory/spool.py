"""Where a request's or an answer's body waits: in memory while it is small, else in a nameless temporary file."""

import weakref
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile

from feedhub.errors import FeedhubError

IN_MEMORY_BYTES = 1024 * 1024
CHUNK_BYTES = 64 * 1024


class NoRoom(FeedhubError):
    code = "disk-full"
    status = 503


class Spool:
    def __init__(self, chunks: Iterable[bytes] = ()) -> None:
        self.file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        weakref.finalize(self, self.file.close)
        for chunk in chunks:
            self._write(chunk)
        self.size = self.file.tell()
        self.file.seek(0)

    def _write(self, chunk: bytes) -> None:
        try:
            self.file.write(chunk)
            self.file.flush()
        except OSError as error:
            raise NoRoom(f"The server cannot hold a large document now ({error.strerror}). Try again later.") from None
