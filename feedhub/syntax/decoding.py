"""Bytes to text."""

import re
from typing import NamedTuple

from feedhub.errors import UndecodableDocument, UsageError
from feedhub.syntax.labels import marked_encoding, widened

# Detection needs a word with two bytes that are not ASCII, or an escape of ISO-2022. It takes a lone £ for Polish.
_FOREIGN_WORD = re.compile(rb"[\x80-\x90\x98-\x9f\xa1-\xff][A-Za-z]*+[\x80-\x90\x98-\x9f\xa1-\xff]|\x1b\$")


class Decoded(NamedTuple):
    text: str
    encoding: str
    undecodable: int  # how many byte sequences became U+FFFD


def decode(data: bytes, label: str | None, *, forced: bool = False) -> Decoded:
    """Decode by the byte order mark, else as UTF-8 if the bytes are that, else by `label`, else by detection.

    A `forced` label is the user's own, and yields only to the mark.
    """
    from w3lib.encoding import html_encoding, to_unicode

    named = label and widened(label)
    if forced and not named:
        raise UsageError(f"The encoding {label!r} is unknown. Use a name such as utf-8, windows-1255 or shift_jis.")
    encoding = marked_encoding(data) or ("utf-8" if not forced and is_utf8(data, 4 if named else 1) else named)
    if not encoding:  # Without "<", detection cannot obey a <meta charset> in an entry's body.
        encoding = html_encoding(None, data.replace(b"<", b" ")) if _FOREIGN_WORD.search(data) else "cp1252"
    text = to_unicode(data, encoding).removeprefix("\ufeff")
    good, bad = _count_non_ascii(data, text)
    if bad > max(3, good, len(text) / 100):
        raise UndecodableDocument(
            f"The document's encoding is given as {encoding}, but most of its non-ASCII text is not valid in it. "
            "Name the right one with the `encoding` option, such as encoding=windows-1252."
        )
    return Decoded(text, encoding, bad)


def is_utf8(data: bytes, good_per_bad: int = 4) -> bool:
    """Whether the bytes are UTF-8, allowing for a few bad ones. ISO-2022 is not, though its bytes would pass."""
    good, bad = _count_non_ascii(data, data.decode(errors="replace"))
    return good >= good_per_bad * bad and (good > 0 or b"\x1b$" not in data)


def _count_non_ascii(data: bytes, text: str) -> tuple[int, int]:
    """Count the non-ASCII characters that were decoded, and those that were not."""
    bad = max(text.count("\ufffd") - data.count("\ufffd".encode()), 0) if "\ufffd" in text else 0
    return len(text) - len(text.encode("ascii", "ignore")) - bad, bad
