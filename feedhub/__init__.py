"""Read, convert and validate web feeds. Every function takes a document's bytes, never a path or a URL."""

from importlib import import_module
from typing import TYPE_CHECKING

_NAMES = {
    "conversion": ("Conversion", "convert", "parse", "parse_subscriptions", "write"),
    "errors": ("FeedhubError",),
    "merging.merge": ("merge",),
    "model": (
        *("Attachment", "Category", "Cloud", "Entry", "Extensions", "Feed", "Generator", "Image", "Link"),
        *("Outline", "Person", "SubscriptionList", "Text", "TextInput"),
    ),
    "notes": ("Note",),
    "validation": ("Finding", "FixResult", "Report", "fix", "validate"),
}

if TYPE_CHECKING:
    from feedhub import errors, extensions
    from feedhub.conversion import Conversion, convert, parse, parse_subscriptions, write
    from feedhub.errors import FeedhubError
    from feedhub.merging.merge import merge
    from feedhub.model import (
        Attachment,
        Category,
        Cloud,
        Entry,
        Extensions,
        Feed,
        Generator,
        Image,
        Link,
        Outline,
        Person,
        SubscriptionList,
        Text,
        TextInput,
    )
    from feedhub.notes import Note
    from feedhub.validation import Finding, FixResult, Report, fix, validate
else:
    # Each name's module is imported on first use, so that a program pays only for the parts that it calls.
    # Type checkers must not see this, or they would let any misspelt name pass.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'feedhub' has no attribute {name!r}")
        home = next((module for module, names in _NAMES.items() if name in names), None)
        globals()[name] = getattr(import_module(f"feedhub.{home}"), name) if home else import_module(f"feedhub.{name}")
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Attachment",
    "Category",
    "Cloud",
    "Conversion",
    "Entry",
    "Extensions",
    "Feed",
    "FeedhubError",
    "Finding",
    "FixResult",
    "Generator",
    "Image",
    "Link",
    "Note",
    "Outline",
    "Person",
    "Report",
    "SubscriptionList",
    "Text",
    "TextInput",
    "convert",
    "errors",
    "extensions",
    "fix",
    "merge",
    "parse",
    "parse_subscriptions",
    "validate",
    "write",
]
