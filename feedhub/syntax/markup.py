"""Text, HTML and XHTML, and the ways between them that keep the meaning."""

import html
import html.entities
import re
from dataclasses import dataclass

from lxml import etree

from feedhub.syntax import Element
from feedhub.syntax.document import parse_xml
from feedhub.syntax.limits import Repetition
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER
from feedhub.syntax.namespaces import URIS, XHTML
from feedhub.syntax.urls import resolve

_VOID = "area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr"
_BLOCK = "br|p|div|li|h[1-6]|tr|td|th|blockquote|pre|figure|figcaption|hr"
_TAG = re.compile(
    rf"<(script|style)\b.*?(?:</\1\s*+>|\Z)|<!--.*?(?:-->|\Z)|(</?(?:{_BLOCK})\b[^<>]*+>)|</?[A-Za-z][^<>]*+>",
    re.I | re.S,
)
_SURELY_HTML = re.compile(r"</[A-Za-z][A-Za-z0-9]*+\s*+>|<br\s*+/?>|<img\s[^<>]*+>", re.I)
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_SELF_CLOSED = re.compile(rf"<(?!(?:{_VOID})\b)([\w:-]++)([^<>]*?)/>")
# The engine skips ahead to each "=", and the first two tests then rule out nearly all of those.
_RELATIVE_URL = re.compile(
    r"""=(?<=[fFcCret]=)(?!"https?:(?<!t="http:)(?<!t="https:))(?:"""
    r"""(?:(?<=\s(?i:href)=)|(?<=\s(?i:src)=)|(?<=\sposter=)|(?<=\scite=))(?!["']?+(?:[A-Za-z][A-Za-z0-9+.-]*+:|#))"""
    r"""(?:"([^"<>]++)"|'([^'<>]++)'|([^\s"'<>&\\]++))"""
    r"""|(?<=\ssrcset=)"(?!(?:https?:[^\s"]++(?:\s[\d.]++[wx])?+,?+\s*+)++")([^"<>]++)")"""
)
_GAP = "gap"
_CANDIDATE = re.compile(r"(^\s*+|,\s++|(?<=\d[wx]),)([^\s,][^\s]*?)(?=,?(?:\s|$))")


@dataclass(slots=True)
class Text:
    """Text that knows its type: `text`, `html`, `xhtml` (the markup inside the div), or a content's media type."""

    value: str
    type: str = "text"
    language: str | None = None  # only where it differs from the entry's
    src: str | None = None  # Atom's out-of-line content

    def __str__(self) -> str:
        return plain(self)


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
    """What a reader would see, as plain text. Empty for content that is not text."""
    if text is None:
        return ""
    if text.type in ("html", "xhtml"):
        if "<" not in text.value:
            return unescape(text.value).strip()
        return " ".join(unescape(_TAG.sub(lambda tag: " " if tag[2] else "", text.value)).split())
    return text.value if text.type == "text" or text.type.startswith("text/") else ""


def as_html(text: Text | None) -> str:
    """The same meaning as HTML. It is not sanitised."""
    if text is None:
        return ""
    if text.type == "xhtml":
        # HTML would take <a/> for a start tag.
        return _SELF_CLOSED.sub(r"<\1\2></\1>", text.value) if "/>" in text.value else text.value
    return text.value if text.type == "html" else escape(plain(text))


def inner_markup(element: Element) -> str:
    """An element's content as markup, with XHTML's names unprefixed and undeclared. Empties the element."""
    holder = etree.Element("holder")
    holder.text = element.text
    own = str(element.tag).rpartition("}")[0] + "}"
    holder.extend(element)
    for child in holder.iter(XHTML + "*", own + "*" if own != "}" else XHTML + "*"):
        child.tag = str(child.tag).rpartition("}")[2]
    etree.cleanup_namespaces(holder)
    for child in holder.iterdescendants(etree.Element):
        if not child.text and not len(child) and not re.fullmatch(_VOID, str(child.tag)):
            child.text = ""
    return etree.tostring(holder, encoding="unicode")[len("<holder>") : -len("</holder>")].strip()


def mixed_markup(element: Element) -> str:
    """As `inner_markup`, where escaped HTML may stand beside the elements: an <img/> after CDATA, say."""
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
    try:
        parse_xml(xhtml_div(markup))
    except etree.XMLSyntaxError:
        return False
    return True


def resolve_urls(markup: str, base: str, repetition: Repetition | None = None) -> str:
    """Make the links and images of HTML absolute, and touch nothing else. Links within the page stay."""
    if _RELATIVE_URL.search(markup) is None:
        return markup
    last_open = last_close = -1
    searched = 0

    def absolute(match: re.Match[str]) -> str:
        nonlocal last_open, last_close, searched
        last_open = max(last_open, markup.rfind("<", searched, match.start()))
        last_close = max(last_close, markup.rfind(">", searched, match.start()))
        searched = match.start()
        if last_open <= last_close:  # prose or a code sample, not an attribute
            return match[0]
        if repetition:
            repetition.add(len(base) * (1 + match[0].count(",")))
        if match[4]:
            return '="' + _CANDIDATE.sub(lambda one: one[1] + resolve(one[2], escaped_base), match[4]) + '"'
        quote = "'" if match[2] else '"'
        return f"={quote}{resolve((match[1] or match[2] or match[3]).strip(), escaped_base)}{quote}"

    escaped_base = base.replace("&", "&amp;").replace("'", "%27")
    return _RELATIVE_URL.sub(absolute, markup)
