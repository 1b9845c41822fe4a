"""Telling a feed from a page, and finding the feeds that a page advertises or links to."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from feedhub.syntax import Element
from feedhub.syntax.html_tree import parse_html
from feedhub.syntax.sniffing import is_page
from feedhub.syntax.urls import escape, has_http_scheme, resolve

MAX_FEEDS = 50

# Nothing else bounds the number of a page's elements.
_MAX_PAGE_BYTES = 2 * 1024 * 1024
_ROOT = re.compile(
    r'<(?:[\w.-]++:)?(?:(opml|outlinedocument)|rss|rdf|feed|entry)[\s>]|jsonfeed\.org|"items"\s*+:', re.I
)
_FEED_TYPES = ("application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/feed+json")
# Feeds use these too, but so does much else, such as WordPress's REST API.
_GENERIC_TYPES = ("application/json", "application/xml", "text/xml")
_FEED_ADDRESS = re.compile(
    r"(?:^|[/.])(?:feed|rss2?|atom)(?:\.xml|\.php|\.json|/)?$|\.rdf$|(?:^|/)index\.xml$"
    r"|(?:^|/)(?:feeds?|rss)/[^/]*\.xml$|//feeds?\d?\.[^/]*/.",
    re.I,
)
_FEED_QUERY = re.compile(r"(?:^|&)(?:feed|format)=(?:rss2?|atom|feed)(?:&|$)", re.I)
_FEED_LABEL = re.compile(r"(?:rss|atom|json(?=.feed))(?: ?[12]\.0)?(?:.feed)?|feed", re.I)
_COMMENTS_ADDRESS = re.compile(r"[/=]comments(?:[/.-]|$)", re.I)
_COMMENTS_TITLE = re.compile(
    r"comments|kommentar|komentar|commentaires|commenti|coment[aá]ri|reacties|yorum|коммент|תגובות|コメント|评论|댓글",
    re.I,
)


@dataclass(frozen=True, slots=True)
class OfferedFeed:
    """A feed that a page links to. `type` is its media type."""

    url: str
    title: str | None
    type: str | None


def kind_of(body: bytes) -> Literal["feed", "list", "page", "other"]:
    """Guess what a document is from its start, without parsing it."""
    start = body[:32768].replace(b"\0", b"").decode("utf-8-sig", "ignore")
    if is_page(start):
        return "page"
    if root := _ROOT.search(start):
        return "list" if root[1] else "feed"
    return "other"


def advertised_feeds(page: bytes, url: str, charset: str | None = None) -> list[OfferedFeed]:
    """Return each http or https feed once, in the page's order, from the surest kind of link that the page has."""
    from w3lib.encoding import html_to_unicode  # slow to import, and `kind_of` is used without it

    root = parse_html(html_to_unicode(charset and f"text/html; charset={charset}", page[:_MAX_PAGE_BYTES])[1])
    declared = root.find(".//base[@href]")
    base = url if declared is None else resolve(declared.get("href", "").strip(), url)
    links = [link for link in root.iter("link") if _is_alternate(link)]
    return (
        _feeds((link for link in links if _type_of(link) in _FEED_TYPES), base)
        or _feeds(filter(_declares_feed, root.iter("a")), base)
        or _own_first(_feeds(filter(_looks_like_feed, root.iter("a")), base), url)
        or _feeds((link for link in links if _type_of(link) in _GENERIC_TYPES), base)
    )[:MAX_FEEDS]


def without_comments(feeds: list[OfferedFeed]) -> list[OfferedFeed]:
    """Leave out the feeds of comments, unless there are no others."""
    feeds = [feed for feed in feeds if not _COMMENTS_ADDRESS.search(feed.url)] or feeds
    # WordPress puts the site's name, which can be anything, before the ».
    return [feed for feed in feeds if not _COMMENTS_TITLE.search((feed.title or "").rpartition("»")[2])] or feeds


def _feeds(links: Iterable[Element], base: str) -> list[OfferedFeed]:
    found: dict[str, OfferedFeed] = {}
    for link in links:
        href = escape(link.get("href", ""), to_send=True).partition("#")[0]
        if href and has_http_scheme(target := resolve(href, base)):
            title = link.get("title", "").strip() or _label(link)
            found.setdefault(target, OfferedFeed(target, title[:200] or None, _type_of(link) or None))
    return list(found.values())


def _own_first(feeds: list[OfferedFeed], url: str) -> list[OfferedFeed]:
    """Leave out other sites' feeds, as in a blogroll, if the page links to any of its own."""
    return [feed for feed in feeds if _site(feed.url) == _site(url)] or feeds


def _site(url: str) -> str:
    return url.partition("//")[2].partition("/")[0].lower().removeprefix("www.")


def _declares_feed(anchor: Element) -> bool:
    if _type_of(anchor) in _FEED_TYPES:
        return True
    # Most alternates with no type are translations.
    is_xml = _type_of(anchor) in _GENERIC_TYPES or anchor.get("href", "").partition("?")[0].endswith(".xml")
    return _is_alternate(anchor) and (is_xml or _looks_like_feed(anchor))


def _looks_like_feed(anchor: Element) -> bool:
    address, _, query = anchor.get("href", "").strip().partition("#")[0].partition("?")
    if re.search(r"/(?:tags?|topics?|category|wiki)/[^/]*+/?$", address):  # a page about RSS
        return False
    return bool(
        _FEED_ADDRESS.search(address[:2000]) or _FEED_QUERY.search(query) or _FEED_LABEL.fullmatch(_label(anchor))
    )


def _is_alternate(link: Element) -> bool:
    return "alternate" in link.get("rel", "").lower().split()


def _type_of(link: Element) -> str:
    return link.get("type", "").partition(";")[0].strip().lower()


def _label(link: Element) -> str:
    return " ".join("".join(link.itertext()).split())
