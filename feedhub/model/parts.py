"""The small parts of a feed: links, people, categories and the like."""

import re
from dataclasses import dataclass

from feedhub.extensions import Extensions
from feedhub.syntax.values import EMAIL

_ADDRESS = rf"(?:mailto:)?(?P<email>{EMAIL.pattern})"
_PERSON_SPELLINGS = (
    re.compile(rf"{_ADDRESS}(?:\s*+\((?P<name>.*)\))?", re.S),
    re.compile(rf"(?P<name>[^@<(]*+)[<(]{_ADDRESS}[>)]"),
)


@dataclass(slots=True)
class Link:
    """RSS's `link` is rel `alternate`, its `enclosure` is `enclosure`, and its `comments` is `replies`."""

    href: str
    rel: str = "alternate"
    type: str | None = None
    length: int | None = None
    title: str | None = None
    hreflang: str | None = None
    attributes: dict[str, str] | None = None  # foreign ones, such as thr:count

    def __str__(self) -> str:
        return self.href


@dataclass(slots=True)
class Person:
    name: str | None = None
    email: str | None = None
    uri: str | None = None
    extensions: Extensions | None = None

    def __str__(self) -> str:
        return self.name or self.email or self.uri or ""


@dataclass(slots=True)
class Category:
    term: str
    scheme: str | None = None  # RSS: domain
    label: str | None = None

    def __str__(self) -> str:
        return self.label or self.term


@dataclass(slots=True)
class Generator:
    name: str
    uri: str | None = None
    version: str | None = None

    def __str__(self) -> str:
        return self.name


@dataclass(slots=True)
class Image:
    """RSS's `image`, Atom's `logo`, JSON Feed's `icon`."""

    url: str
    title: str | None = None
    link: str | None = None
    width: int | None = None
    height: int | None = None
    description: str | None = None
    extensions: Extensions | None = None


@dataclass(slots=True)
class Cloud:
    domain: str
    port: int
    path: str
    register_procedure: str
    protocol: str


@dataclass(slots=True)
class TextInput:
    title: str
    description: str
    name: str
    link: str


def parse_person(text: str) -> Person:
    """Read a name, an email address, `address (Name)`, `Name <address>` or `Name (address)`."""
    if "@" in text:
        for spelling in _PERSON_SPELLINGS:
            if match := spelling.fullmatch(text):
                return Person((match["name"] or "").strip() or None, match["email"])
    return Person(text)


def main_link(links: list[Link]) -> Link | None:
    """Return the alternate link to a web page, else any alternate link."""
    other = None
    for link in links:
        if link.rel == "alternate":
            if link.type is None or "html" in link.type:
                return link
            other = other or link
    return other
