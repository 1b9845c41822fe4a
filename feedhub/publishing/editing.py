"""Applying the owner's changes to a post. All that they do not name stays, such as an imported entry's extensions."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from markdown_it import MarkdownIt

from feedhub.formats import derive
from feedhub.formats.parts.people import parse_person
from feedhub.model import Category, Entry, Link, Text
from feedhub.publishing.addresses import slug
from feedhub.publishing.inputs import Enclosure, PostChanges
from feedhub.publishing.post import Post
from feedhub.publishing.reports import report
from feedhub.site.inputs import InvalidInput
from feedhub.syntax.markup import is_xhtml
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

_MARKDOWN = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable(["table", "strikethrough"])


def edited(post: Post, changes: PostChanges, now: datetime) -> Post:
    """The same object if nothing changes."""
    present = dict(report(post))
    given = {name: value for name, value in changes if name in changes.model_fields_set}
    new = {name: value for name, value in given.items() if not _same(value, present[name])}
    if post.id and not new:
        return post
    result = replace(post, draft=new.get("draft", post.draft), entry=_with_details(post, new))
    if "body" in new or "body_format" in new:
        _set_body(result, new.get("body", present["body"]), new.get("body_format", present["body_format"]))
    if not (result.entry.title or result.body):
        raise InvalidInput("A post needs a title, a body or a summary.")
    is_public = bool(post.id) and post.state(now) == "published"
    _set_dates(result, new, now.replace(microsecond=0), is_public)
    if not is_public:  # after that, others have its address
        result.slug = slug(result.title)
    return result


def _same(given: object, present: object) -> bool:
    if isinstance(given, datetime) and isinstance(present, datetime):
        return given.isoformat() == present.isoformat()
    return (
        dict(given) == dict(present)
        if isinstance(given, Enclosure) and isinstance(present, Enclosure)
        else given == present
    )


def _with_details(post: Post, new: dict[str, Any]) -> Entry:
    entry = replace(post.entry)
    if "title" in new:
        entry.title = _reworded("title", entry.title, new["title"])
    if "summary" in new:
        entry.summary = _reworded("summary", entry.summary, new["summary"])
    if "author" in new:
        entry.authors = ([parse_person(new["author"])] if new["author"] else []) + entry.authors[1:]
    if "categories" in new:
        entry.categories = with_terms(entry.categories, new["categories"])
    if "link" in new:
        entry.links = _swapped(entry.links, post.link, new["link"] and Link(new["link"]))
    if "enclosure" in new:
        old = next(iter(post.enclosures), None)
        entry.links = _swapped(entry.links, old, new["enclosure"] and _enclosure(new["enclosure"], old))
    return entry


def with_terms(categories: list[Category], terms: list[str]) -> list[Category]:
    """One that stays keeps its scheme and its label."""
    return [one for term in terms for one in [old for old in categories if old.term == term] or [Category(term)]]


def _reworded(field: str, old: Text | None, value: str | None, kind: str | None = None) -> Text | None:
    if not value:
        return None
    text = Text(value.strip(), kind or (old.type if old else "text"), old.language if old else None)
    if text.type == "xhtml" and not is_xhtml(text.value):
        raise InvalidInput(f"{field}: This is XHTML, so close every tag, and write & as &amp;.")
    return text


def _set_body(post: Post, body: str | None, body_format: str) -> None:
    post.markdown = body if body_format == "markdown" else None
    if post.markdown:
        body, body_format = FORBIDDEN_CHARACTER.sub("", _MARKDOWN.render(post.markdown)), "html"
    post.entry.content = _reworded("body", post.entry.content, body, body_format)


def _enclosure(given: Enclosure, old: Link | None) -> Link:
    kind = given.type or derive.media_type(given.url)
    return replace(old or Link("", "enclosure"), href=given.url, length=given.length, type=kind)


def _swapped(links: list[Link], old: Link | None, new: Link | None) -> list[Link]:
    swapped = [new if link is old else link for link in links] if old else [*links, new]
    return [link for link in swapped if link]


def _set_dates(post: Post, new: dict[str, Any], now: datetime, was_public: bool) -> None:
    entry = post.entry
    if "date" in new:
        entry.published, entry.updated = new["date"], None
    elif was_public:
        # An entry with only an `updated`, or no date, must not jump to the top for being edited.
        entry.published = post.shown_date
    if not (post.draft or entry.published or entry.updated):
        entry.published = now
    post.date = entry.published or entry.updated or now
    if was_public and new.keys() - {"draft"} and post.date <= now:
        entry.updated = now
