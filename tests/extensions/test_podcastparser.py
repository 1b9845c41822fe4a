"""gPodder's podcastparser is the independent reader of podcasts."""

import io
from pathlib import Path
from xml.sax import SAXException

import podcastparser
import pytest

import feedhub
from tests.support.documents import sample

REAL_FEEDS = Path(__file__).parents[3] / "shared/data/feeds"


def episodes_compared(document):
    """Assert that both read the same durations, numbers and files, and return the count of episodes."""
    entries = feedhub.parse(document).entries
    if not any((file.type or "").startswith(("audio/", "video/")) for entry in entries for file in entry.attachments):
        return 0
    try:
        theirs = podcastparser.parse("https://example.com/feed", io.BytesIO(document))["episodes"]
    except SAXException:
        return 0
    ours = {key: entry for entry in reversed(entries) for key in (entry.id, *(file.url for file in entry.attachments))}
    for episode in theirs:
        urls = {file["url"] for file in episode["enclosures"]}
        entry = ours.get(episode["guid"]) or ours[min(urls)]
        duration = entry.itunes.duration.total_seconds() if entry.itunes.duration else 0
        assert (duration, entry.itunes.episode or 0) == (episode["total_time"], episode.get("number", 0))
        assert {file.url for file in entry.attachments} == urls
    return len(theirs)


def test_the_sample_podcast():
    assert episodes_compared(sample("podcast.rss")) == 2


@pytest.mark.system
@pytest.mark.skipif(not REAL_FEEDS.is_dir(), reason="The real feeds are not beside this checkout.")
def test_real_podcasts():
    assert sum(episodes_compared(path.read_bytes()) for path in REAL_FEEDS.glob("*/*")) > 900
