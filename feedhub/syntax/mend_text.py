"""Mending that needs no knowledge of nesting: characters and entity references."""

import re
from html.entities import html5

from feedhub.syntax.edits import Edit, Edits
from feedhub.syntax.mend_sections import CDATA_OR_COMMENT

FORBIDDEN_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_REFERENCE = re.compile(
    rf"{CDATA_OR_COMMENT}|&(?!(?:amp|lt|gt|quot|apos);)(?:#(\d{{1,9}});|#([xX][0-9a-fA-F]{{1,8}});|(\w{{1,64}});)?",
    re.S,
)
_SURROGATE_PARTNER = re.compile(r"&#(?:(5[67]\d{3})|x(d[c-f][0-9a-f]{2}));", re.I)
_INTERNAL_ENTITY = re.compile(r"""<!ENTITY\s+(\w+)\s+["']""")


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
            code, detail = ("undefined-entity", found) if name else ("bare-ampersand", text[start : start + 12])
            edits.append(Edit(start, start + 1, "&amp;", code, detail, bool(name)))
    return edits


def _mend_number(text: str, number: int, start: int, end: int) -> Edit:
    # Programs that think in UTF-16 write an emoji as two references.
    if 0xD800 <= number < 0xDC00 and (partner := _SURROGATE_PARTNER.match(text, end)):
        low = int(partner[1]) if partner[1] else int(partner[2], 16)
        number, end = 0x10000 + (number - 0xD800) * 0x400 + (low & 0x3FF), partner.end()
    allowed = number <= 0x10FFFF and not FORBIDDEN_CHARACTER.match(chr(number))
    return Edit(start, end, f"&#{number};" if allowed else "", "bad-character-reference", text[start:end])
