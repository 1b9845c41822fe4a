"""Titles and bodies: Atom's typed text, and RSS's, whose type goes unsaid."""

import base64
import re

from lxml import etree
from lxml.etree import SubElement

from feedhub.formats.reading import XML_BASE, XML_LANG, Reader
from feedhub.formats.writing import as_cdata, keep_verbatim
from feedhub.model import Element, Text
from feedhub.syntax import markup, urls
from feedhub.syntax.document import parse_xml
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER
from feedhub.syntax.values import MEDIA_TYPE

_KINDS = {
    **{name: name for name in ("text", "html", "xhtml")},
    "": "text",
    "plain": "text",
    "text/plain": "text",
    "text/html": "html",
    "text/xhtml": "xhtml",
    "application/xhtml+xml": "xhtml",
}
_WAYS_TO_WRITE_HTML = ("cdata", "escaped")  # given as the type, as feedgen does
_BASE64 = re.compile(r"[A-Za-z0-9+/\s]*+=?\s*+=?")


def read_rss_title(reader: Reader, element: Element) -> Text | None:
    """Read plain text, unless it has tags. Entities in it were escaped once too often."""
    if len(element) or element.keys():
        text = _read(reader, element, dict(element.items()), "text")
    else:
        text = _text(reader, element, (element.text or "").strip(), "text")
    if text and text.type == "text" and ("&" in text.value or "<" in text.value):
        if markup.looks_like_html(text.value):
            language, text = text.language, reader.html(text.value, element)
            text.language = language
        elif (decoded := markup.unescape(text.value).strip()) != text.value and decoded:
            reader.note("entities-decoded", element, text.value)
            text.value = decoded
    return text


def read_rss_body(reader: Reader, element: Element) -> Text | None:
    if len(element) or element.keys():
        return _read(reader, element, dict(element.items()), "html")
    return _text(reader, element, (element.text or "").strip(), "html")


def read_xhtml_body(reader: Reader, element: Element) -> Text | None:
    return _read(reader, element, dict(element.items()), "xhtml") if len(element) else None


def read_atom_text(reader: Reader, element: Element) -> Text | None:
    """Read a text with a type. A type that Atom does not have is told from the text."""
    attributes = dict(element.items())
    kind = _kind(attributes["type"]) if "type" in attributes else "text"
    if kind:
        attributes.pop("type", None)
    elif not MEDIA_TYPE.fullmatch(attributes["type"].strip()):
        stated, value = attributes.pop("type"), element.text or ""
        reader.note("value-repaired", element, f"type={stated}")
        kind = "html" if stated.strip().lower() in _WAYS_TO_WRITE_HTML or markup.looks_like_html(value) else "text"
    return _read(reader, element, attributes, kind or "text")


def _kind(stated: str) -> str | None:
    """Return `text`, `html` or `xhtml` if a type attribute means one of them."""
    return _KINDS.get(stated) or _KINDS.get(stated.partition(";")[0].strip().lower())


def read_atom_content(reader: Reader, element: Element) -> Text | None:
    """Read content that is text, out of line, or of some media type."""
    kind, src = element.get("type", "").strip(), element.get("src", "").strip()
    is_text = _kind(kind) or not MEDIA_TYPE.fullmatch(kind)
    if is_text and not src:
        return read_atom_text(reader, element)
    value = (element.text or "").strip()
    if src and not value and not len(element):
        address = reader.url(src, element)
        kind = {"html": "text/html", "xhtml": "application/xhtml+xml"}.get(kind, kind)
        text = Text("", kind if MEDIA_TYPE.fullmatch(kind) else "text", src=address) if address else None
    elif is_text:
        return read_atom_text(reader, element)
    elif is_xml_type(kind):
        whole = len(element) == 1 and not value and not (element[0].tail or "").strip()
        text = Text(etree.tostring(element[0], method="c14n", exclusive=True).decode(), kind) if whole else None
    else:
        readable = kind.lower().startswith("text/") or is_base64(value)
        text = Text(value, kind) if value and readable and not len(element) else None
    if text is None or kind.lower().startswith("multipart/"):
        return None
    rest = {key: value for key, value in element.items() if key not in ("type", "src", "mode", XML_BASE)}
    return _with_language(reader, element, rest, text)


