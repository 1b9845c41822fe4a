"""Telling what a document is from its content."""

import re

from feedhub.errors import NotAFeed
from feedhub.syntax import Element
from feedhub.syntax.namespaces import split

HTML_PAGE = "an HTML page"

_ROOTS = {"rss": "rss2", "rdf": "rss1", "feed": "atom", "entry": "atom", "opml": "opml", "outlinedocument": "opml"}
_SIGNATURES = {
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
    b"GIF8": "a GIF image",
    b"RIFF": "an image or a media file",
    b"ID3": "an MP3 file",
    b"%PDF": "a PDF file",
    b"PK\x03\x04": "a zip archive",
    b"\x1f\x8b": "a gzip archive",  # inside another one
}
_PAGE_START = re.compile(
    r"(?:\s|<\?[^>]*+>|<!--.*?-->)*+<(?:!doctype\s+html|html|head|body|meta|link|title)[\s>]", re.I | re.S
)
_FIRST_TAG = re.compile(r"<([A-Za-z][\w:.-]{0,40})[\s>/]")


def format_of(root: Element) -> str:
    """Return `rss1`, `rss2`, `atom` or `opml`. The root's name decides, since its namespace is often wrong."""
    name = split(str(root.tag))[1]
    found = _ROOTS.get(name.lower())
    if found is None:
        raise refusal_of_root(name)
    if found == "rss1" and root.find("{*}channel") is None and root.find("{*}item") is None:
        raise NotAFeed("an RDF document with no RSS channel")
    return found


def refuse_binary(data: bytes) -> None:
    """Raise `NotAFeed` for an image, an archive or another file that its first bytes give away."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise NotAFeed(kind, "Unpack it first.") if "archive" in kind else NotAFeed(kind)


def is_page(text: str) -> bool:
    """Whether a text starts as an HTML page does."""
    return _PAGE_START.match(text, 0, 8192) is not None


def wraps_a_feed(root: Element) -> bool:
    """Whether a tree has no feed's root element, but has a channel or an entry somewhere."""
    if split(str(root.tag))[1].lower() in _ROOTS:
        return False
    if any(text.lstrip().startswith(("<?xml", "<rss", "<feed")) for pre in root.iter("{*}pre") if (text := pre.text)):
        return True
    return root.find(".//{*}opml") is not None or any(
        node.find("{*}title") is not None and list(node.iterchildren("{*}link", "{*}guid", "{*}id", "{*}description"))
        for node in root.iter("{*}channel", "{*}item", "{*}entry")
    )


def describe(text: str) -> NotAFeed:
    """Return the refusal for a text that holds no feed's root element."""
    if not text.strip():
        return NotAFeed("an empty document")
    if "\0" in text:
        return NotAFeed("binary data")
    if re.fullmatch(r"\s*+(?:https?|feed)://\S++\s*+", text):
        return NotAFeed("an address", "Send the document itself, or give the address as `url`.")
    tag = _FIRST_TAG.search(text)
    return refusal_of_root(tag[1]) if tag else NotAFeed("plain text")


def refusal_of_root(name: str) -> NotAFeed:
    """Return the refusal for a document whose root element has this name."""
    if name.lower() in ("html", "head", "body", "div", "p", "h1", "meta", "script", "br"):
        return NotAFeed(HTML_PAGE, 'Send the feed that it names in <link rel="alternate">.')
    return NotAFeed({"svg": "an SVG image", "urlset": "a sitemap"}.get(name, f"an XML document rooted at <{name}>"))
