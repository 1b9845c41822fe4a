"""A namespace's elements as a JSON object, and back. Members have the fields' names; durations are in seconds."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from feedhub.errors import UsageError
from feedhub.extensions.base.fields import ChildField, Fields, Many, One, OwnField, Record
from feedhub.syntax import Element

Members: TypeAlias = dict[str, Any]
Lost: TypeAlias = Callable[[Element], None]


def to_object(kind: type[Fields], elements: Iterable[Element], lost: Lost) -> Members:
    """Return the values of those elements that `kind` declares. `lost` is told of each that is not given whole."""
    members: Members = {}
    for element in elements:
        fields = kind.child_fields.get(element.tag)  # type: ignore[arg-type]
        if fields is None or fields[0].name[0] == "_" or not _add(members, fields, element, lost):
            lost(element)
    return members


def _add(members: Members, fields: list[ChildField[Any]], element: Element, lost: Lost) -> bool:
    """Add an element's values. Returns whether they are all that it says."""
    field = fields[0]
    if not isinstance(field, Many):
        if field.name in members:
            return False
        found, is_whole = _values(fields, element, lost)
        members |= found
        return is_whole
    if field.is_flat:
        values, is_whole = field.values_in([element]), True
    else:
        found, is_whole = _values(fields, element, lost)
        values = list(found.values())
    if values:
        members.setdefault(field.name, []).extend(values)
    return is_whole


def _values(fields: list[ChildField[Any]], element: Element, lost: Lost) -> tuple[Members, bool]:
    """Return the value of each field of one element, and whether they are all that it says."""
    field = fields[0]
    if field.record:
        record, is_whole = _own_values(field.record.own_fields, element)
        if len(element):
            record |= to_object(field.record, element, lost)
        return {field.name: record} if record else {}, is_whole
    if field.value.attribute or len(element) or element.keys():
        found, is_whole = _own_values([one.value for one in fields], element)
        return found, is_whole and not len(element)
    text = (element.text or "").strip()
    value = field.value.type.to_json(text)
    return ({}, not text) if value is None else ({field.name: value}, True)


def _own_values(declared: list[OwnField[Any]], element: Element) -> tuple[Members, bool]:
    """Return the values of an element's text and attributes, and whether each of those was declared and readable."""
    texts = dict(element.items())
    texts[""] = element.text or ""
    members: Members = {}
    for own in declared:
        text = texts.get(own.attribute)
        if text is not None and own.name[0] != "_" and (value := own.type.to_json(text.strip())) is not None:
            members[own.name] = value
            del texts[own.attribute]
    return members, not texts or not "".join(texts.values()).strip()


def from_object(kind: type[Fields], members: Members) -> tuple[list[Element], Members]:
    """Return the elements for an object's members, and the members that `kind` does not declare or cannot read."""
    elements: list[Element] = []
    view, rest = Fields(elements), {}
    for name, value in members.items():
        try:
            _set(view, kind.public_fields[name], value)
        except (KeyError, UsageError):
            rest[name] = value
    return elements, rest


def _set(view: Fields, field: OwnField[Any] | ChildField[Any], value: object) -> None:
    if isinstance(field, Many):
        values = value if isinstance(value, list) else [value]
        field.put(view, values if field.is_flat else [_value(field, one) for one in values], strict=False)
    elif isinstance(field, One):
        field.put(view, _value(field, value), strict=False)
    elif isinstance(field, OwnField) and isinstance(view, Record):
        field.put(view.element, value, strict=False)


def _value(field: ChildField[Any], value: object) -> object:
    if field.record is None or not isinstance(value, dict):
        return value
    record = field.record.of()
    for name, member in value.items():
        _set(record, record.public_fields[name], member)  # if one fails, the whole record is kept as it came
    return record
