"""Parsing JSON as feeds really have it: with raw line breaks, trailing commas, junk after the end, or cut off."""

import json
import re
from json import JSONDecodeError as BrokenJson
from typing import Any

from feedhub.syntax.edits import Edit, Edits, Revision
from feedhub.syntax.limits import MAX_DEPTH, too_deep

__all__ = ["BrokenJson", "parse_json"]


def parse_json(text: str) -> tuple[Any, list[tuple[str, int]]]:
    """The value, and the code and offset of each fault that was forgiven."""
    try:
        value, faults = _parse(text)
    except RecursionError:
        raise too_deep() from None
    except BrokenJson:
        raise
    except ValueError as error:  # a number of thousands of digits
        raise BrokenJson("A number is too long", text, 0) from error
    _check_depth(value)
    return value, faults


def _parse(text: str) -> tuple[Any, list[tuple[str, int]]]:
    try:
        return json.loads(text), []
    except BrokenJson as error:
        first = error
    faults = [("control-character", first.pos)] if "control character" in first.msg else []
    text = _blank_trailing_commas(text, faults)
    try:
        value, end = json.JSONDecoder(strict=False).raw_decode(text, len(text) - len(text.lstrip()))
    except BrokenJson as error:
        if error.pos < len(text.rstrip()) - 8 and not error.msg.startswith("Unterminated"):
            raise
        return _whole_items(text, error), [*faults, ("cut-off", len(text))]
    return value, [*faults, ("junk-after-root", end)] if text[end:].strip() else faults


def _blank_trailing_commas(text: str, faults: list[tuple[str, int]]) -> str:
    """Templates that loop over posts leave them. A space takes each one's place, so that offsets hold."""
    commas = Edits()
    for match in re.finditer(r'"(?:[^"\\]++|\\.?)*+"?|,(?=\s*+[\]}])', text, re.S):
        if match[0] == ",":
            commas.append(Edit(*match.span(), " "))
            faults.append(("trailing-comma", match.start()))
    return Revision(text, commas).text


def _whole_items(text: str, error: BrokenJson) -> Any:
    from pydantic_core import from_json

    try:
        value = from_json(text, allow_partial=True)
    except ValueError:
        raise error from None
    if isinstance(value, dict) and isinstance(value.get("items"), list) and list(value)[-1] == "items":
        del value["items"][-1:]
    return value


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
        if not level:
            return
    raise too_deep()
