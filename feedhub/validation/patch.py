"""The edits of one pass over a document, and the bytes that result. Bytes outside the edits are copied."""

import codecs
from collections.abc import Iterator

from feedhub.syntax.document import Document
from feedhub.syntax.edits import Edit, Revision

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16's, with which it starts
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_REPLACED, _INSERTED = 1, 2


class Patch:
    """Edits of the source that do not overlap."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.edits: list[Edit] = []
        self.saves_as_utf8 = False
        # Two places for each character: the gap before it, and the character itself.
        self._taken = bytearray(2 * len(document.source) + 1)

    def add(self, edits: list[Edit]) -> bool:
        """Take all of the edits, unless one overlaps an earlier one. Returns whether they were taken."""
        taken = self._taken
        for start, end, *_ in edits:
            if taken[2 * start] == _REPLACED if start == end else any(taken[2 * start + 1 : 2 * end]):
                return False
        for start, end, *_ in edits:
            if start == end:
                taken[2 * start] = _INSERTED
            else:
                taken[2 * start + 1 : 2 * end] = bytes([_REPLACED]) * (2 * (end - start) - 1)
        self.edits += edits
        return bool(edits)

    def in_source(self, edits: list[Edit]) -> list[Edit]:
        """Move edits of the mended text to the source. Returns none if mending changed the text of one."""
        document, moved = self._document, []
        if document.mended is document.source:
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
        marks = ((mark, codec) for mark, codec in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
        mark, codec = next(marks, (b"", self._document.encoding))
        if mark + source.encode(codec, "replace") == data:
            return mark + revision.text.encode(codec, "xmlcharrefreplace"), revision
        return mark + b"".join(_spliced(data[len(mark) :], codec, revision.edits)), revision


def _spliced(data: bytes, codec: str, edits: list[Edit]) -> Iterator[bytes]:
    """Edit bytes that encoding would not bring back: bad ones, or characters that the encoding has twice."""
    decoder = codecs.getincrementaldecoder(codec)("replace")
    position = characters = 0

    def advance(offset: int) -> int:
        nonlocal position, characters
        while characters < offset and position < len(data):
            step = max((offset - characters) // 2, 1)
            characters += len(decoder.decode(data[position : position + step]))
            position += step
        # A bad byte shows only with the character after it.
        return position - (characters - offset)

    copied = 0
    for start, end, replacement, *_ in edits:
        yield data[copied : advance(start)]
        yield replacement.encode(codec, "xmlcharrefreplace")
        copied = advance(end)
    yield data[copied:]