def _read(reader: Reader, element: Element, attributes: dict[str, str], kind: str) -> Text | None:
    mode = attributes.pop("mode", "") if attributes else ""
    if len(element):
        if kind == "xhtml":
            value = markup.inner_markup(_unwrapped(element, attributes))
        else:
            reader.note("unescaped-html", element, str(element.tag).rpartition("}")[2])
            value, kind = markup.mixed_markup(element) if kind == "html" else markup.inner_markup(element), "html"
    else:
        value = (element.text or "").strip()
        if mode == "base64" and is_base64(value):
            value = FORBIDDEN_CHARACTER.sub("", base64.b64decode(value).decode(errors="replace")).strip()
        # XHTML with no element in it was escaped, and so is HTML.
        kind = "html" if kind == "xhtml" else kind
    if XML_BASE in attributes:
        with reader.xml_base(attributes.pop(XML_BASE)):
            text = _text(reader, element, value, kind)
    else:
        text = _text(reader, element, value, kind)
    if text is None:
        element.clear(keep_tail=True)
        return None
    return _with_language(reader, element, attributes, text) if attributes else text


def _text(reader: Reader, element: Element, value: str, kind: str) -> Text | None:
    # Looking for one character is several times quicker than looking for a word.
    if "[" in value and "[CDATA[" in value and kind != "xhtml":
        value = reader.without_cdata_markers(value, element, is_html=kind == "html")
    if not value:
        return None
    return Text(value) if kind == "text" else reader.html(value, element, kind)


def _unwrapped(element: Element, attributes: dict[str, str]) -> Element:
    """Return the div around XHTML if it is only a wrapper, moving its attributes to `attributes`; else the element."""
    div = element[0]
    is_alone = len(element) == 1 and not (element.text or "").strip() and not (div.tail or "").strip()
    if not is_alone or str(div.tag).rpartition("}")[2] != "div" or set(div.keys()) - {XML_BASE, XML_LANG}:
        return element
    if XML_BASE in div.attrib and XML_BASE in attributes:
        div.set(XML_BASE, urls.resolve(div.attrib[XML_BASE], attributes[XML_BASE]))
    attributes.update(div.items())
    return div


def _with_language(reader: Reader, element: Element, attributes: dict[str, str], text: Text) -> Text:
    if language := reader.language(attributes.get(XML_LANG, ""), element):
        del attributes[XML_LANG]
        text.language = language if language != reader.lang else None
    reader.keep_attributes(element, attributes)
    return text


def is_xml_type(media_type: str) -> bool:
    return media_type.lower().partition(";")[0].strip().endswith(("/xml", "+xml"))


def is_base64(value: str) -> bool:
    return _BASE64.fullmatch(value) is not None and len("".join(value.split())) % 4 == 0


def is_prose(text: Text) -> bool:
    """Whether it is inline text, HTML or XHTML, which every format can hold."""
    return text.src is None and text.type in ("text", "html", "xhtml")


def add_atom_text(parent: Element, tag: str, text: Text) -> None:
    set_atom_text(SubElement(parent, tag), text)


def set_atom_text(element: Element, text: Text) -> None:
    """Fill an element with a text and its type, as Atom does."""
    if text.type != "text":
        element.set("type", text.type)
    if text.language:
        element.set(XML_LANG, text.language)
    if text.src:
        element.set("src", text.src)
    elif text.type == "xhtml" or (text.type not in ("text", "html") and is_xml_type(text.type)):
        element.text = None
        element.append(parse_xml(markup.xhtml_div(text.value) if text.type == "xhtml" else text.value.encode()))
        keep_verbatim(element)
    else:
        element.text = as_cdata(text.value) if text.type == "html" else text.value
