"""Mending that needs no knowledge of nesting: the prolog, characters and entity references."""

import re
from html.entities import html5

from feedhub.syntax.edits import Edit, Edits

CDATA_OR_COMMENT = r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)"
FORBIDDEN_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_PROLOG_PART = re.compile(
    r"(?P<comment><!--.*?(?:-->|\Z))"
    r"|(?P<declaration><\?(?i:xml)\s[^<>]*+>)"
    r"|(?P<instruction><\?[^<>]*+>)"
    r"|(?P<doctype><!DOCTYPE[^\[<>]*+(?:\[.*?(?:\]\s*+>|\Z)|>))"
    r"|(?P<root><(?:[\w.-]++:)?(?i:rss|feed|RDF|opml|entry)[\s>/])",
    re.S,
)
_SOUND_DECLARATION = re.compile(
    r"""<\?xml\s+version\s*=\s*(["'])1\.\d+\1(?:\s+encoding\s*=\s*(["'])[A-Za-z][\w.-]*\2)?"""
    r"""(?:\s+standalone\s*=\s*(["'])(?:yes|no)\3)?\s*\?>"""
)
_REFERENCE = re.compile(
    rf"{CDATA_OR_COMMENT}|&(?!(?:amp|lt|gt|quot|apos);)(?:#(\d{{1,9}});|#([xX][0-9a-fA-F]{{1,8}});|(\w{{1,64}});)?",
    re.S,
)
_SURROGATE_PARTNER = re.compile(r"&#(?:(5[67]\d{3})|x(d[c-f][0-9a-f]{2}));", re.I)
_INTERNAL_ENTITY = re.compile(r"""<!ENTITY\s+(\w+)\s+["']""")


def mend_prolog(text: str) -> list[Edit] | None:
    """Clear everything before the root element but the DOCTYPE. None if no feed's root element is there."""
    edits = Edits()
    position, declared = 0, False
    for part in _PROLOG_PART.finditer(text):
        start, end = part.span()
        stray = text[position:start].strip(" \t\r\n")
        if part.lastgroup == "declaration" and not declared:
            declared = True
            edits[:] = [Edit(0, start, "", "content-before-declaration", text[:start])] if start else []
            fault = "" if _SOUND_DECLARATION.fullmatch(part[0]) else "bad-declaration"
            edits.append(Edit(start, end, "", fault, part[0]))
        else:
            if stray:
                edits.append(Edit(position, start, "", "junk-before-root", stray))
            if part.lastgroup == "root":
                return edits
            if part.lastgroup == "declaration":
                edits.append(Edit(start, end, "", "bad-declaration", part[0]))
            elif part.lastgroup == "comment" and "--" in part[0][4:-2]:
                edits.append(Edit(start, end, "", "bad-comment", part[0]))
        position = end
    return None


def mend_characters(text: str) -> list[Edit]:
    """Drop the characters that XML forbids. Those that separate words become a space."""
    edits = Edits()
    for match in FORBIDDEN_CHARACTER.finditer(text):
        edits.append(Edit(*match.span(), " " * match[0].isspace(), "control-character", f"U+{ord(match[0]):04X}"))
    return edits


def mend_references(text: str) -> list[Edit]:
    """Escape bare ampersands, spell out HTML's entities, and drop references to forbidden characters."""
    defined = set(_INTERNAL_ENTITY.findall(text)) if "<!ENTITY" in text else set()
    edits = Edits()
    for match in _REFERENCE.finditer(text):
        found, (start, end), (decimal, hexadecimal, name) = match[0], match.span(), match.groups()
        if found[0] == "<" or name in defined or (edits and start < edits[-1].end):
            continue
        if decimal or hexadecimal:
            number = int(decimal) if decimal else int(hexadecimal[1:], 16)
            if found[2] == "X" or number > 0x10FFFF or FORBIDDEN_CHARACTER.match(chr(number)):
                edits.append(_mend_number(text, number, start, end))
        elif name and (characters := html5.get(f"{name};")):
            edits.append(Edit(start, end, "".join(f"&#{ord(c)};" for c in characters), "html-entity", found))
        else:
            code = "undefined-entity" if name else "bare-ampersand"
            edits.append(Edit(start, start + 1, "&amp;", code, found if name else text[start : start + 12]))
    return edits


def _mend_number(text: str, number: int, start: int, end: int) -> Edit:
    # Programs that think in UTF-16 write an emoji as two references.
    if 0xD800 <= number < 0xDC00 and (partner := _SURROGATE_PARTNER.match(text, end)):
        low = int(partner[1]) if partner[1] else int(partner[2], 16)
        number, end = 0x10000 + (number - 0xD800) * 0x400 + (low & 0x3FF), partner.end()
    allowed = number <= 0x10FFFF and not FORBIDDEN_CHARACTER.match(chr(number))
    return Edit(start, end, f"&#{number};" if allowed else "", "bad-character-reference", text[start:end])
