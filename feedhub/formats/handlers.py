"""The pieces from which the readers' tables are made."""

from collections.abc import Callable

from feedhub.formats.reading import Handler, Reader
from feedhub.model import Element
from feedhub.syntax.namespaces import ATOM, ENC, RDF, split


def local_attributes(element: Element) -> dict[str, str]:
    """Values by name; names in a core namespace or in none come bare and in lower case.

    They are stripped, but for URLs, whose reading notes the spaces.
    """
    attributes = {}
    for key, value in element.items():
        if key[0] != "{":
            key = key.lower()
        elif key.startswith((ATOM, RDF, ENC)):
            key = split(key)[1].lower()
        attributes[key] = value if key in ("href", "url") and not value.isspace() else value.strip()
    return attributes


def first(field: str, read: Callable[[Reader, Element], object]) -> Handler:
    """A handler for a field with one value. It declines what `read` cannot read, and a second, different value."""

    def handle(reader: Reader, node: object, element: Element) -> bool:
        present = getattr(node, field)
        if present is None:
            value = read(reader, element)
            setattr(node, field, value)
            return value is not None
        # Reading may empty the element, which must stay whole to be kept.
        return not len(element) and not element.keys() and read(reader, element) == present

    return handle


def each(field: str, read: Callable[[Reader, Element], object]) -> Handler:
    """A handler for a field that is a list."""

    def handle(reader: Reader, node: object, element: Element) -> bool:
        value = read(reader, element)
        if value is None:
            return False
        getattr(node, field).append(value)
        return True

    return handle


def simple(parse: Callable[[Reader, str, Element], object] | None = None) -> Callable[[Reader, Element], object]:
    """Reads an element whose text is its value."""

    def read(reader: Reader, element: Element) -> object:
        text = reader.string(element)
        return (parse(reader, text, element) if parse else text) if text else None

    return read


read_string, read_date, read_uri = simple(), simple(Reader.date), simple(Reader.uri)
