"""What Apple Podcasts requires of an RSS feed before it lists the show."""

from feedhub.model import Element
from feedhub.syntax.namespaces import ITUNES, URIS
from feedhub.validation.names import usual_name
from feedhub.validation.run import Run
from feedhub.validation.schema import Children, first_text, text_of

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


def check(run: Run, channel: Element, children: Children) -> None:
    if not _is_podcast(channel, children):
        return
    for tag, fix in _SHOW_NEEDS.items():
        if tag not in children:
            run.report("podcast-lacks", channel, expected=f"<{usual_name(tag)}>", fix=fix)
    is_serial = first_text(children, ITUNES + "type").lower() == "serial"
    if is_serial:
        run.entries.clear()  # a serial may be listed from its first episode on
    for item in children.get("item", ()):
        _check_episode(run, item, is_serial)


def _is_podcast(channel: Element, children: Children) -> bool:
    """Newsletter hosts put a few iTunes tags into every feed, so tags alone do not make a podcast."""
    if ITUNES + "category" in children:
        return True
    if next(channel.iter(ITUNES + "*", f"{{{URIS['podcast']}}}*"), None) is None:
        return False
    return any(enclosure.get("type", "").startswith(("audio/", "video/")) for enclosure in channel.iter("enclosure"))


def _check_episode(run: Run, item: Element, is_serial: bool) -> None:
    enclosure = next(item.iterchildren("enclosure"), None)
    if enclosure is None:
        run.report("podcast-lacks", item, expected="<enclosure>")
    elif (declared := enclosure.get("type")) and declared.lower() not in _MEDIA_TYPES:
        run.report(
            "unsupported-by-apple", enclosure, declared, attribute="type", expected="MP3, M4A, MP4, M4V, MOV or PDF"
        )
    if next(item.iterchildren("title", ITUNES + "title"), None) is None:
        run.report("podcast-lacks", item, expected="<title>")
    if is_serial and item.find(ITUNES + "episode") is None:
        kind = item.find(ITUNES + "episodeType")
        if kind is None or text_of(kind).lower() == "full":
            run.report("podcast-lacks", item, expected="<itunes:episode>")
