"""The feedhub namespace's markers, which let a reader tell the publisher's values from ours."""

import re
from functools import partial

from lxml import etree

from feedhub.model import Element
from feedhub.notes import Notes
from feedhub.syntax.namespaces import ATOM, FEEDHUB, PREFIXES, URIS, split
from feedhub.syntax.paths import path_of

DERIVED = FEEDHUB + "derived"
KEPT = FEEDHUB + "kept"
KEPT_NAME = FEEDHUB + "name"
LITERAL = FEEDHUB + "literal"

# `title` and `dc:creator` mean every such child; `enclosure[2]@length` and `@rdf:about` mean an attribute.
_TOKEN = re.compile(r"(?P<name>[\w:]+)?(?:\[(?P<position>\d{1,9})\])?(?:@(?P<attribute>[\w:]+))?")
_OWN_ELEMENTS = {
    "contentType": "the type of the content",
    "id": "an id that several entries share",
    "isPermaLink": "whether the id is a permalink",
    "json": "JSON Feed's other members",
    "summaryType": "the type of the summary",
}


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
    """Make a `feedhub:kept` element for a value that has no element of its own to be kept in."""
    element = etree.Element(KEPT, {KEPT_NAME: name.removeprefix(ATOM), **(attributes or {})})
    element.text = text
    return element


def remove_own_markup(root: Element, notes: Notes) -> None:
    """Make a finished tree plain: remove the feedhub namespace, with a note for each kind of value that it held."""
    _note_own_elements(root, notes)
    for literal in list(root.iter(LITERAL)):
        literal.clear()  # child by child, since lxml takes quadratic time to remove them all with their parent
    etree.strip_elements(root, FEEDHUB + "*", with_tail=False)
    for element in root.xpath("descendant-or-self::*[@feedhub:*]", namespaces={"feedhub": URIS["feedhub"]}):
        for key in list(element.attrib):
            if key.startswith(FEEDHUB):
                del element.attrib[key]
                if key != DERIVED:
                    notes.add("not-plain", partial(path_of, element), f"the attribute {split(key)[1]}")
        if URIS["feedhub"] in element.nsmap.values():  # not on the whole tree, where it would also remove xmlns=""
            etree.cleanup_namespaces(element)


def _note_own_elements(root: Element, notes: Notes) -> None:
    for element in root.iter(FEEDHUB + "*"):
        parent = element.getparent()
        if parent is not None and element.tag != DERIVED and not str(parent.tag).startswith(FEEDHUB):
            for held in element if element.tag == LITERAL else [element]:
                notes.add("not-plain", partial(path_of, parent), _describe(held))


def _describe(element: Element) -> str:
    """Say in plain words what an element of the feedhub namespace, or of its RDF literal, holds."""
    namespace, name = split(element.get(KEPT_NAME) or str(element.tag))
    if element.tag != KEPT and namespace == URIS["feedhub"]:
        return _OWN_ELEMENTS.get(name, f"<{name}>")
    if name == "#text":
        return "text between elements"
    return f"<{PREFIXES[namespace]}:{name}>" if namespace in PREFIXES else f"<{name}>"
