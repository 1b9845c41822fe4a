"""Which entries a filtered feed keeps."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from feedhub.errors import UsageError
from feedhub.model import Entry
from feedhub.syntax.markup import plain
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

MAX_PHRASES = 50

_PHRASE = re.compile(r'\s*+["“”]([^"“”]++)["“”]|([^,\n]++)')
# Scripts from Hebrew on join prefixes to words, or leave out spaces, so a match there may be part of a word.
_SPACED_SCRIPTS_END = "\u0590"
_UNDATED = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Selection:
    """An entry stays if it has any phrase of `include` (or that is empty) and none of `exclude`."""

    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    limit: int | None = None
    title: str | None = None

    @classmethod
    def of(
        cls, include: str | Iterable[str], exclude: str | Iterable[str], limit: int | str | None, title: str | None
    ) -> "Selection":
        """From values as people type them. Commas separate phrases, except inside double quotes."""
        digits = "" if limit is None else str(limit).strip()
        if digits and not (digits.isdecimal() and len(digits) < 10 and int(digits)):
            raise UsageError(f"The limit is {limit!r}. Give a whole number of entries, 1 or more.")
        name = FORBIDDEN_CHARACTER.sub("", title or "").strip()
        return cls(_phrases(include), _phrases(exclude), int(digits) if digits else None, name or None)

    def apply(self, entries: list[Entry]) -> list[Entry]:
        """The limit keeps the newest. The order stays."""
        if self.include or self.exclude:
            entries = list(filter(self._accepts, entries))
        if self.limit is None:
            return entries
        newest = set(map(id, newest_first(entries)[: self.limit]))
        return [entry for entry in entries if id(entry) in newest]

    def _accepts(self, entry: Entry) -> bool:
        names = (name for category in entry.categories for name in (category.term, category.label) if name)
        text = "\n".join(map(_fold, (plain(entry.title), *names, plain(entry.summary), plain(entry.content))))
        if any(_has(text, phrase) for phrase in self.exclude):
            return False
        return not self.include or any(_has(text, phrase) for phrase in self.include)


def date_of(entry: Entry) -> datetime | None:
    return entry.published or entry.updated


def newest_first(entries: list[Entry]) -> list[Entry]:
    """Undated entries come last, in the order given."""
    return sorted(entries, key=lambda entry: date_of(entry) or _UNDATED, reverse=True)


def _phrases(values: str | Iterable[str]) -> tuple[str, ...]:
    text = values if isinstance(values, str) else "\n".join(values)
    phrases = tuple(filter(None, (_fold(quoted or bare) for quoted, bare in _PHRASE.findall(text))))
    if len(phrases) > MAX_PHRASES:
        raise UsageError(f"There are {len(phrases)} words or phrases, and the limit is {MAX_PHRASES}. Give fewer.")
    return phrases


def _fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def _has(text: str, phrase: str) -> bool:
    """As whole words: `cat` is not in `category`."""
    start = text.find(phrase)
    while start >= 0:
        end = start + len(phrase)
        if not (_joins(text[start - 1 : start], phrase[0]) or _joins(text[end : end + 1], phrase[-1])):
            return True
        start = text.find(phrase, start + 1)
    return False


def _joins(neighbour: str, edge: str) -> bool:
    return all(character.isalnum() and character < _SPACED_SCRIPTS_END for character in (neighbour, edge))
