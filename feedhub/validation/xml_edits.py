"""Turning a correction into the smallest edits of an XML text."""

import re
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from feedhub.syntax import Element
from feedhub.syntax.document import Document
from feedhub.syntax.edits import Edit
from feedhub.syntax.markup import Text, as_html, looks_like_html, unescape
from feedhub.syntax.namespaces import PREFIXES, URIS, official, split
from feedhub.validation.corrections import Action, CopyIn, Correction, MoveBefore, Rename, SetAttribute
from feedhub.validation.names import usual_name
from feedhub.validation.xml_places import XmlPlaces, attributes_at

_START_TAG = r"""<(?P<name>[^\s/>!?]++)(?P<attributes>(?:\s++[^\s=<>]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'))*+)\s*+"""
_START = re.compile(rf"{_START_TAG}(?:/>|>(?P<text>[^<]*+)(?P<end></[^>]++>)?)")
_PLAIN_TEXT = re.compile(r"<[\w:]++>([^<\s][^<]*+)(?<!\s)</")  # as nearly every value is written
_COMMENT = r"<!--.*?-->|<\?.*?\?>"
_MARKUP = re.compile(rf"{_COMMENT}|<!\[CDATA\[.*?\]\]>|(?P<end></[^>]++>)|{_START_TAG}(?P<empty>/?)>", re.S)
_TEXT_PART = re.compile(rf"{_COMMENT}|<!\[CDATA\[(?P<cdata>.*?)\]\]>|(?P<text>[^<]++)", re.S)
_NOT_FOR_CDATA = re.compile(r"\]\]>|&(?!(?:amp|lt|gt|quot|apos);)\w")
_LINE_END = re.compile(r"[ \t]*+(?:\r\n?|\n)")


class Span(NamedTuple):
    """The offsets of an element's parts. Where it is written `<a/>`, its content starts and ends at `end`."""

    start: int
    name_end: int
    attributes_end: int
    content_start: int
    content_end: int
    end: int


