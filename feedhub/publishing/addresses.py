"""Where posts, categories and feeds are, as paths below the site's address."""

import re
import unicodedata
from hashlib import sha256
from typing import NamedTuple, Self
from urllib.parse import quote, unquote

from feedhub.formats import FORMATS, Format
from feedhub.model import Feed

# RSS 2.0 comes first, and pages list them in this order.
FORMATS_BY_SUFFIX = {row.suffix: row for row in FORMATS.values() if row.model is Feed}
CLOUD_PATH = "/rsscloud/pleaseNotify"

_MAX_LENGTH = 60
_PUNCTUATION = re.compile(r"[^\w\x80-\U0010ffff-]")
_FEED_PATH = re.compile(rf"(?:/categories/([^/?#]++))?/feed\.({'|'.join(FORMATS_BY_SUFFIX)})")


class FeedName(NamedTuple):
    """One of the site's feeds. `category` is a category's key, or empty for all posts."""

    suffix: str = "xml"
    category: str = ""
    page: int = 1

    @classmethod
    def at(cls, path: str) -> Self | None:
        """Return the feed at a path below the site's address, if there is one."""
        match = _FEED_PATH.fullmatch(path)
        return cls(match[2], unquote(match[1] or "")) if match else None

    @property
    def format(self) -> Format:
        return FORMATS_BY_SUFFIX[self.suffix]

    @property
    def path(self) -> str:
        return f"{category_path(self.category)}/feed.{self.suffix}" + (f"?page={self.page}" if self.page > 1 else "")


def feeds_of(category: str = "") -> list[FeedName]:
    return [FeedName(suffix, category) for suffix in FORMATS_BY_SUFFIX]


def category_path(key: str) -> str:
    return f"/categories/{quote(key)}" if key else ""


def category_key(name: str) -> str:
    """Return a category's name for addresses, in one letter case. Punctuation is spelt out: C# is not C++."""
    words = "-".join(unicodedata.normalize("NFKC", name).casefold().split())
    key = _PUNCTUATION.sub(lambda mark: f"~{ord(mark[0]):02x}", words)
    return key if len(key) <= _MAX_LENGTH else f"{key[:_MAX_LENGTH]}~{sha256(key.encode()).hexdigest()[:8]}"


def slug(title: str) -> str:
    """Return the title's first words for an address, in their own script."""
    text = unicodedata.normalize("NFKC", title).lower().replace("'", "").replace("’", "")
    words = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in text).split()
    joined = "-".join(words)
    if len(joined) > _MAX_LENGTH:
        joined = joined[: _MAX_LENGTH + 1].rpartition("-")[0] or joined[:_MAX_LENGTH]
    return joined or "post"
