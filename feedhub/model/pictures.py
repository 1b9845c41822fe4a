"""Finding an article's picture and a feed's artwork."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from feedhub.extensions import Extensions, OnFeed, googleplay, itunes, media, podcast
from feedhub.model.parts import Image, Link
from feedhub.model.picture_kinds import Picture, is_illustration, is_image
from feedhub.syntax import Element
from feedhub.syntax.markup import Text, as_html
from feedhub.syntax.urls import USUAL_URL, escape, is_valid_http_url, resolve

_PIXELS = re.compile(r"\s*+([0-9]{1,5})(?:px)?\s*+", re.I)
_STYLED_SIZE = re.compile(r"(?<![\w-])(width|height)\s*+:\s*+([0-9]{1,5}px)", re.I)
_IMAGE_TAG = re.compile("<[iI][mM][gG]")
_HIDDEN = re.compile(r"display\s*+:\s*+none|visibility\s*+:\s*+hidden", re.I)
# Lazy loaders keep the real address here, and a placeholder in `src`.
_SOURCE_ATTRIBUTES = ("data-src", "data-lazy-src", "data-original", "src")


class Article(Protocol):
    """The parts of an entry in which a picture can be."""

    extensions: Extensions

    @property
    def links(self) -> Sequence[Link]: ...
    @property
    def content(self) -> Text | None: ...
    @property
    def summary(self) -> Text | None: ...


def find_image(entry: Article, places: Iterable[str], base: str | None) -> str | None:
    """Return the first illustration in these `PLACES` of an entry, in its largest size."""
    for place in places:
        found = (picture._replace(url=url) for picture in PLACES[place](entry) if (url := _web_url(picture.url, base)))
        if first := next(filter(is_illustration, found), None):
            sizes = (one for one in found if one.shows_the_same_as(first) and is_illustration(one))
            return (max(first, first, *sizes, key=lambda one: one.width or 0) if first.width else first).url
    return None


def find_artwork(feed: OnFeed, logo: Image | None) -> str | None:
    """Return a podcast's artwork, else the logo, else a Media RSS picture of the whole feed."""
    if artwork := next(filter(None, (_web_url(one.url) for one in _artwork(feed.extensions))), None):
        return artwork
    if logo:
        return logo.url
    pictures = (*_thumbnails(feed.extensions), *_media_files(feed.extensions))
    return next(filter(None, (_web_url(one.url) for one in pictures if is_image(one))), None)


def _web_url(url: str, base: str | None = None) -> str | None:
    if not url.strip():
        return None
    url = url if USUAL_URL.fullmatch(url) else resolve(escape(url), base)
    return url if is_valid_http_url(url) else None


def _media_files(extensions: Extensions) -> Iterator[Picture]:
    for content in media.Item(extensions).contents:
        labels = " ".join(category.term or "" for category in content.categories)
        yield _media_picture(content, (content.medium, content.type), labels)


def _thumbnails(extensions: Extensions) -> Iterator[Picture]:
    return (_media_picture(thumbnail) for thumbnail in media.Item(extensions).thumbnails)


def _media_picture(
    one: media.Content | media.Thumbnail, types: tuple[str | None, ...] = (), labels: str = ""
) -> Picture:
    url = one.url or one.element.text or ""
    group = next(one.element.iterancestors(media.MEDIA.tag("group")), None)
    return Picture(url, types, one.width, one.height, labels, group=group)


def _enclosures(entry: Article) -> Iterator[Picture]:
    return (Picture(link.href, types=(link.type,), attached=True) for link in entry.links if link.rel == "enclosure")


def _artwork(extensions: Extensions) -> Iterator[Picture]:
    if extensions:
        yield Picture(itunes.Episode(extensions).image or "")
        yield from (Picture(image.url or "", (image.type,)) for image in podcast.Episode(extensions).images)
        yield Picture(googleplay.Episode(extensions).image or "")


def _html(text: Text | None) -> Iterator[Picture]:
    from feedhub.syntax.discovery import parse_html

    html = as_html(text)
    for image in parse_html(html).iter("img") if _IMAGE_TAG.search(html) else ():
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
PLACES: dict[str, Callable[[Article], Iterator[Picture]]] = {
    "media:content": lambda entry: _media_files(entry.extensions),
    "media:thumbnail": lambda entry: _thumbnails(entry.extensions),
    "enclosure": _enclosures,
    "itunes:image": lambda entry: _artwork(entry.extensions),
    "content": lambda entry: _html(entry.content),
    "summary": lambda entry: _html(entry.summary),
}
