"""Telling an article's illustration from the rest, by what the feed declares. No image is ever fetched.

Names match only as a whole host, folder or file, since articles are also written about Avatar, Pixel phones and emoji.
"""

import re
import unicodedata
from typing import NamedTuple

_MAX_ICON_SIDE = 48

_IMAGE_FILE = re.compile(r"\.(?:jpe?g|png|gif|webp|avif|svg)(?:$|[?#&])", re.I)
_OTHER_FILE = re.compile(r"\.(?:mp[34g]|m4[abv]|m3u8|mov|webm|og[gav]|opus|wav|flac|aac|avi|swf|pdf|zip|ico)$", re.I)
_UNDECLARED_TYPES = ("", "application/octet-stream", "binary/octet-stream")
_FURNITURE_ADDRESS = re.compile(
    r"""
    ^(?:avatars?\d*|emoji|pixel|stats?|counter|analytics|track(?:ing|er)?|beacon)\.[^/.]++\.
  | ^(?:[^/]*\.)?(?:gravatar\.com|doubleclick\.net|google-analytics\.com|vgwort\.de|feedsportal\.com|pheedo\.com
        |statcounter\.com|addtoany\.com|addthis\.com|sharethis\.com|shields\.io|amazon-adsystem\.com|flattr\.com)/
  | ^(?:feeds\d?\.feedburner\.com|feedproxy\.google\.com|feeds\.wordpress\.com|assets\.feedblitz\.com)/
  | ^(?:www\.youtube\.com|player\.vimeo\.com|medium\.com/_)/ | ^blogger\.googleusercontent\.com/tracker/ | /~(?:r|ff)/
  | /(?:avatars?|userpics?|profile_images|favicons?|emojis?|twemoji|emoticons?|smilies|smileys?|icons
        |wikiicons|flares|latexrender|tracking|display-ad|(?:share|social)[-_](?:icons?|buttons?))/
  | /(?:favicon|apple-touch-icon)[^/]*+$ | /(?:default[-_])?avatar(?:[-_]?\d++)?(?:\.\w++)?$
  | /(?:undefined|null|latex\.php)$
  | /(?:(?:\w{1,20}-){0,3}(?:rss|tracking)-)?(?:pixel|spacer|blank|clear|transparent|1x1|track(?:er|ing)?|count(?:er)?
        |beacon|piwik|matomo)(?:\.(?:gif|png|php|cgi))?$
  | /(?:(?:share|tweet|like)[-_](?:button|icon|this|on)[^/]*+
        |(?:facebook|twitter)[-_](?:share|icon|button)(?:[-_](?:large|small|\d++))?\.\w++)$
    """,
    re.I | re.X,
)
_FURNITURE_LABEL = re.compile(
    r"(?:^|\s)(?:[a-z]++[-_])?(?:avatar|emoji|emoticon|smiley|favicon|author|icon|share|sharing)(?:[-_](?:\d++|icon|button|photo))?(?:\s|$)",
    re.I,
)
_SHARE_LINK = re.compile(
    r"/(?:sharer?(?:\.php)?|shareArticle|submit|intent/(?:tweet|post))/?\?|twitter\.com/home\?status="
    r"|/pin/create/|addtoany\.com|^(?:mailto|whatsapp):",
    re.I,
)
_SHARE_ALT = re.compile(r"(?:share|tweet)(?: this\b.*| (?:on|via|to) \w++|$)$|add to \S++$", re.I)


class Picture(NamedTuple):
    url: str
    types: tuple[str | None, ...] = ()  # media types, or Media RSS's `medium`
    width: int | None = None
    height: int | None = None
    labels: str = ""  # CSS classes, or a media:category
    alt: str = ""
    link: str = ""  # where a click on it leads
    attached: bool = False  # an enclosure, which is seldom an image unless it says so
    group: object = None  # its media:group

    def shows_the_same_as(self, other: "Picture") -> bool:
        if self.group is not None:
            return self.group == other.group
        return self.url == other.url or (
            _path(self.url) == _path(other.url) and bool(_IMAGE_FILE.search(_path(self.url)))
        )


def is_illustration(picture: Picture) -> bool:
    return is_image(picture) and not is_decoration(picture)


def is_decoration(picture: Picture) -> bool:
    return _is_tiny(picture) or _is_furniture(picture)


def is_image(picture: Picture) -> bool:
    types = [name for one in picture.types if (name := (one or "").strip().lower()) not in _UNDECLARED_TYPES]
    if _OTHER_FILE.search(_path(picture.url)) or not all(name.startswith("image") for name in types):
        return False
    return bool(types or not picture.attached or _IMAGE_FILE.search(picture.url))


def _is_tiny(picture: Picture) -> bool:
    sides = [side for side in (picture.width, picture.height) if side is not None]
    # In Media RSS, and beside a real size, 0 stands for "unknown".
    return any(0 < side <= _MAX_ICON_SIDE for side in sides) or (sides == [0, 0] and not picture.types)


def _is_furniture(picture: Picture) -> bool:
    alt = picture.alt.strip()
    return bool(
        _FURNITURE_ADDRESS.search(_path(picture.url))
        or _FURNITURE_LABEL.search(picture.labels)
        or _SHARE_LINK.search(picture.link)
        or _SHARE_ALT.match(alt)
        or (alt and all(unicodedata.category(character) in ("So", "Sk", "Mn", "Cf") for character in alt))
    )


def _path(url: str) -> str:
    """The host and the path."""
    return url.partition("//")[2].partition("?")[0].partition("#")[0]
