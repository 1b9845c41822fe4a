"""Atom's text constructs and its content element, whose `type` decides what they may hold."""

import re
from copy import deepcopy

from feedhub.syntax import Element
from feedhub.syntax.markup import inner_markup, looks_like_html
from feedhub.syntax.namespaces import ATOM, URIS, XHTML, split
from feedhub.syntax.paths import name_of
from feedhub.syntax.values import MEDIA_TYPE
from feedhub.validation.checks import links, scalars
from feedhub.validation.checks.text import check_html, plain
from feedhub.validation.corrections import Action, Correction, SetAttribute
from feedhub.validation.run import Fault, Run
from feedhub.validation.schema import Children, Node, text_of

_TEXT_TYPES = ("text", "html", "xhtml")
_TEXT_TYPE_FOR = {"text/plain": "text", "plain": "text", "text/html": "html", "application/xhtml+xml": "xhtml"}
_BASE64 = r"(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?"


def is_opaque(content: Element) -> bool:
    """Whether it is elsewhere or in Base64, so that a reader has no text to show."""
    return content.get("src") is not None or _kind(content.get("type", "text")) == "base64"


def check_base64(run: Run, element: Element) -> None:
    if not re.fullmatch(_BASE64, "".join(text_of(element).split())):
        run.report("bad-base64", element, text_of(element))


def _kind(declared: str) -> str:
    """Return how content of this type is written: as text, html, xhtml, xml or base64."""
    if declared in _TEXT_TYPES:
        return declared
    essence = declared.partition(";")[0].strip().lower()
    if essence.endswith(("+xml", "/xml")):
        return "xml"
    if essence == "text/html":
        return "html"
    return "text" if essence.startswith("text/") or "/" not in essence else "base64"


def _check_as(run: Run, element: Element, kind: str) -> None:
    if kind == "xhtml":
        _check_xhtml(run, element)
    elif kind == "xml":
        if len(element) and (stray := _text_around_children(element)):
            run.report("stray-text", element, stray)
    elif len(element):
        run.report("markup-in-text", element, expected=f"<{name_of(element[0])}>", right=_as_html(element))
    elif kind == "html":
        check_html(run, element, element.text or "")
    elif kind == "base64":
        check_base64(run, element)
    else:
        run.check(plain, text_of(element), element)


def _check_xhtml(run: Run, element: Element) -> None:
    if len(element) != 1 or element[0].tag != XHTML + "div" or _text_around_children(element):
        run.report("missing-xhtml-div", element, right=lambda: _with_div(element))
        return
    if (stray := next(element[0].iter("{}*", ATOM + "*"), None)) is not None:
        run.report("not-xhtml", stray)
    check_html(run, element, inner_markup(deepcopy(element[0])))


def _as_html(element: Element) -> Correction | None:
    """Return the step that makes escaped HTML of child elements: first the type, and then the escaping."""
    declared = element.get("type", "text")
    if declared == "text":
        return SetAttribute("type", "html") if not any(child.prefix for child in element.iterdescendants()) else None
    return Action.ESCAPE_MARKUP if _kind(declared) == "html" else None


def _with_div(element: Element) -> Correction | None:
    """Return the correction of XHTML that lacks its div, or the div's namespace, or is really escaped HTML."""
    if not len(element) and looks_like_html(text_of(element)):
        return SetAttribute("type", "html")
    default = element.nsmap.get(None)
    if any(
        child.prefix or child.nsmap.get(None) not in (default, URIS["xhtml"]) for child in element.iterdescendants()
    ):
        return None
    if len(element) == 1 and split(str(element[0].tag))[1] == "div" and not _text_around_children(element):
        return SetAttribute("xmlns", URIS["xhtml"], element[0])
    return Action.WRAP_IN_DIV


def _text_around_children(element: Element) -> str:
    return text_of(element) or "".join(child.tail or "" for child in element).strip()


def _text_construct(run: Run, element: Element, children: Children) -> None:
    declared = element.get("type", "text")
    _check_as(run, element, declared if declared in _TEXT_TYPES else "html")


def _title(run: Run, element: Element, children: Children) -> None:
    _text_construct(run, element, children)
    if not text_of(element) and not len(element):
        run.report("blank-value", element)


def _content_type(value: str, run: Run) -> Fault | None:
    if value in _TEXT_TYPES or (
        MEDIA_TYPE.fullmatch(value) and not value.lower().startswith(("multipart/", "message/"))
    ):
        return None
    right = value.strip().lower() if value.strip().lower() in _TEXT_TYPES else None
    return Fault("bad-value", '"text", "html", "xhtml" or a media type that is not composite', right=right)


def _content(run: Run, element: Element, children: Children) -> None:
    declared = element.get("type")
    if element.get("src") is None:
        _check_as(run, element, _kind(declared or "text"))
        return
    if declared in _TEXT_TYPES:
        run.report("bad-media-type", element, declared, attribute="type")
    if len(element) or text_of(element):
        held = f"<{name_of(element[0])}>" if len(element) else text_of(element)
        run.report("content-src-not-empty", element, held)


_TYPE = {"type": scalars.one_of(*_TEXT_TYPES, synonyms=_TEXT_TYPE_FOR)}
TEXT_CONSTRUCT = Node(free=True, may=_TYPE, rule=_text_construct)
TITLE = Node(free=True, may=_TYPE, rule=_title)
CONTENT = Node(free=True, may={"type": _content_type, "src": links.iri_reference}, rule=_content)
