"""OPML 1.0, 1.1 and 2.0."""

from feedhub.syntax import Element, urls
from feedhub.validation.checks import contacts, dates, links, scalars
from feedhub.validation.corrections import SetAttribute
from feedhub.validation.run import Followed, Run
from feedhub.validation.schema import TEXT, Children, Node, Table, many, report_missing_attribute, required
from feedhub.validation.wording import quote

NAMESPACE = "http://opml.org/spec2"
VERSIONS = ("2.0", "1.0", "1.1")
_ADDRESS_BY_TYPE = {"rss": "xmlUrl", "link": "url", "include": "url"}


def _outline(run: Run, outline: Element, children: Children) -> None:
    if outline.get("text") is None:
        # OPML 1 lists often have only the title, which is the same name.
        title = None if any(name.lower() == "text" for name in outline.attrib) else outline.get("title")
        report_missing_attribute(run, outline, "text", title)
    kind, address = outline.get("type", "").lower(), outline.get("xmlUrl")
    if kind in _ADDRESS_BY_TYPE and not outline.get(_ADDRESS_BY_TYPE[kind]):
        run.report("outline-without-address", outline, kind, expected=_ADDRESS_BY_TYPE[kind])
    if not address:
        return
    if not kind:
        run.report("outline-without-type", outline, address, right=_typed(outline))
    if not outline.get("description"):
        run.report("outline-without-description", outline, address)
    if outline.get("title") is None:
        run.report("outline-without-title", outline, address)
    is_repeated = run.is_repeated(address)
    if run.followed and (followed := run.followed.get(urls.respell(address, None))):
        _report_followed(run, outline, address, followed)
    elif is_repeated:
        run.report("repeated-subscription", outline, address, attribute="xmlUrl")


def _report_followed(run: Run, outline: Element, address: str, followed: Followed) -> None:
    if followed.fault:
        run.add(followed.fault, outline, address, "xmlUrl")
    if followed.moved_to:
        run.report("moved-subscription", outline, address, attribute="xmlUrl", right=followed.moved_to)
    if earlier := run.feeds_listed.get(followed.feed):
        run.report("duplicate-subscription", outline, address, attribute="xmlUrl", expected=quote(earlier))
    run.feeds_listed.setdefault(followed.feed, address)


def _typed(outline: Element) -> SetAttribute | None:
    is_misspelt = any(name != "type" and name.lower() == "type" for name in outline.attrib)
    return None if is_misspelt else SetAttribute("type", "rss")


def _is_own_attribute(run: Run, outline: Element, name: str) -> bool:
    """Whether an unknown attribute is allowed: in OPML 1 or under a new type, unless it is a known one misspelt."""
    is_open = run.dialect != "OPML 2.0" or outline.get("type", "rss").lower() not in _ADDRESS_BY_TYPE
    return is_open and name.lower() not in _FOLDED_NAMES


_OUTLINE_ATTRIBUTES = {
    **dict.fromkeys(("text", "type", "title", "description", "category")),
    "xmlUrl": scalars.or_empty(links.iri),
    **dict.fromkeys(("htmlUrl", "url"), scalars.or_blank_warning(links.url)),
    **dict.fromkeys(("isComment", "isBreakpoint"), scalars.BOOLEAN),
    "created": dates.rfc822,
    "language": scalars.or_blank_warning(scalars.language),
    "version": scalars.advisory(scalars.one_of("RSS", "RSS1", "RSS2", "scriptingNews", "Atom")),
}
_FOLDED_NAMES = {name.lower() for name in _OUTLINE_ATTRIBUTES}
_NESTED: Table = {}
_OUTLINE = _NESTED["outline"] = many(
    Node(children=_NESTED, may=_OUTLINE_ATTRIBUTES, rule=_outline, tolerates=_is_own_attribute)
)
_HEAD: Table = {
    "title": TEXT,
    "dateCreated": Node(dates.rfc822),
    "dateModified": Node(dates.rfc822),
    "ownerName": TEXT,
    "ownerEmail": Node(contacts.contact),
    "ownerId": Node(links.web_url),
    "docs": Node(links.web_url),
    "expansionState": Node(scalars.matching(r"(?:\d++(?:,\s*+\d++)*+)?", "a list of line numbers with commas between")),
    "vertScrollState": Node(scalars.COUNT),
    **dict.fromkeys(("windowTop", "windowLeft", "windowBottom", "windowRight"), Node(scalars.INTEGER)),
}
_PARTS: Table = {
    "head": required(Node(children=_HEAD)),
    "body": required(Node(children={"outline": required(_OUTLINE)})),
}

OPML = Node(children=_PARTS, needs={"version": scalars.one_of(*VERSIONS)})
# What the format was called before version 1.0.
OUTLINE_DOCUMENT = Node(children=_PARTS, may={"version": scalars.one_of(*VERSIONS)})
