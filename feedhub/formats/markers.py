"""The feedhub namespace's markers, which let a reader tell the publisher's values from ours."""

import re

from lxml import etree

from feedhub.model import Element
from feedhub.syntax.namespaces import ATOM, FEEDHUB, URIS, split

DERIVED = FEEDHUB + "derived"
KEPT = FEEDHUB + "kept"
KEPT_NAME = FEEDHUB + "name"
LITERAL = FEEDHUB + "literal"

# `title` and `dc:creator` mean every such child; `enclosure[2]@length` and `@rdf:about` mean an attribute.
_TOKEN = re.compile(r"(?P<name>[\w:]+)?(?:\[(?P<position>\d{1,9})\])?(?:@(?P<attribute>[\w:]+))?")


def unmark(root: Element) -> None:
    """Undo what our writers add: unwrap RDF literals, and remove each value that is marked as derived."""
    etree.strip_tags(root, LITERAL)
    for marker in list(root.iter(DERIVED)):
        parent = marker.getparent()
        if parent is not None:
            parent.remove(marker)
            _remove_listed(parent, (marker.text or "").split())


def _remove_listed(parent: Element, tokens: list[str]) -> None:
    own_namespace = str(parent.tag)[: -len(split(str(parent.tag))[1])]
    children: dict[object, list[Element]] = {}
    for child in parent:
        children.setdefault(child.tag, []).append(child)
    for token in filter(None, map(_TOKEN.fullmatch, dict.fromkeys(tokens))):
        targets = children.get(_expand(token["name"], own_namespace), []) if token["name"] else [parent]
        if token["position"]:
            targets = targets[int(token["position"]) - 1 : int(token["position"])]
        if token["attribute"]:
            for target in targets[:1]:
                target.attrib.pop(_expand(token["attribute"], ""), "")
        elif token["name"]:
            for target in targets:
                if target.getparent() is parent:
                    parent.remove(target)


def _expand(name: str, default: str) -> str:
    prefix, _, local = name.rpartition(":")
    return f"{{{URIS.get(prefix, prefix)}}}{local}" if prefix else default + local


def make_inert(element: Element) -> Element:
    """Turn an element and all inside it into `feedhub:kept`, which is valid anywhere and which no reader acts on."""
    for part in element.iter(etree.Element) if len(element) else (element,):
        if part.tag != KEPT:
            part.set(KEPT_NAME, str(part.tag).removeprefix(ATOM))
            part.tag = KEPT
    return element


def kept(name: str, text: str | None = None, attributes: dict[str, str] | None = None) -> Element:
    element = etree.Element(KEPT, {KEPT_NAME: name.removeprefix(ATOM), **(attributes or {})})
    element.text = text
    return element
