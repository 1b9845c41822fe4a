"""Where a fetched body waits for its turn. It is a publisher's text, so it stays off the disk."""

import threading
import weakref
import zlib
from collections.abc import Iterable
from hashlib import sha256

from feedhub.memory.turns import Overloaded

# Past this much of one body, the rest is compressed, and counts against the process's allowance.
PLAIN_BYTES = 1024 * 1024
ALLOWANCE_BYTES = 192 * 1024 * 1024

_lock = threading.RLock()  # a finaliser can run while its thread holds the lock
_in_use = 0


class Held:
    """Filled once. Any number of threads can then `read` it."""

    def __init__(self, chunks: Iterable[bytes] = ()) -> None:
        self._plain: list[bytes] = []
        self._packed: list[bytes] = []
        release = weakref.finalize(self, _release, self._packed)
        self.size, digest = 0, sha256()
        try:
            for chunk in chunks:
                digest.update(chunk)
                self._append(chunk)
        except BaseException:
            release()  # now, since the traceback keeps this object
            raise
        self.digest = digest.digest()

    def _append(self, chunk: bytes) -> None:
        global _in_use
        if self.size < PLAIN_BYTES:
            self._plain.append(chunk)
        else:
            packed = zlib.compress(chunk, 1)
            with _lock:
                if _in_use + len(packed) > ALLOWANCE_BYTES:
                    raise Overloaded("Too many large feeds are being fetched at once. Try again in a minute.")
                _in_use += len(packed)
            self._packed.append(packed)
        self.size += len(chunk)

    def read(self, most: int | None = None) -> bytes:
        pieces, size = list(self._plain), sum(map(len, self._plain))
        for packed in self._packed:
            if most is not None and size >= most:
                break
            pieces.append(zlib.decompress(packed))
            size += len(pieces[-1])
        return b"".join(pieces)[:most]


def _release(packed: list[bytes]) -> None:
    global _in_use
    with _lock:
        _in_use -= sum(map(len, packed))
    packed.clear()
