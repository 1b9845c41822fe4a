"""Where elements stand in the source. lxml knows no columns, so expat reads the text again, as far as is needed."""

import re
from bisect import bisect_right
from contextlib import suppress
from itertools import islice
from xml.parsers import expat

from feedhub.model import Element
from feedhub.syntax.document import Document
from feedhub.validation.run import Where

_CHUNK = 8192
_ATTRIBUTE = re.compile(r"""\s++([^\s=<>]++)\s*+=\s*+(?:"[^"]*+"|'[^']*+')""")
_TAG_NAME = re.compile(r"<[^\s/>]++")
_RESTORE = bytes.maketrans(b"?\x01", b"x?")


class XmlPlaces:
    def __init__(self, document: Document, wanted: list[Where]) -> None:
        self._document = document
        self._numbers: dict[Element, int] = {}  # in document order
        self._starts: list[int] = []  # of each start tag in the mended text
        self._turns: list[tuple[int, int]] = []  # from this offset on, the element of this number is the open one
        if document.root is None:
            return
        elements = {where for where in wanted if not isinstance(where, int | tuple)}
        for number, element in enumerate(document.root.iter()):
            if len(self._numbers) == len(elements):
                break
            if element in elements:
                self._numbers[element] = number
        last_offset = max((where for where in wanted if isinstance(where, int)), default=-1)
        with suppress(expat.ExpatError):  # it is stricter than lxml about a few names; later places are approximate
            self._read(max(self._numbers.values(), default=-1), last_offset)

    def offset(self, element: Element) -> int:
        return self._document.source_offset(self._start(element))

    def attribute_offset(self, element: Element, name: str) -> int:
        """The place of the attribute, or of the tag where the attribute is not written in it."""
        start = self._start(element)
        token = _TAG_NAME.match(self._document.mended, start)
        while token and (token := _ATTRIBUTE.match(self._document.mended, token.end())):
            if token[1] == name:
                return self._document.source_offset(token.start(1))
        return self._document.source_offset(start)

    def element_at(self, offset: int) -> Element | None:
        """The innermost element around this offset in the source."""
        turn = bisect_right(self._turns, offset, key=lambda turn: self._document.source_offset(turn[0]))
        if self._document.root is None or turn == 0 or (number := self._turns[turn - 1][1]) < 0:
            return None
        return next(islice(self._document.root.iter(), number, None), None)

    def _start(self, element: Element) -> int:
        return self._starts[min(self._numbers[element], len(self._starts) - 1)] if self._starts else 0

    def _read(self, last_number: int, last_offset: int) -> None:
        parser, starts, turns, open_numbers = expat.ParserCreate("utf-8"), self._starts, self._turns, [-1]

        def start(name: str, attributes: object) -> None:
            starts.append(parser.CurrentByteIndex)

        def start_and_track(name: str, attributes: object) -> None:
            open_numbers.append(len(starts))
            turns.append((parser.CurrentByteIndex, len(starts)))
            starts.append(parser.CurrentByteIndex)

        def end(name: str) -> None:
            open_numbers.pop()
            turns.append((parser.CurrentByteIndex + 1, open_numbers[-1]))

        parser.ordered_attributes = True
        parser.StartElementHandler = start if last_offset < 0 else start_and_track
        parser.EndElementHandler = None if last_offset < 0 else end
        text, position = self._document.mended, 0
        while position < len(text):
            # Growing chunks keep a huge tag or comment, which expat reads again with each chunk, in linear time.
            stop = position + max(_CHUNK, position // 4)
            parser.Parse(_one_byte_each(text[position:stop]), stop >= len(text))
            position = stop
            if len(starts) > last_number and starts and self._document.source_offset(starts[-1]) > last_offset:
                break


def _one_byte_each(text: str) -> bytes:
    """With an x for each non-ASCII character, so that expat's byte offsets are offsets in the text."""
    return text.replace("?", "\x01").encode("ascii", "replace").translate(_RESTORE)
