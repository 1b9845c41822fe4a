"""Categories: Atom's, RSS 2.0's and dc:subject."""

from lxml.etree import SubElement

from feedhub.formats import ids
from feedhub.formats.handlers import local_attributes
from feedhub.formats.reading import Reader
from feedhub.formats.writing import Writer
from feedhub.model import Category, Element, Node


def read_category(reader: Reader, node: Node, element: Element) -> bool:
    """Read a category in the shape of any format, since feeds mix them up."""
    text = (element.text or "").strip()
    if "[CDATA[" in text:
        text = reader.without_cdata_markers(text, element, is_html=False)
    if len(element) and (text or not element.get("term")):
        return False
    if not element.keys():
        if text:
            node.categories.append(Category(text))
        return True
    attributes = local_attributes(element)
    term, label = attributes.pop("term", None), attributes.pop("label", None)
    if not (term or text or label):
        return False
    scheme = attributes.pop("domain", None) or ids.from_iri(attributes.pop("scheme", ""))
    node.categories.append(Category(term or text or label or "", scheme or None, label or None))
    if len(element) or (term and text and text != term):
        return False
    if attributes:
        reader.keep_attributes(element, attributes)
    return True


def add_atom_category(writer: Writer, parent: Element, tag: str, category: Category) -> None:
    element = SubElement(parent, tag)
    element.set("term", category.term)  # quicker than as an argument
    if category.scheme:
        element.set("scheme", writer.iri(category.scheme, "category domain"))
    if category.label:
        element.set("label", category.label)
