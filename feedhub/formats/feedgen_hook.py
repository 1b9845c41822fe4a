"""feedgen's extension hook, through which the RSS 2.0 and Atom writers complete what it builds."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from feedgen.ext.base import BaseExtension
from feedgen.feed import FeedGenerator

from feedhub.model import Element


class _Completion(BaseExtension):  # type: ignore[misc]
    def __init__(self, namespaces: dict[str, str], complete: Callable[[Element], None]) -> None:
        self.namespaces = namespaces
        self.extend_atom = self.extend_rss = complete

    def extend_ns(self) -> dict[str, str]:
        return self.namespaces


class _NoDate(datetime):
    """A date that feedgen leaves out of RSS. It would write the time now, through the process-wide `setlocale`."""

    def __bool__(self) -> bool:
        return False


def new_generator(namespaces: dict[str, str], complete: Callable[[Element], None]) -> FeedGenerator:
    """Return a generator that adds no value of its own, and hands the root element to `complete`."""
    generator = FeedGenerator()
    generator.generator("")
    generator.docs("")
    generator.lastBuildDate(_NoDate(1970, 1, 1, tzinfo=UTC))
    generator.register_extension("feedhub", partial(_Completion, namespaces, complete))
    return generator


def built_child(parent: Element, name: str) -> Element:
    """Return the child of this name that feedgen has built. This is quicker than `find`, which reads a path."""
    return next(parent.iterchildren(name))
