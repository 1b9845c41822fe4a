"""Typed text, and converting between plain text, HTML and XHTML without changing the meaning."""

import html
import html.entities
import re
from dataclasses import dataclass
from operator import attrgetter

from lxml import etree

from feedhub.syntax import Element
from feedhub.syntax.document import parse_xml
from feedhub.syntax.html_tokens import TOKEN, VOID_ELEMENTS
from feedhub.syntax.html_tree import visible_text
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER
from feedhub.syntax.namespaces import URIS, XHTML

_SURELY_HTML = re.compile(r"</[A-Za-z][A-Za-z0-9]*+\s*+>|<br\s*+/?>|<img\s[^<>]*+>", re.I)
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_ESCAPED_TAG = re.compile(r"&(?:lt|#0*+60|#x0*+3c);(?:p|div|a|img|br|b|i|em|strong|span|h[1-6]|ul|ol|table)\b", re.I)
_CDATA_START, _CDATA_END = r"(?:<|&lt;)!(?:--)?\[CDATA\[", r"\]\](?:--)?(?:>|&gt;)"
_GAP = "gap"
_FIELDS = attrgetter("value", "type", "language", "src")


@dataclass(slots=True)
class Text:
    """Text that knows its type: `text`, `html`, `xhtml` (the markup inside the div), or a content's media type."""

    value: str
    type: str = "text"
    language: str | None = None  # only where it differs from the entry's
    src: str | None = None  # Atom's out-of-line content

    def __str__(self) -> str:
        return plain(self)

    def __format__(self, spec: str) -> str:
        return format(plain(self), spec)

    def __contains__(self, words: str) -> bool:
        return words in plain(self)

    def __eq__(self, other: object) -> bool:
        """A string is compared with the plain text."""
        if isinstance(other, Text):
            return _FIELDS(self) == _FIELDS(other)
        return plain(self) == other if isinstance(other, str) else NotImplemented


def looks_like_html(text: str) -> bool:
    """Whether a field with no declared type holds tags. A lone `<dialog>` is a word, not a tag."""
    return "<" in text and _SURELY_HTML.search(text) is not None


def unescape(text: str) -> str:
    """Decode whole entity references only, so that `?a=1&copy=2` stays."""
    if "&" not in text:
        return text
    return _ENTITY.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    name = reference[0][1:]
    if name[0] == "#":
        return FORBIDDEN_CHARACTER.sub("", html.unescape(reference[0]))
    return html.entities.html5.get(name, reference[0])


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def plain(text: Text | None) -> str:
    """Return what a reader would see, as plain text. Empty for content that is not text."""
    if text is None:
        return ""
    if text.type in ("html", "xhtml"):
        if "<" not in text.value or (">" not in text.value and '="' not in text.value):  # as in "x<y"
            return unescape(text.value).strip()
        return FORBIDDEN_CHARACTER.sub("", visible_text(as_html(text)))
    return text.value if text.type == "text" or text.type.startswith("text/") else ""


def as_html(text: Text | None) -> str:
    """Return the text as HTML, not sanitised."""
    if text is None:
        return ""
    if text.type == "xhtml":
        return re.sub(TOKEN, _with_end_tag, text.value) if "/>" in text.value else text.value
    return text.value if text.type == "html" else escape(plain(text))


def _with_end_tag(token: re.Match[str]) -> str:
    """Write `<a/>` as `<a></a>`, since HTML would take it for a start tag."""
    name = token["name"]
    return f"{token[0][:-2]}></{name}>" if name and token[0].endswith("/>") and name not in VOID_ELEMENTS else token[0]


def strip_escaped_cdata(text: str, *, is_html: bool = True) -> str:
    """Remove CDATA markers that were escaped along with the text. Returns the same object if there are none.

    Plain text loses only a pair around all of it. HTML also loses those between its tags, where a browser would hide
    the text. Markers that a script holds, or that an article shows, stay.
    """
    if "[CDATA[" not in text:
        return text
    # A body that was cut short has lost its end marker.
    end = rf"{_CDATA_END}|\Z" if is_html else _CDATA_END
    whole = re.fullmatch(rf"\s*+{_CDATA_START}(?>(.*?)(?:{end}))\s*+", text, re.S)
    stripped = whole[1].strip() if whole else text
    if is_html:
        sections = rf"<!\[CDATA\[(?P<inside>(?s:.*?))(?:{end})|{TOKEN}"
        stripped = re.sub(sections, lambda token: token[0] if token["inside"] is None else token["inside"], stripped)
    return text if stripped == text else stripped


def is_escaped_twice(markup: str) -> bool:
    """Whether HTML has no tags of its own, only escaped ones that a reader will show as text."""
    if "<" in markup or not _ESCAPED_TAG.search(markup):
        return False
    return looks_like_html(unescape(markup))


def inner_markup(element: Element) -> str:
    """Return an element's content as markup, with XHTML's names unprefixed and undeclared. Empties the element."""
    holder = etree.Element("holder")
    holder.text = element.text
    own = str(element.tag).rpartition("}")[0] + "}"
    holder.extend(element)
    for child in holder.iter(XHTML + "*", own + "*" if own != "}" else XHTML + "*"):
        child.tag = str(child.tag).rpartition("}")[2]
    etree.cleanup_namespaces(holder)
    for child in holder.iterdescendants(etree.Element):
        if not child.text and not len(child) and child.tag not in VOID_ELEMENTS:
            child.text = ""
    return etree.tostring(holder, encoding="unicode")[len("<holder>") : -len("</holder>")].strip()


def mixed_markup(element: Element) -> str:
    """Return an element's content as HTML, where escaped HTML stands beside elements: CDATA and then an <img/>."""
    texts = [element.text or "", *(child.tail or "" for child in element)]
    if not any(looks_like_html(text) or _ENTITY.search(text) for text in texts):
        return inner_markup(element)
    # No other entity reference is left in the tree, so this one marks the places of the texts.
    element.text = None
    for child in list(element):
        child.tail = None
        child.addprevious(etree.Entity(_GAP))
    children = inner_markup(element).split(f"&{_GAP};")
    return "".join(child + text for child, text in zip(children, texts, strict=True)).strip()


def xhtml_div(markup: str) -> bytes:
    return f'<div xmlns="{URIS["xhtml"]}">{markup}</div>'.encode()


def is_xhtml(markup: str) -> bool:
    """Whether markup is well-formed inside an XHTML div."""
    try:
        parse_xml(xhtml_div(markup))
    except etree.XMLSyntaxError:
        return False
    return True
