"""Media RSS 1.5."""

from feedhub.model import Element
from feedhub.syntax.namespaces import MEDIA as _MEDIA
from feedhub.syntax.namespaces import URIS
from feedhub.validation.checks import links, scalars
from feedhub.validation.checks.scalars import optional
from feedhub.validation.checks.text import check_html, plain
from feedhub.validation.modules.module import Module
from feedhub.validation.run import Fault, Run
from feedhub.validation.schema import TEXT, Children, Node, Table, deprecated, many, text_of, within
from feedhub.validation.wording import write

_HASHES = {
    algorithm: scalars.matching(f"[0-9A-Fa-f]{{{length}}}", f"{length} hexadecimal digits")
    for algorithm, length in (("md5", 32), ("sha-1", 40))
}
_RATINGS = {
    "urn:simple": scalars.one_of("adult", "nonadult"),
    "urn:mpaa": scalars.one_of("g", "pg", "pg-13", "r", "nc-17", "m", "x"),
    "urn:v-chip": scalars.one_of(
        *("tv-y", "tv-y7", "tv-y7-fv", "tv-g", "tv-pg", "tv-14", "tv-ma", "c", "c8", "g", "pg", "14+", "18+")
    ),
    "urn:icra": scalars.matching(r"r \([a-z]{2} [01](?: [a-z]{2} [01])*+\)", 'an ICRA label such as "r (cz 1 lz 1)"'),
}
_ALL_OR_NONE = ("all", "none")
_loose_measure = scalars.advisory(scalars.NON_NEGATIVE)


def _measure(value: str, run: Run) -> Fault | None:
    """Readers take the number at the start of 3:25 or 128kbps, so those are only warned of."""
    return (_loose_measure if value[0].isdigit() else scalars.NON_NEGATIVE)(value, run)


def _scheme(value: str, run: Run) -> Fault | None:
    """The spec's own URIs, such as urn:ebu, are too short to be URNs."""
    return links.url(f"{value}:name" if value.startswith("urn:") and value.count(":") == 1 else value, run)


def _role(value: str, run: Run) -> Fault | None:
    return None if value == value.lower() else Fault("bad-value", "in lower case", write(value.lower()))


def _typed_text(run: Run, element: Element, children: Children) -> None:
    if element.get("type") == "html":
        check_html(run, element, element.text or "")
    else:
        run.check(plain, text_of(element), element)


def _hash(run: Run, element: Element, children: Children) -> None:
    if check := _HASHES.get(element.get("algo") or "md5"):
        run.check(check, text_of(element), element)


def _rating(run: Run, element: Element, children: Children) -> None:
    if check := _RATINGS.get(element.get("scheme") or "urn:simple"):
        run.check(check, text_of(element), element)


def _restriction(run: Run, element: Element, children: Children) -> None:
    """An empty list is sound, and means nobody."""
    if check := _RESTRICTED.get(element.get("type", "")):
        for entity in text_of(element).split():
            if entity not in _ALL_OR_NONE:
                run.check(check, entity, element)


def _content(run: Run, content: Element, children: Children) -> None:
    if not content.get("url") and not any(_has_player(run, holder) for holder in (content, *content.iterancestors())):
        run.report("media-without-address", content)


def _has_player(run: Run, holder: Element) -> bool:
    """Remembered, since every content element of a feed may ask about the same channel."""
    if holder not in run.has_player:
        run.has_player[holder] = next(holder.iterchildren("{*}player", "{*}peerLink"), None) is not None
    return run.has_player[holder]


def _group(run: Run, group: Element, children: Children) -> None:
    contents = children.get(_MEDIA + "content", [])
    if len(contents) < 2:
        run.report("media-group-of-one", group)
    for content in [content for content in contents if content.get("isDefault") == "true"][1:]:
        run.report("unusual-value", content, "true", attribute="isDefault", expected="allowed twice in a group")


def _list_of(name: str) -> Node:
    return Node(children={_MEDIA + name: many(TEXT)})


