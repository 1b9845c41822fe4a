"""Repairing an extension element by its declaration. A fault whose meaning is not plain stays, with a note."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, Protocol, TypeAlias

from lxml import etree

from feedhub.extensions.base.fields import ChildField, OwnField, values_of
from feedhub.extensions.base.values import ANYTHING, Date, Url
from feedhub.syntax import Element
from feedhub.syntax.namespaces import RDF


class Document(Protocol):
    """What a repair needs of the document that is being read."""

    def note(self, code: str, spot: Any, value: str = "") -> None: ...

    def url(self, text: str, spot: object) -> str | None: ...


Repair: TypeAlias = Callable[[Document, Element], None]


def build_repair(fields: list[ChildField[Any]]) -> Repair | None:
    """Make the function that repairs the element of these fields. Returns None if nothing in it can be faulty."""
    field, values = fields[0], values_of(fields)
    attributes = {value.attribute: value for value in values if value.attribute}
    text = next((value for value in values if not value.attribute), None)
    children = field.record.child_fields if field.record else {}
    is_closed = not field.namespace.growing and not (text and text.type is ANYTHING)
    steps = [
        _move_resource if field.options.get("resource") else None,
        _text_repair(text, is_closed and not attributes) if text else None,
        _attribute_repair(attributes, field, is_closed) if attributes else None,
        _children_repair(children) if children else None,
    ]
    needed = [step for step in steps if step]

    def repair(document: Document, element: Element) -> None:
        for step in needed:
            step(document, element)

    return repair if len(needed) > 1 else next(iter(needed), None)


def _move_resource(document: Document, element: Element) -> None:
    """Move an address from rdf:resource to the text, which is no fault to note. RSS 1.0's writer moves it back."""
    if not (element.text or "").strip() and element.keys() == [RDF + "resource"]:
        element.text = element.attrib.pop(RDF + "resource")


def note_fault(document: Document, element: Element) -> None:
    """Note an element that is unknown in its namespace, or does not belong where it stands."""
    document.note("value-faulty", element, (element.text or "").strip())


def _text_repair(value: OwnField[Any], takes_no_attributes: bool) -> Repair | None:
    is_usual = None if value.type.is_free else value.type.is_usual

    def repair(document: Document, element: Element) -> None:
        if is_usual and not is_usual(text := element.text or ""):
            _repair_value(document, element, value, text)
        for name in element.keys() if takes_no_attributes else ():
            _note_unknown_attribute(document, element, name)

    return repair if is_usual or takes_no_attributes else None


def _attribute_repair(values: dict[str, OwnField[Any]], field: ChildField[Any], is_closed: bool) -> Repair:
    tests = {name: None if value.type.is_free else value.type.is_usual for name, value in values.items()}
    required = [name for name, value in values.items() if value.required]

    def repair(document: Document, element: Element) -> None:
        for name, text in element.items():
            if name not in tests:
                if is_closed:
                    _note_unknown_attribute(document, element, name)
            elif (is_usual := tests[name]) and not is_usual(text):
                _repair_value(document, element, values[name], text)
        for name in required:
            if element.get(name) is None:
                _repair_missing(document, element, values[name], field)

    return repair


def _note_unknown_attribute(document: Document, element: Element, name: str) -> None:
    if not name.startswith("{"):  # one in a namespace is an extension
        document.note("value-faulty", element, f"{name}={element.get(name)}")


def _children_repair(children: dict[str, list[ChildField[Any]]]) -> Repair:
    required = [fields[0] for fields in children.values() if fields[0].options.get("required")]

    @cache
    def repair_for(tag: str) -> Repair | None:
        return build_repair(children[tag])

    def repair(document: Document, element: Element) -> None:
        for child in element if len(element) else ():
            if child.tag in children and (repair_child := repair_for(child.tag)):
                repair_child(document, child)
        for field in required:
            if element.find(field.tag) is None:
                document.note("value-faulty", element, f"no <{field.label}>")

    return repair


def _repair_value(document: Document, element: Element, value: OwnField[Any], spelt: str) -> None:
    kind, text = value.type, spelt.strip()
    if kind.is_right(spelt if kind.exact or value.attribute else text):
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


def _repair_missing(document: Document, element: Element, value: OwnField[Any], field: ChildField[Any]) -> None:
    """Move a value from the text of an element that should be empty to the attribute that it lacks."""
    text = (element.text or "").strip()
    if field.options.get("empty") and (right := value.type.repair(text)):
        document.note("value-repaired", element, text)
        element.text = None
        element.set(value.attribute, right)
    else:
        document.note("value-faulty", element, f"no {etree.QName(value.attribute).localname}")
