"""The values of extension elements for which JSON Feed has a member of its own."""

import re
from typing import NamedTuple

from feedhub.formats import derive
from feedhub.model import Element, Node
from feedhub.syntax.namespaces import ITUNES, MEDIA
from feedhub.syntax.urls import is_valid_http_url

_DURATION = re.compile(r"(?:(?:([0-9]{1,5}):)?([0-9]{1,5}):)?([0-9]{1,9})")


class Fallback(NamedTuple):
    value: str | int
    whole: Element | None  # the extension, if it says no more than the value


def image(node: Node) -> Fallback | None:
    for extension in node.extensions:
        for element in extension.iter(MEDIA + "thumbnail", MEDIA + "content", ITUNES + "image"):
            address = element.get("url") or element.get("href") or ""
            if _is_image(element) and is_valid_http_url(address):
                return Fallback(address, element if len(element.keys()) == 1 and not len(element) else None)
    return None


def _is_image(element: Element) -> bool:
    return element.tag != MEDIA + "content" or (element.get("medium") or element.get("type", "")).startswith("image")


def author(node: Node) -> Fallback | None:
    name = derive.author_name(node)
    return Fallback(name, node.extensions.find(ITUNES + "author")) if name else None


def duration(node: Node) -> Fallback | None:
    match = _DURATION.fullmatch(node.extensions.text(ITUNES + "duration") or "")
    if match is None:
        return None
    hours, minutes, seconds = map(int, match.groups("0"))
    return Fallback(3600 * hours + 60 * minutes + seconds, node.extensions.find(ITUNES + "duration"))
