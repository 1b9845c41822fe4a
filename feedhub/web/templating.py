"""What templates can call."""

import re
import unicodedata
from collections import Counter
from datetime import UTC, date, datetime

from flask import Flask
from markupsafe import Markup, escape

from feedhub.formats import FORMATS, derive
from feedhub.model import Text
from feedhub.publishing.addresses import category_path, feeds_of
from feedhub.publishing.field_types import spell_duration
from feedhub.publishing.podcasts import without_field
from feedhub.sources import intervals
from feedhub.syntax.dates import MONTHS
from feedhub.syntax.markup import as_html, plain
from feedhub.syntax.sanitising import sanitise
from feedhub.syntax.urls import has_http_scheme, without_credentials
from feedhub.syntax.values import EMAIL
from feedhub.web.documents import last_document, typed
from feedhub.web.responses import data_url
from feedhub.web.sessions import csrf_token
from feedhub.web.site_details import site_details

# Languages that are written from right to left, and scripts that a language tag can name.
_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ji", "ks", "prs", "ps", "sd", "syr", "ug", "ur", "yi"}
_RIGHT_TO_LEFT_SCRIPTS = {"arab", "hebr"}


def set_up(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    filters = [day, direction, from_now, href, ink_on, plain, prose, safe_html, spell_duration, without_field]
    filters += [data_url, derive.entry_title, derive.feed_title, without_credentials]
    functions = (category_path, csrf_token, feeds_of, last_document, site_details, typed)
    app.jinja_env.filters.update({function.__name__: function for function in filters})
    app.jinja_env.globals.update({function.__name__: function for function in functions}, formats=FORMATS)
    app.jinja_env.tests["web_url"] = lambda url: bool(url) and has_http_scheme(url)


def safe_html(body: Text | None, *, images: bool) -> Markup:
    return Markup(sanitise(as_html(body), images=images))


def prose(message: str) -> Markup:
    """Escape a message, and show what it has between backticks as code."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(message))))


def day(moment: date) -> str:
    return f"{moment.day} {MONTHS[moment.month - 1]} {moment.year}"


def from_now(moment: datetime) -> str:
    minutes = round((moment - datetime.now(UTC)).total_seconds() / 60)
    if not minutes:
        return "just now"
    size = abs(minutes)
    unit = 1 if size < 60 else 60 if size < 48 * 60 else 24 * 60
    span = intervals.describe(round(size / unit) * unit)
    return f"in {span}" if minutes > 0 else f"{span} ago"


def direction(text: str, language: str | None = None) -> str:
    """Return the `dir` of a text: by its language if it has words in that script, and otherwise by most words.

    The browser's `auto` goes by the first letter, and many Hebrew headlines open with a brand.
    """
    initials = (next(filter(str.isalpha, word), " ") for word in text.split())
    classes = Counter(map(unicodedata.bidirectional, initials))
    right_to_left = classes["R"] + classes["AL"]
    primary, *subtags = (language or "").lower().split("-")
    if right_to_left and (primary in _RIGHT_TO_LEFT or _RIGHT_TO_LEFT_SCRIPTS.intersection(subtags)):
        return "rtl"
    return "auto" if right_to_left == classes["L"] else "rtl" if right_to_left > classes["L"] else "ltr"


def ink_on(colour: str) -> str:
    """Return `dark` or `light`, whichever has the greater WCAG contrast with `#rrggbb`."""
    red, green, blue = (((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in bytes.fromhex(colour[1:]))
    return "dark" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "light"


def href(contact: str) -> str | None:
    """Return the link for a web or email address, and None for any other text."""
    return contact if has_http_scheme(contact) else f"mailto:{contact}" if EMAIL.fullmatch(contact) else None
