import copy
import dataclasses
import json
import pickle
from datetime import UTC, datetime, timedelta

import pytest

import feedhub
from feedhub import Attachment, Category, Entry, Feed, Link, Person, Text
from tests.support.documents import SAMPLE_FEEDS, atom, first_entry, rss, sample

MP3 = '<enclosure url="https://example.com/1.mp3" length="9" type="audio/mpeg"/>'


@pytest.mark.parametrize("kind", [Feed, Entry])
def test_a_new_node_has_every_field_with_its_declared_default(kind):
    node = kind()
    for field in dataclasses.fields(kind):
        default = field.default_factory() if field.default is dataclasses.MISSING else field.default
        assert getattr(node, field.name) in (default, [])
    assert dataclasses.replace(node) == node


def test_strings_are_converted_wherever_they_are_put():
    entry = Entry(title="a", links=["https://example.com/"], authors="Desk", categories=("b",), content="c < d")
    entry.summary = "e"
    entry.categories.append("f")
    entry.categories += ["g"]
    entry.categories.insert(0, "h")
    entry.categories[1] = "i"
    assert (entry.title, entry.summary, entry.content) == (Text("a"), Text("e"), Text("c < d"))
    assert (entry.links, entry.authors) == ([Link("https://example.com/")], [Person("Desk")])
    assert entry.categories == [Category(term) for term in "hifg"]
    assert entry.html == "c &lt; d"


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("Garden Desk", Person("Garden Desk")),
        ("Desk (Garden)", Person("Desk (Garden)")),
        ("desk@example.com", Person(None, "desk@example.com")),
        ("desk@example.com (Garden Desk)", Person("Garden Desk", "desk@example.com")),
        ("Garden Desk <desk@example.com>", Person("Garden Desk", "desk@example.com")),
    ],
)
def test_a_person_from_a_string(text, person):
    assert Feed(authors=[text], webmaster=text).authors == [person]


def test_the_url_is_the_link_to_a_web_page_and_can_be_set():
    pdf = Link("https://example.com/1.pdf", type="application/pdf")
    entry = Entry(url="https://example.com/1", links=[Link("https://example.com/1.mp3", "enclosure")])
    entry.links.insert(0, pdf)
    assert entry.url == "https://example.com/1"
    entry.url = "https://example.com/2"
    assert [link.href[20:] for link in entry.links] == ["2", "1.pdf", "1.mp3"]
    assert Entry(links=[pdf], url="https://example.com/1").links == [Link("https://example.com/1"), pdf]


def test_the_date_is_published_else_updated():
    one, two = datetime(2024, 1, 1, tzinfo=UTC), datetime(2024, 1, 2, tzinfo=UTC)
    assert [Entry(published=one, updated=two).date, Entry(updated=two).date, Entry().date] == [one, two, None]


@pytest.mark.parametrize(
    ("item", "text"),
    [
        ("<description>Short</description><content:encoded>&lt;b>All&lt;/b> of it</content:encoded>", "All of it"),
        ("<description>All of the words</description><content:encoded>More</content:encoded>", "All of the words"),
        ("<description>Short</description><itunes:summary>All of the words</itunes:summary>", "All of the words"),
        (
            "<description>Nearly the same</description><itunes:summary>Nearly the same.</itunes:summary>",
            "Nearly the same",
        ),
        ("<media:group><media:description>a &lt; b</media:description></media:group>", "a < b"),
        ("<itunes:summary>&lt;p>Untyped HTML&lt;/p></itunes:summary>", "Untyped HTML"),
        (
            "<description>Own</description><media:content><media:description>Caption</media:description></media:content>",
            "Own",
        ),
        ("<media:content><media:description>A caption</media:description></media:content>", "A caption"),
        ('<description>A comic</description><content:encoded>&lt;img src="/1.png"></content:encoded>', "A comic"),
        ("<title>Only a title</title>", ""),
    ],
)
def test_the_text_is_the_fullest_body(item, text):
    assert first_entry(rss(item)).text == text


def test_html_is_sanitised_and_keeps_pictures_and_line_breaks():
    html = Entry(content=Text('<img src="https://example.com/1.png" onerror="a()"><script>b()</script>', "html")).html
    assert html.startswith('<img src="https://example.com/1.png"')
    assert "()" not in html
    assert Entry(content="One\nTwo").html == "One<br>\nTwo"


def test_content_that_is_no_text_is_no_body():
    entry = first_entry(atom('<summary>A map</summary><content type="image/png">aGVsbG8gaGVsbG8gaGVsbG8=</content>'))
    assert (entry.text, entry.html) == ("A map", "A map")


