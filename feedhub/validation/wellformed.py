"""Faults of the text rather than of the feed: all that loading had to mend, and bad characters."""

import codecs
import re
from contextlib import suppress

from feedhub.errors import UndecodableDocument
from feedhub.syntax.document import Document, Repair, Unmendable, load
from feedhub.syntax.labels import codec_name, declared_encoding
from feedhub.syntax.namespaces import URIS
from feedhub.validation.catalogue import RULES
from feedhub.validation.corrections import Action, Correction, Declare, Replace
from feedhub.validation.prolog import check_prolog, is_encoding_unsure, report_label
from feedhub.validation.run import Run

_EXTERNAL_ENTITY = re.compile(r"<!ENTITY\s++(\w++)\s++(?:SYSTEM|PUBLIC)\b")
_NON_ASCII = re.compile(r"[^\x00-\x7f]")
# C1 controls, and the UTF-8 of a quotation mark or dash read as Windows-1252.
_GARBLED = re.compile("â€.|[\x80-\x9f]")
_C1_IN_UTF8 = re.compile(rb"\xc2[\x80-\x9f]")
_CODES_WITH_A_NAME = {
    "unclosed-element",
    "unexpected-end-tag",
    "unescaped-html",
    "bad-attribute",
    "undeclared-prefix",
    "missing-root",
}


def load_and_check(run: Run, data: bytes, encoding: str | None, charset: str | None) -> Document:
    """Return the document as far as it can be mended. It has neither `root` nor `json` if that is not far enough."""
    try:
        document = _load(run, data, encoding, charset)
    except UndecodableDocument:
        return _load_garbled(run, data, encoding or declared_encoding(data) or charset or "utf-8")
    run.is_encoding_unsure = not encoding and is_encoding_unsure(document, charset)
    _report_repairs(run, document)
    has_mark = document.data.startswith(codecs.BOM_UTF8)
    if document.json is not None and (has_mark or codec_name(document.encoding) != "utf-8"):
        found = "UTF-8 with a byte order mark" if has_mark else document.encoding
        run.report("json-not-utf8", 0, found, right=None if run.is_encoding_unsure else Action.SAVE_AS_UTF8)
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
    """Load bytes that are not in their encoding. Any 8-bit reading keeps the markup, which is enough to go on with."""
    document = Document(data, decoded=data.decode("latin-1"))
    with suppress(UndecodableDocument):
        document = _load(run, data, "windows-1252", None)
    first = _NON_ASCII.search(document.source)
    run.report("undecodable-bytes", first.start() if first else 0, expected=label)
    run.is_encoding_unsure = True
    _report_repairs(run, document)
    return document


def _report_repairs(run: Run, document: Document) -> None:
    has_dtd = document.root is not None and check_prolog(run, document, document.root)
    external = set(_EXTERNAL_ENTITY.findall(document.source)) if document.repairs else set()
    for repair in document.repairs:
        if repair.code == "undefined-entity" and repair.detail[1:-1] in external:
            run.report("external-entity", repair.offset, repair.detail)
        elif not (has_dtd and repair.code == "html-entity"):
            _report_repair(run, document, repair)


def _report_repair(run: Run, document: Document, repair: Repair) -> None:
    code, offset, detail = repair.code, repair.offset, repair.detail
    if code == "undecodable-bytes":
        run.report(code, offset, expected=document.encoding)
    elif code in ("encoding-mismatch", "encoding-missing"):
        report_label(run, document, repair)
    elif code in _CODES_WITH_A_NAME:
        run.report(code, offset, expected=detail, right=_correction(repair))
    elif code == "bare-ampersand":
        run.report(code, offset, detail.partition("<")[0], right=_correction(repair))
    elif code in RULES:
        run.report(code, offset, detail or document.source[offset : offset + 1], right=_correction(repair))
    else:
        run.report("malformed", offset, expected=code.replace("-", " "))


def _correction(repair: Repair) -> Correction | None:
    """Return the edit by which conversion mends the fault, where that guesses nothing and loses nothing."""
    if repair.code == "undeclared-prefix":
        return Declare(repair.detail) if repair.detail in URIS else None
    if repair.replacement is None or "\ufffd" in repair.replacement:  # which would overwrite an undecodable byte
        return None
    return Replace(repair.offset, repair.end, repair.replacement)


def _check_characters(run: Run, document: Document) -> None:
    if document.has_repair("undecodable-bytes"):
        return
    data = document.data
    # A scan of the text for a set of characters is slow, and searches of the bytes rule nearly all documents out.
    if document.encoding != "utf-8" or "â€".encode() in data or _C1_IN_UTF8.search(data):
        for match in _GARBLED.finditer(document.source):
            run.report("garbled-text", match.start(), match[0])
