"""Declaring a namespace's elements as the fields of classes, through which they are read and set.

The elements are the only store. An instance of such a class is a view of them, and holds no value of its own.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypedDict, TypeVar, Unpack, cast

from lxml import etree

from feedhub.errors import UsageError
from feedhub.extensions.base.live_list import LiveList
from feedhub.extensions.base.values import PRESENCE, TEXT, ValueType
from feedhub.syntax import Element
from feedhub.syntax.namespaces import URIS

T = TypeVar("T")


class Options(TypedDict, total=False):
    """What a declaration may say of an element beside its type."""

    attribute: str  # the value is in this attribute, not in the text
    detail: bool  # an optional attribute, of an element whose main value another field has
    other_attributes: dict[str, ValueType[Any]]  # allowed, but given by no field
    required: bool
    repeatable: bool  # it may occur again, though the field gives only the first
    empty: bool  # it holds no text
    rdf: bool  # an RDF description may stand in place of its text
    resource: bool  # RSS 1.0 has its address in rdf:resource, and other formats in the text
    also: str  # another spelling of its name
    replaced_by: str  # it is deprecated


class Namespace:
    """A namespace, which makes the fields for its elements.

    With `anywhere`, they may stand inside any element. With `informal`, no spec lists them, so faults are warnings.
    With `growing`, its spec gains names, so an unknown one is no error.
    """

    def __init__(
        self,
        prefix: str,
        uri: str | None = None,
        *,
        anywhere: bool = False,
        informal: bool = False,
        growing: bool = False,
    ) -> None:
        self.prefix, self.uri = prefix, URIS[prefix] if uri is None else uri
        self.anywhere, self.informal, self.growing = anywhere, informal, growing or informal

    def tag(self, name: str) -> str:
        return f"{{{self.uri}}}{name}" if self.uri else name

    def one(self, name: str, shape: ValueType[T] | type[T], **options: Unpack[Options]) -> One[T]:
        """Declare an element that occurs once. `shape` is a type of value, or a `Record` class."""
        return One(self, name, shape, options)

    def many(self, name: str, shape: ValueType[T] | type[T], **options: Unpack[Options]) -> Many[T]:
        """Declare an element that can be repeated."""
        return Many(self, name, shape, options)


NO_NAMESPACE = Namespace("", "")


class OwnField(Generic[T]):
    """A field of a record: an attribute of its element or, with no name, its text."""

    def __init__(self, attribute: str, type: ValueType[T], *, required: bool = False) -> None:
        self.attribute, self.type, self.required = attribute, type, required

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.label = name, f"{owner.__name__}.{name}"

    def read(self, element: Element) -> T | None:
        text = element.get(self.attribute) if self.attribute else element.text or ""
        return None if text is None else self.type.parse(text.strip())

    def put(self, element: Element, value: object, *, strict: bool = True) -> None:
        """Spell a value into the element. Unless `strict`, it only has to be readable."""
        try:
            text = None if value is None else self._spelt(value, strict)
            if not self.attribute:
                element.text = text or None
            elif text is None:
                element.attrib.pop(self.attribute, "")
            else:
                element.set(self.attribute, text)
        except (ValueError, TypeError, OverflowError):  # lxml's refusal of a control character is among these
            raise UsageError(f"{self.label} cannot be {value!r:.100}. Give {self.type.expected}.") from None

    def _spelt(self, value: object, strict: bool) -> str:
        kind = self.type
        if isinstance(value, str):
            text = value.strip()
        elif isinstance(value, kind.python_types) and isinstance(value, bool) == (bool in kind.python_types):
            text = kind.spell(value)
        else:
            raise TypeError
        right = text if kind.is_right(text) else kind.repair(text)
        if right is None and (strict or kind.parse(text) is None):
            raise ValueError
        return text if right is None else right

    def __get__(self, record: Record | None, owner: type) -> T | None:
        return cast(T, self) if record is None else self.read(record.element)

    def __set__(self, record: Record, value: T | str | None) -> None:
        if value is None and self.required:
            raise UsageError(f"{self.label} cannot be None. Give {self.type.expected}.")
        self.put(record.element, value)


def attribute(name: str, type: ValueType[T], *, required: bool = False) -> OwnField[T]:
    """Declare an attribute of a record's element."""
    return OwnField(name, type, required=required)


def own_text(type: ValueType[T]) -> OwnField[T]:
    """Declare the text of a record's element."""
    return OwnField("", type)


