"""feedgen's extension hook, through which the RSS 2.0 and Atom writers complete what it builds."""

from collections.abc import Callable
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


def new_generator(namespaces: dict[str, str], complete: Callable[[Element], None]) -> FeedGenerator:
    """A generator that says nothing of its own, and hands the root element to `complete`."""
    generator = FeedGenerator()
    generator.generator("")
    generator.docs("")
    # No call clears this. Left as it is, it puts the clock in the output, through a process-wide setlocale.
    generator._FeedGenerator__rss_lastBuildDate = None
    generator.register_extension("feedhub", partial(_Completion, namespaces, complete))
    return generator


def built_child(parent: Element, name: str) -> Element:
    """Return the child of this name that feedgen has built. This is quicker than `find`, which reads a path."""
    return next(parent.iterchildren(name))
