"""Finding a format's own elements where real feeds put them: in another namespace, letter case or parent."""

from functools import partial

from feedhub.model import Element
from feedhub.notes import Notes
from feedhub.syntax import namespaces
from feedhub.syntax.namespaces import ATOM, PREFIXES, URIS, split
from feedhub.syntax.paths import name_of, path_of

_OLD_VERSIONS = {URIS["atom03"], URIS["rss090"]}
CORE_NAMESPACES = {"", URIS["atom"], URIS["rss1"], URIS["rdf"], *_OLD_VERSIONS}

_MAY_HOLD_ENTRIES = {"rss", "RDF", "feed", "channel", "item", "entry", "div", "p", "section"}
_MAX_STRAY_NAMESPACES = 16
# The known namespaces that give core names no meaning of their own.
_KNOWN_STRAYS = {URIS["rss1"], URIS["xhtml"], *_OLD_VERSIONS}
_RSS_SHARED = ("title", "link", "description", "pubDate", "category")
_ATOM_SHARED = ("id", "title", "link", "updated", "author", "category", "rights")
_RSS_CHILDREN = {
    "channel": (*_RSS_SHARED, "language", "copyright", "lastBuildDate", "managingEditor", "image", "item"),
    "item": (*_RSS_SHARED, "guid", "author", "enclosure", "comments"),
    "image": ("url", "title", "link"),
}
_ATOM_CHILDREN = {
    "feed": (*_ATOM_SHARED, "subtitle", "icon", "logo", "entry"),
    "entry": (*_ATOM_SHARED, "published", "summary", "content"),
    "author": ("name", "email", "uri"),
}


class Tree:
    """A document's tree, whose namespaces are corrected in place. `prefixes` are the ones it declares, by URI."""

    def __init__(self, root: Element, notes: Notes) -> None:
        self.root, self.notes = root, notes
        self.prefixes = namespaces.declared(root)
        misspelt = {uri: right for uri in self.prefixes if (right := namespaces.official(uri)) != uri}
        for uri, right in misspelt.items():
            notes.add("namespace-respelt", path_of(root), uri, right)
            self.prefixes[right] = self.prefixes.pop(uri)
        if misspelt:
            namespaces.rename(root, misspelt)

    def move_core(self, found: Element, namespace: str) -> None:
        """Move all elements that share the namespace of `found` into `namespace`, the format's own."""
        uri = split(str(found.tag))[0]
        if uri != namespace[1:-1]:
            if uri not in _OLD_VERSIONS:
                self.notes.add("namespace-respelt", path_of(found), uri or '""', namespace[1:-1] or '""')
            namespaces.rename(self.root, {uri: namespace[1:-1]})
            self.prefixes.pop(uri, None)

    def move_strays(self, namespace: str) -> None:
        """Move single core elements, as in `<link xmlns="...">`, into the format's own namespace.

        Such an element has no prefix, and no sibling that already gives its value. Any other is an extension.
        """
        children = _ATOM_CHILDREN if namespace == ATOM else _RSS_CHILDREN
        present: dict[Element, set[object]] = {}
        for element in self._possible_strays(namespace):
            parent, (uri, name) = element.getparent(), split(str(element.tag))
            if (
                parent is None
                or element.prefix
                or name not in children.get(str(parent.tag).removeprefix(namespace), ())
            ):
                continue
            if parent not in present:
                present[parent] = {child.tag for child in parent}
            if name in ("item", "entry") or namespace + name not in present[parent]:
                subject = f'"{uri}" of <{name}>'
                self.notes.add("namespace-respelt", partial(path_of, element), subject, namespace[1:-1] or '""')
                element.tag = namespace + name

    def _possible_strays(self, namespace: str) -> list[Element]:
        defaults = [uri for uri, prefix in self.prefixes.items() if not prefix]
        uris = [uri for uri in defaults if uri in _KNOWN_STRAYS or uri not in PREFIXES][:_MAX_STRAY_NAMESPACES]
        # XHTML bodies have many elements, and only two of their names can be meant for the feed.
        tags = [
            f"{{{uri}}}{name}"
            for uri in (*uris, "")
            if uri != namespace[1:-1]
            for name in (("link", "title") if uri == URIS["xhtml"] else ("*",))
        ]
        return list(self.root.iter(*tags)) if tags else []

    def entries_in(self, parents: list[Element], namespace: str, name: str) -> list[Element]:
        """Return the entries among the children of `parents`.

        Entries in a wrapper or in another entry are moved up to the root, and returned too. So are those with the
        other format's name, if there are no others.
        """
        entries = [entry for parent in parents for entry in children_named(parent, name)]
        found = list(self.root.iterdescendants(*([namespace + name] if entries else ["{*}item", "{*}entry"])))
        if entries and len(found) <= len(entries):
            return entries
        in_place = set(entries)
        misplaced = [
            entry for entry in found if entry not in in_place and _is_entry(entry, beside_others=bool(entries))
        ]
        for entry in misplaced:
            self.notes.add("name-respelt", partial(path_of, entry), f"<{name_of(entry)}>", "an entry of the feed")
        order = {entry: position for position, entry in enumerate(found)}
        for entry in misplaced:
            entry.tag = namespace + name
        self.root.extend(misplaced)
        return sorted([*entries, *misplaced], key=lambda entry: order.get(entry, len(order)))


def _is_entry(element: Element, *, beside_others: bool) -> bool:
    """Whether an element with an entry's name is one, and not a part of a body, an extension or a list of values."""
    if split(str(element.tag))[0] not in CORE_NAMESPACES:
        return False
    ancestors = [split(str(ancestor.tag)) for ancestor in element.iterancestors()]
    if not beside_others and not any(name in ("item", "entry") for _, name in ancestors):
        return True
    is_alike = any(element.find("{*}" + name) is not None for name in ("link", "guid", "id", "description"))
    return is_alike and all(name in _MAY_HOLD_ENTRIES for _, name in ancestors)


def children_named(parent: Element, name: str) -> list[Element]:
    """Return the children with this name in any letter case, in the parent's namespace or a core one."""
    own, found = split(str(parent.tag))[0], []
    is_wanted: dict[object, bool] = {}
    for child in parent:
        tag = child.tag
        if tag not in is_wanted:
            uri, local = split(str(tag))
            is_wanted[tag] = local.lower() == name and (uri == own or uri in CORE_NAMESPACES)
        if is_wanted[tag]:
            found.append(child)
    return found
