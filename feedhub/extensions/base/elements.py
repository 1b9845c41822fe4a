"""The list in which a feed or an entry keeps its extension elements."""

from copy import copy
from operator import attrgetter

from lxml import etree

from feedhub.syntax import Element
from feedhub.syntax.namespaces import URIS, split

_TAG = attrgetter("tag")


class Extensions(list[Element]):
    """Foreign elements, whole. Their tags carry the namespace URI; prefixes and order do not affect equality."""

    __slots__ = ()

    def find(self, name: str) -> Element | None:
        """Return the first element with this name, as in `find_all`."""
        return next(iter(self.find_all(name)), None)

    def find_all(self, name: str) -> list[Element]:
        """Return the elements named `{uri}name` or `prefix:name`. The prefix is the usual one, or the document's."""
        prefix, colon, local = name.partition(":")
        if name.startswith("{") or not colon:
            return [element for element in self if element.tag == name]
        if prefix in URIS and (found := self.find_all(f"{{{URIS[prefix]}}}{local}")):
            return found
        return [element for element in self if element.prefix == prefix and split(str(element.tag))[1] == local]

    def text(self, name: str) -> str | None:
        """Return the text of the first element with this name, or None if it has none."""
        element = self.find(name)
        return None if element is None else (element.text or "").strip() or None

    def has_any(self, tags: frozenset[str]) -> bool:
        """Whether any element has one of these tags. It is much quicker than asking each field."""
        return not tags.isdisjoint(map(_TAG, self))

    def to_xml(self) -> list[str]:
        """Return each element as XML. A copy declares only the namespaces that it uses."""
        return [etree.tostring(copy(element), encoding="unicode", with_tail=False) for element in self]

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle and copy as XML, since lxml's elements cannot be pickled."""
        return _from_xml, (self.to_xml(),)

    def __copy__(self) -> "Extensions":
        return Extensions(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list) and sorted(map(_shape, self)) == sorted(map(_shape, other))

    def __ne__(self, other: object) -> bool:
        return not self == other


def _from_xml(texts: list[str]) -> Extensions:
    parser = etree.XMLParser(huge_tree=True)
    return Extensions(etree.fromstring(text, parser) for text in texts)


def _shape(element: Element) -> str:
    children = [(_shape(child), (child.tail or "").strip()) for child in element]
    return f"<{element.tag!r} {sorted(element.items())} {(element.text or '').strip()!r} {children}>"
