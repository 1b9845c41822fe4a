import json

import pytest

import feedhub
from tests.support.documents import XML_FORMATS, first_entry, rss, sample

MP3 = {"url": "https://example.com/1.mp3", "mime_type": "audio/mpeg"}


def document(item=None, **members):
    item = {"id": "1", "content_text": "Sow."} | (item or {})
    return json.dumps({"version": "https://jsonfeed.org/version/1.1", "title": "a", "items": [item]} | members).encode()


def as_json(data, **options):
    body = feedhub.convert(data, "json", **options).body
    assert feedhub.validate(body).valid
    return json.loads(body, parse_constant=pytest.fail)


def messages(data, code, **options):
    return " ".join(note.message for note in feedhub.convert(data, "json", **options).notes if note.code == code)


@pytest.mark.parametrize("through", XML_FORMATS)
def test_it_comes_back_whole_from_xml(through):
    assert as_json(feedhub.convert(sample("notes.json"), through).body) == json.loads(sample("notes.json"))


def test_it_is_indented():
    body = feedhub.convert(sample("podcast.rss"), "json").body.decode()
    assert body == json.dumps(json.loads(body), indent=2, ensure_ascii=False) + "\n"


def test_a_podcast_has_its_values_as_json_and_reads_back():
    feed = as_json(sample("podcast.rss"))
    item = feed["items"][0]
    assert (feed["icon"], feed["authors"]) == ("https://example.com/shed/cover.jpg", [{"name": "Garden Radio"}])
    assert (feed["_itunes"]["explicit"], feed["_podcast"]) == (False, {"locked": False})
    assert (item["_itunes"], item["attachments"][0]["duration_in_seconds"]) == ({"duration": 1200, "episode": 2}, 1200)
    back, source = feedhub.parse(json.dumps(feed).encode()), feedhub.parse(sample("podcast.rss"))
    assert (back.extensions, back.authors, back.entries) == (source.extensions, [], source.entries)


def test_every_media_file_is_an_attachment_and_reads_back_once():
    files = "".join(f'<media:content url="https://example.com/{name}"/>' for name in ("a.mp4", "b.png", "c.png"))
    data = rss(f"<title>a</title><media:group>{files}</media:group>")
    item = as_json(data)["items"][0]
    assert [file["mime_type"] for file in item["attachments"]] == ["video/mp4", "image/png", "image/png"]
    assert item["image"] == "https://example.com/b.png"
    assert first_entry(feedhub.convert(data, "json").body) == first_entry(data)
    assert len(first_entry(feedhub.convert(data, "json", plain=True).body).attachments) == 3


def test_a_show_gets_its_description_artwork_and_end_from_itunes():
    feed = feedhub.Feed(title="a", image="https://example.com/logo.png")
    feed.itunes.summary, feed.itunes.image, feed.itunes.complete = "On soil", "https://example.com/art.png", True
    body = feedhub.write(feed, "json").body
    shown = json.loads(body)
    assert (shown["description"], shown["icon"], shown["expired"]) == ("On soil", "https://example.com/art.png", True)
    assert feedhub.parse(body) == feed


@pytest.mark.parametrize(
    "element",
    [
        '<own:soil xmlns:own="https://example.com/ns">clay</own:soil>',
        "<itunes:duration>about an hour</itunes:duration>",
        '<media:thumbnail url="https://example.com/1.png" zoom="2"/>',
        "<itunes:season>1</itunes:season><itunes:season>2</itunes:season>",
    ],
)
def test_what_it_cannot_hold_gets_a_note(element):
    assert element.split(">")[0].split()[0] in messages(rss(f"<title>a</title>{element}"), "value-dropped")


@pytest.mark.parametrize(
    "members",
    [
        {"_itunes": {"about": "https://example.com/itunes", "episode": 2, "season": "one"}},
        {"_media": {"thumbnails": [{"url": "https://example.com/favicon.png", "zoom": 2}]}},
        {"_podcast": "none", "_rain": {"mm": 10**30}},
        {"image": "https://example.com/avatar.png", "banner_image": "https://example.com/1.png"},
        {"attachments": [MP3 | {"duration_in_seconds": 60.5}]},
    ],
)
def test_an_items_own_members_come_back_whole(members):
    assert as_json(document(members)) == json.loads(document(members))


