"""The modules that have only a few elements."""

from feedhub.model import Element
from feedhub.syntax.namespaces import RDF, URIS
from feedhub.validation.checks import dates, links, scalars
from feedhub.validation.checks.text import HTML
from feedhub.validation.modules.module import Module
from feedhub.validation.rss_item import URL
from feedhub.validation.run import Run
from feedhub.validation.schema import ANYTHING, TEXT, Children, Node, Table, deprecated, many, text_of

_RESOURCE = RDF + "resource"


def _trackback(run: Run, element: Element, children: Children) -> None:
    """The address is an attribute in RSS 1.0, and text elsewhere."""
    resource, text = element.get(_RESOURCE), text_of(element)
    if resource is None:
        run.check(links.url, text, element)
    if run.format == "rss1" and text and resource is None:
        run.report("trackback-form", element, text, expected="its rdf:resource attribute")
    elif run.format != "rss1" and resource and not text:
        run.report("trackback-form", element, resource, expected="its text")


_POINTER = Node(needs={_RESOURCE: links.iri})
_TRACKBACK = Node(may={_RESOURCE: links.url}, rule=_trackback)
_SYNDICATION: Table = {
    "updatePeriod": Node(scalars.one_of("hourly", "daily", "weekly", "monthly", "yearly")),
    "updateFrequency": Node(scalars.POSITIVE),
    "updateBase": Node(dates.any_w3cdtf),
}
_SLASH: Table = {
    "section": TEXT,
    "department": TEXT,
    "comments": Node(scalars.COUNT),
    "hit_parade": Node(scalars.matching(r"\d++(?:,\s*+\d++)*+", "a list of whole numbers with commas between")),
}
_COMMENT_API: Table = {"comment": URL, "commentRss": URL, "commentRSS": deprecated(URL, "<wfw:commentRss>")}
_IN_REPLY_TO = Node(
    free=True,
    needs={"ref": links.iri},
    may={"href": links.iri_reference, "source": links.iri_reference, "type": scalars.media_type},
)
_EVENT: Table = {
    **dict.fromkeys(("startdate", "enddate"), Node(dates.iso8601)),
    **dict.fromkeys(("location", "organizer", "type"), ANYTHING),
}

MODULES = (
    Module(URIS["admin"], feed={"generatorAgent": _POINTER, "errorReportsTo": _POINTER}),
    Module(URIS["blogChannel"], feed=dict.fromkeys(("blogRoll", "mySubscriptions", "blink", "changes"), URL)),
    Module(URIS["content"], both={"encoded": HTML, "items": ANYTHING}),
    Module(URIS["creativeCommons"], anywhere={"license": many(URL)}),
    Module(URIS["slash"], entry=_SLASH),
    Module(URIS["sy"], feed=_SYNDICATION),
    Module(URIS["thr"], both={"in-reply-to": many(_IN_REPLY_TO)}, entry={"total": Node(scalars.COUNT)}),
    Module(URIS["trackback"], entry={"ping": _TRACKBACK, "about": many(_TRACKBACK)}),
    Module(URIS["wfw"], both=_COMMENT_API),
    Module("http://purl.org/rss/1.0/modules/event/", entry=_EVENT),
)
