"""Entries and values that a faulty document could make disappear, or turn into wrong ones."""

from datetime import timedelta

import pytest

import feedhub
from feedhub import Attachment, Entry

NAMESPACES = 'xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/"'


def read(channel):
    return feedhub.parse(f"<rss {NAMESPACES}><channel><title>Notes</title>{channel}</channel></rss>".encode())


def entry(inner, channel=""):
    return read(f"{channel}<item><link>https://example.com/p/1/</link>{inner}</item>").entries[0]


@pytest.mark.parametrize("end", ["", "]>", "]]"])
def test_an_open_cdata_section_does_not_swallow_the_next_entry(end):
    item = "<item><description><![CDATA[{}</description></item>"
    feed = read(item.format(f"Sow{end}") + item.format("Reap]]>"))
    assert ([one.text for one in feed.entries], [note.code for note in feed.notes]) == (
        ["Sow", "Reap"],
        ["unclosed-cdata"],
    )


def test_an_article_that_quotes_a_feed_stays_whole():
    quoted = "<item><description><![CDATA[a</description></item><item><description><![CDATA[b"
    assert entry(f"<description><![CDATA[{quoted}]]></description>").summary.value.endswith("b")


@pytest.mark.parametrize(
    "shape",
    ["<item>{}<item>{}<item>{}</item></item></item>", "<item>{}</item><div><item>{}</item></div><item>{}</item>"],
)
def test_nested_and_wrapped_entries_are_read_in_order(shape):
    feed = read(shape.format(*(f"<guid>{name}</guid>" for name in "abc")))
    assert [one.id for one in feed.entries] == ["a", "b", "c"]


@pytest.mark.parametrize("start", ["<![cdata[", "<![CDATA ["])
def test_a_misspelt_cdata_section_keeps_its_text(start):
    assert entry(f"<description>{start}Sow]]></description>").text == "Sow"


def test_a_body_in_an_extension_loses_escaped_markers_and_gets_absolute_links():
    body = entry('<itunes:summary>&lt;![CDATA[&lt;a href="b"&gt;Sow&lt;/a&gt;]]&gt;</itunes:summary>').body
    assert body.value == '<a href="https://example.com/p/1/b">Sow</a>'


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("24/05/06", "ja", None),
        ("May 6, 2024 10:00-11:00", "en", None),
        ("May 6, 2024 10:00-05:00", "en", "2024-05-06T10:00:00-05:00"),
        ("Mon, 06 May 2024 09:00:00 Etc/GMT+5", "en", "2024-05-06T09:00:00-05:00"),
    ],
)
def test_a_date_is_right_or_is_none(text, language, expected):
    date = entry(f"<pubDate>{text}</pubDate>", f"<language>{language}</language>").date
    assert (date and date.isoformat()) == expected


@pytest.mark.parametrize(
    ("path", "is_picture"),
    [
        ("example.com/like-only-she-can.jpg", True),
        ("example.com/share-on-the-rise.jpg", True),
        ("example.com/share-on-mastodon.png", False),
        ("logo.example.com/example.org", False),
        ("ui-avatars.example/api/a.png", False),
        ("b.hatena.ne.jp/entry/image/a", False),
    ],
)
def test_a_photo_is_not_passed_over_for_its_name(path, is_picture):
    assert bool(entry(f'<media:content medium="image" url="https://{path}"/>').image_url) == is_picture


def test_a_file_is_listed_once_however_it_is_spelt_and_a_placeholder_is_none():
    files = '<enclosure url="https://example.com/%C3%A9.mp3"/><media:content url="https://example.com/é.mp3"/>'
    assert len(entry(files + '<media:content url="about:blank"/>').attachments) == 1


@pytest.mark.parametrize(
    ("change", "seconds"),
    [
        (lambda files: files.pop(0), [9]),
        (lambda files: files.reverse(), [9, 5]),
        (lambda files: files.insert(0, Attachment("https://example.com/c.mp3")), [None, 5, 9]),
    ],
)
def test_each_file_keeps_its_duration(change, seconds):
    one = Entry(attachments=[Attachment(f"https://example.com/{n}.mp3", duration=timedelta(seconds=n)) for n in (5, 9)])
    change(one.attachments)
    assert [file.duration and file.duration.seconds for file in one.attachments] == seconds


def test_a_plain_list_can_be_assigned_as_extensions():
    one = entry("<itunes:summary>Sow</itunes:summary>")
    one.extensions = list(one.extensions)
    assert one.text == "Sow"
