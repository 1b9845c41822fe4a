"""One feed out of several documents, or out of some of one's entries."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from lxml.etree import tostring

from feedhub import conversion
from feedhub.errors import FeedhubError, UsageError
from feedhub.formats import derive, format_named
from feedhub.merging import duplicates
from feedhub.merging.lists import merge_lists
from feedhub.merging.selection import Selection, newest_first
from feedhub.model import Feed, Link, SubscriptionList, Text
from feedhub.notes import Notes
from feedhub.syntax.discovery import kind_of
from feedhub.syntax.limits import ELEMENT_WEIGHT, Repetition, check_entries
from feedhub.syntax.namespaces import XML
from feedhub.syntax.urls import escape

_MAX_TITLE_LENGTH = 80


class Listing(NamedTuple):
    """The subscription list that names a source."""

    name: str
    title: str | None


class Source(NamedTuple):
    """`name` is the file or URL as given, and `data` the document, or why there is none."""

    name: str
    data: bytes | Feed | FeedhubError
    url: str | None = None  # that relative links resolve against
    charset: str | None = None
    encoding: str | None = None
    stale: str = ""  # why it is an old copy
    listed_in: Listing | None = None

    @property
    def is_list(self) -> bool:
        return isinstance(self.data, bytes) and kind_of(self.data) == "list"

    def read(self, notes: Notes) -> Feed | SubscriptionList:
        if isinstance(self.data, FeedhubError):
            raise self.data.with_traceback(None)
        if isinstance(self.data, Feed):
            return self.data
        return conversion.read(self.data, notes, base=self.url, encoding=self.encoding, charset=self.charset)


def merge(
    documents: Iterable[bytes | Feed],
    to: str = "atom",
    *,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    fields: str | Iterable[str] = (),
    limit: int | None = None,
    title: str | None = None,
    plain: bool = False,
    self_url: str | None = None,
) -> conversion.Conversion:
    """Merge feeds, newest first and without duplicates, and filter the result. One feed alone is only filtered.

    `fields` says where `include` and `exclude` look: `title`, `category`, `author`, `text` or `link`. Feeds that are
    given as objects stay as they are. Subscription lists merge into one list.
    """
    target, notes = format_named(to), Notes()
    selection = Selection.of(include, exclude, limit, title, fields)
    documents = [documents] if isinstance(documents, bytes | Feed) else documents
    sources = [Source("", _checked(data, notes) if isinstance(data, Feed) else data) for data in documents]
    content = combine(sources, selection, notes)
    consume = not any(isinstance(source.data, Feed) for source in sources)
    return conversion.write_as_is(content, target.name, notes, plain=plain, self_url=self_url, consume=consume)


def _checked(feed: Feed, notes: Notes) -> Feed:
    """Return a sound copy of a caller's feed, whose entries can be changed."""
    from feedhub.formats.checking import checked

    feed = checked(feed, notes)
    return replace(feed, entries=[replace(entry) for entry in feed.entries])


def combine(sources: Sequence[Source], selection: Selection, notes: Notes) -> Feed | SubscriptionList:
    """Read the sources, merge them if there are several, and apply the selection."""
    if not sources:
        raise UsageError("No document was given. Give one or more.")
    for number, source in enumerate(sources, 1):
        if source.stale:
            notes.add("source-stale", source.name, f"Source {number}", source.stale)
    alone = len(sources) == 1 and not sources[0].listed_in
    content = sources[0].read(notes) if alone else _merged(sources, selection, notes)
    if selection.filters:
        feed = conversion.as_feed(content)
        duplicates.pin_ids(feed)
        selection.apply(feed, notes)
    if selection.title and isinstance(content, Feed):
        content.title = Text(selection.title)
    elif selection.title and isinstance(content, SubscriptionList):
        content.head["title"] = selection.title
    return content


def _merged(sources: Sequence[Source], selection: Selection, notes: Notes) -> Feed | SubscriptionList:
    feeds: dict[int, Feed] = {}
    lists: dict[int, SubscriptionList] = {}
    failures: dict[int, FeedhubError] = {}
    entries = 0
    for position, source in enumerate(sources):
        try:
            content = source.read(notes)
            if isinstance(content, SubscriptionList) and not source.listed_in:
                lists[position] = content
            feeds[position] = feed = _attributed(conversion.as_feed(content), source)
            entries += 0 if source.listed_in else len(feed.entries)
        except FeedhubError as error:
            failures[position] = error.with_traceback(None)
        check_entries(entries)
    if not feeds and not lists:
        raise failures[0]
    for position, failure in failures.items():
        if feeds or position not in lists:
            notes.add(
                "source-failed",
                sources[position].name or f"document {position + 1}",
                f"Source {position + 1}",
                str(failure),
            )
    return _joined(sources, feeds, selection, notes) if feeds else merge_lists(list(lists.values()), notes)


def _joined(sources: Sequence[Source], feeds: dict[int, Feed], selection: Selection, notes: Notes) -> Feed:
    """Return one feed with the entries of `feeds`, which are keyed by their position in `sources`."""
    names = {position: _lasting_name(sources[position], feed) for position, feed in feeds.items()}
    uses = Counter(names.values())
    for position, feed in feeds.items():
        duplicates.scope_ids(feed, names[position], shared=uses[names[position]] > 1 and not sources[position].url)
    entries = duplicates.distinct(list(feeds.values()))
    for _ in range(sum(len(feed.entries) for feed in feeds.values()) - len(entries)):
        notes.add("duplicate-dropped", "feed")
    given = {(one.listed_in and one.listed_in.name) or names.get(n, one.name) for n, one in enumerate(sources)}
    identity = repr([sorted(part) for part in (given, selection.include, selection.exclude, selection.fields)])
    return Feed(
        id=uuid5(NAMESPACE_URL, identity).urn,
        title=Text(_title(sources, list(feeds.values()))),
        entries=newest_first(entries),
        prefixes={uri: prefix for feed in feeds.values() for uri, prefix in feed.prefixes.items()},
    )


def _lasting_name(source: Source, feed: Feed) -> str:
    """Return what tells a source from others, whatever its place among them."""
    if source.url and source.name:
        return source.name
    return feed.link("self") or source.name or feed.id or f"{feed.link()} {derive.feed_title(feed)}"


def _title(sources: Sequence[Source], feeds: list[Feed]) -> str:
    listing, *others = {source.listed_in for source in sources}
    if listing and listing.title and not others:
        return derive.first_words(listing.title, _MAX_TITLE_LENGTH)
    titles = [derive.feed_title(feed) for feed in feeds]
    if len(joined := " + ".join(titles)) <= _MAX_TITLE_LENGTH:
        return joined
    return derive.first_words(titles[0], 60) + (f" and {len(sources) - 1} more" if len(sources) > 1 else "")


def _attributed(feed: Feed, source: Source) -> Feed:
    """Give each entry a lasting id, and what it had from its feed, which it is about to leave."""
    duplicates.pin_ids(feed)
    own, site = source.url or feed.link("self"), feed.link()
    links = [Link(escape(url), relation) for url, relation in ((site, "alternate"), (own, "self")) if url]
    origin = Feed(id=feed.id, title=Text(derive.feed_title(feed)), links=links)
    base = (feed.attributes or {}).get(XML + "base")
    Repetition().add(_inherited_size(feed, origin, base) * len(feed.entries))
    for entry in feed.entries:
        # Copies, since a writer may move a person's elements into its output.
        entry.authors = entry.authors or [deepcopy(one) if one.extensions else one for one in feed.authors_of(entry)]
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
