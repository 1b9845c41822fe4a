"""Naming an element's place for people: `/rss/channel/item[3]/pubDate`."""

from feedhub.model import Element
from feedhub.syntax.namespaces import split


def name_of(element: Element) -> str:
    """As the document spells it, with its prefix."""
    name = split(str(element.tag))[1]
    return f"{element.prefix}:{name}" if element.prefix else name


def path_of(element: Element) -> str:
    """Counts the element's siblings, so call it for a bounded number of elements."""
    steps = []
    for node in (element, *element.iterancestors()):
        before = sum(1 for _ in node.itersiblings(str(node.tag), preceding=True))
        repeated = before or next(node.itersiblings(str(node.tag)), None) is not None
        steps.append(f"{name_of(node)}[{before + 1}]" if repeated else name_of(node))
    return "/" + "/".join(reversed(steps))
