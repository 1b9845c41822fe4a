"""Plain text that holds HTML, and HTML that will not work in a reader."""

import re

from feedhub.model import Element
from feedhub.syntax import markup, urls
from feedhub.validation.run import Fault, Run, Where
from feedhub.validation.schema import Children, Node

# Each pattern starts with a literal, which lets the engine skip ahead.
_SCRIPT = re.compile(r"<[sS](?i:cript)\b[^<>]*+>")
_HANDLER = re.compile(r" on[a-z]{3,20}+=")
_SCRIPT_URL = re.compile(r"javascript:(?<=[=\"']javascript:)")
_URL = re.compile(r"""[^\s"'<>]++""")
_TAG_REACH = 2000
_PLACEHOLDER_BASE = "https://base.invalid/"


def plain(value: str, run: Run) -> Fault | None:
    if markup.looks_like_html(value) or ("&" in value and markup.unescape(value) != value):
        return Fault("html-in-plain-text")
    return None


def label(value: str, run: Run) -> Fault | None:
    """Plain text that readers have to show, such as a title."""
    return plain(value, run) if value else Fault("blank-value")


def check_html(run: Run, where: Where, html: str) -> None:
    if "<" not in html:
        return
    if script := _first_script(html):
        run.report("script-in-body", where, script)
    if not _has_base(where) and (relative := _first_relative_url(html)):
        run.report("relative-url-in-body", where, relative)


def _html_element(run: Run, element: Element, children: Children) -> None:
    check_html(run, element, element.text or "")


def _first_script(html: str) -> str:
    if tag := _SCRIPT.search(html):
        return tag[0]
    for pattern in (_HANDLER, _SCRIPT_URL):
        for match in pattern.finditer(html):
            reach = max(match.start() - _TAG_REACH, 0)
            if html.rfind("<", reach, match.start()) > html.rfind(">", reach, match.start()):
                return html[match.start() : match.end() + 40].partition(">")[0].strip()
    return ""


def _has_base(where: Where) -> bool:
    return not isinstance(where, int | tuple) and urls.has_scheme(where.base or "")


def _first_relative_url(html: str) -> str:
    """The first URL that resolving would put on the base's host, as the body spells it."""
    before, found, _ = markup.resolve_urls(html, _PLACEHOLDER_BASE).partition(_PLACEHOLDER_BASE)
    spelt = _URL.search(html, max(len(before) - 1, 0)) if found else None
    return spelt[0] if spelt else ""


PLAIN = Node(plain)
LABEL = Node(label)
HTML = Node(rule=_html_element)
