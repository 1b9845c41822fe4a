"""An OPML subscription list."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from feedhub.extensions import Extensions


@dataclass(slots=True)
class Outline:
    """A subscription if it has `xml_url`; otherwise a folder or a plain line."""

    text: str
    xml_url: str | None = None
    html_url: str | None = None
    description: str | None = None
    attributes: dict[str, str] = field(default_factory=dict)  # all others
    children: list["Outline"] = field(default_factory=list)
    extensions: Extensions = field(default_factory=Extensions)


@dataclass(slots=True)
class SubscriptionList:
    """An OPML document."""

    head: dict[str, str] = field(default_factory=dict)  # by OPML's element names, such as "title"
    outlines: list[Outline] = field(default_factory=list)
    extensions: Extensions = field(default_factory=Extensions)
    prefixes: dict[str, str] = field(default_factory=dict, compare=False)
    stylesheets: list[str] = field(default_factory=list, compare=False, repr=False)

    def walk(self) -> Iterator[Outline]:
        """Yield every outline, from all folders, in the document's order."""
        waiting = self.outlines[::-1]
        while waiting:
            yield (outline := waiting.pop())
            waiting += reversed(outline.children)
