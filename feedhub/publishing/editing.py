"""Applying the owner's changes to a post. All that they do not name stays, unless it is a copy of what they change."""

import re
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

from feedhub.formats.derive import first_words
from feedhub.model import Category, Entry, Link, Text, media_type_of, parse_person
from feedhub.model.attachments import UNKNOWN_TYPE
from feedhub.publishing import copies, extension_elements, podcasts
from feedhub.publishing.addresses import slug
from feedhub.publishing.inputs import Enclosure, NewPost
from feedhub.publishing.post import Post
from feedhub.publishing.reports import report
from feedhub.site.inputs import InvalidInput
from feedhub.syntax.markup import escape, is_xhtml, looks_like_html, plain
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

_MARKDOWN = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable(["table", "strikethrough"])
_MARKDOWN.use(footnote_plugin, inline=False)


def edited(post: Post, changes: NewPost, now: datetime) -> Post:
    """Return a copy of the post with the changes, or the post itself if they change nothing."""
    present = dict(report(post))
    given = {name: value for name, value in changes if name in changes.model_fields_set}
    new = {name: value for name, value in given.items() if not _same(value, present.get(name))}
    # Removing an element is no edit of its value, so it reaches no copy.
    kept = extension_elements.remaining(post.entry, new.get("extensions"), new.get("remove_extensions", ()))
    before = replace(post, entry=replace(post.entry, extensions=kept))
    result = replace(post, draft=new.get("draft", post.draft), entry=_with_details(before, new))
    if "body" in new or "body_format" in new:
        _set_body(result, new.get("body", present["body"]), new.get("body_format", present["body_format"]))
    _update_bodies(before, result, named=set(given))
    copies.update_entry(before.entry, result.entry)
    if post.id and result == post and "date" not in new:
        return post
    if not (result.entry.title or result.body):
        raise InvalidInput("A post needs a title, a body or a summary.")
    is_public = bool(post.id) and post.state(now) == "published"
    is_edited = replace(result, draft=post.draft) != post or "date" in new
    _set_dates(result, new, now.replace(microsecond=0), was_public=is_public, is_edited=is_edited)
    if not is_public:  # after that, others have its address
        result.slug = slug(result.title)
    return result


def _same(given: object, present: object) -> bool:
    if isinstance(given, datetime) and isinstance(present, datetime):
        return given.isoformat() == present.isoformat()
    if isinstance(given, Enclosure) and isinstance(present, Enclosure):
        return dict(given) == dict(present)
    return given == present


def _with_details(post: Post, new: dict[str, Any]) -> Entry:
    entry = replace(post.entry, extensions=extension_elements.copied(post.entry))
    if "title" in new:
        entry.title = _new_text("title", entry.title, new["title"])
    if "summary" in new:
        entry.summary = _new_text("summary", entry.summary, new["summary"])
    if "author" in new:
        entry.authors = ([parse_person(new["author"])] if new["author"] else []) + entry.authors[1:]
    if "categories" in new:
        entry.categories = with_terms(entry.categories, new["categories"])
    if "link" in new:
        entry.links = _swapped(entry.links, post.link, new["link"] and Link(new["link"]))
    if "enclosure" in new:
        old = next(iter(post.enclosures), None)
        entry.links = _swapped(entry.links, old, new["enclosure"] and _enclosure(new["enclosure"], old))
    if "episode" in new:
        podcasts.change_episode(entry, new["episode"])
    return entry


def with_terms(categories: list[Category], terms: list[str]) -> list[Category]:
    """Return categories with these terms. One that stays keeps its scheme and its label."""
    return [one for term in terms for one in [old for old in categories if old.term == term] or [Category(term)]]


def _new_text(field: str, old: Text | None, value: str | None, kind: str | None = None) -> Text | None:
    """Return the value as text of the old one's type and language, unless `kind` gives another type."""
    if not value:
        return None
    if kind is None and "<" in value and not looks_like_html(value):  # words, which as HTML would vanish
        kind = "text"
    text = Text(value.strip(), kind or (old.type if old else "text"), old.language if old else None)
    if text.type == "xhtml" and not is_xhtml(text.value):
        raise InvalidInput("This is XHTML, so close every tag, and write & as &amp;.", field=field)
    return text


def render_markdown(markdown: str) -> str:
    """Render CommonMark with tables and footnotes as HTML. HTML tags in it are text."""
    return FORBIDDEN_CHARACTER.sub("", _MARKDOWN.render(markdown)).strip()


def _set_body(post: Post, body: str | None, body_format: str) -> None:
    post.markdown = body if body_format == "markdown" else None
    if post.markdown:
        body, body_format = render_markdown(post.markdown), "html"
    post.entry.content = _new_text("body", post.entry.content, body, body_format)


def _update_bodies(before: Post, after: Post, named: set[str]) -> None:
    """Carry an edit between a summary and a body that were copies, and a file's new address into both."""
    old, entry = before.entry, after.entry
    if entry.content and entry.content != old.content and old.summary and "summary" not in named:
        if copies.is_copy(old.summary, old.content):
            entry.summary = Text(plain(entry.content))  # as plain text, so that the new body no longer follows it
        elif copies.is_excerpt(old.summary, old.content) and not copies.is_excerpt(old.summary, entry.content):
            entry.summary = Text(first_words(plain(entry.content), len(plain(old.summary))))
    elif entry.summary and entry.summary != old.summary and "body" not in named and before.body_follows_summary:
        entry.content = entry.summary
    if before.enclosures and after.enclosures and before.enclosures[0].href != after.enclosures[0].href:
        moved = partial(_with_address, before.enclosures[0].href, after.enclosures[0].href)
        entry.summary, entry.content = (
            text and replace(text, value=moved(text.value, is_markup=text.type != "text"))
            for text in (entry.summary, entry.content)
        )
        after.markdown = after.markdown and moved(after.markdown, is_markup=False)


def _with_address(old: str, new: str, text: str, *, is_markup: bool) -> str:
    """Replace the whole address `old` in the text, and not one that only starts so."""
    old, new = (escape(old), escape(new)) if is_markup else (old, new)
    return re.sub(rf"(?<![\w/=]){re.escape(old)}(?![\w/%-]|\.\w)", lambda _: new, text)


def _enclosure(given: Enclosure, old: Link | None) -> Link:
    """Make the link. A type that was not changed along with the address follows the new file's name."""
    guess = media_type_of(given.url)
    kind = given.type or guess
    if old and old.href != given.url and given.type in (None, old.type):
        is_other_kind = guess not in (UNKNOWN_TYPE, media_type_of(old.href))
        kind = guess if is_other_kind or old.type in (None, UNKNOWN_TYPE) else old.type or guess
    return replace(old or Link("", "enclosure"), href=given.url, length=given.length, type=kind)


def _swapped(links: list[Link], old: Link | None, new: Link | None) -> list[Link]:
    """Return the links with `new` in the place of `old`. Either can be missing."""
    swapped = [new if link is old else link for link in links] if old else [*links, new]
    return [link for link in swapped if link]


def _set_dates(post: Post, new: dict[str, Any], now: datetime, *, was_public: bool, is_edited: bool) -> None:
    entry = post.entry
    if "date" in new:
        entry.published, entry.updated = new["date"], None
    elif was_public:
        # An entry with only an `updated`, or no date, must not jump to the top for being edited.
        entry.published = post.shown_date
    if not (post.draft or entry.date):
        entry.published = now
    post.date = entry.date or now
    if was_public and is_edited and post.date <= now:
        entry.updated = now
