"""The limits on a document, and the refusals that name them."""

import re
from typing import Any

from feedhub.errors import LimitExceeded
from feedhub.settings import max_document_bytes
from feedhub.syntax import Element

# libxml2's own limits.
MAX_DEPTH = 256
MAX_TEXT_BYTES = 10_000_000
# Each of these costs hundreds of bytes of memory, however few it takes in the document.
MAX_PARTS = 1_000_000
MAX_ENTRIES = 100_000
MAX_REPAIRS = 250_000
# These multiply: in lxml, by every look at an element, and in entities, by every use.
MAX_ATTRIBUTES = 256
MAX_NAMESPACE_LENGTH = 256
MAX_BYTES_WITH_MARKUP_ENTITIES = 250_000
MAX_REPEATED_CHARACTERS = 50_000_000
ELEMENT_WEIGHT = 100  # what a repeated element counts as, beside its text

_MARKUP_ENTITY = rb"""<!ENTITY\s++[^\s<]++\s++(["'])(?:(?!\1|<|&#0*+60;|&#x0*+3[cC];).)*+[<&]"""
_JSON_MARKS = b"{[,"
_SMALL = 8 * MAX_ATTRIBUTES


def check_size(size: int) -> None:
    if size > max_document_bytes():
        raise too_large()


def check_bytes(data: bytes) -> None:
    """Check the limits that must hold before parsing, which is what would use up the memory."""
    check_size(len(data))
    if len(data) > MAX_BYTES_WITH_MARKUP_ENTITIES and b"<!ENTITY" in data and re.search(_MARKUP_ENTITY, data, re.S):
        raise LimitExceeded(
            f"Entities that hold markup are allowed only in up to {MAX_BYTES_WITH_MARKUP_ENTITIES:,} bytes. "
            "Write their text out."
        )
    check_parts(data)


def check_parts(data: bytes) -> None:
    if len(data) > 2 * MAX_PARTS and _has_too_many_parts(data):
        raise LimitExceeded(
            f"The document has more than the limit of {MAX_PARTS:,} elements and attributes. Send fewer entries."
        )


def _count_parts(data: bytes) -> int:
    """Count elements and attributes, or JSON's values, without parsing. Past the limit, it may stop short."""
    if _is_json(data):
        return sum(map(re.sub(rb'"(?:[^"\\]++|\\.)*+"?', b"", data, count=2 * MAX_PARTS).count, _JSON_MARKS))
    markup = re.sub(rb"<!\[CDATA\[.*?(?:\]\]>|\Z)", b"", data, count=MAX_PARTS, flags=re.S)
    elements = markup.count(b"<") - markup.count(b"</")
    if elements > MAX_PARTS:
        return elements
    return elements + sum(tag[0].count(b"=") for tag in re.finditer(rb"<[^<>=]*+=[^<>]*+", markup))


def _has_too_many_parts(data: bytes) -> bool:
    """Count roughly first, and only past the limit leave out what stands in texts."""
    return sum(map(data.count, _JSON_MARKS if _is_json(data) else b"<=")) > MAX_PARTS and _count_parts(data) > MAX_PARTS


def _is_json(data: bytes) -> bool:
    return data[:16384].strip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n")[:1] in b"{["


def check_tree(root: Element | None, json: Any, size: int) -> None:
    if size < _SMALL:
        return
    if root is not None:
        if root.xpath(f"boolean(descendant-or-self::*/@*[{MAX_ATTRIBUTES + 1}])"):
            raise LimitExceeded(f"An element has more than the limit of {MAX_ATTRIBUTES} attributes. Remove some.")
        if size > len("<item/>") * MAX_ENTRIES:
            check_entries(sum(1 for _ in root.iter("{*}item", "{*}entry")))
    elif isinstance(json, dict) and isinstance(json.get("items"), list):
        check_entries(len(json["items"]))


def check_entries(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise LimitExceeded(f"The document has {entries:,} entries, and the limit is {MAX_ENTRIES:,}. Send fewer.")


def check_namespace(uri: str) -> None:
    if len(uri) > MAX_NAMESPACE_LENGTH:
        raise LimitExceeded(f"A namespace is longer than the limit of {MAX_NAMESPACE_LENGTH} characters. Shorten it.")


class Repetition:
    """Counts text that the document has once and the output many times, such as a base URL or an inherited author."""

    def __init__(self) -> None:
        self._characters = 0

    def add(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MAX_REPEATED_CHARACTERS:
            raise LimitExceeded(
                "Repeating the feed's address, authors or title for each entry or link would add more than the "
                f"limit of {MAX_REPEATED_CHARACTERS:,} characters. Shorten them, or send fewer entries."
            )


def too_large() -> LimitExceeded:
    return LimitExceeded(
        f"The document is larger than the limit of {max_document_bytes():,} bytes. "
        "Send fewer entries, or raise FEEDHUB_MAX_DOCUMENT_BYTES."
    )


def too_deep() -> LimitExceeded:
    return LimitExceeded(f"The document nests deeper than the limit of {MAX_DEPTH} levels. Flatten its markup.")


def too_faulty() -> LimitExceeded:
    return LimitExceeded(f"The document has more than the limit of {MAX_REPAIRS:,} faults. Correct what causes them.")


def parser_limit(message: str) -> LimitExceeded | None:
    """Return the refusal for the limit that an error of libxml2's speaks of, if any."""
    message = message.lower()
    if "excessive depth" in message:
        return too_deep()
    if "amplification" in message or "entity reference loop" in message or "entity nesting" in message:
        return LimitExceeded("The document's entities expand to far more than its own size. Write their text out.")
    if "huge" in message or "too big" in message or "too long" in message:
        return LimitExceeded(f"One value is longer than the limit of {MAX_TEXT_BYTES:,} bytes. Shorten or split it.")
    return None
