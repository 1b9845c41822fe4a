"""The walk of a JSON value against a rule table."""

import json
import math
from collections.abc import Callable
from typing import Any, NamedTuple

from feedhub.syntax.values import whole_number
from feedhub.validation.corrections import REMOVE, Correction, JsonValue
from feedhub.validation.run import Check, JsonPath, Run
from feedhub.validation.wording import closest

_KINDS = {
    str: "a string",
    bool: "true or false",
    int: "a number",
    float: "a number",
    list: "an array",
    dict: "an object",
}


class Shape(NamedTuple):
    """A string has a `check`, an array has `each`, and an object has `members`."""

    kind: str
    check: Check | None = None
    each: "Shape | None" = None
    members: "dict[str, Shape] | None" = None
    required: tuple[str, ...] = ()
    rule: Callable[[Run, JsonPath, Any], None] | None = None


def walk(run: Run, path: JsonPath, value: Any, shape: Shape) -> None:
    if _KINDS.get(type(value)) != shape.kind or (isinstance(value, float) and not math.isfinite(value)):
        run.report("wrong-json-type", path, _spelling(value), expected=shape.kind, right=_retyped(value, shape))
        return
    if shape.check:
        run.check(shape.check, str(value), path)
    elif shape.each:
        for index, member in enumerate(value):
            walk(run, (*path, index), member, shape.each)
    elif shape.members:
        _walk_object(run, path, value, shape.members, shape.required)
    if shape.rule:
        shape.rule(run, path, value)


def _walk_object(
    run: Run, path: JsonPath, value: dict[str, Any], members: dict[str, Shape], required: tuple[str, ...]
) -> None:
    for key, member in value.items():
        if key not in members:
            _check_other_key(run, path, key, member, members)
        elif member is None and key not in required:
            run.report("null-value", (*path, key), right=REMOVE)
        else:
            walk(run, (*path, key), member, members[key])
    for key in required:
        if key not in value:
            run.report("missing-key", path, expected=f'"{key}"', fix=f'Add "{key}" to the object.')


def _check_other_key(run: Run, path: JsonPath, key: str, value: Any, members: dict[str, Shape]) -> None:
    def respelling() -> str:
        match = closest(key, members)
        return match and f'Rename it to "{match}".'

    if not (key[:1] == "_" and key[1:2].isalpha() and "." not in key):
        run.report("unknown-key", (*path, key), fix=respelling)
    elif isinstance(value, dict):
        for inner in value:
            if "." in inner or inner.startswith("_"):
                run.report("unknown-key", (*path, key, inner), fix="Use a name with no dot and no leading underscore.")


def _retyped(value: Any, shape: Shape) -> Correction | None:
    """Return the same value as the type that is expected, where it can be read in only one way."""
    match shape.kind, value:
        case "a string", int() if not isinstance(value, bool):
            return str(value)
        case "a number", str() if (number := whole_number(value.strip())) is not None:
            return JsonValue(number)
        case "true or false", "true" | "false" | 0 | 1:
            return JsonValue(value in ("true", 1))
        case "an array", str() | dict() if shape.each and shape.each.kind == _KINDS[type(value)] and value:
            return None if isinstance(value, str) and "," in value else JsonValue([value])
    return None


def _spelling(value: Any) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return value if isinstance(value, str) else json.dumps(value)
