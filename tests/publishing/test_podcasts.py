from datetime import timedelta

import pytest

from feedhub.publishing import apple
from tests.support.posts import (
    ADDRESS,
    EPISODE,
    FEEDS,
    PODCAST,
    call,
    edit,
    faults,
    import_feed,
    old_show,
    publish,
    read,
    rss,
    titles,
)

AUDIO = {"url": "https://files.example.com/1.mp3", "length": 9}


def set_show(client, status=200, **podcast):
    return call(client, "PATCH", "/channel", status, json={"podcast": podcast})


def lacks(site):
    return {lack.message: [post.id for post in lack.posts] for lack in apple.lacks(site, ADDRESS)}


def test_the_fields_come_back_and_reach_the_feeds(either_database, client):
    call(client, "PATCH", "/channel", json={"language": "en", "podcast": PODCAST})
    assert publish(client, enclosure=AUDIO, episode=EPISODE)["episode"] == EPISODE
    assert (call(client, "GET", "/channel")["podcast"], call(client, "GET", "/posts/1")["episode"]) == (
        PODCAST,
        EPISODE,
    )
    assert [faults(client, path) for path in FEEDS] == [[]] * 4
    feed = read(client)
    (entry,) = feed.entries
    assert (feed.itunes.categories, feed.itunes.owner.email) == (PODCAST["categories"], PODCAST["owner_email"])
    assert (entry.itunes.duration, entry.itunes.episode) == (timedelta(seconds=3723), 7)
    assert (entry.podcast.transcripts[0].type, entry.podcast.chapters.type) == ("text/vtt", "application/json+chapters")


def test_a_field_that_is_left_out_stays_and_null_clears(client):
    set_show(client, **PODCAST)
    assert set_show(client, owner_name=None, locked=False)["podcast"] == PODCAST | {"owner_name": None, "locked": False}
    post = publish(client, episode=EPISODE)
    assert edit(client, post, episode={"season": None})["episode"] == EPISODE | {"season": None}
    assert edit(client, post, episode=None)["extensions"] == []
    assert call(client, "PATCH", "/channel", json={"podcast": None})["extensions"] == []


def test_a_blog_has_nothing_of_a_podcast(site, client):
    publish(client)
    publish(client, enclosure=AUDIO)
    assert (call(client, "GET", "/channel")["podcast"], apple.lacks(site, ADDRESS)) == (None, None)
    assert "itunes" not in client.get("/feed.xml").text


@pytest.mark.parametrize("typed", [3723, 3723.4, "3723", "1:02:03", " 01:02:03 ", "62:03"])
def test_a_duration_as_people_type_it(client, typed):
    assert publish(client, episode={"duration": typed})["episode"]["duration"] == 3723


@pytest.mark.parametrize("typed", ["leisure>home and garden", "Home & Garden", "Leisure > Home &amp; Garden"])
def test_a_category_as_people_type_it(client, typed):
    assert set_show(client, categories=typed)["podcast"]["categories"] == ["Leisure > Home & Garden"]


@pytest.mark.parametrize(
    ("episode", "cause"),
    [
        ({"duration": "a while"}, "1:02:03"),
        ({"duration": -1}, "duration:"),
        ({"number": 0}, "number:"),
        ({"type": "teaser"}, "trailer"),
        ({"explicit": "rather"}, "yes or no"),
        ({"artwork": "cover.jpg"}, "whole http"),
    ],
)
def test_a_wrong_episode_value_is_refused(client, episode, cause):
    assert cause in call(client, "POST", "/posts", 400, json={"title": "A", "episode": episode})["detail"]


def test_a_wrong_show_value_is_refused_with_the_right_ones(client):
    assert "Leisure > Hobbies" in set_show(client, 400, categories=["Leisure > Digging"])["detail"]
    assert "email address" in set_show(client, 400, owner_email="Garden Desk")["detail"]


def test_an_owner_without_an_email_address_waits_outside_the_feed(client):
    assert "email address" in set_show(client, owner_name="Garden Desk")["warnings"][0]
    assert (read(client).itunes.owner, faults(client)) == (None, [])
    set_show(client, owner_email="desk@example.com")
    assert read(client).itunes.owner.name == "Garden Desk"


def test_what_a_show_lacks_goes_as_it_is_filled_in(site, client):
    set_show(client, author="Garden Desk")
    assert [word in " ".join(lacks(site)) for word in ("category", "language", "artwork", "explicit", "episode")] == [
        True
    ] * 5
    call(client, "PATCH", "/channel", json={"language": "en", "podcast": PODCAST})
    publish(client, enclosure=AUDIO, episode={"number": 1})
    second = publish(client, enclosure={"url": "https://files.example.com/2.ogg", "length": 9})
    assert lacks(site) == {
        "Each episode of a serial needs its number.": [2],
        "Apple takes recordings as MP3, M4A, MP4, M4V or MOV.": [2],
    }
    edit(client, second, enclosure={"url": "https://files.example.com/2.m4a", "length": 9}, episode={"number": 2})
    assert lacks(site) == {}


def test_a_podcasts_feed_holds_every_episode_unless_a_length_is_set(either_database, client):
    import_feed(client, old_show(60))
    assert [len(titles(client, path)) for path in FEEDS] == [60] * 4
    assert (read(client).link("next"), client.get("/feed.xml?page=2").status_code) == (None, 404)
    call(client, "PATCH", "/channel", json={"feed_length": 25})
    assert [len(titles(client, f"/feed.xml?page={page}")) for page in (1, 2, 3)] == [25, 25, 10]
    call(client, "PATCH", "/channel", json={"feed_length": None, "extensions": []})
    assert len(titles(client)) == 60


def test_a_newsletters_itunes_tags_make_no_podcast(client):
    items = "".join(f"<item><title>{number}</title></item>" for number in range(60))
    import_feed(client, rss(items, "<itunes:author>Garden Desk</itunes:author>"))
    assert len(titles(client)) == 50
    call(client, "PATCH", "/channel", json={"feed_length": 55})
    assert len(titles(client)) == 55


def test_an_episodes_page_has_artwork_and_a_player(client):
    set_show(client, **PODCAST)
    own, plain = (client.get(publish(client, enclosure=AUDIO, episode=one)["path"]).text for one in (EPISODE, None))
    for part in (
        EPISODE["artwork"],
        EPISODE["transcript"],
        f'<audio controls preload="none" src="{AUDIO["url"]}"',
        "1:02:03",
    ):
        assert part in own.partition("<article")[2]
    assert PODCAST["artwork"] in plain.partition("<article")[2]


def test_a_feed_too_large_to_check_is_said_to_be(site, client, monkeypatch):
    import_feed(client, old_show(9))
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "1000")
    assert "too large to check" in next(iter(lacks(site)))


def test_a_show_that_asks_to_be_hidden_is_told_so(site, client):
    import_feed(client, rss("", '<itunes:block>Yes</itunes:block><itunes:category text="Leisure"/>'))
    assert any("itunes:block" in message for message in lacks(site))
