"""Making HTML safe to put in a page."""

import re

import nh3

from feedhub.syntax.html_tokens import TOKEN, flatten, nests_too_deep

_SCHEMES = {"http", "https", "mailto"}
_ID_PREFIX = "body-"  # keeps a body's ids apart from those of the page around it
_TEXT_TAGS = nh3.ALLOWED_TAGS - {"img"} | {"section", "tfoot"}
_TEXT_ATTRIBUTES = {**nh3.ALLOWED_ATTRIBUTES, "*": {"dir", "lang", "title"}}
_MEDIA_ATTRIBUTES = {
    "img": nh3.ALLOWED_ATTRIBUTES["img"] | {"srcset", "sizes"},
    "picture": set(),
    "audio": {"src", "loop"},
    "video": {"src", "loop", "poster", "width", "height"},
    "source": {"src", "type", "srcset", "sizes", "media"},
    "track": {"src", "kind", "srclang", "label", "default"},
}
_ANCHOR_ATTRIBUTES = {"*": _TEXT_ATTRIBUTES["*"] | {"id"}, "a": _TEXT_ATTRIBUTES["a"] | {"name"}}
_OTHER_SCHEME = re.compile(r"(?:^|[\s,])(?!https?:)[a-z][a-z0-9+.-]{0,30}:", re.I)
_ALIGNMENT = re.compile(r"text-align\s*+:\s*+(left|center|right)")


def sanitise(html: str, *, images: bool) -> str:
    """Remove scripts, styles, forms and frames from HTML.

    With `images`, it keeps pictures, audio, video and the ids that footnotes link to. Without, it loads nothing.
    """
    if nests_too_deep(html):
        html = flatten(html)
    if "text-align" in html:
        html = re.sub(TOKEN, _align_cell, html)
    if not images:
        return nh3.clean(html, tags=_TEXT_TAGS, attributes=_TEXT_ATTRIBUTES, url_schemes=_SCHEMES)
    return nh3.clean(
        html,
        tags=_TEXT_TAGS | set(_MEDIA_ATTRIBUTES),
        attributes=_TEXT_ATTRIBUTES | _MEDIA_ATTRIBUTES | _ANCHOR_ATTRIBUTES,
        set_tag_attribute_values={"audio": {"controls": ""}, "video": {"controls": ""}},
        attribute_filter=_filter_attribute,
        url_schemes=_SCHEMES,
    )


def _align_cell(token: re.Match[str]) -> str:
    """Give a table cell its style's alignment as an attribute, since styles are removed."""
    alignment = _ALIGNMENT.search(token[0]) if (token["name"] or "").lower() in ("td", "th") else None
    return f'{token[0][:3]} align="{alignment[1]}"{token[0][3:]}' if alignment else token[0]


def _filter_attribute(tag: str, name: str, value: str) -> str | None:
    """Prefix ids and the links to them, and drop a srcset with a scheme that nh3 would refuse in a src."""
    if name in ("id", "name"):
        return _ID_PREFIX + value.removeprefix(_ID_PREFIX)
    if name == "href" and value.startswith("#") and value not in ("#", "#top"):
        return f"#{_ID_PREFIX}{value[1:].removeprefix(_ID_PREFIX)}"
    return None if name == "srcset" and _OTHER_SCHEME.search(value) else value
