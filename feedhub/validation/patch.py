"""The edits of one pass over a document, and the bytes that result. Bytes outside the edits are copied."""

import codecs
import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Self

from feedhub.syntax.document import Document
from feedhub.syntax.edits import Edit, Revision

# UTF-32's starts with UTF-16's, and so comes first.
_BYTE_ORDER_MARKS = (
    codecs.BOM_UTF8,
    codecs.BOM_UTF32_LE,
    codecs.BOM_UTF32_BE,
    codecs.BOM_UTF16_LE,
    codecs.BOM_UTF16_BE,
)
_PUNCTUATION = r"[\x00-/:-?]"
_FREE, _REPLACED, _INSERTED = b"\0", b"\1", b"\2"


class Patch:
    """Edits of the source that do not overlap."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.edits: list[Edit] = []
        self.saves_as_utf8 = False

    @cached_property
    def _taken(self) -> bytearray:
        """Two places for each character: the gap before it, and the character itself."""
        return bytearray(2 * len(self._document.source) + 1)

    def add(self, edits: list[Edit]) -> bool:
        """Take all of the edits, unless one overlaps an earlier one. Returns whether they were taken."""
        taken = self._taken
        for edit in edits:
            start, end = 2 * edit.start, 2 * edit.end
            if taken[start] in _REPLACED if start == end else taken[start + 1 : end].strip(_FREE):
                return False
        for edit in edits:
            start, end = 2 * edit.start, 2 * edit.end
            if start == end:
                taken[start : start + 1] = _INSERTED
            else:
                taken[start + 1 : end] = _REPLACED * (end - start - 1)
        self.edits += edits
        return bool(edits)

    def in_source(self, edits: list[Edit]) -> list[Edit]:
        """Move edits of the mended text to the source. Returns none if mending changed the text of one."""
        document, moved = self._document, []
        if not document.revisions:
            return edits
        for start, end, replacement, *_ in edits:
            at, old = document.source_offset(start), document.mended[start : max(end, start + 1)]
            # All characters of a mended span map to its start, so the offsets of the two ends tell.
            if not document.source.startswith(old, at) or document.source_offset(start + len(old)) < at + len(old):
                return []
            moved.append(Edit(at, at + end - start, replacement))
        return moved

    def apply(self) -> tuple[bytes, Revision]:
        """Return the new bytes, and the revision that maps places in them back."""
        data, source = self._document.data, self._document.source
        revision = Revision(source, self.edits)
        if self.saves_as_utf8:
            return revision.text.encode(), revision
        codec = self._document.encoding
        mark = next((mark for mark in _BYTE_ORDER_MARKS if data.startswith(mark)), b"")
        if mark + source.encode(codec, "replace") != data and (offsets := _ByteOffsets.of(source, data, codec)):
            return b"".join(_spliced(data, codec, revision.edits, offsets)), revision
        return mark + revision.text.encode(codec, "xmlcharrefreplace"), revision


class _ByteOffsets(NamedTuple):
    """Finds characters among bytes that encoding would not bring back: bad ones, or those that a codec has twice.

    Blanks and punctuation are single bytes that no other character holds, so the nth in the text is the nth there.
    """

    text: str
    codec: str
    in_text: list[int]
    in_data: list[int]

    @classmethod
    def of(cls, text: str, data: bytes, codec: str) -> Self | None:
        """Return None for UTF-16 and ISO-2022, which use those bytes for other characters too."""
        in_text = [*(match.start() for match in re.finditer(_PUNCTUATION, text)), len(text)]
        in_data = [*(match.start() for match in re.finditer(_PUNCTUATION.encode(), data)), len(data)]
        return cls(text, codec, in_text, in_data) if len(in_text) == len(in_data) else None

    def find(self, offset: int) -> int:
        after = bisect_left(self.in_text, offset)
        if (rest := self.text[offset : self.in_text[after]]).isascii() or not after:
            return self.in_data[after] - len(rest.encode(self.codec, "replace"))
        return self.in_data[after - 1] + len(self.text[self.in_text[after - 1] : offset].encode(self.codec, "replace"))


def _spliced(data: bytes, codec: str, edits: list[Edit], offsets: _ByteOffsets) -> Iterator[bytes]:
    copied = 0
    for start, end, replacement, *_ in edits:
        yield data[copied : offsets.find(start)]
        yield replacement.encode(codec, "xmlcharrefreplace")
        copied = offsets.find(end)
    yield data[copied:]