def test_a_feeds_description_and_artwork():
    logo = "<image><url>https://example.com/logo.png</url></image>"
    more = '<itunes:summary>All about soil and seeds</itunes:summary><itunes:image href="https://example.com/art.png"/>'
    plain, podcast = feedhub.parse(rss(channel=logo)), feedhub.parse(rss(channel=logo + more))
    assert (plain.text, plain.image_url) == ("All notes", "https://example.com/logo.png")
    assert (podcast.text, podcast.image_url) == ("All about soil and seeds", "https://example.com/art.png")


def test_the_duration_is_the_recordings():
    cover = '<enclosure url="https://example.com/1.jpg" length="9" type="image/jpeg"/>'
    files = first_entry(rss(f"{cover}{MP3}<itunes:duration>10:00</itunes:duration>")).attachments
    assert [file.duration for file in files] == [None, timedelta(minutes=10)]
    assert first_entry(rss(f"{cover}<itunes:duration>10:00</itunes:duration>")).attachments[0].duration is None


def test_each_file_is_listed_once_with_all_that_is_said_of_it():
    media = (
        '<media:content url="https://0.gravatar.com/avatar/5d41" medium="image"/><media:content medium="video"/>'
        '<media:content url="https://example.com/1.mp3" duration="61.5"><media:title>Talk</media:title></media:content>'
        '<media:group><media:content url="https://example.com/1.mp4" type="video/mp4" fileSize="70"/></media:group>'
    )
    assert first_entry(rss(MP3 + media)).attachments == [
        Attachment("https://example.com/1.mp3", "audio/mpeg", 9, timedelta(seconds=61.5), "Talk"),
        Attachment("https://example.com/1.mp4", "video/mp4", 70),
    ]


def test_notes_show_that_a_feed_was_cut_off():
    assert feedhub.parse(sample("podcast.rss")).notes == []
    assert [note.code for note in feedhub.parse(sample("podcast.rss")[:-200]).notes] == ["cut-off"]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda feed: pickle.loads(pickle.dumps(feed))])
@pytest.mark.parametrize("name", SAMPLE_FEEDS)
def test_a_copy_is_equal_and_apart(name, duplicate):
    feed = feedhub.parse(sample(name))
    other = duplicate(feed)
    assert other == feed
    assert feedhub.write(other, "rss2").body == feedhub.write(feed, "rss2").body
    other.entries[0].itunes.duration = "7"
    other.entries[0].categories.append("new")
    assert other.entries[0].categories[-1] == Category("new")
    assert feed == feedhub.parse(sample(name))


def test_to_dict_is_plain_data():
    data = feedhub.parse(sample("podcast.rss")).to_dict()
    assert json.loads(json.dumps(data)) == data
    entry = data["entries"][0]
    assert (data["title"], data["itunes"]["categories"]) == ("The Potting Shed", ["Leisure > Home & Garden"])
    assert (entry["date"], entry["itunes"]) == ("2024-07-09T06:00:00+00:00", {"duration": 1200, "episode": 2})
    assert entry["attachments"][0]["duration"] == 1200


def test_merging_feed_objects_leaves_them_as_they_were():
    feeds = [feedhub.parse(sample(name)) for name in SAMPLE_FEEDS]
    merged = feedhub.parse(feedhub.merge(feeds, "rss2").body)
    assert len(merged.entries) == sum(len(feed.entries) for feed in feeds)
    assert feeds == [feedhub.parse(sample(name)) for name in SAMPLE_FEEDS]


def test_attachments_can_be_added_and_removed():
    entry = first_entry(rss(f'{MP3}<media:content url="https://example.com/1.png"/>'))
    _, picture = entry.attachments
    talk, clip = (Attachment(f"https://example.com/2.{name}", duration=timedelta(minutes=2)) for name in ("ogg", "mp4"))
    entry.attachments = [talk, clip, picture]
    assert (entry.attachments, entry.itunes.duration) == ([talk, clip, picture], talk.duration)
    assert [link.href for link in entry.links] == [talk.url, clip.url]
    entry.attachments.remove(picture)
    assert (entry.attachments, entry.media.contents) == ([talk, clip], [])
    assert Entry(attachments=[talk.url], links=[]).links == [Link(talk.url, "enclosure")]


def test_itunes_names_the_author_before_google_play():
    entry = Entry()
    entry.googleplay.author = "Radio"
    assert entry.extension_author == "Radio"
    entry.itunes.author = "Desk"
    assert entry.extension_author == "Desk"
