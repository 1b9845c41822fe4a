"""A feed as a readable page that loads nothing from elsewhere."""

from datetime import datetime
from typing import NamedTuple

from flask import Response, make_response, render_template
from markupsafe import Markup

from feedhub.formats import derive
from feedhub.merging.selection import date_of
from feedhub.model import Entry, Feed, Link
from feedhub.syntax.markup import as_html, plain
from feedhub.syntax.sanitising import sanitise
from feedhub.syntax.urls import has_http_scheme

MAX_ENTRIES = 50
UNLISTED = {"X-Robots-Tag": "noindex, nofollow", "Referrer-Policy": "no-referrer"}


class _Article(NamedTuple):
    title: str
    link: str | None
    date: datetime | None
    byline: list[str]
    language: str | None
    body: Markup
    enclosures: list[Link]


class Preview(NamedTuple):
    title: str
    description: str
    link: str | None
    articles: list[_Article]
    total: int


def preview_of(feed: Feed) -> Preview:
    articles = [_article(feed, entry) for entry in feed.entries[:MAX_ENTRIES]]
    return Preview(derive.feed_title(feed), plain(feed.description), _web(feed.link()), articles, len(feed.entries))


def render_preview(feed: Feed, feed_url: str) -> Response:
    return make_response(render_template("preview/page.html", preview=preview_of(feed), feed_url=feed_url), UNLISTED)


def _article(feed: Feed, entry: Entry) -> _Article:
    names = [plain(entry.source.title if entry.source else None), *(person.name for person in feed.authors_of(entry))]
    body = as_html(entry.content) or as_html(entry.summary or derive.entry_summary(entry))
    return _Article(
        plain(entry.title) or derive.entry_title(entry),
        _web(entry.link()),
        date_of(entry),
        list(dict.fromkeys(filter(None, names))),
        entry.language or feed.language,
        Markup(sanitise(body, images=False)),
        [link for link in entry.links if link.rel == "enclosure" and has_http_scheme(link.href)],
    )


def _web(url: str | None) -> str | None:
    return url if url and has_http_scheme(url) else None
