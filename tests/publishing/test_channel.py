import pytest

from feedhub.validation import validate_channel_value
from tests.support.posts import CHANNEL, XML_FEEDS, call, read


def test_the_settings_reach_the_feeds(either_database, client):
    call(client, "PATCH", "/channel", json=CHANNEL)
    assert {name: value for name, value in call(client, "GET", "/channel").items() if value} == CHANNEL
    for path in XML_FEEDS:
        feed = read(client, path)
        assert (feed.title.value, feed.description.value, feed.language) == ("Garden Notes", "Beans & peas", "en-GB")
        assert (feed.rights.value, feed.image.url) == ("© Garden Desk", CHANNEL["image"])
        assert feed.authors[0].email == "desk@example.com"
    assert (read(client).webmaster.name, read(client).ttl) == ("Web Desk", 60)
    call(client, "PATCH", "/channel", json=dict.fromkeys(CHANNEL))
    assert (read(client).title.value, read(client).image) == ("feedhub", None)


@pytest.mark.parametrize(
    ("field", "element", "value"),
    [
        ("language", "language", "English"),
        ("managing_editor", "managingEditor", "Garden Desk"),
        ("web_master", "webMaster", "nobody"),
        ("image", "image/url", "logo.png"),
        ("ttl", "ttl", "an hour"),
        ("ttl", "ttl", "-5"),
    ],
)
def test_an_invalid_value_is_refused_in_the_validators_words(client, field, element, value):
    refusal = call(client, "PATCH", "/channel", 400, json={"title": "Changed", field: value})
    assert validate_channel_value(element, value).message in refusal["detail"]
    assert call(client, "GET", "/channel")["title"] is None


def test_what_is_only_unwise_is_mended_or_pointed_out(client):
    fields = {"managing_editor": "Garden Desk <desk@example.com>", "image": "https://example.com/logo.svg"}
    channel = call(client, "PATCH", "/channel", json=fields)
    assert channel["managing_editor"] == "desk@example.com (Garden Desk)"
    assert ["GIF, JPEG or PNG" in warning for warning in channel["warnings"]] == [True]


def test_a_hub_with_a_password_is_refused(client):
    assert "password" in call(client, "PATCH", "/channel", 400, json={"hub": "https://a:b@example.com/"})["detail"]
