"""Read, convert and validate web feeds. Every function takes a document's bytes, never a path or a URL."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from feedhub.conversion import Conversion, convert, parse, parse_subscriptions, write
    from feedhub.errors import FeedhubError
    from feedhub.merging.merge import merge
    from feedhub.model import Entry, Feed
    from feedhub.validation import validate

__all__ = [
    "Conversion",
    "Entry",
    "Feed",
    "FeedhubError",
    "convert",
    "merge",
    "parse",
    "parse_subscriptions",
    "validate",
    "write",
]

# Each name's module is imported on first use, so that a program pays only for the parts that it calls.
_MODULES = {
    "Entry": "model",
    "Feed": "model",
    "FeedhubError": "errors",
    "merge": "merging.merge",
    "validate": "validation",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'feedhub' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"feedhub.{_MODULES.get(name, 'conversion')}"), name)
    return globals()[name]
