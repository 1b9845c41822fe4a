"""One feed out of several documents, or out of some of one's entries."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from feedhub import conversion
from feedhub.errors import NotAFeed, UsageError
from feedhub.formats import format_named
from feedhub.merging.selection import Selection
from feedhub.merging.source import Source
from feedhub.model import Feed, SubscriptionList, Text
from feedhub.notes import Notes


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
    if len(sources) == 1 and not sources[0].listed_in:
        content = sources[0].read(notes)
    else:
        from feedhub.merging.joining import join  # so that converting one file starts sooner

        content = join(sources, selection, notes)
    if isinstance(content, Feed):
        if selection.filters:
            selection.apply(content, notes)
        content.title = Text(selection.title) if selection.title else content.title
    elif selection.filters:
        raise NotAFeed("an OPML subscription list", "It has no entries to filter or limit.")
    elif selection.title:
        content.head["title"] = selection.title
    return content
