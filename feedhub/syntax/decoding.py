"""Bytes to text."""

import codecs
import re
from typing import NamedTuple

from feedhub.errors import UndecodableDocument, UsageError

_LABEL = re.compile(rb"""<\?xml[^>]{0,80}?encoding\s*=\s*(?:["']|\xe2\x80[\x98\x99\x9c\x9d])?([\w.:-]+)""", re.I)
_CONTENT = re.compile(rb'<(?:\w++:)?(?:rss|feed|RDF|opml|entry)[\s>]|\{\s*+"')
_FEW_BAD_BYTES = 3


class Decoded(NamedTuple):
    text: str
    encoding: str
    undecodable: int  # how many byte sequences became U+FFFD


def declared_encoding(data: bytes) -> str | None:
    """The label in the XML declaration, even one that comes late, but not in one that an article quotes."""
    content = _CONTENT.search(data, 0, 4096)
    match = _LABEL.search(data, 0, content.start() if content else 4096)
    return match[1].decode("ascii") if match else None


def codec_name(label: str) -> str | None:
    """Python's name for an encoding, so that labels compare; None for an unknown one."""
    try:
        return codecs.lookup(label).name
    except (LookupError, ValueError):
        return None


def decode(data: bytes, label: str | None, *, forced: bool = False) -> Decoded:
    """Decode as `label` says. Feeds often keep an old label on UTF-8 bytes, so those win unless it is `forced`."""
    from w3lib.encoding import html_to_unicode, resolve_encoding

    if forced and not resolve_encoding(label or ""):
        raise UsageError(f"The encoding {label!r} is unknown. Use a name such as utf-8, windows-1255 or shift_jis.")
    charset = "utf-8" if not forced and is_utf8(data) else label
    # With no label, w3lib would obey a <meta charset> in an entry's body; blanks put that out of its reach.
    padding = b"" if charset or not data.startswith(b"<") or b"\0" in data[:4] else b" " * 65536
    encoding, text = html_to_unicode(f"text/xml; charset={charset}" if charset else None, padding + data)
    text = text[len(padding) :]
    undecodable, wide = _count_undecodable_and_wide(data, text)
    if undecodable > _FEW_BAD_BYTES and 2 * undecodable > wide:
        raise UndecodableDocument(
            f"The document's encoding is given as {label or 'nothing'}, but most of its non-ASCII text is not "
            f"valid {encoding}. Name the right one with the `encoding` option, such as encoding=windows-1252."
        )
    return Decoded(text, encoding, undecodable)


def is_utf8(data: bytes) -> bool:
    """But for a stray byte. Escapes and NULs mark ISO-2022 and UTF-16, whose bytes pass as UTF-8 too."""
    undecodable, wide = _count_undecodable_and_wide(data, data.decode(errors="replace"))
    return 5 * undecodable <= wide and b"\x1b$" not in data and b"\0" not in data[:4]


def _count_undecodable_and_wide(data: bytes, text: str) -> tuple[int, int]:
    undecodable = text.count("\ufffd") - data.count("\ufffd".encode())
    return max(undecodable, 0), len(text) - len(text.encode("ascii", "ignore"))
