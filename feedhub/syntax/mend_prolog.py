"""Mending what stands around the feed: an HTML page, the prolog, and a root element that is missing."""

import html
import re

from feedhub.syntax.edits import Edit, Edits
from feedhub.syntax.html_tokens import TOKEN
from feedhub.syntax.html_tree import visible_text
from feedhub.syntax.labels import declared_encoding
from feedhub.syntax.namespaces import URIS

_ROOT = r"(?:[\w.-]++:)?(?i:rss|feed|RDF|opml)[\s>/]"
_PROLOG_PART = re.compile(
    r"(?P<comment><!--.*?(?:-->|\Z))"
    r"|(?P<declaration><\?\s*+(?i:xml)(?!-)[^<>]*+>?)"
    r"|(?P<instruction><\?[A-Za-z][\w-]*+(?:\s[^<>]*?)?\?>)"
    r"""|(?P<doctype><!DOCTYPE(?:[^\[<>]*+\[.*?(?:\]\s*+>|\Z)"""
    r"""|\s++[\w:.-]++(?:\s++(?:SYSTEM|PUBLIC\s++(?:"[^"<]*+"|'[^'<]*+'))\s++(?:"[^"<]*+"|'[^'<]*+'))?\s*+>))"""
    rf"|(?P<root><{_ROOT}|<(?:[\w.-]++:)?entry[\s>/])",
    re.S,
)
_SOUND_DECLARATION = re.compile(
    r"""<\?xml\s+version\s*=\s*(["'])1\.\d+\1(?:\s+encoding\s*=\s*(["'])[A-Za-z][\w.-]*\2)?"""
    r"""(?:\s+standalone\s*=\s*(["'])(?:yes|no)\3)?\s*\?>"""
)
# As in Drupal's DOCTYPE, which fetches HTML's entities this way. The parser reads nothing from outside, and then fails.
_PARAMETER_ENTITY = re.compile(r"%(?<=[\s>\[]%)[\w.-]++;(?=\s*+[<%\]])")
_LEADING_DECLARATION = re.compile(r"\s*+<\?xml[^<>]*+>\s*+|")
_FEED_CONTENT = re.compile(r"<(?:[\w.-]++:)?(?:channel|item|entry|outline)[\s>]")
_WORTH_KEEPING = re.compile(r"(<!--(?:[^-<]|-(?!-)|<(?!!--))*+-->|<\?xml-stylesheet\s[^<>]*?\?>)(\s*+)")
_TEMPLATE = re.compile(r"\A(?:---|\+\+\+)\s|\{[{%]")  # front matter, or a tag
_ESCAPED_FEED = re.compile(rf"\s*+&lt;(?:\?xml|{_ROOT}|rss&gt;)[^<]*+")
_CDATA_AS_COMMENT = re.compile(r"<!--\[CDATA\[((?:[^\]<]++|\](?!\](?:-->|&gt;))|<(?!!--\[CDATA))*+)\]\](?:-->|&gt;)")
_ROOTLESS = re.compile(
    r"<(channel|item|entry)[\s>](?=.{0,2000}?<title[\s>])(?=.{0,2000}?<(?:link|guid|id|description)[\s>])", re.S
)
_MISSING_ROOTS = {
    "channel": ('<rss version="2.0">', "</rss>"),
    "item": ('<rss version="2.0"><channel>', "</channel></rss>"),
    "entry": (f'<feed xmlns="{URIS["atom"]}">', "</feed>"),
}
_MAX_PAGE_HEAD = 100_000
_MAX_PAGE_WORDS = 60  # enough for a browser's or a proxy's notice, and too few for an article about feeds


def unwrap_page(text: str) -> list[Edit]:
    """Drop the HTML page around a feed, as proxies and browsers deliver it. Empty if it is a page of its own."""
    for token in re.compile(TOKEN).finditer(text, 0, _MAX_PAGE_HEAD):
        start, name = token.start(), token["name"] or ""
        if name == "pre" and (escaped := _ESCAPED_FEED.match(text, token.end())):
            if _is_wrapper(text[:start] + text[escaped.end() :]):
                return [Edit(0, len(text), html.unescape(escaped[0]).strip(), "wrapped-in-html", is_guess=True)]
            break
        if name and re.match(f"<{_ROOT}", token[0]):
            if _is_wrapper(text[:start]) and _FEED_CONTENT.search(text, start):
                return _unwrap(text, start, name)
            break
    return []


