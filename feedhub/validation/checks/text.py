"""Plain text that holds HTML, and HTML that will not work in a reader."""

from feedhub.syntax import Element, markup, urls
from feedhub.syntax.html_tree import first_script
from feedhub.syntax.html_urls import first_relative_url
from feedhub.validation.run import Fault, Run, Where
from feedhub.validation.schema import Children, Node


def plain(value: str, run: Run) -> Fault | None:
    """Check text that is not HTML."""
    if "[CDATA[" in value and (stripped := markup.strip_escaped_cdata(value, is_html=False)) != value:
        return Fault("escaped-cdata", right=stripped)
    if markup.looks_like_html(value) or ("&" in value and markup.unescape(value) != value):
        return Fault("html-in-plain-text")
    return None


def label(value: str, run: Run) -> Fault | None:
    """Check plain text that readers have to show, such as a title."""
    return plain(value, run) if value else Fault("blank-value")


def check_html(run: Run, where: Where, html: str) -> None:
    if "<" not in html:
        if "&lt;" in html and markup.is_escaped_twice(html):
            run.report("escaped-twice", where, html.strip())
        return
    if (stripped := markup.strip_escaped_cdata(html)) != html:
        is_text = isinstance(where, int | tuple) or not len(where)
        run.report("escaped-cdata", where, right=stripped.strip() if is_text else None)
    if script := first_script(html):
        run.report("script-in-body", where, script)
    if not _has_base(where) and (relative := first_relative_url(html)) and not relative.startswith("//"):
        run.report("relative-url-in-body", where, relative)


def _html_element(run: Run, element: Element, children: Children) -> None:
    check_html(run, element, element.text or "")


def _has_base(where: Where) -> bool:
    return not isinstance(where, int | tuple) and urls.has_scheme(where.base or "")


PLAIN = Node(plain)
LABEL = Node(label)
HTML = Node(rule=_html_element)
