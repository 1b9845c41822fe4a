"""Carrying an edit to the other places where an imported feed states the same value.

A podcast has an episode's file in `enclosure` and again in `media:content`, and each app reads another one.
"""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache

from feedhub.extensions import itunes
from feedhub.formats.derive import first_words
from feedhub.model import Element, Entry, Feed, Link, Node, Text
from feedhub.syntax.markup import as_html, plain
from feedhub.syntax.namespaces import URIS

_TITLES = "itunes:title media:title dc:title"
_AUTHORS = "itunes:author googleplay:author media:credit"
_DESCRIPTIONS = "itunes:summary itunes:subtitle googleplay:description media:description dc:description"
# Apps show these in place of the summary, however they are worded.
_SUMMARIES = "itunes:summary googleplay:description"
_KEYWORDS = "itunes:keywords media:keywords"

_ELLIPSIS = re.compile(r"\s*+[\[(]?(?:…|\.\.\.)[\])]?\Z")
_SURE_START_LENGTH = 100  # a text this long does not start another by chance
_URL = re.compile(r"https?://([^?#]*+)(\?[^#]*+)?", re.I)


def update_entry(before: Entry, after: Entry) -> None:
    """Change the copies in `after` of each value that differs from `before`."""
    _update_title(before, after)
    _update_text(after, _DESCRIPTIONS, before.content, after.content)
    _update_text(after, _DESCRIPTIONS, before.summary, after.summary, always=_SUMMARIES)
    _update_text(after, _AUTHORS, _author(before), _author(after))
    _update_url(after, before.url, after.url)
    _update_enclosure(after, _enclosure(before), _enclosure(after))
    _update_shared(before, after)
    old, new = before.itunes, after.itunes
    _update_text(after, "podcast:episode", _text(old.episode), _text(new.episode))
    _update_text(after, "podcast:season", _text(old.season), _text(new.season))
    if old.duration != new.duration:
        seconds = None if new.duration is None else round(new.duration.total_seconds())
        for content in _recordings(after, _enclosure(after)):
            _update_attribute(content, "duration", seconds)


def update_channel(before: Feed, after: Feed, pinned: Collection[str]) -> None:
    """Change the copies in `after` of each value that differs from `before`. The fields in `pinned` stay."""
    _update_title(before, after)
    _update_text(after, _DESCRIPTIONS, before.description, after.description, always=_SUMMARIES)
    _update_text(after, "media:copyright", before.rights, after.rights)
    old, new = before.itunes, after.itunes
    _update_text(after, _AUTHORS, _text(old.author), _text(new.author))
    old_email, new_email = (show.owner.email if show.owner else None for show in (old, new))
    _update_text(after, "googleplay:email googleplay:owner", _text(old_email), _text(new_email))
    if old_email and old_email != new_email and after.podcast.locked_owner == old_email:
        after.podcast.locked_owner = new_email
    _drop_old_categories(after, old.categories, new.categories)
    _update_image(before, after, pinned)
    _update_shared(before, after)


def is_copy(text: Text | None, original: Text | None) -> bool:
    """Whether two texts read the same, whatever their markup."""
    return bool(words := _words(text)) and words == _words(original)


def is_excerpt(text: Text | None, original: Text | None) -> bool:
    """Whether `text` is the start of `original`, cut short."""
    words = _words(text)
    start = _ELLIPSIS.sub("", words)
    is_marked = start != words or len(start) >= _SURE_START_LENGTH
    return bool(start) and is_marked and _words(original).startswith(start)


def _words(text: Text | None) -> str:
    """Return a text for comparing: without tags, even in a plain field, and without the spaces that hosts drop."""
    return "".join(plain(text and Text(text.value, "html")).split()).casefold()


