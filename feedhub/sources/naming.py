"""A source's name and colour, where the owner gave none."""

import zlib

from feedhub.sources.cards import shortened

_PALETTE = (
    "#9a3412",
    "#166534",
    "#1e40af",
    "#86198f",
    "#115e59",
    "#9f1239",
    "#5b21b6",
    "#854d0e",
    "#155e75",
    "#3f6212",
)


def usable_name(title: str, url: str) -> str | None:
    """Many lists and some feeds use the feed's URL as its title, and a name is public."""
    if "://" in title or url.partition("://")[2] in title:
        return None
    return shortened(title, 200) or None


def default_colour(url: str) -> str:
    return _PALETTE[zlib.crc32(url.encode()) % len(_PALETTE)]
