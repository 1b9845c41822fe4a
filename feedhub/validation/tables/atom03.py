"""Atom 0.3, the draft that RFC 4287 replaced. Its own rules apply, so that its publisher sees real faults only."""

from feedhub.syntax import Element
from feedhub.syntax.namespaces import URIS
from feedhub.validation import entries, modules
from feedhub.validation.atom_text import check_base64
from feedhub.validation.checks import contacts, dates, links, scalars
from feedhub.validation.checks.text import LABEL, check_html
from feedhub.validation.run import Run
from feedhub.validation.schema import Children, Node, Table, first_text, many, required, within

_DRAFT = f"{{{URIS['atom03']}}}"


def _content(run: Run, element: Element, children: Children) -> None:
    if element.get("mode") == "base64":
        check_base64(run, element)
    elif element.get("mode") == "escaped":
        if len(element):
            run.report("markup-in-text", element, expected="markup")
        check_html(run, element, element.text or "")


def _check_alternate(run: Run, element: Element, children: Children) -> None:
    if not any(link.get("rel") == "alternate" for link in children.get(_DRAFT + "link", ())):
        run.report("missing-element", element, expected='<link rel="alternate">')


def _entry(run: Run, entry: Element, children: Children) -> None:
    _check_alternate(run, entry, children)
    if _DRAFT + "author" not in children:
        run.authorless.append(entry)
    entries.remember(run, entry, first_text(children, _DRAFT + "issued"), first_text(children, _DRAFT + "modified"))


def _feed(run: Run, feed: Element, children: Children) -> None:
    _check_alternate(run, feed, children)
    if _DRAFT + "author" not in children:
        entries.report_authorless(run)


_CONTENT = Node(
    free=True, may={"type": scalars.media_type, "mode": scalars.one_of("xml", "escaped", "base64")}, rule=_content
)
_PERSON = Node(
    children=within(_DRAFT, {"name": required(LABEL), "url": Node(links.iri_reference), "email": Node(contacts.email)})
)
_SHARED: Table = {
    "title": required(_CONTENT),
    "link": many(
        Node(needs={"rel": None, "type": scalars.media_type, "href": links.iri_reference}, may={"title": None})
    ),
    "author": _PERSON,
    "contributor": many(_PERSON),
    "modified": required(Node(dates.w3cdtf)),
}
_ENTRY: Table = {
    "id": required(Node(links.identifier)),
    "issued": required(Node(dates.iso8601)),  # the one date that may leave its zone out
    "created": Node(dates.w3cdtf),
    "summary": _CONTENT,
    "content": many(_CONTENT),
}
ENTRY = Node(children=modules.ENTRY | within(_DRAFT, _SHARED | _ENTRY), rule=_entry)
_FEED: Table = {
    "id": Node(links.identifier),
    "tagline": _CONTENT,
    "copyright": _CONTENT,
    "info": _CONTENT,
    "generator": Node(may={"url": links.iri_reference, "version": None}),
    "entry": many(ENTRY),
}
FEED = Node(
    children=modules.FEED | within(_DRAFT, _SHARED | _FEED), needs={"version": scalars.one_of("0.3")}, rule=_feed
)
