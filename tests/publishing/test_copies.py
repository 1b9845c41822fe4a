import pytest

from tests.support.posts import FEEDS, call, edit, faults, import_feed, old_show, publish, read, rss

OLD, NEW = "https://old.example.net/1.mp3", "https://new.example.com/1.m4a"
ENCLOSURE = f'<enclosure url="{OLD}" length="1000" type="audio/mpeg"/>'


def imported(client, inner):
    import_feed(client, rss(f"<item><title>Beans</title>{inner}</item>"))
    return call(client, "GET", "/posts/1")


def test_an_edited_episode_keeps_no_old_value(client):
    import_feed(client, old_show(1))
    changes = {"title": "1: Digging", "summary": "New notes.", "episode": {"duration": 90}}
    edit(client, {"id": 1}, enclosure={"url": NEW, "length": 2000}, **changes)
    for path in FEEDS:
        assert [old for old in ("1.mp3", "Old notes", "Job 1", "audio/mpeg") if old in client.get(path).text] == []
    (entry,) = read(client).entries
    assert (entry.itunes.title, entry.itunes.summary) == ("Digging", "New notes.")
    assert dict(entry.extensions.find("media:content").items()) == {
        "url": NEW,
        "fileSize": "2000",
        "type": "audio/x-m4a",
        "medium": "audio",
        "duration": "90",
    }


@pytest.mark.parametrize(
    "copy",
    [
        '<media:content url="http://old.example.net/1.mp3?via=rss"/>',
        '<media:content url="https://count.example.org/old.example.net/1.mp3"/>',
        '<media:content url="https://old.example.net/play/17" medium="audio"/>',
        f'<podcast:alternateEnclosure type="audio/mpeg"><podcast:source uri="{OLD}"/></podcast:alternateEnclosure>',
        "<feedburner:origEnclosureLink>https://old.example.net/first.mp3</feedburner:origEnclosureLink>",
        f'<file xmlns="https://example.org/ns" at="{OLD}"/>',
        f"<link>{OLD}</link><guid>urn:example:1</guid>",
    ],
)
@pytest.mark.parametrize("enclosure", [{"url": NEW}, None])
def test_each_kind_of_copy_of_a_file_follows_it(client, copy, enclosure):
    edit(client, imported(client, ENCLOSURE + copy), enclosure=enclosure)
    text = client.get("/feed.xml").text
    assert ("old.example.net" in text, text.count(NEW)) == (False, 2 if enclosure else 0)


def test_a_files_address_changes_in_the_notes_too(client):
    post = imported(client, f'{ENCLOSURE}<description>&lt;a href="{OLD}">Get&lt;/a> {OLD}.txt</description>')
    assert edit(client, post, enclosure={"url": NEW})["summary"] == f'<a href="{NEW}">Get</a> {OLD}.txt'


def test_what_is_no_copy_stays(client):
    others = (
        f'<media:content url="{OLD}"/><media:content url="https://old.example.net/1.jpg" type="image/jpeg"/>'
        "<itunes:subtitle>In short</itunes:subtitle><itunes:title>Another name</itunes:title>"
        "<description>Notes</description><content:encoded>Notes, at length</content:encoded>"
    )
    post = edit(client, imported(client, ENCLOSURE + others), title="Peas", summary="New", enclosure={"url": NEW})
    (entry,) = read(client).entries
    assert (entry.itunes.subtitle, entry.itunes.title, post["body"]) == ("In short", "Another name", "Notes, at length")
    assert [content.url for content in entry.media.contents] == [NEW, "https://old.example.net/1.jpg"]


def test_other_qualities_of_a_replaced_recording_go(client):
    others = f'<media:content url="{OLD}"/><media:content url="https://old.example.net/1.ogg" type="audio/ogg"/>'
    edit(client, imported(client, ENCLOSURE + others), enclosure={"url": NEW})
    assert [file.url for file in read(client).entries[0].attachments] == [NEW]


def test_a_body_that_was_edited_no_longer_follows_the_summary(client):
    post = imported(client, f"{ENCLOSURE}<description>Same</description><content:encoded>Same</content:encoded>")
    edit(client, post, body="<p>Long notes</p>")
    assert edit(client, post, summary="Short")["body"] == "<p>Long notes</p>"


