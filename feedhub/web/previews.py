"""A feed as a readable page that loads nothing from elsewhere."""

from datetime import datetime
from typing import NamedTuple

from flask import Response, make_response, render_template
from markupsafe import Markup

from feedhub.formats import derive
from feedhub.model import Attachment, Entry, Feed
from feedhub.syntax.markup import as_html, plain
from feedhub.syntax.sanitising import sanitise
from feedhub.syntax.urls import has_http_scheme
from feedhub.web.headers import PREVIEW_POLICY

MAX_ENTRIES = 50
UNLISTED = {"X-Robots-Tag": "noindex, nofollow", "Referrer-Policy": "no-referrer"}
PREVIEW_HEADERS = {**UNLISTED, "Content-Security-Policy": PREVIEW_POLICY}


class _Article(NamedTuple):
    title: str
    link: str | None
    date: datetime | None
    byline: list[str]
    language: str | None
    body: Markup
    attachments: list[Attachment]


class Preview(NamedTuple):
    title: str
    description: str
    link: str | None
    articles: list[_Article]
    total: int


def preview_of(feed: Feed) -> Preview:
    articles = [_article(feed, entry) for entry in feed.entries[:MAX_ENTRIES]]
    return Preview(derive.feed_title(feed), feed.text, _web(feed.url), articles, len(feed.entries))


def render_preview(feed: Feed, feed_url: str) -> Response:
    return make_response(
        render_template("preview/page.html", preview=preview_of(feed), feed_url=feed_url), PREVIEW_HEADERS
    )


def _article(feed: Feed, entry: Entry) -> _Article:
    names = [plain(entry.source.title if entry.source else None), *(person.name for person in feed.authors_of(entry))]
    return _Article(
        plain(entry.title) or derive.entry_title(entry),
        _web(entry.url),
        entry.date,
        list(dict.fromkeys(filter(None, names))),
        entry.language or feed.language,
        Markup(sanitise(as_html(entry.body), images=False)),
        [file for file in entry.attachments if has_http_scheme(file.url)],
    )


def _web(url: str | None) -> str | None:
    return url if url and has_http_scheme(url) else None
