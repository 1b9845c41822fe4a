"""One declaration repairs a value in a conversion, and gives the validator the same correction."""

import pytest

import feedhub
from tests.support.fragments import channel, item

REPAIRED = [
    (item, "<itunes:explicit>{}</itunes:explicit>", "yes", "true"),
    (item, "<itunes:duration>{}</itunes:duration>", "00:60:05", "3605"),
    (item, "<itunes:duration>{}</itunes:duration>", "12 min", "720"),
    (item, "<itunes:episode>{}</itunes:episode>", "3.0", "3"),
    (item, '<itunes:image href="{}"/>', "https://example.com/a b.jpg", "https://example.com/a%20b.jpg"),
    (item, '<media:group><media:content url="https://example.com/1" medium="{}"/></media:group>', "Video", "video"),
    (item, '<podcast:soundbite startTime="{}" duration="60"/>', "1:13", "73"),
    (item, '<podcast:transcript url="https://example.com/1" type="text/vtt" language="{}"/>', "en_US", "en-US"),
    (channel, '<itunes:category text="{}"/>', "society and culture", "Society &amp; Culture"),
    (item, '<media:credit role="{}">Garden Desk</media:credit>', "Author", "author"),
    (channel, "<podcast:locked>{}</podcast:locked>", "true", "yes"),
    (channel, "<sy:updatePeriod>{}</sy:updatePeriod>", "Daily", "daily"),
]


@pytest.mark.parametrize(("frame", "fragment", "wrong", "right"), REPAIRED)
def test_a_plain_fault_is_repaired_and_fixed_alike(frame, fragment, wrong, right):
    faulty, sound = (frame(fragment.format(value)).encode() for value in (wrong, right))
    assert feedhub.parse(faulty) == feedhub.parse(sound)
    assert (len(feedhub.parse(faulty).notes), feedhub.parse(sound).notes) == (1, [])
    assert fragment.format(right).encode() in feedhub.fix(faulty).body


@pytest.mark.parametrize(
    "fragment",
    [
        "<itunes:duration>about an hour</itunes:duration>",
        "<itunes:episode>0</itunes:episode>",
        "<itunes:block>true</itunes:block>",
        "<itunes:email>desk@example.com</itunes:email>",
        '<itunes:keywords text="soil"/>',
        f"<itunes:subtitle>{'a' * 256}</itunes:subtitle>",
        '<podcast:alternateEnclosure type="audio/opus"/>',
        "<itunes:image>none</itunes:image>",
        '<podcast:transcript url="https://example.com/1"/>',
        "<georss:point>139.69 35.69</georss:point>",
    ],
)
def test_any_other_fault_stays_with_a_note(fragment):
    result = feedhub.convert(item(fragment).encode(), "rss2")
    assert fragment.encode() in result.body
    assert "value-faulty" in {note.code for note in result.notes}


def test_an_address_is_resolved_or_moved_to_its_attribute():
    fragment = '<itunes:image>https://example.com/1.jpg</itunes:image><podcast:chapters url="/1.json" type="a/b"/>'
    entry = feedhub.parse(item(fragment).encode()).entries[0]
    assert (entry.itunes.image, entry.podcast.chapters.url) == (
        "https://example.com/1.jpg",
        "https://example.com/1.json",
    )
