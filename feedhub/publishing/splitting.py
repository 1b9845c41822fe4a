"""Cutting an XML feed's bytes at its entries, so that a very large one is never in memory as one tree."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ENTRY_TAG = re.compile(
    rb"<(?:!\[CDATA\[.*?(?:\]\]>|\Z)|!--.*?(?:-->|\Z)|(/?)(?:item|entry)(?:\s[^<>]*+)?+(?<!/)>)", re.S
)
_CONTAINER = re.compile(rb"<(rss|channel|feed|rdf:RDF)[\s>]")
_RSS1_CONTENTS = re.compile(rb"<items>\s*+<rdf:Seq>(?:\s*+<rdf:li[^<>]*+>)*+\s*+</rdf:Seq>\s*+</items>")


class Span(NamedTuple):
    start: int
    end: int


def entry_spans(data: bytes) -> list[Span]:
    """Find each whole `<item>` or `<entry>` that is not inside another."""
    spans: list[Span] = []
    depth = start = 0
    for tag in _ENTRY_TAG.finditer(data):
        if tag[1] == b"":
            start = start if depth else tag.start()
            depth += 1
        elif tag[1] and depth:
            depth -= 1
            if not depth:
                spans.append(Span(start, tag.end()))
    return spans


def around_entries(data: bytes) -> tuple[bytes, bytes, bytes]:
    """Return what stands before the entries of a feed that has some, the entries, and what follows them."""
    spans = entry_spans(data)
    start, end = len(data[: spans[0].start].rstrip()), spans[-1].end
    return data[:start], data[start:end], data[end:]


def pieces(data: bytes, size: int) -> Iterator[bytes]:
    """Yield documents that each have the feed's head and about `size` bytes of its entries. The last has its end."""
    spans = entry_spans(data)
    start = spans[0].start if spans else 0
    head = _RSS1_CONTENTS.sub(b"", data[:start])
    end_tags = b"".join(b"</%s>" % name for name in _CONTAINER.findall(head)[::-1] if b"</%s>" % name not in head)
    for span in spans[:-1]:
        if span.end - start >= size:
            yield head + data[start : span.end] + end_tags
            start = span.end
    yield head + data[start:]
