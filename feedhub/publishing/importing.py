"""Moving a feed here: its entries become posts, and its details fill what the channel lacks."""

import pickle
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import NamedTuple

from pydantic import BaseModel, Field

from feedhub import conversion
from feedhub.errors import LimitExceeded
from feedhub.formats import ids
from feedhub.model import Element, Entry, Extensions, Feed, Node
from feedhub.notes import Note, Notes
from feedhub.publishing import channel, extension_elements, splitting
from feedhub.publishing.addresses import slug
from feedhub.publishing.announcing import announce
from feedhub.publishing.channel import Channel, is_about_old_host
from feedhub.publishing.editing import render_markdown
from feedhub.publishing.errors import OldAddressNeeded
from feedhub.publishing.exporting import MARKDOWN
from feedhub.publishing.field_types import OptionalUrl
from feedhub.publishing.post import Post
from feedhub.settings import MAX_IMPORT_BYTES, max_document_bytes
from feedhub.site import Site
from feedhub.site.inputs import Input
from feedhub.store import posts
from feedhub.store.posts import StoredPost
from feedhub.syntax.namespaces import split
from feedhub.syntax.paths import name_of
from feedhub.syntax.urls import has_scheme

_PIECE_BYTES = 2 * 1024 * 1024
_MAX_NOTES = 200
_RELATIVE_MARKDOWN_LINK = re.compile(r"\][(:]\s*+(?!https?:)")
# The channel's fields, with the names by which the owner knows them.
_CHANNEL_FIELDS = {
    **{name: name for name in ("title", "description", "language", "contributors", "categories", "image", "icon")},
    "rights": "copyright",
    "authors": "managing editor",
    "webmaster": "webmaster",
    "ttl": "time to live",
}


class ImportOptions(Input):
    base: OptionalUrl = Field(default=None, description="The feed's old address, which its relative links need.")
    encoding: str | None = Field(default=None, description="Overrides the document's label.")


class PostImportReport(BaseModel):
    added: int
    known: int = Field(description="Entries whose id a post has already. Those posts are left as they are.")
    hidden: int = Field(description="Of those added, the drafts and the future-dated.")
    older_page: str | None = Field(description="Where the feed says that it goes on. Import that too.")
    filled: list[str] = Field(description="The details that the channel lacked, and took from the feed.")
    notes: list[Note] = Field(description="What was mended, is missing, or is held out of the site's feeds.")

    @property
    def is_cut_off(self) -> bool:
        return any(note.code == "cut-off" for note in self.notes)

    def summary(self) -> str:
        """Say in a few sentences what happened, apart from the notes."""
        sentences = [
            f"Added {self.added:,} post{'s' * (self.added != 1)}.",
            self.hidden and f"Drafts or scheduled among them: {self.hidden:,}.",
            self.known and f"Already here: {self.known:,}.",
            self.is_cut_off and "The file is cut off, so entries may be missing. Import a whole copy to add them.",
            self.older_page and f"The feed goes on at {self.older_page}, so import that too.",
            self.filled and f"The channel took its {', '.join(self.filled)}.",
        ]
        return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


class _Row(NamedTuple):
    post: StoredPost
    categories: dict[str, str]


@dataclass(slots=True)
class _Import:
    """What has been read so far. The rows wait compressed, so that memory holds one piece's at a time."""

    now: datetime
    feed: Feed = field(default_factory=Feed)  # without entries
    packed_rows: list[bytes] = field(default_factory=list)
    ids: set[str] = field(default_factory=set)
    notes: dict[tuple[str, str], Note] = field(default_factory=dict)

    def add_piece(self, feed: Feed, notes: Notes, *, is_whole: bool) -> None:
        before = len(self.ids)
        found = list(_as_posts(feed, self.ids, self.now))
        for note in notes:  # a piece's lines are not the file's
            self.note(note if is_whole else replace(note, place=f"entries {before + 1:,} to {len(self.ids):,}"))
        for number, post in enumerate(found, before + 1):
            self.note_faults(post.entry, f"entry {number:,}")
        rows = [_Row(post.to_stored(self.now), post.categories) for post in found]
        self.packed_rows.append(zlib.compress(pickle.dumps(rows), 1))
        self.feed = replace(feed, entries=[])

    def note(self, note: Note, subject: str = "") -> None:
        key = (note.code, subject or note.message)
        if known := self.notes.get(key):
            known.count += note.count
        elif len(self.notes) < _MAX_NOTES or note.code == "cut-off":
            self.notes[key] = note

    def note_faults(self, node: Node, place: str) -> None:
        in_links = [fault for link in node.links for fault in extension_elements.publishable_link(link)[1]]
        for fault in dict.fromkeys([*extension_elements.publishable(node).faults.values(), *in_links]):
            self.note(Note("held-out", fault, place), fault.partition('"')[0])  # one note, whatever value it quotes

    def listed_notes(self) -> list[Note]:
        """Return the notes, with those of lost content first. A value that is held out gets only that note."""
        held_out = {note.message.split()[0] for note in self.notes.values() if note.code == "held-out"}
        notes = [
            one for one in self.notes.values() if one.code != "value-faulty" or one.message.split()[0] not in held_out
        ]
        return sorted(notes, key=lambda note: note.code not in ("cut-off", "salvaged"))

    def oldest_first(self) -> Iterator[list[_Row]]:
        """Yield the rows in batches, backwards, so that entries of one date keep their order."""
        for packed in reversed(self.packed_rows):
            yield pickle.loads(zlib.decompress(packed))[::-1]


def max_import_bytes() -> int:
    return max(MAX_IMPORT_BYTES, max_document_bytes())


