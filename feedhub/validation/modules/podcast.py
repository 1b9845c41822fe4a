"""Podcasting 2.0."""

from feedhub.model import Element
from feedhub.syntax.namespaces import URIS
from feedhub.validation.checks import contacts, dates, links, scalars
from feedhub.validation.checks.scalars import (
    BOOLEAN,
    COUNT,
    NON_NEGATIVE,
    POSITIVE,
    language,
    media_type,
    one_of,
    optional,
)
from feedhub.validation.modules.module import Module
from feedhub.validation.rss_item import CORE
from feedhub.validation.run import Run
from feedhub.validation.schema import (
    TEXT,
    Children,
    Node,
    Table,
    deprecated,
    many,
    report_missing_attribute,
    required,
    within,
)

_PODCAST = f"{{{URIS['podcast']}}}"
_MEDIA = ("podcast", "music", "video", "film", "audiobook", "newsletter", "blog", "publisher", "course")


def _social_interact(run: Run, element: Element, children: Children) -> None:
    if element.get("uri") is None and element.get("protocol") != "disabled":
        report_missing_attribute(run, element, "uri")


def _time_split(run: Run, element: Element, children: Children) -> None:
    is_local, is_remote = (_PODCAST + name in children for name in ("valueRecipient", "remoteItem"))
    if is_local and is_remote:
        run.report("ambiguous-time-split", element)
    elif not is_local and not is_remote:
        run.report("missing-element", element, expected="<podcast:valueRecipient> or <podcast:remoteItem>")


def _update_frequency(run: Run, element: Element, children: Children) -> None:
    """A count of episodes says nothing without the day that it starts on."""
    if "COUNT=" in element.get("rrule", "").upper() and element.get("dtstart") is None:
        report_missing_attribute(run, element, "dtstart")


def _free(*names: str) -> dict[str, None]:
    return dict.fromkeys(names)


