"""Naming an element's place for people: `/rss/channel/item[3]/pubDate`."""

import re

from feedhub.syntax import Element
from feedhub.syntax.namespaces import PREFIXES, split

_MADE_UP = re.compile(r"ns\d+")  # by lxml, when a namespace is respelt


def name_of(element: Element) -> str:
    """Return an element's name as the document spells it, with its prefix."""
    (uri, name), prefix = split(str(element.tag)), element.prefix
    if prefix and uri in PREFIXES and _MADE_UP.fullmatch(prefix):
        prefix = "" if PREFIXES[uri] in ("atom", "rss1") else PREFIXES[uri]
    return f"{prefix}:{name}" if prefix else name


def path_of(element: Element) -> str:
    """Return an element's path. This counts its siblings, so call it for a bounded number of elements."""
    steps = []
    for node in (element, *element.iterancestors()):
        before = sum(1 for _ in node.itersiblings(str(node.tag), preceding=True))
        repeated = before or next(node.itersiblings(str(node.tag)), None) is not None
        steps.append(f"{name_of(node)}[{before + 1}]" if repeated else name_of(node))
    return "/" + "/".join(reversed(steps))
