"""The changes that a rule can name as the one right answer to a fault. A plain string is the right value."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from feedhub.model import Element


class Action(Enum):
    REMOVE = "Remove the element, attribute or JSON member."
    TRIM = "Remove the white space around the element's text."
    ESCAPE_MARKUP = "Make text of the element's child elements."
    WRAP_IN_DIV = "Put the element's content into an XHTML div."
    SAVE_AS_UTF8 = "Encode the document as UTF-8, with no byte order mark."


REMOVE = Action.REMOVE


@dataclass(slots=True)
class Rename:
    """Rename the element (to a tag as lxml spells it), the attribute or the JSON key."""

    name: str


@dataclass(slots=True)
class SetAttribute:
    """Add an attribute to the element, or change the one that it has."""

    name: str
    value: str


@dataclass(slots=True)
class MoveBefore:
    """Move the element to just before an earlier sibling."""

    sibling: Element


@dataclass(slots=True)
class Resolve:
    """Make a relative URL absolute, if a base is known for its place."""

    url: str


@dataclass(slots=True)
class Declare:
    """Declare a well-known prefix on the root element."""

    prefix: str


@dataclass(slots=True)
class Replace:
    """Replace a span of the source text."""

    start: int
    end: int
    text: str


@dataclass(slots=True)
class JsonValue:
    """Replace a JSON value with one that is not a string."""

    value: object


Correction: TypeAlias = str | Action | Rename | SetAttribute | MoveBefore | Resolve | Declare | Replace | JsonValue
# One that takes work is a function, which is called only if the fault is listed or fixed.
Right: TypeAlias = Correction | Callable[[], Correction | None] | None
