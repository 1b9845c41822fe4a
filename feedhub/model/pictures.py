"""Finding an article's picture and a feed's artwork."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from feedhub.extensions import Extensions, OnFeed, googleplay, itunes, media, podcast
from feedhub.extensions.base.fields import tags_of
from feedhub.model.parts import Image, Link
from feedhub.model.picture_kinds import Picture, is_decoration, is_image
from feedhub.syntax import Element
from feedhub.syntax.html_tree import parse_html
from feedhub.syntax.markup import Text, as_html
from feedhub.syntax.urls import USUAL_URL, escape, is_valid_http_url, resolve

_THUMBNAIL_TAGS = tags_of(media.Item.thumbnails) | media.FILE_TAGS
_ARTWORK_TAGS = tags_of(itunes.Episode.image, podcast.Episode.images, googleplay.Episode.image)
_PIXELS = re.compile(r"\s*+([0-9]{1,5})(?:px)?\s*+", re.I)
_STYLED_SIZE = re.compile(r"(?<![\w-])(width|height)\s*+:\s*+([0-9]{1,5}px)", re.I)
_IMAGE_TAG = re.compile("<[iI][mM][gG][^<]*+")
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
    """Return the first illustration in these `PLACES` of an entry, whose own address is `base`."""
    for place in places:
        pictures = PLACES[place](entry)
        if pictures and (first := next(found := _illustrations(pictures, base), None)):
            if not first.width or not place.startswith("media:"):
                return first.url
            sizes = [first, *filter(first.shows_the_same_as, found)]
            return max(sizes, key=lambda size: size.width or 0).url
    return None


def _illustrations(pictures: Iterable[Picture], base: str | None) -> Iterator[Picture]:
    for picture in pictures:
        if url := _web_url(picture.url, base):
            absolute = picture if url is picture.url else picture._replace(url=url)
            if is_image(absolute) and not is_decoration(absolute, base):
                yield absolute


def find_artwork(feed: OnFeed, logo: Image | None) -> str | None:
    """Return a podcast's artwork, else the logo, else a Media RSS picture of the whole feed."""
    if artwork := next(filter(None, (_web_url(one.url) for one in _artwork(feed.extensions))), None):
        return artwork
    if logo:
        return logo.url
    pictures = (*_thumbnails(feed.extensions), *_media_files(feed.extensions))
    return next(filter(None, (_web_url(one.url) for one in pictures if is_image(one))), None)


def _web_url(url: str, base: str | None = None) -> str | None:
    if USUAL_URL.fullmatch(url):
        return url
    url = resolve(escape(url), base) if url.strip() else ""
    return url if is_valid_http_url(url) else None


def _media_files(extensions: Extensions) -> list[Picture]:
    return [
        _media_picture(file, (file.medium, file.type), _labels(file))
        for file in (media.Item(extensions).contents if extensions.has_any(media.FILE_TAGS) else ())
    ]


def _labels(file: media.Content) -> str:
    return " ".join(category.term or "" for category in file.categories) if len(file.element) else ""


def _thumbnails(extensions: Extensions) -> list[Picture]:
    return list(map(_media_picture, media.Item(extensions).thumbnails)) if extensions.has_any(_THUMBNAIL_TAGS) else []


def _media_picture(
    one: media.Content | media.Thumbnail, types: tuple[str | None, ...] = (), labels: str = ""
) -> Picture:
    url = one.url or one.element.text or ""
    parent = one.element.getparent()
    group = parent if parent is not None and parent.tag in media.FILE_TAGS else None
    return Picture(url, types, one.width, one.height, labels, group=group)


def _enclosures(entry: Article) -> list[Picture]:
    return [Picture(link.href, types=(link.type,), attached=True) for link in entry.links if link.rel == "enclosure"]


def _artwork(extensions: Extensions) -> Iterable[Picture]:
    return _stated_artwork(extensions) if extensions.has_any(_ARTWORK_TAGS) else ()


def _stated_artwork(extensions: Extensions) -> Iterator[Picture]:
    yield Picture(itunes.Episode(extensions).image or "")
    yield from (Picture(image.url or "", (image.type,)) for image in podcast.Episode(extensions).images)
    yield Picture(googleplay.Episode(extensions).image or "")


def _body(text: Text | None) -> Iterable[Picture]:
    return _in_html(as_html(text)) if text and text.type != "text" else ()


def _in_html(html: str) -> Iterator[Picture]:
    for image in _image_elements(html):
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


def _image_elements(html: str) -> Iterator[Element]:
    """Yield each <img>. The first is nearly always the one, so it is tried before the rest is parsed."""
    if first := _IMAGE_TAG.search(html):
        yield from parse_html(html[: first.end()]).iter("img")
        yield from parse_html(html).iter("img")


def _address(image: Element) -> str:
    addresses = [image.get(name, "").strip() for name in _SOURCE_ATTRIBUTES]
    addresses += [word.rstrip(",") for word in image.get("srcset", "").split(None, 1)[:1]]
    return next((address for address in addresses if address and not address.startswith("data:")), "")


def _pixels(value: str | None) -> int | None:
    match = _PIXELS.fullmatch(value or "")
    return int(match[1]) if match else None


# In the default order.
PLACES: dict[str, Callable[[Article], Iterable[Picture]]] = {
    "media:content": lambda entry: _media_files(entry.extensions),
    "media:thumbnail": lambda entry: _thumbnails(entry.extensions),
    "enclosure": _enclosures,
    "itunes:image": lambda entry: _artwork(entry.extensions),
    "content": lambda entry: _body(entry.content),
    "summary": lambda entry: _body(entry.summary),
}
