"""Where the values of a JSON document stand in its source."""

import json
import re
from contextlib import suppress

from feedhub.validation.run import JsonPath

_SEPARATORS = re.compile(r"[\s,:]*+")
_read_value = json.JSONDecoder(strict=False).raw_decode


class JsonPlaces:
    def __init__(self, source: str) -> None:
        self._source = source
        self._members: dict[int, dict[str | int, tuple[int, int]]] = {}

    def offset(self, path: JsonPath) -> int:
        """The place of a member's key, or of an array's value."""
        place = start = self._skip(0)
        for step in path:
            if start not in self._members:
                self._members[start] = self._read_members(start)
            place, start = self._members[start].get(step, (place, start))
        return place

    def _read_members(self, start: int) -> dict[str | int, tuple[int, int]]:
        """Where each member of the object or array at `start` begins, and where its value does."""
        members: dict[str | int, tuple[int, int]] = {}
        position = self._skip(start + 1)
        with suppress(ValueError):  # the closing bracket, or the cut of a cut-off document
            while True:
                key, value_start = len(members), position
                if self._source[start] == "{":
                    key, end = _read_value(self._source, position)
                    value_start = self._skip(end)
                members[key if isinstance(key, int) else str(key)] = position, value_start
                position = self._skip(_read_value(self._source, value_start)[1])
        return members

    def _skip(self, position: int) -> int:
        separators = _SEPARATORS.match(self._source, position)
        return separators.end() if separators else position
