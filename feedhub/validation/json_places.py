"""Where the values of a JSON document stand in its text."""

import json
import re
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from feedhub.syntax.document import Document
from feedhub.validation.run import JsonPath

_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
# A member up to its value, and that too if it is a string. In an array there is no key.
_MEMBER = re.compile(rf"[\s,]*+(?P<start>)(?:(?P<key>{_STRING})\s*+:\s*+)?(?P<value>{_STRING}|(?=[^\]}}]))", re.S)
_read_value = json.JSONDecoder(strict=False).raw_decode


class Member(NamedTuple):
    """Offsets in the mended text. A member of an array has no key."""

    start: int
    key_end: int
    value_start: int
    end: int


class JsonPlaces:
    def __init__(self, document: Document) -> None:
        self._document = document
        # By the offset of an object or array: the start of each member, and the end of its value.
        self._members: dict[int, dict[str | int, tuple[int, int]]] = {}

    @cached_property
    def _root(self) -> int:
        return len(self._document.mended) - len(self._document.mended.lstrip())

    def offset(self, path: JsonPath) -> int:
        """Return the place in the source of a member's key or an array's value, or else of what holds it."""
        while path and self.member(path) is None:
            path = path[:-1]
        member = self.member(path)
        return self._document.source_offset(member.start if member else self._root)

    def member(self, path: JsonPath) -> Member | None:
        text, start, found, end = self._document.mended, self._root, None, 0
        for step in path:
            if start not in self._members:
                self._members[start] = _read_members(text, start)
            position, end = self._members[start].get(step, (0, 0))
            if not position or not (found := _MEMBER.match(text, position)):
                return None
            start = found.start("value")
        return found and Member(found.start("start"), found.end("key"), start, end)


def _read_members(text: str, start: int) -> dict[str | int, tuple[int, int]]:
    """Find each member of the object or array at `start`. A value that is cut off ends where it starts."""
    members: dict[str | int, tuple[int, int]] = {}
    position = start + 1
    with suppress(ValueError):  # at the cut of a cut-off document
        while found := _MEMBER.match(text, position):
            spelt, end = found["key"], found.end()
            key = len(members) if spelt is None else json.loads(spelt) if "\\" in spelt else spelt[1:-1]
            members[key] = position, end
            if found.start("value") == end:
                end = _read_value(text, end)[1]
                members[key] = position, end
            position = end
    return members
