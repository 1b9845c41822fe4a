"""Joining several sources into one feed or one list."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from uuid import NAMESPACE_URL, uuid5

from lxml.etree import tostring

from feedhub import conversion
from feedhub.errors import FeedhubError
from feedhub.formats import derive
from feedhub.merging import duplicates
from feedhub.merging.lists import merge_lists
from feedhub.merging.selection import Selection, newest_first, pin_ids
from feedhub.merging.source import Source
from feedhub.model import Feed, Link, SubscriptionList, Text
from feedhub.notes import Notes
from feedhub.syntax.limits import ELEMENT_WEIGHT, Repetition, check_entries
from feedhub.syntax.namespaces import XML
from feedhub.syntax.urls import escape

_MAX_TITLE_LENGTH = 80


def join(sources: Sequence[Source], selection: Selection, notes: Notes) -> Feed | SubscriptionList:
    """Merge the sources that can be read, and note the others. Lists merge only where no source is a feed."""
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
            place = sources[position].name or f"document {position + 1}"
            notes.add("source-failed", place, f"Source {position + 1}", str(failure))
    return _one_feed(sources, feeds, selection, notes) if feeds else merge_lists(list(lists.values()), notes)


def _one_feed(sources: Sequence[Source], feeds: dict[int, Feed], selection: Selection, notes: Notes) -> Feed:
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
    pin_ids(feed)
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