def test_words_that_only_look_like_tags_stay_in_an_imported_summary(client):
    edit(client, imported(client, "<description>Same</description>"), summary="Use the <video> tag, if a<b")
    assert read(client).entries[0].text == "Use the <video> tag, if a<b"


def test_copies_of_a_summary_keep_to_their_limits(client):
    copies = "<itunes:subtitle>Sow them…</itunes:subtitle><itunes:summary>Worded otherwise</itunes:summary>"
    edit(
        client,
        imported(client, f"<description>&lt;p>Sow them in May.&lt;/p></description>{copies}"),
        summary="Dig. " * 999,
    )
    show = read(client).entries[0].itunes
    assert (show.subtitle[:5], show.summary[:5]) == ("Dig. ", "Dig. ")
    assert (len(show.subtitle) <= 255, len(show.summary) <= 4000) == (True, True)


@pytest.mark.parametrize(("enclosure", "body"), [(ENCLOSURE, "Short"), ("", "Same")])
def test_only_an_episodes_body_follows_its_summary(client, enclosure, body):
    post = imported(client, f"{enclosure}<description>Same</description><content:encoded>Same</content:encoded>")
    assert edit(client, post, summary="Short")["body"] == body


@pytest.mark.parametrize(
    ("summary", "edited"), [("Sow them in May.", "Dig it all over in June."), ("Sow them […]", "Dig it all…")]
)
def test_a_summary_that_was_taken_from_the_body_follows_it(client, summary, edited):
    post = imported(client, f"<description>{summary}</description><content:encoded>Sow them in May.</content:encoded>")
    assert edit(client, post, body="Dig it all over in June.")["summary"] == edited


def test_other_fields_reach_their_copies(client):
    post = imported(
        client,
        "<author>a@example.com (Desk)</author><itunes:author>Desk</itunes:author>"
        "<category>a</category><category>b</category><itunes:keywords>a, b</itunes:keywords>"
        "<itunes:explicit>yes</itunes:explicit><googleplay:explicit>yes</googleplay:explicit>"
        "<itunes:episode>1</itunes:episode><podcast:episode>1</podcast:episode>",
    )
    edit(client, post, author="Shed", categories=["c"], episode={"explicit": False, "number": 2})
    names = ("itunes:author", "itunes:keywords", "googleplay:explicit", "podcast:episode")
    assert list(map(read(client).entries[0].extensions.text, names)) == ["Shed", "c", "no", "2"]


@pytest.mark.parametrize(
    "change", [{"image": "https://example.com/a.png"}, {"podcast": {"artwork": "https://example.com/a.png"}}]
)
def test_the_channels_image_and_artwork_stay_one(client, change):
    import_feed(client, old_show(1))
    call(client, "PATCH", "/channel", json=change | {"description": "New."})
    feed = read(client)
    assert (feed.image.url, feed.itunes.image, feed.itunes.summary) == (*["https://example.com/a.png"] * 2, "New.")
    assert faults(client) == []


@pytest.mark.parametrize("change", [{"podcast": None}, {"extensions": []}, {"remove_extensions": ["itunes:image"]}])
def test_removing_podcast_elements_leaves_the_image(client, change):
    import_feed(client, old_show(1))
    call(client, "PATCH", "/channel", json=change)
    assert (read(client).image.url, read(client).itunes.image) == ("https://old.example.net/cover.jpg", None)


def test_naming_both_parts_the_image_from_the_artwork(client):
    import_feed(client, old_show(1))
    both = {"image": "https://example.com/a.png", "podcast": {"artwork": "https://old.example.net/cover.jpg"}}
    call(client, "PATCH", "/channel", json=both)
    assert read(client).itunes.image == both["podcast"]["artwork"]
    call(client, "PATCH", "/channel", json={"podcast": {"artwork": "https://example.com/b.png"}})
    assert read(client).image.url == both["image"]


@pytest.mark.parametrize(
    ("given", "kind"),
    [
        ({"url": NEW, "type": "audio/mpeg"}, "audio/x-m4a"),
        ({"url": NEW, "type": "audio/mp4"}, "audio/mp4"),
        ({"url": "https://new.example.com/play/1"}, "audio/mpeg"),
    ],
)
def test_an_enclosures_type_follows_its_address(client, given, kind):
    assert edit(client, publish(client, enclosure={"url": OLD}), enclosure=given)["enclosure"]["type"] == kind