class XmlEditor:
    """Gives edits of the mended text. No edits means that the correction cannot be made."""

    def __init__(self, document: Document, places: XmlPlaces) -> None:
        self._text = document.mended
        self._places = places

    def edits(self, element: Element, attribute: str, correction: Correction) -> list[Edit]:
        """Return the edits for an element or for its `attribute`. A new name must be spelt by `written_name`."""
        if isinstance(correction, str) and not attribute:
            return self._set_text(element, correction)
        if isinstance(correction, SetAttribute):
            element = element if correction.other is None else correction.other
            attribute, correction = correction.name, Action.REMOVE if correction.value is None else correction.value
        span = self._span(element, with_content=not attribute)
        if span is None:
            return []
        if attribute:
            return self._edit_attribute(span, usual_name(attribute, element), correction)
        match correction:
            case Rename(name):
                return self._rename(span, name)
            case MoveBefore(sibling):
                return self._move(span, self._span(sibling))
            case CopyIn(other):
                return self._copy_in(span, self._span(other))
            case Action.REMOVE:
                return [Edit(*self._with_its_line(span), "")] if "<!--" not in self._content(span) else []
            case Action.TRIM:
                return list(self._trim(span))
            case Action.ESCAPE_MARKUP:
                return self._escape_markup(span, element)
            case Action.WRAP_IN_DIV:
                return self._wrap(span, f'<div xmlns="{URIS["xhtml"]}">', "</div>")
        return []

    def declaration(self, root: Element, prefixes: list[str]) -> list[Edit]:
        """Return the edit that declares well-known prefixes on the root element."""
        span = self._span(root, with_content=False)
        values = {f"xmlns:{prefix}": URIS[prefix] for prefix in prefixes}
        return [_added(span, [*attributes_at(self._text, span.start)], values)] if span else []

    def _span(self, element: Element, with_content: bool = True) -> Span | None:
        start = self._places.start(element)
        tag = None if start is None else _START.match(self._text, start)
        if tag is None:  # an entity holds the element
            return None
        head = tag.start(), tag.end("name"), tag.end("attributes")
        if tag["text"] is None or not with_content:
            return Span(*head, tag.end(), tag.end(), tag.end())
        if tag["end"]:
            return Span(*head, *tag.span("text"), tag.end())
        depth = 1
        for token in _MARKUP.finditer(self._text, tag.end()):
            depth += -1 if token["end"] else token["empty"] == ""
            if not depth:
                return Span(*head, tag.start("text"), *token.span())
        return None

    def _content(self, span: Span) -> str:
        return self._text[span.content_start : span.content_end]

    def _edit_attribute(self, span: Span, name: str, correction: Correction) -> list[Edit]:
        attributes = {one["name"]: one for one in attributes_at(self._text, span.start)}
        written = attributes.get(name)
        if written is None:
            return [_added(span, [*attributes.values()], {name: correction})] if isinstance(correction, str) else []
        if isinstance(correction, str):
            return [Edit(written.start("quoted") + 1, written.end() - 1, _escaped(correction, written["quoted"][0]))]
        if isinstance(correction, Rename):
            return [Edit(*written.span("name"), usual_name(correction.name))]
        return [Edit(*written.span(), "")] if correction is Action.REMOVE else []

    def _set_text(self, element: Element, value: str) -> list[Edit]:
        """Replace the text, and keep the white space, the comments and the CDATA markers around it."""
        if (tag := self._places.start(element)) is not None and (plain := _PLAIN_TEXT.match(self._text, tag)):
            return [Edit(plain.start(1), plain.end(1), escape(value, quote=False))]
        span, edits = self._span(element), list[Edit]()
        for start, text, is_cdata in self._text_parts(span) if span else ():
            if words := text.strip():
                start += len(text) - len(text.lstrip())
                written = value.replace("]]>", "]]]]><![CDATA[>") if is_cdata else escape(value, quote=False)
                edits.append(Edit(start, start + len(words), "" if edits else written))
        return edits

    def _trim(self, span: Span) -> Iterator[Edit]:
        parts = [(start, text) for start, text, _ in self._text_parts(span)]
        filled = [number for number, (_, text) in enumerate(parts) if text.strip()]
        for number, (start, text) in enumerate(parts if filled else ()):
            end = start + len(text)
            if number <= filled[0] and text != text.lstrip():
                yield Edit(start, end - len(text.lstrip()), "")
            if number >= filled[-1] and text != text.rstrip():
                yield Edit(start + len(text.rstrip()), end, "")

    def _text_parts(self, span: Span) -> Iterator[tuple[int, str, bool]]:
        """Yield the offset and the text of each run of characters, and whether it is in a CDATA section."""
        for part in _TEXT_PART.finditer(self._text, span.content_start, span.content_end):
            if kind := part.lastgroup:
                yield part.start(kind), part[kind], kind == "cdata"

    def _rename(self, span: Span, name: str) -> list[Edit]:
        edits = [Edit(span.start + 1, span.name_end, name)]
        if span.content_end < span.end:
            edits.append(Edit(span.content_end + 2, span.content_end + 1 + span.name_end - span.start, name))
        return edits

    def _escape_markup(self, span: Span, element: Element) -> list[Edit]:
        """Make text of the tags: with one CDATA section, or tag by tag where escaped HTML stands beside them."""
        content = self._content(span)
        if any(child.prefix for child in element.iterdescendants()) or as_html(Text(content, "xhtml")) != content:
            return []  # HTML would read it otherwise
        texts = "".join([element.text or "", *(child.tail or "" for child in element)])
        if not (_NOT_FOR_CDATA.search(content) or looks_like_html(texts) or unescape(texts) != texts):
            return self._wrap(span, "<![CDATA[", "]]>")
        tokens = _MARKUP.finditer(self._text, span.content_start, span.content_end)
        return [Edit(*tag.span(), escape(tag[0], quote=False)) for tag in tokens if tag["end"] or tag["name"]]

    def _wrap(self, span: Span, before: str, after: str) -> list[Edit]:
        if span.content_end == span.end:
            name = self._text[span.start + 1 : span.name_end]
            return [Edit(span.end - 2, span.end, f">{before}{after}</{name}>")]
        if span.content_start == span.content_end:
            return [Edit(span.content_start, span.content_end, before + after)]
        return [Edit(span.content_start, span.content_start, before), Edit(span.content_end, span.content_end, after)]

    def _move(self, span: Span, sibling: Span | None) -> list[Edit]:
        if sibling is None:
            return []
        (start, end), target = self._with_its_line(span), self._with_its_line(sibling)[0]
        return [Edit(target, target, self._text[start:end]), Edit(start, end, "")]

    def _copy_in(self, span: Span, other: Span | None) -> list[Edit]:
        if other is None or span.content_end == span.end:
            return []
        content = self._content(span)
        indent = content[: len(content) - len(content.lstrip())]
        return [Edit(span.content_start, span.content_start, indent + self._text[other.start : other.end])]

    def _with_its_line(self, span: Span) -> tuple[int, int]:
        """Return the element's offsets, widened to whole lines if nothing else stands on them."""
        start = span.start
        while start and self._text[start - 1] in " \t":
            start -= 1
        line_end = _LINE_END.match(self._text, span.end)
        return (start, line_end.end()) if line_end and self._text[start - 1] in "\r\n" else (span.start, span.end)


def written_name(tag: str, near: Element) -> tuple[str, bool]:
    """Spell a tag for its place, and tell whether its prefix is declared. The name is empty if it cannot be."""
    (uri, name), (own_uri, _) = split(tag), split(str(near.tag))
    if uri in (own_uri, official(own_uri)):
        return f"{near.prefix}:{name}" if near.prefix else name, True
    in_scope = near.nsmap
    if in_scope.get(PREFIXES.get(uri)) == uri:
        return f"{PREFIXES[uri]}:{name}", True
    for prefix, declared in in_scope.items():
        if official(declared) == uri:
            return f"{prefix}:{name}" if prefix else name, True
    return f"{PREFIXES[uri]}:{name}" if uri in PREFIXES and PREFIXES[uri] not in in_scope else "", False


def _added(span: Span, attributes: list[re.Match[str]], values: dict[str, str]) -> Edit:
    """Add attributes at the end of the start tag, spaced and quoted like the last one there."""
    space, quote = (attributes[-1]["space"], attributes[-1]["quoted"][0]) if attributes else (" ", '"')
    written = ""
    for name, value in values.items():
        written += f"{space}{name}={quote}{_escaped(value, quote)}{quote}"
    return Edit(span.attributes_end, span.attributes_end, written)


def _escaped(value: str, quote: str) -> str:
    return escape(value, quote=False).replace(quote, "&quot;" if quote == '"' else "&apos;")
