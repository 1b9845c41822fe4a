"""Where elements stand in the source. lxml knows no columns, so expat reads the text again, as far as is needed."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from xml.parsers import expat

from feedhub.syntax import Element
from feedhub.syntax.document import Document
from feedhub.syntax.paths import name_of
from feedhub.validation.run import Where

_CHUNK = 8192
_ATTRIBUTE = re.compile(r"""(?P<space>\s++)(?P<name>[^\s=<>]++)\s*+=\s*+(?P<quoted>"[^"]*+"|'[^']*+')""")
_TAG_NAME = re.compile(r"<[^\s/>]++")
_RESTORE = bytes.maketrans(b"?\x01", b"x?")


class XmlPlaces:
    """Call `prepare` with the places first, and then ask about them."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._elements: list[Element] = []  # in document order, as far as they are needed
        self._numbers: dict[Element, int] = {}
        self._starts: list[int] = []  # of each start tag in the mended text
        self._turns: list[tuple[int, int]] = []  # from this offset on, the element of this number is the open one
        self._last_offset = -1
        self._steps: dict[Element, str] = {}

    def prepare(self, wanted: Iterable[Where]) -> None:
        """Read the text as far as the last of these places, unless it has been read that far."""
        root, places = self._document.root, list(wanted)
        if root is None:
            return
        missing = {where for where in places if not isinstance(where, int | tuple)} - self._numbers.keys()
        for number, element in enumerate(root.iter()):
            if not missing:
                break
            if element in missing:
                self._numbers[element] = number
                missing.remove(element)
        last_number = max(self._numbers.values(), default=-1)
        last_offset = max((where for where in places if isinstance(where, int)), default=-1)
        if last_number >= len(self._starts) or last_offset > self._last_offset:
            self._last_offset = max(last_offset, self._last_offset)
            with suppress(expat.ExpatError):  # it is stricter than lxml about a few names; later places are approximate
                self._read(last_number, self._last_offset)
            self._elements = list(islice(root.iter(), len(self._starts))) if self._turns else []

    def start(self, element: Element) -> int | None:
        """Return the offset of the element's start tag in the mended text, if it is known exactly."""
        number = self._numbers[element]
        return self._starts[number] if number < len(self._starts) else None

    def offset(self, element: Element) -> int:
        """Return the offset of the element's start tag in the source."""
        return self._document.source_offset(self._near_start(element))

    def attribute_offset(self, element: Element, name: str) -> int:
        """Return the place of the attribute, or of the tag where the attribute is not written in it."""
        start = self._near_start(element)
        found = (one.start("name") for one in attributes_at(self._document.mended, start) if one["name"] == name)
        return self._document.source_offset(next(found, start))

    def element_at(self, offset: int) -> Element | None:
        """Return the innermost element around this offset in the source."""
        turn = bisect_right(self._turns, offset, key=lambda turn: turn[0])
        number = self._turns[turn - 1][1] if turn else -1
        return self._elements[number] if 0 <= number < len(self._elements) else None

    def path(self, element: Element) -> str:
        """Return the element's XPath. Siblings are counted once, however many of them are asked for."""
        parent = element.getparent()
        if parent is None:
            return "/" + name_of(element)
        if element not in self._steps:
            namesakes = list(parent.iterchildren(str(element.tag)))
            for number, sibling in enumerate(namesakes, 1):
                self._steps[sibling] = f"[{number}]" if len(namesakes) > 1 else ""
        return f"{self.path(parent)}/{name_of(element)}{self._steps[element]}"

    def _near_start(self, element: Element) -> int:
        return self._starts[min(self._numbers[element], len(self._starts) - 1)] if self._starts else 0

    def _read(self, last_number: int, last_offset: int) -> None:
        self._starts, self._turns = starts, turns = [], []
        parser, open_numbers, source_offset = expat.ParserCreate("utf-8"), [-1], self._document.source_offset

        def start(name: str, attributes: object) -> None:
            starts.append(parser.CurrentByteIndex)

        def start_and_track(name: str, attributes: object) -> None:
            open_numbers.append(len(starts))
            turns.append((source_offset(parser.CurrentByteIndex), len(starts)))
            starts.append(parser.CurrentByteIndex)

        def end(name: str) -> None:
            open_numbers.pop()
            turns.append((source_offset(parser.CurrentByteIndex + 1), open_numbers[-1]))

        parser.ordered_attributes = True
        parser.StartElementHandler = start if last_offset < 0 else start_and_track
        parser.EndElementHandler = None if last_offset < 0 else end
        text, position = self._document.mended, 0
        while position < len(text):
            # Growing chunks keep a huge tag or comment, which expat reads again with each chunk, in linear time.
            stop = position + max(_CHUNK, position // 4)
            parser.Parse(_one_byte_each(text[position:stop]), stop >= len(text))
            position = stop
            if len(starts) > last_number and starts and source_offset(starts[-1]) > last_offset:
                break


def attributes_at(text: str, start: int) -> Iterator[re.Match[str]]:
    """Yield the attributes of the start tag at this offset, each with the groups `space`, `name` and `quoted`."""
    token = _TAG_NAME.match(text, start)
    while token and (token := _ATTRIBUTE.match(text, token.end())):
        yield token


def _one_byte_each(text: str) -> bytes:
    """Encode with an x for each non-ASCII character, so that expat's byte offsets are offsets in the text."""
    return text.replace("?", "\x01").encode("ascii", "replace").translate(_RESTORE)
