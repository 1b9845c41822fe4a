"""Writing every post as one feed, from which an import restores them."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain
from tempfile import TemporaryFile
from typing import IO, Literal

from lxml import etree

from feedhub import conversion
from feedhub.model import Entry, Extensions, Feed, Text
from feedhub.publishing import channel
from feedhub.publishing.errors import NoRoom
from feedhub.publishing.feeds import channel_feed
from feedhub.publishing.post import Post
from feedhub.publishing.splitting import around_entries
from feedhub.site import Site
from feedhub.store import posts
from feedhub.store.database import Connection
from feedhub.syntax.namespaces import FEEDHUB, PREFIXES, URIS

# Not JSON Feed, which cannot mark a draft.
ExportFormat = Literal["atom", "rss2", "rss1"]

MARKDOWN = FEEDHUB + "markdown"

_APP = f"{{{URIS['app']}}}"
_BATCH_POSTS = 200
_CHUNK_BYTES = 1024 * 1024
# A writer declares only so many at the root, and the head must declare all that any batch's root did.
_MAX_OTHER_PREFIXES = 16


def export(site: Site, to: ExportFormat = "atom") -> Iterator[bytes]:
    """Return the feed's bytes in chunks. It holds the drafts, marked as such, and each post's Markdown.

    The entries are written in batches to a temporary file, and the head last, since it depends on all of them.
    """
    home = f"{site.profile().address}/"
    with ExitStack() as on_failure, site.database.snapshot() as connection:
        frame = channel_feed(channel.read(connection), home, [])
        frame.prefixes[URIS["app"]] = "app"
        try:
            entries = on_failure.enter_context(TemporaryFile())
            entries.writelines(_written_entries(connection, frame, to))
            entries.seek(0)
        except OSError as error:
            raise NoRoom(f"The export cannot be written to a temporary file: {error.strerror}.") from None
        whole = conversion.write_as_is(frame, to).body
        head, _, tail = around_entries(whole) if frame.entries else (whole, b"", b"")
        on_failure.pop_all()
    return _chunks(head, entries, tail)


def _chunks(head: bytes, entries: IO[bytes], tail: bytes) -> Iterator[bytes]:
    with entries:
        yield head
        yield from iter(lambda: entries.read(_CHUNK_BYTES), b"")
        yield tail


def _written_entries(connection: Connection, frame: Feed, to: ExportFormat) -> Iterator[bytes]:
    """Yield the bytes of each batch's entries, and put into `frame` what the head must know of them."""
    for rows in posts.in_batches(connection, _BATCH_POSTS):
        batch = [Post.from_stored(row) for row in rows]
        for uri, prefix in chain.from_iterable(post.prefixes.items() for post in batch):
            if uri in PREFIXES or len(frame.prefixes) < _MAX_OTHER_PREFIXES:
                frame.prefixes.setdefault(uri, prefix)
        newest = max(post.last_change for post in batch)
        frame.updated = max(newest, frame.updated or newest) if frame.entries else newest
        if to == "rss1" or not frame.entries:  # only RSS 1.0 lists its entries in the head
            frame.entries += [Entry(id=post.entry.id, title=Text("-")) for post in batch]
        written = conversion.write_as_is(replace(frame, entries=[_entry(post, frame) for post in batch]), to)
        yield around_entries(written.body)[1]


def _entry(post: Post, frame: Feed) -> Entry:
    marks = etree.Element("marks")
    if post.draft:
        etree.SubElement(etree.SubElement(marks, _APP + "control"), _APP + "draft").text = "yes"
    if post.markdown:
        etree.SubElement(marks, MARKDOWN).text = post.markdown
    return replace(post.entry_within(frame), extensions=Extensions([*post.entry.extensions, *marks]))
