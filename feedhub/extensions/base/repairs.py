"""Repairing an extension element by its declaration. A fault whose meaning is not plain stays, with a note."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from lxml import etree

from feedhub.extensions.base.fields import Child, Own, values_of
from feedhub.extensions.base.values import Date, String, Url
from feedhub.syntax.namespaces import RDF


class Document(Protocol):
    """What a repair needs of the document that is being read."""

    def note(self, code: str, spot: Any, value: str = "") -> None: ...

    def url(self, text: str, spot: object) -> str | None: ...


Repair: TypeAlias = Callable[[Document, etree._Element], None]


def build_repair(fields: list[Child[Any]]) -> Repair | None:
    """Make the function that repairs the element of these fields. Returns None if it holds only free text."""
    record = fields[0].record
    children = {} if record is None else record.child_fields
    repairs: dict[object, Repair] = {tag: one for tag, below in children.items() if (one := build_repair(below))}
    typed = [value for value in values_of(fields) if not isinstance(value.type, String)]
    tests = {value.attribute: (value.type.is_right, value) for value in typed}
    text_test = tests.pop("", None)
    required = [value for value in typed if value.required]

    def repair(document: Document, element: etree._Element) -> None:
        if text_test and not text_test[0](element.text or ""):
            _repair_value(document, element, text_test[1], element.text or "")
        if tests:
            for name, text in element.items():
                if name in tests and not tests[name][0](text):
                    _repair_value(document, element, tests[name][1], text)
            for value in required:
                if element.get(value.attribute) is None:
                    _repair_missing(document, element, value, fields[0])
        if repairs and len(element):
            for child in element:
                if child_repair := repairs.get(child.tag):
                    child_repair(document, child)

    def repair_resource(document: Document, element: etree._Element) -> None:
        """Move the address to the text, which is no fault to note. RSS 1.0's writer moves it back."""
        if not (element.text or "").strip() and element.keys() == [RDF + "resource"]:
            element.text = element.attrib.pop(RDF + "resource")
        repair(document, element)

    if fields[0].options.get("resource"):
        return repair_resource
    return repair if typed or repairs else None


def _repair_value(document: Document, element: etree._Element, value: Own[Any], spelt: str) -> None:
    kind, text = value.type, spelt.strip()
    if kind.is_right(text) and not (kind.exact or value.attribute):
        return
    if not text and (not value.required if value.attribute else len(element) or element.keys()):
        return  # an optional attribute that is left empty, or an RDF description in place of the text
    if isinstance(kind, Url):
        right = kind.repair(document.url(spelt, element) or "")
    elif right := kind.repair(text):
        document.note("date-repaired" if isinstance(kind, Date) else "value-repaired", element, text)
    if not right:
        document.note("value-faulty", element, text)
    elif value.attribute:
        element.set(value.attribute, right)
    else:
        element.text = right


def _repair_missing(document: Document, element: etree._Element, value: Own[Any], field: Child[Any]) -> None:
    """Move a value from the text of an element that should be empty to the attribute that it lacks."""
    text = (element.text or "").strip()
    if field.options.get("empty") and (right := value.type.repair(text)):
        document.note("value-repaired", element, text)
        element.text = None
        element.set(value.attribute, right)
    else:
        document.note("value-faulty", element, f"no {etree.QName(value.attribute).localname}")
