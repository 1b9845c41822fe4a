"""A reader and a writer for each format, over one model. A new format is one module and one row here."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from feedhub.errors import UsageError
from feedhub.model import Feed, SubscriptionList
from feedhub.notes import Notes


class Format(NamedTuple):
    """One format. Its module is imported on first use, so that a command loads only what it needs."""

    name: str
    title: str
    media_type: str
    suffix: str
    module: str
    model: type = Feed

    def read(self, tree: Any, notes: Notes, base: str | None) -> Feed | SubscriptionList:
        content: Feed | SubscriptionList = _module(self.module).read(tree, notes, base)
        return content

    def write(self, content: Feed | SubscriptionList, notes: Notes, *, consume: bool, plain: bool) -> bytes:
        body: bytes = _module(self.module).write(content, notes, consume=consume, plain=plain)
        return body


@cache
def _module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


FORMATS = {
    row.name: row
    for row in (
        Format("rss2", "RSS 2.0", "application/rss+xml", "xml", "rss2"),
        Format("atom", "Atom", "application/atom+xml", "atom", "atom"),
        Format("rss1", "RSS 1.0", "application/rdf+xml", "rdf", "rss1"),
        Format("json", "JSON Feed", "application/feed+json", "json", "jsonfeed"),
        Format("opml", "OPML", "text/x-opml", "opml", "opml", SubscriptionList),
    )
}


def format_named(name: str | None) -> Format:
    """Return the format with this name, in any letter case, or raise an error that lists the names."""
    found = FORMATS.get((name or "").strip().lower())
    if found is None:
        problem = f"{name!r} is not a format" if name else "No target format was given"
        raise UsageError(f"{problem}. Set `to` to one of: {', '.join(FORMATS)}.")
    return found
