"""Extension elements as properties in RDF/XML."""

from feedhub.model import Element
from feedhub.syntax.namespaces import RDF, URIS, XML
from feedhub.syntax.urls import has_scheme, is_iri_reference

TRACKBACKS = {f"{{{URIS['trackback']}}}{name}" for name in ("ping", "about")}

_CONTAINERS = {RDF + name for name in ("Description", "Bag", "Seq", "Alt")}
_PROPERTIES = {RDF + name for name in ("li", "value", "type")}


def respell_trackback(element: Element) -> None:
    """Move a TrackBack address from the text, where RSS 2.0 has it, to rdf:resource."""
    address = (element.text or "").strip()
    if address and not element.keys() and not len(element):
        element.text = None
        element.set(RDF + "resource", address)


def is_sound_property(element: Element) -> bool:
    """Whether RDF/XML allows an element, as it is, as a property."""
    keys = element.keys()
    if not _is_name(element, _PROPERTIES):
        return False
    if not keys and not len(element):
        return True
    keys = [key for key in keys if not key.startswith(XML)]
    if keys == [RDF + "parseType"]:
        kind = element.get(RDF + "parseType")
        return kind == "Literal" or (kind == "Resource" and _holds_properties(element))
    if len(element):
        return not keys and len(element) == 1 and not _has_text(element) and _is_sound_node(element[0])
    if not keys or keys == [RDF + "datatype"]:
        return True
    return not element.text and _are_property_attributes(element, RDF + "resource")


def _is_sound_node(element: Element) -> bool:
    named = _is_name(element, _CONTAINERS)
    return named and _are_property_attributes(element, RDF + "about") and _holds_properties(element)


def _holds_properties(element: Element) -> bool:
    return not _has_text(element) and all(map(is_sound_property, element))


def _has_text(element: Element) -> bool:
    return any(text and not text.isspace() for text in (element.text, *(child.tail for child in element)))


def _is_name(element: Element, allowed_of_rdf: set[str]) -> bool:
    tag = str(element.tag)
    return tag in allowed_of_rdf if tag.startswith(RDF) else tag[0] == "{" and has_scheme(tag[1:])


def _are_property_attributes(element: Element, identity: str) -> bool:
    return all(
        is_iri_reference(value) if key == identity else key[0] == "{" and not key.startswith(RDF)
        for key, value in element.items()
    )
