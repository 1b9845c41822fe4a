"""Where an article's image can be. A source's adapter is an ordered list of these places."""

import re
from collections.abc import Callable, Iterator, Sequence

from feedhub.model import Element, Entry, Text
from feedhub.sources.pictures import Picture, is_illustration
from feedhub.syntax.discovery import parse_html
from feedhub.syntax.markup import as_html
from feedhub.syntax.namespaces import ITUNES, MEDIA
from feedhub.syntax.urls import escape, has_http_scheme, resolve

_PIXELS = re.compile(r"\s*+([0-9]{1,5})(?:px)?\s*+", re.I)
_STYLED_SIZE = re.compile(r"(?<![\w-])(width|height)\s*+:\s*+([0-9]{1,5}px)", re.I)
_HIDDEN = re.compile(r"display\s*+:\s*+none|visibility\s*+:\s*+hidden", re.I)
# Lazy loaders keep the real address here, and a placeholder in `src`.
_SOURCE_ATTRIBUTES = ("data-src", "data-lazy-src", "data-original", "src")


def find_image(entry: Entry, adapter: Sequence[str], base: str) -> str | None:
    """Looks in this article alone: neither another article's image nor the feed's logo stands in."""
    for place in adapter:
        pictures = [
            picture._replace(url=url)
            for picture in PLACES[place](entry)
            if picture.url.strip() and has_http_scheme(url := resolve(escape(picture.url), base))
        ]
        if first := next(filter(is_illustration, pictures), None):
            renditions = filter(is_illustration, (one for one in pictures if one.shows_the_same_as(first)))
            return (max(renditions, key=lambda one: one.width or 0) if first.width else first).url
    return None


def _media(entry: Entry, name: str) -> Iterator[Picture]:
    for number, extension in enumerate(entry.extensions):
        if not str(extension.tag).startswith(MEDIA):
            continue
        for element in extension.iter(MEDIA + name):
            yield Picture(
                element.get("url") or element.text or "",
                types=(element.get("medium"), element.get("type")),
                width=_pixels(element.get("width")),
                height=_pixels(element.get("height")),
                labels=element.findtext(MEDIA + "category") or "",
                group=number if extension.tag == MEDIA + "group" else None,
            )


def _enclosures(entry: Entry) -> Iterator[Picture]:
    return (Picture(link.href, types=(link.type,), attached=True) for link in entry.links if link.rel == "enclosure")


def _itunes(entry: Entry) -> Iterator[Picture]:
    return (Picture(one.get("href") or one.text or "") for one in entry.extensions if one.tag == ITUNES + "image")


def _html(text: Text | None) -> Iterator[Picture]:
    for image in parse_html(as_html(text)).iter("img"):
        style = image.get("style", "")
        if _HIDDEN.search(style):
            continue
        size = {**image.attrib, **{side.lower(): value for side, value in _STYLED_SIZE.findall(style)}}
        link = next(image.iterancestors("a"), None)
        yield Picture(
            _address(image),
            width=_pixels(size.get("width")),
            height=_pixels(size.get("height")),
            labels=image.get("class", ""),
            alt=image.get("alt", ""),
            link="" if link is None else link.get("href", ""),
        )


def _address(image: Element) -> str:
    addresses = [image.get(name, "").strip() for name in _SOURCE_ATTRIBUTES]
    addresses += [word.rstrip(",") for word in image.get("srcset", "").split(None, 1)[:1]]
    return next((address for address in addresses if address and not address.startswith("data:")), "")


def _pixels(value: str | None) -> int | None:
    match = _PIXELS.fullmatch(value or "")
    return int(match[1]) if match else None


# In the default order.
PLACES: dict[str, Callable[[Entry], Iterator[Picture]]] = {
    "media:content": lambda entry: _media(entry, "content"),
    "media:thumbnail": lambda entry: _media(entry, "thumbnail"),
    "enclosure": _enclosures,
    "itunes:image": _itunes,
    "content": lambda entry: _html(entry.content),
    "summary": lambda entry: _html(entry.summary),
}
DEFAULT_ADAPTER = tuple(PLACES)
