"""What a document says of its encoding: its byte order mark, its declaration and its HTTP charset."""

import codecs
import re
from contextlib import suppress

_LABEL = re.compile(rb"""<\?xml[^>]{0,80}?encoding\s*=\s*(?:["']|\xe2\x80[\x98\x99\x9c\x9d])?([\w.:-]+)""", re.I)
_CONTENT = re.compile(rb'<(?:\w++:)?(?:rss|feed|RDF|opml|entry)[\s>]|\{\s*+"')
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_MARKS = {codecs.BOM_UTF8: "utf-8"} | {first.encode(name): name for name in _WIDE for first in "\ufeff<{\r\n"}


def marked_encoding(data: bytes) -> str | None:
    """Return the encoding that a byte order mark shows, or the zero bytes of the first character."""
    return next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)


def declared_encoding(data: bytes) -> str | None:
    """Return the label in the XML declaration, even one that comes late, but not in one that an article quotes."""
    match = _LABEL.search(data, 0, 4096)
    return match[1].decode("ascii") if match and not _CONTENT.search(data, 0, match.end()) else None


def codec_name(label: str) -> str | None:
    """Return Python's name for a text encoding, so that labels compare. None for an unknown one."""
    with suppress(LookupError, ValueError):
        if b"<?xml".decode(label, "replace") == "<?xml" or codecs.lookup(label).name.startswith("utf-"):
            return codecs.lookup(label).name
    return None


def widened(label: str) -> str | None:
    """Return the codec that browsers use for a label (windows-1252 for ISO-8859-1), or else Python's."""
    from w3lib.encoding import resolve_encoding

    name = resolve_encoding(label)
    return name if name and codec_name(name) else codec_name(label)


def choose_label(declared: str | None, charset: str | None) -> str | None:
    """Choose the label for bytes that are not Unicode. The HTTP charset wins, but ISO-8859-1 yields to the other."""
    usable = [label for label in (charset, declared) if label and not (widened(label) or "utf-").startswith("utf-")]
    return min(usable, key=lambda label: codec_name(label) in ("iso8859-1", "ascii"), default=None)
