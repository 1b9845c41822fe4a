"""A document's text in a message."""


def printable(text: str) -> str:
    """On one line, with invisible characters spelt out, so that they show and cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)
