"""What Apple Podcasts requires of an RSS feed before it lists the show."""

from feedhub.syntax import Element
from feedhub.syntax.namespaces import ITUNES, URIS
from feedhub.validation.names import usual_name
from feedhub.validation.run import Run
from feedhub.validation.schema import Children, first_text, text_of
from feedhub.validation.wording import either

_SHOW_NEEDS = {
    "language": "Add <language> with a code such as en.",
    ITUNES + "image": 'Add <itunes:image href="…"/>, with a square JPEG or PNG of 1400 to 3000 pixels.',
    ITUNES + "category": 'Add <itunes:category text="…"/>, with one of Apple\'s categories.',
    ITUNES + "explicit": "Add <itunes:explicit> with true or false.",
    "item": "Publish an episode or a trailer.",
}
_MEDIA_TYPES = {
    *("audio/mpeg", "audio/mp3", "audio/x-m4a", "audio/m4a", "audio/mp4", "audio/aac"),
    *("video/mp4", "video/x-m4v", "video/quicktime", "application/pdf"),
}
_FILE_EXTENSIONS = ("mp3", "m4a", "mp4", "m4v", "mov", "pdf")
_FORMATS = "MP3, M4A, MP4, M4V, MOV or PDF"
_MAX_SHOW_BYTES, _MAX_EPISODE_CHARACTERS = 4000, 10_000
_MEDIUM = f"{{{URIS['podcast']}}}medium"


def check(run: Run, channel: Element, children: Children) -> None:
    if not _is_podcast(run, channel, children):
        return
    for tag, fix in _SHOW_NEEDS.items():
        if tag not in children:
            run.report("podcast-lacks", channel, expected=f"<{usual_name(tag)}>", fix=fix)
    for description in children.get("description", ()):
        if len((text := text_of(description)).encode()) > _MAX_SHOW_BYTES:
            run.report("long-podcast-description", description, text, expected=f"{_MAX_SHOW_BYTES:,} bytes")
    items = children.get("item", [])
    _check_episodes(run, items)
    if first_text(children, ITUNES + "type").lower() == "serial":
        run.entries.clear()  # a serial may be listed from its first episode on
        _check_numbers(run, items)


def _is_podcast(run: Run, channel: Element, children: Children) -> bool:
    """Newsletter hosts put a few iTunes tags into every feed, so tags alone do not make a podcast."""
    medium = first_text(children, _MEDIUM)
    if medium in ("publisher", "mixed") or medium.endswith("L"):
        return False  # a list of other feeds, with no episodes of its own
    if ITUNES + "category" in children:
        return True
    if next(channel.iter(*_spellings(run, "itunes", "*"), *_spellings(run, "podcast", "*")), None) is None:
        return False
    return any(enclosure.get("type", "").startswith(("audio/", "video/")) for enclosure in channel.iter("enclosure"))


def _spellings(run: Run, prefix: str, name: str) -> list[str]:
    """The tag in its own namespace, and in each that this document has in that one's place."""
    right = URIS[prefix]
    return [f"{{{uri}}}{name}" for uri in (right, *(uri for uri, meant in run.aliases.items() if meant == right))]


def _check_episodes(run: Run, items: list[Element]) -> None:
    addresses: set[str] = set()
    for item in items:
        parts = {part.tag: part for part in item.iterchildren("title", "description", "enclosure", reversed=True)}
        if "title" not in parts:
            run.report("podcast-lacks", item, expected="<title>")
        if "description" in parts and len(text := text_of(parts["description"])) > _MAX_EPISODE_CHARACTERS:
            limit = f"{_MAX_EPISODE_CHARACTERS:,} characters"
            run.report("long-podcast-description", parts["description"], text, expected=limit)
        if "enclosure" in parts:
            _check_enclosure(run, parts["enclosure"], addresses)
        else:
            run.report("podcast-lacks", item, expected="<enclosure>")


def _check_enclosure(run: Run, enclosure: Element, addresses: set[str]) -> None:
    declared, address = enclosure.get("type"), enclosure.get("url")
    if declared and declared.partition(";")[0].strip().lower() not in _MEDIA_TYPES:
        run.report("unsupported-by-apple", enclosure, declared, attribute="type", expected=_FORMATS)
    elif address and _file_extension(address) not in _FILE_EXTENSIONS:
        expected = "an address whose path ends in " + either(f".{name}" for name in _FILE_EXTENSIONS)
        fix = "Serve the file at an address with its extension, which is what Apple goes by. A query may follow it."
        run.report("unsupported-by-apple", enclosure, address, attribute="url", expected=expected, fix=fix)
    if address in addresses:
        run.report("repeated-enclosure", enclosure, address, attribute="url")
    elif address:
        addresses.add(address)


def _file_extension(address: str) -> str:
    return address.strip().partition("#")[0].partition("?")[0].rpartition(".")[2].lower()


def _check_numbers(run: Run, items: list[Element]) -> None:
    """A trailer or a bonus needs none."""
    numbers, kinds = _spellings(run, "itunes", "episode"), _spellings(run, "itunes", "episodeType")
    for item in items:
        if next(item.iterchildren(*numbers), None) is None:
            kind = next(item.iterchildren(*kinds), None)
            if kind is None or text_of(kind).lower() == "full":
                run.report("podcast-lacks", item, expected="<itunes:episode>")
