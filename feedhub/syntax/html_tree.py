"""Reading HTML with lxml's parser: its tree, its visible text, and what it links to or runs."""

import re
from functools import cache

from lxml import etree

from feedhub.syntax import Element
from feedhub.syntax.html_tokens import BLOCK_ELEMENTS, flatten

_HIDDEN = "script|style|template|iframe|noembed|noframes"
_VISIBLE_TEXT = f"""
<stylesheet xmlns="http://www.w3.org/1999/XSL/Transform" version="1.0">
  <output method="text" encoding="utf-8"/>
  <template match="{_HIDDEN}"/>
  <template match="{"|".join(sorted(BLOCK_ELEMENTS))}"><text> </text><apply-templates/><text> </text></template>
</stylesheet>"""
# Each starts with a literal, which lets the engine skip ahead.
_HINTS_OF_SCRIPT = (
    re.compile(r"<[sS](?i:cript)"),
    re.compile(r"""[oO](?<=[\s"'/].)[nN][A-Za-z]{3,24}+\s*+="""),
    re.compile(r":(?<=(?i:script):)"),
)


def parse_html(markup: str) -> Element:
    """Parse HTML as forgivingly as a browser. Markup with no element gives an empty `html`.

    The parser gives up at 256 levels, so markup that nests deeper is flattened first.
    """
    root, is_whole = _parse(markup)
    return root if is_whole else _parse(flatten(markup))[0]


def _parse(markup: str) -> tuple[Element, bool]:
    parser = etree.HTMLParser(encoding="utf-8")
    root = etree.fromstring(markup.encode(errors="replace"), parser)
    return etree.Element("html") if root is None else root, not parser.error_log.filter_from_fatals()


def visible_text(markup: str) -> str:
    """Return the words that a browser would show, on one line."""
    return " ".join(str(_text_extractor()(parse_html(markup))).split())


@cache
def _text_extractor() -> etree.XSLT:
    return etree.XSLT(etree.XML(_VISIBLE_TEXT))


def first_link(markup: str) -> str | None:
    """Return the address of the first `<a>` that has one."""
    addresses = (link.get("href", "").strip() for link in parse_html(markup).iter("a"))
    return next(filter(None, addresses), None)


def first_script(markup: str) -> str | None:
    """Return the first script element, event handler or `javascript:` URL, as a short piece of HTML."""
    if not any(hint.search(markup) for hint in _HINTS_OF_SCRIPT):
        return None
    for element in parse_html(markup).iter(etree.Element):
        if element.tag == "script":
            return "<script{}>".format("".join(f' {name}="{value}"' for name, value in element.items()))
        for name, value in element.items():
            is_handler = name.startswith("on") and len(name) > len("once")
            if is_handler or (name in ("href", "src", "action") and value.lower().strip().startswith("javascript:")):
                return f'{name}="{value[:40]}"'
    return None
