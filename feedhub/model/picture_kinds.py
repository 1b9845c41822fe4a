"""Telling an article's illustration from avatars, icons, buttons and trackers. No image is ever fetched.

A name counts only as a whole host label, folder or file, since articles are also about Avatar, Pixel phones and emoji.
"""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

_MAX_ICON_SIDE = 48
_MAX_BUTTON_SIDE = 200

_IMAGE_FILE = re.compile(r"\.(?:jpe?g|png|gif|webp|avif|svg)(?:$|[?#&])", re.I)
_OTHER_FILE = re.compile(r"mp[34g]|m4[abv]|m3u8|mov|webm|og[gav]|opus|wav|flac|aac|avi|swf|pdf|zip|ico")
_UNDECLARED_TYPES = ("", "application/octet-stream", "binary/octet-stream")

# Words that name a kind of decoration, as a label of the host or as a folder. Each also counts with a plural s.
_KINDS = frozenset(
    word + plural
    for words in (
        "avatar userpic profile_image",
        "favicon icon filetype",
        "emoji twemoji emoticon smiley smilie",
        "share-icon share_icon social-icon social_icon share-button share_button social-button social_button",
        "tracking display-ad adserver",
    )
    for word in words.split()
    for plural in ("", "s")
)
# These are too short or too common to count as a folder.
_ONLY_AS_HOST = frozenset(
    ("ad", "ads", "pixel", "stat", "stats", "counter", "analytics", "track", "tracker", "beacon", "logo")
)
# Services that add an image to the entries of many feeds, and never serve an article's own.
_SERVICES = re.compile(
    r"""(?:[^/]*\.)?(?:
        gravatar\.com                                                      # avatars
      | doubleclick\.net | amazon-adsystem\.com | pheedo\.com              # advertisements
      | google-analytics\.com | statcounter\.com | vgwort\.de              # counters; VG Wort's is on most German news
      | addtoany\.com | addthis\.com | sharethis\.com | flattr\.com        # share and donate buttons
      | b\.hatena\.ne\.jp/entry/image                                      # bookmark counters
      | shields\.io                                                        # badges in release notes
      | feedsportal\.com | feeds\d?\.feedburner\.com | feedproxy\.google\.com  # feed hosts' buttons and counters
      | feeds\.wordpress\.com | assets\.feedblitz\.com
      | medium\.com/_ | blogger\.googleusercontent\.com/tracker            # blog hosts' counters
      | www\.youtube\.com | player\.vimeo\.com                             # players, listed as media with no type
    )/""",
    re.X,
)
_ICON_SERVICE = re.compile(r"favicon|.avatars?$")  # a service's own domain
_DECORATION_FILE = re.compile(
    r"""(?:favicon|apple-touch-icon).*
      | (?:default[-_])?avatar(?:[-_]?\d++)?(?:\.\w++)?
      | (?:(?:\w{1,20}-){0,3}(?:rss|tracking)-)?                           # tracking pixels and spacers
        (?:pixel|spacer|blank|clear|transparent|1x1|track(?:er|ing)?|count(?:er)?|beacon|piwik|matomo)
        (?:\.(?:gif|png|php|cgi))?
      | (?:share|tweet|like)[-_](?:(?:button|icon)s?(?![a-z]).*|(?:this|on[-_][a-z]++)(?:[-_]\d++)?\.\w++)
      | (?:facebook|twitter)[-_](?:share|icon|button)(?:[-_](?:large|small|\d++))?\.\w++
      | (?:latex|mimetex|mathtex)\.(?:php|cgi) | \w++\.latex               # a formula, drawn as an image
      | undefined | null                                                   # a template's missing value
    """,
    re.X,
)
_DECORATION_LABEL = re.compile(
    r"(?:^|\s)(?:[a-z]++[-_])?(?:avatar|emoji|emoticon|smiley|favicon|author|icon|share|sharing|latex)"
    r"(?:[-_](?:\d++|icon|button|photo))?(?:\s|$)",
    re.I,
)
_SHARE_LINK = re.compile(
    r"/(?:sharer?(?:\.php)?|shareArticle|submit|intent/(?:tweet|post))/?\?|twitter\.com/home\?status="
    r"|/pin/create/|addtoany\.com|^(?:mailto|whatsapp):",
    re.I,
)
_SHARE_ALT = re.compile(r"(?:share|tweet)(?: this\b.*| (?:on|via|to) \w++|$)$|add to \S++$", re.I)