_time = scalars.matching(r"now|(?:\d++:[0-5]?\d:[0-5]?\d|\d++)(?:\.\d*+)?", "a play time such as 12:05:01.123 or 42")
_text_type = scalars.one_of("plain", "html", synonyms={"text": "plain", "text/plain": "plain", "text/html": "html"})
_RESTRICTED = {"": scalars.one_of(*_ALL_OR_NONE), "country": scalars.countries, "uri": _scheme}
_SIZE = optional(width=scalars.POSITIVE, height=scalars.POSITIVE)
_TYPED_TEXT = Node(may=optional(type=_text_type), rule=_typed_text)
_COMMUNITY: Table = {
    "starRating": Node(
        may=optional(average=scalars.DECIMAL, count=scalars.COUNT, min=scalars.COUNT, max=scalars.COUNT)
    ),
    "statistics": Node(may=optional(views=scalars.COUNT, favorites=scalars.COUNT)),
    "tags": TEXT,
}
_PRICE_TYPES = ("rent", "purchase", "package", "subscription")
_SCENE: Table = dict.fromkeys(("sceneTitle", "sceneDescription", "sceneStartTime", "sceneEndTime"), TEXT)
# These describe a content element, and on any element above it give a default.
_DETAILS: Table = {
    "adult": deprecated(Node(scalars.ANY_CASE_BOOLEAN), "<media:rating>"),
    "backLinks": _list_of("backLink"),
    "category": many(Node(plain, may=optional(scheme=_scheme, label=plain))),
    "comments": _list_of("comment"),
    "community": Node(children=within(_MEDIA, _COMMUNITY)),
    "copyright": Node(plain, may=optional(url=links.url)),
    "credit": many(Node(may=optional(role=_role, scheme=_scheme))),
    "description": _TYPED_TEXT,
    "embed": Node(children={_MEDIA + "param": many(Node(needs={"name": None}))}, needs={"url": links.url}, may=_SIZE),
    "hash": many(Node(may=optional(algo=scalars.one_of(*_HASHES)), rule=_hash)),
    "keywords": many(TEXT),
    "license": many(Node(may=optional(type=scalars.media_type, href=links.url))),
    "location": many(Node(children={}, may=dict.fromkeys(("description", "start", "end")))),
    "peerLink": many(Node(needs={"href": links.url}, may=optional(type=scalars.media_type))),
    "player": many(Node(needs={"url": links.url}, may=_SIZE)),
    "price": many(
        Node(
            may=optional(type=scalars.one_of(*_PRICE_TYPES), price=scalars.NON_NEGATIVE, info=links.url, currency=None)
        )
    ),
    "rating": many(Node(may=optional(scheme=_scheme), rule=_rating)),
    "responses": _list_of("response"),
    "restriction": many(
        Node(
            needs={"relationship": scalars.one_of("allow", "deny")},
            may=optional(type=scalars.one_of("country", "uri", "sharing")),
            rule=_restriction,
        )
    ),
    "rights": Node(needs={"status": scalars.one_of("userCreated", "official")}),
    "scenes": Node(children={_MEDIA + "scene": many(Node(children=_SCENE | within(_MEDIA, _SCENE)))}),
    "status": Node(needs={"state": scalars.one_of("active", "blocked", "deleted")}, may={"reason": None}),
    "subTitle": many(Node(needs={"href": links.url}, may=optional(type=scalars.media_type, lang=scalars.language))),
    "text": many(Node(may=optional(type=_text_type, lang=scalars.language, start=_time, end=_time), rule=_typed_text)),
    "thumbnail": many(Node(needs={"url": links.url}, may={**_SIZE, **optional(time=_time)})),
    "title": _TYPED_TEXT,
}
_CONTENT_ATTRIBUTES = optional(
    url=links.url,
    fileSize=scalars.POSITIVE,
    type=scalars.media_type,
    medium=scalars.one_of("image", "audio", "video", "document", "executable"),
    isDefault=scalars.ANY_CASE_BOOLEAN,
    expression=scalars.one_of("sample", "full", "nonstop"),
    bitrate=_measure,
    framerate=_measure,
    samplingrate=_measure,
    duration=_measure,
    channels=scalars.COUNT,
    lang=scalars.language,
)
_CONTENT = many(Node(children=within(_MEDIA, _DETAILS), may={**_CONTENT_ATTRIBUTES, **_SIZE}, rule=_content))
_GROUP = many(Node(children=within(_MEDIA, _DETAILS | {"content": _CONTENT}), rule=_group))

MEDIA = Module(URIS["media"], both=_DETAILS, entry={"content": _CONTENT, "group": _GROUP})
