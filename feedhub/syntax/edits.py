"""Changes to a text that remember where they were made, so that places map back to the source."""

from bisect import bisect_right
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from feedhub.syntax.limits import MAX_REPAIRS, too_faulty


class Edit(NamedTuple):
    """Replace `text[start:end]`. An edit with a `code` mends a fault worth reporting."""

    start: int
    end: int
    replacement: str
    code: str = ""
    detail: str = ""
    is_guess: bool = False  # or it loses content: good enough for reading, but not for fixing the source
    fix: str | None = None  # what belongs in the source, where that is not `replacement`


class Edits(list[Edit]):
    """A list of edits that raises `LimitExceeded` past the limit on faults."""

    def append(self, edit: Edit) -> None:
        if len(self) >= MAX_REPAIRS:
            raise too_faulty()
        super().append(edit)


class Revision:
    """A text after edits that do not overlap."""

    def __init__(self, text: str, edits: list[Edit]) -> None:
        self.edits = sorted(edits, key=itemgetter(0, 1))
        pieces: list[str] = []
        position = 0
        for edit in self.edits:
            pieces += (text[position : edit.start], edit.replacement)
            position = edit.end
        self.text = "".join([*pieces, text[position:]])

    @cached_property
    def _new_starts(self) -> list[int]:
        starts, growth = [], 0
        for start, end, replacement, _, _, _, _ in self.edits:
            starts.append(start + growth)
            growth += len(replacement) - (end - start)
        return starts

    def offset_before(self, offset: int) -> int:
        """Return where the character at `offset` stood before the edits."""
        index = bisect_right(self._new_starts, offset) - 1
        if index < 0:
            return offset
        edit, into = self.edits[index], offset - self._new_starts[index]
        return edit.start if into < len(edit.replacement) else edit.end + into - len(edit.replacement)
