"""Faults of the text rather than of the feed: all that loading had to mend, the encoding, and the prolog."""

import codecs
import re
from contextlib import suppress

from feedhub.errors import UndecodableDocument
from feedhub.model import Element
from feedhub.syntax.decoding import codec_name, declared_encoding
from feedhub.syntax.document import Document, Repair, Unmendable, load
from feedhub.validation.catalogue import RULES
from feedhub.validation.run import Run

_NETSCAPE_DTD = "-//Netscape Communications//DTD RSS 0.91//EN"
_EXTERNAL_ENTITY = re.compile(r"<!ENTITY\s++(\w++)\s++(?:SYSTEM|PUBLIC)\b")
_NON_ASCII = re.compile(r"[^\x00-\x7f]")
# C1 controls, and the UTF-8 of a quotation mark or dash read as Windows-1252.
_GARBLED = re.compile("â€.|[\x80-\x9f]")
_C1_IN_UTF8 = re.compile(rb"\xc2[\x80-\x9f]")
_CODES_WITH_A_NAME = {"unclosed-element", "unexpected-end-tag", "unescaped-html", "bad-attribute", "undeclared-prefix"}


def load_and_check(run: Run, data: bytes, encoding: str | None, charset: str | None) -> Document:
    """The document as far as it can be mended. It has neither `root` nor `json` if that is not far enough."""
    try:
        document = _load(run, data, encoding, charset)
    except UndecodableDocument:
        document = _load_garbled(run, data, encoding or declared_encoding(data) or charset or "utf-8")
    has_dtd = document.root is not None and _check_prolog(run, document, document.root)
    external = set(_EXTERNAL_ENTITY.findall(document.source)) if document.repairs else set()
    for repair in document.repairs:
        if repair.code == "undefined-entity" and repair.detail[1:-1] in external:
            run.report("external-entity", repair.offset, repair.detail)
        elif not (has_dtd and repair.code == "html-entity"):
            _report_repair(run, document, repair)
    if document.json is not None and (data.startswith(codecs.BOM_UTF8) or codec_name(document.encoding) != "utf-8"):
        run.report("json-not-utf8", 0, "UTF-8 with a byte order mark" if data[0] == 0xEF else document.encoding)
    _check_characters(run, document)
    return document


def _load(run: Run, data: bytes, encoding: str | None, charset: str | None) -> Document:
    try:
        return load(data, encoding, charset)
    except Unmendable as error:
        run.report("malformed", _offset_of(error), expected=error.reason.rstrip(". "))
        return error.document


def _offset_of(error: Unmendable) -> int:
    lines = re.finditer(r"\r\n?|\n", error.document.source)
    starts = (match.end() for number, match in enumerate(lines, 2) if number == error.line)
    return min(next(starts, 0) + error.column - 1, len(error.document.source))


def _load_garbled(run: Run, data: bytes, label: str) -> Document:
    """Any 8-bit reading keeps the markup, which is enough to go on with."""
    document = Document(data, decoded=data.decode("latin-1"))
    with suppress(UndecodableDocument):
        document = _load(run, data, "windows-1252", None)
    first = _NON_ASCII.search(document.source)
    run.report("undecodable-bytes", first.start() if first else 0, expected=label)
    return document


def _report_repair(run: Run, document: Document, repair: Repair) -> None:
    code, offset, detail = repair.code, repair.offset, repair.detail
    if code == "undecodable-bytes":
        run.report(code, offset, expected=document.encoding)
    elif code == "encoding-mismatch" and codec_name(detail) is None:
        run.report("unknown-encoding", offset, detail)
    elif code in ("encoding-mismatch", "encoding-missing"):
        if document.json is None:
            fix = f'Declare encoding="{document.encoding}", or save the file as UTF-8 and declare that.'
            run.report(
                code, offset, detail, expected=document.encoding, fix="" if document.encoding == "utf-8" else fix
            )
    elif code in _CODES_WITH_A_NAME:
        run.report(code, offset, expected=detail)
    elif code == "bare-ampersand":
        run.report(code, offset, detail.partition("<")[0])
    elif code in RULES:
        run.report(code, offset, detail or document.source[offset : offset + 1])
    else:
        run.report("malformed", offset, expected=code.replace("-", " "))


def _check_prolog(run: Run, document: Document, root: Element) -> bool:
    """Returns whether the document has Netscape's DTD, which defines HTML's entities."""
    info = root.getroottree().docinfo
    # Mending drops the declaration, so the tree may not know it.
    version = re.match(r"""\s*<\?xml\s+version\s*=\s*["'](1\.\d+)""", document.source[:100])
    if version and version[1] != "1.0":
        run.report("xml-version", version.start(1), version[1])
    if info.public_id != _NETSCAPE_DTD:
        return False
    offset = max(document.source.find("<!DOCTYPE"), 0)
    if "netscape.com" in (info.system_url or ""):
        run.report("retired-dtd", offset, info.system_url or "")
    if root.get("version") != "0.91":
        run.report("doctype-mismatch", root, root.get("version", ""), attribute="version")
    return True


def _check_characters(run: Run, document: Document) -> None:
    if any(code == "undecodable-bytes" for code, *_ in run.faults):
        return
    data = document.data
    # A scan of the text for a set of characters is slow, and searches of the bytes rule nearly all documents out.
    if document.encoding != "utf-8" or "â€".encode() in data or _C1_IN_UTF8.search(data):
        for match in _GARBLED.finditer(document.source):
            run.report("garbled-text", match.start(), match[0])
