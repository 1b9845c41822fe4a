"""Podcasting 2.0."""

from feedhub.model import Element
from feedhub.syntax.namespaces import URIS
from feedhub.validation.checks import contacts, dates, links, scalars
from feedhub.validation.checks.scalars import BOOLEAN, COUNT, NON_NEGATIVE, POSITIVE, language, media_type, one_of
from feedhub.validation.modules.module import Module
from feedhub.validation.rss_item import CORE
from feedhub.validation.run import Run
from feedhub.validation.schema import TEXT, Children, Node, Table, many, required, within

_PODCAST = f"{{{URIS['podcast']}}}"
_MEDIA = ("podcast", "music", "video", "film", "audiobook", "newsletter", "blog", "publisher", "course")


def _social_interact(run: Run, element: Element, children: Children) -> None:
    if element.get("uri") is None and element.get("protocol") != "disabled":
        run.report("missing-attribute", element, expected="uri")


def _free(*names: str) -> dict[str, None]:
    return dict.fromkeys(names)


_url = links.iri
_short = scalars.at_most(128, "may-be-truncated")
_uuid = scalars.matching(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", "a UUID")
_medium = one_of(*_MEDIA, *(f"{name}L" for name in _MEDIA), "mixed")
_moment = scalars.matching(
    r"\d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d++)?)?(?:Z|[+-]\d\d(?::?\d\d)?)?)?", "an ISO 8601 date and time"
)
_REMOTE_ITEM = Node(
    needs={"feedGuid": _uuid}, may={"feedUrl": _url, "medium": _medium, **_free("itemGuid", "title", "rel")}
)
_RECIPIENT = Node(
    needs={**_free("type", "address"), "split": NON_NEGATIVE},
    may={**_free("name", "customKey", "customValue"), "fee": scalars.ANY_CASE_BOOLEAN},
)
_TIME_SPLIT = Node(
    children=within(_PODCAST, {"valueRecipient": many(_RECIPIENT), "remoteItem": _REMOTE_ITEM}),
    needs={"startTime": NON_NEGATIVE, "duration": NON_NEGATIVE},
    may={"remoteStartTime": NON_NEGATIVE, "remotePercentage": NON_NEGATIVE},
)
_VALUE: Table = {"valueRecipient": many(_RECIPIENT), "valueTimeSplit": many(_TIME_SPLIT)}
_SOURCES: Table = {
    "source": required(many(Node(needs={"uri": _url}, may={"contentType": media_type}))),
    "integrity": Node(needs={"type": one_of("sri", "pgp-signature"), "value": None}),
}
_ALTERNATE_ENCLOSURE = Node(
    children=within(_PODCAST, _SOURCES),
    needs={"type": media_type},
    may={
        "length": COUNT,
        "bitrate": NON_NEGATIVE,
        "height": POSITIVE,
        "lang": language,
        "default": BOOLEAN,
        **_free("title", "rel", "codecs"),
    },
)
_IMAGE = Node(
    needs={"href": _url},
    may={"width": POSITIVE, "height": POSITIVE, "type": media_type, **_free("alt", "aspect-ratio", "purpose")},
)
_LOCATION_ATTRIBUTES = {
    "geo": scalars.matching(r"geo:-?[\d.]++,-?[\d.]++(?:[,;].*)?", "a geo URI such as geo:30.2672,97.7431"),
    "osm": scalars.matching(r"[NWR]\d++(?:#\d++)?", "an OpenStreetMap id such as R113314"),
    "country": scalars.countries,
    "rel": one_of("subject", "creator"),
}
_SOCIAL_ATTRIBUTES = {"uri": None, "accountId": None, "accountUrl": _url, "priority": COUNT}
_BOTH: Table = {
    "chat": Node(needs=_free("server", "protocol"), may={**_free("accountId", "space"), "embedUrl": _url}),
    "funding": many(Node(_short, needs={"url": _url})),
    "image": many(_IMAGE),
    "images": Node(needs={"srcset": None}),
    "license": Node(_short, may={"url": _url}),
    "location": many(Node(scalars.or_blank_warning(_short), may=_LOCATION_ATTRIBUTES)),
    "person": many(Node(scalars.or_blank_warning(_short), may={**_free("role", "group"), "img": _url, "href": _url})),
    "socialInteract": many(Node(needs={"protocol": None}, may=_SOCIAL_ATTRIBUTES, rule=_social_interact)),
    "txt": many(Node(scalars.at_most(4000, "may-be-truncated"), may={"purpose": _short})),
    "value": many(
        Node(children=within(_PODCAST, _VALUE), needs=_free("type", "method"), may={"suggested": NON_NEGATIVE})
    ),
}
_EPISODE: Table = {
    "alternateEnclosure": many(_ALTERNATE_ENCLOSURE),
    "chapters": Node(needs={"url": _url, "type": media_type}),
    "contentLink": many(Node(needs={"href": _url})),
    "episode": Node(NON_NEGATIVE, may={"display": scalars.at_most(32, "may-be-truncated")}),
    "season": Node(COUNT, may={"name": _short}),
    "soundbite": many(Node(_short, needs={"startTime": NON_NEGATIVE, "duration": NON_NEGATIVE})),
    "transcript": many(Node(needs={"url": _url, "type": media_type}, may={"language": language, "rel": None})),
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
    needs={"status": one_of("pending", "live", "ended"), "start": _moment},
    may={"end": _moment},
)
_TRAILER = Node(
    _short, needs={"url": _url, "pubdate": dates.rfc822}, may={"length": COUNT, "type": media_type, "season": COUNT}
)
_SHOW: Table = {
    "block": many(Node(scalars.YES_OR_NO, may={"id": None})),
    "guid": Node(_uuid),
    "liveItem": many(_LIVE_ITEM),
    "locked": Node(scalars.YES_OR_NO, may={"owner": scalars.or_blank_warning(contacts.email)}),
    "medium": Node(_medium),
    "podping": Node(may={"usesPodping": BOOLEAN}),
    "podroll": Node(children={_PODCAST + "remoteItem": required(many(_REMOTE_ITEM))}),
    "publisher": Node(children={_PODCAST + "remoteItem": required(_REMOTE_ITEM)}),
    "remoteItem": many(_REMOTE_ITEM),
    "trailer": many(_TRAILER),
    "updateFrequency": Node(_short, may={"complete": BOOLEAN, "dtstart": _moment, "rrule": None}),
}

PODCAST = Module(URIS["podcast"], both=_BOTH, feed=_SHOW, entry=_EPISODE)
