"""Reading a start tag whose attributes are not quoted or escaped as XML demands, and writing it soundly."""

import re
from typing import NamedTuple

NAME = r"[^\W\d][\w.-]*+(?::[^\W\d][\w.-]*+)?"
# Not \s, which also takes the no-break spaces of text that was copied from a web page.
SPACE = r"[ \t\r\n]"
SOUND_ATTRIBUTES = rf"""(?:{SPACE}++{NAME}{SPACE}*+={SPACE}*+(?:"[^"<]*+"|'[^'<]*+'))*+"""
# Its groups are the fields of `Attribute`.
SOUND_ATTRIBUTE = re.compile(rf"""({SPACE}++)({NAME})({SPACE}*+={SPACE}*+)(["'])((?<=")[^"<]*+|[^'<]*+)\4""")

_DOUBLE, _SINGLE = '"“”„″', "'‘’"
_START = re.compile(
    rf"(?P<blanks>\s*+)(?:(?P<end>/?\s*+>)|(?P<name>{NAME})(?P<equals>\s*+=\s*+)?|[,;{_DOUBLE}{_SINGLE}]|(?P<junk>[^<]))"
)
_UNQUOTED = re.compile(r"(?:[^\s<>/]|/(?!>))*+")
# A quote closes a value only where the tag could go on from there. Markup inside the value has quotes of its own.
_VALUE_END = {
    opening: re.compile(
        r"(?P<barrier></?(?:outline|body|item|entry|channel|feed|description|title|link)\b|\Z)"
        rf"|<(?![^<>]*?\s(?i:xmlUrl)=){NAME}{SOUND_ATTRIBUTES}\s*+/?>"
        rf"|(?P<quote>[{closing}])"
        rf"(?=[,;]?+(?:\s*+/?>|\s*+{NAME}\s*+=\s*+[{_DOUBLE}{_SINGLE}]|\s++{NAME}=\w|\s++{NAME}\s*+/?>))"
    )
    for quotes in (_DOUBLE, _SINGLE)
    for opening in quotes
    for closing in [opening if opening.isascii() else quotes]
}


class Attribute(NamedTuple):
    """An attribute with its spelling, so that mending a tag changes only what is wrong."""

    blanks: str
    name: str
    equals: str
    quote: str
    value: str


class StartTag(NamedTuple):
    attributes: list[Attribute] | None  # None where the text is no tag after all
    closing: str  # ">" or "/>", with the blanks before it
    end: int  # the end of the tag, or of the text searched in vain
    is_guess: bool = False  # whether a value, or its closing quote, was missing


def read_loose_tag(text: str, position: int, *, is_sure: bool) -> StartTag:
    """Read from just after the element's name to the end of its start tag.

    Junk inside shows that it is text after all, unless the caller `is_sure` of a tag.
    """
    attributes: list[Attribute] = []
    is_guess = False
    while (part := _START.match(text, position)) and (is_sure or not part["junk"]):
        is_guess |= bool(part["junk"])
        position, blanks = part.end(), part["blanks"] if not part["blanks"].strip(" \t\r\n") else " "
        if part["end"]:
            return StartTag(attributes, blanks + ("/>" if part["end"][0] == "/" else ">"), position, is_guess)
        if part["name"]:
            quote = "'" if text.startswith("'", position) else '"'
            value, position, is_whole = _read_value(text, position) if part["equals"] else ("", position, False)
            is_guess |= not is_whole
            equals = part["equals"] if part["equals"] and part["equals"].strip(" \t\r\n") == "=" else "="
            attributes.append(Attribute(blanks or " ", part["name"], equals, quote, value))
    return StartTag(None, "", position)


def _read_value(text: str, position: int) -> tuple[str, int, bool]:
    """Return the value at `position`, where it ends, and whether that end is certain."""
    ending = _VALUE_END.get(text[position : position + 1])
    if ending is None:
        unquoted = _UNQUOTED.match(text, position)
        assert unquoted
        return unquoted[0], unquoted.end(), True
    stop = next(match for match in ending.finditer(text, position + 1) if match.lastgroup)
    if stop.lastgroup == "quote":
        return text[position + 1 : stop.start()], stop.end(), True
    # The closing quote is missing, so the value runs to the end of the tag.
    end = text.find(">", position, stop.start())
    end = stop.start() if end < 0 else end - (text[end - 1] == "/")
    return text[position + 1 : end], end, False


def write_tag(name: str, attributes: list[Attribute], closing: str) -> str:
    """Write a sound start tag. Of a repeated attribute, the first value stands."""
    written: dict[str, str] = {}
    for blanks, key, equals, quote, value in attributes:
        escaped = value.replace(quote, "&quot;" if quote == '"' else "&apos;").replace("<", "&lt;")
        written.setdefault(key, f"{blanks}{key}{equals}{quote}{escaped}{quote}")
    return f"<{name}{''.join(written.values())}{closing}"
