"""The extension namespaces. Each has one module, which declares its elements and their types, and one row here.

Typed reading and setting, repair, JSON and validation all come from that declaration.
"""

from __future__ import annotations

from functools import cache
from typing import Any, Generic, Never, Self, TypeVar, overload

from feedhub.extensions import (
    admin,
    blog_channel,
    content,
    creative_commons,
    dc,
    dcterms,
    ev,
    fh,
    geo,
    georss,
    geourl,
    googleplay,
    icbm,
    itunes,
    media,
    podcast,
    psc,
    slash,
    sy,
    thr,
    trackback,
    wfw,
    yt,
)
from feedhub.extensions.base.elements import Extensions
from feedhub.extensions.base.fields import ChildField, Fields, Namespace
from feedhub.extensions.base.repairs import Repair, build_repair, note_fault
from feedhub.syntax.namespaces import split

F = TypeVar("F", bound=Fields)
E = TypeVar("E", bound=Fields)


class Row(Generic[F, E]):
    """A namespace with its fields on a feed and on an entry. As an attribute of either, it gives those fields."""

    def __init__(self, namespace: Namespace, on_feed: type[F], on_entry: type[E]) -> None:
        self.namespace, self.on_feed, self.on_entry = namespace, on_feed, on_entry

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, node: None, owner: type) -> Self: ...
    @overload
    def __get__(self, node: OnFeed, owner: type) -> F: ...
    @overload
    def __get__(self, node: OnEntry, owner: type) -> E: ...
    @overload
    def __get__(self, node: Extensible, owner: type) -> F | E: ...
    def __get__(self, node: Extensible | None, owner: type) -> Self | F | E:
        return self if node is None else self.fields_on(node)(node.extensions)

    def __set__(self, node: Extensible, value: Never) -> None:
        raise AttributeError(f"{self.name} cannot be set. Set its fields, one by one.")

    def fields_on(self, node: Extensible) -> type[F] | type[E]:
        return self.on_feed if isinstance(node, OnFeed) else self.on_entry


class Extensible:
    """What gives a feed and an entry their typed namespaces."""

    __slots__ = ()
    extensions: Extensions

    admin = Row(admin.ADMIN, admin.Channel, Fields)
    blog_channel = Row(blog_channel.BLOG_CHANNEL, blog_channel.Channel, Fields)
    _content_module = Row(content.CONTENT, content.Body, content.Body)
    creative_commons = Row(creative_commons.CREATIVE_COMMONS, creative_commons.Work, creative_commons.Work)
    dc = Row(dc.DC, dc.Elements, dc.Elements)
    dcterms = Row(dcterms.DCTERMS, dcterms.Terms, dcterms.Terms)
    ev = Row(ev.EV, Fields, ev.Event)
    fh = Row(fh.FH, fh.History, Fields)
    geo = Row(geo.GEO, geo.Place, geo.Place)
    georss = Row(georss.GEORSS, georss.Place, georss.Place)
    geourl = Row(geourl.GEOURL, geourl.Place, geourl.Place)
    googleplay = Row(googleplay.GOOGLEPLAY, googleplay.Show, googleplay.Episode)
    icbm = Row(icbm.ICBM, icbm.Place, icbm.Place)
    itunes = Row(itunes.ITUNES, itunes.Show, itunes.Episode)
    media = Row(media.MEDIA, media.Details, media.Item)
    podcast = Row(podcast.PODCAST, podcast.Show, podcast.Episode)
    psc = Row(psc.PSC, Fields, psc.Episode)
    slash = Row(slash.SLASH, Fields, slash.Story)
    sy = Row(sy.SY, sy.Schedule, Fields)
    thr = Row(thr.THR, thr.Thread, thr.Post)
    trackback = Row(trackback.TRACKBACK, Fields, trackback.Post)
    wfw = Row(wfw.WFW, wfw.Comments, wfw.Comments)
    yt = Row(yt.YT, yt.Channel, yt.Video)


class OnFeed(Extensible):
    __slots__ = ()


class OnEntry(Extensible):
    __slots__ = ()


ROWS: list[Row[Any, Any]] = [row for row in vars(Extensible).values() if isinstance(row, Row)]
# The fields of each element that may stand on a feed or an entry, by its tag.
_DECLARED: dict[object, list[ChildField[Any]]] = {
    tag: fields for row in ROWS for side in (row.on_feed, row.on_entry) for tag, fields in side.child_fields.items()
}


_ON_FEEDS, _ON_ENTRIES = (
    {tag for row in ROWS for tag in (row.on_feed if on_feed else row.on_entry).child_fields}
    for on_feed in (True, False)
)
_CLOSED = {row.namespace.uri for row in ROWS if not row.namespace.growing}


def repair_for(tag: object, on_feed: bool | None = None) -> Repair | None:
    """Return the function that repairs an element in place, and notes what stays faulty. None if it needs none.

    `on_feed` says whether the element stands on a feed or on an entry, if on either.
    """
    fields = _DECLARED.get(tag)
    if fields is None:
        # Dublin Core allows a qualifier, as in dc:date.issued.
        uri, name = split(str(tag))
        return note_fault if uri in _CLOSED and f"{{{uri}}}{name.partition('.')[0]}" not in _DECLARED else None
    is_misplaced = on_feed is not None and tag not in (_ON_FEEDS if on_feed else _ON_ENTRIES)
    return note_fault if is_misplaced and not fields[0].namespace.informal else _declared_repair(tag)


@cache
def _declared_repair(tag: str) -> Repair | None:
    return build_repair(_DECLARED[tag])


def may_repeat(tag: object) -> bool:
    """Whether a feed or an entry may have this element more than once. True for one that is not declared."""
    return tag not in _DECLARED or _DECLARED[tag][0].may_repeat


__all__ = ["ROWS", "Extensible", "Extensions", "OnEntry", "OnFeed", "Row", "may_repeat", "repair_for"]
