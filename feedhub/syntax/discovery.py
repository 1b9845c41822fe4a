"""The feeds that an HTML page advertises."""

from typing import NamedTuple

from lxml import etree
from w3lib.encoding import html_to_unicode

from feedhub.model import Element
from feedhub.syntax.urls import escape, has_http_scheme, resolve

_FEED_TYPES = ("application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/feed+json")
# Feeds use these too, but so does much else, such as WordPress's REST API.
GENERIC_TYPES = ("application/json", "application/xml", "text/xml")


class Advertised(NamedTuple):
    url: str
    type: str
    title: str | None


def parse_html(markup: str) -> Element:
    """As forgiving as a browser. Markup with no element gives an empty `html`."""
    root = etree.fromstring(markup.encode(errors="replace"), etree.HTMLParser(encoding="utf-8"))
    return etree.Element("html") if root is None else root


def advertised_feeds(page: bytes, url: str, charset: str | None = None) -> list[Advertised]:
    """Each http or https feed once, in the page's order, but with those of a generic media type last."""
    root = parse_html(html_to_unicode(charset and f"text/html; charset={charset}", page)[1])
    declared = root.find(".//base[@href]")
    base = url if declared is None else resolve(declared.get("href", "").strip(), url)
    found: dict[str, Advertised] = {}
    for link in root.iter("link"):
        href, relations = escape(link.get("href", "")), link.get("rel", "").lower().split()
        media_type = link.get("type", "").partition(";")[0].strip().lower()
        if href and "alternate" in relations and media_type in _FEED_TYPES + GENERIC_TYPES:
            target = resolve(href, base)
            if has_http_scheme(target):
                found.setdefault(target, Advertised(target, media_type, link.get("title", "").strip() or None))
    return sorted(found.values(), key=lambda feed: feed.type in GENERIC_TYPES)
