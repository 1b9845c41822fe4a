"""Turning a correction into the smallest edits of a JSON text."""

import json
import re

from feedhub.syntax.edits import Edit
from feedhub.validation.corrections import Action, Correction, JsonValue, Rename
from feedhub.validation.json_places import Member

_COMMA = re.compile(r"\s*+,\s*+")


def json_edits(text: str, member: Member | None, correction: Correction) -> list[Edit]:
    """Return edits of the mended text. No edits means that the correction cannot be made."""
    if member is None or member.end == member.value_start:
        return []
    written = text[member.value_start : member.end]
    match correction:
        case str(value) | JsonValue(value):
            return [Edit(member.value_start, member.end, _spelt_like(written, value))]
        case Rename(name):
            return [Edit(member.start, member.key_end, json.dumps(name))]
        case Action.REMOVE:
            return [_removal(text, member)]
    return []


def _spelt_like(written: str, value: object) -> str:
    """Write a value with the escapes that the old one has."""
    if isinstance(value, list) and value == [json.loads(written, strict=False)]:
        return f"[{written}]"
    spelt = json.dumps(value, ensure_ascii=written.isascii())
    return spelt.replace("/", r"\/") if r"\/" in written else spelt


def _removal(text: str, member: Member) -> Edit:
    """Remove a member with the comma before it, or the first member with the comma after it."""
    start = member.start
    while text[start - 1].isspace():
        start -= 1
    if text[start - 1] == ",":
        return Edit(start - 1, member.end, "")
    comma = _COMMA.match(text, member.end)
    return Edit(member.start, comma.end() if comma else member.end, "")
