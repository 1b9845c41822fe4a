"""Where a document waits for its turn: in memory while it is small, else in a temporary file that has no name."""

import threading
import weakref
from collections.abc import Iterable
from hashlib import sha256
from tempfile import SpooledTemporaryFile

from feedhub.errors import FeedhubError

IN_MEMORY_BYTES = 1024 * 1024
CHUNK_BYTES = 64 * 1024


class NoRoom(FeedhubError):
    code = "disk-full"
    status = 503


class Spool:
    """Filled once. Any number of threads can then `read` it."""

    def __init__(self, chunks: Iterable[bytes] = ()) -> None:
        self.file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        weakref.finalize(self, self.file.close)
        self._lock = threading.Lock()
        digest = sha256()
        for chunk in chunks:
            digest.update(chunk)
            self._write(chunk)
        self.size, self.digest = self.file.tell(), digest.digest()
        self.file.seek(0)

    def read(self, most: int = -1) -> bytes:
        with self._lock:
            self.file.seek(0)
            return self.file.read(most)

    def _write(self, chunk: bytes) -> None:
        try:
            self.file.write(chunk)
            self.file.flush()
        except OSError as error:
            raise NoRoom(f"The server cannot hold a large document now ({error.strerror}). Try again later.") from None
