"""Core elements that a template has put in the wrong namespace, as in `<link xmlns="...">`."""

from collections.abc import Iterator

from feedhub.model import Element
from feedhub.syntax.namespaces import ATOM, PREFIXES, URIS, split

_MAX_NAMESPACES = 16
_RSS_SHARED = ("title", "link", "description", "pubDate", "category")
_ATOM_SHARED = ("id", "title", "link", "updated", "author", "category", "rights")
_PERSON = ("name", "email", "uri")
# The core children of each core element.
_RSS = {
    "channel": (*_RSS_SHARED, "language", "copyright", "lastBuildDate", "managingEditor", "image", "item"),
    "item": (*_RSS_SHARED, "guid", "author", "enclosure", "comments"),
    "image": ("url", "title", "link"),
}
_ATOM = {
    "feed": (*_ATOM_SHARED, "subtitle", "icon", "logo", "entry"),
    "entry": (*_ATOM_SHARED, "published", "summary", "content"),
    "author": _PERSON,
}
# The known namespaces that give these names no meaning of their own in a feed.
_WITHOUT_MEANING = {URIS[prefix] for prefix in ("atom03", "rss090", "rss1", "xhtml")}


def find_strays(root: Element, prefixes: dict[str, str], namespace: str) -> Iterator[Element]:
    """Yield the elements that belong in `namespace`, the format's own. Move each before asking for the next.

    Such an element has no prefix, a core name, and no sibling that already gives its value. Others are extensions.
    """
    defaults = [
        uri for uri, prefix in prefixes.items() if not prefix and (uri in _WITHOUT_MEANING or uri not in PREFIXES)
    ]
    uris = [uri for uri in (*defaults[:_MAX_NAMESPACES], "") if uri != namespace[1:-1]]
    if not uris:
        return
    children = _ATOM if namespace == ATOM else _RSS
    parents = {namespace + parent: names for parent, names in children.items()}
    # XHTML bodies have many elements, and only these two can be meant for the feed.
    tags = [f"{{{uri}}}{name}" for uri in uris for name in (("link", "title") if uri == URIS["xhtml"] else "*")]
    present: dict[Element, set[object]] = {}
    for element in list(root.iter(*tags)):
        parent, name = element.getparent(), split(str(element.tag))[1]
        if parent is None or element.prefix or name not in parents.get(str(parent.tag), ()):
            continue
        if parent not in present:
            present[parent] = {child.tag for child in parent}
        if name in ("item", "entry") or namespace + name not in present[parent]:
            yield element
