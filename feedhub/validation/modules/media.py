"""The rules of Media RSS that its declaration cannot state."""

from feedhub.extensions import media
from feedhub.syntax import Element
from feedhub.syntax.namespaces import MEDIA
from feedhub.validation.checks import links, scalars
from feedhub.validation.checks.text import check_html, plain
from feedhub.validation.run import Check, Fault, Run
from feedhub.validation.schema import Children, Rule, text_of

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


def _media_type(value: str, run: Run) -> Fault | None:
    return None if media.MEDIA_TYPE.is_right(value) else scalars.media_type(value, run)


def _scheme(value: str, run: Run) -> Fault | None:
    """The spec's own URIs, such as urn:ebu, are too short to be URNs."""
    return links.url(f"{value}:name" if value.startswith("urn:") and value.count(":") == 1 else value, run)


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
    contents = children.get(MEDIA + "content", [])
    if len(group) < 2:  # YouTube has one file in a group, but with the details that describe it
        run.report("media-group-of-one", group)
    for content in [content for content in contents if content.get("isDefault") == "true"][1:]:
        run.report("unusual-value", content, "true", attribute="isDefault", expected="allowed twice in a group")


_RESTRICTED = {"": scalars.one_of(*_ALL_OR_NONE), "country": scalars.countries, "uri": _scheme}

CHECKS: dict[object, Check | None] = {
    media.DURATION: scalars.repaired(_measure, media.DURATION.repair),
    media.MEASURE: _measure,
    media.MEDIA_TYPE: _media_type,
    media.SCHEME: _scheme,
}
RULES: dict[str, Rule] = {
    **dict.fromkeys((MEDIA + "title", MEDIA + "description", MEDIA + "text"), _typed_text),
    MEDIA + "content": _content,
    MEDIA + "group": _group,
    MEDIA + "hash": _hash,
    MEDIA + "rating": _rating,
    MEDIA + "restriction": _restriction,
}
