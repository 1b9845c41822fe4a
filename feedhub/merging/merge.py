"""One feed out of several documents, or out of some of one's entries."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lxml.etree import tostring

from feedhub import conversion
from feedhub.errors import FeedhubError, UsageError
from feedhub.formats import derive, format_named
from feedhub.merging import duplicates
from feedhub.merging.selection import Selection, newest_first
from feedhub.model import Feed, Link, SubscriptionList, Text
from feedhub.notes import Notes
from feedhub.syntax.limits import ELEMENT_WEIGHT, Repetition, check_entries
from feedhub.syntax.namespaces import XML


class Source(NamedTuple):
    """`name` is the file or URL as given, and `data` the document, or why there is none."""

    name: str
    data: bytes | FeedhubError
    url: str | None = None  # that relative links resolve against
    charset: str | None = None
    encoding: str | None = None


def merge(
    documents: Iterable[bytes],
    to: str = "atom",
    *,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    limit: int | None = None,
    title: str | None = None,
) -> conversion.Conversion:
    """Merge feeds, newest first and without duplicates, and filter the result. One feed alone is only filtered."""
    target, notes = format_named(to), Notes()
    sources = [Source(f"document {number}", data) for number, data in enumerate(documents, 1)]
    selection = Selection.of(include, exclude, limit, title)
    return conversion.write(combine(sources, selection, notes), target.name, notes)


def combine(sources: Sequence[Source], selection: Selection, notes: Notes) -> Feed | SubscriptionList:
    if not sources:
        raise UsageError("No document was given. Give one or more.")
    if len(sources) == 1 and selection == Selection():
        return _read(sources[0], notes)
    feed = _read_feed(sources[0], notes) if len(sources) == 1 else _merged(sources, notes)
    feed.entries = selection.apply(feed.entries)
    if selection.title:
        feed.title = Text(selection.title)
    return feed


def _read(source: Source, notes: Notes) -> Feed | SubscriptionList:
    if isinstance(source.data, FeedhubError):
        raise source.data.with_traceback(None)
    return conversion.read(source.data, notes, base=source.url, encoding=source.encoding, charset=source.charset)


def _read_feed(source: Source, notes: Notes) -> Feed:
    feed = conversion.as_feed(_read(source, notes))
    duplicates.pin_ids(feed)
    return feed


def _merged(sources: Sequence[Source], notes: Notes) -> Feed:
    feeds, failures = [], []
    for number, source in enumerate(sources, 1):
        try:
            feeds.append(_attributed(_read_feed(source, notes), source))
        except FeedhubError as error:
            failures.append(error)
            notes.add("source-failed", source.name, f"Source {number}", str(error))
        check_entries(sum(len(feed.entries) for feed in feeds))
    if not feeds:
        raise failures[0]
    entries = duplicates.distinct(feeds)
    for _ in range(sum(len(feed.entries) for feed in feeds) - len(entries)):
        notes.add("duplicate-dropped", "feed")
    return Feed(
        title=Text(" + ".join(map(derive.feed_title, feeds))),
        entries=newest_first(entries),
        prefixes={uri: prefix for feed in feeds for uri, prefix in feed.prefixes.items()},
    )


def _attributed(feed: Feed, source: Source) -> Feed:
    """Gives each entry what it had from its feed, which it is about to leave."""
    own, site = source.url or feed.link("self"), feed.link()
    duplicates.scope_ids(feed, source.name if source.url else own or source.name)
    links = [Link(url, relation) for url, relation in ((site, "alternate"), (own, "self")) if url]
    origin = Feed(id=feed.id, title=Text(derive.feed_title(feed)), links=links)
    base = (feed.attributes or {}).get(XML + "base")
    Repetition().add(_inherited_size(feed, origin, base) * len(feed.entries))
    for entry in feed.entries:
        entry.authors = feed.authors_of(entry)
        entry.language, entry.rights = entry.language or feed.language, entry.rights or feed.rights
        entry.source = entry.source or origin
        if base:
            entry.attributes = {XML + "base": base, **(entry.attributes or {})}
    return feed


def _inherited_size(feed: Feed, origin: Feed, base: str | None) -> int:
    texts = [origin.id, base, feed.language, *(text.value for text in (origin.title, feed.rights) if text)]
    texts += [link.href for link in origin.links]
    for person in feed.authors:
        texts += [person.name, person.email, person.uri]
        texts += [tostring(element, encoding="unicode") for element in person.extensions or ()]
    return sum(len(text) for text in texts if text) + ELEMENT_WEIGHT * len(feed.authors)