def _is_wrapper(page: str) -> bool:
    return "alternate" not in page and len(visible_text(page).split()) <= _MAX_PAGE_WORDS


def _unwrap(text: str, root: int, name: str) -> list[Edit]:
    leading = _LEADING_DECLARATION.match(text)
    assert leading
    inner = re.search(r"<\?xml[^<>]*+>\s*+\Z", text[:root]) if not leading[0] else None
    edits = Edits()
    edits.append(Edit(leading.end(), inner.start() if inner else root, "", "wrapped-in-html"))
    closing = text.rfind(f"</{name}>")
    end = len(text) if closing < root else closing + len(name) + 3
    # An HTML parser has taken each CDATA section for a comment, which ends at the first ">".
    for section in _CDATA_AS_COMMENT.finditer(text, root, end):
        content = section[1].replace("-->", ">", 1)
        edits.append(Edit(*section.span(), f"<![CDATA[{content}]]>", "wrapped-in-html"))
    if text[end:].strip():
        edits.append(Edit(end, len(text), "\n", "wrapped-in-html"))
    return edits


def supply_root(text: str) -> list[Edit]:
    """Put a root element around a channel, or around entries, that have none."""
    first = re.search(rf"<{_ROOT}|<(?:channel|item|entry)[\s>]", text)
    found = first and _ROOTLESS.match(text, first.start())
    if not found or re.search(f"<{_ROOT}", text):
        return []
    name = found[1]
    if name == "entry" and text.count("</entry>") < 2:  # Atom allows a lone one
        return []
    opening, closing = _MISSING_ROOTS[name]
    edits = [Edit(found.start(), found.start(), opening, "missing-root", name, is_guess=True)]
    if (last := text.rfind(f"</{name}>")) > found.start():
        edits.append(Edit(last + len(name) + 3, last + len(name) + 3, closing))
    return edits


def mend_prolog(text: str) -> list[Edit] | None:
    """Drop the declaration and any junk before the root element. None if no feed's root element is there."""
    edits = Edits()
    position, declared = 0, False
    for part in _PROLOG_PART.finditer(text):
        start, end = part.span()
        if part.lastgroup == "declaration" and not declared:
            declared = True
            edits[:] = _drop_declaration(text, start, end)
        else:
            if stray := text[position:start].strip(" \t\r\n"):
                first = text.index(stray, position)
                edits.append(_drop(text, first, first + len(stray), "junk-before-root"))
            if part.lastgroup == "root":
                return edits
            if part.lastgroup == "declaration":
                edits.append(Edit(start, end, "", "bad-declaration", part[0]))
            elif part.lastgroup == "doctype":
                for reference in _PARAMETER_ENTITY.finditer(text, start, end):
                    edits.append(Edit(*reference.span(), "", "external-entity", reference[0], is_guess=True))
        position = end
    return None


def _drop_declaration(text: str, start: int, end: int) -> list[Edit]:
    """Drop the declaration and the junk before it. Comments and stylesheets there belong after it."""
    declaration = text[start:end]
    before = _drop(text, 0, start, "content-before-declaration")
    if kept := "".join(blank + part for part, blank in _WORTH_KEEPING.findall(text, 0, start)):
        return [before._replace(end=end, replacement=kept, fix=declaration + kept)]
    fault = "" if _SOUND_DECLARATION.fullmatch(declaration) else "bad-declaration"
    return [before] * bool(start) + [Edit(start, end, "", fault, declaration, fix=_sound_declaration(declaration))]


def _drop(text: str, start: int, end: int, code: str) -> Edit:
    junk = text[start:end]
    return Edit(start, end, "", code, junk, is_guess=bool(_FEED_CONTENT.search(junk) or _TEMPLATE.search(junk)))


def _sound_declaration(declaration: str) -> str:
    label = declared_encoding(f"<?xml {declaration[2:]}".encode(errors="replace"))
    return f'<?xml version="1.0" encoding="{label}"?>' if label else '<?xml version="1.0"?>'
