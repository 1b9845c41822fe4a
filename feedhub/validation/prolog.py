"""Faults before the root element: the encoding's label, the XML version and the DOCTYPE."""

import re

from feedhub.syntax import Element
from feedhub.syntax.document import Document, Repair
from feedhub.syntax.labels import choose_label, codec_name
from feedhub.validation.corrections import Replace
from feedhub.validation.run import Run

_NETSCAPE_DTD = "-//Netscape Communications//DTD RSS 0.91//EN"
_KEPT_DTD_URL = "https://www.rssboard.org/rss-0.91.dtd"
_WESTERN_LANGUAGE = re.compile(
    r"""(?:language>|xml:lang=|"language":)[\s"']*+(?i:en|de|fr|es|pt|it|nl|sv|da|n[obn]|fi|ca)\b"""
)
_DECLARATION = re.compile(
    r"""<\?xml\s+version\s*=\s*(["'])(?P<version>1\.\d+)\1(?:\s+encoding\s*=\s*["'](?P<label>[^"']*))?"""
)


def check_prolog(run: Run, document: Document, root: Element) -> bool:
    """Check the version and the DOCTYPE. Returns whether that is Netscape's, which defines HTML's entities."""
    # Mending drops the declaration, so the tree may not know it.
    declaration = _DECLARATION.search(document.source, 0, 100)
    if declaration and declaration["version"] != "1.0":
        start, end = declaration.span("version")
        run.report("xml-version", start, declaration["version"], right=Replace(start, end, "1.0"))
    info = root.getroottree().docinfo
    if info.public_id != _NETSCAPE_DTD:
        return False
    offset, url = max(document.source.find("<!DOCTYPE"), 0), info.system_url or ""
    if "netscape.com" in url:
        start = document.source.find(url, offset)
        run.report(
            "retired-dtd", offset, url, right=Replace(start, start + len(url), _KEPT_DTD_URL) if start > 0 else None
        )
    if root.get("version") != "0.91":
        run.report("doctype-mismatch", root, root.get("version", ""), attribute="version")
    return True


def is_encoding_unsure(document: Document, charset: str | None) -> bool:
    """Whether some bytes do not fit the encoding, or it is a guess. A Western language bears out Windows-1252."""
    if document.has_repair("undecodable-bytes"):
        return True
    if document.encoding.startswith("utf-") or choose_label(document.label, charset):
        return False
    return document.encoding != "cp1252" or _WESTERN_LANGUAGE.search(document.source) is None


def report_label(run: Run, document: Document, repair: Repair) -> None:
    """Report an encoding that is missing, unknown or wrong. Its fix changes the label, and keeps the bytes."""
    right, encoding = None if run.is_encoding_unsure else _relabelling(document), document.encoding
    if repair.code == "encoding-mismatch" and codec_name(repair.detail) is None:
        run.report("unknown-encoding", repair.offset, repair.detail, right=right)
    elif document.json is None:
        advice = f'Declare encoding="{_label(encoding)}", or save the file as UTF-8 and declare that.'
        advice = "" if encoding == "utf-8" else advice
        run.report(repair.code, repair.offset, repair.detail, expected=encoding, fix=advice, right=right)


def _relabelling(document: Document) -> Replace | None:
    """Return the edit that declares the real encoding."""
    label, source = _label(document.encoding), document.source
    if document.json is not None or not _can_decode(document.data, label):
        return None
    declaration = _DECLARATION.match(source)
    if declaration is None:
        line_end = re.search(r"\r\n?|\n|\Z", source)
        written = f'<?xml version="1.0" encoding="{label}"?>{line_end[0] if line_end else ""}'
        return None if "<?xml " in source[:4096].lower() else Replace(0, 0, written)
    if declaration["label"] is not None:
        return Replace(*declaration.span("label"), label)
    return Replace(declaration.end(), declaration.end(), f" encoding={declaration[1]}{label}{declaration[1]}")


def _can_decode(data: bytes, label: str) -> bool:
    try:
        data.decode(label)
    except (ValueError, LookupError):
        return False
    return True


def _label(codec: str) -> str:
    """Return the name by which XML parsers know one of Python's codecs."""
    name = re.sub(r"^cp(?=125|874)", "windows-", codec_name(codec) or codec).replace("iso8859", "iso-8859")
    others = {"cp932": "shift_jis", "cp949": "euc-kr", "big5hkscs": "big5", "iso2022_jp": "iso-2022-jp"}
    return others.get(name) or re.sub(r"-[lb]e$", "", name).replace("euc_", "euc-")