class ChildField(Generic[T]):
    """A field whose values are child elements: each holds one value, or is a record."""

    def __init__(self, namespace: Namespace, name: str, shape: ValueType[T] | type[T], options: Options) -> None:
        self.namespace, self.tag, self.options = namespace, namespace.tag(name), options
        self.tags = (self.tag, namespace.tag(options["also"])) if "also" in options else (self.tag,)
        self.record = None if isinstance(shape, ValueType) else cast("type[Record]", shape)
        place = options.get("attribute", "")
        kind: ValueType[Any] = shape if isinstance(shape, ValueType) else TEXT
        self.value = OwnField(place, kind, required=bool(place) and not options.get("detail"))
        self.label = f"{namespace.prefix}:{name}".removeprefix(":")
        self.value.label = f"The {place} of {self.label}" if options.get("detail") else self.label

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = self.value.name = name

    @property
    def may_repeat(self) -> bool:
        return isinstance(self, Many) or self.options.get("repeatable", self.namespace.informal)

    def read(self, element: Element) -> T | None:
        if self.record:
            return cast(T, self.record.of(element))
        return self.value.read(element)

    def new_element(self) -> Element:
        return etree.Element(self.tag, nsmap={self.namespace.prefix: self.namespace.uri} if self.namespace.uri else {})

    def element_for(self, value: object, *, strict: bool = True) -> Element:
        """Make the element for a value. A record that stands nowhere yet becomes a view of it; any other is copied."""
        element = self.new_element()
        if not self.record:
            self.value.put(element, value, strict=strict)
            return element
        if not isinstance(value, self.record):
            raise UsageError(f"{self.label} cannot be {value!r:.100}. Give an instance of {self.record.full_name()}.")
        is_new = value.element.tag == _UNPLACED
        source = value.element if is_new else copy(value.element)
        element.text = source.text
        element.attrib.update(source.items())
        element.extend(source)
        if is_new:
            value.element = element
        return element


def tags_of(*fields: object) -> frozenset[str]:
    """Return the tags of some fields, given as attributes of their classes: `tags_of(itunes.Show.author)`."""
    return frozenset(tag for field in fields for tag in cast("ChildField[Any]", field).tags)


def values_of(fields: list[ChildField[Any]]) -> list[OwnField[Any]]:
    """Return the text and the attributes that the fields of one element declare."""
    values = [value for field in fields for value in (field.record.own_fields if field.record else [field.value])]
    return values + [
        OwnField(*other) for field in fields for other in field.options.get("other_attributes", {}).items()
    ]


class One(ChildField[T]):
    """The field of an element that occurs once. It gives the first readable value, or None."""

    def __get__(self, view: Fields | None, owner: type) -> T | None:
        if view is None:
            return cast(T, self)
        for element in view._find(self.tags):
            if (value := self.read(element)) is not None:
                return value
        return None

    def __set__(self, view: Fields, value: T | str | None) -> None:
        self.put(view, value)

    def put(self, view: Fields, value: object, *, strict: bool = True) -> None:
        """Set the value, or with None remove it. Unless `strict`, it only has to be readable."""
        present = view._find(self.tags)
        if value is None or (value is False and self.value.type is PRESENCE):
            if self.options.get("detail"):
                for element in present:
                    self.value.put(element, None)
            else:
                view._replace(present, [])
        elif present and not self.record:
            self.value.put(present[0], value, strict=strict)  # in place, so that its other attributes stay
            if self.options.get("empty"):
                present[0].text = None  # which was a fault
            if not self.options.get("detail"):
                view._replace(present, present[:1])
        elif self.options.get("detail") and strict:
            raise UsageError(f"There is no {self.label} for {self.name} to describe. Set that first.")
        else:
            view._replace(present, [self.element_for(value, strict=strict)])


class Many(ChildField[T]):
    """The field of an element that can be repeated."""

    is_flat = False  # whether `values_in` makes plain values of records

    def __get__(self, view: Fields | None, owner: type) -> list[T]:
        if view is None:
            return cast("list[T]", self)
        return LiveList(lambda: self.values_in(view._find(self.tags)), lambda values: self.put(view, values))

    def __set__(self, view: Fields, values: Iterable[T] | None) -> None:
        self.put(view, values)

    def values_in(self, elements: list[Element]) -> list[T]:
        return [value for element in elements if (value := self.read(element)) is not None]

    def put(self, view: Fields, values: Any, *, strict: bool = True) -> None:
        """Set all the values. One that is not in a list stands for a list of one."""
        is_list = isinstance(values, Iterable) and not isinstance(values, str | dict)
        wanted = list(values) if is_list else [] if values is None else [values]
        present = view._find(self.tags)
        view._replace(present, self.elements_for(wanted, present, strict))

    def elements_for(self, values: list[Any], present: list[Element], strict: bool) -> list[Element]:
        """Return an element for each value: the present one where it has one, so that nothing else in it is lost."""
        unused = {element if self.record else repr(self.read(element)): element for element in reversed(present)}
        found = (unused.pop(value.element if isinstance(value, Record) else repr(value), None) for value in values)
        return [
            self.element_for(value, strict=strict) if element is None else element
            for value, element in zip(values, found, strict=True)
        ]