_url = links.iri
_short = scalars.at_most(128, "may-be-truncated")
_very_short = scalars.at_most(32, "may-be-truncated")
_name = scalars.or_blank_warning(_short)
_uuid = scalars.matching(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", "a UUID")
_medium = one_of(*_MEDIA, *(f"{name}L" for name in _MEDIA), "mixed")
_REMOTE_HINTS = optional(feedUrl=_url, itemGuid=None, title=None, rel=None)
_REMOTE_ITEM = Node(needs={"feedGuid": _uuid}, may=_REMOTE_HINTS | optional(medium=_medium))
_PUBLISHER = Node(needs={"feedGuid": _uuid, "medium": one_of("publisher")}, may=_REMOTE_HINTS)
_RECIPIENT = Node(
    needs={**_free("type", "address"), "split": NON_NEGATIVE},
    may=optional(name=None, customKey=None, customValue=None, fee=scalars.ANY_CASE_BOOLEAN),
)
_TIME_SPLIT = Node(
    children=within(_PODCAST, {"valueRecipient": many(_RECIPIENT), "remoteItem": _REMOTE_ITEM}),
    needs={"startTime": NON_NEGATIVE, "duration": NON_NEGATIVE},
    may=optional(remoteStartTime=NON_NEGATIVE, remotePercentage=scalars.DECIMAL),  # apps clamp it to 0 and 100
    rule=_time_split,
)
_VALUE: Table = {"valueRecipient": many(_RECIPIENT), "valueTimeSplit": many(_TIME_SPLIT)}
_SOURCES: Table = {
    "source": required(many(Node(needs={"uri": _url}, may=optional(contentType=media_type)))),
    "integrity": Node(needs={"type": one_of("sri", "pgp-signature"), "value": None}),
}
_ALTERNATE_ENCLOSURE = Node(
    children=within(_PODCAST, _SOURCES),
    needs={"type": media_type},
    may={"title": _very_short, "rel": _very_short, "codecs": None}
    | optional(length=COUNT, bitrate=NON_NEGATIVE, height=POSITIVE, lang=language, default=BOOLEAN),
)
_IMAGE = Node(
    needs={"href": _url},
    may={"purpose": _short, **_free("alt", "aspect-ratio")}
    | optional(width=POSITIVE, height=POSITIVE, type=media_type),
)
_LOCATION_ATTRIBUTES = optional(
    geo=scalars.matching(r"(?i)geo:-?[\d.]++,-?[\d.]++(?:[,;].*)?", "a geo URI such as geo:52.52,13.40"),
    osm=scalars.matching(r"[NWR]\d++(?:#\d++)?", "an OpenStreetMap id such as R62422"),
    country=scalars.countries,
    rel=one_of("subject", "creator"),
)
_SOCIAL_ATTRIBUTES = optional(uri=None, accountId=None, accountUrl=_url, priority=COUNT)
_BOTH: Table = {
    "chat": Node(needs=_free("server", "protocol"), may=optional(accountId=None, space=None, embedUrl=_url)),
    "funding": many(Node(_short, needs={"url": _url})),
    "image": many(_IMAGE),
    "images": deprecated(Node(needs={"srcset": None}), "<podcast:image>"),
    "license": Node(_name, may=optional(url=_url)),
    "location": many(Node(_name, may=_LOCATION_ATTRIBUTES)),
    "person": many(Node(_name, may=optional(role=None, group=None, img=_url, href=_url))),
    "socialInteract": many(Node(needs={"protocol": None}, may=_SOCIAL_ATTRIBUTES, rule=_social_interact)),
    "txt": many(Node(scalars.at_most(4000, "may-be-truncated"), may={"purpose": _short})),
    "value": many(
        Node(children=within(_PODCAST, _VALUE), needs=_free("type", "method"), may=optional(suggested=NON_NEGATIVE))
    ),
}
_EPISODE: Table = {
    "alternateEnclosure": many(_ALTERNATE_ENCLOSURE),
    "chapters": Node(needs={"url": _url, "type": media_type}),
    "contentLink": many(Node(needs={"href": _url})),
    "episode": Node(NON_NEGATIVE, may={"display": _very_short}),
    "season": Node(COUNT, may={"name": _short}),
    "soundbite": many(Node(_short, needs={"startTime": NON_NEGATIVE, "duration": NON_NEGATIVE})),
    "transcript": many(Node(needs={"url": _url, "type": media_type}, may=optional(language=language, rel=None))),
}
# A live item also takes every module's entry elements, which are added once all the modules are known.
# The spec's own examples have a guid that is no permalink, and an author's name before the address.
LIVE_ITEM_CHILDREN: Table = CORE | {
    "guid": Node(may={"isPermaLink": BOOLEAN}),
    "author": TEXT,
    _PODCAST + "contentLink": required(_EPISODE["contentLink"]),
}
_LIVE_ITEM = Node(
    children=LIVE_ITEM_CHILDREN,
    needs={"status": one_of("pending", "live", "ended"), "start": dates.timestamp},
    may=optional(end=dates.timestamp),
)
_TRAILER = Node(
    _name, needs={"url": _url, "pubdate": dates.rfc822}, may=optional(length=COUNT, type=media_type, season=COUNT)
)
_SHOW: Table = {
    "block": many(Node(scalars.YES_OR_NO, may={"id": None})),
    "guid": Node(_uuid),
    "liveItem": many(_LIVE_ITEM),
    "locked": Node(scalars.YES_OR_NO, may=optional(owner=contacts.email)),
    "medium": Node(_medium),
    "podping": Node(may=optional(usesPodping=BOOLEAN)),
    "podroll": Node(children={_PODCAST + "remoteItem": required(many(_REMOTE_ITEM))}),
    "publisher": Node(children={_PODCAST + "remoteItem": required(_PUBLISHER)}),
    "remoteItem": many(_REMOTE_ITEM),
    "trailer": many(_TRAILER),
    "updateFrequency": Node(
        _short, may=optional(complete=BOOLEAN, dtstart=dates.timestamp, rrule=None), rule=_update_frequency
    ),
}

PODCAST = Module(URIS["podcast"], both=_BOTH, feed=_SHOW, entry=_EPISODE)
