"""Accepting a plain string where the model has a text, a link, a person or a category. It is converted at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, ClassVar, Protocol, Self, SupportsIndex, TypeAlias, TypeVar

from feedhub.model.parts import Category, Link, Person, parse_person

T = TypeVar("T")
Stored = TypeVar("Stored", covariant=True)
Given = TypeVar("Given", contravariant=True)


class Converting(Protocol[Stored, Given]):
    """For type checkers: a field that takes one type and gives another."""

    def __get__(self, node: object, owner: type | None = None) -> Stored: ...

    def __set__(self, node: object, value: Given) -> None: ...


class Parts(list[T]):
    """A list that converts each string that is put into it."""

    __slots__ = ()
    from_string: ClassVar[Any]

    @classmethod
    def of(cls, given: Iterable[T | str] | T | str | None) -> Self:
        """Make such a list from any iterable, or from one value."""
        values: Any = given if hasattr(given, "__iter__") and not isinstance(given, str) else [given] if given else []
        return cls([cls.from_string(one) if isinstance(one, str) else one for one in values])

    def append(self, value: T | str) -> None:
        list.append(self, type(self).from_string(value) if isinstance(value, str) else value)

    def insert(self, index: SupportsIndex, value: T | str) -> None:
        list.insert(self, index, type(self).from_string(value) if isinstance(value, str) else value)

    def extend(self, values: Iterable[T | str]) -> None:
        list.extend(self, self.of(values))

    def __iadd__(self, values: Iterable[T | str]) -> Self:  # type: ignore[override]  # it takes more
        self.extend(values)
        return self

    def __add__(self, values: Iterable[T | str]) -> Self:  # type: ignore[override]  # it takes more
        return self.of([*self, *values])

    def __setitem__(self, index: Any, value: Any) -> None:
        list.__setitem__(self, index, self.of(value) if isinstance(index, slice) else self.of([value])[0])


class Links(Parts[Link]):
    __slots__ = ()
    from_string = Link


class People(Parts[Person]):
    __slots__ = ()
    from_string = staticmethod(parse_person)


class Categories(Parts[Category]):
    __slots__ = ()
    from_string = Category


OneOrString: TypeAlias = Converting[T | None, T | str | None]
ManyOrStrings: TypeAlias = Converting[Parts[T], Iterable[T | str] | str]


def accepts_strings(**makers: Callable[[str], object] | type[list[Any]]) -> Callable[[type[T]], type[T]]:
    """Make each named field of a slotted dataclass convert what is assigned to it. Its slot becomes `_name`."""

    def decorate(cls: type[T]) -> type[T]:
        for name, make in makers.items():
            slot = vars(cls)[name]
            setattr(cls, f"_{name}", slot)
            setattr(cls, name, property(attrgetter(f"_{name}"), _setter(slot.__set__, make)))
        return cls

    return decorate


def _setter(store: Callable[[object, object], None], make: Any) -> Callable[[object, object], None]:
    # A wrong type is stored as it is, for `write` to name.
    convert = getattr(make, "of", lambda values: make(values) if isinstance(values, list | tuple) else values)

    def set_one(node: object, value: object) -> None:
        store(node, (make(value) if value else None) if isinstance(value, str) else value)

    def set_list(node: object, values: object) -> None:
        store(node, values if isinstance(values, make) else convert(values))

    return set_list if isinstance(make, type) and issubclass(make, list) else set_one
