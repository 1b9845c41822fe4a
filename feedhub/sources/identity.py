"""Whose feed a source is: its name and colour, and what must not pass to another publisher."""

import zlib
from dataclasses import replace

from feedhub.sources.cards import shortened
from feedhub.store.records import Source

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
    """Return the title as a name, or None if it holds the feed's URL, since a name is public."""
    if "://" in title or url.partition("://")[2] in title:
        return None
    return shortened(title, 200) or None


def default_colour(url: str) -> str:
    return _PALETTE[zlib.crc32(url.encode()) % len(_PALETTE)]


def after_edit(before: Source, source: Source) -> Source:
    """Drop all that belonged to the old publisher, if the owner has moved the source to another host."""
    old_name = before.name if source.name == before.name else None
    if _site(source.host) == _site(before.host):
        # Until the next reading the old name counts as the old feed's title, so that `after_reading` can drop it.
        # If the old feed was never read, no reading can show that the publisher is the same.
        return replace(source, title=old_name or source.title, permission=source.permission if before.card else None)
    return replace(
        source, name=None if old_name else source.name, title=None, site_url=None, card=None, permission=None
    )


def after_reading(before: Source, source: Source) -> Source:
    """Drop the old publisher's permission and name, if the first reading after an edit does not link to its site.

    One host can serve many publishers, so there the feed's link to its site decides.
    """
    was_edited = before.card and not before.succeeded_at
    if not was_edited or (source.site_url and _site(source.site_url) == _site(before.site_url or "")):
        return source
    return replace(source, name=None if source.name == before.title else source.name, permission=None)


def _site(address: str) -> str:
    """Return a host or URL without the parts in which one site's spellings differ."""
    return address.lower().split("://", 1)[-1].removeprefix("www.").rstrip("/")
