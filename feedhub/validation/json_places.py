"""Where the values of a JSON document stand in its text."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from feedhub.syntax.document import Document
from feedhub.validation.run import JsonPath

_SEPARATORS = re.compile(r"[\s,:]*+")
_read_value = json.JSONDecoder(strict=False).raw_decode


class Member(NamedTuple):
    """Offsets in the mended text. A member of an array has no key, and so starts with its value."""

    start: int
    key_end: int
    value_start: int
    end: int


class JsonPlaces:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._members: dict[int, dict[str | int, Member]] = {}

    def offset(self, path: JsonPath) -> int:
        """Return the place in the source of a member's key or an array's value, or else of what holds it."""
        while path and self.member(path) is None:
            path = path[:-1]
        member = self.member(path)
        return self._document.source_offset(member.start if member else self._skip(0))

    def member(self, path: JsonPath) -> Member | None:
        start, member = self._skip(0), None
        for step in path:
            if start not in self._members:
                self._members[start] = self._read_members(start)
            if (member := self._members[start].get(step)) is None:
                return None
            start = member.value_start
        return member

    def _read_members(self, start: int) -> dict[str | int, Member]:
        """Find each member of the object or array at `start`. One that is cut off ends where it starts."""
        members: dict[str | int, Member] = {}
        text, position = self._document.mended, self._skip(start + 1)
        with suppress(ValueError):  # at the cut of a cut-off document
            while text[position : position + 1] not in "]}":
                key: str | int = len(members)
                key_end = position
                if text[start] == "{":
                    name, key_end = _read_value(text, position)
                    key = str(name)
                value_start = self._skip(key_end)
                members[key] = Member(position, key_end, value_start, value_start)
                end = _read_value(text, value_start)[1]
                members[key] = Member(position, key_end, value_start, end)
                position = self._skip(end)
        return members

    def _skip(self, position: int) -> int:
        separators = _SEPARATORS.match(self._document.mended, position)
        return separators.end() if separators else position