_FIELD_CLASSES = (OwnField, ChildField)


class Fields:
    """One namespace's elements on a feed or an entry. A subclass declares them; one named `_…` is only validated."""

    _fields: ClassVar[dict[str, OwnField[Any] | ChildField[Any]]] = {}
    own_fields: ClassVar[list[OwnField[Any]]] = []
    child_fields: ClassVar[dict[str, list[ChildField[Any]]]] = {}  # by tag
    public_fields: ClassVar[dict[str, OwnField[Any] | ChildField[Any]]] = {}  # by name
    _elements: list[Element]

    def __init_subclass__(cls) -> None:
        fields = {name: field for base in cls.__bases__ for name, field in getattr(base, "_fields", {}).items()}
        fields |= {name: member for name, member in vars(cls).items() if isinstance(member, _FIELD_CLASSES)}
        cls._fields = fields
        cls.own_fields = [field for field in fields.values() if isinstance(field, OwnField)]
        cls.public_fields = {name: field for name, field in fields.items() if name[0] != "_"}
        cls.child_fields = {}
        for field in fields.values():
            for tag in field.tags if isinstance(field, ChildField) else ():
                cls.child_fields.setdefault(tag, []).append(cast("ChildField[Any]", field))

    def __init__(self, elements: list[Element]) -> None:
        vars(self)["_elements"] = elements  # without the check of names below, which is slow

    def _children(self) -> list[Element] | Element:
        return self._elements

    def _find(self, tags: tuple[str, ...]) -> list[Element]:
        """Return a field's elements."""
        return [element for element in self._children() if element.tag in tags]

    def _replace(self, old: list[Element], new: list[Element]) -> None:
        """Put `new` in place of `old`. Those in both stay where they are, unless their order changes."""
        both = set(old) & set(new)
        staying = [element for element in old if element in both]
        if staying != new[: len(staying)]:
            staying, both = [], set()
        children = self._children()
        direct = set(children)
        for element in old:
            if element not in both:
                (children if element in direct else cast(Element, element.getparent())).remove(element)
        children.extend(new[len(staying) :])

    def _stated(self) -> dict[str, Any]:
        """Return the fields that have a value."""
        values = {name: getattr(self, name) for name in self.public_fields}
        return {name: value for name, value in values.items() if value is not None and value != []}

    if not TYPE_CHECKING:  # type checkers would take this as leave to set any name

        def __setattr__(self, name: str, value: object) -> None:
            """Refuse a misspelt name, which would otherwise be set and never written."""
            if name not in self.public_fields and name != "element":
                raise AttributeError(f"{self.full_name()} has no {name!r}. It has: {', '.join(self.public_fields)}.")
            object.__setattr__(self, name, value)

    @classmethod
    def full_name(cls) -> str:
        return f"{cls.__module__.rpartition('.')[2]}.{cls.__name__}"

    def __bool__(self) -> bool:
        return bool(self._stated())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._stated() == other._stated()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._stated().items())})"


_UNPLACED = "record"  # the tag of a record that is in no field yet


class Record(Fields):
    """An element with attributes or children of its own. `element` is the lxml element that it shows."""

    element: Element

    def __init__(self, **values: object) -> None:
        self.element = etree.Element(_UNPLACED)
        for name, value in values.items():
            setattr(self, name, value)
        for name, field in self.public_fields.items():
            is_required = field.required if isinstance(field, OwnField) else field.options.get("required")
            if is_required and getattr(self, name) in (None, []):
                raise UsageError(f"{self.full_name()} needs a value for {name}.")

    @classmethod
    def of(cls, element: Element | None = None) -> Self:
        """Return a view of an element, or of a new and empty one."""
        record = cls.__new__(cls)
        vars(record)["element"] = etree.Element(_UNPLACED) if element is None else element
        return record

    def _children(self) -> Element:
        return self.element

    def __bool__(self) -> bool:
        return True

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle_record, (type(self), etree.tostring(self.element, with_tail=False))


def _unpickle_record(kind: type[Record], xml: bytes) -> Record:
    return kind.of(etree.fromstring(xml))
