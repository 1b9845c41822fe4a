"""Loading a document: parse it strictly, and if that fails, mend its text and parse it again."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from lxml import etree

from feedhub.errors import DocumentError, MalformedDocument, UsageError
from feedhub.notes import Notes
from feedhub.syntax import Element, limits, sniffing
from feedhub.syntax.compression import gunzip
from feedhub.syntax.decoding import decode
from feedhub.syntax.edits import Edit, Revision
from feedhub.syntax.labels import choose_label, codec_name, declared_encoding, widened
from feedhub.syntax.paths import path_of

# A bracket alone does not tell: an error message such as "[notice] ..." can stand before XML.
_JSON_START = re.compile(r'\s*+(?:[{\[]\s*+["{\[]|[{\[][^<]*+\Z)')
_JUNK_BEFORE_JSON = re.compile(r'(?:[^<]|<(?:br|/?b)\b)*?(?=\{\s*+"version"\s*+:\s*+"[^"]{0,12}jsonfeed\.org)')
_DETAIL_LENGTH = 60


class Repair(NamedTuple):
    """A fault of syntax that was mended."""

    code: str
    offset: int  # in `Document.source`
    detail: str
    end: int
    replacement: str | None = None  # for `source[offset:end]`; None where that would be a guess, or lose content


class Dropped(NamedTuple):
    """A comment or a processing instruction, which is no fault, but is not in the tree."""

    code: str
    place: str
    detail: str


@dataclass
class Document:
    """A parsed document, with what was mended in it. XML has `root`; JSON has `json` instead."""

    data: bytes
    root: Element | None = None
    json: Any = None
    label: str | None = None  # the encoding that the document declares
    encoding: str = "utf-8"  # the one that it was read in
    stylesheets: list[str] = field(default_factory=list)  # the data of each <?xml-stylesheet?>
    dropped: list[Dropped] = field(default_factory=list)
    decoded: str | None = None
    revisions: list[Revision] = field(default_factory=list)
    faults: list[tuple[int, list[Edit]]] = field(default_factory=list)  # edits, after so many revisions

    @property
    def source(self) -> str:
        """The text as its author sees it."""
        if self.decoded is None:
            self.decoded = self.data.decode("utf-8-sig")
        return self.decoded

    @property
    def mended(self) -> str:
        """The text that the tree was parsed from."""
        return self.revisions[-1].text if self.revisions else self.source

    @cached_property
    def repairs(self) -> list[Repair]:
        """Every fault that was mended, with its place in `source`."""
        repairs = []
        for stage, edits in self.faults:
            for start, end, replacement, code, detail, is_guess, fix in edits:
                if code:
                    fix = None if is_guess else replacement if fix is None else fix
                    start, end = self.source_offset(start, stage), self.source_offset(end, stage)
                    repairs.append(Repair(code, start, detail[:_DETAIL_LENGTH], end, fix))
        return repairs

    def has_repair(self, code: str) -> bool:
        return any(edit.code == code for _, edits in self.faults for edit in edits)

    def add_notes(self, notes: Notes) -> None:
        """Note what was mended or dropped. Only the first fault of each kind is placed, which saves much time."""
        for stage, edits in self.faults:
            for code, count in Counter(map(attrgetter("code"), edits)).items():
                if code:
                    first = next(edit for edit in edits if edit.code == code)
                    place = "line {}, column {}".format(*self.line_and_column(self.source_offset(first.start, stage)))
                    notes.add(code, place, value=first.detail[:_DETAIL_LENGTH], count=count)
        for dropped in self.dropped:
            notes.add(dropped.code, dropped.place, value=dropped.detail)

    def source_offset(self, offset: int, stage: int | None = None) -> int:
        """Map an offset in `mended`, or in the text after `stage` revisions, to `source`."""
        for revision in reversed(self.revisions[:stage]):
            offset = revision.offset_before(offset)
        return offset

    def line_and_column(self, offset: int) -> tuple[int, int]:
        """Return the line and column, from 1, of an offset in `source`. Takes time in proportion to it."""
        count, find = self.source.count, self.source.rfind
        breaks = count("\n", 0, offset) + count("\r", 0, offset) - count("\r\n", 0, offset)
        return breaks + 1, offset - max(find("\n", 0, offset), find("\r", 0, offset))

    def record(self, code: str, offset: int, detail: str) -> None:
        """Record a fault that no edit of the text mends."""
        self.faults.append((0, [Edit(offset, offset, "", code, detail, is_guess=True)]))

    def apply(self, edits: list[Edit]) -> None:
        """Make the edits to `mended`, and record the faults that they mend."""
        if edits:
            revision = Revision(self.mended, edits)
            self.faults.append((len(self.revisions), revision.edits))
            for earlier in self.revisions:
                earlier.text = ""  # only its edits are still needed
            self.revisions.append(revision)


class Unmendable(MalformedDocument):
    """Mending was not enough. `document` holds the text as far as it was mended, for salvage and validation."""

    def __init__(self, document: Document, reason: str, offset: int) -> None:
        super().__init__(reason, *document.line_and_column(offset))
        self.document = document


def load(data: bytes, encoding: str | None = None, charset: str | None = None) -> Document:
    """Parse XML or JSON, without comments and processing instructions.

    `encoding` overrides every label. `charset` is the HTTP header's. A gzip file is unpacked first.
    """
    if not isinstance(data, bytes):
        raise UsageError(f"The document must be given as bytes, not as {type(data).__name__}.")
    data = gunzip(data)
    limits.check_bytes(data)
    document = _parse(data, encoding, charset)
    limits.check_tree(document.root, document.json, len(data))
    if document.root is not None:
        _remove_comments_and_instructions(document, document.root)
    return document


def _remove_comments_and_instructions(document: Document, root: Element) -> None:
    before = list(root.itersiblings(preceding=True))[::-1]
    inside = list(root.iter(etree.Comment, etree.PI))
    places: dict[str, str] = {}  # of the first of each kind
    for position, node in enumerate([*before, *inside, *root.itersiblings()]):
        target, text = getattr(node, "target", None), (node.text or "").strip()
        if target == "xml-stylesheet" and position < len(before):
            document.stylesheets.append(text)
            continue
        code = "instruction-dropped" if target else "comment-dropped"
        if code not in places:
            places[code] = "/" if (parent := node.getparent()) is None else path_of(parent)
        document.dropped.append(Dropped(code, places[code], f"{target or ''} {text[:_DETAIL_LENGTH]}".strip()))
    if inside:
        etree.strip_tags(root, etree.Comment, etree.PI)


def _parse(data: bytes, encoding: str | None, charset: str | None) -> Document:
    document = Document(data, label=declared_encoding(data))
    if encoding is None or codec_name(encoding) == "utf-8":
        with suppress(etree.XMLSyntaxError):
            root = parse_xml(data, keep_comments=True)
            if not sniffing.wraps_a_feed(root) and not _has_open_cdata(document):
                document.root = root
                if encoding is None:
                    _check_label(document, None)
                return document
    sniffing.refuse_binary(data)
    label = encoding or choose_label(document.label, charset)
    text, document.encoding, undecodable = decode(data, label, forced=bool(encoding))
    document.decoded = text
    if not encoding:
        _check_label(document, charset)
    if undecodable:
        document.record("undecodable-bytes", text.index("\ufffd"), str(undecodable))
    if _JSON_START.match(text):
        _parse_json(document)
    elif junk := _JUNK_BEFORE_JSON.match(text, 0, 8192):
        _blank_junk(document, junk[0])
        _parse_json(document)
    else:
        _mend_and_parse(document)
    return document


def _has_open_cdata(document: Document) -> bool:
    opened = len(re.findall(rb"\[CDATA\[", document.data))  # quicker than `count`
    if opened < 2 or opened <= len(re.findall(rb"\]\]>", document.data)):
        return False
    from feedhub.syntax.mend_sections import swallows_an_entry

    return swallows_an_entry(document.source)


def parse_xml(data: bytes, *, keep_comments: bool = False) -> Element:
    """Parse strictly, as UTF-8 whatever the label. Only entities defined in the document itself are expanded."""
    # Not `collect_ids=False`: as a side effect, it makes libxml2 load external DTDs.
    remove = not keep_comments
    parser = etree.XMLParser(encoding="utf-8", remove_comments=remove, remove_pis=remove, resolve_entities="internal")
    root = etree.fromstring(data, parser)
    # lxml overlooks an error about namespaces if a mere warning follows it.
    for error in parser.error_log.filter_from_errors():
        raise etree.XMLSyntaxError(error.message, error.type, error.line, error.column)
    return root


def _check_label(document: Document, charset: str | None) -> None:
    """Record a declaration that does not fit the bytes, or that is missing where one is needed."""
    label, used = document.label, document.encoding
    if label is None:
        if not used.startswith("utf-") and not (charset and widened(charset) == used):
            document.record("encoding-missing", 0, used)
    elif codec_name(label) != codec_name(used) and not _fits(label, document):
        document.record("encoding-mismatch", 0, label)


def _fits(label: str, document: Document) -> bool:
    """Whether a strict parser, which obeys `label`, reads the text that we read."""
    if codec_name(label) is None:  # such as x-sjis, which only browsers know
        return widened(label) == document.encoding
    try:
        strict = document.data.decode(label)
    except ValueError:
        return False
    # The wider codec spells a few characters its own way, such as Shift_JIS's wave dash.
    return strict == document.source or (widened(label) == document.encoding and not re.search("[\x80-\x9f]", strict))


def _mend_and_parse(document: Document) -> None:
    """Mend in stages, cheapest first, and stop at the first that is enough."""
    _mend_surroundings(document)
    failure: etree.XMLSyntaxError | None = None
    for edits in _stages(document):
        if failure and not edits:
            continue
        document.apply(edits)
        try:
            document.root = parse_xml(document.mended.encode(errors="replace"), keep_comments=True)
        except etree.XMLSyntaxError as error:
            failure = error.with_traceback(None)
        else:
            return
    assert failure
    raise _refusal(document, failure)


def _mend_surroundings(document: Document) -> None:
    """Mend what hides the root element or stands before it. Raises `NotAFeed` if there is no feed."""
    from feedhub.syntax.mend_prolog import mend_prolog, supply_root, unwrap_page
    from feedhub.syntax.mend_sections import mend_sections

    if sniffing.is_page(document.source):
        document.apply(unwrap_page(document.source))
        if not document.revisions:
            raise sniffing.refusal_of_root("html")
    document.apply(mend_sections(document.mended))
    document.apply(supply_root(document.mended))
    if (edits := mend_prolog(document.mended)) is None:
        raise sniffing.describe(document.source)
    document.apply(edits)


def _stages(document: Document) -> Iterator[list[Edit]]:
    """Yield each stage's edits, worked out on the text that the stage before has left."""
    from feedhub.syntax.mend_text import mend_characters, mend_references

    yield []
    yield mend_references(document.mended)
    yield mend_characters(document.mended)
    from feedhub.syntax.mend_tags import mend_tags

    yield mend_tags(document.mended)


def _refusal(document: Document, failure: etree.XMLSyntaxError) -> DocumentError:
    """Return the error for a text that the parser still refuses, placed in the source."""
    if limit := limits.parser_limit(failure.msg):
        return limit
    line, column = failure.position
    offset = sum(len(before) + 1 for before in document.mended.split("\n", line)[: line - 1]) + max(column - 1, 0)
    return Unmendable(document, re.sub(r",? line \d+, column \d+.*", "", failure.msg), document.source_offset(offset))


def _blank_junk(document: Document, junk: str) -> None:
    """Replace the junk before JSON with blanks, which keep the offsets, and check the limits for JSON."""
    document.apply([Edit(0, len(junk), " " * len(junk), "junk-before-root", junk.strip(), fix="")])
    limits.check_parts(document.mended.encode(errors="replace"))


def _parse_json(document: Document) -> None:
    from feedhub.syntax.json_text import BrokenJson, parse_json

    try:
        document.json, faults = parse_json(document.mended)
    except BrokenJson as error:
        raise Unmendable(document, error.msg, error.pos) from None
    document.faults.append((len(document.revisions), faults))