def _update_shared(before: Node, after: Node) -> None:
    """Update the copies of what a feed and an entry both have: artwork, the explicit flag and categories."""
    old, new = before.itunes, after.itunes
    _update_url(after, old.image, new.image)
    if old.explicit != new.explicit:
        for element in _find(after, "googleplay:explicit media:rating"):
            if element.get("scheme", "urn:simple") == "urn:simple":
                words = ("nonadult", "adult") if _is_named(element, "media:rating") else ("no", "yes")
                _set_text(after, element, None if new.explicit is None else Text(words[new.explicit]))
    old_terms, new_terms = ([category.term for category in node.categories] for node in (before, after))
    for element in _find(after, _KEYWORDS) if old_terms != new_terms else ():
        if {word.strip().lower() for word in (element.text or "").split(",")} == set(map(str.lower, old_terms)):
            _set_text(after, element, _text(",".join(new_terms)))


def _update_title(before: Node, after: Node) -> None:
    """Update the copies of a title. A part counts too, since Apple asks for it again without its number."""
    old, new = plain(before.title), plain(after.title)
    for element in _find(after, _TITLES) if old != new else ():
        own = (element.text or "").strip()
        if is_copy(Text(own), before.title):
            _set_text(after, element, after.title)
        elif _is_named(element, "itunes:title") and own and own in old and own not in new:
            start, _, end = old.partition(own)
            _set_text(after, element, _text(new.removeprefix(start).removesuffix(end) or new))


def _update_text(node: Node, names: str, old: Text | None, new: Text | None, always: str = "") -> None:
    """Update the elements with these `names` that repeat `old`, and those in `always` whatever they say."""
    for element in _find(node, names) if old != new else ():
        own = Text(element.text or "")
        if _is_named(element, always) or is_copy(own, old) or (is_excerpt(own, old) and not is_excerpt(own, new)):
            _set_text(node, element, new)


def _update_image(before: Feed, after: Feed, pinned: Collection[str]) -> None:
    """Keep the channel's image and its artwork the same, if they were."""
    old, new = (feed.image.url if feed.image else None for feed in (before, after))
    old_artwork, artwork = before.itunes.image, after.itunes.image
    if old != new:
        _update_url(after, old, new)
        if "artwork" in pinned:
            after.itunes.image = artwork
    elif after.image and "image" not in pinned and artwork != old_artwork and _is_same_file(old, old_artwork):
        after.image = replace(after.image, url=artwork, width=None, height=None) if artwork else None


def _drop_old_categories(feed: Feed, old: Collection[str], new: Collection[str]) -> None:
    def parts(paths: Collection[str]) -> set[str]:
        return {name.strip() for path in paths for name in (*path.split(">"), path.replace(" > ", "/"))}

    for element in _find(feed, "googleplay:category media:category"):
        if (element.get("text") or element.text or "").strip() in parts(old) - parts(new):
            _remove(feed, element)


def _update_enclosure(entry: Entry, old: Link | None, new: Link | None) -> None:
    if old is None or old == new:
        return
    recordings = _recordings(entry, old)
    if recordings and not (new and new.href == old.href) and sum(link.rel == "enclosure" for link in entry.links) < 2:
        # Apps may prefer another quality of the old recording to the new one.
        for element in _of_its_medium(entry, old):
            if element not in recordings:
                _remove(entry, element)
    for element in recordings:
        if new is None:
            _remove(entry, element)
            continue
        if _is_named(element, "media:content"):
            element.set("url", new.href)
            _update_attribute(element, "medium", _medium(new))
        _update_attribute(element, "type", new.type)
        for name in ("fileSize", "length"):
            _update_attribute(element, name, new.length or None)
        if new.length != old.length:  # another recording
            element[:] = [part for part in element if not _is_named(part, "media:hash podcast:integrity")]
    if (url := new.href if new else None) != old.href:
        for element in _find(entry, "feedburner:origEnclosureLink"):
            _set_text(entry, element, _text(url))
        _update_url(entry, old.href, url)
        moved = [link for link in entry.links if link is not new and link.href == old.href]
        entry.links = [link for link in entry.links if link not in moved]
        entry.links += [replace(link, href=new.href) for link in moved if new and link.rel != "enclosure"]


