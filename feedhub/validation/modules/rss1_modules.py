"""The rules of Dublin Core and TrackBack that depend on the feed's format."""

from feedhub.extensions.trackback import TRACKBACK
from feedhub.syntax import Element
from feedhub.syntax.namespaces import DC, RDF
from feedhub.validation.checks import links
from feedhub.validation.run import Run
from feedhub.validation.schema import Children, Rule, text_of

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


def _once_in_channel(run: Run, element: Element, children: Children) -> None:
    """In an RSS 2.0 channel these stand for <language> and <copyright>, of which it has one. Elsewhere they repeat."""
    parent = element.getparent()
    in_channel = run.format == "rss2" and parent is not None and parent.tag == "channel"
    if in_channel and next(element.itersiblings(str(element.tag), preceding=True), None) is not None:
        run.report("repeated-element", element)


RULES: dict[str, Rule] = {
    DC + "language": _once_in_channel,
    DC + "rights": _once_in_channel,
    TRACKBACK.tag("about"): _trackback,
    TRACKBACK.tag("ping"): _trackback,
}
