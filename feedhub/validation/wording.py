"""Putting a document's own text into messages."""

from collections.abc import Iterable

_QUOTED_LENGTH = 100


def shorten(text: str) -> str:
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…"


def quote(value: str) -> str:
    return f'"{shorten(value)}"'


def either(words: Iterable[str], conjunction: str = "or") -> str:
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def write(value: str) -> str:
    """Return the advice to write this value. It is empty for a value too long to quote whole."""
    return f'Write "{value}".' if 0 < len(value) <= 3 * _QUOTED_LENGTH else ""


def closest(word: str, candidates: Iterable[str]) -> str:
    """Return the candidate that `word` is a misspelling of, if any."""
    from difflib import get_close_matches

    by_folded = {candidate.lower(): candidate for candidate in candidates}
    matches = get_close_matches(shorten(word).strip().lower(), by_folded, 1, 0.8)
    return by_folded[matches[0]] if matches else ""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
