"""What fixing changed, line by line. The edits are known, so nothing is compared, and time stays linear."""

import codecs
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from feedhub.syntax.document import Document
from feedhub.syntax.edits import Revision
from feedhub.syntax.printing import printable

_CONTEXT = 3
_AROUND = 40  # characters of a long line that are shown on each side of a change
_MARKS_PER_BLOCK = 20
_LONGEST_MARK = 400


class Change(NamedTuple):
    """`old[start:end]` became `new[new_start:new_end]`."""

    start: int
    end: int
    new_start: int
    new_end: int


class Block(NamedTuple):
    """Neighbouring lines that changed: their numbers, from 0, and their offsets."""

    lines: Change
    span: Change
    changes: list[Change]


class Piece(NamedTuple):
    text: str
    is_changed: bool


class Excerpt(NamedTuple):
    """A block as people see it, before and after, with long unchanged parts left out."""

    line: int
    old: list[Piece]
    new: list[Piece]


class Version(NamedTuple):
    """A document's text, with what is needed to write its lines as the file has them."""

    text: str = ""
    codec: str = "utf-8"
    mark: str = ""

    @classmethod
    def of(cls, document: Document) -> Self:
        """Describe a document. `patch` cannot read UTF-16, so that is shown as UTF-8."""
        codec = "utf-8" if document.encoding.startswith("utf") else document.encoding
        return cls(document.source, codec, "\ufeff" * document.data.startswith(codecs.BOM_UTF8))


class Diff:
    """The difference between a text and what the revisions made of it."""

    def __init__(self, old: Version, new: Version, revisions: Sequence[Revision]) -> None:
        self._versions = old, new
        self.old, self.new = old.text, new.text
        self.blocks = list(self._blocks(_changes(revisions, changes_mark=old.mark != new.mark)))

    def unified(self, name: str) -> bytes:
        """Return it as `patch -p1` and `git apply` read it, in the document's own encoding."""
        old, new = (_lines(version.mark + version.text) for version in self._versions)
        hunks: list[list[Change]] = []
        for block in self.blocks:
            if not hunks or block.lines.start - hunks[-1][-1].end > 2 * _CONTEXT:
                hunks.append([])
            hunks[-1].append(block.lines)
        lines = (line for hunk in hunks for line in _hunk(hunk, old, new))
        body = "".join(line if line.endswith("\n") else line + "\n\\ No newline at end of file\n" for line in lines)
        name += "\t" * (" " in name)  # or `patch` would end the name at the space
        header = f"--- a/{name}\n+++ b/{name}\n" if body else ""
        return os.fsencode(header) + body.encode(self._versions[0].codec, "replace")

    def excerpt(self, block: Block) -> Excerpt:
        changes = block.changes[:_MARKS_PER_BLOCK]
        old = _pieces(self.old, block.span.start, block.span.end, [change[:2] for change in changes])
        new = _pieces(self.new, block.span.new_start, block.span.new_end, [change[2:] for change in changes])
        return Excerpt(block.lines.start + 1, list(old), list(new))

    def _blocks(self, changes: list[Change]) -> Iterator[Block]:
        line = new_line = position = 0
        for span, members in self._whole_lines(changes):
            passed = self.old.count("\n", position, span.start)
            line, new_line, position = line + passed, new_line + passed, span.end
            count = len(_lines(self.old[span.start : span.end]))
            new_count = len(_lines(self.new[span.new_start : span.new_end]))
            yield Block(Change(line, line + count, new_line, new_line + new_count), span, members)
            line, new_line = line + count, new_line + new_count

    def _whole_lines(self, changes: list[Change]) -> list[tuple[Change, list[Change]]]:
        """Widen the changes to whole lines, and group those that share one."""
        groups: list[tuple[Change, list[Change]]] = []
        for change in changes:
            start, end, new_start, new_end = change
            if groups and start < groups[-1][0].end + (self.old[start - 1 : start] != "\n"):
                span, members = groups.pop()
            else:
                head = start - self.old.rfind("\n", 0, start) - 1
                span, members = Change(start - head, 0, new_start - head, 0), []
            members.append(change)
            if end >= span.end:
                is_whole = self.old[end - 1 : end] in "\n" and self.new[new_end - 1 : new_end] in "\n"
                span = span._replace(end=end if is_whole else self.old.find("\n", end) + 1 or len(self.old))
            groups.append((span._replace(new_end=new_end + span.end - end), members))
        return groups


def _changes(revisions: Sequence[Revision], changes_mark: bool) -> list[Change]:
    """Put the edits of all passes at their places in the first text, and join those that touch."""
    spans = [(0, 1, 0)] if changes_mark else []
    for number, revision in enumerate(revisions):
        for start, end, replacement, *_ in revision.edits:
            growth = len(replacement) - (end - start)
            for earlier in reversed(revisions[:number]):
                start, end = earlier.offset_before(start), earlier.offset_before(end)
            spans.append((start, end, growth))
    changes: list[Change] = []
    shift = 0
    for start, end, growth in sorted(spans):
        new_start = start + shift
        if changes and start <= changes[-1].end:
            start, last_end, new_start, _ = changes.pop()
            end = max(end, last_end)
        shift += growth
        changes.append(Change(start, end, new_start, end + shift))
    return changes


def _lines(text: str) -> list[str]:
    """Split at line feeds alone, as `patch` does."""
    *whole, last = text.split("\n")
    return [line + "\n" for line in whole] + [last] * bool(last)


def _hunk(changes: list[Change], old: list[str], new: list[str]) -> Iterator[str]:
    first, last = changes[0], changes[-1]
    before, after = min(_CONTEXT, first.start), min(_CONTEXT, len(old) - last.end)
    position, new_position = first.start - before, first.new_start - before
    count, new_count = last.end + after - position, last.new_end + after - new_position
    yield f"@@ -{position + 1},{count} +{new_position + 1},{new_count} @@\n"
    for start, end, new_start, new_end in changes:
        yield from (" " + line for line in old[position:start])
        yield from ("-" + line for line in old[start:end])
        yield from ("+" + line for line in new[new_start:new_end])
        position = end
    yield from (" " + line for line in old[position : position + after])


def _pieces(text: str, position: int, stop: int, marks: list[tuple[int, int]]) -> Iterator[Piece]:
    for start, end in marks:
        yield Piece(_shortened(text[position:start], _AROUND), False)
        yield Piece(_shortened(text[start:end], _LONGEST_MARK // 2), True)
        position = end
    yield Piece(_shortened(text[position:stop].rstrip("\r\n"), _AROUND), False)


def _shortened(text: str, keep: int) -> str:
    """Leave out the middle of a long text, and spell out its invisible characters."""
    short = text if len(text) <= 3 * keep else f"{text[:keep]} … {text[-keep:]}"
    return "\n".join(printable(line.expandtabs(2)) for line in re.split(r"\r\n?|\n", short))
