"""The elements of every version of RSS. Feeds borrow them from one version to another, so each reader knows all."""

from feedhub.formats import ids
from feedhub.formats.core_elements import children_named
from feedhub.formats.handlers import each, first, local_attributes, read_date, simple
from feedhub.formats.parts import channel, modules
from feedhub.formats.parts.categories import read_category
from feedhub.formats.parts.links import read_comments, read_enclosure, read_rss_link
from feedhub.formats.parts.people import read_authors, read_person
from feedhub.formats.parts.texts import read_rss_body, read_rss_title
from feedhub.formats.reading import Handler, Reader, Tables
from feedhub.model import Element, Entry, Feed, Generator, Link, Node, Text
from feedhub.syntax import urls
from feedhub.syntax.namespaces import ATOM
from feedhub.syntax.values import is_placeholder


def _read_guid(reader: Reader, entry: Entry, element: Element) -> bool:
    text = "" if len(element) else (element.text or "").strip()
    if not text or entry.id is not None:
        return text == entry.id
    if not text[-1].isdigit() and is_placeholder(text):
        return False
    attributes = local_attributes(element)
    claimed = attributes.pop("ispermalink", "true").lower() != "false"
    entry.id, entry.permalink = text, claimed and ids.can_be_permalink(text)
    reader.permalink_stated = entry
    if claimed and not entry.permalink:
        reader.note("value-repaired", element, f"isPermaLink for {text}")
    if attributes:
        reader.keep_attributes(element, attributes)
    return True


def _link_from_guid(reader: Reader, entry: Entry, item: Element) -> Link | None:
    """Make a permalink the entry's link, even where it is relative or must be escaped first."""
    address = entry.id if entry.permalink else None
    if entry.id and not entry.permalink:
        for guid in children_named(item, "guid")[:1]:
            claim = local_attributes(guid).get("ispermalink", "").lower()
            if claim != "false" if urls.has_http_scheme(entry.id) else claim == "true" and "/" in entry.id:
                address = reader.url(entry.id, guid)
    if not (address and urls.has_http_scheme(address)):
        return None
    entry.links.insert(0, Link(address))
    return entry.links[0]


def _read_source(reader: Reader, element: Element) -> Feed | None:
    attributes = local_attributes(element)
    title, address = (element.text or "").strip(), attributes.pop("url", "")
    url = reader.url(address, element) if address else None
    if len(element) or not (title or url) or (address and not url):
        return None
    reader.keep_attributes(element, attributes)
    return Feed(title=Text(title) if title else None, links=[Link(url, "self")] if url else [])


def _read_categories(reader: Reader, node: Node, element: Element) -> bool:
    """Read categories that are wrapped in a list."""
    if not len(element) or len(element.findall("{*}category")) < len(element):
        return False
    reader.note("value-repaired", element, "a list of categories")
    reader.fill(node, element, Tables({element[0].tag: read_category}))
    return True


def _read_channel(reader: Reader, feed: Feed, element: Element) -> bool:
    """Pass over a channel in the root, which has been read already. Any other is declined."""
    return element.getparent() is reader.root


_COMMON: dict[str, Handler] = {
    "author": read_authors,
    "categories": _read_categories,
    "category": read_category,
    "link": read_rss_link,
    "pubDate": first("published", read_date),
    "title": first("title", read_rss_title),
}
_CHANNEL = (
    _COMMON
    | channel.HANDLERS
    | {
        "channel": _read_channel,
        "copyright": first("rights", read_rss_title),
        "description": first("description", read_rss_title),
        "generator": first("generator", simple(lambda reader, text, element: Generator(text))),
        "item": lambda reader, feed, element: None,
        "language": modules.read_language,
        "lastBuildDate": first("updated", read_date),
        "managingEditor": each("authors", read_person),
        "textinput": channel.HANDLERS["textInput"],
    }
)
_ITEM = _COMMON | {
    "comments": read_comments,
    "description": first("summary", read_rss_body),
    "enclosure": read_enclosure,
    "guid": _read_guid,
    "source": first("source", _read_source),
}


def channel_tables(*namespaces: str) -> Tables:
    return Tables(
        {ns + name: handler for ns in namespaces for name, handler in _CHANNEL.items()}, *modules.FEED, on_feed=True
    )


def item_tables(*namespaces: str) -> Tables:
    own = {ns + name: handler for ns in namespaces for name, handler in _ITEM.items()}
    return Tables(own, *modules.ENTRY, on_feed=False, missing_link=_link_from_guid)


def read_channels(reader: Reader, feed: Feed, channels: list[Element], tables: Tables) -> None:
    """Read the channels, and then whatever else stands in the root, as if it were in a channel."""
    root = reader.root
    for element in channels[:1]:
        own = (link.get("href") for link in element.iterchildren(ATOM + "link") if link.get("rel") == "self")
        site = (link.text for link in element.iterchildren("{*}link") if link.text)
        reader.fall_back_to(*own, *site, feed.id if feed.id and urls.is_valid_http_url(feed.id) else None)
    reader.enter(feed, root)
    inherited, feed.language = feed.language, None
    for element in channels:
        reader.enter(feed, element)
        inherited, feed.language = feed.language or inherited, None
    for element in channels:
        reader.fill(feed, element, tables)
    reader.fill(feed, root, tables)
    feed.language = feed.language or inherited
    reader.leave(feed, root)