class Picture(NamedTuple):
    """What a feed says of an image."""

    url: str
    types: tuple[str | None, ...] = ()  # media types, or Media RSS's `medium`
    width: int | None = None
    height: int | None = None
    labels: str = ""  # CSS classes, or a media:category
    alt: str = ""
    link: str = ""  # where a click on it leads
    attached: bool = False  # an enclosure, which is seldom an image unless it says so
    group: object = None  # the media:group that holds it, or the file that it is a thumbnail of

    def shows_the_same_as(self, other: "Picture") -> bool:
        """Whether the two are sizes of one picture."""
        if self.group is not None:
            return self.group == other.group
        path = _host_and_path(self.url)
        return self.url == other.url or (path == _host_and_path(other.url) and bool(_IMAGE_FILE.search(path)))


def is_image(picture: Picture) -> bool:
    """Whether it is an image at all, by its types and its file's name."""
    types = [name for one in picture.types if one and (name := one.strip().lower()) not in _UNDECLARED_TYPES]
    if _OTHER_FILE.fullmatch(_host_and_path(picture.url).rpartition(".")[2]):
        return False
    if types:
        return all(name.startswith("image") for name in types)
    return not picture.attached or _IMAGE_FILE.search(picture.url) is not None


def is_decoration(picture: Picture, article_url: str | None = None) -> bool:
    """Whether an image is an avatar, an icon, an emoji, a button, a formula or a tracker."""
    alt = picture.alt.strip()
    return bool(
        _is_tiny(picture)
        or _has_address_of_decoration(picture.url)
        or (picture.labels and _DECORATION_LABEL.search(picture.labels))
        or (picture.link and (_SHARE_LINK.search(picture.link) or _passes_article_on(picture, article_url)))
        or (alt and (_SHARE_ALT.match(alt) or _is_emoji(alt)))
    )


def _is_tiny(picture: Picture) -> bool:
    width, height = picture.width, picture.height
    # In Media RSS, and beside a real size, 0 stands for "unknown".
    if width == height == 0:
        return not picture.types
    return 0 < (width or 0) <= _MAX_ICON_SIDE or 0 < (height or 0) <= _MAX_ICON_SIDE


def _has_address_of_decoration(url: str) -> bool:
    address = _host_and_path(url)
    host, *folders, file = address.split("/") if "/" in address else (address, "")
    labels = [label.rstrip("0123456789") for label in host.split(".")[:-1]]
    return bool(
        not _KINDS.isdisjoint(folders + labels[:-1])
        or (len(labels) > 1 and labels[0] in _ONLY_AS_HOST)
        or _ICON_SERVICE.search("".join(labels[-1:]))
        or _SERVICES.match(address)
        or _DECORATION_FILE.fullmatch(file)
        or "/~r/" in address  # FeedBurner's counter and buttons, under the publisher's own host
        or "/~ff/" in address
    )


def _passes_article_on(picture: Picture, article_url: str | None) -> bool:
    """Whether a click takes the article's address to another site, as bookmark buttons and their counters do."""
    article, target = _host_and_path(article_url or ""), unquote(picture.link).lower().partition("//")[2]
    is_large = max(picture.width or 0, picture.height or 0) > _MAX_BUTTON_SIDE
    is_elsewhere = target.partition("/")[0].removeprefix("www.") != article.partition("/")[0].removeprefix("www.")
    links_to_image = _IMAGE_FILE.search(target) is not None  # its own full size, through a proxy
    return bool(article) and is_elsewhere and article in target and not (is_large or links_to_image)


def _is_emoji(text: str) -> bool:
    return all(unicodedata.category(character) in ("So", "Sk", "Mn", "Cf") for character in text)


def _host_and_path(url: str) -> str:
    return url.partition("//")[2].partition("?")[0].partition("#")[0].lower()
