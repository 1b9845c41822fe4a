"""An entry's files: its enclosures and its Media RSS files, with all that the entry says of each."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from feedhub.errors import UsageError
from feedhub.extensions import OnEntry, media
from feedhub.extensions.base.values import SECONDS, seconds_of
from feedhub.model.parts import Link
from feedhub.syntax.markup import Text
from feedhub.syntax.namespaces import FEEDHUB
from feedhub.syntax.urls import is_absolute_iri, to_uri
from feedhub.syntax.values import MEDIA_TYPE, is_placeholder

_JSON_MEMBERS = FEEDHUB + "json"
UNKNOWN_TYPE = "application/octet-stream"
_MEDIA_TYPES = {
    **{name: f"image/{name}" for name in ("avif", "gif", "jpeg", "png", "webp")},
    **{name: f"audio/{name}" for name in ("aac", "flac", "ogg", "opus", "wav")},
    **{name: f"video/{name}" for name in ("mp4", "webm")},
    **{name: f"application/{name}" for name in ("json", "pdf")},
    "html": "text/html",
    "jpg": "image/jpeg",
    "m4a": "audio/x-m4a",
    "m4v": "video/x-m4v",
    "mov": "video/quicktime",
    "mp3": "audio/mpeg",
    "srt": "application/x-subrip",
    "txt": "text/plain",
    "vtt": "text/vtt",
}


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file that comes with an entry."""

    url: str
    type: str | None = None  # the media type
    length: int | None = None  # in bytes
    duration: timedelta | None = None
    title: str | None = None


def media_type_of(url: str) -> str:
    """Guess a media type from a file's extension. The answers of `mimetypes` would depend on the machine."""
    extension = url.partition("#")[0].partition("?")[0].rpartition(".")[2].lower()
    return _MEDIA_TYPES.get(extension, UNKNOWN_TYPE)


def attachments_of(entry: OnEntry, links: list[Link]) -> list[Attachment]:
    """Return the enclosures in their order, then the other Media RSS files. iTunes' duration goes to the recording."""
    files = [
        Attachment(link.href, link.type, link.length, _carried_duration(link), link.title)
        for link in links
        if link.rel == "enclosure"
    ]
    if not entry.extensions:
        return files
    places = {to_uri(file.url): place for place, file in reversed(list(enumerate(files)))}
    for content in entry.media.contents if entry.extensions.has_any(media.FILE_TAGS) else ():
        if file := _media_file(content):
            place = places.setdefault(to_uri(file.url), len(files))
            files[place : place + 1] = [_completed(files[place], file) if place < len(files) else file]
    if files and (duration := entry.itunes.duration) and (recording := _recording(files)) is not None:
        file = files[recording]
        files[recording] = Attachment(file.url, file.type, file.length, duration, file.title)
    return files


def set_attachments(entry: OnEntry, links: list[Link], given: Iterable[Attachment | str]) -> None:
    """Make these the entry's files. One that it has already stays as it is, and any other becomes an enclosure."""
    files = [_checked(file) for file in ([given] if isinstance(given, str | Attachment) else given)]
    old = attachments_of(entry, links)
    enclosures: dict[Attachment, Link | None] = dict.fromkeys(old)
    enclosures.update(zip(old, (link for link in links if link.rel == "enclosure"), strict=False))
    recording, before = _recording(files), _recording(old)
    if recording is not None and (before is None or files[recording] != old[before]):
        stays = before is not None and old[before] in files
        if before is not None and stays and (link := enclosures[old[before]]):
            link.attributes = {**_duration_attribute(old[before]), **(link.attributes or {})} or None
        # A file that only takes another's place, as when a show moves, keeps the duration.
        if files[recording].duration or stays or files[recording] in old:
            entry.itunes.duration = files[recording].duration
    new = [
        enclosures[file] if file in enclosures else _enclosure(file, with_duration=place != recording)
        for place, file in enumerate(files)
    ]
    links[:] = [link for link in links if link.rel != "enclosure"] + [link for link in new if link]
    if gone := {file.url for file in old} - {file.url for file in files}:
        entry.media.contents = [content for content in entry.media.contents if content.url not in gone]


def _checked(file: object) -> Attachment:
    if isinstance(file, str):
        return Attachment(file)
    if isinstance(file, Attachment) and isinstance(file.url, str) and isinstance(file.duration, timedelta | None):
        return file
    raise UsageError(f"attachments cannot hold {file!r:.200}. Give a URL, or an Attachment with a timedelta if any.")


def _enclosure(file: Attachment, *, with_duration: bool) -> Link:
    """Make a file's link. iTunes has a duration for one file only, so any other travels as JSON Feed's does."""
    attributes = _duration_attribute(file) if with_duration else {}
    return Link(file.url, "enclosure", file.type, file.length, file.title, attributes=attributes or None)


def _duration_attribute(file: Attachment) -> dict[str, str]:
    return {_JSON_MEMBERS: f'{{"duration_in_seconds": {seconds_of(file.duration)}}}'} if file.duration else {}


def _media_file(content: media.Content) -> Attachment | None:
    from feedhub.model.picture_kinds import Picture, is_decoration, is_image  # its patterns are slow to compile

    url, kind = content.url, content.type
    if not url or not is_absolute_iri(url) or is_placeholder(url):
        return None
    picture = Picture(url, (content.medium, kind), content.width, content.height, attached=True)
    if is_image(picture) and is_decoration(picture):
        return None  # such as the author's avatar, which WordPress lists first
    size, title = content.file_size, content.title
    return Attachment(
        url,
        kind if kind and MEDIA_TYPE.fullmatch(kind) else None,
        size if size and size > 0 else None,
        content.duration or None,
        str(Text(title, "html")) if title and content.title_type == "html" else title,
    )


def _completed(file: Attachment, other: Attachment) -> Attachment:
    length = file.length or other.length or file.length
    return Attachment(
        file.url, file.type or other.type, length, file.duration or other.duration, file.title or other.title
    )


def _recording(files: list[Attachment]) -> int | None:
    """Return the place of the first audio or video file, else of the first whose type says nothing."""
    kinds = [f"{file.type or ''} {media_type_of(file.url)}".lower() for file in files]
    for place, kind in enumerate(kinds):
        if "audio/" in kind or "video/" in kind:
            return place
    return next((place for place, kind in enumerate(kinds) if "image/" not in kind and UNKNOWN_TYPE in kind), None)


def _carried_duration(link: Link) -> timedelta | None:
    """Return JSON Feed's `duration_in_seconds`, which travels with the link among its other members."""
    if not link.attributes:
        return None
    import json

    try:
        return SECONDS.parse(str(json.loads(link.attributes[_JSON_MEMBERS])["duration_in_seconds"]))
    except (LookupError, ValueError, TypeError, RecursionError):
        return None
