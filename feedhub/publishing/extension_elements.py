"""The extension elements of a post or of the channel: listing them, removing them, and keeping faults out of feeds."""

from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from lxml import etree
from pydantic import BaseModel, Field

from feedhub.formats.markers import KEPT, KEPT_NAME
from feedhub.model import Element, Extensions, Feed, Link, Node
from feedhub.site.inputs import InvalidInput
from feedhub.syntax.namespaces import ATOM, PREFIXES, split
from feedhub.syntax.paths import name_of
from feedhub.validation.extension_elements import ExtensionError, extension_errors

WORDPRESS_EXPORT = "{http://wordpress.org/export/"  # how its tags start, in every version

_ADDRESS_ATTRIBUTES = ("url", "href")
_HELD_OUT = "It is held out of the feeds."
_PRIVATE = f"WordPress's export data can be private, such as commenters' addresses. {_HELD_OUT}"
_MAX_VALUE_LENGTH = 300


class ElementReport(BaseModel):
    id: str = Field(description="Its name and a digest of its content, such as `podcast:person#3f2a9c`.")
    name: str
    value: str = Field(description="Its attributes and text, shortened.")
    fault: str | None = Field(description="Why the feeds do not carry it as it is.")


class Publishable(NamedTuple):
    extensions: Extensions  # copies, which draw no error from the validator
    faults: dict[Element, str]  # by the node's own element


def publishable(node: Node) -> Publishable:
    """Copy the node's extension elements, without private ones and the smallest parts that make a feed invalid."""
    if not node.extensions:
        return Publishable(Extensions(), {})
    parent = etree.Element("parent")
    originals: dict[Element, Element] = {}
    faults = {one: _PRIVATE for one in node.extensions if str(one.tag).startswith(WORDPRESS_EXPORT)}
    for original in (one for one in node.extensions if one not in faults):
        element = copy(original)
        element.tail = None
        parent.append(element)
        originals.update(dict.fromkeys(element.iter(), original))
    while errors := extension_errors(parent, in_feed=isinstance(node, Feed)):
        # A repeated element may be the only one, once a faulty twin is gone.
        for error in [one for one in errors if one.finding.code != "repeated-element"] or errors:
            faults.setdefault(originals[error.element], f"{error.finding.message} {_HELD_OUT}")
            _take_out(error)
    return Publishable(Extensions(parent), faults)


def publishable_link(link: Link) -> tuple[Link, list[str]]:
    """Return the link without its faulty extension attributes, such as a wrong `thr:count`, and their faults."""
    if not link.attributes:
        return link, []
    parent = etree.Element("parent")
    etree.SubElement(parent, ATOM + "link", link.attributes, href=link.href, rel=link.rel)
    errors = {one.attribute: one for one in extension_errors(parent, in_feed=False) if one.attribute in link.attributes}
    sound = {name: value for name, value in link.attributes.items() if name not in errors}
    return replace(link, attributes=sound or None), [f"{one.finding.message} {_HELD_OUT}" for one in errors.values()]


def _take_out(error: ExtensionError) -> None:
    """Remove a faulty attribute, or else its element. One without its address would be of no use."""
    element, attribute, _ = error
    if attribute and attribute in element.attrib and attribute not in _ADDRESS_ATTRIBUTES:
        del element.attrib[attribute]
    elif (parent := element.getparent()) is not None:
        parent.remove(element)


def describe(node: Node) -> list[ElementReport]:
    """Describe each of the node's extension elements, in their order."""
    faults = publishable(node).faults
    return [
        ElementReport(id=_id(one), name=_name(one), value=_value(one), fault=faults.get(one)) for one in node.extensions
    ]


def names(node: Node) -> list[str]:
    """Return each name among the node's extension elements, once."""
    return list(dict.fromkeys(map(_name, node.extensions)))


def remaining(node: Node, kept: Collection[str] | None, removed: Collection[str]) -> Extensions:
    """Return the elements that are in `kept`, if that is given, and not in `removed`. Both hold names or ids."""
    labels = [{_name(one), _id(one)} for one in node.extensions]
    known = set().union(*labels)
    for field, given in (("extensions", kept or ()), ("remove_extensions", removed)):
        if unknown := [label for label in given if label not in known]:
            raise InvalidInput(f"There is no element {unknown[0]} here. Check its name.", field=field)
    return Extensions(
        element
        for element, own in zip(node.extensions, labels, strict=True)
        if own.isdisjoint(removed) and (kept is None or not own.isdisjoint(kept))
    )


def copied(node: Node) -> Extensions:
    """Copy the node's elements, so that an edit leaves the node as it was."""
    return Extensions(map(copy, node.extensions))


def _name(element: Element) -> str:
    uri, name = split(str(element.tag))
    return f"{PREFIXES[uri]}:{name}" if uri in PREFIXES else name_of(element)


def _id(element: Element) -> str:
    content = [(part.tag, sorted(part.items()), (part.text or "").strip()) for part in element.iter()]
    return f"{_name(element)}#{sha256(repr(content).encode()).hexdigest()[:6]}"


def _value(element: Element) -> str:
    text = " ".join(" ".join(_words(element)).split())
    return text if len(text) <= _MAX_VALUE_LENGTH else f"{text[:_MAX_VALUE_LENGTH]}…"


def _words(element: Element) -> Iterator[str]:
    for part in element.iter():
        if part.tag == KEPT:
            yield f"<{split(part.get(KEPT_NAME, ''))[1]}>"
        yield from (f"{split(name)[1]}={value}" for name, value in part.items() if name != KEPT_NAME)
        yield part.text or ""
        yield "" if part is element else part.tail or ""
