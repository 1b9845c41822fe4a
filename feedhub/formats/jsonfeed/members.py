"""The members that the model has no field for. They travel through XML as `feedhub:json`, and come back whole."""

import json
from typing import Any, TypeAlias

from lxml import etree

from feedhub.model import Element
from feedhub.syntax.namespaces import FEEDHUB
from feedhub.syntax.urls import is_absolute_iri

Members: TypeAlias = dict[str, Any]

CARRIER = FEEDHUB + "json"
# Our own member: what is derived, and what JSON Feed's members would flatten.
OWN = "_feedhub"
# The model has a field for each of these, so one is carried only if its value is unsound.
_MODELLED = {
    *("version", "title", "description", "home_page_url", "feed_url", "next_url", "icon", "favicon", "items"),
    *("id", "url", "external_url", "content_html", "summary", "image", "date_published", "date_modified", "tags"),
    *("language", "author", "authors", "name", "attachments", "mime_type", "size_in_bytes"),
}


def is_sound(name: str, value: object) -> bool:
    """Whether a carried member can be written under its own name without making the feed invalid."""
    match name:
        case "expired":
            return isinstance(value, bool)
        case "user_comment" | "content_text":
            return isinstance(value, str)
        case "avatar" | "banner_image":
            return isinstance(value, str) and is_absolute_iri(value)
        case "duration_in_seconds":
            return isinstance(value, int | float) and not isinstance(value, bool) and value >= 0
        case "hubs":
            return isinstance(value, list) and all(map(_is_hub, value))
    return name not in _MODELLED


def _is_hub(hub: object) -> bool:
    return isinstance(hub, dict) and isinstance(hub.get("type"), str) and is_absolute_iri(str(hub.get("url")))


def pack(members: Members) -> str:
    """Return members as JSON that XML can hold. Raises ValueError for a number that JSON cannot spell."""
    text = json.dumps(members, ensure_ascii=False, allow_nan=False)
    return text if text.isprintable() else json.dumps(members)


def carrier(packed: str) -> Element:
    element = etree.Element(CARRIER)
    element.text = packed
    return element


def unpack(text: str | None) -> Members:
    """Read what `pack` wrote. Anything else gives no members."""
    try:
        members = json.loads(text or "{}")
        if "\\ud" in (text or "").lower():  # UTF-8 cannot hold half of a surrogate pair
            members = json.loads(json.dumps(members, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        return {}
    return members if isinstance(members, dict) else {}
