"""The core elements of an RSS 2.0 item, which Podcasting 2.0's live item has too."""

from feedhub.syntax import Element
from feedhub.syntax.urls import has_scheme
from feedhub.validation.checks import contacts, dates, links, scalars
from feedhub.validation.checks.text import HTML, LABEL, label, plain
from feedhub.validation.corrections import SetAttribute
from feedhub.validation.run import Run
from feedhub.validation.schema import Children, Node, Table, many, text_of

URL = Node(links.url)
DATE = Node(dates.rfc822)
CONTACT = Node(contacts.contact)
CATEGORY = many(Node(label, may={"domain": None}))


def _guid(run: Run, element: Element, children: Children) -> None:
    value = text_of(element)
    if element.get("isPermaLink", "true") == "true":
        if not has_scheme(value) or value[:4].lower() in ("tag:", "urn:"):
            is_only_address = not has_scheme(value) and "/" in value and element.keys() and not _has_link(element)
            run.report(
                "guid-not-permalink", element, value, right=None if is_only_address else _not_a_permalink(element)
            )
        elif fault := links.url(value, run):
            run.add(
                fault._replace(right=_not_a_permalink(element) if fault.right and _has_link(element) else None),
                element,
                value,
            )
    elif not value:
        run.report("blank-value", element)
    if value and run.is_repeated(value):
        run.report("repeated-id", element, value)


def _has_link(guid: Element) -> bool:
    """Whether the item has a link. Without one the guid is its only address, and has to stay a permalink."""
    item = guid.getparent()
    return item is not None and bool(item.findtext("link"))


def _not_a_permalink(guid: Element) -> SetAttribute | None:
    """Return the correction that keeps the id. An attribute in the wrong letter case is renamed first."""
    is_misspelt = any(name != "isPermaLink" and name.lower() == "ispermalink" for name in guid.attrib)
    return None if is_misspelt or not text_of(guid) else SetAttribute("isPermaLink", "false")


CORE: Table = {
    "title": LABEL,
    "link": URL,
    "description": HTML,
    "author": Node(contacts.author),
    "category": CATEGORY,
    "comments": URL,
    "enclosure": many(
        Node(children={}, needs={"url": links.web_url, "length": scalars.COUNT, "type": scalars.media_type})
    ),
    "guid": Node(may={"isPermaLink": scalars.BOOLEAN}, rule=_guid),
    "pubDate": DATE,
    "source": Node(plain, needs={"url": links.url}),
}
