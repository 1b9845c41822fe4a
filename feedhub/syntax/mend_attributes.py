"""Reading a start tag whose attributes are not quoted or escaped as XML demands."""

import re
from typing import NamedTuple

NAME = r"[^\W\d][\w.-]*+(?::[^\W\d][\w.-]*+)?"
# Not \s, which also takes the no-break spaces of text that was copied from a web page.
SPACE = r"[ \t\r\n]"
SOUND_ATTRIBUTES = rf"""(?:{SPACE}++{NAME}{SPACE}*+={SPACE}*+(?:"[^"<]*+"|'[^'<]*+'))*+"""

_DOUBLE, _SINGLE = '"“”„″', "'‘’"
_START = re.compile(rf"\s*+(?:(?P<end>/?\s*+>)|(?P<name>{NAME})(?P<equals>\s*+=\s*+)?|[,;{_DOUBLE}{_SINGLE}])")
_UNQUOTED = re.compile(r"(?:[^\s<>/]|/(?!>))*+")
# A quote closes a value only where the tag could go on from there. Markup inside the value has quotes of its own.
_VALUE_END = {
    opening: re.compile(
        r"(?P<barrier></?(?:outline|body|item|entry|channel|feed|description|title|link)\b|\Z)"
        rf"|<(?![^<>]*?\s(?i:xmlUrl)=){NAME}{SOUND_ATTRIBUTES}\s*+/?>"
        rf"|(?P<quote>[{closing}])(?=\s*+/?>|\s*+{NAME}\s*+=\s*+[{_DOUBLE}{_SINGLE}]|\s++{NAME}=\w|\s++{NAME}\s*+/?>)"
    )
    for quotes in (_DOUBLE, _SINGLE)
    for opening in quotes
    for closing in [opening if opening.isascii() else quotes]
}


class LooseTag(NamedTuple):
    attributes: list[tuple[str, str]] | None  # None where the text is no tag after all
    empty: bool
    end: int  # the end of the tag, or of the text searched in vain


def read_loose_tag(text: str, position: int) -> LooseTag:
    """Read from just after the element's name to the end of its start tag."""
    attributes: list[tuple[str, str]] = []
    while part := _START.match(text, position):
        position = part.end()
        if part["end"]:
            return LooseTag(attributes, part["end"][0] == "/", position)
        if not part["name"]:
            continue
        value = ""
        if part["equals"]:
            value, position = _read_value(text, position)
        attributes.append((part["name"], value))
    return LooseTag(None, False, position)


def _read_value(text: str, position: int) -> tuple[str, int]:
    ending = _VALUE_END.get(text[position : position + 1])
    if ending is None:
        unquoted = _UNQUOTED.match(text, position)
        assert unquoted
        return unquoted[0], unquoted.end()
    stop = next(match for match in ending.finditer(text, position + 1) if match.lastgroup)
    if stop.lastgroup == "quote":
        return text[position + 1 : stop.start()], stop.end()
    # The closing quote is missing, so the value runs to the end of the tag.
    end = text.find(">", position, stop.start())
    end = stop.start() if end < 0 else end - (text[end - 1] == "/")
    return text[position + 1 : end], end


def write_tag(name: str, attributes: list[tuple[str, str]], empty: bool) -> str:
    """A sound start tag. Of a repeated attribute, the first value stands."""
    values: dict[str, str] = {}
    for key, value in attributes:
        values.setdefault(key, value.replace('"', "&quot;").replace("<", "&lt;"))
    written = "".join(f' {key}="{value}"' for key, value in values.items())
    return f"<{name}{written}{'/' * empty}>"