def test_an_attachments_duration_is_in_the_model():
    [file] = first_entry(document({"attachments": [MP3 | {"duration_in_seconds": 60.5}]})).attachments
    assert file.duration.total_seconds() == 60.5


def test_plain_output_has_no_member_of_ours():
    data = rss("<description>Sow.</description><source url='https://example.com/a'>A</source>")
    assert "_feedhub" in json.dumps(as_json(data))
    assert "_feedhub" not in json.dumps(as_json(data, plain=True))
    assert "source" in messages(data, "not-plain", plain=True)


@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [
        ("id", 7.0, "7"),
        ("title", 1984, "1984"),
        ("title", {"rendered": "Beans"}, "Beans"),
        ("url", ["https://example.com/1"], "https://example.com/1"),
        ("tags", "one, two", ["one", "two"]),
        ("tags", [2024, {"name": "two"}, None], ["2024", "two"]),
        ("authors", ["Desk"], [{"name": "Desk"}]),
        ("authors", {"name": "Desk"}, [{"name": "Desk"}]),
        ("attachments", MP3, [MP3]),
        ("attachments", {"0": MP3, "2": MP3}, [MP3, MP3]),
        ("attachments", [MP3 | {"size_in_bytes": "5000"}], [MP3 | {"size_in_bytes": 5000}]),
        ("attachments", [MP3 | {"duration_in_seconds": "1:02"}], [MP3 | {"duration_in_seconds": 62}]),
    ],
)
def test_a_value_of_the_wrong_type_is_read_with_a_note(name, wrong, right):
    assert as_json(document({name: wrong}))["items"][0][name] == right
    assert messages(document({name: wrong}), "value-repaired")


@pytest.mark.parametrize(("wrong", "right"), [("false", False), (1, True), ("Yes", True)])
def test_expired_of_the_wrong_type(wrong, right):
    assert as_json(document(expired=wrong))["expired"] is right


@pytest.mark.parametrize("value", [True, -1, "", "a b", [], [[], 1], {"a": 1}, [{"a": {"b": 1}}], "\ud800", 1e999])
def test_no_value_in_any_member_makes_the_output_invalid(value):
    names = "id url external_url title content_html content_text summary image banner_image date_published tags author"
    names += " authors language attachments _itunes _feedhub"
    file = MP3 | dict.fromkeys(("mime_type", "title", "size_in_bytes", "duration_in_seconds"), value)
    as_json(
        document({"attachments": [file], "authors": [{"name": "a", "url": value, "avatar": value}]}), base=MP3["url"]
    )
    as_json(document(dict.fromkeys(names.split(), value)), base=MP3["url"])
    names = "title description home_page_url feed_url icon favicon user_comment expired hubs language authors _podcast"
    as_json(document(**dict.fromkeys(names.split(), value)), base=MP3["url"])


def test_a_number_that_json_cannot_spell_is_dropped_with_a_note():
    data = document({"_rain": {"mm": 1, "days": 2}}).replace(b'"mm": 1', b'"mm": 1e999')
    assert as_json(data)["items"][0]["_rain"] == {"mm": None, "days": 2}
    assert "infinite" in messages(data, "value-dropped")


def test_an_unsound_member_is_carried_with_a_note():
    result = feedhub.convert(sample("notes.json").replace(b'"en"', b'"a b c!"'), "atom")
    assert b"a b c!" in result.body
    assert [note.place for note in result.notes if note.code == "value-carried"] == ["/language"]


def test_version_1_has_one_author():
    entry = first_entry(document({"author": {"name": "Desk"}, "content_text": "a\x00b"}))
    assert (entry.authors[0].name, entry.content.value) == ("Desk", "ab")


def test_a_namespaces_values_are_repaired_or_noted_as_in_xml():
    data = document({"_itunes": {"episode": 0, "image": "/1.jpg"}}, home_page_url="https://example.com/")
    assert first_entry(data).itunes.image == "https://example.com/1.jpg"
    assert "_itunes '0'" in messages(data, "value-faulty")


def test_a_url_in_a_body_is_beside_its_item():
    data = document({"url": "https://example.com/beans/", "content_html": '<img src="1.jpg">'})
    assert "https://example.com/beans/1.jpg" in first_entry(data).content.value