def _recordings(entry: Entry, enclosure: Link | None) -> list[Element]:
    """Return the elements that describe the enclosure's file again."""
    if enclosure is None:
        return []
    same = [one for one in _find(entry, "media:content") if _is_same_file(one.get("url"), enclosure.href)]
    # The only one of its kind is the same recording, at another host's or a tracker's address.
    if not same and len(alike := _of_its_medium(entry, enclosure)) == 1:
        same = alike
    return same + [
        one
        for one in _find(entry, "podcast:alternateEnclosure")
        if any(_is_same_file(source.get("uri"), enclosure.href) for source in one)
    ]


def _of_its_medium(entry: Entry, enclosure: Link) -> list[Element]:
    """Return the Media RSS files that are audio, or video, as the enclosure is."""
    medium = _medium(enclosure)
    contents = _find(entry, "media:content") if medium in ("audio", "video") else []
    return [one for one in contents if medium in (one.get("medium"), one.get("type", "").split("/")[0])]


def _update_url(node: Node, old: str | None, new: str | None) -> None:
    """Replace an address in any element's text or attribute. With no new one, remove the element."""
    if not old or old == new:
        return
    for element in [part for extension in node.extensions for part in extension.iter()]:
        places = [name for name, value in element.items() if value != new and _is_same_file(value, old)]
        if places and new:
            element.attrib.update(dict.fromkeys(places, new))
        elif places or _is_same_file(element.text, old):
            _set_text(node, element, _text(new))


def _is_same_file(one: str | None, other: str | None) -> bool:
    """Whether two addresses differ at most in the scheme, a tracker's prefix, or the query after a file's name."""
    found = [_URL.match((url or "").strip()) for url in (one, other)]
    keys = [
        url[1] if re.search(r"/.*\.(?!php|aspx)\w{3,4}\Z", url[1]) else url[1] + (url[2] or "") for url in found if url
    ]
    return len(keys) == 2 and (f"/{keys[0]}".endswith(f"/{keys[1]}") or keys[1].endswith(f"/{keys[0]}"))


def _enclosure(entry: Entry) -> Link | None:
    return next((link for link in entry.links if link.rel == "enclosure"), None)


def _medium(enclosure: Link) -> str:
    kind = (enclosure.type or "").partition("/")[0]
    return kind if kind in ("audio", "video", "image") else "document"


def _author(entry: Entry) -> Text | None:
    return _text(entry.authors[0].name if entry.authors else None)


def _text(value: object) -> Text | None:
    return Text(str(value)) if value else None


@cache
def _tags(names: str) -> tuple[str, ...]:
    return tuple(f"{{{URIS[prefix]}}}{local}" for prefix, local in (name.split(":") for name in names.split()))


def _is_named(element: Element, names: str) -> bool:
    return element.tag in _tags(names)


def _find(node: Node, names: str) -> list[Element]:
    """Return the extension elements with these names, at any depth. A live item's are about another episode."""
    tags = _tags(names)
    return [part for one in node.extensions if not _is_named(one, "podcast:liveItem") for part in one.iter(*tags)]


def _set_text(node: Node, element: Element, new: Text | None) -> None:
    value = as_html(new) if element.get("type") == "html" else plain(new)
    if not value:
        _remove(node, element)
        return
    declared = itunes.Episode.child_fields.get(str(element.tag))
    most = (declared and getattr(declared[0].value.type, "limit", None)) or len(value)
    element.text = value if len(value) <= most else first_words(value, most - 1)


def _update_attribute(element: Element, name: str, value: object) -> None:
    """Set or remove an attribute, if the element has it."""
    if name in element.attrib and value is None:
        del element.attrib[name]
    elif name in element.attrib:
        element.set(name, str(value))


def _remove(node: Node, element: Element) -> None:
    """Remove an element, and its parent if that is then empty."""
    parent = element.getparent()
    if element in node.extensions:
        node.extensions.remove(element)
    elif parent is not None:
        parent.remove(element)
        if not len(parent):
            _remove(node, parent)
