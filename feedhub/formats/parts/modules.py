"""The module elements that mean the same as a core one. They fill what the format's own elements leave empty."""

from feedhub.formats.handlers import each, first, read_date, simple
from feedhub.formats.parts import borrowed_elements, metadata
from feedhub.formats.parts.categories import read_category
from feedhub.formats.parts.links import read_enclosure
from feedhub.formats.parts.people import read_creator, read_person
from feedhub.formats.parts.texts import read_rss_body, read_rss_title
from feedhub.formats.reading import Handler, Reader, Table
from feedhub.model import Element, Entry, Text
from feedhub.syntax.markup import is_xhtml, unescape
from feedhub.syntax.namespaces import CONTENT, DC, DCTERMS, ENC, FEEDHUB

read_language = first("language", simple(Reader.language))


def _read_permalink(reader: Reader, entry: Entry, element: Element) -> None:
    entry.permalink = reader.string(element) == "true"
    reader.permalink_stated = entry


def _restore_type(field: str) -> Handler:
    """Make a handler for the marker that says that an RSS body, always HTML, was plain text or XHTML before."""

    def handle(reader: Reader, entry: Entry, element: Element) -> None:
        text: Text | None = getattr(entry, field)
        kind = reader.string(element)
        if text and text.type == "html" and kind == "text":
            text.value, text.type = unescape(text.value), kind
        elif text and text.type == "html" and kind == "xhtml" and is_xhtml(text.value):
            text.type = kind

    return handle


_COMMON: dict[str, Handler] = {
    DC + "contributor": each("contributors", read_person),
    DC + "creator": read_creator,
    DC + "language": read_language,
    DC + "rights": first("rights", read_rss_title),
    DC + "subject": read_category,
    DCTERMS + "issued": first("published", read_date),
    DCTERMS + "modified": first("updated", read_date),
}
# dc:date does not say which date it is, so any element that does goes first.
_DATE: dict[str, Handler] = {DC + "date": first("published", read_date)}

FEED: tuple[Table, ...] = (_COMMON | metadata.FEED, _DATE, borrowed_elements.FEED)
ENTRY: tuple[Table, ...] = (
    _COMMON
    | metadata.ENTRY
    | {CONTENT + "encoded": first("content", read_rss_body), ENC + "enclosure": read_enclosure},
    _DATE
    | {
        FEEDHUB + "contentType": _restore_type("content"),
        FEEDHUB + "isPermaLink": _read_permalink,
        FEEDHUB + "summaryType": _restore_type("summary"),
    },
    borrowed_elements.ENTRY,
)
