"""Making a document's text fit for one line of a message or a page."""

import re

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    """Return the text without line breaks, terminal escapes or what XML forbids."""
    return " ".join(filter(None, (_UNPRINTABLE.sub("", word) for word in text.split())))


def printable(text: str) -> str:
    """Return the text with invisible characters spelt out, so that they show and cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)
