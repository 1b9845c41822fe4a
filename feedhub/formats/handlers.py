"""The pieces from which the readers' tables are made."""

from collections.abc import Callable
from copy import copy
from datetime import datetime

from feedhub.formats.reading import Handler, Reader
from feedhub.model import Element
from feedhub.syntax.namespaces import ATOM, ENC, RDF, split


def local_attributes(element: Element) -> dict[str, str]:
    """Return the stripped values by name. A name in a core namespace or in none comes bare and in lower case."""
    attributes = {}
    for key, value in element.items():
        if key[0] != "{":
            key = key.lower()
        elif key.startswith((ATOM, RDF, ENC)):
            key = split(key)[1].lower()
        attributes[key] = value.strip()
    return attributes


def first(field: str, read: Callable[[Reader, Element], object]) -> Handler:
    """Make a handler for a field with one value. It declines what `read` cannot read, and a different second value."""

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
    """Make a handler for a field that is a list."""

    def handle(reader: Reader, node: object, element: Element) -> bool:
        value = read(reader, element)
        if value is None:
            return False
        getattr(node, field).append(value)
        return True

    return handle


def simple(parse: Callable[[Reader, str, Element], object] | None = None) -> Callable[[Reader, Element], object]:
    """Make a function that reads an element's text, through `parse` if that is given."""

    def read(reader: Reader, element: Element) -> object:
        text = reader.string(element)
        return (parse(reader, text, element) if parse else text) if text else None

    return read


def read_date(reader: Reader, element: Element) -> datetime | None:
    """Read a date from the text, or from a `<time datetime>` inside the element."""
    text = reader.string(element) or (len(element) == 1 and element[0].get("datetime"))  # HTML's <time>
    moment = reader.date(text, element) if text else None
    if moment and len(element):
        reader.keep(copy(element))
    return moment


read_string, read_uri = simple(), simple(Reader.uri)
