"""Repairing an extension element by its declaration. A fault whose meaning is not plain stays, with a note."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, Protocol, TypeAlias

from lxml import etree

from feedhub.extensions.base.fields import ChildField, OwnField, values_of
from feedhub.extensions.base.values import Date, String, Url
from feedhub.syntax import Element
from feedhub.syntax.namespaces import RDF


class Document(Protocol):
    """What a repair needs of the document that is being read."""

    def note(self, code: str, spot: Any, value: str = "") -> None: ...

    def url(self, text: str, spot: object) -> str | None: ...


Repair: TypeAlias = Callable[[Document, Element], None]


def build_repair(fields: list[ChildField[Any]]) -> Repair | None:
    """Make the function that repairs the element of these fields. Returns None if it holds only free text."""
    typed = [value for value in values_of(fields) if not isinstance(value.type, String)]
    attributes = {value.attribute: value for value in typed}
    text = attributes.pop("", None)
    children = fields[0].record.child_fields if fields[0].record else {}
    steps = [
        _move_resource if fields[0].options.get("resource") else None,
        _text_repair(text) if text else None,
        _attribute_repair(attributes, fields[0]) if attributes else None,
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


def _text_repair(value: OwnField[Any]) -> Repair:
    is_usual = value.type.is_usual

    def repair(document: Document, element: Element) -> None:
        if not is_usual(text := element.text or ""):
            _repair_value(document, element, value, text)

    return repair


def _attribute_repair(values: dict[str, OwnField[Any]], field: ChildField[Any]) -> Repair:
    required = [(name, value.type.is_usual) for name, value in values.items() if value.required]
    optional = {name: value for name, value in values.items() if not value.required}

    def repair(document: Document, element: Element) -> None:
        for name, is_usual in required:
            if (text := element.get(name)) is None:
                _repair_missing(document, element, values[name], field)
            elif not is_usual(text):
                _repair_value(document, element, values[name], text)
        for name, text in element.items() if optional else ():
            if name in optional and not optional[name].type.is_usual(text):
                _repair_value(document, element, optional[name], text)

    return repair


def _children_repair(children: dict[str, list[ChildField[Any]]]) -> Repair:
    @cache
    def repair_for(tag: str) -> Repair | None:
        return build_repair(children[tag])

    def repair(document: Document, element: Element) -> None:
        for child in element if len(element) else ():
            if child.tag in children and (repair_child := repair_for(child.tag)):
                repair_child(document, child)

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
