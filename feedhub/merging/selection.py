"""Which entries a filtered feed keeps."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from feedhub.errors import UsageError
from feedhub.formats.ids import entry_ids
from feedhub.model import Entry, Feed
from feedhub.notes import Notes
from feedhub.syntax.markup import plain
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

MAX_PHRASES = 50

FIELDS: dict[str, Callable[[Feed, Entry], Iterable[str | None]]] = {
    "title": lambda feed, entry: [plain(entry.title) or entry.extension_title],
    "category": lambda feed, entry: (name for one in entry.categories for name in (one.term, one.label)),
    "author": lambda feed, entry: [
        entry.extension_author,
        *(name for one in feed.authors_of(entry) for name in (one.name, one.email)),
    ],
    "text": lambda feed, entry: map(str, entry.bodies),
    "link": lambda feed, entry: [entry.url],
}
DEFAULT_FIELDS = ("title", "category", "text")

_PHRASE = re.compile(r'\s*+["“”]([^"“”]++)["“”]|([^,\n]++)')
# Scripts from Hebrew on join prefixes to words, or leave out spaces, so a match there may be part of a word.
_WORD = r"([^\W_\u0590-\u1dff\u2000-\U0010ffff]++)"  # slow to compile, so that waits for its use
# Relations that lead to the source's other pages.
_PAGING = ("next", "previous", "prev", "first", "last", "prev-archive", "next-archive", "current")
_UNDATED = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Selection:
    """An entry stays if its `fields` have any phrase of `include` (or that is empty) and none of `exclude`."""

    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    limit: int | None = None
    title: str | None = None
    fields: tuple[str, ...] = DEFAULT_FIELDS

    @classmethod
    def of(
        cls,
        include: str | Iterable[str],
        exclude: str | Iterable[str],
        limit: int | str | None,
        title: str | None,
        fields: str | Iterable[str] = (),
    ) -> "Selection":
        """Read values as people type them. Commas separate phrases, except inside double quotes."""
        digits = "" if limit is None else str(limit).strip()
        if digits and not (digits.isdecimal() and len(digits) < 10 and int(digits)):
            raise UsageError(f"The limit is {limit!r}. Give a whole number of entries, 1 or more.")
        name = FORBIDDEN_CHARACTER.sub("", title or "").strip()
        chosen = _phrases(fields) or DEFAULT_FIELDS
        if unknown := [field for field in chosen if field not in FIELDS]:
            raise UsageError(f"A filter cannot look in {unknown[0]!r}. Choose from: {', '.join(FIELDS)}.")
        return cls(_phrases(include), _phrases(exclude), int(digits) if digits else None, name or None, chosen)

    @property
    def filters(self) -> bool:
        """Whether it can leave entries out."""
        return bool(self.include or self.exclude or self.limit)

    def apply(self, feed: Feed, notes: Notes) -> None:
        """Remove the unwanted entries, and the links to unfiltered ones. The limit keeps the newest, in their order."""
        pin_ids(feed)
        for phrases, keep in (self.exclude, False), (self.include, True):
            if marked := {phrase: _Words.of(phrase) for phrase in phrases}:
                feed.entries = [entry for entry in feed.entries if self._matches(feed, entry, marked) == keep]
        if self.limit:
            newest = set(map(id, newest_first(feed.entries)[: self.limit]))
            feed.entries = [entry for entry in feed.entries if id(entry) in newest]
        for link in feed.links:
            if link.rel in _PAGING:
                notes.add("not-relayed", "feed", f'link rel="{link.rel}"')
        feed.links = [link for link in feed.links if link.rel not in _PAGING]

    def _matches(self, feed: Feed, entry: Entry, phrases: dict[str, "_Words"]) -> bool:
        texts = (text for field in self.fields for text in FIELDS[field](feed, entry))
        return any(_has_any(_fold(text), phrases) for text in texts if text)


def pin_ids(feed: Feed) -> None:
    """Settle the ids that depend on the other entries, so that a filter cannot change them."""
    for entry, identifier in zip(feed.entries, entry_ids(feed.entries), strict=True):
        if identifier != (entry.id or entry.link()):
            entry.id, entry.permalink = identifier, False


def newest_first(entries: list[Entry]) -> list[Entry]:
    """Sort entries by date. Undated ones come last, in the order given."""
    return sorted(entries, key=lambda entry: entry.date or _UNDATED, reverse=True)


def _phrases(values: str | Iterable[str]) -> tuple[str, ...]:
    text = values if isinstance(values, str) else "\n".join(values)
    phrases = tuple(dict.fromkeys(filter(None, (_fold(quoted or bare) for quoted, bare in _PHRASE.findall(text)))))
    if len(phrases) > MAX_PHRASES:
        raise UsageError(f"There are {len(phrases)} words or phrases, and the limit is {MAX_PHRASES}. Give fewer.")
    return phrases


def _fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


class _Words(NamedTuple):
    """A text with a mark at both ends of each word, so that a plain search finds only whole words, in linear time."""

    marked: str
    words: frozenset[str]

    @classmethod
    def of(cls, text: str) -> "_Words":
        parts = re.split(_WORD, text)
        return cls("\0".join(parts), frozenset(parts[1::2]))


def _has_any(text: str, phrases: dict[str, _Words]) -> bool:
    """Whether the text has one of the phrases as whole words: `cat` is not in `category`."""
    if not any(phrase in text for phrase in phrases):
        return False
    whole = _Words.of(text)
    return any(phrase.words <= whole.words and phrase.marked in whole.marked for phrase in phrases.values())
