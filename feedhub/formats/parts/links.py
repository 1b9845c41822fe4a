"""Links: Atom's, and RSS's link, comments and enclosure."""

import re
from copy import copy

from lxml.etree import SubElement

from feedhub.formats.handlers import local_attributes
from feedhub.formats.reading import XML_BASE, Reader, foreign_attribute
from feedhub.model import Element, Entry, Link, Node
from feedhub.syntax import urls
from feedhub.syntax.namespaces import ENC, split
from feedhub.syntax.values import whole_number

_IANA = "http://www.iana.org/assignments/relation/"
_USUAL_RELATIONS = {"alternate", "edit", "enclosure", "related", "replies", "self"}
RELATION = re.compile(r"[A-Za-z0-9._~!$&'()*+,;=@-]+")


def read_atom_link(reader: Reader, node: Node, element: Element) -> bool:
    attributes = local_attributes(element)
    text = (element.text or "").strip()
    if len(element) or (text and "href" in attributes):
        reader.keep(copy(element))
    href = attributes.pop("href", text or None)
    if href is None:
        return False
    if XML_BASE in attributes:
        with reader.xml_base(attributes.pop(XML_BASE)):
            address = reader.url(href, element)
    else:
        address = reader.url(href, element)
    if address is None:
        return False
    relation = attributes.pop("rel", "") or "alternate"
    link = Link(address, relation if relation in _USUAL_RELATIONS else _relation(reader, element, relation, attributes))
    if attributes:
        _describe(reader, element, link, attributes)
    links = node.links
    if links and link.rel == "alternate" and links[0] == Link(address):
        links[0] = link  # RSS's own link, told again in more detail
    else:
        links.append(link)
    return True


def _relation(reader: Reader, element: Element, stated: str, attributes: dict[str, str]) -> str:
    """Return a link's relation. One that is invalid becomes `related`, and goes back among the attributes."""
    relation = stated.removeprefix(_IANA) or "alternate"
    if RELATION.fullmatch(relation):
        return relation.lower()
    if urls.is_absolute_iri(relation):
        return relation
    reader.note("value-carried", element)
    attributes["rel"] = relation
    return "related"


def _describe(reader: Reader, element: Element, link: Link, attributes: dict[str, str]) -> None:
    """Fill in a link's valid attributes, and carry the others as foreign ones."""
    for key, value in attributes.items():
        if not value:
            continue
        if key == "type" and (kind := reader.media_type(value, element)):
            link.type = kind
        elif key == "length" and (length := whole_number(value)) is not None:
            link.length = length
        elif key == "title":
            link.title = value
        elif key == "hreflang" and (language := reader.language(value, element)):
            link.hreflang = language
        else:
            if key[0] != "{":
                reader.note("value-carried", element)
            link.attributes = link.attributes or {}
            link.attributes[foreign_attribute(key)] = value


def add_atom_link(parent: Element, tag: str, link: Link) -> None:
    set_atom_link(SubElement(parent, tag), link)


def set_atom_link(element: Element, link: Link) -> None:
    """Give an element the attributes of an Atom link."""
    element.set("href", link.href)
    element.set("rel", link.rel)
    if link.type:
        element.set("type", link.type)
    if link.length is not None:
        element.set("length", str(link.length))
    if link.title:
        element.set("title", link.title)
    if link.hreflang:
        element.set("hreflang", link.hreflang)
    if link.attributes:
        element.attrib.update(link.attributes)


def read_rss_link(reader: Reader, node: Node, element: Element) -> bool:
    """Read RSS's `link` as the first link. A second, different one is declined."""
    if element.keys() and element.get("href"):
        return read_atom_link(reader, node, element)
    text = reader.string(element) or _address_after(element)
    address = reader.url(text, element) if text else None
    if address is None:
        return False
    links = node.links
    if not links:
        links.append(Link(address))
    elif links[0].rel == "alternate":
        return links[0].href == address
    else:
        links.insert(0, Link(address))
    return True


def _address_after(element: Element) -> str | None:
    """Return the address that follows an empty `<link/>`, as in a feed that went through an HTML parser."""
    return element.tail if not len(element) and urls.is_valid_http_url((element.tail or "").strip()) else None


def read_comments(reader: Reader, entry: Entry, element: Element) -> bool:
    text = reader.string(element)
    # Some feeds put the number of comments here, which is no relative URL.
    address = reader.url(text, element) if text and not text.isdigit() else None
    if address:
        entry.links.append(Link(address, "replies", "text/html"))
    return address is not None


def read_enclosure(reader: Reader, entry: Entry, element: Element) -> bool:
    """Read RSS 2.0's or the enclosure module's enclosure, with its values as attributes or as elements."""
    attributes = local_attributes(element)
    text = (element.text or "").strip()
    if len(element):
        for part in element.iterdescendants(ENC + "*", "url", "type", "length"):
            attributes |= local_attributes(part) if len(part) or not part.text else {split(str(part.tag))[1]: part.text}
    name = next(filter(attributes.get, ("url", "resource", "about", "href")), None)
    address = reader.url(attributes.pop(name) if name else text, element) if name or text else None
    if address is None:
        return False
    if (name and text) or (len(element) and not str(element[0].tag).startswith(ENC)):
        reader.keep(copy(element))
    link = Link(address, "enclosure")
    _describe(reader, element, link, attributes)
    entry.links.append(link)
    return True
