"""Where a feed or an entry keeps its body, title and author beside its own fields, and which body is the fullest."""

import re
from collections.abc import Iterable

from feedhub.extensions import Extensible, dc, googleplay, itunes, media
from feedhub.extensions.base.fields import tags_of
from feedhub.syntax.html_urls import resolve_urls
from feedhub.syntax.markup import Text, as_html, looks_like_html, strip_escaped_cdata
from feedhub.syntax.urls import has_http_scheme

_AUTHOR_TAGS = tags_of(itunes.Episode.author, googleplay.Episode.author)
_TITLE_TAGS = tags_of(dc.Elements.title, itunes.Episode.title, media.Item.title, media.Item.groups)
_BODY_TAGS = tags_of(
    *(itunes.Episode.summary, itunes.Episode.subtitle, googleplay.Episode.description, dc.Elements.description),
    *(media.Item.description, media.Item.groups),
)
# Bodies often repeat each other, one with its links spelt out. So a later one must be clearly longer to win.
_CLEARLY_LONGER = 1.25
_EMBEDDED = re.compile(r"<(?:img|video|audio|iframe)\b", re.I)
_WORTH_OF_A_PICTURE = 500  # in characters


def in_extensions(node: Extensible) -> list[Text]:
    """Return the bodies that extensions give for the whole feed or entry."""
    if not node.extensions.has_any(_BODY_TAGS):
        return []
    untyped = (node.itunes.summary, node.googleplay.description, node.dc.description, node.itunes.subtitle)
    found = _descriptions(_whole(node)) + [_text(value, None) for value in untyped if value]
    for body in found:
        if body.type == "html" and (base := getattr(node, "url", None)) and has_http_scheme(base):
            body.value = resolve_urls(body.value, base)
    return found


def captions(node: Extensible) -> list[Text]:
    """Return the descriptions of single Media RSS files."""
    return _descriptions(media.Item(node.extensions).contents) if node.extensions.has_any(media.FILE_TAGS) else []


def title(node: Extensible) -> str | None:
    """Return the title that an extension gives. That of a single Media RSS file is often a photographer's name."""
    if not node.extensions.has_any(_TITLE_TAGS):
        return None
    in_media = (str(_text(value, one.title_type)) for one in _whole(node) if (value := one.title))
    return node.dc.title or node.itunes.title or next(in_media, None)


def author(node: Extensible) -> str | None:
    """Return the author's name that a podcast's tags give."""
    return (node.itunes.author or node.googleplay.author) if node.extensions.has_any(_AUTHOR_TAGS) else None


def fullest(bodies: list[Text]) -> tuple[Text | None, str]:
    """Return the body that says most, preferring earlier ones, and its plain text. Blank ones do not count."""
    best, best_words, most = None, "", 0.0
    for body in bodies:
        pictures = _WORTH_OF_A_PICTURE if body.type != "text" and _EMBEDDED.search(body.value) else 0
        if len(body.value) + pictures <= most:
            continue  # it cannot win, so its HTML need not be read
        words = str(body).strip()
        if len(words) + pictures > most:
            best, best_words, most = body, words, (len(words) + pictures) * _CLEARLY_LONGER
    return best, best_words


def safe_html(body: Text | None) -> str:
    """Return a body as sanitised HTML. Plain text keeps its line breaks."""
    from feedhub.syntax.sanitising import sanitise  # nh3 is slow to load, and most programs never need it

    if body and body.type not in ("html", "xhtml"):
        return "<br>\n".join(as_html(body).splitlines())
    return sanitise(as_html(body), images=True)


def _whole(node: Extensible) -> list[media.Details]:
    return [media.Details(node.extensions), *media.Item(node.extensions).groups]


def _descriptions(holders: Iterable[media.Details]) -> list[Text]:
    return [_text(value, one.description_type) for one in holders if (value := one.description)]


def _text(value: str, stated_type: str | None) -> Text:
    is_html = stated_type == "html" or (not stated_type and looks_like_html(value))
    return Text(strip_escaped_cdata(value, is_html=is_html), "html" if is_html else "text")
