"""The changes that a rule can name as the one right answer to a fault. A plain string is the right value."""

from collections.abc import Callable
from enum import Enum
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from feedhub.syntax import Element


class Action(Enum):
    REMOVE = "Remove the element, attribute or JSON member."
    TRIM = "Remove the white space around the element's text."
    ESCAPE_MARKUP = "Make text of the element's child elements."
    WRAP_IN_DIV = "Put the element's content into an XHTML div."
    SAVE_AS_UTF8 = "Encode the document as UTF-8, with no byte order mark."


REMOVE = Action.REMOVE


class Rename(NamedTuple):
    """Rename the element (to a tag as lxml spells it), the attribute or the JSON key."""

    name: str


class SetAttribute(NamedTuple):
    """Add or change an attribute of the element, or of `other`. A value of None removes it."""

    name: str
    value: str | None
    other: Element | None = None


class MoveBefore(NamedTuple):
    """Move the element to just before an earlier sibling."""

    other: Element


class CopyIn(NamedTuple):
    """Copy another element into this one, before its first child."""

    other: Element


class Resolve(NamedTuple):
    """Make a relative URL absolute, if a base is known for its place."""

    url: str
    in_ascii: bool


class Declare(NamedTuple):
    """Declare a well-known prefix on the root element."""

    prefix: str


class Replace(NamedTuple):
    """Replace a span of the source text."""

    start: int
    end: int
    text: str


class JsonValue(NamedTuple):
    """Replace a JSON value with one that is not a string."""

    value: object


WithOther: TypeAlias = SetAttribute | MoveBefore | CopyIn
Correction: TypeAlias = str | Action | Rename | WithOther | Resolve | Declare | Replace | JsonValue
# One that takes work is a function, which is called only if the fault is listed or fixed.
Right: TypeAlias = Correction | Callable[[], Correction | None] | None


def removal_if_same(element: Element, earlier: Element) -> Action | None:
    """Return `REMOVE` for an element that says nothing but what an earlier one does, and holds no entry."""
    if next(element.iter("{*}item", "{*}entry", "{*}outline"), None) is not None:
        return None
    for one, other in zip_longest(element.iter(), earlier.iter()):
        if one is None or other is None or _content(one, element) != _content(other, earlier):
            return None
    return REMOVE


def _content(element: Element, top: Element) -> tuple[object, ...]:
    tail = "" if element is top else element.tail or ""
    return element.tag, sorted(element.items()), len(element), (element.text or "").strip(), tail.strip()
