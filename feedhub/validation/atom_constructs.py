"""Atom's elements (RFC 4287), which RSS borrows as a module."""

from functools import partial

from feedhub.syntax import Element
from feedhub.syntax.namespaces import ATOM, URIS
from feedhub.validation import atom_text
from feedhub.validation.checks import contacts, dates, links, scalars
from feedhub.validation.checks.text import LABEL, plain
from feedhub.validation.corrections import removal_if_same
from feedhub.validation.run import Fault, Run
from feedhub.validation.schema import Children, Node, Table, many, report_missing_attribute, required, text_of, within

_THR = f"{{{URIS['thr']}}}"
_IANA_RELATIONS = "http://www.iana.org/assignments/relation/"


def relation(link: Element) -> str:
    return link.get("rel", "alternate").strip().removeprefix(_IANA_RELATIONS)


def _relation(value: str, run: Run) -> Fault | None:
    """Check a link's relation, which is a name or an IRI."""
    if value.isalpha():
        return None
    if not value or value != value.strip():
        return Fault("unusual-value", "the name of a relation")
    return links.identifier(value, run) if "/" in value or ":" in value else links.iri_reference(value, run)


def _link(run: Run, link: Element, children: Children) -> None:
    href = link.get("href")
    if href is not None and "://" not in href and relation(link) == "self" and "://" not in (link.base or ""):
        run.report("relative-self-link", link, href, attribute="href")


def _category(run: Run, category: Element, children: Children) -> None:
    """Report a missing term. A category that is written as in RSS gives it as text."""
    if category.get("term") is None:
        report_missing_attribute(run, category, "term", "" if category.keys() else text_of(category))


def check_alternates(run: Run, children: Children) -> bool:
    """Report alternate links of the same kind, and return whether there is an alternate link."""
    kinds: dict[tuple[str | None, str | None], Element] = {}
    for link in children.get(ATOM + "link", ()):
        if relation(link) == "alternate":
            kind = link.get("type"), link.get("hreflang")
            if kind in kinds:
                run.report(
                    "repeated-alternate", link, link.get("href", ""), right=partial(removal_if_same, link, kinds[kind])
                )
            kinds.setdefault(kind, link)
    return bool(kinds)


def check_self_link(run: Run, feed: Element, children: Children, tag: str, media_type: str) -> None:
    """Report a missing self link. `tag` is the link's name as this format writes it."""
    if not any(relation(link) == "self" for link in children.get(ATOM + "link", ())):
        fix = f'Add <{tag} rel="self" type="{media_type}" href="…"/>, with the address of the feed.'
        run.report("missing-self-link", feed, fix=fix)


DATE = Node(dates.rfc3339, exact=True)
_REFERENCE = Node(scalars.or_blank_warning(links.iri_reference), exact=True)
_PERSON: Table = {"name": required(LABEL), "uri": _REFERENCE, "email": Node(contacts.email, exact=True)}
_LINK_ATTRIBUTES = {
    "rel": _relation,
    "type": scalars.media_type,
    "hreflang": scalars.language,
    "title": plain,
    "length": scalars.COUNT,
    _THR + "count": scalars.COUNT,
    _THR + "updated": dates.rfc3339,
}
_SHARED: Table = {
    "author": many(Node(children=within(ATOM, _PERSON))),
    "contributor": many(Node(children=within(ATOM, _PERSON))),
    "category": many(Node(free=True, may={"term": None, "scheme": links.identifier, "label": plain}, rule=_category)),
    "id": Node(links.identifier, exact=True),
    "link": many(Node(free=True, needs={"href": links.iri_reference}, may=_LINK_ATTRIBUTES, rule=_link)),
    "rights": atom_text.TEXT_CONSTRUCT,
    "title": atom_text.TITLE,
    "updated": DATE,
}
FEED_METADATA = within(
    ATOM,
    _SHARED
    | {
        "generator": Node(may={"uri": links.iri_reference, "version": None}),
        "icon": _REFERENCE,
        "logo": _REFERENCE,
        "subtitle": atom_text.TEXT_CONSTRUCT,
    },
)
ENTRY_METADATA = within(
    ATOM, _SHARED | {"content": atom_text.CONTENT, "published": DATE, "summary": atom_text.TEXT_CONSTRUCT}
)
