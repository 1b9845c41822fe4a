"""Taking members out of a JSON object. A value of the wrong type is read if its meaning is plain."""

import json
import math
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from feedhub.formats.jsonfeed.members import OWN, Members, carrier, pack
from feedhub.formats.values import Values
from feedhub.model import Extensions, Text
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

T = TypeVar("T")

# Where an object stands for a string, as in WordPress's {"rendered": "…"}.
_TEXT_MEMBERS = {"rendered", "value", "text", "name", "url", "href"}


class JsonObject:
    """One object and its place in the document. Each member that is read is taken out, and the rest is carried."""

    def __init__(self, values: Values, members: Members, place: str) -> None:
        self.values, self.members, self.place = values, members, place
        own = members.pop(OWN, None)
        self.own: Members = own if isinstance(own, dict) else {}
        derived = self.own.get("derived")
        for name in derived if isinstance(derived, list) else ():
            members.pop(str(name), None)

    def note(self, code: str, name: str, value: object = "") -> None:
        shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        self.values.note(code, f"{self.place}/{name}", shown)

    def text(self, value: object, name: str) -> str | None:
        """Read a string, a number, or an array or object around one of those. Returns None for anything else."""
        if not isinstance(value, str):
            if (text := _as_text(value)) is None:
                return None
            self.note("value-repaired", name, value)
            value = text
        text, dropped = FORBIDDEN_CHARACTER.subn("", value)
        if dropped:
            self.note("control-character", name)
        return text.strip()

    def string(self, name: str) -> str | None:
        if (value := self.members.get(name)) is None:
            return None
        text = self.text(value, name)
        if text is None and value not in (False, [], {}):  # PHP and others write those for no value
            self.note("value-carried", name)
        else:
            del self.members[name]
        return text or None

    def plain(self, name: str) -> Text | None:
        text = self.string(name)
        return Text(text) if text else None

    def parsed(self, name: str, parse: Callable[[str, str], T | None]) -> T | None:
        """Read a string with `parse`, which is given its place too. One that it refuses stays in the object."""
        text = self.string(name)
        value = parse(text, f"{self.place}/{name}") if text else None
        if text and value is None:
            self.members[name] = text
            self.note("value-carried", name)
        return value

    def url(self, name: str) -> str | None:
        return self.parsed(name, self.values.url)

    def date(self, name: str) -> datetime | None:
        return self.parsed(name, self.values.date)

    def typed(self, name: str, kind: type, parse: Callable[[str], object]) -> None:
        """Give a number or a bool that has another type the right one, in place. `parse` reads its text."""
        value = self.members.get(name)
        if value is None or type(value) is kind or (kind is float and type(value) is int):
            return
        right = parse((_as_text(value) or "").strip())
        if right is None and value != "":
            self.note("value-carried", name)
        else:
            self.note("value-repaired", name, value)
            self.members[name] = right

    def objects(self, name: str, *, string_is: str = "") -> list["JsonObject"]:
        """Read an array of objects, or a lone one. A string stands for one with only the member `string_is`."""
        found = self.members.pop(name, None)
        if not found:
            return []
        array = _as_array(found)
        if (array is not found and name != "author") or (string_is and str in map(type, array)):
            self.note("value-repaired", name, found)
        objects, others = [], []
        for position, value in enumerate(array, 1):
            members = {string_is: value} if string_is and isinstance(value, str) else value
            if isinstance(members, dict):
                objects.append(JsonObject(self.values, members, f"{self.place}/{name}[{position}]"))
            elif value is not None:
                others.append(value)
        if others:
            self.members[name] = others
            self.note("value-carried", name)
        return objects

    def packed_rest(self) -> str | None:
        """Return the members that were not read, as JSON."""
        kept = self.own.get("kept")
        rest = {name: value for name, value in self.members.items() if value is not None}
        rest |= kept if isinstance(kept, dict) else {}
        try:
            return pack(rest) if rest else None
        except ValueError:
            self.values.notes.add("value-dropped", self.place or "/", "a number that is infinite or not a number")
            return pack(json.loads(json.dumps(rest), parse_constant=lambda name: None))

    def carry_rest(self, extensions: Extensions) -> None:
        if packed := self.packed_rest():
            extensions.append(carrier(packed))


def _as_text(value: object) -> str | None:
    if isinstance(value, list) and len(value) == 1:
        return _as_text(value[0])
    if isinstance(value, dict) and len(value) == 1 and value.keys() <= _TEXT_MEMBERS:
        return _as_text(*value.values())
    if isinstance(value, float):
        return str(value).removesuffix(".0") if math.isfinite(value) else None
    return str(value) if isinstance(value, str | int) and not isinstance(value, bool) else None


def _as_array(value: object) -> list[object]:
    """PHP writes an array with gaps in its keys as an object: {"0": {…}, "2": {…}}."""
    if isinstance(value, dict) and all(isinstance(one, dict) and key[:1] != "_" for key, one in value.items()):
        return list(value.values())
    return value if isinstance(value, list) else [value]
