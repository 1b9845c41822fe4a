"""Elements that feeds borrow from another format, such as `updated` in RSS. They fill only what is still empty."""

from collections.abc import Callable

from feedhub.formats.handlers import read_date, read_string
from feedhub.formats.parts.links import read_enclosure
from feedhub.formats.parts.people import read_creator
from feedhub.formats.parts.texts import read_rss_body, read_rss_title, read_xhtml_body
from feedhub.formats.reading import Handler, Reader, Table
from feedhub.model import Element, Entry
from feedhub.syntax.namespaces import ATOM, DC, RSS1, XHTML


def _as(field: str, meaning: str, read: Callable[[Reader, Element], object]) -> Handler:
    """Make a handler that reads an element into a field that is still empty, and notes its `meaning`."""

    def handle(reader: Reader, node: object, element: Element) -> bool:
        if getattr(node, field) is not None or not (len(element) or (element.text or "").strip()):
            return False
        if value := read(reader, element):
            setattr(node, field, value)
            reader.note("name-respelt", element, f"{meaning}, though it is not part of this format")
        return bool(value)

    return handle


def _read_author(reader: Reader, entry: Entry, element: Element) -> bool:
    if entry.authors or not read_creator(reader, entry, element):
        return False
    reader.note("name-respelt", element, "the author")
    return True


def _read_enclosure(reader: Reader, entry: Entry, element: Element) -> bool:
    if entry.link("enclosure") == element.get("url") or not read_enclosure(reader, entry, element):
        return False
    reader.note("name-respelt", element, "an enclosure link")
    return True


def _read_xhtml_body(reader: Reader, entry: Entry, element: Element) -> None:
    """Read `xhtml:body` as the content. Beside other content, it is an extension like any other."""
    if not _XHTML_CONTENT(reader, entry, element):
        reader.kept.append(element)


def _table(handlers: dict[str, Handler]) -> dict[str, Handler]:
    return {namespace + name: handler for namespace in ("", ATOM, RSS1) for name, handler in handlers.items()}


_XHTML_CONTENT = _as("content", "the content", read_xhtml_body)
_DATES = {
    **dict.fromkeys(("date", "pubDate", "published"), _as("published", "the published date", read_date)),
    **dict.fromkeys(("lastBuildDate", "updated"), _as("updated", "the updated date", read_date)),
}

FEED: Table = _table(
    _DATES | dict.fromkeys(("description", "subtitle"), _as("description", "the description", read_rss_title))
)
ENTRY: Table = _table(
    {
        **_DATES,
        **dict.fromkeys(("guid", "id"), _as("id", "the id", read_string)),
        **dict.fromkeys(("description", "summary"), _as("summary", "the summary", read_rss_body)),
        **dict.fromkeys(("body", "content"), _as("content", "the content", read_rss_body)),
        "creator": _read_author,
        "enclosure": _read_enclosure,
    }
) | {DC + "author": _read_author, XHTML + "body": _read_xhtml_body}
