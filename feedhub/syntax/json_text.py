"""Parsing JSON as feeds really have it: with raw line breaks, trailing commas, junk after the end, or cut off."""

import json
import re
from contextlib import suppress
from json import JSONDecodeError as BrokenJson
from typing import Any

from feedhub.syntax.edits import Edit, Edits, Revision
from feedhub.syntax.limits import MAX_DEPTH, too_deep

__all__ = ["BrokenJson", "parse_json"]

_FIRST_TO_LAST_CONTROL = re.compile(r"[\x00-\x1f](?:[^\x00-\x1f]*+[\x00-\x1f])*+")
_ESCAPES = {code: json.dumps(chr(code))[1:-1] for code in range(0x20)}


def parse_json(text: str) -> tuple[Any, list[Edit]]:
    """Return the value, and for each fault that was forgiven the edit that mends it."""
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


def _parse(text: str) -> tuple[Any, list[Edit]]:
    with suppress(BrokenJson):
        return json.loads(text), []
    faults = _find_faults(text)
    # A space takes the place of each trailing comma, so that offsets hold.
    text = Revision(text, [Edit(fault.start, fault.end, " ") for fault in faults if not fault.replacement]).text
    try:
        value, end = json.JSONDecoder(strict=False).raw_decode(text, len(text) - len(text.lstrip()))
    except BrokenJson as error:
        if error.pos < len(text.rstrip()) - 8 and not error.msg.startswith("Unterminated"):
            raise
        return _whole_items(text, error), [*faults, Edit(len(text), len(text), "", "cut-off", is_guess=True)]
    faults = [fault for fault in faults if fault.start < end]
    if text[end:].strip():
        faults.append(Edit(end, len(text), "\n", "junk-after-root", is_guess='"id"' in text[end:]))
    return value, faults


def _find_faults(text: str) -> list[Edit]:
    """Find what templates leave: a comma before a closing bracket, and raw line breaks in a string."""
    faults = Edits()
    for match in re.finditer(r'"(?:[^"\\]++|\\.?)*+"?|,(?=\s*+[\]}])', text, re.S):
        if match[0] == ",":
            faults.append(Edit(*match.span(), "", "trailing-comma"))
        elif raw := _FIRST_TO_LAST_CONTROL.search(text, *match.span()):
            faults.append(Edit(*raw.span(), raw[0].translate(_ESCAPES), "control-character"))
    return faults


def _whole_items(text: str, error: BrokenJson) -> Any:
    """Read JSON that is cut off, without the item that the cut went through."""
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