def import_feed(site: Site, data: bytes, options: ImportOptions, charset: str | None = None) -> PostImportReport:
    """Add the feed's entries that are not here yet, all of them or none. `charset` is from an HTTP header."""
    if len(data) > max_import_bytes():
        raise LimitExceeded(f"The file is larger than the limit of {max_import_bytes():,} bytes. Import it in parts.")
    reading = _Import(datetime.now(UTC))
    for feed, notes, is_whole in _read(data, options.model_dump() | {"charset": charset}):
        reading.add_piece(feed, notes, is_whole=is_whole)
    return _store(site, reading)


def _read(data: bytes, options: dict[str, str | None]) -> Iterator[tuple[Feed, Notes, bool]]:
    """Yield the feed whole or, if it is past the limits for one document, in pieces that are not."""

    def parse(document: bytes) -> tuple[Feed, Notes]:
        notes = Notes()
        return conversion.as_feed(conversion.read(document, notes, **options)), notes

    try:
        whole = parse(data)
    except LimitExceeded:
        whole = None
    if whole:
        yield (*whole, True)
        return
    for piece in splitting.pieces(data, min(_PIECE_BYTES, max_document_bytes() // 4)):
        yield (*parse(piece), False)


def _as_posts(feed: Feed, taken_ids: set[str], now: datetime) -> Iterator[Post]:
    """Make a post of each entry, and add its id to those that earlier pieces have taken."""
    dates = [entry.date for entry in feed.entries]
    neighbours_date = next(filter(None, dates), feed.updated or feed.published or now)
    for entry, identifier, date in zip(feed.entries, ids.entry_ids(feed.entries), dates, strict=True):
        _check_links(entry)
        if identifier in taken_ids:
            identifier = f"{ids.entry_ids([entry, entry])[0]}:{len(taken_ids)}"
        taken_ids.add(identifier)
        own = replace(entry, id=identifier, authors=feed.authors_of(entry), language=entry.language or feed.language)
        if identifier != entry.id:
            own.permalink = ids.is_own_address(own)
        neighbours_date = date or min(neighbours_date, now)
        yield _as_post(own, neighbours_date, feed.prefixes)


def _check_links(entry: Entry) -> None:
    for link in entry.links:
        if link.rel in ("alternate", "enclosure") and not has_scheme(link.href):
            raise OldAddressNeeded(link.href)


def _as_post(entry: Entry, date: datetime, prefixes: dict[str, str]) -> Post:
    post = Post(date=date, draft=any(map(_marks_draft, entry.extensions)), entry=entry, prefixes=prefixes)
    markdown = entry.extensions.find(MARKDOWN)
    entry.extensions = Extensions(one for one in entry.extensions if one is not markdown and not _marks_draft(one))
    post.markdown, post.slug = None if markdown is None else markdown.text, slug(post.title)
    if post.markdown and entry.content and _RELATIVE_MARKDOWN_LINK.search(post.markdown):
        # Reading has tied its relative links to the site that exported it.
        entry.content = replace(entry.content, value=render_markdown(post.markdown))
    return post


def _marks_draft(element: Element) -> bool:
    """Whether the element marks a draft, as AtomPub does, or as WordPress's export marks all that is not public."""
    name = split(str(element.tag))[1]
    if str(element.tag).startswith(extension_elements.WORDPRESS_EXPORT):
        value = (element.text or "").strip()
        return (name == "status" and value not in ("publish", "future")) or (name == "post_password" and bool(value))
    return name == "control" and (element.findtext("{*}draft") or "").strip().lower() == "yes"


def _store(site: Site, reading: _Import) -> PostImportReport:
    added = public = 0
    categories: set[str] = set()
    with site.database.writing() as connection:
        known, before = posts.fingerprints(connection), channel.read(connection)
        after, filled = _filled(before, reading, take_id=not known)
        channel.write(site, connection, before, after)
        for rows in reading.oldest_first():
            new = [row for row in rows if row.post.fingerprint not in known]
            shown = [row for row in new if not (row.post.draft or row.post.awaited)]
            posts.insert(connection, new)
            added, public = added + len(new), public + len(shown)
            categories.update(key for row in shown for key in row.categories)
        if public:
            announce(site, connection, categories)
    return PostImportReport(
        added=added,
        known=len(reading.ids) - added,
        hidden=added - public,
        older_page=reading.feed.link("next") or reading.feed.link("prev-archive"),
        filled=filled,
        notes=reading.listed_notes(),
    )


def _filled(about: Channel, reading: _Import, *, take_id: bool) -> tuple[Channel, list[str]]:
    """Return the channel with the feed's details where it has none, and the names of those."""
    own, feed = about.feed, reading.feed
    lacking = {name: getattr(feed, name) for name in _CHANNEL_FIELDS if getattr(feed, name) and not getattr(own, name)}
    present = {element.tag for element in own.extensions}
    offered = Feed(extensions=Extensions(one for one in feed.extensions if one.tag not in present))
    for element in filter(is_about_old_host, offered.extensions[:]):
        offered.extensions.remove(element)
        reading.note(Note("left-behind", f"<{name_of(element)}> is about the old host, and was not taken.", "feed"))
    reading.note_faults(offered, "feed")
    extensions = Extensions([*own.extensions, *offered.extensions])
    filled = replace(own, extensions=extensions, prefixes=feed.prefixes | own.prefixes, **lacking)
    names = [_CHANNEL_FIELDS[name] for name in lacking]
    names += [name for name in extension_elements.names(offered) if not name.startswith("feedhub:")]
    return replace(about, feed=filled, id=feed.id if take_id and feed.id else about.id), names
